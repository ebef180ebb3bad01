// Walks every cell that a line passes through, in exact integers.
#include <flywheel/path.h>

// The line's progress along one axis.
typedef struct sight_axis {
    int32_t cell, last, step;
    int64_t length;  // of the line on this axis
    int64_t to_edge; // from the line's start to the far edge of `cell`
    int64_t tile;
} sight_axis;

static int32_t cell_of(fly_fix position, int32_t tile_size) {
    int32_t pixel = fly_fix_floor(position);
    return (pixel < 0 ? pixel - tile_size + 1 : pixel) / tile_size;
}

static sight_axis start_axis(fly_fix from, fly_fix to, int32_t tile_size) {
    tile_size = fly_min(tile_size, FLY_WORLD_LIMIT / FLY_ONE);
    sight_axis a = {.cell = cell_of(from, tile_size),
                    .last = cell_of(to, tile_size),
                    .step = to < from ? -1 : 1,
                    .length = fly_abs(to - from),
                    .tile = (int64_t)tile_size * FLY_ONE};
    a.to_edge = to < from ? from - a.cell * a.tile : (a.cell + 1) * a.tile - from;
    return a;
}

static void advance(sight_axis *a) {
    a->cell += a->step;
    a->to_edge += a->tile;
}

static bool solid(const fly_terrain *terrain, int32_t column, int32_t row) {
    return fly_terrain_kind(terrain, column, row) == FLY_TILE_SOLID;
}

static fly_vec2 within_world(fly_vec2 point) {
    return fly_vec2_of(fly_clamp(point.x, -FLY_WORLD_LIMIT, FLY_WORLD_LIMIT),
                       fly_clamp(point.y, -FLY_WORLD_LIMIT, FLY_WORLD_LIMIT));
}

bool fly_line_of_sight(const fly_terrain *terrain, fly_vec2 from, fly_vec2 to) {
    if (!terrain || !terrain->kinds || terrain->tile_width <= 0 || terrain->tile_height <= 0) {
        return true;
    }
    // Always walking left to right makes both directions agree on lines that graze a corner.
    fly_vec2 a = within_world(from.x <= to.x ? from : to);
    fly_vec2 b = within_world(from.x <= to.x ? to : from);
    sight_axis x = start_axis(a.x, b.x, terrain->tile_width);
    sight_axis y = start_axis(a.y, b.y, terrain->tile_height);
    while (!solid(terrain, x.cell, y.cell)) {
        if (x.cell == x.last && y.cell == y.last) {
            return true;
        }
        // Negative if the line meets a column's edge first, positive for a row's, 0 at a corner.
        int64_t order = x.cell == x.last   ? 1
                        : y.cell == y.last ? -1
                                           : x.to_edge * y.length - y.to_edge * x.length;
        if (order == 0 &&
            (solid(terrain, x.cell + x.step, y.cell) || solid(terrain, x.cell, y.cell + y.step))) {
            return false;
        }
        if (order <= 0) {
            advance(&x);
        }
        if (order >= 0) {
            advance(&y);
        }
    }
    return false;
}
