# The boards' build. Every board port, emulator image and benchmark compiles the engine this way:
# for size, apart from the files that include base/hot.h, and in sections that the linker can drop.
set(FLYWHEEL_BOARD_FLAGS -Os -ffunction-sections -fdata-sections -DFLY_LINK_BY_USE=1)

# Sets `result` to the sources that every board compiles: the core and the board layer.
function(flywheel_board_sources result)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  file(GLOB_RECURSE sources ${ARGN} ${root}/src/*.c ${root}/ports/board/*.c)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()
