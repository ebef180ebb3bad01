// The scenes around the arena: the title, the pause menu and the winner's.
#include "duel.h"

#define DEMO_AFTER (5 * 60)
#define CHEER_TICKS 60         // before a button that is still being fired can press anything
#define REMATCH_AFTER (8 * 60) // in a network match, where nobody should have to wait for the host

static const fly_ui_theme theme = {.text = WHITE,
                                   .heading = GOLD,
                                   .panel = NIGHT,
                                   .border = SLATE,
                                   .control = SLATE,
                                   .heading_font = FONT_BANNER};

static const fly_ui_box bottom_menu = {.anchor = FLY_UI_BOTTOM, .width = 136, .padding = 6};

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

// Its engine is running, so it trembles.
static void draw_champion(fly_canvas *canvas, int32_t seat, int32_t x, bool facing_left) {
    int32_t tremble = (int32_t)(fly_ticks(fly_view(canvas)) / 8 + facing_left) % 2;
    fly_image_style style = in_colors_of(seat, 0);
    style.flip_x = facing_left;
    fly_draw_image(canvas, IMAGE_CHAMPION, fly_xy(x, 120 + tremble), &style);
}

// ---- The title ----

typedef struct title {
    fly_ui ui;
    fly_tween drop;
    uint32_t idle_ticks;
} title;

static void list_title_menu(fly_engine *fly, fly_ui *ui) {
    int32_t *tanks = fly_save_data(fly, SAVE_TANKS);
    fly_ui_column(ui, &bottom_menu);
    if (fly_ui_button(ui, "Play")) {
        start_contest(fly, false, FLY_TRANSITION_IRIS);
    }
    if (fly_ui_button(ui, "Tanks: %d", (int)*tanks)) {
        *tanks = *tanks < SEATS ? *tanks + 1 : 2;
        fly_save(fly, SAVE_TANKS);
    }
    if (fly_ui_button(ui, "Network")) {
        fly_push_scene(fly, LOBBY);
    }
}

static void init_title(fly_engine *fly, void *state) {
    title *self = state;
    self->drop = fly_tween_start(fly, FLY_FIX(-30), FLY_FIX(46), FLY_FIX(0.9), FLY_EASE_OUT_BOUNCE);
    fly_play_music(fly, MUSIC_THEME, NULL);
    list_title_menu(fly, begin_menu(fly, &self->ui));
}

static void update_title(fly_engine *fly, void *state) {
    title *self = state;
    if (follow_match(fly)) {
        return;
    }
    list_title_menu(fly, begin_menu(fly, &self->ui));
    self->idle_ticks = fly_ui_events(&self->ui) ? 0 : self->idle_ticks + 1;
    if (fly_touched(fly, FLY_TOUCH_TAP, NULL)) { // anywhere but on the menu
        start_contest(fly, false, FLY_TRANSITION_IRIS);
    } else if (self->idle_ticks == DEMO_AFTER) {
        start_contest(fly, true, FLY_TRANSITION_IRIS);
    }
}

static void draw_title(fly_canvas *canvas, const void *state) {
    const title *self = state;
    fly_fix height = fly_tween_value(fly_view(canvas), &self->drop);
    draw_champion(canvas, 0, 56, false);
    draw_champion(canvas, 1, 184, true);
    fly_draw_image(canvas, IMAGE_LOGO, fly_vec2_of(FLY_FIX(120), height), NULL);
    fly_ui_draw(canvas, &self->ui);
}

const fly_scene_type title_scene = {.state_size = sizeof(title),
                                    .hide_pad = true,
                                    .init = init_title,
                                    .update = update_title,
                                    .draw = draw_backdrop,
                                    .draw_ui = draw_title};

// ---- The pause menu. A network match has none ----

static void pause_menu(fly_engine *fly, void *state) {
    fly_ui *ui = begin_menu(fly, state);
    fly_ui_panel(ui, &(fly_ui_box){.width = 140});
    fly_ui_heading(ui, "Paused");
    if (fly_ui_button(ui, "Resume") || fly_ui_back(ui)) {
        fly_pop_scene(fly);
    }
    if (fly_ui_button(ui, "Quit")) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_IRIS);
    }
}

const fly_scene_type pause_scene = {.state_size = sizeof(fly_ui),
                                    .background = FLY_RGBA(16, 12, 33, 150),
                                    .see_through = true,
                                    .hide_pad = true,
                                    .init = pause_menu,
                                    .update = pause_menu,
                                    .draw_ui = fly_draw_ui};

// ---- The winner ----

static void init_victory(fly_engine *fly, void *state) {
    (void)state;
    fly_play_music(fly, MUSIC_WIN, &(fly_music_style){.once = true});
}

static void list_victory_menu(fly_engine *fly, fly_ui *ui) {
    fly_ui_column(ui, &bottom_menu);
    if (fly_ui_button(ui, "Play again")) {
        start_contest(fly, false, FLY_TRANSITION_IRIS);
    }
    if (fly_ui_button(ui, "Title") || fly_ui_back(ui)) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_IRIS);
    }
}

static void update_victory(fly_engine *fly, void *state) {
    if (follow_match(fly)) {
        return;
    }
    if (fly_ticks(fly) % 24 == 0) {
        fly_emit(fly, &fly_burst_confetti, fly_xy(fly_roll(fly, 30, 210), 90));
    }
    if (!fly_in_match(fly) && fly_ticks(fly) >= CHEER_TICKS) {
        list_victory_menu(fly, begin_menu(fly, state));
    } else if (fly_ticks(fly) == REMATCH_AFTER) {
        start_contest(fly, false, FLY_TRANSITION_IRIS);
    }
}

static void draw_victory(fly_canvas *canvas, const void *state) {
    static const fly_text_style small = {.align = FLY_ALIGN_CENTER, .color = WHITE, .shadow = INK};
    const fly_engine *fly = fly_view(canvas);
    const contest *game = fly_read_game_state(fly);
    const team *winner = team_of(game->winner);
    fly_text_style large = {.font = FONT_BANNER,
                            .scale = 2,
                            .align = FLY_ALIGN_CENTER,
                            .color = winner->color,
                            .outline = INK};
    draw_champion(canvas, game->winner, 120, false);
    fly_draw_text(canvas, fly_xy(120, 24), &large, "%s wins!", winner->name);
    for (int32_t i = 0; i < ROUNDS_TO_WIN; i++) {
        fly_draw_image(canvas, IMAGE_ICONS, fly_xy(104 + 16 * i, 62),
                       &(fly_image_style){.frame = LARGE_STAR});
    }
    if (game->networked) {
        fly_draw_text(canvas, fly_xy(120, 200), &small, "Next contest in %d",
                      (int)(REMATCH_AFTER + 59 - fly_ticks(fly)) / 60);
    }
    fly_ui_draw(canvas, state);
}

const fly_scene_type victory_scene = {.state_size = sizeof(fly_ui),
                                      .hide_pad = true,
                                      .init = init_victory,
                                      .update = update_victory,
                                      .draw = draw_backdrop,
                                      .draw_ui = draw_victory};
