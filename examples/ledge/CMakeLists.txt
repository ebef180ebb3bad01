flywheel_add_game(ledge demo.c hero.c hud.c items.c level.c main.c movers.c screens.c
  ASSETS assets ../fonts/banner.bdf)
flywheel_strict(ledge)
