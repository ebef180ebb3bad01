flywheel_add_tests(SOURCES rig.c)
