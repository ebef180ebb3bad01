// The UI of ui.h in a game's scenes, and ready scenes that calibrate a touch screen and set up a
// network match.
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

// ---- Calibration ----
//
// List FLY_CALIBRATION_SCENE among the game's scenes and FLY_CALIBRATION_SAVE among its saves, and
// push the scene. It asks for five touches and checks the result with a sixth, then saves it and
// pops itself. From then on, and in later runs, the engine corrects every touch by that save, whose
// data is a fly_calibration. b, or 20 seconds without a touch, leaves everything as it was.

#define FLY_CALIBRATION_NAME "calibration"

#define FLY_CALIBRATION_SAVE                                                                       \
    { .name = FLY_CALIBRATION_NAME, .version = 1, .size = sizeof(fly_calibration) }

#define FLY_CALIBRATION_SCENE                                                                      \
    {                                                                                              \
        .name = FLY_CALIBRATION_NAME, .state_size = 128, .raw_touches = true,                      \
        .update = fly_calibration_update_, .draw_ui = fly_calibration_draw_                        \
    }

// ---- The lobby ----
//
// List it among the scenes of a game that has `players`, and push it. People host, join or watch a
// match there, by buttons or by touch, on a screen of 128×64 or more. It leaves the network alone
// until they choose to. A match starts the game afresh (see net.h); otherwise it pops itself.

// For FLY_POINTERS; and the same as an initialiser, for FLY_LIST.
extern const fly_scene_type fly_lobby_scene;

#define FLY_LOBBY_SCENE                                                                            \
    {                                                                                              \
        .name = "lobby", .state_size = 4, .hide_pad = true, .update = fly_lobby_update_,           \
        .draw_ui = fly_lobby_draw_                                                                 \
    }

// Private.
fly_ui *fly_begin_sized_ui_(fly_engine *fly, fly_ui *ui, size_t bytes, const fly_ui_theme *theme);

static inline fly_ui *fly_begin_ui_here_(fly_engine *fly, fly_ui *ui, const fly_ui_theme *theme) {
    return fly_begin_sized_ui_(fly, ui, sizeof ui->room, theme);
}
#define fly_begin_ui fly_begin_ui_here_

void fly_calibration_update_(fly_engine *fly, void *state);
void fly_calibration_draw_(fly_canvas *canvas, const void *state);
void fly_lobby_update_(fly_engine *fly, void *state);
void fly_lobby_draw_(fly_canvas *canvas, const void *state);

FLY_END_DECLS

#endif
