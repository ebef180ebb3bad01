// One level: serving, losing a life, clearing the wall, and the display above the field.
#include "bricks.h"

enum { NEXT_LEVEL, DEMO_SERVE };
enum { ICON_HEART };

#define LIFE_BONUS 1000

static bool pause_button(fly_engine *fly, level *self) {
    static const fly_ui_theme small = {
        .font = FONT_BANNER, .margin = 1, .inset = FLY_UI_NONE, .radius = 3};
    fly_ui *ui = fly_begin_ui(fly, &self->ui, &small);
    fly_ui_row(ui, &(fly_ui_box){.anchor = FLY_UI_TOP_RIGHT, .width = 28, .touch_only = true});
    return fly_ui_button(ui, "II");
}

static void add_frame(fly_engine *fly) {
    static const fly_body_desc sides[] = {
        {FLY_BODY_STATIC, .position = FLY_VEC2(-16, 128), .size = FLY_VEC2(32, 320)},
        {FLY_BODY_STATIC, .position = FLY_VEC2(232, 128), .size = FLY_VEC2(32, 320)},
        {FLY_BODY_STATIC, .position = FLY_VEC2(108, -16), .size = FLY_VEC2(216, 32)},
    };
    for (size_t i = 0; i < FLY_COUNT(sides); i++) {
        fly_body_create(fly_physics_of(fly), &sides[i]);
    }
}

static void serve(fly_engine *fly, level *self) {
    const run *game = fly_game_state(fly);
    self->phase = SERVING;
    self->combo = 0;
    self->speed = FLY_FIX(160) + game->level * FLY_FIX(15);
    for (int32_t i = 0; i < TIMED_POWERS; i++) {
        self->power_ticks[i] = 0;
    }
    fly_spawn(fly, BALL, fly_vec2_sub(fly_position(fly, self->paddle), fly_xy(0, 8)));
    if (game->demo) {
        fly_after(fly, 0, FLY_FIX(0.8), DEMO_SERVE);
    }
}

static void start_rally(fly_engine *fly, level *self) {
    self->phase = RALLY;
    launch_ball(fly, fly_next(fly, BALL, 0), fly_roll(fly, FLY_DEGREES(-25), FLY_DEGREES(25)));
    fly_play_tone(fly, &fly_tone_jump, NULL);
}

static void init(fly_engine *fly, void *state) {
    static const fly_asset maps[LEVELS] = {MAP_RAINBOW, MAP_BUTTERFLY, MAP_FORTRESS};
    level *self = state;
    const run *game = fly_game_state(fly);
    fly_load_map(fly, maps[game->level]);
    fly_camera_of(fly)->bounds = (fly_rect){0};
    fly_camera_of(fly)->position = fly_vec2_of(-FIELD_LEFT, -FIELD_TOP);
    fly_play_music(fly, MUSIC_THEME, NULL);
    add_frame(fly);
    self->bricks = count_bricks(fly);
    self->paddle = fly_spawn(fly, PADDLE, fly_vec2_of(FIELD_WIDTH / 2, PADDLE_Y));
    serve(fly, self);
    if (!game->demo) {
        pause_button(fly, self);
    }
}

static void remove_all(fly_engine *fly, int32_t type) {
    FLY_EACH (fly, type, each) {
        fly_emit(fly, &fly_burst_sparks, fly_position(fly, each));
        fly_remove(fly, each);
    }
}

static void lose_life(fly_engine *fly, level *self, run *game) {
    remove_all(fly, CAPSULE);
    fly_play_tone(fly, &fly_tone_explosion, NULL);
    fly_shake_screen(fly, FLY_FIX(3), FLY_FIX(0.3));
    if (game->demo) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
    } else if (--game->lives > 0) {
        serve(fly, self);
    } else {
        fly_push_scene(fly, LOST);
    }
}

static void clear_level(fly_engine *fly, level *self, run *game) {
    static const fly_tone fanfare = {.hz = 523, .decay_ms = 700, .jump = 12, .jump_ms = 120};
    remove_all(fly, BALL);
    remove_all(fly, CAPSULE);
    self->phase = CLEARED;
    game->score += game->lives * LIFE_BONUS;
    fly_play_tone(fly, &fanfare, NULL);
    fly_after(fly, 0, FLY_FIX(1.5), NEXT_LEVEL);
}

static void take_input(fly_engine *fly, level *self, const run *game) {
    fly_touch touch;
    if (game->demo) {
        if (fly_pressed(fly, FLY_BUTTON_ANY) || fly_touched(fly, FLY_TOUCH_RELEASED, NULL)) {
            start_run(fly, false);
        }
        return;
    }
    bool paused = pause_button(fly, self); // first, so that it can take its touch
    bool lifted =
        fly_touched(fly, FLY_TOUCH_RELEASED, &touch) && !(touch.flags & FLY_TOUCH_CANCELLED);
    if (paused || fly_pressed(fly, FLY_BUTTON_START)) {
        fly_push_scene(fly, PAUSE);
    } else if (self->phase == SERVING && (lifted || fly_pressed(fly, FLY_BUTTON_A))) {
        start_rally(fly, self);
    }
}

static void update(fly_engine *fly, void *state) {
    level *self = state;
    run *game = fly_game_state(fly);
    for (int32_t i = 0; i < TIMED_POWERS; i++) {
        self->power_ticks[i] = fly_max(self->power_ticks[i] - 1, 0);
    }
    if (self->phase == RALLY && !self->bricks) {
        clear_level(fly, self, game);
    } else if (self->phase == RALLY && !fly_count(fly, BALL)) {
        lose_life(fly, self, game);
    } else {
        take_input(fly, self, game);
    }
}

static void timer(fly_engine *fly, void *state, int32_t event) {
    run *game = fly_game_state(fly);
    if (event == DEMO_SERVE) {
        start_rally(fly, state);
    } else if (game->demo) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
    } else if (game->level + 1 < LEVELS) {
        game->level++;
        fly_switch_scene(fly, PLAY, FLY_TRANSITION_WIPE_DOWN);
    } else {
        fly_switch_scene(fly, WON, FLY_TRANSITION_FADE);
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_draw_image(canvas, IMAGE_BACKDROP, fly_vec2_of(-FIELD_LEFT, -FIELD_TOP),
                   &(fly_image_style){.from_corner = true});
}

static void draw_banner(fly_canvas *canvas, const char *heading, const char *hint) {
    static const fly_text_style large = {
        .font = FONT_BANNER, .align = FLY_ALIGN_CENTER, .color = GOLD, .outline = INK};
    static const fly_text_style small = {.align = FLY_ALIGN_CENTER, .color = WHITE, .outline = INK};
    fly_draw_text(canvas, fly_xy(120, 150), &large, "%s", heading);
    fly_draw_text(canvas, fly_xy(120, 167), &small, "%s", hint);
}

static void draw_ui(fly_canvas *canvas, const void *state) {
    static const fly_text_style digits = {.font = FONT_BANNER, .color = WHITE};
    static const fly_text_style caption = {.align = FLY_ALIGN_CENTER, .color = MIST};
    const level *self = state;
    const fly_engine *fly = fly_view(canvas);
    const run *game = fly_read_game_state(fly);
    fly_properties map = fly_map_get(fly_pack_of(fly), fly_current_map(fly)).properties;

    fly_draw_text(canvas, fly_xy(4, 2), &digits, "%06d", (int)game->score);
    if (game->demo) {
        fly_draw_text(canvas, fly_xy(180, 5), &caption, "DEMO - tap to play");
        return;
    }
    fly_draw_text(canvas, fly_xy(104, 5), &caption, "WALL %d/%d", (int)game->level + 1, LEVELS);
    for (int32_t i = 0; i < game->lives; i++) {
        fly_draw_image(canvas, IMAGE_ICONS, fly_xy(200 - 12 * i, 8),
                       &(fly_image_style){.frame = ICON_HEART});
    }
    fly_ui_draw(canvas, &self->ui);
    if (self->phase == SERVING) {
        draw_banner(canvas, fly_property_string(map, "title", ""), "Drag to move, let go to serve");
    } else if (self->phase == CLEARED) {
        draw_banner(canvas, "Cleared!", "A bonus for each heart");
    }
}

const fly_scene_type play_scene = {.state_size = sizeof(level),
                                   .init = init,
                                   .update = update,
                                   .timer = timer,
                                   .draw = draw,
                                   .draw_ui = draw_ui};
