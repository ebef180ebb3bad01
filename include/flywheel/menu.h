// The UI of ui.h in a game's scenes, and a ready scene that calibrates a touch screen.
#ifndef FLY_MENU_H
#define FLY_MENU_H

#include "calibration.h"
#include "game.h"
#include "ui.h"

FLY_BEGIN_DECLS

// Starts a UI's update, as fly_ui_begin does, and returns `ui`. Call it before the game reads its
// input. `theme` may be null. A scene is drawn once before its first `update`, so list the widgets
// in `init` too: none of them acts there.
fly_ui *fly_begin_ui(fly_engine *fly, fly_ui *ui, const fly_ui_theme *theme);

// fly_ui_draw, as the `draw_ui` of a scene whose state is a fly_ui or starts with one.
void fly_draw_ui(fly_canvas *canvas, const void *state);

FLY_END_DECLS

#endif
