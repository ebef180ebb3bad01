// The grid of cells, and when comparing them is worth while.
#include "gfx/damage/cells.h"

#include <string.h>

// How long comparing may stop for. The row that is still compared usually ends it sooner.
#define REST_FRAMES 48

void flyi_cells_take(flyi_cells *cells, flyi_arena *arena, int32_t width, int32_t height) {
    const size_t columns = (size_t)flyi_cells_to(width), rows = (size_t)flyi_cells_to(height);
    const size_t words = (columns + 31) / 32;
    *cells =
        (flyi_cells){.columns = (int32_t)columns, .rows = (int32_t)rows, .words = (int32_t)words};
    cells->heads = flyi_arena_take(arena, rows, sizeof *cells->heads);
    cells->slots = flyi_arena_take(arena, rows, 4 * columns);
    cells->row_hashes = flyi_arena_take(arena, (columns + 7) / 8, 32);
    cells->starts = flyi_arena_take(arena, rows, 4 * words);
    cells->dirty = flyi_arena_take(arena, rows, 4 * words);
    cells->pending = flyi_arena_take(arena, rows, 4 * words);
}

void flyi_cells_set_all(flyi_cells *cells, bool dirty) {
    memset(cells->dirty, dirty ? 0xFF : 0, (size_t)(cells->words * cells->rows) * 4);
    cells->dirty_count = dirty ? (uint32_t)(cells->columns * cells->rows) : 0;
}

// Spends a frame of a rest. It ends at once if the middle row shows that the scene has calmed down.
static void rest(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts) {
    flyi_cells_compare(cells, canvas, starts, (cells->rows - 1) / 2, (cells->rows + 1) / 2);
    cells->busy = 3 * cells->dirty_count > 2 * (uint32_t)cells->columns;
    cells->rest = cells->busy ? (uint8_t)(cells->rest - 1) : 0;
    cells->known = cells->rest;
}

bool flyi_cells_update(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts,
                       bool tracking) {
    const bool same = flyi_cells_same_list(cells, canvas);
    if (!tracking) {
        cells->rest = 0;
        cells->known = false;
    } else if (cells->rest) {
        rest(cells, canvas, starts);
    }
    if (!tracking || cells->rest) {
        flyi_cells_set_all(cells, true);
        return false;
    }
    const bool known = cells->known;
    if (!same || !known) {
        flyi_cells_compare(cells, canvas, starts, 0, cells->rows);
    }
    if (same || !known) {
        flyi_cells_set_all(cells, !same);
    }
    cells->known = true;
    return known || same;
}

// About what sending the dirty cells costs, in cells. Each run of them may need a window, and
// comparing eight commands takes about as long as sending one.
static uint32_t sending_cost(const flyi_cells *cells) {
    uint32_t runs = 0;
    for (int32_t i = 0; i < cells->words * cells->rows; i++) {
        runs += flyi_count_bits(cells->dirty[i] & ~(cells->dirty[i] << 1));
    }
    uint32_t cost = flyi_window_cost(cells);
    uint32_t sixteenths = cost < cells->cell_bytes ? 16 * cost / cells->cell_bytes : 16;
    return cells->dirty_count + runs * sixteenths / 16 + cells->command_count / 8;
}

// Twice running is a busy scene rather than a cut.
void flyi_cells_plan_rest(flyi_cells *cells) {
    const uint32_t all = (uint32_t)(cells->columns * cells->rows), most = all - all / 24;
    const bool was_busy = cells->busy;
    cells->busy = 2 * cells->dirty_count >= most && sending_cost(cells) >= most;
    if (cells->busy && was_busy) {
        cells->rest = REST_FRAMES;
        flyi_cells_set_all(cells, true);
    }
}
