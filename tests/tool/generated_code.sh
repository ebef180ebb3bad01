#!/bin/sh
# A4: whatever the names, the generated files are valid C in which a name stays text.
set -eu
# shellcheck source=tests/tool/scratch.sh
. "$TREE/tests/tool/scratch.sh"

mkdir art
for name in 1up 'say "hi"' comment trigraph backslash; do
    echo "$name" >"art/$name.dat"
done
cat >art/assets.ini <<'END'
[comment.dat]
name = a */ #error /* b
[trigraph.dat]
name = c ??/
[backslash.dat]
name = d \
END
"$FLYWHEEL" pack art -o '2048 game'

cat >main.c <<'END'
#include "2048 game.h"
#include <stdio.h>

static const fly_pack *const pack = assets_2048_game_pack;

int main(void) {
    size_t size = ((const uint32_t *)pack)[3];
    return DATA_1UP + DATA_SAY_HI + DATA_A_ERROR_B + DATA_C + DATA_D != 15 ||
           fwrite(pack, 1, size, stdout) != size;
}
END
"$CC" -std=c11 -Wall -Wextra -Wpedantic -Werror -I "$TREE/include" main.c '2048 game.c' -o main
./main >linked
cmp linked '2048 game.flypack'
