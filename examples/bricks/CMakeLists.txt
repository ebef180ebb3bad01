flywheel_add_game(bricks main.c menus.c play.c paddle.c ball.c wall.c power.c
  ASSETS assets ../fonts/banner.bdf)
flywheel_strict(bricks)
