// Maps like those of games, which the shortcuts for tile layers are made for: many layers on one
// grid, stretches of flat and repeated tiles, and a camera that moves a few pixels a frame.
#include "art.h"

#define TILES 9
#define MAX_LAYERS 10
#define MAX_CELLS (12 * 9)
#define MAX_EDITS 3

typedef struct level {
    map_sketch map;
    tile_source tiles[TILES];
    fly_tile cells[MAX_LAYERS * MAX_CELLS];
    fly_asset id;
    fly_layer_style style;
    fly_tile_edit edits[MAX_EDITS];
    int x, y;
    uint32_t time_ms;
} level;

// Tiles 1 to 3 are flat, the first two alike; 7 and 8 have holes; 9 is animated.
static void invent_tiles(level *self) {
    static const tile_step steps[] = {{1, 50}, {7, 50}, {4, 50}};
    const int side = self->map.tile_width;
    for (int i = 0; i < TILES; i++) {
        picture art = motley(side, side, i < 3 ? 1 : i == 5 ? 40 : 7 + i, i < 2 ? 900 : 1000 * i);
        for (int at = 0; i >= 6 && at < side * side; at++) {
            art.pixels[at].a = one_in(3) ? 0 : 255;
        }
        self->tiles[i] = (tile_source){.picture = art, .flips = roll(0, 255)};
    }
    self->tiles[TILES - 1].steps = steps;
    self->tiles[TILES - 1].step_count = FLY_COUNT(steps);
}

static fly_tile any_tile(void) {
    fly_tile tile = roll(1, one_in(2) ? 3 : TILES);
    return one_in(8) ? tile | roll(0, 7) << 13 : tile;
}

static void invent_level(level *self) {
    static const int sides[] = {8, 8, 16, 16, 24, 12};
    start_pack();
    *self = (level){.map = {.tile_count = TILES, .tiles = self->tiles, .cells = self->cells}};
    map_sketch *map = &self->map;
    map->tile_width = map->tile_height = sides[roll(0, FLY_COUNT(sides) - 1)];
    map->columns = roll(2, 12);
    map->rows = roll(2, 9);
    map->layer_count = roll(1, one_in(6) ? MAX_LAYERS : 4);
    invent_tiles(self);
    for (int at = 0; at < map->layer_count * map->columns * map->rows; at++) {
        int source = at - (one_in(2) ? 1 : map->columns);
        self->cells[at] = source >= 0 && !one_in(5) ? self->cells[source]
                          : one_in(2)               ? any_tile()
                                                    : 0;
    }
    self->id = add_map(*map);
    self->style.wrap_x = one_in(2);
    self->style.wrap_y = one_in(2);
    self->style.edits = (fly_tile_edits){self->edits, one_in(2) ? roll(1, MAX_EDITS) : 0};
    for (int i = 0; i < MAX_EDITS; i++) {
        self->edits[i] = (fly_tile_edit){.column = 1, .row = i / 2, .layer = i % 2};
    }
}

static fly_tile tile_at(const level *self, int layer, int column, int row) {
    for (size_t i = 0; i < self->style.edits.count; i++) {
        const fly_tile_edit *edit = &self->edits[i];
        if (edit->layer == layer && edit->column == column && edit->row == row) {
            return edit->tile;
        }
    }
    return self->cells[(layer * self->map.rows + row) * self->map.columns + column];
}

// The topmost pixel that shows at a point of the map, or the backdrop's.
static uint16_t pixel_at(const level *self, int x, int y) {
    const int side = self->map.tile_width;
    const int width = self->map.columns * side, height = self->map.rows * side;
    x = self->style.wrap_x ? (x % width + width) % width : x;
    y = self->style.wrap_y ? (y % height + height) % height : y;
    for (int layer = self->map.layer_count;
         layer-- && x >= 0 && x < width && y >= 0 && y < height;) {
        const fly_tile tile = tile_at(self, layer, x / side, y / side);
        if (!tile) {
            continue;
        }
        const tile_source *source = &self->tiles[(tile & FLY_TILE_NUMBER) - 1];
        if (source->steps) {
            source = &self->tiles[source->steps[self->time_ms / 50 % 3].tile - 1];
        }
        int u = tile & FLY_TILE_FLIP_X ? side - 1 - x % side : x % side;
        int v = tile & FLY_TILE_FLIP_Y ? side - 1 - y % side : y % side;
        rgba pixel =
            source->picture.pixels[tile & FLY_TILE_FLIP_DIAGONAL ? u * side + v : v * side + u];
        if (pixel.a) {
            return value_of(pixel);
        }
    }
    return fly_rgb565(BLUE);
}

static void change_level(level *self) {
    self->x += one_in(3) ? 0 : roll(-3, one_in(20) ? 60 : 3);
    self->y += one_in(2) ? 0 : roll(-3, 3);
    self->time_ms += one_in(3) ? 30 : 0;
    if (one_in(3)) {
        fly_tile tile = one_in(3) ? 0 : any_tile();
        self->edits[roll(0, MAX_EDITS - 1)].tile = tile;
    }
    self->style.offset = fly_xy(-self->x, -self->y);
}

static void scrolling_maps_match_their_tiles_pixel_for_pixel(void **state) {
    static level self;
    int partly_sent = 0;
    for (uint32_t seed = 0; seed < 250; seed++) {
        fly_random_seed(&dice, seed);
        invent_level(&self);
        open_screen(88, 40, finish_pack());
        for (int frame = 0; frame < 10; frame++) {
            change_level(&self);
            fly_canvas *canvas = fly_renderer_begin(screen.renderer, self.time_ms);
            fly_clear(canvas, BLUE);
            fly_draw_map(canvas, self.id, &self.style);
            partly_sent += show()->dirty_cells < 11 * 5;
            for (int at = 0; at < 88 * 40; at++) {
                if (screen.pixels[at] != pixel_at(&self, self.x + at % 88, self.y + at / 88)) {
                    fail_msg("seed %u, frame %d: (%d, %d) is wrong", seed, frame, at % 88, at / 88);
                }
            }
        }
    }
    assert_true(partly_sent > 500);
}

static const flyi_look *looks_of(const fly_pack *pack, fly_asset map) {
    const flyi_tileset *set = flyi_pack_at(pack, flyi_map_of(pack, map)->graphics);
    return flyi_pack_at(pack, set->looks);
}

// Each tile has seven colours of its own, so two share a palette until palettes stop paying.
static void tiles_of_few_colours_share_palettes(void **state) {
    enum { COUNT = 40 };
    tile_source tiles[COUNT];
    fly_tile cells[COUNT];
    start_pack();
    for (int i = 0; i < COUNT; i++) {
        tiles[i] = (tile_source){.picture = motley(8, 8, 7, 7 * i)};
        cells[i] = (fly_tile)(i + 1);
    }
    fly_asset map = add_map((map_sketch){COUNT, 1, 8, 8, 1, COUNT, tiles, cells});
    const fly_pack *pack = finish_pack();
    const flyi_look *looks = looks_of(pack, map);
    assert_int_equal(looks[1].type, FLYI_LOOK_BLOCK);
    assert_int_equal(looks[1].palette, looks[2].palette);
    assert_int_not_equal(looks[2].palette, looks[3].palette);
    assert_int_equal(looks[COUNT].type, FLYI_LOOK_SOLID_FRAME);

    fly_draw_map(open_screen(8 * COUNT, 8, pack), map, NULL);
    show();
    for (int at = 0; at < 8 * COUNT * 8; at++) {
        const int x = at % (8 * COUNT), y = at / (8 * COUNT);
        assert_int_equal(screen.pixels[at], value_of(tiles[x / 8].picture.pixels[y * 8 + x % 8]));
    }
}

static void on_an_oblong_grid_an_edit_cannot_add_the_diagonal_flip(void **state) {
    start_pack();
    const tile_source tile = {.picture = SKETCH("rgb", "###")};
    fly_asset map = add_map((map_sketch){1, 1, 3, 2, 1, 1, &tile, &(fly_tile){1}});
    const fly_tile_edit edit = {.tile = 1 | FLY_TILE_FLIP_DIAGONAL | FLY_TILE_FLIP_X};
    fly_draw_map(open_screen(4, 4, finish_pack()), map, &(fly_layer_style){.edits = {&edit, 1}});
    assert_picture("bgr", "###");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrolling_maps_match_their_tiles_pixel_for_pixel),
        cmocka_unit_test(tiles_of_few_colours_share_palettes),
        cmocka_unit_test(on_an_oblong_grid_an_edit_cannot_add_the_diagonal_flip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
