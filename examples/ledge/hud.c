// What is written over a level: lives, coins and score, its banner, and points where they are won.
#include "ledge.h"

enum { ICON_HEART, ICON_EMPTY_HEART, ICON_COIN }; // frames of IMAGE_ICONS

static const fly_text_style caption = {.align = FLY_ALIGN_CENTER, .color = WHITE, .outline = INK};

void award(fly_engine *fly, int32_t points, fly_vec2 at) {
    journey *progress = fly_game_state(fly);
    progress->score += points;
    fly_entity label = fly_spawn(fly, POINTS, at);
    if (label) {
        *(int32_t *)fly_state(fly, label, POINTS) = points;
        fly_set_velocity(fly, label, fly_xy(0, -30));
    }
}

static void expire(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    if (fly_mode_ticks(fly, entity) > fly_to_ticks(fly, FLY_FIX(0.6))) {
        fly_remove(fly, entity);
    }
}

static void draw_points(fly_canvas *canvas, fly_entity entity, const void *state) {
    (void)entity;
    fly_draw_text(canvas, fly_xy(0, -16), &caption, "%d", (int)*(const int32_t *)state);
}

const fly_entity_type points_type = {.name = "points",
                                     .state_size = sizeof(int32_t),
                                     .layer = 2,
                                     .update = expire,
                                     .draw = draw_points};

static void draw_icon(fly_canvas *canvas, int32_t icon, int32_t x) {
    fly_draw_image(canvas, IMAGE_ICONS, fly_xy(x, 10), &(fly_image_style){.frame = icon});
}

static void draw_banner(fly_canvas *canvas, const level *self) {
    const fly_engine *fly = fly_view(canvas);
    const journey *progress = fly_read_game_state(fly);
    fly_vec2 top = {FLY_FIX(120), fly_tween_value(fly, &self->banner)};
    fly_vec2 below = fly_vec2_add(top, fly_xy(0, 17));
    fly_text_style heading = {
        .font = FONT_BANNER, .align = FLY_ALIGN_CENTER, .color = LEMON, .outline = INK};
    if (self->cleared) {
        fly_draw_text(canvas, top, &heading, "Well run!");
        fly_draw_text(canvas, below, &caption, "Time bonus %d", (int)self->bonus);
    } else if (below.y > FLY_FIX(-10)) {
        fly_map_info map = fly_map_get(fly_pack_of(fly), fly_current_map(fly));
        fly_draw_text(canvas, top, &heading, "%s",
                      fly_property_string(map.properties, "title", ""));
        fly_draw_text(canvas, below, &caption, "Level %d", progress->level + 1);
    }
}

void draw_hud(fly_canvas *canvas, const void *state) {
    const fly_engine *fly = fly_view(canvas);
    const journey *progress = fly_read_game_state(fly);
    for (int32_t i = 0; i < fly_max(progress->lives, FIRST_LIVES); i++) {
        draw_icon(canvas, i < progress->lives ? ICON_HEART : ICON_EMPTY_HEART, 11 + 12 * i);
    }
    fly_text_style digits = {.font = FONT_BANNER, .color = WHITE, .shadow = INK};
    draw_icon(canvas, ICON_COIN, 108);
    fly_draw_text(canvas, fly_xy(117, 4), &digits, "%02d", progress->coins);
    fly_draw_text(canvas, fly_xy(195, 4), &digits, "%05d", (int)progress->score);
    draw_banner(canvas, state);
    if (fly_current_scene(fly) == DEMO) {
        fly_draw_text(canvas, fly_xy(120, 226), &caption, "Demo: press start");
    }
}
