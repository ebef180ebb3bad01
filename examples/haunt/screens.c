// The title, and the two endings.
#include "haunt.h"

typedef struct title {
    fly_ui menu;
    uint32_t idle_ticks;
} title;

static const fly_text_style small_print = {.align = FLY_ALIGN_CENTER, .color = MIST};
static const fly_ui_box menu_box = {.anchor = FLY_UI_BOTTOM, .width = 168, .padding = 2};

// Swings from -`pixels` to `pixels` and back, once in each period.
static int32_t sway(const fly_canvas *canvas, int32_t pixels, uint32_t period_ms) {
    fly_angle angle =
        fly_fix_ratio((int32_t)(fly_canvas_time_ms(canvas) % period_ms), (int32_t)period_ms);
    return fly_fix_round(pixels * fly_sin(angle));
}

static void draw_night(fly_canvas *canvas, fly_color tint) {
    fly_draw_image(canvas, IMAGE_TITLE, fly_xy(0, 0),
                   &(fly_image_style){.from_corner = true, .tint = tint});
}

static void update_title(fly_engine *fly, void *state) {
    title *self = state;
    bool busy = fly_input_of(fly)->down || fly_touched(fly, FLY_TOUCH_HELD, NULL);
    self->idle_ticks = busy ? 0 : self->idle_ticks + 1;

    fly_ui *ui = begin_menu(fly, &self->menu);
    fly_ui_grid(ui, 2, &menu_box);
    bool play = fly_ui_button(ui, "Play");
    if (fly_ui_button(ui, "Settings")) {
        fly_push_scene(fly, SETTINGS);
    } else if (play || fly_touched(fly, FLY_TOUCH_TAP, NULL)) {
        fly_switch_scene(fly, CASTLE, FLY_TRANSITION_IRIS);
    } else if (self->idle_ticks > fly_to_ticks(fly, FLY_FIX(5))) {
        fly_switch_scene(fly, DEMO, FLY_TRANSITION_IRIS);
    }
}

static void init_title(fly_engine *fly, void *state) {
    fly_play_music(fly, 0, &(fly_music_style){.fade_ms = 800});
    update_title(fly, state);
}

static void draw_title(fly_canvas *canvas, const void *state) {
    const title *self = state;
    draw_night(canvas, 0);
    fly_draw_image(canvas, IMAGE_LOGO, fly_xy(48, 8), &(fly_image_style){.from_corner = true});
    fly_draw_animation(canvas, ANIM_HERO_IDLE_UP, fly_xy(120, 165), NULL);
    fly_draw_animation(canvas, ANIM_GHOST_FLOAT,
                       fly_xy(52 + sway(canvas, 14, 7000), 118 + sway(canvas, 5, 2300)), NULL);
    fly_draw_animation(canvas, ANIM_BAT_FLY,
                       fly_xy(196 + sway(canvas, 20, 4100), 84 + sway(canvas, 9, 1700)), NULL);
    fly_draw_text(canvas, fly_xy(120, 182),
                  &(fly_text_style){.align = FLY_ALIGN_CENTER, .color = GOLD}, "Best %05d",
                  (int)high_score(fly_view(canvas)));
    fly_draw_text(canvas, fly_xy(120, 196), &small_print, "Button (A) shoots.");
    fly_draw_ui(canvas, &self->menu);
}

const fly_scene_type title_scene = {
    .name = "title",
    .state_size = sizeof(title),
    .background = INK,
    .init = init_title,
    .update = update_title,
    .draw_ui = draw_title,
};

// The menu comes after a second, or a player who is still shooting would press it.
static void update_ending(fly_engine *fly, void *state) {
    if (fly_ticks(fly) < fly_to_ticks(fly, FLY_ONE)) {
        return;
    }
    fly_ui *ui = begin_menu(fly, state);
    fly_ui_grid(ui, 2, &menu_box);
    if (fly_ui_button(ui, "Play again")) {
        fly_switch_scene(fly, CASTLE, FLY_TRANSITION_IRIS);
    }
    if (fly_ui_button(ui, "Title") || fly_ui_back(ui)) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
    }
}

static void draw_result(fly_canvas *canvas, const char *heading, fly_color color,
                        const char *story) {
    const fly_engine *fly = fly_view(canvas);
    const quest *progress = fly_read_game_state(fly);
    fly_text_style style = {
        .font = FONT_BANNER, .scale = 2, .align = FLY_ALIGN_CENTER, .color = color, .outline = INK};
    fly_draw_text(canvas, fly_xy(120, 14), &style, "%s", heading);
    fly_draw_text(canvas, fly_xy(120, 182), &small_print, "%s", story);
    fly_draw_text(
        canvas, fly_xy(120, 196), &(fly_text_style){.align = FLY_ALIGN_CENTER, .color = GOLD},
        progress->record ? "Score %05d: a new best!" : "Score %05d", (int)progress->score);
}

static void init_game_over(fly_engine *fly, void *state) {
    (void)state;
    fly_play_music(fly, MUSIC_LOSE, &(fly_music_style){.once = true});
}

static void draw_game_over(fly_canvas *canvas, const void *state) {
    (void)state;
    draw_night(canvas, RED);
    fly_draw_image(canvas, IMAGE_HERO, fly_xy(117, 166), &(fly_image_style){.quarter_turns = 1});
    for (int32_t i = 0; i < 3; i++) {
        fly_draw_animation(
            canvas, ANIM_GHOST_CHASE,
            fly_xy(84 + 36 * i, 150 - i % 2 * 16 + sway(canvas, 4, 1900 + 300 * (uint32_t)i)),
            NULL);
    }
    draw_result(canvas, "GAME OVER", PINK, "The castle has one more ghost.");
}

const fly_scene_type game_over_scene = {
    .name = "game_over",
    .state_size = sizeof(fly_ui),
    .background = FLY_RGB(16, 4, 8), // the picture's foot, once tinted
    .hide_pad = true,
    .init = init_game_over,
    .update = update_ending,
    .draw = draw_game_over,
    .draw_ui = fly_draw_ui,
};

static void init_victory(fly_engine *fly, void *state) {
    (void)state;
    fly_play_music(fly, MUSIC_WIN, &(fly_music_style){.once = true});
    fly_every(fly, 0, FLY_FIX(0.45), 0);
}

static void launch_firework(fly_engine *fly, void *state, int32_t event) {
    (void)state, (void)event;
    static const fly_color colors[] = {GOLD, MINT, PINK};
    fly_burst firework = {.count = 18,
                          .life_ms = 1200,
                          .speed = FLY_FIX(80),
                          .gravity = FLY_FIX(30),
                          .drag = FLY_FIX(2),
                          .size = 3,
                          .end_size = 1,
                          .colors = {WHITE, colors[fly_roll(fly, 0, 2)], ORANGE}};
    int32_t x = fly_roll(fly, 24, 216);
    int32_t y = fly_roll(fly, 50, 100);
    fly_emit(fly, &firework, fly_xy(x, y));
}

static void draw_victory(fly_canvas *canvas, const void *state) {
    (void)state;
    draw_night(canvas, 0);
    fly_draw_animation(canvas, ANIM_HERO_IDLE_DOWN, fly_xy(120, 172), NULL);
    fly_draw_animation(canvas, ANIM_CROWN_SHINE, fly_xy(120, 158), NULL);
    draw_result(canvas, "VICTORY", GOLD, "The castle sleeps at last.");
}

const fly_scene_type victory_scene = {
    .name = "victory",
    .state_size = sizeof(fly_ui),
    .background = INK,
    .hide_pad = true,
    .init = init_victory,
    .update = update_ending,
    .timer = launch_firework,
    .draw = draw_victory,
    .draw_ui = fly_draw_ui,
};
