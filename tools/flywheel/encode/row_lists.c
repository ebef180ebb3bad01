// The lists that spare a painter from testing each pixel of a row: runs for sprites, and streaks
// for wide pictures that are mostly flat.
#include "base/bytes.h"
#include "encode/coding.h"

// Streaks are for frames at least this wide, and for rows in which they average this many pixels.
#define STREAKED_WIDTH 48
#define STREAK_LENGTH 12

// Adds a row's list to a table, and returns whether it was worth having.
typedef bool row_lister(buffer *table, const coding *code, const rgba *pixels, int width);

static bool add_runs(buffer *table, const coding *code, const rgba *pixels, int width) {
    const size_t start = table->size;
    for (int x = 0; x < width;) {
        if (is_hole(pixels[x])) {
            x++;
            continue;
        }
        int first = (x + 1) / 2, bits = x % 2 ? FLYI_RUN_HEAD : 0;
        int limit = fly_min(width, 2 * (first + FLYI_RUN_BYTES));
        while (x < limit && !is_hole(pixels[x])) {
            x++;
        }
        bits |= (x / 2 - first) | (x % 2 ? FLYI_RUN_TAIL : 0) | FLYI_RUN_MORE;
        buffer_add(table, &(flyi_run){(uint8_t)first, (uint8_t)bits}, sizeof(flyi_run));
    }
    if (table->size == start) {
        buffer_add(table, NULL, sizeof(flyi_run));
    }
    table->bytes[table->size - 1] &= FLYI_RUN_MORE - 1;
    return table->size - start <= flyi_frame_stride(code->format, (uint32_t)width);
}

static bool add_streaks(buffer *table, const coding *code, const rgba *pixels, int width) {
    const size_t start = table->size;
    for (int x = 0; x < width;) {
        const int first = x, index = index_of(code, pixels[x]);
        while (x < width && x - first < UINT8_MAX && index_of(code, pixels[x]) == index) {
            x++;
        }
        buffer_add(table, &(flyi_streak){(uint8_t)(x - first), (uint8_t)index},
                   sizeof(flyi_streak));
    }
    if ((table->size - start) / sizeof(flyi_streak) * STREAK_LENGTH > (size_t)width) {
        table->size = start;
    }
    return table->size > start;
}

// Stores a table unless it cannot be addressed, or most of its rows are not worth having.
static uint32_t store_table(pack_writer *pack, const coding *code, picture art, fly_area part,
                            row_lister *add_row) {
    buffer table = {0};
    int worthwhile = 0;
    buffer_add(&table, NULL, 2 * (size_t)(part.height + 1));
    for (int y = 0; y <= part.height; y++) {
        flyi_put16(table.bytes + 2 * y, (uint32_t)(table.size / 2));
        worthwhile += y < part.height && add_row(&table, code, row_of(art, part, y), part.width);
    }
    const bool pays = 2 * worthwhile >= part.height && table.size / 2 <= UINT16_MAX;
    const uint32_t offset = pays ? writer_blob(pack, table.bytes, table.size) : 0;
    buffer_free(&table);
    return offset;
}

uint32_t store_row_lists(pack_writer *pack, const coding *code, picture art, fly_area part) {
    if (code->format <= FLYI_INDEX8 && part.width >= STREAKED_WIDTH) {
        const uint32_t streaks = store_table(pack, code, art, part, add_streaks);
        if (streaks) {
            return streaks + FLYI_STREAKS;
        }
    }
    // A wide picture that is opaque is quicker in whole words.
    const bool fits_runs = code->format == FLYI_INDEX4 && part.width <= 2 * UINT8_MAX &&
                           (code->key != FLYI_NO_KEY || part.width < STREAKED_WIDTH);
    return fits_runs ? store_table(pack, code, art, part, add_runs) : 0;
}
