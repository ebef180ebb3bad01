#include "finder.h"

#include <stdlib.h>

uint32_t place_of(fly_vec2 point, uint32_t stage) {
    return (stage * 1021 + (uint32_t)(point.y / FLY_FIX(8))) * 1031 +
           (uint32_t)(point.x / FLY_FIX(8));
}

static fly_vec2 middle_of(const fly_terrain *terrain, int32_t cell) {
    return fly_xy(cell % terrain->columns * terrain->tile_width + terrain->tile_width / 2,
                  cell / terrain->columns * terrain->tile_height + terrain->tile_height / 2);
}

static int32_t cell_at(const fly_terrain *terrain, fly_vec2 point) {
    int32_t column =
        fly_clamp(fly_fix_floor(point.x) / terrain->tile_width, 0, terrain->columns - 1);
    int32_t row = fly_clamp(fly_fix_floor(point.y) / terrain->tile_height, 0, terrain->rows - 1);
    return row * terrain->columns + column;
}

static bool is_open(const fly_terrain *terrain, int32_t cell, const fly_rect *shut, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (fly_rect_contains(shut[i], middle_of(terrain, cell))) {
            return false;
        }
    }
    return fly_terrain_kind(terrain, cell % terrain->columns, cell / terrain->columns) !=
           FLY_TILE_SOLID;
}

// It spreads from the goal, and measures the last step exactly, so that each pixel counts.
int32_t walking_distance(const fly_engine *fly, fly_vec2 from, fly_vec2 to, const fly_rect *shut,
                         size_t shut_count) {
    const fly_terrain *terrain = fly_terrain_of(fly);
    const fly_vec2 ways[] = {fly_xy(terrain->tile_width, 0), fly_xy(-terrain->tile_width, 0),
                             fly_xy(0, terrain->tile_height), fly_xy(0, -terrain->tile_height)};
    size_t cells = (size_t)terrain->columns * (size_t)terrain->rows;
    int32_t *queue = calloc(2 * cells, sizeof *queue);
    int32_t *steps = queue + cells; // one more than there are, so that 0 is unvisited
    int32_t distance = -1;
    queue[0] = cell_at(terrain, to);
    steps[queue[0]] = 1;
    for (size_t next = 0, count = 1; next < count && distance < 0; next++) {
        int32_t cell = queue[next];
        fly_vec2 here = next ? middle_of(terrain, cell) : to;
        for (size_t i = 0; i < FLY_COUNT(ways); i++) {
            int32_t beside = cell_at(terrain, fly_vec2_add(middle_of(terrain, cell), ways[i]));
            if (beside == cell_at(terrain, from) || cell == cell_at(terrain, from)) {
                distance = (steps[cell] - 1) * terrain->tile_width +
                           fly_fix_round(fly_vec2_distance(from, here));
            } else if (!steps[beside] && is_open(terrain, beside, shut, shut_count)) {
                steps[beside] = steps[cell] + 1;
                queue[count++] = beside;
            }
        }
    }
    free(queue);
    return distance;
}
