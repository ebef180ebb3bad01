// A game in C++, which ends itself after ten ticks.
#include <flywheel/flywheel.h>

static void update(fly_engine *fly, void *) {
    if (fly_ticks(fly) == 9) {
        fly_quit(fly);
    }
}

static void draw(fly_canvas *canvas, const void *) {
    fly_fill_circle(canvas, FLY_VEC2(120, 120), FLY_FIX(8), FLY_RGB(254, 174, 52));
}

static const fly_scene_type scenes[] = {{.update = update, .draw = draw}};

FLY_GAME(.title = "C++", .scenes = FLY_LIST(scenes))
