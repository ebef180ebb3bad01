// The look and sound of every menu; and the two that open over other scenes.
#include "haunt.h"

static const fly_ui_theme theme = {
    .text = WHITE,
    .heading = GOLD,
    .control = DUSK,
    .accent = GOLD,
    .accent_text = INK,
    .heading_font = FONT_BANNER,
    .panel_image = IMAGE_PANEL,
    .padding = 14,
    .inset = 5,
    .radius = 3,
};

fly_ui *begin_menu(fly_engine *fly, fly_ui *ui) {
    fly_begin_ui(fly, ui, &theme);
    if (fly_ui_events(ui)) {
        fly_play_tone(fly, &fly_tone_blip,
                      &(fly_sound_style){.cents = fly_ui_events(ui) & FLY_UI_PRESSED ? 700 : 0});
    }
    return ui;
}

static void draw_over_scene(fly_canvas *canvas, const void *state) {
    fly_clear(canvas, FLY_RGBA(16, 12, 33, 140));
    fly_draw_ui(canvas, state);
}

static void update_pause(fly_engine *fly, void *state) {
    fly_ui *ui = begin_menu(fly, state);
    fly_ui_panel(ui, &(fly_ui_box){.width = 140});
    fly_ui_heading(ui, "Paused");
    if (fly_ui_button(ui, "Resume") || fly_ui_back(ui)) {
        fly_pop_scene(fly);
    }
    if (fly_ui_button(ui, "Settings")) {
        fly_push_scene(fly, SETTINGS);
    }
    if (fly_ui_button(ui, "Give up")) {
        end_quest(fly, TITLE, FLY_TRANSITION_FADE);
    }
}

const fly_scene_type pause_scene = {
    .name = "pause",
    .state_size = sizeof(fly_ui),
    .see_through = true,
    .hide_pad = true,
    .init = update_pause,
    .update = update_pause,
    .draw_ui = draw_over_scene,
};

static void apply_volumes(fly_engine *fly, const volumes *levels) {
    fly_audio_set_volume(fly_audio_of(fly), FLY_AUDIO_MUSIC, 10 * fly_clamp(levels->music, 0, 10));
    fly_audio_set_volume(fly_audio_of(fly), FLY_AUDIO_EFFECTS,
                         10 * fly_clamp(levels->effects, 0, 10));
    fly_audio_set_volume(fly_audio_of(fly), FLY_AUDIO_AMBIENT, 10 * fly_clamp(levels->wind, 0, 10));
}

void load_volumes(fly_engine *fly) {
    volumes *levels = fly_save_data(fly, VOLUMES);
    if (!fly_get_save_status(fly, VOLUMES).version) {
        *levels = (volumes){.music = 7, .effects = 8, .wind = 7};
    }
    apply_volumes(fly, levels);
}

static void update_settings(fly_engine *fly, void *state) {
    volumes *levels = fly_save_data(fly, VOLUMES);
    fly_ui *ui = begin_menu(fly, state);
    fly_ui_panel(ui, &(fly_ui_box){.width = 184});
    fly_ui_heading(ui, "Settings");
    fly_ui_slider(ui, &levels->music, 0, 10, "Music");
    fly_ui_slider(ui, &levels->effects, 0, 10, "Effects");
    fly_ui_slider(ui, &levels->wind, 0, 10, "Wind");
    apply_volumes(fly, levels);
    if (fly_ui_button(ui, "Done") || fly_ui_back(ui)) {
        fly_save(fly, VOLUMES); // once, and not on each change, to spare a board's flash
        fly_pop_scene(fly);
    }
}

const fly_scene_type settings_scene = {
    .name = "settings",
    .state_size = sizeof(fly_ui),
    .see_through = true,
    .hide_pad = true,
    .init = update_settings,
    .update = update_settings,
    .draw_ui = draw_over_scene,
};
