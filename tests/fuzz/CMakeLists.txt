# Each fuzz_NAME.c is a libFuzzer target, and a test that replays seeds/NAME/. `run` fuzzes one.
if(NOT TARGET flywheel_tool)
  return()
endif()
option(FLYWHEEL_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)

add_library(fuzz_support STATIC support.c walk_pack.c)
target_include_directories(fuzz_support PUBLIC .)
target_compile_definitions(fuzz_support PUBLIC FUZZ_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
target_compile_options(fuzz_support PUBLIC -Wall -Wextra)
target_link_libraries(fuzz_support PUBLIC flywheel_tool_library)

add_library(fuzz_replay OBJECT replay.c)
target_link_libraries(fuzz_replay PUBLIC fuzz_support)

# The pack reader's seeds are packs, made from the other readers' seeds so as never to go stale.
set(packs ${CMAKE_CURRENT_BINARY_DIR}/seeds/pack)
file(STRINGS seeds/pack/sources.txt sources)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS seeds/pack/sources.txt)
set(pack_seeds)
foreach(source IN LISTS sources)
  string(MAKE_C_IDENTIFIER ${source} name)
  set(path ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${source})
  add_custom_command(OUTPUT ${packs}/${name}.flypack
    COMMAND ${CMAKE_COMMAND} -E make_directory ${packs}
    COMMAND flywheel_tool pack ${path} -o ${name}
    COMMAND ${CMAKE_COMMAND} -E rename ${name}.flypack ${packs}/${name}.flypack
    DEPENDS flywheel_tool ${path} COMMENT "Packing the seed ${source}" VERBATIM)
  list(APPEND pack_seeds ${packs}/${name}.flypack)
endforeach()
add_custom_target(fuzz_pack_seeds DEPENDS ${pack_seeds})

add_custom_target(fuzz_tests)
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM target)
  string(REGEX REPLACE "^fuzz_" "" name ${target})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE fuzz_support)
  add_dependencies(fuzz_tests ${target})
  if(FLYWHEEL_FUZZ)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    continue()
  endif()
  target_link_libraries(${target} PRIVATE fuzz_replay)
  if(name STREQUAL "pack")
    add_test(NAME ${target} COMMAND ${target} ${packs})
  else()
    add_test(NAME ${target} COMMAND ${target} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  endif()
endforeach()
add_dependencies(fuzz_pack fuzz_pack_seeds)
