# shellcheck shell=bash
# What the tests of packages share. Source it from the top of the tree, after `make`.
# shellcheck source=tests/targets/games.sh
. tests/targets/games.sh
top=$PWD
samples=$top/tests/targets/packages
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
CMAKE_BUILD_PARALLEL_LEVEL=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL

ok() {
    echo "ok   $*"
}

fail() {
    echo "FAIL $*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails or warns.
quietly() {
    if ! "$@" >"$work/log" 2>&1 || grep -i warning "$work/log" | grep -v jobserver >&2; then
        tail -n 30 "$work/log" >&2
        fail "$*"
    fi
}

# refused STATUS MESSAGE COMMAND...
refused() {
    local status=0
    "${@:3}" >"$work/log" 2>&1 || status=$?
    if [ $status != "$1" ] || ! grep -qF -e "$2" "$work/log"; then
        fail "${*:3} gave $status: $(cat "$work/log")"
    fi
}

# names_no_path FOLDER
names_no_path() {
    ! grep -rlaF -e "$work" -e "$top" -e "$prefix" "$1" || fail "these name this machine's folders"
}

# build FOLDER [CMAKE_OPTION...]: as a user would.
build() {
    quietly cmake -S "$1" -B "$1/build" --no-warn-unused-cli "${@:2}"
    quietly cmake --build "$1/build"
}

# Sets $prefix to an installation of what `make` built, and $flywheel to its tool. The tests of one
# run of scripts/test-targets share it, so they must not change it.
installed() {
    prefix=${FLYWHEEL_TEST_PREFIX:-$work/prefix}
    flywheel=$prefix/bin/flywheel
    {
        flock 9
        if [ ! -d "$prefix" ]; then
            quietly cmake --install "$top/build" --prefix "$prefix.part"
            mv "$prefix.part" "$prefix"
        fi
    } 9>"$prefix.lock"
}

# new_project NAME: has the installed tool make a project outside the tree, and sets $project to it.
new_project() {
    installed
    project=$work/$1
    quietly "$flywheel" new "$project"
}

# wins COMMAND...: the game that `flywheel new` makes must be won by its script. Prints the stats.
wins() {
    local stats
    stats=$("$@" --headless --input "$samples/win.script" --stats \
        --ticks "$(sed -n 's/^# ticks //p' "$samples/win.script")")
    [[ $stats == *'"refused":0,"scene":2,'* ]] || fail "$1 did not win: $stats"
    echo "$stats"
}

# As if SDL and pkg-config, and so the tool's libraries, were not installed.
bare=(-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON)

# uses_only_the_core FOLDER [CMAKE_OPTION...]
uses_only_the_core() {
    cp -R "$samples/core_only" "$1"
    build "$1" "${bare[@]}" "${@:2}"
    "$1/build/drop"
    [ -z "$(find "$1/build" -name 'libflywheel_*' -o -name flywheel-host)" ] || fail "it built more"
}

# compiles_for_esp32 COMPILER_ARGUMENT...: joins sources into one object, with a stand-in for each of
# ESP-IDF's headers. Nothing of the engine or the game may be missing, or there twice.
compiles_for_esp32() {
    local header headers
    mapfile -t headers < <(sed -n 's/^#include <\(.*\)>/\1/p' "$top"/ports/esp32/flywheel/*.[ch] |
        grep -v '^flywheel/\|^std\|^string')
    for header in "${headers[@]}"; do
        mkdir -p "$(dirname "$work/idf/$header")"
        echo "#include \"$top/tests/esp32/idf.h\"" >"$work/idf/$header"
    done
    quietly cc -Wall -I"$work/idf" -nostdlib -r -o "$work/esp32.o" "$@"
    nm "$work/esp32.o" >"$work/symbols"
    grep -q ' T fly_esp32_run$' "$work/symbols" || fail "the port was not compiled"
    ! grep -E ' U .*(fly|assets_)' "$work/symbols" || fail "these are missing"
}
