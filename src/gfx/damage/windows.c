#include "base/hot.h"

#include "gfx/damage/windows.h"

// The run that starts at the lowest bit, once it has bridged every gap of at most `spare` cells.
FLYI_INLINE uint32_t first_run(uint32_t bits, uint32_t low, uint32_t spare) {
    for (;;) {
        const uint32_t sum = bits + low, after = sum & (0U - sum), rest = sum ^ after;
        const uint32_t next = rest & (0U - rest);
        if (!rest || next >> spare > after) {
            return after - low;
        }
        bits |= next - after;
    }
}

// Whether growing a window over the next row saves a window there, at no greater cost. It leaves
// cells that are `near` to be joined in that row, so that no two windows overlap.
FLYI_INLINE bool should_grow(uint32_t bits, uint32_t run, uint32_t near, uint32_t spare) {
    const uint32_t clean = run & ~bits;
    return !(bits & near) && (!clean || (spare && clean != run && flyi_count_bits(clean) <= spare));
}

FLYI_NOINLINE bool flyi_windows_next(flyi_windows *windows, flyi_box *window) {
    flyi_box *box = &windows->box;
    const int32_t words = windows->words, bottom = box->bottom;
    for (; box->left < box->right; box->left = (box->left | 31) + 1, windows->row = box->top) {
        const uint32_t allowed = flyi_columns_mask(box->left, box->right);
        int32_t row = windows->row, at = row * words + (box->left >> 5);
        uint32_t *bits = windows->bits;
        for (; row < bottom && !(bits[at] & allowed); row++) {
            at += words;
        }
        if (row == bottom) {
            continue;
        }
        const uint32_t first = bits[at] & allowed, low = first & (0U - first);
        const uint32_t spare = windows->spare, run = first_run(first, low, spare);
        const uint32_t near = ((run + low) << 1 << spare) - 1 - ((low - 1) >> 1 >> spare) - run;
        window->left = (box->left & -32) + flyi_place_of(low);
        window->right = (box->left & -32) + (run + low ? flyi_place_of(run + low) : 32);
        window->top = windows->row = row;
        do {
            bits[at] &= ~run;
            at += words;
        } while (++row < bottom && should_grow(bits[at] & allowed, run, near, spare));
        window->bottom = row;
        return true;
    }
    return false;
}

void flyi_send_cells(flyi_cells *cells, flyi_output *output, const flyi_source *source) {
    flyi_windows windows =
        flyi_windows_in(cells, cells->dirty, (flyi_box){0, 0, cells->columns, cells->rows});
    for (flyi_box window; flyi_windows_next(&windows, &window);) {
        flyi_send_window(cells, output, source, window);
    }
}
