if(TARGET flywheel_tool_library)
  flywheel_add_tests(SOURCES sample.c LIBRARIES flywheel_tool_library)
endif()
