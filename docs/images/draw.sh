#!/usr/bin/env bash
# Draws the pictures that the README and the manual link to. ./run figures calls it.
# Usage: draw.sh BUILD_FOLDER [NAME...]
set -euo pipefail
build=$(readlink -f "$1")
shift
cd "$(dirname "$0")"

make_program() {
    cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$1" |
        { grep -Ev 'no work to do|Re-checking' || true; }
}

launch() {
    make_program "$1"
    "$build/bin/$1" "${@:2}"
}

# The camera flies round the built-in world, and ends where it began. An animated PNG of it would be many times larger.
draw_moving_camera() {
    local frames
    frames=$(mktemp -d)
    launch rostrum render -o "$frames/%03d.png" --size 640x320 --duration 5 --fps 16.67 \
        --view 896,-576,0.5,0 --view 1046,-540,1.4,30 --view 746,-600,1.2,-30 --view 896,-576,0.5,0
    img2webp -lossy -q 40 -m 5 -d 60 "$frames"/*.png -o "$1" 2>/dev/null
    rm -r "$frames"
}

# Runs a sample for some frames, playing it some input.
play() { launch "${1%.png}" --frames "$2" --input "$3" --screenshot "$1"; }

draw() {
    case $1 in
    moving-camera.webp) draw_moving_camera "$1" ;;
    viewer.png) launch rostrum render -o "$1" --size 1280x640 --rotate 17 ;;
    performance.png) launch rostrum-bench --from ../performance.json --chart "$1" ;;
    tile.png) launch figure-tile "$1" ;;
    world-map.png) play "$1" 2 '0 move 320 350' ;;
    deep-zoom.png) launch deep-zoom --frames 1200 --screenshot "$1" ;;
    travel.png) play "$1" 20 '0 move 800 150; 1 tap MouseLeft' ;;
    follow.png) play "$1" 100 '0 press D; 0 press W; 95 tap Space' ;;
    split-screen.png) play "$1" 90 '0 press W; 10 press A; 25 release A; 0 press Down' ;;
    game.png) play "$1" 75 '0 press Space; 0 press D; 40 release D' ;;
    platformer.png) launch platformer --size 1280x720 --frames 187 --screenshot "$1" \
        --input '0 press Right; 124 press Space; 146 release Space; 174 press Space' ;;
    board.png) play "$1" 40 '0 move 480 300; 0 wheel -1; 1 press MouseRight; 2 nudge -32 0; 3 release MouseRight;
        30 move 440 312; 31 doubleclick MouseLeft' ;;
    site.png)
        ROSTRUM_BUILD=$build ../../run web --no-serve
        node ../site/screenshot.js "$build/web/site" "$1"
        ;;
    lesson-*) launch "${1%.png}" --frames 1 --screenshot "$1" ;;
    *) launch "${1%.png}" --frames 90 --screenshot "$1" ;;
    esac
}

if (($# == 0)); then
    mapfile -t linked < <(grep -rhoP --include='*.md' 'images/\K[\w-]+\.(png|webp)' .. ../../README.md | sort -u)
    set -- "${linked[@]}"
fi
for name in "$@"; do
    [[ $name == *.* ]] || name=$name.png
    echo "docs/images/$name"
    draw "$name"
done
