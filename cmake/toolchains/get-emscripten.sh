#!/usr/bin/env bash
# Makes sure that web.cmake will find Emscripten 4 or later: the one on the path, or else one from conda-forge.
set -euo pipefail
folder=${XDG_CACHE_HOME:-$HOME/.cache}/rostrum

[[ ! -f $folder/emscripten/complete ]] || exit 0
if command -v emcc >/dev/null && [[ $(emcc -dumpversion) != [0-3].* ]]; then exit 0; fi
if ! command -v micromamba >/dev/null; then
    echo "run: building for the web needs Emscripten 4 or later. Put its emcc on the path, as emsdk does;" \
        "or install micromamba, and this will fetch it from conda-forge" >&2
    exit 1
fi

echo "run: installing Emscripten, 2 GB, in $folder" >&2
create() { micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$folder/$1" "$1=$2" >&2; }
create emscripten 4.0.9
# The optimiser that comes with that package is older than its compiler, and refuses what it writes.
create binaryen 121
printf '\nBINARYEN_ROOT = r"%s"\n' "$folder/binaryen" >>"$folder/emscripten/lib/emscripten-4.0.9/.emscripten"
touch "$folder/emscripten/complete"
