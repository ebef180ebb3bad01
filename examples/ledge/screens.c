// The title, the pause menu and the two endings.
#include "ledge.h"

static const fly_text_style caption = {.align = FLY_ALIGN_CENTER, .color = WHITE, .outline = INK};
static const fly_text_style banner = {
    .font = FONT_BANNER, .align = FLY_ALIGN_CENTER, .color = LEMON, .outline = INK};

static const fly_ui_theme theme = {
    .text = WHITE,
    .heading = GOLD,
    .control = BLUE,
    .accent = GOLD,
    .accent_text = INK,
    .heading_font = FONT_BANNER,
    .panel_image = IMAGE_PANEL,
    .padding = 14,
    .inset = 5,
    .radius = 3,
};

static void init_title(fly_engine *fly, void *state) {
    (void)state;
    fly_camera_of(fly)->position = fly_xy(0, 80);
    fly_play_music(fly, MUSIC_THEME, NULL);
}

static void update_title(fly_engine *fly, void *state) {
    (void)state;
    if (fly_pressed(fly, FLY_BUTTON_START | FLY_BUTTON_A) ||
        fly_touched(fly, FLY_TOUCH_TAP, NULL)) {
        start_journey(fly, LEVEL);
    } else if (fly_ticks(fly) >= fly_to_ticks(fly, FLY_FIX(5))) {
        start_journey(fly, DEMO);
    }
}

static void draw_title(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_draw_image(canvas, IMAGE_LOGO, fly_xy(120, 52), NULL);
    fly_draw_animation(canvas, ANIM_HERO_IDLE, fly_xy(72, 185), NULL);
    if (fly_canvas_time_ms(canvas) % 1000 < 700) {
        fly_draw_text(canvas, fly_xy(120, 96), &banner, "Press start");
    }
    fly_draw_text(canvas, fly_xy(120, 211), &caption, "Best %05d",
                  (int)best_score(fly_view(canvas)));
    fly_draw_text(canvas, fly_xy(120, 225), &caption, "Button (A) jumps.");
}

// Its map is only scenery, so nothing is spawned.
const fly_scene_type title_scene = {
    .name = "title",
    .map = MAP_MEADOW,
    .manual_spawn = true,
    .hide_pad = true,
    .init = init_title,
    .update = update_title,
    .draw_ui = draw_title,
};

static fly_ui *begin_menu(fly_engine *fly, fly_ui *ui, const fly_ui_box *box, const char *heading) {
    fly_begin_ui(fly, ui, &theme);
    if (fly_ui_events(ui)) {
        fly_play_tone(fly, &fly_tone_blip, NULL);
    }
    fly_ui_panel(ui, box);
    fly_ui_heading(ui, "%s", heading);
    return ui;
}

static void draw_over_level(fly_canvas *canvas, const void *state) {
    fly_clear(canvas, FLY_RGBA(16, 12, 33, 120));
    fly_draw_ui(canvas, state);
}

static void update_pause(fly_engine *fly, void *state) {
    fly_ui *ui = begin_menu(fly, state, &(fly_ui_box){.width = 140}, "Paused");
    if (fly_ui_button(ui, "Resume") || fly_ui_back(ui)) {
        fly_pop_scene(fly);
    }
    if (fly_ui_button(ui, "Give up")) {
        end_journey(fly);
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
    }
}

const fly_scene_type pause_scene = {
    .name = "pause",
    .state_size = sizeof(fly_ui),
    .see_through = true,
    .hide_pad = true,
    .init = update_pause,
    .update = update_pause,
    .draw_ui = draw_over_level,
};

static void show_result(fly_engine *fly, fly_ui *ui, fly_ui_anchor anchor, const char *heading) {
    const journey *progress = fly_game_state(fly);
    begin_menu(fly, ui, &(fly_ui_box){.anchor = (uint8_t)anchor, .width = 188}, heading);
    if (progress->record) {
        fly_ui_label(ui, "Score %05d: a new best!", (int)progress->score);
    } else {
        fly_ui_label(ui, "Score %05d  Best %05d", (int)progress->score, (int)best_score(fly));
    }
    // The buttons wait, or a player who is still jumping would press one.
    fly_ui_disable(ui, fly_ticks(fly) < fly_to_ticks(fly, FLY_FIX(0.7)));
    fly_ui_grid(ui, 2, NULL);
    if (fly_ui_button(ui, "Play again")) {
        start_journey(fly, LEVEL);
    }
    if (fly_ui_button(ui, "Title")) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
    }
}

static void update_game_over(fly_engine *fly, void *state) {
    show_result(fly, state, FLY_UI_CENTER, "Game over");
}

static void init_game_over(fly_engine *fly, void *state) {
    fly_play_music(fly, MUSIC_LOSE, &(fly_music_style){.once = true});
    update_game_over(fly, state);
}

const fly_scene_type game_over_scene = {
    .name = "game_over",
    .state_size = sizeof(fly_ui),
    .see_through = true,
    .hide_pad = true,
    .init = init_game_over,
    .update = update_game_over,
    .draw_ui = draw_over_level,
};

static void update_victory(fly_engine *fly, void *state) {
    show_result(fly, state, FLY_UI_BOTTOM, "Top of the world!");
}

static void init_victory(fly_engine *fly, void *state) {
    const fly_pack *pack = fly_pack_of(fly);
    fly_object flag =
        fly_map_object(pack, MAP_SUMMIT, fly_map_find_object(pack, MAP_SUMMIT, "top"));
    fly_camera *camera = fly_camera_of(fly);
    camera->bounds = (fly_rect){0}; // to show the sky above the map
    camera->position = fly_vec2_sub(flag.center, fly_xy(168, 100));
    fly_play_music(fly, MUSIC_WIN, &(fly_music_style){.once = true});
    fly_every(fly, 0, FLY_FIX(0.5), 0);
    update_victory(fly, state);
}

static void launch_firework(fly_engine *fly, void *state, int32_t event) {
    (void)state, (void)event;
    static const fly_color colors[] = {GOLD, MINT, PINK};
    fly_burst firework = {.count = 20,
                          .life_ms = 1200,
                          .speed = FLY_FIX(80),
                          .gravity = FLY_FIX(30),
                          .drag = FLY_FIX(2),
                          .size = 4,
                          .end_size = 1,
                          .colors = {WHITE, colors[fly_roll(fly, 0, 2)]}};
    int32_t x = fly_roll(fly, 30, 210);
    int32_t y = fly_roll(fly, 24, 70);
    fly_emit(fly, &firework, fly_to_world(fly, fly_xy(x, y)));
}

static void draw_victory(fly_canvas *canvas, const void *state) {
    fly_draw_animation(canvas, ANIM_FLAG_WAVE, fly_xy(168, 100), NULL);
    fly_draw_animation(canvas, ANIM_HERO_IDLE, fly_xy(146, 117), NULL);
    fly_draw_ui(canvas, state);
}

const fly_scene_type victory_scene = {
    .name = "victory",
    .state_size = sizeof(fly_ui),
    .map = MAP_SUMMIT,
    .manual_spawn = true,
    .hide_pad = true,
    .init = init_victory,
    .update = update_victory,
    .timer = launch_firework,
    .draw_ui = draw_victory,
};
