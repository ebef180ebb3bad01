#!/bin/sh
# A build that fails shows its error and none of its progress, however Ninja is set to print that.
set -eu
# shellcheck source=tests/tool/scratch.sh
. "$TREE/tests/tool/scratch.sh"

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(game NONE)
file(WRITE ${CMAKE_BINARY_DIR}/flywheel-game.txt "game\ngame\ngame\n")
add_custom_target(flywheel_live COMMAND echo the cause COMMAND false COMMENT "Some progress")
END
! NINJA_STATUS='%p ' CLICOLOR_FORCE=1 "$FLYWHEEL" run 2>log || fail "it did not fail"
[ "$(sed '1d;$d' log)" = "the cause" ] || fail "$(cat log)"
