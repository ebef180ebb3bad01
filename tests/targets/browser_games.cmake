# Adds the browser tests' own games to a build, as its CMAKE_PROJECT_INCLUDE.
cmake_language(DEFER CALL flywheel_add_game tag tests/desktop/tag.c)
cmake_language(DEFER CALL flywheel_add_game register tests/desktop/register.c)
cmake_language(DEFER CALL flywheel_add_game tally tests/targets/programs/tally.c)
