// The command for a tile layer, and walking along its rows.
//
// Comparing a layer tile by tile would cost as much on a still screen as on a moving one. Instead
// the cells' hashes say only which layer it is, and each layer remembers where it was in the last
// frame: tiles are looked at only if it has moved or its animations have advanced.
#ifndef FLY_GFX_LAYER_H
#define FLY_GFX_LAYER_H

#include "assets/tileset.h"
#include "gfx/paint/picture.h"

// How many of a frame's layers are remembered. A later one is resent whole when it changes.
#define FLYI_LAYER_SLOTS 12

#define FLYI_STACK_DEPTH 4
#define FLYI_FLIP_SHIFT 13

typedef struct flyi_layer_memory {
    int32_t x, y;
    uint32_t time_ms;
    uint32_t phase; // a hash of the step that each animation shows
} flyi_layer_memory;

// The first free slot from the canvas's `next_slot` on, going round; FLYI_LAYER_SLOTS if none is.
static inline uint32_t flyi_take_layer_slot(fly_canvas *canvas) {
    if (!canvas->layer_memory || canvas->used_slots == (1U << FLYI_LAYER_SLOTS) - 1) {
        return FLYI_LAYER_SLOTS;
    }
    uint32_t slot = canvas->next_slot;
    while (canvas->used_slots >> slot & 1) {
        slot = slot + 1 < FLYI_LAYER_SLOTS ? slot + 1 : 0;
    }
    canvas->used_slots |= (uint16_t)(1U << slot);
    return slot;
}

// Where and how a layer of either kind is drawn.
typedef struct flyi_layer_place {
    int32_t x, y; // of its top left corner, on the screen
    fly_color tint;
    uint8_t blend;
    bool wrap_x, wrap_y;
} flyi_layer_place;

typedef struct flyi_layer {
    flyi_command head;
    const fly_pack *pack;
    const flyi_map *map;
    const fly_tile *cells;
    const flyi_tileset *set;
    const flyi_look *looks;
    fly_tile_edits edits;
    flyi_layer_memory now, before;
    uint32_t identity; // a hash of all that decides its pixels, but for `now` and the edits
    fly_color tint;
    uint8_t blend, index;
    bool wrap_x, wrap_y;
    bool hides_cells; // its opaque tiles stay opaque, and no tile passes its cell

    // Layers added one after another on the same grid form a stack, which the lowest paints. It
    // has their cells and their indices in the map, from the top one down.
    uint8_t depth;
    uint8_t indices[FLYI_STACK_DEPTH];
    const fly_tile *levels[FLYI_STACK_DEPTH];
    struct flyi_layer *lowest;
} flyi_layer;

// The remainder, and the quotient, of a division that rounds down.
FLYI_INLINE int32_t flyi_wrap(int32_t value, int32_t period) {
    int32_t rest = value % period;
    return rest < 0 ? rest + period : rest;
}

FLYI_INLINE int32_t flyi_floor_divide(int32_t value, int32_t by) {
    return (value < 0 ? value - by + 1 : value) / by;
}

// A box, made endless along the axes on which a layer wraps.
flyi_box flyi_wrapped_box(flyi_box box, const flyi_layer_place *place);

// Adds an image layer. It is linked only if the pack has one; see painters.h.
typedef void flyi_pattern_adder(fly_canvas *canvas, fly_asset image, const flyi_layer_place *place);

// A map's layer. Null, and refused, if there is no such map or layer.
const flyi_map_layer *flyi_find_layer(fly_canvas *canvas, fly_asset map, int32_t layer);

// The tint with which a layer is drawn in a style.
static inline fly_color flyi_layer_tint(const flyi_map_layer *layer, const fly_layer_style *style) {
    // A stored tint of zero is transparent black, not the default.
    return layer->tint ? flyi_tint(layer->tint, style->tint, style->transparency) : 0;
}

// Hashes of the step that each of a tile set's animations shows at a time, and of some edits.
uint32_t flyi_animation_phase(const fly_pack *pack, const flyi_tileset *set, uint32_t time_ms);
uint32_t flyi_hash_edits(uint32_t hash, fly_tile_edits edits);

FLYI_INLINE bool flyi_tiles_overlap(const flyi_tileset *set) {
    return (set->reach_left | set->reach_up | set->reach_right | set->reach_down) != 0;
}

// The look that an animation shows at a time.
uint32_t flyi_animation_look(const fly_pack *pack, const flyi_tileset *set, uint32_t animation,
                             uint32_t time_ms);

// The columns and rows of the tiles that can show in a box that is measured from the layer's
// corner. They are within the map except where it wraps.
static inline flyi_box flyi_layer_range(const flyi_layer *layer, flyi_box box) {
    const flyi_map *map = layer->map;
    const flyi_tileset *set = layer->set;
    flyi_box range = {flyi_floor_divide(box.left - set->reach_right, map->tile_width),
                      flyi_floor_divide(box.top - set->reach_down, map->tile_height),
                      flyi_floor_divide(box.right - 1 + set->reach_left, map->tile_width) + 1,
                      flyi_floor_divide(box.bottom - 1 + set->reach_up, map->tile_height) + 1};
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

// Neighbouring cells of a row.
typedef struct flyi_tile_run {
    int32_t index;         // of the first, among a layer's cells
    int32_t column, count; // the column is not wrapped
    const fly_tile_edit
        *edit; // if not null it is one cell, and this is its first edit in any layer
} flyi_tile_run;

typedef struct flyi_row_walk {
    const flyi_layer *layer;
    fly_tile_edits edits; // the layer's, or none to see the stored cells
    int32_t row;          // wrapped
    int32_t column, end;
} flyi_row_walk;

// Starts along part of a row of a layer's range.
FLYI_INLINE flyi_row_walk flyi_walk_row(const flyi_layer *layer, int32_t row, int32_t column,
                                        int32_t end) {
    return (flyi_row_walk){layer, layer->edits,
                           layer->wrap_y ? flyi_wrap(row, layer->map->rows) : row, column, end};
}

// Cuts a run short at the first edit in it, or to one cell if it starts with one.
void flyi_cut_at_edit(fly_tile_edits edits, int32_t column, int32_t row, flyi_tile_run *run);

// Gives the next run, which ends at an edit or at the map's edge. False after the last.
FLYI_INLINE bool flyi_walk_next(flyi_row_walk *walk, flyi_tile_run *run) {
    if (walk->column >= walk->end) {
        return false;
    }
    const int32_t columns = walk->layer->map->columns;
    const int32_t column = walk->layer->wrap_x ? flyi_wrap(walk->column, columns) : walk->column;
    *run = (flyi_tile_run){walk->row * columns + column, walk->column,
                           fly_min(walk->end - walk->column, columns - column), NULL};
    if (walk->edits.count) {
        flyi_cut_at_edit(walk->edits, column, walk->row, run);
    }
    walk->column += run->count;
    return true;
}

// What a cell with edits holds in the map's layer `index`, whose stored cells are `cells`. An edit
// that names a tile which the map lacks empties it.
fly_tile flyi_edited_tile(const flyi_layer *layer, const flyi_tile_run *run, uint32_t index,
                          const fly_tile *cells);

// The functions of the kind.
void flyi_paint_layer(const flyi_command *command, const flyi_target *target);
void flyi_paint_layer_over(const flyi_command *command, const flyi_target *target,
                           flyi_pixel backdrop);
void flyi_damage_layer(const flyi_command *command, flyi_band *band, int32_t top);

#endif
