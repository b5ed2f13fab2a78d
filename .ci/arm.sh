#!/usr/bin/env bash
# Cross-compiles the renderer's tests for 64-bit Arm and runs them under QEMU.
set -euo pipefail
cd "$(dirname "$0")/.."
./run needs arm
build=$PWD/build/arm

# Highway for Arm is unpacked into the build folder, with package lists of its own, so the system stays as it is.
if [[ ! -d $build/highway ]]; then
    mkdir -p "$build/apt/lists/partial"
    touch "$build/apt/status"
    apt=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
        -o Dir::State="$build/apt" -o Dir::State::status="$build/apt/status" -o Dir::Cache="$build/apt")
    apt-get "${apt[@]}" update || echo "some package lists are missing; going on without them"
    (cd "$build/apt" && apt-get "${apt[@]}" download '?name(^libhwy)')
    for package in "$build"/apt/*.deb; do dpkg-deb --extract "$package" "$build/apt/unpacked"; done
    mv "$build/apt/unpacked" "$build/highway"
fi

cmake -S .ci/arm -B "$build" -G Ninja --log-level=WARNING -DHIGHWAY="$build/highway/usr" \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu "$build/test-render" --gtest_brief=1 "$@"
