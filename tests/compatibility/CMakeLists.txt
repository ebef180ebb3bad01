# README.md says where the files of version_1 come from. Never write them again: a later format gets
# a folder of its own, and these must still open.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(games bricks haunt ledge snake)

add_test(NAME compatibility_symbols COMMAND ${here}/symbols.sh
  $<TARGET_FILE:flywheel_core> $<TARGET_FILE:flywheel_board>)

# These two see only the public headers, so that they build against release 1 too.
file(GLOB golden_sources CONFIGURE_DEPENDS golden/*.c)
add_executable(compatibility_golden ${golden_sources})
add_executable(compatibility_inventory inventory.c)
foreach(program compatibility_golden compatibility_inventory)
  target_link_libraries(${program} PRIVATE flywheel_core)
  target_compile_options(${program} PRIVATE
    -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers)
endforeach()
add_test(NAME compatibility_golden COMMAND ${here}/compare ${here}/golden/expected.txt
  $<TARGET_FILE:compatibility_golden> ${here}/version_1/courses.flypack)
list(TRANSFORM games APPEND /assets.flypack OUTPUT_VARIABLE packs)
add_test(NAME compatibility_inventory WORKING_DIRECTORY ${here}/version_1
  COMMAND ${here}/compare packs.txt $<TARGET_FILE:compatibility_inventory> ${packs})

find_package(Python3 REQUIRED COMPONENTS Interpreter)
function(test_games script)
  foreach(game IN LISTS ARGN)
    if(TARGET ${game})
      add_test(NAME compatibility_${game} COMMAND Python3::Interpreter -B ${here}/${script})
      set_tests_properties(compatibility_${game} PROPERTIES
        ENVIRONMENT "GAME=$<TARGET_FILE:${game}>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/desktop")
    endif()
  endforeach()
endfunction()
test_games(games.py ${games})
test_games(recordings.py duel quest)

if(TARGET flywheel_tool)
  add_compile_definitions(FIXTURES="${here}/")
  flywheel_add_tests(LIBRARIES engine_test_support)
  add_dependencies(compatibility_tests compatibility_golden compatibility_inventory)
endif()
