// The look and sound of menus and text.
#include "quest.h"

static const fly_ui_theme theme = {
    .text = WHITE,
    .heading = GOLD,
    .control = DUSK,
    .accent = GOLD,
    .accent_text = INK,
    .font = FONT_STORY,
    .heading_font = FONT_HEADING,
    .panel_image = IMAGE_PANEL,
    .inset = 4,
    .gap = 3,
    .radius = 3,
};

fly_ui *begin_menu(fly_engine *fly, fly_ui *ui) {
    uint32_t events = fly_ui_events(fly_begin_ui(fly, ui, &theme));
    if (events & (FLY_UI_MOVED | FLY_UI_PRESSED)) {
        fly_play_tone(fly, &fly_tone_blip, &(fly_sound_style){.volume = 50});
    } else if (events & FLY_UI_TYPED && fly_ticks(fly) % 4 == 0) {
        fly_play_sound(fly, SOUND_VOICE, NULL);
    }
    return ui;
}

void draw_caption(fly_canvas *canvas, fly_vec2 at, const char *text) {
    fly_text_style style = {
        .font = FONT_STORY, .color = WHITE, .outline = INK, .align = FLY_ALIGN_CENTER};
    fly_draw_text(canvas, at, &style, "%s", text);
}

void draw_heading(fly_canvas *canvas, fly_vec2 at, const char *text) {
    fly_text_style style = {
        .font = FONT_HEADING, .color = WHITE, .outline = INK, .align = FLY_ALIGN_CENTER};
    fly_draw_text(canvas, at, &style, "%s", text);
}
