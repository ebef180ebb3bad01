// Painting pictures of any format, in any orientation and with any ink.
#include "base/hot.h"

#include "gfx/paint/picture.h"

#include <string.h>

#include "gfx/paint/nibbles.h"

flyi_picture flyi_picture_of(const fly_pack *pack, const flyi_frame *frame) {
    return (flyi_picture){flyi_pack_at(pack, frame->pixels),
                          flyi_pack_at(pack, frame->palette),
                          frame->width,
                          frame->height,
                          frame->stride,
                          frame->format,
                          frame->key,
                          frame->last_color + 1U,
                          true};
}

FLYI_INLINE flyi_texel texel_at(const flyi_picture *picture, int32_t x, int32_t y) {
    const uint8_t *row = picture->pixels + y * picture->stride;
    uint32_t format = picture->format, value, pixel;
    if (format <= FLYI_INDEX8) {
        uint32_t bit = (uint32_t)x * format;
        value = (uint32_t)row[bit >> 3] >> (bit & 7) & ((1U << format) - 1);
        pixel = value < picture->colors ? picture->palette[value] : 0;
    } else {
        pixel = value = ((const uint16_t *)row)[x];
        if (format == FLYI_RGB565_ALPHA) {
            return flyi_weight(row[2 * picture->width + x]) << 16 | pixel;
        }
        pixel = format == FLYI_RGB565_NATIVE ? flyi_swap(value) : value;
    }
    return value == picture->key ? 0 : FLYI_OPAQUE << 16 | pixel;
}

flyi_texel flyi_picture_texel(const flyi_picture *picture, int32_t x, int32_t y) {
    return texel_at(picture, x, y);
}

// A row of the screen as a line through a picture.
typedef struct line {
    flyi_pixel *to;
    int32_t count;
    int32_t x, y, step_x, step_y;
} line;

// Neighbours are often alike, so the ink's last result is kept.
static void paint_texels(const flyi_picture *source, const line *along, const flyi_ink *ink) {
    const flyi_picture picture = *source;
    flyi_texel last = 0, inked = 0;
    line at = *along;
    for (; at.count; at.count--, at.to++, at.x += at.step_x, at.y += at.step_y) {
        flyi_texel texel = texel_at(&picture, at.x, at.y);
        if (texel != last) {
            last = texel;
            inked = ink ? flyi_ink_apply(ink, texel) : texel;
        }
        flyi_put_texel(at.to, inked);
    }
}

static void paint_indices(const flyi_picture *source, const line *along) {
    const flyi_picture picture = *source;
    const uint32_t depth = picture.format, mask = (1U << depth) - 1;
    const uint32_t step =
        (uint32_t)(along->step_y * picture.stride * 8 + along->step_x * (int)depth);
    uint32_t bit = (uint32_t)(along->y * picture.stride) * 8 + (uint32_t)along->x * depth;
    for (flyi_pixel *to = along->to, *end = to + along->count; to != end; to++, bit += step) {
        uint32_t index = (uint32_t)picture.pixels[bit >> 3] >> (bit & 7) & mask;
        if (index != picture.key) {
            *to = index < picture.colors ? picture.palette[index] : 0;
        }
    }
}

// A picture of up to four colours is mostly flat, as a sky or far hills are. Along a row, from left
// to right, bytes of one index are filled or passed over together.
static void paint_flats(const flyi_picture *picture, const line *along) {
    const uint32_t depth = picture->format, mask = (1U << depth) - 1,
                   spread = depth == 1 ? 0xFF : 0x55;
    const uint8_t *row = picture->pixels + along->y * picture->stride;
    const uint32_t end = (uint32_t)(along->x + along->count) * depth;
    flyi_pixel *to = along->to;
    for (uint32_t bit = (uint32_t)along->x * depth; bit < end;) {
        const uint8_t *from = row + (bit >> 3), *last = row + ((end - 1) >> 3);
        const uint32_t index = (uint32_t)*from >> (bit & 7) & mask, flat = index * spread;
        uint32_t next = bit + depth;
        if (*from == flat) {
            while (from != last && from[1] == flat) {
                from++;
            }
            next = from == last ? end : (uint32_t)(from + 1 - row) * 8;
        }
        const int32_t count = (int32_t)((next - bit) >> (depth - 1));
        if (index != picture->key) {
            const flyi_pixel color = index < picture->colors ? picture->palette[index] : 0;
            if (count == 1) {
                *to = color;
            } else {
                flyi_fill_span(to, count, color);
            }
        }
        to += count;
        bit = next;
    }
}

static void paint_colors(const flyi_picture *picture, const line *along) {
    const flyi_pixel *from = (const flyi_pixel *)(picture->pixels + along->y * picture->stride);
    const int32_t step = along->step_y * (picture->stride / 2) + along->step_x;
    const uint32_t key = picture->key;
    flyi_pixel *to = along->to, *end = to + along->count;
    if (key == FLYI_NO_KEY && step == 1) {
        memcpy(to, from + along->x, (size_t)along->count * sizeof *to);
        return;
    }
    for (int32_t at = along->x; to != end; to++, at += step) {
        if (from[at] != key) {
            *to = from[at];
        }
    }
}

// The line through a picture of the first row of a box that it covers.
static line first_line(const flyi_picture *picture, const flyi_placement *place,
                       const flyi_box *box) {
    const bool transposed = place->orientation & FLYI_TRANSPOSE;
    int32_t across = box->left - place->x, down = box->top - place->y, step = 1;
    if (place->orientation & FLYI_MIRROR_X) {
        across = (transposed ? picture->height : picture->width) - 1 - across;
        step = -1;
    }
    if (place->orientation & FLYI_MIRROR_Y) {
        down = (transposed ? picture->width : picture->height) - 1 - down;
    }
    int32_t count = box->right - box->left;
    return transposed ? (line){NULL, count, down, across, 0, step}
                      : (line){NULL, count, across, down, step, 0};
}

static void paint_lines(const flyi_target *target, const flyi_box *box, const flyi_picture *picture,
                        const flyi_placement *place, const flyi_ink *ink) {
    line along = first_line(picture, place, box);
    int32_t *row = place->orientation & FLYI_TRANSPOSE ? &along.x : &along.y;
    for (int32_t y = box->top; y < box->bottom; y++) {
        along.to = flyi_target_at(target, box->left, y);
        if (ink || picture->format > FLYI_RGB565) {
            paint_texels(picture, &along, ink);
        } else if (picture->format == FLYI_RGB565) {
            paint_colors(picture, &along);
        } else if (!FLYI_SMALL && picture->format <= FLYI_INDEX2 && along.step_x == 1 &&
                   along.count > 16) {
            paint_flats(picture, &along);
        } else {
            paint_indices(picture, &along);
        }
        *row += place->orientation & FLYI_MIRROR_Y ? -1 : 1;
    }
}

flyi_box flyi_placed_box(const flyi_picture *picture, const flyi_placement *place) {
    const bool transposed = place->orientation & FLYI_TRANSPOSE;
    return (flyi_box){place->x, place->y,
                      place->x + (transposed ? picture->height : picture->width),
                      place->y + (transposed ? picture->width : picture->height)};
}

void flyi_paint_picture(const flyi_target *target, const flyi_box *clip,
                        const flyi_picture *picture, const flyi_placement *place) {
    const flyi_box box = flyi_box_meet(*clip, flyi_placed_box(picture, place));
    if (flyi_box_empty(box)) {
        return;
    }
    // A small palette is inked once, instead of every pixel.
    flyi_pixel inked[16];
    flyi_picture source = *picture;
    const flyi_ink *ink = place->ink;
    if (ink && ink->tint >> 24 == 255 && source.format <= FLYI_INDEX4 &&
        (source.stored || source.colors == 1U << source.format)) {
        flyi_ink_palette(ink, source.palette, source.colors, inked);
        source.palette = inked;
        ink = NULL;
    }
    if (ink || !source.stored || source.format != FLYI_INDEX4 ||
        place->orientation & (FLYI_TRANSPOSE | FLYI_MIRROR_X)) {
        paint_lines(target, &box, &source, place, ink);
        return;
    }
    const bool upwards = place->orientation & FLYI_MIRROR_Y;
    const int32_t row = upwards ? source.height - 1 - (box.top - place->y) : box.top - place->y;
    const flyi_cut cut = {.to_stride = 2 * target->stride,
                          .from_stride = upwards ? -source.stride : source.stride,
                          .last_row = 2 * target->stride * (box.bottom - box.top - 1),
                          .left = box.left - place->x,
                          .width = box.right - box.left,
                          .has_pairs = source.palette != inked};
    flyi_block_painter *paint = source.key == 0 ? flyi_paint_keyed : flyi_paint_opaque;
    paint((uint8_t *)flyi_target_at(target, box.left, box.top), source.pixels + row * source.stride,
          (const uint8_t *)source.palette, &cut);
}
