// The strip above the room, and the messages that hang from it.
#include "haunt.h"

enum { ICON_HEART, ICON_EMPTY_HEART, ICON_FIRST_KEY = 4 }; // frames of IMAGE_ICONS

static const char *const messages[] = {
    [QUEST] = "Take the Ghost King's crown!",
    [KING_WAKES] = "The Ghost King wakes!",
    [KING_FALLS] = "The crown is yours to take!",
    [FOUND_KEY] = "The gold key! The dead stir...",
    "The jade key! The dead stir...",
    "The ruby key! The dead stir...",
    [LOCKED] = "The gold key lies in the cellar.",
    "The jade key lies beyond the chapel.",
    "The ruby key lies beyond the library.",
};

static void draw_icon(fly_canvas *canvas, int32_t icon, int32_t x, bool faint) {
    fly_draw_image(
        canvas, IMAGE_ICONS, fly_xy(x, 2),
        &(fly_image_style){.frame = icon, .from_corner = true, .transparency = faint ? 205 : 0});
}

static void draw_message(fly_canvas *canvas, const char *text) {
    fly_text_style style = {.align = FLY_ALIGN_CENTER, .color = LEMON};
    int32_t width = fly_measure_text(NULL, &style, text).width + 12;
    fly_fill_rounded_rect(canvas, fly_xywh(120 - width / 2, HUD_HEIGHT, width, 13), FLY_FIX(3),
                          INK);
    fly_draw_text(canvas, fly_xy(120, HUD_HEIGHT + 2), &style, "%s", text);
}

void draw_hud(fly_canvas *canvas, const void *state) {
    const castle *self = state;
    const fly_engine *fly = fly_view(canvas);
    const quest *progress = fly_read_game_state(fly);

    fly_fill_rect(canvas, fly_xywh(0, 0, fly_canvas_width(canvas), HUD_HEIGHT), INK);
    for (int32_t i = 0; i < MAX_HEARTS; i++) {
        draw_icon(canvas, i < progress->hearts ? ICON_HEART : ICON_EMPTY_HEART, 6 + 11 * i, false);
    }
    for (int32_t i = 0; i < LOCKS; i++) {
        draw_icon(canvas, ICON_FIRST_KEY + i, 164 + 12 * i, !(progress->keys >> i & 1));
    }
    fly_draw_text(canvas, fly_xy(114, 4),
                  &(fly_text_style){.align = FLY_ALIGN_CENTER, .color = MIST}, "%s",
                  fly_map_object(fly_pack_of(fly), MAP_CASTLE, self->room_object).name);
    fly_draw_text(canvas, fly_xy(235, 4), &(fly_text_style){.align = FLY_ALIGN_END, .color = GOLD},
                  "%05d", (int)progress->score);

    if (fly_current_scene(fly) == DEMO) {
        draw_message(canvas, "Demo: press start");
    } else if (self->message) {
        draw_message(canvas, messages[self->message]);
    }
}
