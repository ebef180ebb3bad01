// Hearts, coins, and the corner with the bag and the mini-map, which a finger can tap.
#include "quest.h"

enum { FULL_HEART, EMPTY_HEART, COIN_ICON, BAG_ICON }; // frames of art/icons.png

enum { MAP_X = WIDTH - 66 };

bool bag_is_tapped(const fly_engine *fly) {
    fly_touch tap;
    return fly_touched(fly, FLY_TOUCH_TAP, &tap) &&
           fly_rect_contains(fly_xywh(MAP_X - 24, 0, 90, 40), tap.position);
}

static void draw_icon(fly_canvas *canvas, int32_t icon, int32_t x, int32_t y) {
    fly_draw_image(canvas, IMAGE_ICONS, fly_xy(x, y), &(fly_image_style){.frame = icon});
}

void draw_hud(fly_canvas *canvas) {
    const progress *game = fly_read_game_state(fly_view(canvas));
    for (int32_t i = 0; i < most_hearts(game); i++) {
        draw_icon(canvas, i < game->hearts ? FULL_HEART : EMPTY_HEART, 10 + 11 * i, 10);
    }
    fly_text_style style = {.font = FONT_STORY, .color = WHITE, .outline = INK};
    draw_icon(canvas, COIN_ICON, 10, 22);
    fly_draw_text(canvas, fly_xy(17, 16), &style, "%d", game->coins);
    draw_icon(canvas, BAG_ICON, MAP_X - 10, 10);
    draw_minimap(canvas, fly_xy(MAP_X, 5));
}
