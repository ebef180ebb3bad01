if(NOT TARGET flywheel_tool)
  return()
endif()
flywheel_add_tests(LIBRARIES fuzz_support)
