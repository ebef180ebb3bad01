flywheel_add_tests()
