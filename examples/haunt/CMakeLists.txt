flywheel_add_game(haunt castle.c demo.c ghost.c bat.c hero.c hud.c main.c menus.c screens.c treasure.c
  ASSETS assets ../fonts/banner.bdf)
flywheel_strict(haunt)
