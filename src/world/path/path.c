// A* run backwards, from the goal towards a walker. A settled cell knows its exact distance from
// the goal whichever walker it was settled for, so the next walker only changes the aim and the
// search carries on from where it stood.
#include <flywheel/path.h>

#include "base/hash.h"
#include "world/path/path_cells.h"

#include <string.h>

enum {
    DEFAULT_BUDGET = 64,
    REORDERED_PER_CELL = 8, // open cells put in order for the price of examining one
    MAX_SIDE = 16383,       // cells across the world, and pixels across a cell
};

_Static_assert(sizeof(fly_path) == 40, "the state has one layout everywhere");

// The straight steps come first. Diagonal i lies between steps i - 4 and i - 3, wrapping round.
static const struct {
    int8_t x, y;
} steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

fly_result fly_path_init(fly_path *path, size_t slots, const fly_path_desc *desc) {
    static const fly_path_desc defaults = {0};
    desc = desc ? desc : &defaults;
    if (!path) {
        return FLY_ERROR_ARGUMENT;
    }
    *path = (fly_path){0};
    if (slots < 2 || slots > FLY_PATH_SLOTS_(FLY_PATH_MAX_CAPACITY) ||
        desc->range > FLY_PATH_MAX_RANGE) {
        return FLY_ERROR_ARGUMENT;
    }
    path->slots = (uint16_t)slots;
    path->capacity = (uint16_t)((slots * 4 - 1) / 5);
    path->budget = desc->budget ? desc->budget : DEFAULT_BUDGET;
    path->cost_limit = (uint16_t)((desc->range ? desc->range : FLY_PATH_MAX_RANGE) * FLYI_STRAIGHT);
    path->flags = desc->diagonal ? FLYI_PATH_DIAGONAL : 0;
    memcpy(path->avoid, desc->avoid, sizeof path->avoid);
    flyi_cells_clear(path);
    return FLY_OK;
}

static bool on_terrain(const fly_terrain *terrain, flyi_cell cell) {
    return cell.column >= 0 && cell.column < fly_min(terrain->columns, MAX_SIDE) && cell.row >= 0 &&
           cell.row < fly_min(terrain->rows, MAX_SIDE);
}

static bool same_cell(flyi_cell a, flyi_cell b) {
    return a.column == b.column && a.row == b.row;
}

// The cell under a point; (-1, -1) off the terrain.
static flyi_cell cell_at(const fly_terrain *terrain, fly_vec2 point) {
    if (terrain && terrain->kinds && terrain->tile_width > 0 && terrain->tile_height > 0 &&
        point.x >= 0 && point.y >= 0) {
        flyi_cell cell = {fly_fix_floor(point.x) / terrain->tile_width,
                          fly_fix_floor(point.y) / terrain->tile_height};
        if (on_terrain(terrain, cell)) {
            return cell;
        }
    }
    return (flyi_cell){-1, -1};
}

static fly_fix middle_of(int32_t index, int32_t tile_size) {
    int64_t half_pixels = (2 * (int64_t)index + 1) * fly_min(tile_size, MAX_SIDE);
    return fly_fix_saturate(half_pixels * (FLY_ONE / 2));
}

static bool walkable(const fly_path *path, const fly_terrain *terrain, flyi_cell cell) {
    if (!on_terrain(terrain, cell)) {
        return false;
    }
    uint8_t kind = fly_terrain_kind(terrain, cell.column, cell.row);
    for (size_t i = 0; kind != FLY_TILE_EMPTY && i < sizeof path->avoid; i++) {
        if (kind == path->avoid[i]) {
            return false;
        }
    }
    return kind != FLY_TILE_SOLID && (kind < FLY_TILE_SLOPE_UP || kind > FLY_TILE_SLOPE_DOWN_LOW);
}

static flyi_cell neighbour(flyi_cell cell, unsigned step) {
    return (flyi_cell){cell.column + steps[step].x, cell.row + steps[step].y};
}

static uint32_t step_cost(unsigned step) {
    return step < 4 ? FLYI_STRAIGHT : FLYI_DIAGONAL;
}

// A bit for each straight step that leads to a walkable cell, and for each diagonal that has one on
// both sides. A diagonal's own cell is not looked at.
static unsigned clear_steps(const fly_path *path, const fly_terrain *terrain, flyi_cell cell) {
    unsigned straight = 0;
    for (unsigned step = 0; step < 4; step++) {
        straight |= (unsigned)walkable(path, terrain, neighbour(cell, step)) << step;
    }
    unsigned diagonal = straight & (straight >> 1 | straight << 3);
    return path->flags & FLYI_PATH_DIAGONAL ? straight | diagonal << 4 : straight;
}

static uint32_t hash_terrain(const fly_terrain *terrain) {
    uint32_t hash = flyi_mix(flyi_mix(1, (uint32_t)terrain->columns), (uint32_t)terrain->rows);
    hash = flyi_mix(flyi_mix(hash, (uint32_t)terrain->tile_width), (uint32_t)terrain->tile_height);
    for (size_t i = 0; i < terrain->edits.count; i++) {
        const fly_tile_edit *edit = &terrain->edits.items[i];
        hash = flyi_mix(flyi_mix(hash, (uint32_t)edit->row << 16 | edit->column), edit->kind);
    }
    return hash;
}

static void set_flag(fly_path *path, unsigned flag, bool on) {
    path->flags = (uint8_t)(on ? path->flags | flag : path->flags & ~flag);
}

void fly_path_update(fly_path *path, const fly_terrain *terrain, fly_vec2 goal,
                     const fly_logger *logger) {
    if (path->refused && !(path->flags & FLYI_PATH_LOGGED)) {
        set_flag(path, FLYI_PATH_LOGGED, true);
        fly_log_to(logger, FLY_LOG_WARNING,
                   "a path search used up its %u cells; raise the capacity of its FLY_PATH, or "
                   "lower its range",
                   (unsigned)path->capacity);
    }
    bool waiting = path->flags & FLYI_PATH_WAITING;
    set_flag(path, FLYI_PATH_WAITING, false);
    path->budget_left = path->budget;

    flyi_cell cell = cell_at(terrain, goal);
    if (cell.column < 0 || !path->capacity) {
        set_flag(path, FLYI_PATH_HAS_GOAL, false);
        return;
    }
    uint32_t hash = hash_terrain(terrain);
    bool still_true = path->flags & FLYI_PATH_HAS_GOAL && hash == path->terrain_hash;
    if (still_true && same_cell(cell, cell_at(terrain, path->goal))) {
        path->goal = goal;
    } else if (!still_true || !waiting) {
        path->goal = goal;
        path->terrain_hash = hash;
        set_flag(path, FLYI_PATH_HAS_GOAL, true);
        set_flag(path, FLYI_PATH_FULL, false);
        flyi_cells_clear(path);
        flyi_cells_offer(path, cell, 0);
    }
}

static void examine_next_cell(fly_path *path, const fly_terrain *terrain) {
    const fly_path_slot_ *slot = flyi_cells_settle(path);
    flyi_cell cell = {slot->column, slot->row};
    unsigned clear = clear_steps(path, terrain, cell);
    for (unsigned step = 0; clear >> step; step++) {
        flyi_cell next = neighbour(cell, step);
        uint32_t cost = slot->cost + step_cost(step);
        if (clear >> step & 1 && cost <= path->cost_limit &&
            (step < 4 || walkable(path, terrain, next)) &&
            !flyi_cells_offer(path, next, (uint16_t)cost)) {
            // With a cell missing, what is settled from here on might not be shortest.
            set_flag(path, FLYI_PATH_FULL, true);
        }
    }
}

static void spend(fly_path *path, uint32_t work) {
    path->budget_left = (uint16_t)(work < path->budget_left ? path->budget_left - work : 0);
}

// Searches until a cell is settled.
static fly_path_status search(fly_path *path, const fly_terrain *terrain, flyi_cell cell) {
    bool aimed = cell.column == path->aim_column && cell.row == path->aim_row;
    while (flyi_cells_find(path, cell)->place != FLYI_SETTLED) {
        if (path->flags & FLYI_PATH_FULL) {
            path->refused = (uint16_t)(path->refused + (path->refused < UINT16_MAX));
            return FLY_PATH_FULL;
        }
        if (!path->open) {
            return FLY_PATH_NONE;
        }
        if (!path->budget_left) {
            set_flag(path, FLYI_PATH_WAITING, true);
            return FLY_PATH_SEARCHING;
        }
        if (!aimed) {
            flyi_cells_aim(path, cell);
            aimed = true;
            spend(path, path->open / REORDERED_PER_CELL);
        }
        // This goes ahead even if aiming took the last of the budget, so every tick gets somewhere.
        examine_next_cell(path, terrain);
        spend(path, 1);
    }
    return FLY_PATH_FOUND;
}

// The way back is not stored: it leads to a settled neighbour that is cheaper by just that step.
static fly_path_step step_from(fly_path *path, const fly_terrain *terrain, flyi_cell cell,
                               fly_vec2 from) {
    uint32_t cost = flyi_cells_find(path, cell)->cost;
    unsigned allowed = clear_steps(path, terrain, cell) | 0xF; // the goal need not be walkable
    for (unsigned step = 0; step < FLY_COUNT(steps); step++) {
        flyi_cell next = neighbour(cell, step);
        const fly_path_slot_ *slot = flyi_cells_find(path, next);
        if (allowed >> step & 1 && slot->place == FLYI_SETTLED &&
            slot->cost + step_cost(step) == cost) {
            return (fly_path_step){FLY_PATH_FOUND,
                                   {middle_of(next.column, terrain->tile_width),
                                    middle_of(next.row, terrain->tile_height)},
                                   (fly_fix)(cost * FLY_ONE / FLYI_STRAIGHT)};
        }
    }
    return (fly_path_step){FLY_PATH_NONE, from, 0}; // the terrain has changed since the update
}

fly_path_step fly_path_next(fly_path *path, const fly_terrain *terrain, fly_vec2 from) {
    fly_path_step stay = {FLY_PATH_NONE, from, 0};
    flyi_cell cell = cell_at(terrain, from);
    flyi_cell goal = cell_at(terrain, path->goal);
    if (!(path->flags & FLYI_PATH_HAS_GOAL) || cell.column < 0) {
        return stay;
    }
    if (same_cell(cell, goal)) {
        return (fly_path_step){FLY_PATH_ARRIVED, path->goal, 0};
    }
    if (flyi_path_estimate(path, cell, goal) > path->cost_limit || !walkable(path, terrain, cell)) {
        return stay;
    }
    stay.status = search(path, terrain, cell);
    return stay.status == FLY_PATH_FOUND ? step_from(path, terrain, cell, from) : stay;
}
