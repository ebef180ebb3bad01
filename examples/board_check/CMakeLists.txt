flywheel_add_game(board_check board_check.c)
flywheel_strict(board_check)
