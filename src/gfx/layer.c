// Recording a map's layers, and finding their cells.
#include "gfx/layer.h"

#include "base/edits.h"
#include "gfx/list.h"

// Further than any screen reaches, and near enough that sums stay in range.
#define FAR (1 << 28)

static const flyi_kind layer_kind = {flyi_paint_layer, flyi_damage_layer, flyi_paint_layer_over};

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

flyi_box flyi_layer_range(const flyi_layer *layer, const flyi_box *box) {
    const flyi_map *map = layer->map;
    const flyi_tileset *set = flyi_layer_tileset(layer);
    flyi_box range = {flyi_floor_divide(box->left - set->reach_right, map->tile_width),
                      flyi_floor_divide(box->top - set->reach_down, map->tile_height),
                      flyi_floor_divide(box->right - 1 + set->reach_left, map->tile_width) + 1,
                      flyi_floor_divide(box->bottom - 1 + set->reach_up, map->tile_height) + 1};
    if (!layer->wrap_x) {
        range.left = fly_max(range.left, 0);
        range.right = fly_min(range.right, map->columns);
    }
    if (!layer->wrap_y) {
        range.top = fly_max(range.top, 0);
        range.bottom = fly_min(range.bottom, map->rows);
    }
    return range;
}

// Cuts a run short at the first edit in it, or to that one cell if it starts with one. An edit to a
// tile that the map does not have empties the cell.
static void apply_edits(const flyi_layer *layer, int32_t column, int32_t row, flyi_tile_run *run) {
    static const fly_tile empty = 0;
    const fly_tile_edit *edit = layer->edits.items + flyi_find_edit(layer->edits, column, row);
    for (; edit != layer->edits.items + layer->edits.count && edit->row == row; edit++) {
        if (edit->column != column) {
            run->count = fly_clamp(edit->column - column, 1, run->count);
            return;
        }
        run->count = 1;
        run->edited = true;
        if (edit->layer == layer->index) {
            bool exists = (edit->tile & FLY_TILE_NUMBER) <= layer->map->tile_count;
            run->cells = exists ? &edit->tile : &empty;
        }
    }
}

bool flyi_walk_next(flyi_row_walk *walk, flyi_tile_run *run) {
    if (walk->column >= walk->end) {
        return false;
    }
    const flyi_layer *layer = walk->layer;
    const int32_t columns = layer->map->columns;
    const int32_t column = layer->wrap_x ? flyi_wrap(walk->column, columns) : walk->column;
    *run = (flyi_tile_run){layer->cells + (walk->row * columns + column), walk->column,
                           fly_min(walk->end - walk->column, columns - column), false};
    if (walk->edits.count) {
        apply_edits(layer, column, walk->row, run);
    }
    walk->column += run->count;
    return true;
}

flyi_box flyi_wrapped_box(flyi_box box, const flyi_layer_place *place) {
    return (flyi_box){place->wrap_x ? 0 : box.left, place->wrap_y ? 0 : box.top,
                      place->wrap_x ? FAR : box.right, place->wrap_y ? FAR : box.bottom};
}

static uint32_t animation_phase(const fly_pack *pack, const flyi_tileset *set, uint32_t time_ms) {
    uint32_t phase = 0;
    for (uint32_t i = 0; i < set->animation_count; i++) {
        phase = flyi_mix(phase + 1, flyi_animation_look(pack, set, i, time_ms));
    }
    return phase;
}

static uint32_t hash_edits(uint32_t hash, const flyi_layer *self) {
    for (size_t i = 0; i < self->edits.count; i++) {
        const fly_tile_edit *edit = &self->edits.items[i];
        hash = flyi_mix(hash, (uint32_t)edit->row << 16 | edit->column);
        hash = flyi_mix(hash, (uint32_t)edit->layer << 16 | edit->tile);
    }
    return hash;
}

// Gives a layer its hashes, and its state in the last frame. The slot is part of the identity, so
// if another layer had it then, the cells' hashes differ and what it holds does not matter.
static void remember(fly_canvas *canvas, flyi_layer *self) {
    const uint32_t slot = canvas->layers;
    uint32_t identity = flyi_mix_address(flyi_mix_address(1, self->map), self->cells);
    identity = flyi_mix(identity, self->tint);
    identity = flyi_mix(identity, (uint32_t)self->index << 8 | slot << 2 |
                                      (uint32_t)self->wrap_x << 1 | self->wrap_y);
    uint32_t whole = flyi_mix(identity, (uint32_t)self->now.x);
    whole = flyi_mix(flyi_mix(whole, (uint32_t)self->now.y), self->now.phase);
    self->head.hash = hash_edits(flyi_mix(self->head.hash, whole), self);
    if (canvas->layer_memory && slot < FLYI_LAYER_SLOTS) {
        self->identity = identity;
        self->before = canvas->layer_memory[slot];
        canvas->layer_memory[slot] = self->now;
        canvas->layers++;
    } else {
        self->identity = whole;
        self->before = self->now;
    }
}

// Lets the command before skip the cells that this one hides, if it is a layer on the same grid.
static void offer_cover(const fly_canvas *canvas, const flyi_layer *self) {
    flyi_layer *under = (flyi_layer *)flyi_linked(canvas->list, self->head.previous);
    if (self->head.previous && under->head.kind == &layer_kind && under->map == self->map &&
        self->tint >> 24 == 255 && under->now.x == self->now.x && under->now.y == self->now.y &&
        under->edits.items == self->edits.items && under->edits.count == self->edits.count &&
        flyi_box_holds(flyi_bounds(&self->head), flyi_bounds(&under->head))) {
        under->cover = self->cells;
    }
}

static void record_tiles(fly_canvas *canvas, const flyi_map *map, int32_t index,
                         const flyi_layer_place *place, fly_tile_edits edits) {
    const fly_pack *pack = canvas->pack;
    const flyi_tileset *set = flyi_pack_at(pack, map->graphics);
    const flyi_box box = {place->x - set->reach_left, place->y - set->reach_up,
                          place->x + map->columns * map->tile_width + set->reach_right,
                          place->y + map->rows * map->tile_height + set->reach_down};
    flyi_layer *self = flyi_record(canvas, &layer_kind, flyi_wrapped_box(box, place), sizeof *self);
    if (!self) {
        return;
    }
    self->pack = pack;
    self->map = map;
    self->cells = flyi_pack_at(pack, flyi_map_layer_of(pack, map, index)->cells);
    self->cover = NULL;
    self->edits = edits.items ? edits : (fly_tile_edits){0};
    self->now = (flyi_layer_memory){place->x, place->y, canvas->time_ms,
                                    animation_phase(pack, set, canvas->time_ms)};
    self->tint = place->tint;
    self->index = (uint8_t)index;
    self->wrap_x = place->wrap_x;
    self->wrap_y = place->wrap_y;
    remember(canvas, self);
    offer_cover(canvas, self);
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

static void record_layer(fly_canvas *canvas, const flyi_map *map, int32_t index,
                         const fly_layer_style *style) {
    static const fly_layer_style plain = {0};
    const flyi_map_layer *layer = flyi_map_layer_of(canvas->pack, map, index);
    style = style ? style : &plain;
    const fly_vec2 parallax = style->no_parallax ? fly_vec2_of(FLY_ONE, FLY_ONE) : layer->parallax;
    const flyi_layer_place place = {
        place_edge(canvas->origin_x, canvas->width, style->offset.x, layer->offset.x, parallax.x),
        place_edge(canvas->origin_y, canvas->height, style->offset.y, layer->offset.y, parallax.y),
        // A stored tint of zero is transparent black, not the default.
        layer->tint ? flyi_tint(layer->tint, style->tint, style->transparency) : 0,
        style->wrap_x || layer->flags & FLYI_MAP_REPEAT_X,
        style->wrap_y || layer->flags & FLYI_MAP_REPEAT_Y,
    };
    if (place.tint >> 24 == 0) {
        return;
    }
    if (layer->kind == FLY_LAYER_TILES) {
        record_tiles(canvas, map, index, &place, style->edits);
    } else if (layer->kind == FLY_LAYER_IMAGE && layer->image) {
        flyi_record_pattern(canvas, layer->image, &place);
    }
}

static const flyi_map *find_map(fly_canvas *canvas, fly_asset map) {
    const flyi_map *found = flyi_map_of(canvas->pack, map);
    if (!found) {
        flyi_refuse(canvas, "a map: none has the id", map);
    }
    return found;
}

void fly_draw_layer(fly_canvas *canvas, fly_asset map, int32_t layer,
                    const fly_layer_style *style) {
    const flyi_map *found = find_map(canvas, map);
    if (found && (uint32_t)layer < found->layer_count) {
        record_layer(canvas, found, layer, style);
    } else if (found) {
        flyi_refuse(canvas, "a map that has no layer", layer);
    }
}

void fly_draw_map(fly_canvas *canvas, fly_asset map, const fly_layer_style *style) {
    const flyi_map *found = find_map(canvas, map);
    for (int32_t i = 0; found && i < found->layer_count; i++) {
        if (flyi_map_layer_of(canvas->pack, found, i)->flags & FLYI_MAP_VISIBLE) {
            record_layer(canvas, found, i, style);
        }
    }
}
