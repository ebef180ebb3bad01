flywheel_add_tests(SOURCES chaos.c stage.c)
