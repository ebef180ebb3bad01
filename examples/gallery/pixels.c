// Bitmaps that a game draws into, and effects that change what has been drawn.
#include "gallery.h"

static void paint_badge(fly_canvas *canvas, const void *user) {
    const fly_angle *angle = user;
    fly_vec2 middle = fly_xy(PAINTING_SIDE / 2, PAINTING_SIDE / 2);
    fly_clear(canvas, DUSK);
    fly_fill_circle(canvas, middle, FLY_FIX(18), BLUE);
    fly_draw_image_transformed(canvas, IMAGE_HERO, middle, *angle, fly_xy(1, 1), NULL);
}

// One painting, shown four ways.
static void draw_kaleidoscope(fly_canvas *canvas, scratch *memory) {
    fly_bitmap bitmap = {
        .pixels = memory->painting, .width = PAINTING_SIDE, .height = PAINTING_SIDE, .depth = 16};
    fly_angle angle = spin(canvas, 5000);
    fly_paint_bitmap(canvas, &bitmap, paint_badge, &angle);
    for (int i = 0; i < 4; i++) {
        fly_image_style style = {.flip_x = i & 1, .flip_y = i & 2};
        fly_draw_bitmap(canvas, &bitmap, fly_xy(64, 72), &style);
    }
}

// The pixels stay the same, and the palette moves.
static void draw_rings(fly_canvas *canvas, scratch *memory) {
    static const fly_color colors[] = {RED, ORANGE, GOLD, DUSK, RED, ORANGE, GOLD};
    fly_bitmap bitmap = {.pixels = memory->rings,
                         .width = PAINTING_SIDE,
                         .height = PAINTING_SIDE,
                         .depth = 2,
                         .palette = {colors + fly_canvas_time_ms(canvas) / 150 % 4, 4}};
    for (int32_t side = PAINTING_SIDE; side > 0; side -= 4) {
        fly_bitmap_fill(&bitmap, (fly_area){0, 0, side, side}, (uint16_t)(side / 4 % 4));
    }
    for (int8_t turns = 0; turns < 4; turns++) {
        fly_draw_bitmap(canvas, &bitmap, fly_xy(176, 72),
                        &(fly_image_style){.quarter_turns = turns});
    }
}

static void old_screen(uint16_t *pixels, int32_t x, int32_t y, int32_t count, const void *data) {
    (void)x;
    (void)data;
    for (int32_t i = 0; i < count; i++) {
        int light = ((pixels[i] >> 11) + (pixels[i] >> 5 & 63) + (pixels[i] & 31)) / 2;
        pixels[i] = (uint16_t)((y % 2 ? light : light * 2 / 3) << 5);
    }
}

void draw_pixels(fly_canvas *canvas, const void *state) {
    (void)state;
    scratch *memory = fly_cosmetic_state(fly_view(canvas));
    draw_kaleidoscope(canvas, memory);
    caption(canvas, 64, 118, "painted bitmap");
    draw_rings(canvas, memory);
    caption(canvas, 176, 118, "palette cycling");

    draw_meadow(canvas, fly_xywh(8, 136, 224, 84), 0, 204, NULL);
    int32_t edge = 120 + fly_fix_round(70 * fly_sin(spin(canvas, 3000)));
    fly_draw_effect(canvas, fly_xywh(edge, 136, 232 - edge, 84), old_screen, NULL, 0);
    caption(canvas, 120, 226, "per-pixel effect");
}
