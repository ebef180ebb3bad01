#!/usr/bin/env bash
# symbols.sh LIBRARY...: the libraries define every function and variable that api.txt lists,
# besides those that a game or a chip's own port supplies.
set -euo pipefail
listed=$(sed -nE 's/^(function|variable) ([a-z0-9_]+):.*/\2/p' "$(dirname "$0")/api.txt" |
    grep -vE '^fly_(main_game|esp32_|rp2040_)' | sort)
missing=$(nm -g "$@" | sed -nE 's/^[0-9a-f]+ [A-Z] _?//p' | sort -u | comm -13 - <(echo "$listed"))
[ -z "$missing" ] || echo "no longer defined: $missing"
[ -z "$missing" ]
