// The game that plays an art scene, through the public API.
#include <flywheel/shapes.h>

#include "art.h"
#include "scenes.h"

#define SIDE 240
#define MARGIN 8
#define BULLET_COUNT 500

enum { BULLET, SENSOR, PLAYER };

typedef struct drifter {
    int x, y, velocity_x, velocity_y;
} drifter;

static struct {
    const art_scene *scene;
    int frame, width, height;
    uint32_t seed;
    drifter discs[32];
    fly_ui menu;
} play;

static uint8_t indices[SIDE * SIDE];
static fly_color ramp[256];
static char page[881];

static int below(int limit) {
    play.seed = play.seed * 1664525 + 1013904223;
    return (int)((play.seed >> 16) % (uint32_t)limit);
}

static bool has_bullets(void) {
    return play.scene->feature == BULLETS || play.scene->feature == SENSORS;
}

static void shoot(fly_engine *fly) {
    const int x = below(SIDE);
    const fly_vec2 from = fly_xy(x, below(SIDE));
    const fly_vec2 heading = fly_vec2_from_angle(below(FLY_ONE));
    const fly_entity bullet =
        fly_spawn(fly, play.scene->feature == SENSORS ? SENSOR : BULLET, from);
    fly_set_velocity(fly, bullet, fly_vec2_scale(heading, (60 + below(90)) * FLY_ONE));
}

static void update_bullet(fly_engine *fly, fly_entity self, void *state) {
    (void)state;
    const fly_vec2 at = fly_position(fly, self);
    if ((uint32_t)at.x > FLY_FIX(SIDE) || (uint32_t)at.y > FLY_FIX(SIDE)) {
        fly_remove(fly, self);
        shoot(fly);
    }
}

static void init(fly_engine *fly, void *state) {
    static const int speeds[] = {-2, -1, 1, 2};
    (void)state;
    for (drifter *each = play.discs; each != play.discs + play.scene->sprites; each++) {
        each->x = MARGIN + below(play.width - 2 * MARGIN);
        each->y = MARGIN + below(play.height - 2 * MARGIN);
        each->velocity_x = speeds[below(4)];
        each->velocity_y = speeds[below(4)];
    }
    if (has_bullets()) {
        fly_spawn(fly, PLAYER, fly_xy(120, 200));
        for (int i = 0; i < BULLET_COUNT; i++) {
            shoot(fly);
        }
    }
}

static void rebound(int *at, int *velocity, int side) {
    if (*at + *velocity < MARGIN || *at + *velocity > side - MARGIN) {
        *velocity = -*velocity;
    }
    *at += *velocity;
}

static void update_menu(fly_engine *fly) {
    bool vibration = true;
    int32_t volume = play.frame / 10;
    fly_begin_ui(fly, &play.menu, NULL);
    fly_ui_panel(&play.menu, NULL);
    fly_ui_heading(&play.menu, "Options");
    fly_ui_button(&play.menu, "Resume");
    fly_ui_slider(&play.menu, &volume, 0, 10, "Music");
    fly_ui_check_box(&play.menu, &vibration, "Vibration");
    fly_ui_button(&play.menu, "Controls");
    fly_ui_button(&play.menu, "Quit to title");
}

static void update(fly_engine *fly, void *state) {
    (void)state;
    for (drifter *each = play.discs; each != play.discs + play.scene->sprites; each++) {
        rebound(&each->x, &each->velocity_x, play.width);
        rebound(&each->y, &each->velocity_y, play.height);
    }
    if (play.scene->feature == MENU) {
        update_menu(fly);
    }
}

static void draw_wave(fly_canvas *canvas) {
    for (int y = 0; y < SIDE; y++) {
        const fly_area whole = fly_canvas_clip(canvas, fly_xywh(0, y, SIDE, 1));
        const int x = fly_fix_round(8 * fly_sin(1024 * (play.frame + y))) - 8;
        fly_draw_layer(canvas, MAP_TILES4, 0, &(fly_layer_style){.offset = fly_xy(x, 0)});
        fly_canvas_set_clip(canvas, whole);
    }
}

static void draw_floor(fly_canvas *canvas) {
    const fly_floor_view eye = {fly_xy(2 * play.frame, 100), 100 * play.frame, FLY_FIX(24),
                                FLY_FIX(120)};
    const fly_warp warp = {fly_floor_row, &eye, sizeof eye, .wrap = true};
    fly_draw_warped_layer(canvas, play.scene->map, 0, fly_xywh(0, SIDE / 3, SIDE, 2 * SIDE / 3),
                          &warp, &(fly_layer_style){.tint = play.scene->tint});
}

static void draw_darkness(fly_canvas *canvas) {
    fly_light lights[3];
    for (size_t i = 0; i < FLY_COUNT(lights); i++) {
        lights[i] =
            (fly_light){fly_xy(play.discs[i].x, play.discs[i].y), FLY_FIX(48), FLY_FIX(16), 0};
    }
    fly_draw_darkness(canvas, FLY_RGBA(0, 0, 20, 220), lights, FLY_COUNT(lights));
}

static void draw_discs(fly_canvas *canvas, fly_color tint) {
    const art_scene *scene = play.scene;
    const fly_image_style style = {
        .tint = tint, .transparency = scene->transparency, .blend = scene->blend};
    for (int i = 0; i < scene->sprites; i++) {
        const fly_vec2 at = fly_xy(play.discs[i].x, play.discs[i].y);
        if (!scene->turning) {
            fly_draw_image(canvas, scene->image, at, &style);
            continue;
        }
        const fly_fix size = FLY_ONE + fly_sin(1024 * (play.frame + 4 * i)) / 2;
        fly_draw_image_transformed(canvas, scene->image, at, 1 + 500 * play.frame + 4000 * i,
                                   fly_vec2_of(size, size), &style);
    }
}

static void darken_odd_rows(uint16_t *pixels, int32_t x, int32_t y, int32_t count,
                            const void *data) {
    (void)x;
    (void)data;
    for (int32_t i = 0; i < count && y % 2; i++) {
        pixels[i] = (pixels[i] & 0xF7DE) / 2;
    }
}

static void draw_page(fly_canvas *canvas, int scrolled) {
    fly_text_style style = play.scene->text;
    style.wrap_width = SIDE - 8;
    style.shown = 800 + (uint32_t)play.frame;
    fly_clear(canvas, FLY_RGB(20, 30, 90));
    fly_draw_text(canvas, fly_xy(4, 4 - scrolled % 9), &style, "%s", page);
}

static void draw_cover(fly_canvas *canvas) {
    if (play.scene->feature == FOG) {
        const fly_layer_style fog = {.offset = fly_xy(-2 * play.frame, 0), .transparency = 160};
        fly_draw_layer(canvas, MAP_TILES4, 0, &fog);
    } else if (play.scene->feature == FADE) {
        fly_draw_transition(canvas, FLY_TRANSITION_FADE, FLY_ONE * (5 + play.frame) / 80, 0, NULL);
    } else if (play.scene->feature == VEIL) {
        fly_clear(canvas, FLY_RGBA(0, 0, 40, 128));
    } else if (play.scene->feature == DARKNESS) {
        draw_darkness(canvas);
    } else if (play.scene->feature == STAINED) {
        fly_blend_rect(canvas, fly_xywh(0, SIDE / 2, SIDE, SIDE / 2), FLY_RGB(90, 160, 255),
                       FLY_BLEND_MULTIPLY);
    } else if (play.scene->feature == SCANLINES) {
        fly_draw_effect(canvas, fly_xywh(0, 0, SIDE, SIDE), darken_odd_rows, NULL, 0);
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    (void)state;
    const art_scene *scene = play.scene;
    const int last = scene->last_scrolling_frame;
    const int scrolled = scene->scroll * (last ? fly_min(play.frame, last) : play.frame);
    const fly_color tint = scene->feature == NIGHT ? FLY_RGB(110, 120, 200) : scene->tint;
    for (int layer = 0; layer < scene->layers; layer++) {
        fly_draw_layer(canvas, scene->map, layer,
                       &(fly_layer_style){.offset = fly_xy(-scrolled, 0),
                                          .tint = scene->feature == NIGHT ? tint : 0});
    }
    if (scene->feature == WAVE) {
        draw_wave(canvas);
    } else if (scene->feature == FLOOR) {
        draw_floor(canvas);
    } else if (scene->feature == PAGE) {
        draw_page(canvas, scrolled);
    } else if (scene->feature == BITMAP) {
        const fly_bitmap bitmap = {indices, SIDE, SIDE, .depth = 8, .palette = FLY_LIST(ramp)};
        fly_draw_bitmap(canvas, &bitmap, fly_xy(0, 0), NULL);
    }
    draw_discs(canvas, tint);
    draw_cover(canvas);
}

static void draw_top(fly_canvas *canvas, const void *state) {
    (void)state;
    if (play.scene->feature == MENU) {
        fly_ui_draw(canvas, &play.menu);
    } else if (play.scene->feature != PAGE) {
        fly_draw_text(canvas, fly_xy(4, 4), NULL, "SCORE %06d", 10 * play.frame);
    }
}

// The masks let a bullet meet nothing but the player.
static const fly_entity_type entities[] = {
    [BULLET] = {.sprite = IMAGE_BULLET, .update = update_bullet},
    [SENSOR] = {.sprite = IMAGE_BULLET,
                .body = {.kind = FLY_BODY_SENSOR, .layer = 2, .mask = 1},
                .update = update_bullet},
    [PLAYER] = {.sprite = IMAGE_DISC4, .body = {.kind = FLY_BODY_KINEMATIC, .layer = 1}},
};

static const fly_scene_type scene_types[] = {
    {.init = init, .update = update, .draw = draw, .draw_ui = draw_top}};

fly_game art_game(const art_scene *scene) {
    static const char words[] =
        "The old mill turned slowly while five wizards boxed up the quartz. ";
    for (size_t i = 0; i + 1 < sizeof page; i++) {
        page[i] = words[i % (sizeof words - 1)];
    }
    for (uint32_t i = 0; i < FLY_COUNT(ramp); i++) {
        ramp[i] = FLY_RGB(i, 3 * i, ~i);
    }
    play.scene = scene;
    play.width = scene->width ? scene->width : SIDE;
    play.height = scene->height ? scene->height : SIDE;
    play.seed = 5;
    play.menu = (fly_ui){0};
    const bool crowded = has_bullets() || scene->feature == WAVE;
    return (fly_game){.width = play.width,
                      .height = play.height,
                      .pack = art_pack,
                      .scenes = FLY_LIST(scene_types),
                      .entities = FLY_LIST(entities),
                      .capacity = {.entities = has_bullets() ? BULLET_COUNT + 64 : 1,
                                   .draw_list_bytes = crowded ? 49152 : 8192,
                                   .top_layer_bytes = 2048}};
}

void art_prepare_frame(int number) {
    play.frame = number;
    for (int i = 0; play.scene->feature == BITMAP && i < SIDE * SIDE; i++) {
        indices[i] = (uint8_t)(number + 7 * i + i / SIDE);
    }
}
