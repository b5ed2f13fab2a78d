#!/usr/bin/env bash
# Does what a new user does, on a Debian 13 that has nothing installed. It needs root, for debootstrap and chroot.
set -euo pipefail
cd "$(dirname "$0")/.."

# The system is made and used in mount and process namespaces that end with it. Its mounts cannot be seen from outside,
# so none is left behind, and removing the folder cannot reach through one.
step_outside() {
    ./run needs debian13
    local cache=${XDG_CACHE_HOME:-$HOME/.cache}/rostrum/ccache-debian13
    sudo=()
    ((EUID == 0)) || sudo=(sudo --preserve-env)
    mkdir -p build "$cache"
    system=$(mktemp -d "$PWD/build/debian13.XXXXXX")
    trap '"${sudo[@]}" rm -rf --one-file-system "$system"' EXIT

    # The files that a commit of the work tree would hold.
    mkdir "$system/rostrum"
    git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - |
        tar -x -C "$system/rostrum"
    "${sudo[@]}" unshare --mount --propagation private --pid --fork --kill-child --mount-proc \
        .ci/debian13.sh make_system "$system" "$cache"
}

step_make_system() {
    local system=$1 cache=$2 mirror proxy=
    # The mirror and the proxy are those of this system's apt. Where it has no Debian mirror, debootstrap picks one.
    # shellcheck disable=SC2016 # the variable is apt's
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    if [[ $proxy == *://* ]]; then export http_proxy=$proxy https_proxy=$proxy; fi

    chmod 755 "$system"
    debootstrap --variant=minbase trixie "$system" ${mirror:+"$mirror"} >/dev/null ||
        { tail "$system/debootstrap/debootstrap.log" && exit 1; }
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/throwaway"
    printf '#!/bin/sh\nexit 101\n' >"$system/usr/sbin/policy-rc.d" # no package may start a service
    chmod +x "$system/usr/sbin/policy-rc.d"

    mkdir -p "$system"/{ccache,data,dev/pts}
    mount -t proc proc "$system/proc"
    mount -t devpts -o newinstance devpts "$system/dev/pts"
    mount --bind "$cache" "$system/ccache"
    local environment=(HOME=/root PATH=/usr/sbin:/usr/bin CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=/ccache
        CCACHE_BASEDIR=/rostrum)
    if [[ -n ${ROSTRUM_DATA:-} ]]; then
        mount --bind -o ro "$ROSTRUM_DATA" "$system/data"
        environment+=(ROSTRUM_DATA=/data)
    fi
    for name in CMAKE_BUILD_PARALLEL_LEVEL http_proxy https_proxy no_proxy; do
        if [[ -n ${!name:-} ]]; then environment+=("$name=${!name}"); fi
    done
    chroot "$system" env -i "${environment[@]}" /rostrum/.ci/debian13.sh inside
}

step_inside() {
    echo "-- Rostrum::draw, with no library but Highway and fmt"
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends \
        g++ cmake ninja-build ccache libhwy-dev libfmt-dev >/dev/null
    local configure=(cmake -G Ninja --log-level=ERROR)
    # These are the flags of ./run, which will therefore find the part in ccache.
    "${configure[@]}" -B build-draw -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
    cmake --build build-draw --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
    cmake --install build-draw --prefix /opt/draw >/dev/null
    "${configure[@]}" -S .ci/draw-only -B build-found -DCMAKE_PREFIX_PATH=/opt/draw >/dev/null
    cmake --build build-found
    build-found/draw-only
    "${configure[@]}" -S .ci/draw-only -B build-included -DROSTRUM_SOURCE="$PWD" >/dev/null

    echo "-- ./run"
    ./run
    test -s build/rostrum.png

    echo "-- ./run test"
    ./run test
    .ci/check-oracles.sh build
}

"step_${1:-outside}" "${@:2}"
