flywheel_add_tests(SOURCES arena.c table.c)
