// A game that logs all that reaches it, so that tests can watch a port from outside.
//
// Directions move a square. A counts up in a save and plays a sound, X erases the save, and Y
// breaks the rule that state stays in the block.
#include <flywheel/flywheel.h>

#include <stdlib.h>

#include "assets.h"

typedef struct probe {
    fly_vec2 square;
    int32_t stray;
    uint8_t mood, saving;
} probe;

static void init(fly_engine *fly, void *state) {
    probe *self = state;
    self->square = (fly_vec2){FLY_FIX(8), FLY_FIX(8)};
    fly_log(fly, "loaded %d: %s", (int)*(const int32_t *)fly_read_save_data(fly, 0),
            fly_result_string(fly_get_save_status(fly, 0).result));
}

static void log_input(fly_engine *fly, unsigned tick) {
    for (unsigned i = 0; i < FLY_BUTTON_COUNT; i++) {
        fly_buttons button = (fly_buttons)(1U << i);
        if (fly_pressed(fly, button) || fly_released(fly, button)) {
            fly_log(fly, "%u %s %s", tick, fly_pressed(fly, button) ? "press" : "release",
                    fly_button_name(button));
        }
    }
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_touch touch = fly_input_touch(fly_input_of(fly), i);
        if (touch.flags & (FLY_TOUCH_PRESSED | FLY_TOUCH_RELEASED)) {
            const char *ending = touch.flags & FLY_TOUCH_CANCELLED ? "cancel" : "lift";
            fly_log(fly, "%u %s %d %d", tick, touch.flags & FLY_TOUCH_PRESSED ? "touch" : ending,
                    (int)fly_fix_round(touch.position.x), (int)fly_fix_round(touch.position.y));
        }
    }
}

static void use_save(fly_engine *fly, probe *self) {
    if (self->saving) {
        fly_log(fly, "stored: %s", fly_result_string(fly_get_save_status(fly, 0).result));
    }
    self->saving = fly_pressed(fly, FLY_BUTTON_A | FLY_BUTTON_X);
    if (fly_pressed(fly, FLY_BUTTON_X)) {
        fly_erase_save(fly, 0);
    }
    if (fly_pressed(fly, FLY_BUTTON_A)) {
        ++*(int32_t *)fly_save_data(fly, 0);
        fly_save(fly, 0);
        fly_play_tone(fly, &fly_tone_coin, NULL);
    }
}

static void update(fly_engine *fly, void *state) {
    static int32_t outside;
    probe *self = state;
    log_input(fly, (unsigned)fly_ticks(fly));
    use_save(fly, self);
    self->square = fly_vec2_add(self->square, fly_direction(fly));
    if (fly_pressed(fly, FLY_BUTTON_Y) || (fly_ticks(fly) == 40 && getenv("PROBE_DRIFTS"))) {
        self->stray = ++outside;
    }
    const char *mood = fly_asset_data(fly_pack_of(fly), DATA_MOOD, NULL);
    if (self->mood != (uint8_t)mood[0]) {
        self->mood = (uint8_t)mood[0];
        fly_log(fly, "mood %s", mood);
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    const probe *self = state;
    fly_clear(canvas, self->mood == 'r' ? FLY_RGB(255, 0, 0) : FLY_RGB(0, 0, 255));
    fly_fill_rect(canvas, (fly_rect){self->square.x, self->square.y, FLY_FIX(4), FLY_FIX(4)},
                  FLY_WHITE);
}

static const fly_scene_type scenes[] = {
    {.state_size = sizeof(probe), .init = init, .update = update, .draw = draw}};
static const fly_save_type saves[] = {{.name = "count", .version = 1, .size = sizeof(int32_t)}};

// Neither side is a whole number of cells.
FLY_GAME(.title = "../Probe", .width = 100, .height = 60, .pack = assets_pack,
         .scenes = FLY_LIST(scenes), .saves = FLY_LIST(saves))
