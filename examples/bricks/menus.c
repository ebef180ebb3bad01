// The scenes around the play: the title, the pause menu, the options and the two endings.
#include "bricks.h"

static const fly_ui_theme theme = {.text = WHITE,
                                   .heading = GOLD,
                                   .control = SLATE,
                                   .heading_font = FONT_BANNER,
                                   .panel_image = IMAGE_PANEL,
                                   .padding = 13};

static const fly_ui_box wide_panel = {.width = 140};

static fly_ui *begin_menu(fly_engine *fly, fly_ui *ui) {
    uint32_t events = fly_ui_events(fly_begin_ui(fly, ui, &theme));
    if (events) {
        fly_play_tone(fly, &fly_tone_blip,
                      &(fly_sound_style){.cents = events & FLY_UI_PRESSED ? 700 : 0});
    }
    return ui;
}

static void draw_backdrop(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_draw_image(canvas, IMAGE_BACKDROP, fly_xy(0, 0), &(fly_image_style){.from_corner = true});
}

// ---- The title ----

typedef struct title {
    fly_ui ui;
    fly_tween drop;
    uint32_t idle_ticks;
} title;

static void list_title_menu(fly_engine *fly, fly_ui *ui) {
    fly_ui_column(ui, &(fly_ui_box){.anchor = FLY_UI_BOTTOM, .width = 156, .padding = 30});
    if (fly_ui_button(ui, "Play")) {
        start_run(fly, false);
    }
    if (fly_ui_button(ui, "Options")) {
        fly_push_scene(fly, OPTIONS);
    }
}

static void init_title(fly_engine *fly, void *state) {
    title *self = state;
    self->drop = fly_tween_start(fly, FLY_FIX(-24), FLY_FIX(77), FLY_FIX(0.9), FLY_EASE_OUT_BOUNCE);
    fly_play_music(fly, MUSIC_THEME, NULL);
    list_title_menu(fly, begin_menu(fly, &self->ui));
}

static void update_title(fly_engine *fly, void *state) {
    title *self = state;
    list_title_menu(fly, begin_menu(fly, &self->ui));
    self->idle_ticks = fly_ui_events(&self->ui) ? 0 : self->idle_ticks + 1;
    if (fly_touched(fly, FLY_TOUCH_TAP, NULL)) { // anywhere but on the menu
        start_run(fly, false);
    } else if (self->idle_ticks == fly_to_ticks(fly, FLY_FIX(5))) {
        start_run(fly, true);
    }
}

static void draw_title(fly_canvas *canvas, const void *state) {
    static const fly_text_style small = {.align = FLY_ALIGN_CENTER, .color = MIST, .shadow = INK};
    static const fly_text_style large = {
        .font = FONT_BANNER, .align = FLY_ALIGN_CENTER, .color = WHITE, .shadow = INK};
    const title *self = state;
    const fly_engine *fly = fly_view(canvas);
    const int32_t *best = fly_read_save_data(fly, SAVE_BEST);
    fly_draw_image(canvas, IMAGE_LOGO, fly_vec2_of(FLY_FIX(120), fly_tween_value(fly, &self->drop)),
                   NULL);
    fly_draw_text(canvas, fly_xy(120, 114), &small, "BEST SCORE");
    fly_draw_text(canvas, fly_xy(120, 125), &large, "%06d", (int)*best);
    fly_ui_draw(canvas, &self->ui);
}

const fly_scene_type title_scene = {.state_size = sizeof(title),
                                    .init = init_title,
                                    .update = update_title,
                                    .draw = draw_backdrop,
                                    .draw_ui = draw_title};

// ---- The menus. Listing one in `init` too shows it from the first frame ----

static void pause_menu(fly_engine *fly, void *state) {
    fly_ui *ui = begin_menu(fly, state);
    fly_ui_panel(ui, &wide_panel);
    fly_ui_heading(ui, "Paused");
    if (fly_ui_button(ui, "Resume") || fly_ui_back(ui)) {
        fly_pop_scene(fly);
    }
    if (fly_ui_button(ui, "Options")) {
        fly_push_scene(fly, OPTIONS);
    }
    if (fly_ui_button(ui, "Quit")) {
        keep_best_score(fly);
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
    }
}

static void options_menu(fly_engine *fly, void *state) {
    volumes *chosen = fly_save_data(fly, SAVE_VOLUMES);
    fly_ui *ui = begin_menu(fly, state);
    fly_ui_panel(ui, NULL);
    fly_ui_heading(ui, "Options");
    fly_ui_slider(ui, &chosen->music, 0, MAX_VOLUME, "Music");
    fly_ui_slider(ui, &chosen->effects, 0, MAX_VOLUME, "Effects");
    apply_volumes(fly);
    if (fly_ui_button(ui, "Calibrate touch")) {
        fly_push_scene(fly, CALIBRATE);
    }
    if (fly_ui_button(ui, "Done") || fly_ui_back(ui)) {
        fly_save(fly, SAVE_VOLUMES);
        fly_pop_scene(fly);
    }
}

static void ending_menu(fly_engine *fly, void *state) {
    const run *game = fly_game_state(fly);
    bool won = fly_current_scene(fly) == WON;
    fly_ui *ui = begin_menu(fly, state);
    fly_ui_panel(ui, &wide_panel);
    fly_ui_heading(ui, won ? "You win!" : "Game over");
    fly_ui_label(ui, "Score %d\n%s", (int)game->score,
                 game->record ? "A new best!"
                 : won        ? "Every wall is down"
                              : "Have another go");
    if (fly_ui_button(ui, "Play again")) {
        start_run(fly, false);
    }
    if (fly_ui_button(ui, "Title") || fly_ui_back(ui)) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
    }
}

static void init_ending(fly_engine *fly, void *state) {
    bool won = fly_current_scene(fly) == WON;
    keep_best_score(fly);
    fly_play_music(fly, won ? MUSIC_WIN : MUSIC_LOSE, &(fly_music_style){.once = true});
    if (won) {
        fly_every(fly, 0, FLY_FIX(0.4), 0);
    }
    ending_menu(fly, state);
}

static void throw_confetti(fly_engine *fly, void *state, int32_t event) {
    (void)state, (void)event;
    int32_t x = fly_roll(fly, 30, 210);
    int32_t y = fly_roll(fly, 50, 70);
    fly_emit(fly, &fly_burst_confetti, fly_xy(x, y));
}

#define SHADE FLY_RGBA(16, 12, 33, 150)

const fly_scene_type pause_scene = {.state_size = sizeof(fly_ui),
                                    .background = SHADE,
                                    .see_through = true,
                                    .init = pause_menu,
                                    .update = pause_menu,
                                    .draw_ui = fly_draw_ui};

const fly_scene_type options_scene = {.state_size = sizeof(fly_ui),
                                      .init = options_menu,
                                      .update = options_menu,
                                      .draw = draw_backdrop,
                                      .draw_ui = fly_draw_ui};

const fly_scene_type won_scene = {.state_size = sizeof(fly_ui),
                                  .init = init_ending,
                                  .update = ending_menu,
                                  .timer = throw_confetti,
                                  .draw = draw_backdrop,
                                  .draw_ui = fly_draw_ui};

const fly_scene_type lost_scene = {.state_size = sizeof(fly_ui),
                                   .background = SHADE,
                                   .see_through = true,
                                   .init = init_ending,
                                   .update = ending_menu,
                                   .draw_ui = fly_draw_ui};
