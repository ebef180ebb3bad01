#include "encode/coding.h"

#include <string.h>

#include "base/bytes.h"
#include "encode/encode.h"
#include "gfx/paint/pixel.h"

// Up to this many pixels a frame, few colours are stored at 4 bits all the same, which is painted
// three times as fast. Beyond it, the flash that fewer bits save counts for more.
#define SPRITE_AREA (64 * 64)

bool is_hole(rgba pixel) {
    return flyi_weight(pixel.a) == 0;
}

static uint16_t color_of(rgba pixel) {
    return flyi_pixel_of(FLY_RGB(pixel.r, pixel.g, pixel.b));
}

// Where a colour is, or would go.
static int find_color(const color_set *set, uint16_t color) {
    int low = 0;
    for (int high = set->count; low < high;) {
        int middle = (low + high) / 2;
        if (set->colors[middle] < color) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void add_color(color_set *set, uint16_t color) {
    int at = find_color(set, color);
    if (at < set->count && set->colors[at] == color) {
        return;
    }
    if (set->count == MAX_PALETTE) {
        set->too_many = true;
        return;
    }
    memmove(set->colors + at + 1, set->colors + at, (size_t)(set->count - at) * sizeof color);
    set->colors[at] = color;
    set->count++;
}

color_set survey_colors(const rgba *pixels, size_t count) {
    color_set set = {0};
    for (size_t i = 0; i < count; i++) {
        if (is_hole(pixels[i])) {
            set.has_holes = true;
            continue;
        }
        set.has_blends |= flyi_weight(pixels[i].a) < FLYI_OPAQUE;
        if (!set.too_many) {
            add_color(&set, color_of(pixels[i]));
        }
    }
    return set;
}

coding indexed_coding(pack_writer *pack, const color_set *set, uint8_t format) {
    uint16_t table[FLYI_PAIRS_AT / 2 + 2 * 256] = {0};
    size_t size = (size_t)palette_size(set);
    memcpy(table + set->has_holes, set->colors, (size_t)set->count * sizeof *table);
    // The painters know a hole by its colour, so that must be no other index's.
    for (int i = 0; set->has_holes && i < set->count && set->colors[i] == table[0]; i++) {
        table[0]++;
    }
    if (format == FLYI_INDEX4) {
        uint16_t *pairs = table + FLYI_PAIRS_AT / 2;
        for (size_t byte = 0; byte < 16 * size; byte++) {
            pairs[2 * byte] = table[byte & 15];
            pairs[2 * byte + 1] = table[byte >> 4];
        }
        size = FLYI_PAIRS_AT / 2 + 2 * 16 * size;
    }
    return (coding){format, set->has_holes ? 0 : FLYI_NO_KEY,
                    writer_blob(pack, table, size * sizeof *table), *set};
}

// A colour that no pixel has, or FLYI_NO_KEY if they have them all.
static uint32_t unused_color(const rgba *pixels, size_t count) {
    uint8_t used[FLYI_NO_KEY / 8] = {0};
    for (size_t i = 0; i < count; i++) {
        uint16_t color = color_of(pixels[i]);
        used[color / 8] |= (uint8_t)(!is_hole(pixels[i]) << color % 8);
    }
    uint32_t color = 0;
    while (color < FLYI_NO_KEY && used[color / 8] >> color % 8 & 1) {
        color++;
    }
    return color;
}

coding choose_coding(pack_writer *pack, const rgba *pixels, size_t count, int least_bits) {
    color_set set = survey_colors(pixels, count);
    int size = palette_size(&set);
    for (int bits = least_bits; bits <= 8 && !set.too_many && !set.has_blends; bits *= 2) {
        // A palette of bytes saves one for each pixel, and costs two for each colour.
        if (size <= 1 << bits && (bits < 8 || 2 * (size_t)size < count)) {
            return indexed_coding(pack, &set, (uint8_t)bits);
        }
    }
    uint32_t key = set.has_holes && !set.has_blends ? unused_color(pixels, count) : FLYI_NO_KEY;
    bool needs_alpha = set.has_blends || (set.has_holes && key == FLYI_NO_KEY);
    return (coding){.format = needs_alpha ? FLYI_RGB565_ALPHA : FLYI_RGB565, .key = key};
}

int index_of(const coding *code, rgba pixel) {
    return is_hole(pixel) ? 0 : find_color(&code->set, color_of(pixel)) + code->set.has_holes;
}

static void store_row(uint8_t *to, const coding *code, const rgba *row, int width) {
    for (int x = 0; x < width; x++) {
        bool hole = is_hole(row[x]);
        if (code->format <= FLYI_INDEX8) {
            to[x * code->format / 8] |= (uint8_t)(index_of(code, row[x]) << x * code->format % 8);
            continue;
        }
        flyi_put16(to + 2 * x, hole ? code->key : color_of(row[x]));
        if (code->format == FLYI_RGB565_ALPHA) {
            to[2 * width + x] = hole ? 0 : row[x].a;
        }
    }
}

const rgba *row_of(picture art, fly_area part, int row) {
    return art.pixels + (size_t)(part.y + row) * (size_t)art.width + part.x;
}

uint32_t store_rows(pack_writer *pack, const coding *code, picture art, fly_area part) {
    size_t stride = flyi_frame_stride(code->format, (uint32_t)part.width);
    buffer rows = {0};
    for (int y = 0; y < part.height; y++) {
        store_row(buffer_add(&rows, NULL, stride), code, row_of(art, part, y), part.width);
    }
    uint32_t offset = writer_blob(pack, rows.bytes, rows.size);
    buffer_free(&rows);
    return offset;
}

// The smallest area that holds all that shows; `shown` counts those pixels.
static fly_area trim(picture art, int *shown) {
    int left = art.width, top = art.height, right = 0, bottom = 0;
    const rgba *pixel = art.pixels;
    *shown = 0;
    for (int y = 0; y < art.height; y++) {
        for (int x = 0; x < art.width; x++) {
            if (!is_hole(*pixel++)) {
                left = fly_min(left, x);
                right = fly_max(right, x + 1);
                top = fly_min(top, y);
                bottom = y + 1;
                ++*shown;
            }
        }
    }
    return (fly_area){left, top, right - left, bottom - top};
}

flyi_frame store_frame(pack_writer *pack, const coding *code, picture art, bool with_runs) {
    int shown;
    fly_area part = trim(art, &shown);
    if (shown == 0) {
        return (flyi_frame){.format = FLYI_INDEX1};
    }
    flyi_frame frame = {
        .pixels = store_rows(pack, code, art, part),
        .palette = code->palette,
        .key = shown < part.width * part.height ? code->key : FLYI_NO_KEY,
        .x = (int16_t)part.x,
        .y = (int16_t)part.y,
        .width = (uint16_t)part.width,
        .height = (uint16_t)part.height,
        .stride = (uint16_t)flyi_frame_stride(code->format, (uint32_t)part.width),
        .format = code->format,
        .last_color = (uint8_t)fly_max(palette_size(&code->set) - 1, 0),
    };
    if (with_runs) {
        frame.runs = store_row_lists(pack, code, art, part);
    }
    return frame;
}

uint32_t encode_pixels(pack_writer *pack, const rgba *pixels, int width, int height,
                       int frame_count) {
    size_t area = (size_t)width * (size_t)height;
    coding code = choose_coding(pack, pixels, area * (size_t)frame_count,
                                area <= SPRITE_AREA ? FLYI_INDEX4 : FLYI_INDEX1);
    buffer frames = {0};
    for (size_t i = 0; i < (size_t)frame_count; i++) {
        picture art = {width, height, (rgba *)pixels + i * area};
        flyi_frame frame = store_frame(pack, &code, art, true);
        buffer_add(&frames, &frame, sizeof frame);
    }
    uint32_t offset = writer_blob(pack, frames.bytes, frames.size);
    buffer_free(&frames);
    return offset;
}
