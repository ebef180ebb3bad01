#include "world/path/path_cells.h"

#include <string.h>

static fly_path_slot_ *slots_of(fly_path *path) {
    return (fly_path_slot_ *)(path + 1);
}

void flyi_cells_clear(fly_path *path) {
    memset(slots_of(path), 0, path->slots * sizeof(fly_path_slot_));
    path->count = 0;
    path->open = 0;
}

fly_path_slot_ *flyi_cells_find(fly_path *path, flyi_cell cell) {
    // Multiples of the plastic number's inverse powers spread a patch of cells evenly.
    uint32_t hash = (uint32_t)cell.column * 0xC13FA9A9U + (uint32_t)cell.row * 0x91E10DA5U;
    fly_path_slot_ *slots = slots_of(path);
    uint32_t at = (hash >> 16) * path->slots >> 16;
    // There are more slots than the capacity, so this ends.
    while (slots[at].place != FLYI_UNUSED &&
           (slots[at].column != cell.column || slots[at].row != cell.row)) {
        at = at + 1 < path->slots ? at + 1 : 0;
    }
    return &slots[at];
}

uint32_t flyi_path_estimate(const fly_path *path, flyi_cell a, flyi_cell b) {
    int32_t across = fly_abs(a.column - b.column);
    int32_t down = fly_abs(a.row - b.row);
    int32_t corners = path->flags & FLYI_PATH_DIAGONAL ? fly_min(across, down) : 0;
    return (uint32_t)((across + down - 2 * corners) * FLYI_STRAIGHT + corners * FLYI_DIAGONAL);
}

// Lower is more promising. Of equals, the one further along wins: on open ground the search then
// follows one of the many shortest ways instead of filling the box that holds them all.
static uint32_t rank(fly_path *path, uint16_t index) {
    const fly_path_slot_ *slot = &slots_of(path)[index];
    flyi_cell aim = {path->aim_column, path->aim_row};
    uint32_t total =
        slot->cost + flyi_path_estimate(path, (flyi_cell){slot->column, slot->row}, aim);
    // The total needs 18 bits. Costs on one way differ by 5 or more, so 14 bits tell them apart.
    return total << 14 | (uint32_t)(UINT16_MAX - slot->cost) >> 2;
}

static void put(fly_path *path, uint32_t place, uint16_t index) {
    slots_of(path)[place].heap = index;
    slots_of(path)[index].place = (uint16_t)(place + 1);
}

static void sift_up(fly_path *path, uint32_t place, uint16_t index) {
    uint32_t own = rank(path, index);
    for (; place > 0; place = (place - 1) / 2) {
        uint16_t parent = slots_of(path)[(place - 1) / 2].heap;
        if (rank(path, parent) <= own) {
            break;
        }
        put(path, place, parent);
    }
    put(path, place, index);
}

static void sift_down(fly_path *path, uint32_t place, uint16_t index) {
    const fly_path_slot_ *slots = slots_of(path);
    uint32_t own = rank(path, index);
    for (uint32_t child = 2 * place + 1; child < path->open; child = 2 * place + 1) {
        uint32_t first = rank(path, slots[child].heap);
        uint32_t second = child + 1 < path->open ? rank(path, slots[child + 1].heap) : UINT32_MAX;
        if (own <= first && own <= second) {
            break;
        }
        child += second < first;
        put(path, place, slots[child].heap);
        place = child;
    }
    put(path, place, index);
}

bool flyi_cells_offer(fly_path *path, flyi_cell cell, uint16_t cost) {
    fly_path_slot_ *slot = flyi_cells_find(path, cell);
    if (slot->place == FLYI_UNUSED) {
        if (path->count == path->capacity) {
            return false;
        }
        path->count++;
        slot->column = (uint16_t)cell.column;
        slot->row = (uint16_t)cell.row;
        slot->place = ++path->open;
    } else if (slot->place == FLYI_SETTLED || slot->cost <= cost) {
        return true;
    }
    slot->cost = cost;
    sift_up(path, slot->place - 1U, (uint16_t)(slot - slots_of(path)));
    return true;
}

const fly_path_slot_ *flyi_cells_settle(fly_path *path) {
    fly_path_slot_ *slots = slots_of(path);
    fly_path_slot_ *best = &slots[slots[0].heap];
    path->open--;
    sift_down(path, 0, slots[path->open].heap);
    slots[path->open].heap = 0;
    best->place = FLYI_SETTLED;
    return best;
}

void flyi_cells_aim(fly_path *path, flyi_cell aim) {
    path->aim_column = (uint16_t)aim.column;
    path->aim_row = (uint16_t)aim.row;
    for (uint32_t place = path->open / 2U; place-- > 0;) {
        sift_down(path, place, slots_of(path)[place].heap);
    }
}
