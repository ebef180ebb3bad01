flywheel_add_game(widgets main.c ASSETS ../haunt/assets/ghost.aseprite)
flywheel_strict(widgets)
