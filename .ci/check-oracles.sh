#!/usr/bin/env bash
# A user's tests may skip for want of an oracle, but CI's may not. Usage: check-oracles.sh BUILD_FOLDER
set -euo pipefail
for program in tmxrasterizer Xvfb xdotool xclip strace; do
    command -v "$program" >/dev/null || { echo "$program is not installed, so its tests were skipped" && exit 1; }
done
tests=$(ctest --test-dir "$1" --show-only)
if grep LeftOutWithout <<<"$tests"; then exit 1; fi
grep -q Mesa <<<"$tests" || { echo "OSMesa is not installed, so its tests were left out" && exit 1; }
