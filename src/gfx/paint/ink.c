// What a style does to colours and to directions.
#include "gfx/paint/picture.h"

// Fields of a swap as it is stored: the pixel to find above, and its replacement below.
#define SWAP_SHIFT 16

// No list has room for so many, so their command is dropped and counted, and no size overflows.
#define TOO_MANY_SWAPS (1U << 20)

FLYI_INLINE uint32_t scale(uint32_t value, uint32_t by) {
    // (value × by + 127) / 255 without the division; exact for two bytes.
    uint32_t product = value * by + 128;
    return (product + (product >> 8)) >> 8;
}

fly_color flyi_tint(fly_color first, fly_color second, uint8_t transparency) {
    first = first ? first : FLY_WHITE;
    second = second ? second : FLY_WHITE;
    if (second != FLY_WHITE) {
        fly_color product = 0;
        for (uint32_t shift = 0; shift < 32; shift += 8) {
            product |= scale(first >> shift & 255, second >> shift & 255) << shift;
        }
        first = product;
    }
    return scale(first >> 24, 255U - transparency) << 24 | (first & 0xFFFFFF);
}

uint32_t flyi_orientation(const fly_image_style *style) {
    if (!style) {
        return 0;
    }
    uint32_t mirror_x = style->flip_x, mirror_y = style->flip_y;
    uint32_t turns = (uint32_t)style->quarter_turns & 3;
    // A quarter turn transposes, which trades the mirrors, and then mirrors x.
    if (turns & 1) {
        mirror_x = !style->flip_y;
        mirror_y = style->flip_x;
    }
    uint32_t half_turn = turns & 2 ? FLYI_MIRROR_X | FLYI_MIRROR_Y : 0;
    return (mirror_x * FLYI_MIRROR_X | mirror_y * FLYI_MIRROR_Y | (turns & 1)) ^ half_turn;
}

static uint32_t swap_count(const fly_image_style *style) {
    if (!style || !style->swaps.items) {
        return 0;
    }
    return style->swaps.count < TOO_MANY_SWAPS ? (uint32_t)style->swaps.count : TOO_MANY_SWAPS;
}

bool flyi_style_has_ink(const fly_image_style *style) {
    return style && (style->transparency || (style->tint && style->tint != FLY_WHITE) ||
                     style->flash >> 24 || swap_count(style));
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
                      (uint16_t)flyi_weight(style->flash >> 24), swap_count(style)};
    uint32_t *swaps = (uint32_t *)(ink + 1);
    for (uint32_t i = 0; i < ink->swap_count; i++) {
        const fly_color_swap *swap = &style->swaps.items[i];
        swaps[i] = (uint32_t)flyi_pixel_of(swap->from) << SWAP_SHIFT | flyi_pixel_of(swap->to);
    }
}

flyi_texel flyi_ink_apply(const flyi_ink *ink, flyi_texel texel) {
    if (!ink) {
        return texel;
    }
    flyi_pixel pixel = (flyi_pixel)texel;
    const uint32_t *swaps = (const uint32_t *)(ink + 1), tint = ink->tint;
    for (uint32_t i = 0; i < ink->swap_count; i++) {
        if (swaps[i] >> SWAP_SHIFT == pixel) {
            pixel = (flyi_pixel)swaps[i];
            break;
        }
    }
    if (~tint << 8) {
        uint32_t color = flyi_swap(pixel);
        pixel =
            flyi_swap(scale(color >> 11, tint >> 16 & 255) << 11 |
                      scale(color >> 5 & 63, tint >> 8 & 255) << 5 | scale(color & 31, tint & 255));
    }
    if (ink->flash_weight) {
        pixel = flyi_blend(pixel, ink->flash, ink->flash_weight);
    }
    return scale(texel >> 16, tint >> 24) << 16 | pixel;
}

void flyi_ink_palette(const flyi_ink *ink, const flyi_pixel *palette, uint32_t colors,
                      flyi_pixel inked[16]) {
    for (uint32_t i = 0; i < colors; i++) {
        inked[i] = (flyi_pixel)flyi_ink_apply(ink, palette[i]);
    }
}
