#include "gfx/paint/ink.h"

// No list has room for so many, so their command is dropped and counted, and no size overflows.
#define TOO_MANY_SWAPS (1U << 20)

fly_color flyi_tint(fly_color first, fly_color second, uint8_t transparency) {
    first = first ? first : FLY_WHITE;
    if (second) {
        fly_color product = 0;
        for (uint32_t shift = 0; shift < 32; shift += 8) {
            product |= flyi_scale(first >> shift & 255, second >> shift & 255) << shift;
        }
        first = product;
    }
    return flyi_scale(first >> 24, 255U - transparency) << 24 | (first & 0xFFFFFF);
}

static uint32_t swap_count(const fly_image_style *style) {
    if (!style || !style->swaps.items) {
        return 0;
    }
    return style->swaps.count < TOO_MANY_SWAPS ? (uint32_t)style->swaps.count : TOO_MANY_SWAPS;
}

size_t flyi_ink_size(const fly_image_style *style) {
    return sizeof(flyi_ink) + swap_count(style) * sizeof(uint32_t);
}

void flyi_ink_init(flyi_ink *ink, const fly_image_style *style) {
    if (!style) {
        *ink = (flyi_ink){.tint = FLY_WHITE};
        return;
    }
    *ink = (flyi_ink){flyi_tint(style->tint, 0, style->transparency), flyi_pixel_of(style->flash),
                      (uint8_t)flyi_weight(style->flash >> 24), flyi_known_blend(style->blend),
                      swap_count(style)};
    uint32_t *swaps = (uint32_t *)(ink + 1);
    for (uint32_t i = 0; i < ink->swap_count; i++) {
        const fly_color_swap *swap = &style->swaps.items[i];
        swaps[i] = (uint32_t)flyi_pixel_of(swap->from) << FLYI_SWAP_SHIFT | flyi_pixel_of(swap->to);
    }
}
