// A whole game, for every port: steer a ball with the arrow keys.
#include <flywheel/flywheel.h>

static void init(fly_engine *fly, void *state) {
    *(fly_vec2 *)state = fly_vec2_scale(fly_screen_size(fly), FLY_FIX(0.5));
}

static void update(fly_engine *fly, void *state) {
    fly_vec2 *ball = state;
    fly_vec2 velocity = fly_vec2_scale(fly_direction(fly), FLY_FIX(90)); // pixels a second
    *ball = fly_vec2_add(*ball, fly_travel(fly, velocity));
}

static void draw(fly_canvas *canvas, const void *state) {
    const fly_vec2 *ball = state;
    fly_clear(canvas, FLY_RGB(24, 20, 37));
    fly_fill_circle(canvas, *ball, FLY_FIX(8), FLY_RGB(254, 174, 52));
}

static const fly_scene_type scenes[] = {
    {.state_size = sizeof(fly_vec2), .init = init, .update = update, .draw = draw}};

FLY_GAME(.title = "Hello", .scenes = FLY_LIST(scenes))
