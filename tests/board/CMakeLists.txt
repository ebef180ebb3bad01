add_library(board_check_game OBJECT ${PROJECT_SOURCE_DIR}/examples/board_check/board_check.c)
target_link_libraries(board_check_game PUBLIC flywheel_core)

flywheel_add_tests(LIBRARIES simulated_boards flywheel_board $<TARGET_OBJECTS:board_check_game>)
add_dependencies(board_device board_check_game)
target_compile_definitions(board_device PRIVATE
  EXTRACT_RECORDING="${PROJECT_SOURCE_DIR}/ports/board/extract-recording")

# The game that `flywheel new` makes, under a name that does not clash with the test card's.
set(starter ${PROJECT_SOURCE_DIR}/template)
target_sources(board_starter PRIVATE ${starter}/src/game.c)
target_compile_definitions(board_starter PRIVATE
  fly_main_game=starter_game fly_main_game_needs_=starter_game_needs)
flywheel_add_assets(board_starter NAME assets ${starter}/assets)

flywheel_add_game(board_starter_game ${starter}/src/game.c ASSETS ${starter}/assets PORT headless)
add_dependencies(board_tests board_starter_game)
add_test(NAME board_sizes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/sizes $<TARGET_FILE:board_starter_game>)
