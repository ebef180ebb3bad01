// Reading and setting the pixels of images in a game's own memory.
#include "gfx/list/list.h"
#include "gfx/paint/picture.h"

bool flyi_bitmap_valid(const fly_bitmap *bitmap) {
    if (!bitmap || !bitmap->pixels || (bitmap->palette.count && !bitmap->palette.items)) {
        return false;
    }
    const int32_t depth = bitmap->depth;
    return bitmap->width > 0 && bitmap->width <= FLYI_IMAGE_MAX_SIDE && bitmap->height > 0 &&
           bitmap->height <= FLYI_IMAGE_MAX_SIDE &&
           (depth == 1 || depth == 2 || depth == 4 || depth == 8 ||
            (depth == 16 && (uintptr_t)bitmap->pixels % 2 == 0));
}

static int32_t stride_of(const fly_bitmap *bitmap) {
    return flyi_bitmap_stride(bitmap->width, bitmap->depth);
}

uint16_t fly_bitmap_get(const fly_bitmap *bitmap, int32_t x, int32_t y) {
    if (!flyi_bitmap_valid(bitmap) || x < 0 || x >= bitmap->width || y < 0 || y >= bitmap->height) {
        return 0;
    }
    const uint8_t *row = (const uint8_t *)bitmap->pixels + y * stride_of(bitmap);
    const int32_t bit = x * bitmap->depth;
    if (bitmap->depth == 16) {
        return ((const uint16_t *)row)[x];
    }
    return (uint16_t)(row[bit >> 3] >> (bit & 7) & ((1 << bitmap->depth) - 1));
}

void fly_bitmap_fill(const fly_bitmap *bitmap, fly_area area, uint16_t value) {
    if (!flyi_bitmap_valid(bitmap)) {
        return;
    }
    const flyi_box box = flyi_box_within(area, bitmap->width, bitmap->height);
    const int32_t depth = bitmap->depth, mask = (1 << depth) - 1;
    for (int32_t y = box.top; y < box.bottom; y++) {
        uint8_t *row = (uint8_t *)bitmap->pixels + y * stride_of(bitmap);
        if (depth == 16) {
            flyi_fill_span((uint16_t *)row + box.left, box.right - box.left, value);
            continue;
        }
        for (int32_t bit = box.left * depth; bit < box.right * depth; bit += depth) {
            uint8_t *byte = &row[bit >> 3];
            *byte = (uint8_t)((*byte & ~(mask << (bit & 7))) | (value & mask) << (bit & 7));
        }
    }
}
