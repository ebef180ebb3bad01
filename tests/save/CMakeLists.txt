flywheel_add_tests(SOURCES nor.c)
