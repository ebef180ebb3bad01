// The shapes that were drawn on a tile, as parts of the cells that it covers.
#include <math.h>

#include "map/builder.h"

// Shapes are drawn by hand. These are fractions of a cell.
#define NEAR (1.0 / 16)     // a corner this near a whole cell's or a slope's is that corner
#define OVERSHOOT (1.0 / 8) // and one this far outside the cell was meant for its edge

// From the picture to the cell, as the picture itself is flipped and placed.
static map_point to_cell(const flyi_map *grid, const tile_source *drawn, fly_tile flips,
                         map_point point) {
    map_point size = {drawn->picture.width, drawn->picture.height};
    if (flips & FLY_TILE_FLIP_DIAGONAL) {
        point = (map_point){point.y, point.x};
        size = (map_point){size.y, size.x};
    }
    point.x = flips & FLY_TILE_FLIP_X ? size.x - point.x : point.x;
    point.y = flips & FLY_TILE_FLIP_Y ? size.y - point.y : point.y;
    return (map_point){point.x + drawn->offset_x,
                       point.y + drawn->offset_y + grid->tile_height - size.y};
}

// Whether each point of `a` is near one of `b`.
static bool lies_on(const flyi_map *grid, const map_shape *a, const map_shape *b) {
    for (size_t i = 0; i < a->count; i++) {
        bool near = false;
        for (size_t j = 0; j < b->count; j++) {
            near |= fabs(a->points[i].x - b->points[j].x) <= NEAR * grid->tile_width &&
                    fabs(a->points[i].y - b->points[j].y) <= NEAR * grid->tile_height;
        }
        if (!near) {
            return false;
        }
    }
    return true;
}

// Finds the whole cell or slope that a shape is meant to be.
static bool find_outline(const flyi_map *grid, const map_shape *shape, map_point corners[4]) {
    map_shape outline = {.points = corners, .count = 4};
    for (uint8_t kind = FLY_TILE_SOLID; !shape->open && kind <= FLY_TILE_SLOPE_DOWN_LOW; kind++) {
        set_corners(corners, (map_point){0, 0}, (map_point){grid->tile_width, grid->tile_height},
                    kind);
        if (lies_on(grid, shape, &outline) && lies_on(grid, &outline, shape)) {
            return true;
        }
    }
    return false;
}

static double snap(double position, int size) {
    if (position >= -OVERSHOOT * size && position < NEAR * size) {
        return 0;
    }
    bool at_far_edge = position > (1 - NEAR) * size && position <= (1 + OVERSHOOT) * size;
    return at_far_edge ? size : round(position);
}

static void keep_part(void *user, int column, int row, flyi_part part) {
    buffer_add(user, &(placed_part){column, row, part}, sizeof(placed_part));
}

static void cut_shape(map_builder *map, const map_tile *item, fly_tile flips, map_shape shape,
                      buffer *parts) {
    const flyi_map *grid = &map->record;
    region scratch = {0};
    map_point *points = region_alloc(&scratch, shape.count + 4, sizeof *points);
    for (size_t i = 0; i < shape.count; i++) {
        points[i] = to_cell(grid, &item->drawn, flips, shape.points[i]);
    }
    shape.points = points;
    if (find_outline(grid, &shape, points + shape.count)) {
        shape.points += shape.count;
        shape.count = 4;
    } else {
        for (map_point *point = points; point < points + shape.count; point++) {
            *point =
                (map_point){snap(point->x, grid->tile_width), snap(point->y, grid->tile_height)};
        }
    }
    long long room = MAX_MAP_PARTS - map->tile_parts;
    long long left = room;
    fly_area reach = {-grid->columns, -grid->rows, 2 * grid->columns, 2 * grid->rows};
    slicer cutter = {grid->tile_width, grid->tile_height, reach, &left, keep_part, parts};
    if (!slice_shape(&cutter, &shape) && left >= 0 && !flips) {
        warning(shape.at, "this collision shape covers nothing, so it blocks nothing");
    }
    map->tile_parts += room - left;
    if (left < 0) {
        builder_error(map, shape.at, "the tiles' shapes are over the limit of %d pieces",
                      MAX_MAP_PARTS);
    }
    region_free(&scratch);
}

const cut_tile *cut_of_tile(map_builder *map, map_tile *item, fly_tile flips) {
    cut_tile **known = &item->cuts[flips >> 13];
    if (*known) {
        return *known;
    }
    buffer parts = {0};
    for (size_t i = 0; i < item->shape_count && !map->failed; i++) {
        cut_shape(map, item, flips, item->shapes[i], &parts);
    }
    cut_tile *cut = *known = region_alloc(&map->in->memory, 1, sizeof *cut);
    cut->count = parts.size / sizeof(placed_part);
    cut->parts = buffer_keep(&parts, &map->in->memory);
    buffer own = {0};
    bool spills = false;
    for (const placed_part *placed = cut->parts; placed < cut->parts + cut->count; placed++) {
        spills |= placed->column || placed->row;
        if (!placed->column && !placed->row) {
            buffer_add(&own, &placed->part, sizeof placed->part);
        }
    }
    cut->kind = settle_parts(&map->record, &own, &cut->whole);
    cut->whole &= !spills;
    buffer_free(&own);
    return cut;
}
