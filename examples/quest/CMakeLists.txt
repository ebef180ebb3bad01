file(GLOB sources CONFIGURE_DEPENDS *.c)
flywheel_add_game(quest ${sources} ASSETS assets)
flywheel_strict(quest)
