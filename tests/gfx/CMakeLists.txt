if(TARGET draw_test_support)
  flywheel_add_tests(SOURCES art.c LIBRARIES draw_test_support)
  target_link_libraries(gfx_scrolling PRIVATE simulated_boards)
endif()
