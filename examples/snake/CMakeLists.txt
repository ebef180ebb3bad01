flywheel_add_game(snake board.c main.c play.c ASSETS assets)
flywheel_strict(snake)
