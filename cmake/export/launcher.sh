#!/bin/sh
# Starts the game.
name=@NAME@
files=$(dirname -- "$(readlink -f -- "$0")")/${name}_files

# This system's own libraries know its graphics card and sound server, so they come first.
if LD_BIND_NOW=1 "$files/$name" --version >/dev/null 2>&1; then
    exec "$files/$name" "$@"
fi

# SDL2 is missing, or the C library is too old. A graphics driver cannot be mixed with the game's
# own copies. The loader fills in $ORIGIN, which works even in a folder with a colon in its name.
# shellcheck disable=SC2016
exec "$files/runtime/ld.so" --library-path '$ORIGIN/runtime' "$files/$name" --software "$@"
