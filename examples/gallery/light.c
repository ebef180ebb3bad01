// Blends, darkness with lights, and pictures with a transform for each row.
#include "gallery.h"

// Three squares that circle a point, and overlap there.
static void draw_filters(fly_canvas *canvas, fly_vec2 middle, const fly_color colors[3],
                         fly_blend blend) {
    for (int32_t i = 0; i < 3; i++) {
        fly_vec2 away = fly_vec2_from_angle(spin(canvas, 6000) + i * FLY_DEGREES(120));
        fly_vec2 at = fly_vec2_add(middle, fly_vec2_scale(away, FLY_FIX(14)));
        fly_rect square = {at.x - FLY_FIX(20), at.y - FLY_FIX(20), FLY_FIX(40), FLY_FIX(40)};
        fly_blend_rect(canvas, square, colors[i], blend);
    }
}

void draw_blends(fly_canvas *canvas, const void *state) {
    static const fly_color lamps[] = {FLY_RGB(255, 0, 0), FLY_RGB(0, 255, 0), FLY_RGB(0, 0, 255)};
    static const fly_color dyes[] = {FLY_RGB(0, 255, 255), FLY_RGB(255, 0, 255),
                                     FLY_RGB(255, 255, 0)};
    static const char *const names[] = {"normal", "add", "multiply"};
    (void)state;
    fly_fill_rect(canvas, fly_xywh(124, 28, 108, 84), FLY_WHITE);
    draw_filters(canvas, fly_xy(62, 70), lamps, FLY_BLEND_ADD);
    draw_filters(canvas, fly_xy(178, 70), dyes, FLY_BLEND_MULTIPLY);
    caption(canvas, 62, 118, "added");
    caption(canvas, 178, 118, "multiplied");

    draw_meadow(canvas, fly_xywh(8, 136, 224, 84), 0, 204, NULL);
    fly_image_style style = {.frame = fly_animation_frame(fly_canvas_pack(canvas), ANIM_HERO_RUN,
                                                          fly_canvas_time_ms(canvas))};
    for (int32_t i = 0; i < (int32_t)FLY_COUNT(names); i++) {
        style.blend = (fly_blend)i;
        fly_draw_image_transformed(canvas, IMAGE_HERO, fly_xy(46 + 74 * i, 180), 0, fly_xy(3, 3),
                                   &style);
        caption(canvas, 46 + 74 * i, 226, names[i]);
    }
}

void draw_lights(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_angle phase = spin(canvas, 9000);
    fly_vec2 hero =
        fly_vec2_of(FLY_FIX(120) + 64 * fly_cos(phase), FLY_FIX(140) + 40 * fly_sin(2 * phase));
    fly_fix flicker = 3 * fly_sin(spin(canvas, 400));
    const fly_light lights[] = {
        {.center = hero, .radius = FLY_FIX(56), .inner_radius = FLY_FIX(24)},
        {.center = fly_xy(56, 48), .radius = FLY_FIX(40) + flicker, .dimness = 60},
        {.center = fly_xy(184, 48), .radius = FLY_FIX(40) - flicker, .dimness = 60},
    };
    fly_draw_map(canvas, MAP_CASTLE, &(fly_layer_style){.offset = fly_xy(-240, BAR - 224)});
    fly_draw_image(canvas, IMAGE_HERO, hero, &(fly_image_style){.flip_x = fly_sin(phase) > 0});
    fly_draw_darkness(canvas, FLY_RGBA(8, 4, 24, 232), lights, FLY_COUNT(lights));
}

// The hero, three times as large, seen through water. The data is the waves' phase.
static fly_warp_row ripple(int32_t y, const void *data) {
    fly_fix sway = fly_sin(*(const fly_angle *)data + y * FLY_DEGREES(14));
    return (fly_warp_row){{FLY_FIX(12) + sway, y * (FLY_ONE / 3)}, {FLY_ONE / 3, 0}};
}

void draw_warps(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_angle phase = spin(canvas, 1500);
    fly_warp water = {ripple, &phase, sizeof phase, .wrap = true};
    fly_draw_warped_image(canvas, IMAGE_HERO, fly_xywh(0, BAR + 4, SIDE, 60), &water, NULL);
    caption(canvas, 120, 88, "a wave, and a floor in perspective");

    fly_angle lap = spin(canvas, 24000);
    fly_vec2 around = fly_vec2_scale(fly_vec2_from_angle(lap), FLY_FIX(230));
    fly_floor_view eye = {.position = fly_vec2_add(fly_xy(360, 336), around),
                          .angle = lap + FLY_DEGREES(110),
                          .height = FLY_FIX(48),
                          .focal_length = FLY_FIX(SIDE) / 2};
    fly_warp floor = {fly_floor_row, &eye, sizeof eye, .wrap = true};
    fly_rect ground = fly_xywh(0, 102, SIDE, SIDE - 102);
    // The farthest rows would only shimmer, so they are clipped off, and the next fade in.
    fly_area before = fly_canvas_clip(canvas, fly_xywh(0, 114, SIDE, SIDE));
    fly_draw_warped_layer(canvas, MAP_CASTLE, 0, ground, &floor, NULL);
    for (int32_t band = 0; band < 7; band++) {
        fly_color haze = (NIGHT & 0xFFFFFF) | (fly_color)(224 - 32 * band) << 24;
        fly_fill_rect(canvas, fly_xywh(0, 114 + 3 * band, SIDE, 3), haze);
    }
    fly_canvas_set_clip(canvas, before);
}
