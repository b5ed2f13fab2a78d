#!/usr/bin/env bash
# Builds for the browser. Runs the renderer's tests under node, and the samples and the viewer in Chromium.
# Usage: web.sh NATIVE_BUILD_FOLDER, whose samples draw the pictures to compare with.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
native=$(readlink -f "$1")
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export CMAKE_C_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER:-}
./run needs web browser
[[ -d node_modules/playwright-core ]] || npm ci

echo "-- the samples, for the browser"
# Emscripten's Clang is whichever is newest, so its warnings are not errors.
ROSTRUM_CMAKE=-DROSTRUM_STRICT=OFF ./run web hello --no-serve
cmake --build build/web --parallel "$jobs" --target web-programs tests

echo "-- the renderer, under node"
ctest --test-dir build/web --parallel "$jobs" --output-on-failure --no-tests=error --quiet

echo "-- the manual's project, outside the checkout"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
ln -s "$root" "$scratch/rostrum"
cp samples/hello.cpp "$scratch"
mkdir "$scratch/assets"
echo hello >"$scratch/assets/a word.txt"
# shellcheck disable=SC2016 # these are Markdown's fences. The window alone takes half as long to build as the engine.
sed -n '/^```cmake$/,/^```$/p' docs/web.md | sed -e '/^```$/,$d' -e 1d -e s/::engine/::window/ >"$scratch/CMakeLists.txt"
(
    cd "$scratch"
    cmake -B build-web --toolchain rostrum/cmake/toolchains/web.cmake \
        -G Ninja -DCMAKE_UNITY_BUILD=ON --log-level=WARNING >/dev/null
    cmake --build build-web --parallel "$jobs" >log || { cat log && exit 1; }
)

echo "-- Chromium"
ROSTRUM_BUILD=$native ROSTRUM_SHIPPED=$scratch/build-web/packages/hello \
    node --test --test-concurrency=1 --test-reporter=spec tests/browser/*.test.js
node tests/browser/race.js # not for the times: it fails if the canvas draws another picture
