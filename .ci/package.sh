#!/usr/bin/env bash
# Uses Rostrum from outside the checkout in every way that the manual offers.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
./run package
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# A CMake project of one file, made of the lines given, in the folder NAME. It builds the program NAME/build/program.
make_project() {
    local name=$1 source=$2 library=$3 lines=$4
    mkdir "$name"
    cat >"$name/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.22)
project(User CXX)
$lines
add_executable(program "$source")
target_link_libraries(program PRIVATE $library)
END
    cmake -S "$name" -B "$name/build" -G Ninja --log-level=WARNING "${@:5}" >/dev/null
    cmake --build "$name/build" >"$name/log" || { cat "$name/log" && return 1; }
}

# The README's program must draw what the sample does.
hello=$root/samples/hello.cpp
(cd "$root" && ./run hello --frames 2 --screenshot "$scratch/expected.png")
export CCACHE_BASEDIR=$scratch
check_hello() {
    "$1" --frames 2 --screenshot hello.png
    cmp expected.png hello.png
    rm hello.png
}

echo "-- the command, installed and from both packages"
cmake --install "$root/build" --prefix installed >/dev/null
find installed -name 'librostrum-*.a' -exec nm --undefined-only {} + >symbols
if grep -q ReportFailedAssertion symbols; then echo "what is installed has assertions" && exit 1; fi
version=$(installed/bin/rostrum --version | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+')
grep -qx "## $version" "$root/CHANGELOG.md"
mkdir tarball
tar -xzf "$root"/build/packages/rostrum-"$version"-*.tar.gz -C tarball --strip-components=1
dpkg-deb --extract "$root"/build/packages/rostrum_"$version"_*.deb deb
apt-get install --simulate -qq "$root"/build/packages/rostrum_"$version"_*.deb >/dev/null
"$root/build/bin/rostrum" render expected.png -o turned.png --size 320x200 --rotate 30
for prefix in installed tarball deb/usr; do
    "$prefix/bin/rostrum" render expected.png -o "$prefix/turned.png" --size 320x200 --rotate 30
    cmp turned.png "$prefix/turned.png"
done

echo "-- find_package"
make_project found "$hello" Rostrum::engine "find_package(Rostrum $version REQUIRED)" -DCMAKE_PREFIX_PATH="$PWD/installed"
check_hello found/build/program

echo "-- pkg-config"
PKG_CONFIG_PATH=$(dirname "$(find "$PWD/tarball" -name rostrum.pc)")
export PKG_CONFIG_PATH
flags=$(pkg-config --cflags --libs rostrum)
# shellcheck disable=SC2086 # the flags are several words
g++ -std=c++20 "$hello" $flags -o configured
check_hello ./configured

echo "-- each part, all of it, with no library but its own"
echo 'int main() {}' >empty.cpp
for file in "$PKG_CONFIG_PATH"/../librostrum-*.a; do
    part=$(basename "$file" .a)
    # shellcheck disable=SC2046 # the flags are several words
    g++ empty.cpp -Wl,--whole-archive "$file" -Wl,--no-whole-archive $(pkg-config --libs "${part#lib}") -o linked
done

# Their own list files build them, unoptimised, given the two names that those took from the rest of the project.
echo "-- the samples, the viewer and the lessons of release 0.1.0, unchanged"
mkdir old
git -C "$root" archive cb4609c samples | tar -x -C old
cat >old/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(Old VERSION 0.1.0 LANGUAGES CXX)
find_package(Rostrum REQUIRED)
function(rostrum_warnings)
endfunction()
add_library(PkgConfig::RostrumLibraries INTERFACE IMPORTED)
add_subdirectory(samples)
END
cmake -S old -B old/build -G Ninja --log-level=WARNING -DCMAKE_PREFIX_PATH="$PWD/installed" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
cmake --build old/build --target all lessons >old/log || { cat old/log && exit 1; }
old/build/samples/viewer/rostrum render expected.png -o old/turned.png --size 320x200 --rotate 30

# This is also the one build that compiles each of the engine's files alone, and so finds a missing #include.
echo "-- FetchContent, of the last commit"
fetch="include(FetchContent)
FetchContent_Declare(Rostrum GIT_REPOSITORY \"file://$root\" GIT_TAG $(git -C "$root" rev-parse HEAD))
FetchContent_MakeAvailable(Rostrum)"
make_project fetched "$hello" Rostrum::engine "$fetch" -DROSTRUM_OPTIMIZE_IN_DEBUG=OFF
check_hello fetched/build/program
[[ $(grep -c 'Linking CXX executable' fetched/log) == 1 ]]

echo "-- the math alone, with pkg-config out of reach"
cat >math.cpp <<'END'
#include <rostrum/rostrum.h>
using namespace rostrum;
int main() { return Matrix3x3::Rotation(90) * Vector2D(3, 4) == Vector2D(-4, 3) ? 0 : 1; }
END
make_project found-math "$PWD/math.cpp" Rostrum::math "find_package(Rostrum REQUIRED)" \
    -DCMAKE_PREFIX_PATH="$PWD/installed" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
make_project fetched-math "$PWD/math.cpp" Rostrum::math "set(ROSTRUM_BUILD_ENGINE OFF)
$fetch" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON --no-warn-unused-cli
found-math/build/program
fetched-math/build/program
