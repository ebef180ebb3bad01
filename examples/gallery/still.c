// The pages that are a function of the time alone.
#include "gallery.h"

static fly_vec2 on_circle(fly_vec2 center, int32_t radius, fly_angle angle) {
    return fly_vec2_add(center, fly_vec2_rotate(fly_xy(radius, 0), angle));
}

void draw_shapes(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_fill_rect(canvas, fly_xywh(12, 34, 42, 34), RED);
    fly_draw_rect(canvas, fly_xywh(12, 80, 42, 34), PINK);
    fly_fill_rounded_rect(canvas, fly_xywh(70, 34, 42, 34), FLY_FIX(9), ORANGE);
    fly_draw_rounded_rect(canvas, fly_xywh(70, 80, 42, 34), FLY_FIX(9), GOLD);
    fly_fill_circle(canvas, fly_xy(149, 51), FLY_FIX(18), LEAF);
    fly_draw_circle(canvas, fly_xy(149, 97), FLY_FIX(18), LIME);
    fly_vec2 corners[2][3];
    for (int i = 0; i < 6; i++) {
        fly_angle angle = spin(canvas, 9000) + i * FLY_ONE / 3;
        corners[i / 3][i % 3] = on_circle(fly_xy(207, 51 + i / 3 * 46), 21, angle);
    }
    fly_fill_triangle(canvas, corners[0][0], corners[0][1], corners[0][2], BLUE);
    fly_draw_triangle(canvas, corners[1][0], corners[1][1], corners[1][2], HAZE);

    fly_vec2 hub = fly_xy(42, 174);
    for (int i = 0; i < 12; i++) {
        fly_angle angle = spin(canvas, 20000) + i * FLY_ONE / 12;
        fly_draw_line(canvas, on_circle(hub, 6, angle), on_circle(hub, 26, angle), SKY);
        fly_draw_pixel(canvas, on_circle(hub, 31, angle), FLY_WHITE);
    }
    caption(canvas, 42, 218, "lines");

    const fly_color lights[] = {FLY_RGBA(255, 60, 70, 150), FLY_RGBA(90, 230, 90, 130),
                                FLY_RGBA(70, 140, 255, 130)};
    for (int i = 0; i < 3; i++) {
        fly_angle angle = spin(canvas, 7000) + i * FLY_ONE / 3;
        fly_fill_circle(canvas, on_circle(fly_xy(120, 174), 12, angle), FLY_FIX(20), lights[i]);
    }
    caption(canvas, 120, 218, "alpha");

    fly_area before = fly_canvas_clip(canvas, fly_xywh(172, 148, 52, 52));
    fly_clear(canvas, DUSK);
    fly_fill_circle(canvas, on_circle(fly_xy(198, 174), 20, spin(canvas, 4000)), FLY_FIX(24), GOLD);
    fly_canvas_set_clip(canvas, before);
    caption(canvas, 198, 218, "clip");
}

static void draw_character_set(fly_canvas *canvas, int32_t top) {
    static const char *const rows[] = {
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789", "abcdefghijklmnopqrstuvwxyz !\"#$%&'()*",
        "+,-./:;<=>?@[\\]^_`{|}~ ¡¢£¥§©«®°±µ¶»¿", "ÀÁÂÄÅÆÇÉÑÖØÜ ßàáâãäåæçèéêëíîïñóôöøúüÿ"};
    for (int32_t i = 0; i < (int32_t)FLY_COUNT(rows); i++) {
        fly_draw_text(canvas, fly_xy(9, top + 11 * i), NULL, "%s", rows[i]);
    }
}

void draw_text(fly_canvas *canvas, const void *state) {
    (void)state;
    uint32_t time_ms = fly_canvas_time_ms(canvas);
    draw_character_set(canvas, 28);
    fly_draw_text(canvas, fly_xy(9, 80), &(fly_text_style){.scale = 2, .color = LIME}, "SCORE %06u",
                  (unsigned)(time_ms / 100 * 10));
    fly_draw_text(canvas, fly_xy(231, 84), &(fly_text_style){.color = MIST, .align = FLY_ALIGN_END},
                  "to the right");

    fly_fill_rect(canvas, fly_xywh(0, 102, SIDE, 24), BLUE);
    fly_text_style style = {.font = FONT_BANNER, .vertical_align = FLY_ALIGN_CENTER};
    fly_draw_text(canvas, fly_xy(9, 115), &style, "Left");
    style.align = FLY_ALIGN_CENTER;
    style.shadow = INK;
    fly_draw_text(canvas, fly_xy(SIDE / 2, 115), &style, "Shadow");
    style.align = FLY_ALIGN_END;
    style.outline = INK;
    style.color = GOLD;
    fly_draw_text(canvas, fly_xy(231, 115), &style, "Outline");

    const char *story = "Words wrap to fit their box, which is measured to fit the words. A "
                        "typewriter lays out all of them first, so none jumps to the next line "
                        "half-written.";
    fly_text_style typed = {.wrap_width = 198, .line_spacing = 3, .partial = true};
    fly_text_metrics size = fly_measure_text(NULL, &typed, story);
    typed.shown = time_ms / 15 % (size.characters + 200);
    fly_draw_nine_slice(canvas, IMAGE_PANEL, fly_xywh(9, 142, 222, size.height + 23), NULL, NULL);
    fly_draw_text(canvas, fly_xy(21, 154), &typed, "%s", story);
}

void draw_images(fly_canvas *canvas, const void *state) {
    (void)state;
    static const fly_color_swap blue_fur[] = {{ORANGE, SKY}, {RED, BLUE}};
    static const struct {
        const char *name;
        fly_image_style style;
    } looks[] = {
        {"plain", {0}},
        {"flip x", {.flip_x = true}},
        {"flip y", {.flip_y = true}},
        {"quarter turn", {.quarter_turns = 1}},
        {"swap", {.swaps = FLY_LIST(blue_fur)}},
        {"tint", {.tint = LIME}},
        {"flash", {.flash = FLY_WHITE}},
        {"half flash", {.flash = FLY_RGBA(255, 0, 60, 128)}},
        {"transparency", {.transparency = 150}},
    };
    int32_t frame =
        fly_animation_frame(fly_canvas_pack(canvas), ANIM_HERO_RUN, fly_canvas_time_ms(canvas));
    for (int32_t i = 0; i < (int32_t)FLY_COUNT(looks); i++) {
        int32_t x = 42 + i % 3 * 78;
        int32_t y = 54 + i / 3 * 70;
        fly_image_style style = looks[i].style;
        style.frame = frame;
        fly_fill_rounded_rect(canvas, fly_xywh(x - 34, y - 24, 68, 48), FLY_FIX(4), DUSK);
        fly_draw_image(canvas, IMAGE_HERO, fly_xy(x - 21, y + 8), &style);
        fly_draw_image_transformed(canvas, IMAGE_HERO, fly_xy(x + 9, y + 1), 0, fly_xy(2, 2),
                                   &style);
        caption(canvas, x, y + 29, looks[i].name);
    }
}

void draw_transforms(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_angle angle = spin(canvas, 5000);
    fly_fix wave = fly_sin(spin(canvas, 1600));
    fly_fix zoom = FLY_FIX(2.5) + wave;
    fly_vec2 squash = fly_vec2_of(FLY_FIX(2.5) - wave, FLY_FIX(2.5) + wave);
    fly_draw_image_transformed(canvas, IMAGE_HERO, fly_xy(42, 70), angle, fly_xy(2, 2), NULL);
    fly_draw_image_transformed(canvas, IMAGE_HERO, fly_xy(120, 70), 0, squash, NULL);
    fly_draw_image_transformed(canvas, IMAGE_FLYER, fly_xy(198, 70), -angle,
                               fly_vec2_of(zoom, zoom), NULL);
    caption(canvas, 42, 108, "rotation");
    caption(canvas, 120, 108, "scale");
    caption(canvas, 198, 108, "both");

    int32_t width = 110 + fly_fix_round(30 * fly_sin(angle));
    fly_draw_image(canvas, IMAGE_PANEL, fly_xy(12, 134), &(fly_image_style){.from_corner = true});
    fly_draw_nine_slice(canvas, IMAGE_PANEL, fly_xywh(12, 166, 24, 42), NULL, NULL);
    fly_draw_nine_slice(canvas, IMAGE_PANEL, fly_xywh(44, 134, width, 74), NULL, NULL);
    fly_draw_nine_slice(canvas, IMAGE_PANEL, fly_xywh(52 + width, 134, 176 - width, 74), NULL,
                        &(fly_image_style){.tint = PINK});
    caption(canvas, 120, 218, "nine-slice");
}

void draw_meadow(fly_canvas *canvas, fly_rect window, int32_t x, int32_t y,
                 const fly_layer_style *style) {
    fly_area before = fly_canvas_clip(canvas, window);
    fly_canvas_set_origin(canvas, fly_vec2_sub(fly_vec2_of(window.x, window.y), fly_xy(x, y)));
    fly_draw_map(canvas, MAP_MEADOW, style);
    fly_canvas_set_origin(canvas, fly_xy(0, 0));
    fly_canvas_set_clip(canvas, before);
}

void draw_tiles(fly_canvas *canvas, const void *state) {
    (void)state;
    const fly_pack *pack = fly_canvas_pack(canvas);
    int32_t x = (int32_t)(fly_canvas_time_ms(canvas) / 25 % 20000);
    draw_meadow(canvas, fly_xywh(0, BAR, SIDE, 112), x, 176, &(fly_layer_style){.wrap_x = true});
    caption(canvas, 120, 135, "parallax, wrapping");
    draw_meadow(canvas, fly_xywh(8, 150, 88, 72), 40, 216,
                &(fly_layer_style){.tint = FLY_RGB(110, 110, 220)});
    caption(canvas, 52, 226, "tint");

    // The frame reads the edits when it ends, so they cannot be on the stack.
    fly_tile_edit *edits = ((scratch *)fly_cosmetic_state(fly_view(canvas)))->edits;
    int32_t ground = fly_map_find_layer(pack, MAP_MEADOW, "ground");
    fly_tile slope = fly_map_find_tile(pack, MAP_MEADOW, "slope_up_low");
    for (uint16_t i = 0; i < 8; i++) {
        edits[i] = (fly_tile_edit){.column = (uint16_t)(i % 4 * 2),
                                   .row = i / 4 * 2,
                                   .tile = (fly_tile)(slope | i << 13),
                                   .layer = (uint8_t)ground};
    }
    fly_fill_rect(canvas, fly_xywh(104, 150, 128, 72), DUSK);
    fly_canvas_clip(canvas, fly_xywh(104, 150, 128, 72));
    fly_draw_layer(canvas, MAP_MEADOW, ground,
                   &(fly_layer_style){.offset = FLY_VEC2(112, 162), .edits = {edits, 8}});
    fly_canvas_set_clip(canvas, (fly_area){0, 0, SIDE, SIDE});
    caption(canvas, 168, 226, "edits, flips");
}

void draw_transitions(fly_canvas *canvas, const void *state) {
    (void)state;
    static const char *const names[] = {"fade",      "wipe right", "wipe left",
                                        "wipe down", "wipe up",    "iris"};
    fly_fix progress = (FLY_ONE - fly_cos(spin(canvas, 7000))) / 2;
    for (int32_t i = 0; i < (int32_t)FLY_COUNT(names); i++) {
        int32_t x = 42 + i % 3 * 78;
        int32_t y = 70 + i / 3 * 104;
        fly_vec2 hero = fly_xy(x, y + 8);
        fly_area before = fly_canvas_clip(canvas, fly_xywh(x - 34, y - 38, 68, 76));
        fly_clear(canvas, SKY);
        fly_fill_rect(canvas, fly_xywh(x - 34, y + 22, 68, 16), LEAF);
        fly_draw_image_transformed(canvas, IMAGE_HERO, hero, 0, fly_xy(2, 2), NULL);
        fly_draw_transition(canvas, (fly_transition_kind)(FLY_TRANSITION_FADE + i), progress, INK,
                            &hero);
        fly_canvas_set_clip(canvas, before);
        caption(canvas, x, y + 44, names[i]);
    }
}
