# The boards' build. Every board port, emulator image and benchmark compiles the engine this way:
# for size, apart from the files that include base/hot.h, and in sections that the linker can drop.
set(FLYWHEEL_BOARD_FLAGS -Os -ffunction-sections -fdata-sections -DFLY_LINK_BY_USE=1)

# Sets `result` to the sources that every board compiles: the core and the board layer.
function(flywheel_board_sources result)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  file(GLOB_RECURSE sources ${ARGN} ${root}/src/*.c ${root}/ports/board/*.c)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Sets `result` to whether a source is compiled for speed.
function(flywheel_is_hot result source)
  file(STRINGS ${source} hot REGEX "^#include \"base/hot.h\"")
  set(${result} "${hot}" PARENT_SCOPE)
endfunction()

# On RISC-V, has a cold file share the code that saves registers, and pack its strings. No pragma
# can undo that in a hot one, so it is set file by file. `compiled` is `source`, or includes it.
function(flywheel_shrink_if_cold compiled source)
  flywheel_is_hot(hot ${source})
  if(NOT hot AND CMAKE_C_COMPILER MATCHES "riscv[^/]*gcc")
    set_source_files_properties(${compiled} PROPERTIES COMPILE_OPTIONS "-msave-restore;-malign-data=natural")
  endif()
endfunction()
