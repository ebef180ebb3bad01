// The scores, the pointers over people's tanks, and the news.
#include "duel.h"

#define PANEL_WIDTH 60

static void draw_panel(fly_canvas *canvas, const tank *own, int32_t seat) {
    const contest *game = fly_read_game_state(fly_view(canvas));
    const team *colors = team_of(seat);
    int32_t x = seat * PANEL_WIDTH;
    fly_text_style name = {.color = own->health ? colors->light : SLATE};
    fly_fill_rect(canvas, fly_xywh(x + 1, 0, PANEL_WIDTH - 2, 15), NIGHT);
    if (own->human) {
        fly_draw_text(canvas, fly_xy(x + 4, 1), &name, "P%d", (int)seat + 1);
    } else {
        fly_draw_text(canvas, fly_xy(x + 4, 1), &name, "CPU");
    }
    for (int32_t i = 0; i < ROUNDS_TO_WIN; i++) {
        fly_draw_image(canvas, IMAGE_ICONS, fly_xy(x + 26 + 8 * i, 4),
                       &(fly_image_style){.frame = i < game->wins[seat] ? STAR : NO_STAR});
    }
    for (int32_t i = 0; i < FULL_HEALTH; i++) {
        fly_fill_rect(canvas, fly_xywh(x + 4 + 8 * i + 1, 10, 7, 4),
                      i < own->health ? colors->color : INK);
    }
    if (own->weapon != CANNON && own->health) {
        fly_draw_image(canvas, IMAGE_GIFTS, fly_xy(x + 52, 7),
                       &(fly_image_style){.frame = own->weapon - SPREAD});
    }
}

// In a match it follows the tank of whoever is at this device. Only drawing may ask who that is.
static void draw_pointer(fly_canvas *canvas, const arena *self, int32_t seat) {
    static const fly_text_style label = {.align = FLY_ALIGN_CENTER, .color = WHITE, .outline = INK};
    const fly_engine *fly = fly_view(canvas);
    const tank *own = &self->tanks[seat];
    bool local = fly_in_match(fly) && seat == fly_local_player(fly);
    if (!own->health || !(local || (own->human && self->phase == READY && !fly_in_match(fly)))) {
        return;
    }
    fly_vec2 at = fly_vec2_lerp(own->before, own->at, fly_fraction(fly));
    fly_image_style style = in_colors_of(seat, POINTER);
    fly_draw_image(canvas, IMAGE_ICONS, fly_vec2_sub(at, fly_xy(0, 8)), &style);
    if (self->phase == READY) {
        char name[] = {'P', (char)('1' + seat), 0};
        fly_draw_text(canvas, fly_vec2_add(at, fly_xy(0, 20)), &label, "%s", local ? "You" : name);
    }
}

// A strip across the arena, which opens in its first few ticks.
static void draw_banner(fly_canvas *canvas, uint32_t age, fly_color color, const char *heading,
                        const char *line) {
    static const fly_text_style small = {.align = FLY_ALIGN_CENTER, .color = MIST};
    fly_text_style large = {.font = FONT_BANNER, .align = FLY_ALIGN_CENTER, .color = color};
    int32_t half = age < 7 ? 3 * (int32_t)age : 21;
    fly_area before = fly_canvas_clip(canvas, fly_xywh(0, 128 - half, 240, 2 * half));
    fly_clear(canvas, color);
    fly_fill_rect(canvas, fly_xywh(0, 129 - half, 240, 2 * half - 2), INK);
    fly_draw_text(canvas, fly_xy(120, 115), &large, "%s", heading);
    fly_draw_text(canvas, fly_xy(120, 134), &small, "%s", line);
    fly_canvas_set_clip(canvas, before);
}

static void draw_news(fly_canvas *canvas, const arena *self) {
    static const fly_text_style note = {.align = FLY_ALIGN_CENTER, .color = GOLD, .outline = INK};
    const contest *game = fly_read_game_state(fly_view(canvas));
    if (self->phase == READY) {
        char heading[16];
        fly_map_info map = fly_map_get(fly_canvas_pack(canvas), self->map);
        fly_format(heading, sizeof heading, "Round %d", game->round);
        draw_banner(canvas,
                    (uint32_t)fly_min((int32_t)self->clock, READY_TICKS - (int32_t)self->clock),
                    GOLD, heading, fly_property_string(map.properties, "title", ""));
        if (game->round == 1 && !game->demo) {
            fly_draw_text(canvas, fly_xy(120, 158), &note, "A fires, B dashes\n%s",
                          game->networked ? "Hold start to leave" : "");
        }
    } else if (self->phase == OVER && self->clock >= 30) {
        const team *winner = game->winner == NOBODY ? NULL : team_of(game->winner);
        draw_banner(canvas, self->clock - 30, winner ? winner->color : WHITE,
                    winner ? winner->name : "A draw",
                    winner ? "takes the round" : "Nobody is left");
    } else if (game->demo) {
        fly_draw_text(canvas, fly_xy(120, 230), &note, "Demo: press start");
    } else if (self->clock - SHELLING_STARTS < 120) {
        fly_draw_text(canvas, fly_xy(120, 30), &note, "Incoming! Keep moving");
    }
}

void draw_hud(fly_canvas *canvas, const void *state) {
    const arena *self = state;
    fly_fill_rect(canvas, fly_xywh(0, 0, 240, 16), INK);
    for (int32_t seat = 0; seat < SEATS; seat++) {
        if (self->tanks[seat].entered || self->tanks[seat].human) {
            draw_panel(canvas, &self->tanks[seat], seat);
        }
        draw_pointer(canvas, self, seat);
    }
    draw_news(canvas, self);
}
