// The one inner loop, from which each format's painter and tracer are made.
//
// A pixel is read as a value, the value is looked up in a table that the ink was folded into, and
// the colour is put into the strip. What each step does is a flyi_recipe, which is constant
// wherever these functions are inlined, so each combination becomes a loop with no decisions in it.
#ifndef FLY_GFX_LOOPS_H
#define FLY_GFX_LOOPS_H

#include "gfx/paint/picture.h"

// How colours meet the strip: copied, by one blend, or by whichever the brush has. A soft
// picture's own alpha blends it even where it is copied.
typedef enum flyi_way { FLYI_COPY, FLYI_BLEND, FLYI_ADD, FLYI_MULTIPLY, FLYI_ANY_BLEND } flyi_way;

typedef struct flyi_recipe {
    uint32_t format; // FLYI_INDEX4 stands for all of up to 4 bits
    flyi_way way;
    bool recolors; // by tables of channels
    bool keyed;
    int32_t unrolled; // how many pixels have straight code where the step is 2; may be 0
} flyi_recipe;

// What a loop keeps in its registers.
typedef struct flyi_brush {
    const void *table;
    const flyi_ink *swaps; // for colours that are not in a palette; may be null
    uint32_t key, opacity, weight, blend;
} flyi_brush;

FLYI_HOT flyi_way flyi_way_of(const flyi_ink *ink) {
    return !ink                    ? FLYI_COPY
           : ink->blend            ? FLYI_ANY_BLEND
           : ink->tint >> 24 < 255 ? FLYI_BLEND
                                   : FLYI_COPY;
}

FLYI_HOT flyi_brush flyi_brush_of(flyi_recipe recipe, const flyi_picture *picture) {
    flyi_brush brush = {.weight = FLYI_OPAQUE};
    if (recipe.format == FLYI_INDEX4 && recipe.way != FLYI_COPY) {
        brush.table = flyi_inked_shares(picture);
    } else if (recipe.format <= FLYI_INDEX8) {
        brush.table =
            picture->stored && !picture->ink ? picture->palette : flyi_inked_palette(picture);
    } else if (recipe.recolors) {
        brush.table = flyi_inked_channels(picture, recipe.way != FLYI_COPY ||
                                                       recipe.format == FLYI_RGB565_ALPHA);
        brush.swaps =
            recipe.way == FLYI_ANY_BLEND && picture->ink->swap_count ? picture->ink : NULL;
    }
    if (recipe.way != FLYI_COPY) {
        brush.opacity = picture->ink->tint >> 24;
        brush.weight = flyi_ink_weight(picture->ink);
        brush.blend = picture->ink->blend;
    }
    brush.key = picture->key;
    return brush;
}

// The shift that finds each channel also scales it to an offset.
FLYI_HOT uint32_t flyi_by_channels(const flyi_brush *brush, uint32_t pixel) {
    const uint8_t *table = brush->table;
    if (!FLYI_LIKELY(!brush->swaps)) {
        pixel = flyi_swapped(brush->swaps, pixel);
    }
    return *(const flyi_word *)(table + (pixel & 0xF8)) |
           *(const flyi_word *)(table + 4 + (pixel >> 5 & 0xF8)) |
           *(const flyi_word *)(table + 256 + (flyi_twice(pixel) >> 11 & 0xFC));
}

// Only a palette of up to 4 bits is FLYI_MULTIPLY, and its `share` is its factors already.
FLYI_HOT void flyi_put_share(flyi_recipe recipe, const flyi_brush *brush, flyi_pixel *to,
                             uint32_t share, uint32_t weight) {
    *to = recipe.way == FLYI_ADD        ? flyi_add_share(*to, share)
          : recipe.way == FLYI_MULTIPLY ? flyi_multiply(*to, share)
          : recipe.way == FLYI_ANY_BLEND && brush->blend
              ? flyi_light_share(brush->blend, *to, share, weight)
              : flyi_blend_share(*to, share, weight);
}

// Most pixels of most soft pictures are either left out or opaque.
FLYI_HOT void flyi_put_soft(flyi_recipe recipe, const flyi_brush *brush, flyi_pixel *to,
                            const uint8_t *color, uint32_t alpha) {
    uint32_t weight = flyi_weight(alpha);
    if (!weight) {
        return;
    }
    const uint32_t pixel = *(const flyi_pixel *)color;
    if (recipe.way == FLYI_COPY && !recipe.recolors && weight == FLYI_OPAQUE) {
        *to = (flyi_pixel)pixel;
        return;
    }
    const uint32_t over = recipe.recolors ? flyi_by_channels(brush, pixel) : flyi_spread(pixel);
    weight = recipe.way == FLYI_COPY ? weight : flyi_scale(weight, brush->opacity);
    flyi_put_share(recipe, brush, to, flyi_share(over, weight), weight);
}

// Puts an index or a colour that has no alpha.
FLYI_HOT void flyi_put_value(flyi_recipe recipe, const flyi_brush *brush, flyi_pixel *to,
                             uint32_t value) {
    if (recipe.keyed && !FLYI_LIKELY(value != brush->key)) {
        return;
    }
    if (recipe.format == FLYI_INDEX4 && recipe.way != FLYI_COPY) {
        flyi_put_share(recipe, brush, to, ((const uint32_t *)brush->table)[value], brush->weight);
        return;
    }
    uint32_t color = recipe.format <= FLYI_INDEX8 ? ((const flyi_pixel *)brush->table)[value]
                     : recipe.format == FLYI_RGB565_NATIVE ? (flyi_pixel)(flyi_twice(value) >> 8)
                                                           : value;
    color = recipe.recolors ? flyi_by_channels(brush, color) : color;
    if (recipe.way == FLYI_COPY) {
        *to = (flyi_pixel)color;
    } else {
        color = recipe.recolors ? color : flyi_spread(color);
        flyi_put_share(recipe, brush, to, flyi_share(color, brush->weight), brush->weight);
    }
}

// Puts pixel `x` from a row of 8 bits or more. Only a soft one has `alphas`.
FLYI_HOT void flyi_put_from(flyi_recipe recipe, const flyi_brush *brush, uint8_t *to,
                            const uint8_t *values, const uint8_t *alphas, size_t x) {
    if (recipe.format == FLYI_RGB565_ALPHA) {
        flyi_put_soft(recipe, brush, (flyi_pixel *)to, values + 2 * x, alphas[x]);
    } else {
        flyi_put_value(recipe, brush, (flyi_pixel *)to,
                       recipe.format == FLYI_INDEX8 ? values[x] : ((const uint16_t *)values)[x]);
    }
}

// Paints a block of 8 bits or more: first in columns that have straight code, and then what is
// left.
FLYI_HOT void flyi_paint_rows(flyi_recipe recipe, uint8_t *to, const uint8_t *from,
                              const flyi_picture *picture, const flyi_cut *cut) {
    const flyi_brush brush = flyi_brush_of(recipe, picture);
    const int32_t size = recipe.format == FLYI_INDEX8 ? 1 : 2, step = cut->step;
    const int32_t stride = cut->stride, span = cut->span, from_stride = picture->stride;
    const uint8_t *alphas = recipe.format == FLYI_RGB565_ALPHA ? from + 2 * picture->width : from;
    int32_t x = cut->left;
    const int32_t right = x + cut->width;
    for (; recipe.unrolled && step == 2 && x + recipe.unrolled <= right; x += recipe.unrolled) {
        const uint8_t *in = from + size * x, *alpha = alphas + x, *end = flyi_onward(to, span);
        uint8_t *out = to;
        do {
            FLYI_UNROLL
            for (int32_t i = 0; i < recipe.unrolled; i++) {
                flyi_put_from(recipe, &brush, out + 2 * i, in, alpha, (size_t)i);
            }
            in = flyi_onward(in, from_stride);
            alpha = flyi_onward(alpha, from_stride);
            out = flyi_onward(out, stride);
        } while (out != end);
        to += 2 * recipe.unrolled;
    }
    for (int32_t row = 0; x != right && row != span; row += stride) {
        const uint8_t *in = from + size * x, *alpha = alphas + x, *end = from + size * right;
        uint8_t *out = to + row;
        do {
            flyi_put_from(recipe, &brush, out, in, alpha++, 0);
            out = flyi_onward(out, step);
        } while ((in += size) != end);
        from += from_stride;
        alphas = flyi_onward(alphas, from_stride);
    }
}

// Paints a block of up to 4 bits, in columns a word wide, or a byte if its rows are not aligned.
FLYI_HOT void flyi_paint_columns(flyi_recipe recipe, uint8_t *to, const uint8_t *from,
                                 const flyi_picture *picture, const flyi_cut *cut) {
    const flyi_brush brush = flyi_brush_of(recipe, picture);
    const int32_t depth = (int32_t)picture->format, step = cut->step, stride = cut->stride;
    const int32_t from_stride = picture->stride;
    const bool by_bytes = ((uintptr_t)from | (uint32_t)from_stride) % 4;
    const uint32_t mask = (1U << depth) - 1;
    const int32_t last_bit = by_bytes ? 7 : 31, right = (cut->left + cut->width) * depth;
    for (int32_t bit = cut->left * depth, next; bit != right; bit = next) {
        next = fly_min((bit | last_bit) + 1, right);
        const int32_t shift = bit & last_bit, length = ((next - bit) >> (depth >> 1)) * step;
        const uint8_t *in = from + ((bit - shift) >> 3), *end = flyi_onward(to, cut->span);
        uint8_t *row = to;
        do {
            uint32_t word = (FLYI_LIKELY(!by_bytes) ? *(const flyi_word *)in : *in) >> shift;
            uint8_t *out = row, *after = flyi_onward(row, length);
            do {
                flyi_put_value(recipe, &brush, (flyi_pixel *)out, word & mask);
                word >>= depth;
                out = flyi_onward(out, step);
            } while (out != after);
            in = flyi_onward(in, from_stride);
            row = flyi_onward(row, stride);
        } while (row != end);
        to = flyi_onward(to, length);
    }
}

FLYI_HOT void flyi_trace_lines(flyi_recipe recipe, const flyi_picture *picture,
                               const flyi_line *lines, const flyi_line *end) {
    const flyi_brush brush = flyi_brush_of(recipe, picture);
    const uint8_t *pixels = picture->pixels;
    const uint32_t stride = (uint32_t)picture->stride, depth = picture->format;
    const int32_t alphas = recipe.format == FLYI_RGB565_ALPHA ? 2 * picture->width : 0;
    do {
        flyi_line line = *lines;
        do {
            const uint8_t *row = pixels + (line.v >> 16) * stride;
            if (recipe.format == FLYI_INDEX4) {
                const uint32_t bit = (line.u >> 16) * depth;
                flyi_put_value(recipe, &brush, line.to,
                               (uint32_t)row[bit >> 3] >> (bit & 7) & ((1U << depth) - 1));
            } else {
                flyi_put_from(recipe, &brush, (uint8_t *)line.to, row, row + alphas, line.u >> 16);
            }
            line.u += line.step_u;
            line.v += line.step_v;
        } while (++line.to != line.end);
    } while (++lines != end);
}

// The arguments of a painter, or if `traces`, of a tracer.
typedef struct flyi_job {
    bool traces;
    uint8_t *to;
    const uint8_t *from;
    const flyi_cut *cut;
    const flyi_line *lines, *end;
} flyi_job;

FLYI_HOT void flyi_follow(flyi_recipe recipe, const flyi_picture *picture, flyi_job job) {
    if (job.traces) {
        flyi_trace_lines(recipe, picture, job.lines, job.end);
    } else if (recipe.format == FLYI_INDEX4) {
        flyi_paint_columns(recipe, job.to, job.from, picture, job.cut);
    } else {
        flyi_paint_rows(recipe, job.to, job.from, picture, job.cut);
    }
}

FLYI_HOT void flyi_follow_by_way(uint32_t format, bool recolors, const flyi_picture *picture,
                                 flyi_job job) {
    // Swaps outside a palette are rare, so they are left to the last loop. So is the normal blend
    // at 8 bits, which every game that draws a bitmap pays for in flash.
    const flyi_way way =
        recolors && picture->ink->swap_count ? FLYI_ANY_BLEND : flyi_way_of(picture->ink);
    const int32_t unrolled = format == FLYI_RGB565_ALPHA ? 4 : 8;
    if (way == FLYI_COPY) {
        flyi_follow((flyi_recipe){format, FLYI_COPY, recolors, true, unrolled}, picture, job);
    } else if (way == FLYI_BLEND && format != FLYI_INDEX8) {
        flyi_follow((flyi_recipe){format, FLYI_BLEND, recolors, true, 0}, picture, job);
    } else if (format == FLYI_INDEX4 && picture->ink->blend == FLY_BLEND_ADD) {
        flyi_follow((flyi_recipe){format, FLYI_ADD, recolors, true, 0}, picture, job);
    } else if (format == FLYI_INDEX4) {
        flyi_follow((flyi_recipe){format, FLYI_MULTIPLY, recolors, true, 0}, picture, job);
    } else {
        flyi_follow((flyi_recipe){format, FLYI_ANY_BLEND, recolors, true, 0}, picture, job);
    }
}

// Does a job with the loop that suits the picture's ink.
FLYI_HOT void flyi_do_job(uint32_t format, const flyi_picture *picture, flyi_job job) {
    if (format > FLYI_INDEX8 && flyi_ink_recolors(picture->ink)) {
        flyi_follow_by_way(format, true, picture, job);
    } else {
        flyi_follow_by_way(format, false, picture, job);
    }
}

FLYI_HOT void flyi_paint_as(uint32_t format, uint8_t *to, const uint8_t *from,
                            const flyi_picture *picture, const flyi_cut *cut) {
    flyi_do_job(format, picture, (flyi_job){.to = to, .from = from, .cut = cut});
}

FLYI_HOT void flyi_trace_as(uint32_t format, const flyi_picture *picture, const flyi_line *lines,
                            const flyi_line *end) {
    flyi_do_job(format, picture, (flyi_job){.traces = true, .lines = lines, .end = end});
}

#endif
