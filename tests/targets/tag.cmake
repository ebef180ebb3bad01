# Adds the desktop tests' game for three to a build, as its CMAKE_PROJECT_INCLUDE.
cmake_language(DEFER CALL flywheel_add_game tag tests/desktop/tag.c)
