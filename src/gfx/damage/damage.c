#include "base/hot.h"

#include "gfx/damage/damage.h"

#include <string.h>

// Hashes arrive well mixed, so one multiplication is enough to make their order count. It is 3 more
// than a multiple of 4, so swapping two hashes loses only one bit of their difference.
#define FOLD 0x85EBCA6BU

// The longest rest from comparing, as a power of two. It bounds the frames sent whole for nothing
// after a busy scene calms down.
#define LONGEST_REST 4

FLYI_INLINE int32_t cells_to(int32_t pixels) {
    return (pixels + FLY_CELL_SIZE - 1) >> FLYI_CELL_SHIFT;
}

// Rows of hashes have room for a multiple of four, so that their loops can take four at a time.
FLYI_INLINE int32_t padded(int32_t columns) {
    return (columns + 3) & ~3;
}

void flyi_cells_take(flyi_cells *cells, flyi_arena *arena, int32_t width, int32_t height) {
    *cells = (flyi_cells){.columns = cells_to(width), .rows = cells_to(height)};
    cells->words = (cells->columns + 31) / 32;
    size_t bit_words = (size_t)cells->words * (size_t)cells->rows;
    cells->hashes = flyi_arena_take(arena, (size_t)cells->rows, 4 * (size_t)padded(cells->columns));
    cells->row_hashes = flyi_arena_take(arena, (size_t)padded(cells->columns), 4);
    cells->dirty = flyi_arena_take(arena, bit_words, 4);
    cells->pending = flyi_arena_take(arena, bit_words, 4);
}

void flyi_set_bits(uint32_t *row, int32_t first, int32_t end, bool value) {
    for (; first < end; first = (first | 31) + 1) {
        uint32_t mask = UINT32_MAX << (first & 31);
        if (end <= (first | 31)) {
            mask &= ~(UINT32_MAX << (end & 31));
        }
        row[first >> 5] = value ? row[first >> 5] | mask : row[first >> 5] & ~mask;
    }
}

static void split(flyi_band *band) {
    const uint32_t uniform = band->uniform;
    for (uint32_t *cell = band->cells, *end = cell + band->columns; cell < end; cell += 4) {
        cell[0] = cell[1] = cell[2] = cell[3] = uniform;
    }
    band->split = true;
}

// Folds a hash into the cells that some pixel columns touch.
FLYI_INLINE void fold(flyi_band *band, int32_t left, int32_t right, uint32_t hash) {
    if (!band->split) {
        if (right - left == band->width) {
            band->uniform = band->uniform * FOLD + hash;
            return;
        }
        split(band);
    }
    uint32_t *cell = band->cells + (left >> FLYI_CELL_SHIFT);
    const uint32_t *end = band->cells + cells_to(right);
    do {
        *cell = *cell * FOLD + hash;
    } while (++cell != end);
}

void flyi_damage(flyi_band *band, flyi_box box, uint32_t hash) {
    box = flyi_box_meet(box, band->clip);
    if (!flyi_box_empty(box)) {
        flyi_damage_within(band, &box, hash);
    }
}

// Where the box's edges cross a cell is part of that cell's hash.
FLYI_NOINLINE void flyi_damage_within(flyi_band *band, const flyi_box *part, uint32_t hash) {
    const flyi_box box = *part;
    hash = hash * FOLD + (uint32_t)((box.top << 4) + box.bottom) * 0x165667B1U;
    fold(band, box.left, box.right, hash ^ hash >> 15);
    if (band->split) {
        uint32_t short_by = box.right == band->width ? 0 : (uint32_t)-box.right % FLY_CELL_SIZE;
        band->cells[box.left >> FLYI_CELL_SHIFT] +=
            (uint32_t)box.left % FLY_CELL_SIZE * 0x27D4EB2FU;
        band->cells[(box.right - 1) >> FLYI_CELL_SHIFT] += short_by * 0xC2B2AE35U;
    }
}

void flyi_damage_mark(flyi_band *band, int32_t left, int32_t right) {
    left = fly_max(left, band->clip.left);
    right = fly_min(right, band->clip.right);
    if (left < right) {
        flyi_set_bits(band->marks, left >> FLYI_CELL_SHIFT, cells_to(right), true);
    }
}

void flyi_damage_hide(flyi_band *band) {
    if (band->clip.bottom - band->clip.top < band->rows) {
        return;
    }
    int32_t first = cells_to(band->clip.left);
    int32_t end =
        band->clip.right == band->width ? band->columns : band->clip.right >> FLYI_CELL_SHIFT;
    flyi_set_bits(band->marks, first, end, false);
    if (!band->split) {
        split(band);
    }
    for (int32_t column = first; column < end; column++) {
        band->cells[column] = 0;
    }
}

static void hash_band(flyi_band *band, uint8_t *list, uint32_t link) {
    while (link) {
        const flyi_command *command = flyi_linked(list, link);
        link = command->next;
        if (command->kind->damage) {
            band->clip = (flyi_box){command->left, fly_max(command->top, band->top), command->right,
                                    fly_min(command->bottom, band->top + band->rows)};
            command->kind->damage(command, band, band->top);
        } else {
            fold(band, command->left, command->right, command->hash);
        }
    }
}

// Keeps four hashes, and gives a bit for each that differs from the one kept before. It is out of
// line so that its work is not started ahead of the test that usually skips it.
static FLYI_NOINLINE uint32_t keep_four(uint32_t *kept, const uint32_t *cells) {
    uint32_t marks = (uint32_t)(cells[0] != kept[0]) | (uint32_t)(cells[1] != kept[1]) << 1 |
                     (uint32_t)(cells[2] != kept[2]) << 2 | (uint32_t)(cells[3] != kept[3]) << 3;
    kept[0] = cells[0];
    kept[1] = cells[1];
    kept[2] = cells[2];
    kept[3] = cells[3];
    return marks;
}

// Keeps a band's hashes, and marks the cells in which they changed.
static void keep_band(flyi_band *band, uint32_t *kept) {
    if (!band->split) {
        split(band);
    }
    const uint32_t *cell = band->cells, *end = cell + band->columns;
    for (; cell < end; cell += 4, kept += 4) {
        if (cell[0] != kept[0] || cell[1] != kept[1] || cell[2] != kept[2] || cell[3] != kept[3]) {
            const uint32_t marks = keep_four(kept, cell), column = (uint32_t)(cell - band->cells);
            band->marks[column >> 5] |= marks << (column & 31);
        }
    }
    // The cells that round up the row are not real.
    band->marks[(band->columns - 1) >> 5] &= UINT32_MAX >> (-band->columns & 31);
}

static uint32_t count_bits(uint32_t word) {
    word -= word >> 1 & 0x55555555U;
    word = (word & 0x33333333U) + (word >> 2 & 0x33333333U);
    return ((word + (word >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24;
}

static void set_all(flyi_cells *cells, bool dirty) {
    memset(cells->dirty, dirty ? 0xFF : 0, (size_t)(cells->words * cells->rows) * 4);
    cells->dirty_count = dirty ? (uint32_t)(cells->columns * cells->rows) : 0;
}

static void compare(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts) {
    flyi_sweep sweep;
    flyi_sweep_begin(&sweep, canvas, &(flyi_box){0, 0, canvas->width, canvas->height},
                     FLY_CELL_SIZE, starts);
    flyi_band band = {.width = canvas->width,
                      .columns = cells->columns,
                      .comparing = cells->known,
                      .cells = cells->row_hashes};
    uint32_t backdrop = flyi_mix(FOLD, sweep.backdrop);
    set_all(cells, false);
    for (int32_t row = 0; row < cells->rows; row++) {
        band.top = row * FLY_CELL_SIZE;
        band.rows = fly_min(FLY_CELL_SIZE, canvas->height - band.top);
        band.split = false;
        band.uniform = backdrop;
        band.marks = cells->dirty + row * cells->words;
        hash_band(&band, canvas->list, flyi_sweep_step(&sweep, band.top));
        keep_band(&band, cells->hashes + row * padded(cells->columns));
        for (int32_t word = 0; word < cells->words; word++) {
            cells->dirty_count += count_bits(band.marks[word]);
        }
    }
    cells->known = true;
}

// About what sending the dirty cells costs, in cells: at most twice their number. Each run of
// them may need a window.
static uint32_t sending_cost(const flyi_cells *cells) {
    uint32_t runs = 0;
    for (int32_t i = 0; i < cells->words * cells->rows; i++) {
        runs += count_bits(cells->dirty[i] & ~(cells->dirty[i] << 1));
    }
    uint32_t cost = flyi_window_cost(cells);
    uint32_t sixteenths = cost < cells->cell_bytes ? 16 * cost / cells->cell_bytes : 16;
    return cells->dirty_count + runs * sixteenths / 16;
}

// Twice running is a busy scene rather than a cut, and the longer it lasts the longer the rests.
static void plan_rest(flyi_cells *cells) {
    uint32_t all = (uint32_t)(cells->columns * cells->rows);
    const uint32_t most = all - all / 8;
    if (2 * cells->dirty_count < most || sending_cost(cells) < most) {
        cells->busy = 0;
        return;
    }
    cells->busy = (uint8_t)fly_min(cells->busy + 1, LONGEST_REST);
    if (cells->busy > 1) {
        cells->rest = (uint8_t)(1 << cells->busy);
        set_all(cells, true);
    }
}

// Whether the list is the same as the last frame's, which makes an idle screen nearly free.
static bool same_list(flyi_cells *cells, const fly_canvas *canvas) {
    uint32_t hash = 1, count = 0, last_hash = cells->list_hash;
    const flyi_command *command;
    for (uint32_t link = canvas->last; link; link = command->previous, count++) {
        command = flyi_linked(canvas->list, link);
        hash = hash * FOLD + command->hash;
    }
    cells->list_hash = hash;
    cells->command_count = count;
    return hash == last_hash && !canvas->borrows_pixels;
}

void flyi_cells_update(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts,
                       bool tracking) {
    const bool same = same_list(cells, canvas), known = cells->known;
    if (!tracking || (cells->rest && !same)) {
        cells->rest = tracking ? (uint8_t)(cells->rest - 1) : 0;
        cells->known = false;
        set_all(cells, true);
        return;
    }
    if (!same || !known) {
        compare(cells, canvas, starts);
    }
    if (same) {
        cells->busy = cells->rest = 0;
        set_all(cells, false);
    } else if (known) {
        plan_rest(cells);
    } else {
        set_all(cells, true);
    }
}

void flyi_cells_dirty_all(flyi_cells *cells) {
    cells->busy = cells->rest = 0;
    set_all(cells, true);
}
