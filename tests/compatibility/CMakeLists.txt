# The files in version_1 were written by release 1.0.0. Never write them again: a later format gets
# a folder of its own, and these must still open.
add_test(NAME compatibility_symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/symbols.sh
  $<TARGET_FILE:flywheel_core> $<TARGET_FILE:flywheel_board>)
if(TARGET flywheel_tool)
  add_compile_definitions(FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/")
  flywheel_add_tests(LIBRARIES engine_test_support)
endif()
