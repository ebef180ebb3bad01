// Snake, for the smallest chips: 128×64, black and white, and 16 KB of RAM in all.
//
// Here are the game's description and its simple scenes. The rules are in board.c.
#include "snake.h"

static const fly_text_style centered = {.align = FLY_ALIGN_CENTER};

static void init_title(fly_engine *fly, void *state) {
    (void)state;
    fly_play_music(fly, MUSIC_TUNE, NULL);
}

static void update_title(fly_engine *fly, void *state) {
    (void)state;
    if (confirmed(fly)) {
        wipe_to(fly, PLAY);
    } else if (fly_ticks(fly) == fly_to_ticks(fly, FLY_FIX(5))) {
        wipe_to(fly, DEMO);
    }
}

static void draw_title(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_draw_image(canvas, IMAGE_LOGO, fly_xy(11, 3), &(fly_image_style){.from_corner = true});
    fly_draw_text(canvas, fly_xy(64, 41), &centered, "HI %04d", high_score(fly_view(canvas)));
    if (fly_canvas_time_ms(canvas) % 1000 < 700) {
        fly_draw_text(canvas, fly_xy(64, 53), &centered, "PRESS START");
    }
}

static void draw_notice(fly_canvas *canvas, const char *heading, const char *detail) {
    fly_fill_rect(canvas, fly_xywh(21, 21, 85, 30), BLACK);
    fly_draw_rect(canvas, fly_xywh(22, 22, 83, 28), WHITE);
    fly_fill_rect(canvas, fly_xywh(22, 22, 83, 13), WHITE);
    fly_draw_text(canvas, fly_xy(64, 25),
                  &(fly_text_style){.align = FLY_ALIGN_CENTER, .color = BLACK}, "%s", heading);
    fly_draw_text(canvas, fly_xy(64, 38), &centered, "%s", detail);
}

static void update_pause(fly_engine *fly, void *state) {
    (void)state;
    if (confirmed(fly)) {
        fly_pop_scene(fly);
    }
}

static void draw_pause(fly_canvas *canvas, const void *state) {
    (void)state;
    draw_notice(canvas, "PAUSED", "PRESS START");
}

// For a moment it only shows what went wrong.
static bool notice_due(const fly_engine *fly) {
    return fly_ticks(fly) >= fly_to_ticks(fly, FLY_FIX(0.7));
}

static void update_game_over(fly_engine *fly, void *state) {
    (void)state;
    if (notice_due(fly) && confirmed(fly)) {
        wipe_to(fly, PLAY);
    } else if (fly_ticks(fly) == fly_to_ticks(fly, FLY_FIX(10))) {
        wipe_to(fly, TITLE);
    }
}

static void draw_game_over(fly_canvas *canvas, const void *state) {
    (void)state;
    const session *game = fly_read_game_state(fly_view(canvas));
    if (notice_due(fly_view(canvas))) {
        char detail[16];
        fly_format(detail, sizeof detail, game->record ? "NEW HI %04d" : "SCORE %04d", game->score);
        draw_notice(canvas, "GAME OVER", detail);
    }
}

static const fly_scene_type title_scene = {
    .name = "title", .init = init_title, .update = update_title, .draw_ui = draw_title};
static const fly_scene_type pause_scene = {
    .name = "pause", .see_through = true, .update = update_pause, .draw_ui = draw_pause};
static const fly_scene_type game_over_scene = {.name = "game_over",
                                               .see_through = true,
                                               .update = update_game_over,
                                               .draw_ui = draw_game_over};

static const fly_scene_type *const scenes[] = {
    [TITLE] = &title_scene,         [PLAY] = &play_scene, [PAUSE] = &pause_scene,
    [GAME_OVER] = &game_over_scene, [DEMO] = &demo_scene,
};

static const fly_save_type saves[] = {
    [HIGH_SCORE] = {.name = "score", .version = 1, .size = sizeof(uint16_t)}};

FLY_GAME(.title = "Snake", .width = 128, .height = 64, .pack = assets_pack,
         .scenes = FLY_POINTERS(scenes), .saves = FLY_LIST(saves), .state_size = sizeof(session),
         .cosmetic_size = BOARD_BITMAP_BYTES, .gestures = {.slop = 4, .swipe_distance = 8},
         .capacity = {.timers = FLY_NONE,
                      .tile_edits = FLY_NONE,
                      .particles = FLY_NONE,
                      .scenes = 2,
                      .voices = 4,
                      .draw_list_bytes = 1024})
