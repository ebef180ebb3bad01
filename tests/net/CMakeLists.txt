flywheel_add_tests(SOURCES arena.c table.c)
if(TARGET fuzz_packets)
  target_sources(fuzz_packets PRIVATE arena.c)
endif()
