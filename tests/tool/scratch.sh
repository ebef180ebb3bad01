# shellcheck shell=sh
# Sourced by the test scripts: moves into an empty folder that is removed at exit.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1
seeds=$TREE/tests/fuzz/seeds/tiled
export seeds

fail() {
    echo "$1" >&2
    exit 1
}
