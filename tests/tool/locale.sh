#!/bin/sh
# A3: a locale with a decimal comma gives the same pack.
set -eu
# shellcheck source=tests/tool/scratch.sh
. "$TREE/tests/tool/scratch.sh"

german=de_DE.ISO8859-1
if localedef -i de_DE -f ISO-8859-1 "./$german" 2>/dev/null; then
    export LOCPATH="$PWD"
fi
if [ "$(LC_ALL=$german locale decimal_point 2>/dev/null)" != , ]; then
    echo "no locale with a decimal comma can be made here"
    exit 77
fi
for locale in C $german; do
    LC_ALL=$locale "$FLYWHEEL" pack "$seeds" -o "$locale"
done
cmp C.flypack $german.flypack
