flywheel_add_game(duel arena.c bot.c field.c hud.c main.c screens.c shots.c tank.c view.c
  ASSETS assets ../fonts/banner.bdf)
flywheel_strict(duel)
