if(NOT TARGET flywheel_tool)
  return()
endif()
flywheel_add_tests(SOURCES desk.c LIBRARIES fuzz_support)

foreach(script build_errors generated_code locale orphans repacking)
  add_test(NAME tool_${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh)
  set_tests_properties(tool_${script} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
    "FLYWHEEL=$<TARGET_FILE:flywheel_tool>;TREE=${PROJECT_SOURCE_DIR};CC=${CMAKE_C_COMPILER}")
endforeach()

# The game that `flywheel new` starts from, so that it is compiled and linted with the rest.
set(template ${PROJECT_SOURCE_DIR}/template)
flywheel_add_game(starter ${template}/src/game.c ASSETS ${template}/assets PORT headless)
target_compile_options(starter PRIVATE -Wall $<$<BOOL:${FLYWHEEL_WERROR}>:-Werror>)
