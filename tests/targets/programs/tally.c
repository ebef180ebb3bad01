// A game for the page's tests, with every button. A adds a point and saves it, Y traps, and each
// touch is logged.
#include <flywheel/flywheel.h>

// Other builds make recordings that the page cannot check, or that diverge.
#ifndef VERSION
#define VERSION 0
#endif
#ifndef POINTS
#define POINTS 1
#endif

static void update(fly_engine *fly, void *state) {
    (void)state;
    fly_touch touch = fly_input_find_touch(fly_input_of(fly), FLY_TOUCH_TAP);
    if (touch.flags) {
        fly_log(fly, "tap %d %d", (int)fly_fix_floor(touch.position.x),
                (int)fly_fix_floor(touch.position.y));
    }
    if (fly_pressed(fly, FLY_BUTTON_A)) {
        uint8_t *score = fly_save_data(fly, 0);
        *score += POINTS;
        fly_log(fly, "score %d", *score);
        fly_save(fly, 0);
    }
    if (fly_pressed(fly, FLY_BUTTON_Y)) {
        __builtin_trap();
    }
}

static const fly_scene_type scenes[] = {{.update = update, .background = FLY_RGB(40, 90, 160)}};
static const fly_save_type saves[] = {{.name = "score", .version = 1, .size = 1}};

FLY_GAME(.title = "Tally", .version = VERSION, .scenes = FLY_LIST(scenes), .saves = FLY_LIST(saves),
         .pad_buttons = FLY_BUTTON_ANY)
