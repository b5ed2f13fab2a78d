#!/usr/bin/env bash
# Cross-compiles the tests of all that makes pixels for 64-bit Arm, and runs them under QEMU. The options are CTest's.
set -euo pipefail
cd "$(dirname "$0")/.."
./run needs arm test
build=$PWD/build/arm
system=$build/system
folders=(render mesh text tilemap)

# The Arm libraries are unpacked into the build folder, with package lists of their own, so this system stays as it is.
mapfile -t packages < <(grep '^engine ' cmake/DebianPackages.txt | grep -Eo '[^ ]+-dev' | grep -v sdl)
packages+=(libgtest-dev libgmock-dev libpng-dev)
if [[ ! -f $system/packages || $(<"$system/packages") != "${packages[*]}" ]]; then
    rm -rf "$build"
    mkdir -p "$build"/apt/{lists,archives}/partial
    touch "$build/apt/status"
    apt=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
        -o Dir::State="$build/apt" -o Dir::State::status="$build/apt/status" -o Dir::Cache="$build/apt"
        -o Dir::Log="$build/apt")
    apt-get "${apt[@]}" update || echo "some package lists are missing; going on without them"
    apt-get "${apt[@]}" install --download-only --no-install-recommends "${packages[@]}"
    rm -f "$build"/apt/archives/{libc6-dev,linux-libc-dev}_*.deb # the cross compiler has its own, which do not mix
    for package in "$build"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$system"; done
    # What QEMU does not find in the folder, it takes from this system: the fonts, their settings and other programs.
    rm -rf "${system:?}"/{bin,etc,var,usr/bin,usr/share/fonts,usr/share/fontconfig} "$build/apt"
    [[ -e $system/lib ]] || ln -s usr/lib "$system/lib"
    echo "${packages[*]}" >"$system/packages"
fi

# HarfBuzz's CMake package names its files from /, so it is found through pkg-config.
export PKG_CONFIG_SYSROOT_DIR=$system
export PKG_CONFIG_LIBDIR=$system/usr/lib/aarch64-linux-gnu/pkgconfig:$system/usr/lib/pkgconfig:$system/usr/share/pkgconfig
cmake -S . -B "$build" -G Ninja --log-level=WARNING -DROSTRUM_PARTS=files -DROSTRUM_ASSERTIONS=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_CXX_FLAGS=-Wno-psabi \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_SYSROOT="$system" -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}=ONLY \
    -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER -DCMAKE_DISABLE_FIND_PACKAGE_harfbuzz=ON \
    -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-cpu;cortex-a72;-L;$system" >/dev/null
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
cmake --build "$build" --parallel "$jobs" --target "${folders[@]/#/test-}"
labels=$(IFS='|' && echo "${folders[*]}")
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error -L "^($labels)\$" "$@"
