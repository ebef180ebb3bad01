// The title screen.
#include "quest.h"

void draw_coast(fly_canvas *canvas) {
    fly_draw_image(canvas, IMAGE_COAST, fly_xy(WIDTH / 2, HEIGHT / 2), NULL);
    fly_draw_image(canvas, IMAGE_LIGHTHOUSE, fly_xy(64, 93), NULL);
}

static void init(fly_engine *fly, void *state) {
    (void)state;
    fly_play_music(fly, MUSIC_THEME, &(fly_music_style){.fade_ms = 600});
}

static void update(fly_engine *fly, void *state) {
    (void)state;
    if (fly_pressed(fly, FLY_BUTTON_START | FLY_BUTTON_A) ||
        fly_touched(fly, FLY_TOUCH_TAP, NULL)) {
        fly_push_scene(fly, SLOTS);
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    (void)state;
    const fly_engine *fly = fly_view(canvas);
    draw_coast(canvas);
    fly_draw_image(canvas, IMAGE_LOGO, fly_xy(216, 30), NULL);
    draw_heading(canvas, fly_xy(216, 53), words(fly, STRING_SUBTITLE));
    if (fly_ticks(fly) % 60 < 45) {
        draw_caption(canvas, fly_xy(218, 196), words(fly, STRING_BEGIN));
    }
}

const fly_scene_type title_scene = {
    .name = "title", .hide_pad = true, .init = init, .update = update, .draw = draw};
