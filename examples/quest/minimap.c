// The mini-map: a box for each level that the hero has seen, placed and coloured as it is in LDtk.
#include "quest.h"

enum { COLUMNS = 5, ROWS = 3 };          // of levels in the world
enum { BOX_WIDTH = 12, BOX_HEIGHT = 9 }; // pixels

static uint32_t bit_of(const fly_map_info *level) {
    return 1U << (level->world_y / HEIGHT * COLUMNS + level->world_x / WIDTH);
}

// Where a point of a level is on the mini-map.
static fly_vec2 shrink(const fly_map_info *level, int32_t x, int32_t y) {
    return fly_xy((level->world_x + x) * BOX_WIDTH / WIDTH,
                  (level->world_y + y) * BOX_HEIGHT / HEIGHT);
}

void mark_visited(fly_engine *fly) {
    progress *game = fly_game_state(fly);
    fly_map_info here = fly_map_get(fly_pack_of(fly), fly_current_map(fly));
    game->visited |= bit_of(&here);
}

static void draw_levels(fly_canvas *canvas, const fly_pack *pack, uint32_t visited) {
    for (fly_asset id = 1; fly_asset_kind_of(pack, id) != FLY_ASSET_NONE; id++) {
        if (fly_asset_kind_of(pack, id) == FLY_ASSET_MAP) {
            fly_map_info level = fly_map_get(pack, id);
            fly_vec2 at = shrink(&level, 0, 0);
            fly_rect box = {at.x, at.y, FLY_FIX(BOX_WIDTH - 1), FLY_FIX(BOX_HEIGHT - 1)};
            fly_fill_rect(canvas, box, visited & bit_of(&level) ? level.background : NIGHT);
        }
    }
}

static void draw_hero(fly_canvas *canvas, const fly_engine *fly) {
    fly_map_info here = fly_map_get(fly_pack_of(fly), fly_current_map(fly));
    fly_vec2 feet = fly_position(fly, the_hero(fly));
    fly_vec2 at = shrink(&here, fly_fix_floor(feet.x), fly_fix_floor(feet.y));
    fly_fill_circle(canvas, at, FLY_FIX(2), INK);
    fly_fill_circle(canvas, at, FLY_ONE, fly_ticks(fly) / 20 % 2 ? GOLD : WHITE);
}

void draw_minimap(fly_canvas *canvas, fly_vec2 corner) {
    const fly_engine *fly = fly_view(canvas);
    const progress *game = fly_read_game_state(fly);
    fly_rect frame = fly_xywh(-2, -2, COLUMNS * BOX_WIDTH + 3, ROWS * BOX_HEIGHT + 3);
    fly_canvas_translate(canvas, corner);
    fly_fill_rect(canvas, frame, INK);
    fly_draw_rect(canvas, frame, SAND);
    draw_levels(canvas, fly_pack_of(fly), game->visited);
    draw_hero(canvas, fly);
    fly_canvas_translate(canvas, fly_vec2_scale(corner, -FLY_ONE));
}
