flywheel_add_game(hello main.c)
flywheel_strict(hello)
