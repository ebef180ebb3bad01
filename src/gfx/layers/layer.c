// Adding a map's layers, and finding their cells.
#include "gfx/layers/layer.h"

#include "base/edits.h"
#include "gfx/images/image.h"
#include "gfx/list/list.h"
#include "gfx/paint/painters.h"

FLYI_OPTIONAL extern flyi_pattern_adder *const flyi_pattern_painter;

// Further than any screen reaches, and near enough that sums stay in range.
#define FAR (1 << 28)

static void painted_already(const flyi_command *command, const flyi_target *target) {
    (void)command;
    (void)target;
}

#define EXCESS FLYI_EXCESS(sizeof(flyi_layer), 120)

static const flyi_kind layer_kind = {.paint = flyi_paint_layer,
                                     .damage = flyi_damage_layer,
                                     .paint_over = flyi_paint_layer_over,
                                     .excess = EXCESS};
static const flyi_kind stacked_kind = {
    .paint = painted_already, .damage = flyi_damage_layer, .excess = EXCESS};

uint32_t flyi_animation_look(const fly_pack *pack, const flyi_tileset *set, uint32_t animation,
                             uint32_t time_ms) {
    const flyi_tile_animation *found =
        (const flyi_tile_animation *)flyi_pack_at(pack, set->animations) + animation;
    const flyi_tile_step *step = flyi_pack_at(pack, found->steps);
    for (time_ms %= step[found->step_count - 1].end_ms; time_ms >= step->end_ms;) {
        step++;
    }
    return step->look;
}

void flyi_cut_at_edit(fly_tile_edits edits, int32_t column, int32_t row, flyi_tile_run *run) {
    const size_t found = flyi_find_edit(edits, column, row);
    if (found < edits.count && edits.items[found].row == row) {
        const int32_t before = edits.items[found].column - column;
        run->count = fly_clamp(before, 1, run->count);
        run->edit = before ? NULL : &edits.items[found];
    }
}

fly_tile flyi_edited_tile(const flyi_layer *layer, const flyi_tile_run *run, uint32_t index,
                          const fly_tile *cells) {
    const fly_tile_edit *edit = run->edit, *end = layer->edits.items + layer->edits.count;
    for (; edit != end && edit->row == run->edit->row && edit->column == run->edit->column;
         edit++) {
        if (edit->layer == index) {
            return (edit->tile & FLY_TILE_NUMBER) <= layer->map->tile_count ? edit->tile : 0;
        }
    }
    return cells[run->index];
}

flyi_box flyi_wrapped_box(flyi_box box, const flyi_layer_place *place) {
    return (flyi_box){place->wrap_x ? 0 : box.left, place->wrap_y ? 0 : box.top,
                      place->wrap_x ? FAR : box.right, place->wrap_y ? FAR : box.bottom};
}

uint32_t flyi_animation_phase(const fly_pack *pack, const flyi_tileset *set, uint32_t time_ms) {
    uint32_t phase = 0;
    for (uint32_t i = 0; i < set->animation_count; i++) {
        phase = flyi_mix(phase + 1, flyi_animation_look(pack, set, i, time_ms));
    }
    return phase;
}

uint32_t flyi_hash_edits(uint32_t hash, fly_tile_edits edits) {
    for (size_t i = 0; i < edits.count; i++) {
        const fly_tile_edit *edit = &edits.items[i];
        hash = flyi_mix(hash, (uint32_t)edit->row << 16 | edit->column);
        hash = flyi_mix(hash, (uint32_t)edit->layer << 16 | edit->tile);
    }
    return hash;
}

// Gives a layer its hashes, and its state in the last frame. The slot is part of the identity, so
// if another layer had it then, the cells' hashes differ and what it holds does not matter.
static void remember(fly_canvas *canvas, flyi_layer *self) {
    const uint32_t slot = flyi_take_layer_slot(canvas);
    uint32_t identity = flyi_mix_address(flyi_mix_address(1, self->map), self->cells);
    identity = flyi_mix(identity, self->tint);
    identity = flyi_mix(identity, self->blend * 65536U + self->index * 256U + slot * 4 +
                                      self->wrap_x * 2U + self->wrap_y);
    uint32_t whole = flyi_mix(identity, (uint32_t)self->now.x);
    whole = flyi_mix(flyi_mix(whole, (uint32_t)self->now.y), self->now.phase);
    self->head.hash = flyi_hash_edits(flyi_mix(self->head.hash, whole), self->edits);
    if (slot < FLYI_LAYER_SLOTS) {
        self->identity = identity;
        self->before = canvas->layer_memory[slot];
        canvas->layer_memory[slot] = self->now;
    } else {
        self->identity = whole;
        self->before = self->now;
    }
}

// Puts a layer on the stack of the command before, if they differ in nothing but their cells.
static void stack_up(const fly_canvas *canvas, flyi_layer *self) {
    flyi_layer *under = (flyi_layer *)flyi_linked(canvas->list, self->head.previous);
    self->levels[0] = self->levels[1] = self->cells;
    self->indices[0] = self->index;
    self->lowest = self;
    self->depth = 1;
    if (!self->head.previous || under->head.kind->damage != flyi_damage_layer) {
        return;
    }
    const flyi_command *ours = &self->head, *theirs = &under->head;
    if (under->map == self->map && under->now.x == self->now.x && under->now.y == self->now.y &&
        under->now.time_ms == self->now.time_ms && under->tint == self->tint &&
        under->edits.items == self->edits.items && under->edits.count == self->edits.count &&
        under->wrap_x == self->wrap_x && under->wrap_y == self->wrap_y &&
        ours->left == theirs->left && ours->top == theirs->top && ours->right == theirs->right &&
        ours->bottom == theirs->bottom && self->hides_cells && under->hides_cells &&
        under->lowest->depth < FLYI_STACK_DEPTH) {
        self->head.kind = &stacked_kind;
        flyi_layer *lowest = self->lowest = under->lowest;
        for (int32_t level = lowest->depth++; level > 0; level--) {
            lowest->levels[level] = lowest->levels[level - 1];
            lowest->indices[level] = lowest->indices[level - 1];
        }
        lowest->levels[0] = self->cells;
        lowest->indices[0] = self->index;
    }
}

static void add_tiles(fly_canvas *canvas, const flyi_map *map, int32_t index,
                      const flyi_layer_place *place, fly_tile_edits edits) {
    const fly_pack *pack = canvas->pack;
    const flyi_tileset *set = flyi_pack_at(pack, map->graphics);
    const flyi_box box = {place->x - set->reach_left, place->y - set->reach_up,
                          place->x + map->columns * map->tile_width + set->reach_right,
                          place->y + map->rows * map->tile_height + set->reach_down};
    flyi_layer *self =
        flyi_add_command(canvas, &layer_kind, flyi_wrapped_box(box, place), sizeof *self);
    if (!self) {
        return;
    }
    self->pack = pack;
    self->map = map;
    self->set = set;
    self->looks = flyi_pack_at(pack, set->looks);
    self->cells = flyi_pack_at(pack, flyi_map_layer_of(pack, map, index)->cells);
    self->edits = edits.items ? edits : (fly_tile_edits){0};
    self->now = (flyi_layer_memory){place->x, place->y, canvas->time_ms,
                                    flyi_animation_phase(pack, set, canvas->time_ms)};
    self->tint = place->tint;
    self->blend = place->blend;
    self->index = (uint8_t)index;
    self->wrap_x = place->wrap_x;
    self->wrap_y = place->wrap_y;
    self->hides_cells = place->tint >> 24 == 255 && !place->blend && !flyi_tiles_overlap(set);
    remember(canvas, self);
    stack_up(canvas, self);
}

// A layer's edge on the screen, on an axis whose size is `screen`. A layer that moves with the
// world is placed exactly as an image at the same point is.
static int32_t place_edge(int32_t origin, int32_t screen, fly_fix moved, fly_fix offset,
                          fly_fix parallax) {
    origin += fly_fix_round(moved);
    int64_t lag = ((int64_t)FLY_ONE - parallax) * (screen - 2 * origin); // in 2^-17 pixels
    int64_t shift = (lag + 2 * (int64_t)offset + FLY_ONE) >> 17;
    return origin + (int32_t)(shift < -FAR ? -FAR : shift > FAR ? FAR : shift);
}

static void add_layer(fly_canvas *canvas, const flyi_map *map, int32_t index,
                      const fly_layer_style *style) {
    static const fly_layer_style plain = {0};
    const flyi_map_layer *layer = flyi_map_layer_of(canvas->pack, map, index);
    style = style ? style : &plain;
    const fly_vec2 parallax = style->no_parallax ? fly_vec2_of(FLY_ONE, FLY_ONE) : layer->parallax;
    const flyi_layer_place place = {
        place_edge(canvas->origin_x, canvas->width, style->offset.x, layer->offset.x, parallax.x),
        place_edge(canvas->origin_y, canvas->height, style->offset.y, layer->offset.y, parallax.y),
        flyi_layer_tint(layer, style),
        flyi_known_blend(style->blend),
        style->wrap_x || layer->flags & FLYI_MAP_REPEAT_X,
        style->wrap_y || layer->flags & FLYI_MAP_REPEAT_Y,
    };
    if (place.tint >> 24 == 0) {
        return;
    }
    if (layer->kind == FLY_LAYER_TILES) {
        add_tiles(canvas, map, index, &place, style->edits);
    } else if (layer->kind == FLY_LAYER_IMAGE && layer->image) {
        if (FLYI_PAINTER_LINKED(flyi_pattern_painter)) {
            flyi_pattern_painter(canvas, layer->image, &place);
        } else {
            flyi_refuse(canvas, "an image layer until its assets are packed again: layer", index);
        }
    }
}

static const flyi_map *find_map(fly_canvas *canvas, fly_asset map) {
    const flyi_map *found = flyi_map_of(canvas->pack, map);
    if (!found) {
        flyi_refuse_asset(canvas, map, FLY_ASSET_MAP);
    }
    return found;
}

const flyi_map_layer *flyi_find_layer(fly_canvas *canvas, fly_asset map, int32_t layer) {
    const flyi_map *found = find_map(canvas, map);
    const flyi_map_layer *stored = flyi_map_layer_of(canvas->pack, found, layer);
    if (found && !stored) {
        flyi_refuse(canvas, "a map that has no layer", layer);
    }
    return stored;
}

void fly_draw_layer(fly_canvas *canvas, fly_asset map, int32_t layer,
                    const fly_layer_style *style) {
    if (flyi_find_layer(canvas, map, layer)) {
        add_layer(canvas, flyi_map_of(canvas->pack, map), layer, style);
    }
}

void fly_draw_map(fly_canvas *canvas, fly_asset map, const fly_layer_style *style) {
    const flyi_map *found = find_map(canvas, map);
    for (int32_t i = 0; found && i < found->layer_count; i++) {
        if (flyi_map_layer_of(canvas->pack, found, i)->flags & FLYI_MAP_VISIBLE) {
            add_layer(canvas, found, i, style);
        }
    }
}
