# The gallery borrows its art from ledge.
set(art ../ledge/assets)
flywheel_add_game(gallery main.c motion.c pixels.c still.c
  ASSETS ${art}/hero.aseprite ${art}/flyer.aseprite ${art}/panel.aseprite ${art}/meadow.tmx
    ../fonts/banner.bdf)
flywheel_strict(gallery)
