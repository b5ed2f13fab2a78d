#!/usr/bin/env bash
# Cross-builds for Windows, and holds the programs under Wine to the pixels of those in the folder NATIVE_PROGRAMS.
# Usage: windows.sh NATIVE_PROGRAMS
set -euo pipefail
native=$(readlink -f "$1")
cd "$(dirname "$0")/.."
root=$PWD
export CMAKE_C_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER:-}
./run needs windows wine
./run windows
cmake --build build/windows --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target samples >build/windows/log ||
    { cat build/windows/log && exit 1; }

scratch=$(mktemp -d)
# Without these overrides, Wine offers to download .NET and a browser, and adds to the user's menus.
export WINEPREFIX=$scratch/wine WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=' WINEDEBUG=-all LC_ALL=C.UTF-8
mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1280x960x24 -fbdir "$scratch" -nolisten tcp -nocursor -noreset 3>"$scratch/display" &
xserver=$!
stop_wine() { wineserver --kill || true; wineserver --wait; }
trap 'stop_wine; kill "$xserver"; wait; rm -rf "$scratch"' EXIT
DISPLAY=:$(<"$scratch/display")
export DISPLAY
mkdir "$WINEPREFIX" "$scratch/새 폴더"
cd "$scratch/새 폴더"
wineserver --persistent
wineboot --init &>/dev/null

wine() { timeout 120 wine "$@"; } # a program that hangs fails

# Wine lists only one of the files that share a name, as the upright and the slanted Inter of the sample "board" do.
wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts' /v 'Upright Inter' \
    /d "Z:$(fc-match --format '%{file}' Inter | tr / '\134')" >/dev/null

# The PNGs themselves may differ, since only Linux compresses them with ISA-L's assembly.
same_pixels() { cmp <(pngtopam -alphapam "$1") <(pngtopam -alphapam "$2"); }

# Usage: same_picture WINDOWS_PROGRAM NATIVE_PROGRAM ARGUMENTS..., of which the last is followed by the picture's name.
same_picture() {
    "$native/$2" "${@:3}" expected.png >/dev/null
    wine "$1" "${@:3}" 그림.png >/dev/null
    same_pixels expected.png 그림.png || { echo "$1 draws another picture" && return 1; }
    rm expected.png 그림.png
}

eventually() {
    for _ in {1..300}; do
        if "$@" &>/dev/null; then return; fi
        sleep 0.1
    done
    echo "this never came true: $*" && return 1
}

echo "-- every sample"
script='0 finger 1 300 200; 1 finger 2 400 300; 2 finger 2 420 290; 3 lift 1; 3 lift 2; 5 press D'
for program in "$root"/build/windows/bin/*.exe; do
    name=$(basename "$program" .exe)
    [[ $name != test-* ]] || continue
    same_picture "$program" "$name" --frames 20 --input "$script" --screenshot
done

echo "-- the zip, in a folder with a Korean name"
unzip -q "$root"/build/packages/rostrum-*-Windows-*.zip
mv rostrum-* 로스트럼
rostrum=로스트럼/bin/rostrum.exe
if x86_64-w64-mingw32-objdump -p 로스트럼/bin/*.exe | grep -i 'DLL Name: \(lib\|sdl\)'; then exit 1; fi
for game in 로스트럼/bin/assets/*; do
    same_picture "로스트럼/bin/${game##*/}.exe" "${game##*/}" --frames 20 --screenshot
done
cp -r "$root/samples/game/assets" 지도
map=지도/정원.tmx
mv 지도/garden.tmx "$map"
same_picture "$rostrum" rostrum render "$map" --rotate 30 -o
wine "$rostrum" render "$map" -o - >piped.png
same_pixels piped.png <("$native/rostrum" render "$map" -o -)
if wine "$rostrum" info 없음.tmx 2>complaint; then exit 1; fi
grep -q 없음.tmx complaint
if wine "$rostrum" render "$map" -o '지도\TILES.png' 2>complaint; then exit 1; fi
grep -q "which is an input" complaint
wine "$rostrum" render "$map" -o NUL

echo "-- files on a network share, for which Wine takes a local folder"
mkdir -p "$WINEPREFIX/dosdevices/unc/studio"
cp -r "$root/samples/platformer/assets" "$WINEPREFIX/dosdevices/unc/studio/art"
sed 's|"hero.png"|"//studio/art/hero.png"|' "$root/samples/platformer/assets/hero.json" >hero.json
wine "$rostrum" render "Z:$PWD/hero.json" -o shared.png
same_pixels shared.png <("$native/rostrum" render "$root/samples/platformer/assets/hero.json" -o -)
wine "$rostrum" render '\\studio\art\level.tmx' -o shared.png
same_pixels shared.png <("$native/rostrum" render "$root/samples/platformer/assets/level.tmx" -o -)

# Whether the middle of the screen's top left corner, of size WIDTH x HEIGHT, is as the native command renders the map.
shows_map() {
    local middle=(pamcut $(($1 / 4)) $(($2 / 4)) $(($1 / 2)) $(($2 / 2)))
    cmp <(xwdtopnm "$scratch/Xvfb_screen0" | pamdepth 255 | "${middle[@]}") \
        <("$native/rostrum" render "$map" --size "$1x$2" "${@:3}" -o - | pngtopam | "${middle[@]}")
}

for scale in 1 2; do
    echo "-- the viewer in a window, on a display of scale $scale"
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $((96 * scale)) /f >/dev/null
    stop_wine
    view=(--filter nearest --background 000000)
    wine "$rostrum" "$map" --size 600x400 --zoom 1 --at 200,-200 "${view[@]}" &
    viewer=$!
    eventually xdotool search --onlyvisible --name Rostrum windowmove --sync 0 0 windowfocus --sync
    view+=(--zoom "$scale")
    eventually shows_map $((600 * scale)) $((400 * scale)) --at 200,-200 "${view[@]}"

    xdotool mousemove $((300 * scale)) $((200 * scale)) mousedown 1 mousemove $((340 * scale)) $((230 * scale))
    eventually shows_map $((600 * scale)) $((400 * scale)) --at 160,-170 "${view[@]}"
    xdotool mouseup 1
    pngtopam 지도/tiles.png | pnminvert | pamtopng >inverted.png
    mv inverted.png 지도/tiles.png
    eventually shows_map $((600 * scale)) $((400 * scale)) --at 160,-170 "${view[@]}"
    xdotool key Escape
    wait "$viewer"
done

echo "-- a game that is started by a click, without its assets, says so in a box"
cp 로스트럼/bin/game.exe .
wine start game.exe
eventually xdotool search --onlyvisible --name '^Error$'
stop_wine

echo "-- a project outside the checkout ships hello, as the manual tells"
mkdir -p "$scratch/project/art"
cd "$scratch/project"
mv "$scratch/새 폴더/로스트럼" rostrum
cp "$root/samples/hello.cpp" main.cpp
echo 안녕 >art/인사.txt
# shellcheck disable=SC2016 # the quotes are Markdown's
sed -n '/^```cmake/,/^```$/{/^```/!p;/^```$/q}' "$root/docs/windows.md" >CMakeLists.txt
cmake -B build -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$PWD/rostrum" \
    --toolchain "$PWD/rostrum/lib/cmake/Rostrum/toolchains/windows.cmake" >/dev/null
cmake --build build >log || { cat log && exit 1; }
unzip -q build/packages/hello.zip
cmp art/인사.txt hello/assets/hello/인사.txt
grep -q freetype hello/licences.txt
same_picture hello/hello.exe hello --screenshot
