add_library(board_check_game OBJECT ${PROJECT_SOURCE_DIR}/examples/board_check/board_check.c)
target_link_libraries(board_check_game PUBLIC flywheel_core)

flywheel_add_tests(LIBRARIES simulated_boards flywheel_board $<TARGET_OBJECTS:board_check_game>)
add_dependencies(board_device board_check_game)
target_compile_definitions(board_device PRIVATE
  EXTRACT_RECORDING="${PROJECT_SOURCE_DIR}/ports/board/extract-recording")
