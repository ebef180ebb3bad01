// Pictures a pixel at a time: for flat areas, and for what no tuned loop is worth starting for.
#include "gfx/paint/picture.h"

static flyi_texel inked(const flyi_ink *ink, flyi_pixel pixel, uint32_t weight) {
    if (ink) {
        flyi_recolor(ink, &pixel, &pixel, 1);
        weight = flyi_scale(weight, ink->tint >> 24);
    }
    return weight << 16 | pixel;
}

flyi_texel flyi_inked_texel(const flyi_ink *ink, flyi_pixel pixel) {
    return inked(ink, pixel, FLYI_OPAQUE);
}

flyi_texel flyi_texel_at(const flyi_picture *picture, const uint8_t *from, int32_t x) {
    const uint32_t format = picture->format;
    uint32_t value, weight = FLYI_OPAQUE;
    flyi_pixel pixel;
    if (format <= FLYI_INDEX8) {
        const uint32_t bit = (uint32_t)x * format;
        value = (uint32_t)from[bit >> 3] >> (bit & 7) & ((1U << format) - 1);
        pixel = value < picture->colors ? picture->palette[value] : 0;
    } else {
        value = ((const uint16_t *)from)[x];
        pixel = format == FLYI_RGB565_NATIVE ? flyi_swap(value) : (flyi_pixel)value;
        weight = format == FLYI_RGB565_ALPHA ? flyi_weight(from[2 * picture->width + x]) : weight;
    }
    return value == picture->key ? 0 : inked(picture->ink, pixel, weight);
}

void flyi_put_texel(flyi_pixel *pixels, int32_t count, const flyi_ink *ink, flyi_texel texel) {
    const uint32_t weight = texel >> 16, blend = ink ? ink->blend : FLY_BLEND_NORMAL;
    if (weight && blend == FLY_BLEND_NORMAL) {
        flyi_blend_span(pixels, count, (flyi_pixel)texel, weight);
    } else if (weight) {
        const uint32_t share = flyi_share(flyi_spread((flyi_pixel)texel), weight);
        for (const flyi_pixel *end = pixels + count; pixels != end; pixels++) {
            *pixels = flyi_light_share(blend, *pixels, share, weight);
        }
    }
}

void flyi_fill_texel(const flyi_target *target, flyi_box box, const flyi_ink *ink,
                     flyi_texel texel) {
    if (!ink || ink->blend == FLY_BLEND_NORMAL) {
        flyi_fill_box(target, box, (flyi_pixel)texel, texel >> 16);
        return;
    }
    for (int32_t y = box.top; y < box.bottom && box.left < box.right; y++) {
        flyi_put_texel(flyi_target_at(target, box.left, y), box.right - box.left, ink, texel);
    }
}

void flyi_paint_slowly(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                       const flyi_cut *cut) {
    for (int32_t row = 0; row != cut->span; row += cut->stride) {
        for (int32_t x = 0; x < cut->width; x++) {
            flyi_put_texel((flyi_pixel *)(to + (row + x * cut->step)), 1, picture->ink,
                           flyi_texel_at(picture, from, cut->left + x));
        }
        from += picture->stride;
    }
}
