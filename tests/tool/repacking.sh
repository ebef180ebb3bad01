#!/bin/sh
# flywheel_add_assets packs again when anything that was read changes, and only then.
set -eu
# shellcheck source=tests/tool/scratch.sh
. "$TREE/tests/tool/scratch.sh"

builds() {
    cmake --build build --target game_art_pack >log 2>&1 || fail "$(cat log)"
    grep -q Packing log
}

# Some builders and disks tell time only by the second.
change() {
    until [ -n "$(find "$1" -prune -newer build/game_art/art.c)" ]; do
        sleep 0.05
        touch "$1"
    done
    builds || fail "$generator: no new pack after $1 changed"
    ! builds || fail "$generator: packed twice after $1 changed"
}

for generator in Ninja 'Unix Makefiles'; do
    mkdir -p "$scratch/$generator project/more art"
    cd "$scratch/$generator project"
    cp -R "$seeds" maps
    echo one >'more art/one.dat'
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(game C)
include("$TREE/cmake/FlywheelAssets.cmake")
add_library(game STATIC)
flywheel_add_assets(game NAME art maps/everything.tmx "more art")
END
    cmake -B build -G "$generator" -DFLYWHEEL_HOST_TOOL="$FLYWHEEL" >log || fail "$(cat log)"
    builds || fail "$generator: no first pack"
    ! builds || fail "$generator: packed again with no change"
    change maps/tiles.png
    change maps/crate.tx

    echo two >'more art/two.dat'
    change 'more art'
    grep -q DATA_TWO build/game_art/art.h || fail "$generator: the new file is missing"
    rm 'more art/one.dat'
    change 'more art'
    ! grep -q DATA_ONE build/game_art/art.h || fail "$generator: the removed file is still there"

    echo 'name = first' >maps/assets.ini
    change maps/assets.ini
    grep -q MAP_FIRST build/game_art/art.h || fail "$generator: the new options were not read"
done
