# The gallery borrows its art from ledge and haunt.
set(art ../ledge/assets)
flywheel_add_game(gallery light.c main.c motion.c pixels.c still.c
  ASSETS ${art}/hero.aseprite ${art}/flyer.aseprite ${art}/panel.aseprite ${art}/meadow.tmx
    ../haunt/assets/castle.tmx ../fonts/banner.bdf)
flywheel_strict(gallery)
