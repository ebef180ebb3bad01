// Shapes from Tiled's collision editor. One that is a whole cell or a slope gives that kind.
#include <math.h>

#include "reader.h"

#define MOST_CORNERS 8
#define TOLERANCE 0.125 // of half a cell: a pixel of 16, for shapes that were drawn by hand

// Corners are in halves of a cell.
typedef struct outline {
    int count;
    double corners[MOST_CORNERS][2];
} outline;

static const outline outlines[] = {
    [FLY_TILE_SOLID] = {4, {{0, 0}, {2, 0}, {2, 2}, {0, 2}}},
    [FLY_TILE_SLOPE_UP] = {3, {{2, 0}, {2, 2}, {0, 2}}},
    [FLY_TILE_SLOPE_DOWN] = {3, {{0, 0}, {2, 2}, {0, 2}}},
    [FLY_TILE_SLOPE_UP_LOW] = {3, {{2, 1}, {2, 2}, {0, 2}}},
    [FLY_TILE_SLOPE_UP_HIGH] = {4, {{0, 1}, {2, 0}, {2, 2}, {0, 2}}},
    [FLY_TILE_SLOPE_DOWN_HIGH] = {4, {{0, 0}, {2, 1}, {2, 2}, {0, 2}}},
    [FLY_TILE_SLOPE_DOWN_LOW] = {3, {{0, 1}, {2, 2}, {0, 2}}},
};

// Whether each corner of `a` is near one of `b`.
static bool lies_on(const outline *a, const outline *b) {
    for (int i = 0; i < a->count; i++) {
        bool near = false;
        for (int j = 0; j < b->count; j++) {
            near |= fabs(a->corners[i][0] - b->corners[j][0]) <= TOLERANCE &&
                    fabs(a->corners[i][1] - b->corners[j][1]) <= TOLERANCE;
        }
        if (!near) {
            return false;
        }
    }
    return a->count > 0;
}

// An upright rectangle's or polygon's corners, in pixels from its position; else none.
static outline outline_of(map_reader *map, const node *shape) {
    double width = number_of(map, shape, "width", HUGE_VAL, 0);
    double height = number_of(map, shape, "height", HUGE_VAL, 0);
    const node *polygon = first_child(shape, "polygon");
    if (number_of(map, shape, "rotation", HUGE_VAL, 0) != 0 || first_child(shape, "ellipse")) {
        return (outline){0};
    }
    if (!polygon) {
        return (outline){4, {{0, 0}, {width, 0}, {width, height}, {0, height}}};
    }
    outline found = {0};
    const char *text = text_of(polygon, "points", "");
    while (text && *text && found.count < MOST_CORNERS) {
        text = scan_point(text, found.corners[found.count++]);
    }
    return text && !*text ? found : (outline){0};
}

uint8_t kind_of_shapes(map_reader *map, tile *item) {
    const node *shape = first_child(first_child(item->element, "objectgroup"), "object");
    if (!shape || map->failed) {
        return FLY_TILE_EMPTY;
    }
    outline drawn = next_sibling(shape) ? (outline){0} : outline_of(map, shape);
    picture own = tile_picture(map, item);
    double width = item->set->fills_cell ? own.width : map->record.tile_width;
    double height = item->set->fills_cell ? own.height : map->record.tile_height;
    double x = number_of(map, shape, "x", HUGE_VAL, 0) + item->offset_x;
    double y = number_of(map, shape, "y", HUGE_VAL, 0) + item->offset_y + height - own.height;
    for (int i = 0; i < drawn.count; i++) {
        drawn.corners[i][0] = 2 * (x + drawn.corners[i][0]) / width;
        drawn.corners[i][1] = 2 * (y + drawn.corners[i][1]) / height;
    }
    for (size_t kind = 0; kind < FLY_COUNT(outlines); kind++) {
        if (lies_on(&drawn, &outlines[kind]) && lies_on(&outlines[kind], &drawn)) {
            return (uint8_t)kind;
        }
    }
    warning(shape->at,
            "the collision shape of tile %u is neither a whole cell nor a slope, and is ignored; "
            "give the tile a class such as solid or one_way",
            item->id);
    return FLY_TILE_EMPTY;
}
