// Tiles of up to 16 colours are grouped under shared palettes, as on a games console, so that a
// tile set with many colours still takes 4 bits a pixel. The others share one palette at 8 bits if
// they can, so that a tint is worked out once for them all.
#include "assets/tileset.h"
#include "encode/coding.h"
#include "encode/encode.h"

// Bounds the search, which would otherwise grow with the square of the number of tiles.
#define GROUPS_SEARCHED 64

// So many groups get a table of pairs whatever it costs. Further ones must save its size.
#define FREE_GROUPS 16

// A palette for one tile of up to this many pixels saves little, and takes long to tint.
#define SMALL_TILE (16 * 16)

typedef struct palette_group {
    coding code;
    size_t pixel_count;
} palette_group;

typedef struct tile_plan {
    color_set set;
    palette_group *group; // null for a tile that is coded by itself
    unsigned flips;
    uint32_t still; // the look of its own picture
} tile_plan;

typedef struct encoder {
    pack_writer *pack;
    region memory;
    const tile_source *tiles; // this and the next are indexed by number - 1
    tile_plan *plans;
    int count, cell_width, cell_height;
    palette_group *groups;
    int group_count;
    coding shared; // of the tiles that are in no group; it may have no palette
    flyi_look *looks;
    flyi_tileset set;
} encoder;

static size_t area_of(picture art) {
    return art.pixels ? (size_t)art.width * (size_t)art.height : 0;
}

// Whether the map has a tile with the diagonal flip.
static bool is_transposed(const tile_plan *plan) {
    return (plan->flips & 0xAA) != 0;
}

static bool fills_cell(const encoder *self, int i) {
    const tile_source *tile = &self->tiles[i];
    return tile->picture.width == self->cell_width && tile->picture.height == self->cell_height &&
           tile->offset_x == 0 && tile->offset_y == 0 &&
           (self->cell_width == self->cell_height || !is_transposed(&self->plans[i]));
}

static bool is_flat(const encoder *self, int i) {
    const color_set *set = &self->plans[i].set;
    return fills_cell(self, i) && set->count == 1 && !set->has_holes && !set->has_blends;
}

static color_set joined(color_set set, const color_set *other) {
    for (int i = 0; i < other->count; i++) {
        add_color(&set, other->colors[i]);
    }
    set.has_holes |= other->has_holes;
    return set;
}

// Puts a tile in the group to which it adds the fewest colours, or in a new one.
static void join_group(encoder *self, int i) {
    tile_plan *plan = &self->plans[i];
    int fewest = 17;
    for (int g = fly_max(0, self->group_count - GROUPS_SEARCHED); g < self->group_count; g++) {
        const color_set *set = &self->groups[g].code.set;
        color_set both = joined(*set, &plan->set);
        if (palette_size(&both) <= 16 && palette_size(&both) - palette_size(set) < fewest) {
            fewest = palette_size(&both) - palette_size(set);
            plan->group = &self->groups[g];
        }
    }
    if (!plan->group) {
        plan->group = &self->groups[self->group_count++];
    }
    plan->group->code.set = joined(plan->group->code.set, &plan->set);
    plan->group->pixel_count += area_of(self->tiles[i].picture);
}

static void make_groups(encoder *self) {
    // The tiles with the most colours are the hardest to place, so they go first.
    for (int size = 16; size > 0; size--) {
        for (int i = 0; i < self->count; i++) {
            const color_set *set = &self->plans[i].set;
            if (palette_size(set) == size && set->count && !set->has_blends && !is_flat(self, i)) {
                join_group(self, i);
            }
        }
    }
    for (int g = 0; g < self->group_count; g++) {
        palette_group *group = &self->groups[g];
        if (g < FREE_GROUPS ||
            group->pixel_count / 2 > 64 * (size_t)palette_size(&group->code.set)) {
            group->code = indexed_coding(self->pack, &group->code.set, FLYI_INDEX4);
        }
    }
}

static bool is_grouped(const tile_plan *plan) {
    return plan->group && plan->group->code.palette;
}

static void share_a_palette(encoder *self) {
    color_set all = {0};
    size_t pixel_count = 0;
    for (int i = 0; i < self->count && !all.too_many; i++) {
        const tile_plan *plan = &self->plans[i];
        if (plan->set.count && !is_grouped(plan) && !plan->set.has_blends && !is_flat(self, i)) {
            all = joined(all, &plan->set);
            all.too_many |= plan->set.too_many;
            pixel_count += area_of(self->tiles[i].picture);
        }
    }
    if (!all.too_many && palette_size(&all) <= MAX_PALETTE &&
        2 * (size_t)palette_size(&all) < pixel_count) {
        self->shared = indexed_coding(self->pack, &all, FLYI_INDEX8);
    }
}

static coding coding_of(encoder *self, int i) {
    const tile_plan *plan = &self->plans[i];
    const picture art = self->tiles[i].picture;
    if (is_grouped(plan)) {
        return plan->group->code;
    }
    if (self->shared.palette && !plan->set.has_blends) {
        return self->shared;
    }
    return choose_coding(self->pack, art.pixels, area_of(art),
                         area_of(art) <= SMALL_TILE ? FLYI_RGB565 : FLYI_INDEX8);
}

static void plan_tiles(encoder *self) {
    for (int i = 0; i < self->count; i++) {
        const tile_source *tile = &self->tiles[i];
        self->plans[i].set = survey_colors(tile->picture.pixels, area_of(tile->picture));
        self->plans[i].flips |= tile->flips;
        self->plans[i].still = tile->step_count ? self->set.look_count++ : (uint32_t)i + 1;
        for (size_t step = 0; step < tile->step_count; step++) {
            self->plans[tile->steps[step].tile - 1].flips |= tile->flips;
        }
    }
    make_groups(self);
    share_a_palette(self);
}

// A copy of a picture with a tile's three flip bits applied. A transposed one is square.
static picture flip_picture(region *memory, picture art, unsigned flips) {
    picture flipped = art;
    rgba *to = flipped.pixels = region_alloc(memory, area_of(art), sizeof *to);
    for (int y = 0; y < art.height; y++) {
        for (int x = 0; x < art.width; x++) {
            int u = flips & FLY_TILE_FLIP_X >> 13 ? art.width - 1 - x : x;
            int v = flips & FLY_TILE_FLIP_Y >> 13 ? art.height - 1 - y : y;
            bool swapped = flips & FLY_TILE_FLIP_DIAGONAL >> 13;
            *to++ = art.pixels[swapped ? u * art.width + v : v * art.width + u];
        }
    }
    return flipped;
}

static void widen(uint16_t *reach, int pixels) {
    *reach = (uint16_t)fly_max(*reach, pixels);
}

static uint32_t store_box(encoder *self, int i) {
    const tile_source *tile = &self->tiles[i];
    int width = tile->picture.width, height = tile->picture.height;
    flyi_tile_box box = {(uint16_t)width, (uint16_t)height, (int16_t)tile->offset_x,
                         (int16_t)tile->offset_y};
    // An edit may transpose any tile, but a map of regular tiles is not slowed for that chance.
    if (!fills_cell(self, i)) {
        width = height = fly_max(width, height);
    }
    widen(&self->set.reach_left, -tile->offset_x);
    widen(&self->set.reach_right, tile->offset_x + width - self->cell_width);
    widen(&self->set.reach_up, height - self->cell_height - tile->offset_y);
    widen(&self->set.reach_down, tile->offset_y);
    return writer_blob(self->pack, &box, sizeof box);
}

// Stores a block in the ways that the map flips it.
static uint32_t store_flips(encoder *self, int i, const coding *code) {
    const picture art = self->tiles[i].picture;
    uint32_t flipped[8] = {0};
    for (unsigned flips = 1; flips < 8; flips++) {
        if (self->plans[i].flips >> flips & 1) {
            region scratch = {0};
            flipped[flips] = store_rows(self->pack, code, flip_picture(&scratch, art, flips),
                                        (fly_area){0, 0, art.width, art.height});
            region_free(&scratch);
        }
    }
    return self->plans[i].flips & 0xFE ? writer_blob(self->pack, flipped, sizeof flipped) : 0;
}

static flyi_look store_look(encoder *self, int i) {
    const picture art = self->tiles[i].picture;
    const tile_plan *plan = &self->plans[i];
    if (plan->set.count == 0) {
        return (flyi_look){.type = FLYI_LOOK_EMPTY};
    }
    if (is_flat(self, i)) {
        return (flyi_look){.type = FLYI_LOOK_FLAT, .data = plan->set.colors[0]};
    }
    const coding code = coding_of(self, i);
    if (is_grouped(plan) && fills_cell(self, i)) {
        fly_area all = {0, 0, art.width, art.height};
        flyi_look block = {.type = plan->set.has_holes ? FLYI_LOOK_KEYED_BLOCK : FLYI_LOOK_BLOCK,
                           .data = store_rows(self->pack, &code, art, all),
                           .palette = code.palette,
                           .last_color = (uint8_t)(palette_size(&code.set) - 1)};
        block.flipped = store_flips(self, i, &code);
        return block;
    }
    bool solid = fills_cell(self, i) && !plan->set.has_holes && !plan->set.has_blends;
    flyi_frame frame = store_frame(self->pack, &code, art, false);
    flyi_look look = {.type = solid ? FLYI_LOOK_SOLID_FRAME : FLYI_LOOK_FRAME,
                      .data = writer_blob(self->pack, &frame, sizeof frame)};
    look.palette = solid ? 0 : store_box(self, i);
    return look;
}

static flyi_tile_animation store_animation(encoder *self, const tile_source *tile) {
    flyi_tile_step *steps = region_alloc(&self->memory, tile->step_count, sizeof *steps);
    uint32_t end_ms = 0;
    for (size_t i = 0; i < tile->step_count; i++) {
        // A step of no length still gets a millisecond, so that the whole has a length.
        uint32_t duration_ms = tile->steps[i].duration_ms ? tile->steps[i].duration_ms : 1;
        end_ms = duration_ms > UINT32_MAX - end_ms ? UINT32_MAX : end_ms + duration_ms;
        steps[i] = (flyi_tile_step){self->plans[tile->steps[i].tile - 1].still, end_ms};
    }
    return (flyi_tile_animation){writer_blob(self->pack, steps, tile->step_count * sizeof *steps),
                                 (uint32_t)tile->step_count};
}

uint32_t encode_tiles(pack_writer *pack, const tile_source *tiles, int count, int tile_width,
                      int tile_height) {
    encoder self = {.pack = pack,
                    .tiles = tiles,
                    .count = count,
                    .cell_width = tile_width,
                    .cell_height = tile_height,
                    .set.look_count = (uint32_t)count + 1};
    size_t room = (size_t)count + 1;
    self.plans = region_alloc(&self.memory, room, sizeof *self.plans);
    self.groups = region_alloc(&self.memory, room, sizeof *self.groups);
    self.looks = region_alloc(&self.memory, 2 * room, sizeof *self.looks);
    flyi_tile_animation *animations = region_alloc(&self.memory, room, sizeof *animations);

    plan_tiles(&self);
    self.looks[0].type = FLYI_LOOK_EMPTY;
    for (int i = 0; i < count; i++) {
        self.looks[self.plans[i].still] = store_look(&self, i);
        if (tiles[i].step_count) {
            self.looks[i + 1] =
                (flyi_look){.type = FLYI_LOOK_ANIMATED, .data = self.set.animation_count};
            animations[self.set.animation_count++] = store_animation(&self, &tiles[i]);
        }
    }
    self.set.looks = writer_blob(pack, self.looks, self.set.look_count * sizeof *self.looks);
    self.set.animations =
        writer_blob(pack, animations, self.set.animation_count * sizeof *animations);
    region_free(&self.memory);
    return writer_blob(pack, &self.set, sizeof self.set);
}
