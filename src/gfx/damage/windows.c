// Merges dirty cells into rectangles, sending clean ones too where that is cheaper than a window.
#include "base/hot.h"

#include "gfx/damage/cells.h"

void flyi_windows_heal(flyi_cells *cells) {
    flyi_set_bits(cells->dirty + cells->heal_row * cells->words, cells->heal_column,
                  cells->heal_column + 1, true);
    if (++cells->heal_column == cells->columns) {
        cells->heal_column = 0;
        cells->heal_row = cells->heal_row + 1 == cells->rows ? 0 : cells->heal_row + 1;
    }
}

// The place of the lowest set bit, by de Bruijn's multiplication: these chips have no instruction.
static int32_t lowest_bit(uint32_t word) {
    static const uint8_t places[32] = {0,  1,  28, 2,  29, 14, 24, 3,  30, 22, 20,
                                       15, 25, 17, 4,  8,  31, 27, 13, 23, 21, 19,
                                       16, 7,  26, 12, 18, 6,  11, 5,  10, 9};
    return places[(word & (0U - word)) * 0x077CB531U >> 27];
}

// The first column from `column` on whose bit has a value; `end` if there is none before that.
static FLYI_NOINLINE int32_t find_bit(const uint32_t *row, int32_t column, int32_t end,
                                      bool value) {
    for (; column < end; column = (column | 31) + 1) {
        uint32_t word = (value ? row[column >> 5] : ~row[column >> 5]) >> (column & 31);
        if (word) {
            return fly_min(column + lowest_bit(word), end);
        }
    }
    return end;
}

// Where a run ends, once it has bridged every gap of at most `spare` cells.
static int32_t run_end(const uint32_t *row, int32_t left, int32_t columns, int32_t spare) {
    for (;;) {
        int32_t right = find_bit(row, left, columns, false);
        int32_t reach = fly_min(right + spare + 1, columns);
        left = find_bit(row, right, reach, true);
        if (left == reach) {
            return right;
        }
    }
}

// Whether growing a window over the next row saves a window there, at no greater cost.
static bool should_grow(const uint32_t *row, const flyi_box *window, const flyi_box *within,
                        int32_t spare) {
    if ((window->left > within->left && flyi_bit(row, window->left - 1)) ||
        (window->right < within->right && flyi_bit(row, window->right))) {
        return false;
    }
    int32_t clean = 0;
    for (int32_t column = window->left; column < window->right && clean <= spare;) {
        int32_t gap = find_bit(row, column, window->right, false);
        column = find_bit(row, gap, window->right, true);
        clean += column - gap;
    }
    return clean <= spare && clean < window->right - window->left;
}

bool flyi_windows_next(const flyi_cells *cells, uint32_t *bits, flyi_box *within,
                       flyi_box *window) {
    const int32_t words = cells->words, bottom = within->bottom;
    int32_t top = within->top;
    uint32_t *row = bits + top * words;
    for (;; top++, row += words) {
        if (top == bottom) {
            return false;
        }
        if (words > 1 || *row) {
            window->left = find_bit(row, within->left, within->right, true);
            if (window->left < within->right) {
                break;
            }
        }
    }
    const int32_t spare = (int32_t)(flyi_window_cost(cells) / cells->cell_bytes);
    window->right = run_end(row, window->left, within->right, spare);
    window->top = window->bottom = within->top = top;
    do {
        flyi_set_bits(row, window->left, window->right, false);
        row += words;
    } while (++window->bottom < bottom && should_grow(row, window, within, spare));
    return true;
}
