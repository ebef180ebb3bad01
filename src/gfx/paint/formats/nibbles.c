// Stored pictures of 4 bits a pixel. With no ink, one look-up in the pairs that follow the palette
// gives two pixels. Blends and mirrors go to the loops for any indices.
#include "base/hot.h"

#include "gfx/paint/picture.h"

extern flyi_block_painter *const flyi_index_painter;
extern flyi_tracer *const flyi_index_tracer;

FLYI_HOT flyi_pixel pixel_at(const uint8_t *bytes, uint32_t at) {
    return *(const flyi_pixel *)(bytes + at);
}

// `offset` is four times the byte that holds the pair.
FLYI_HOT void put_pair(uint8_t *to, const uint8_t *palette, uint32_t offset) {
    *(flyi_word *)to = *(const flyi_word *)(palette + offset + FLYI_PAIRS_AT);
}

// Eight pixels from the start of a word, where each byte is a word of the strip.
FLYI_HOT void put_even(uint8_t *to, const uint8_t *from, const uint8_t *palette) {
    put_pair(to, palette, 4U * from[0]);
    put_pair(to + 4, palette, 4U * from[1]);
    put_pair(to + 8, palette, 4U * from[2]);
    put_pair(to + 12, palette, 4U * from[3]);
}

// From half-way through a word, the words of the strip straddle the bytes. The shift that finds an
// index also scales it.
FLYI_HOT void put_odd(uint8_t *to, const uint8_t *from, const uint8_t *palette) {
    const uint32_t word = *(const flyi_word *)from;
    ((flyi_pixel *)to)[0] = pixel_at(palette, word << 1 & 0x1E);
    put_pair(to + 2, palette, word >> 2 & 0x3FC);
    put_pair(to + 6, palette, word >> 10 & 0x3FC);
    put_pair(to + 10, palette, word >> 18 & 0x3FC);
    ((flyi_pixel *)to)[7] = pixel_at(palette, word >> 27 & 0x1E);
}

FLYI_HOT bool has_hole(uint32_t word) {
    return (word - 0x11111111U) & ~word & 0x88888888U;
}

// Most words of most pictures are all holes, or have none. In the rest, a hole is known by its
// colour, which the encoder gives to no other index.
FLYI_HOT void put_keyed(uint8_t *to, const uint8_t *from, const uint8_t *palette, uint32_t hole,
                        bool odd) {
    const uint32_t word = *(const flyi_word *)from;
    if (!word) {
        return;
    }
    if (!has_hole(word)) {
        if (odd) {
            put_odd(to, from, palette);
        } else {
            put_even(to, from, palette);
        }
        return;
    }
    FLYI_UNROLL
    for (int32_t i = 0; i < 4; i++) {
        const uint8_t *pair = palette + 4 * from[i];
        const flyi_pixel left = pixel_at(pair, FLYI_PAIRS_AT);
        const flyi_pixel right = pixel_at(pair, FLYI_PAIRS_AT + 2);
        if (FLYI_LIKELY(left != hole)) {
            ((flyi_pixel *)to)[2 * i] = left;
        }
        if (FLYI_LIKELY(right != hole)) {
            ((flyi_pixel *)to)[2 * i + 1] = right;
        }
    }
}

// With a palette that has no pairs, because an ink has changed it. `hole` is twice the key.
FLYI_HOT void put_inked(uint8_t *to, const uint8_t *from, const uint8_t *palette, uint32_t hole) {
    const uint32_t word = *(const flyi_word *)from;
    FLYI_UNROLL
    for (uint32_t x = 0; x < 8; x++) {
        const uint32_t offset = (x ? word >> (4 * x - 1) : word << 1) & 0x1E;
        if (FLYI_LIKELY(offset != hole)) {
            ((flyi_pixel *)to)[x] = pixel_at(palette, offset);
        }
    }
}

typedef enum word_kind { EVEN, ODD, KEYED, INKED } word_kind;

FLYI_HOT void paint_words(word_kind kind, uint8_t *to, const uint8_t *from,
                          const flyi_picture *picture, const flyi_cut *cut) {
    const uint8_t *palette =
        (const uint8_t *)(kind == INKED ? flyi_inked_palette(picture) : picture->palette);
    const uint32_t hole = kind == INKED ? 2 * picture->key : pixel_at(palette, 0);
    const int32_t stride = cut->stride, span = cut->span, from_stride = picture->stride;
    const bool odd = (uintptr_t)to & 2;
    int32_t left = cut->width;
    do {
        FLYI_CONCEAL(left); // or the loop is given a set-up that one column does not repay
        const uint8_t *in = from, *end = flyi_onward(to, span);
        uint8_t *out = to;
        do {
            if (kind == INKED) {
                put_inked(out, in, palette, hole);
            } else if (kind == KEYED) {
                put_keyed(out, in, palette, hole, odd);
            } else if (kind == ODD) {
                put_odd(out, in, palette);
            } else {
                put_even(out, in, palette);
            }
            in = flyi_onward(in, from_stride);
            out = flyi_onward(out, stride);
        } while (out != end);
        from += 4;
        to += 16;
    } while (left -= 8);
}

static void paint_even(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                       const flyi_cut *cut) {
    paint_words(EVEN, to, from, picture, cut);
}

static void paint_odd(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                      const flyi_cut *cut) {
    paint_words(ODD, to, from, picture, cut);
}

static void paint_keyed(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                        const flyi_cut *cut) {
    paint_words(KEYED, to, from, picture, cut);
}

static void paint_inked(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                        const flyi_cut *cut) {
    paint_words(INKED, to, from, picture, cut);
}

const flyi_word_painters flyi_word_loops = {{paint_even, paint_odd}, paint_keyed, paint_inked};

// Fewer than eight opaque columns, all in one word of each row.
static FLYI_NOINLINE void paint_sliver(uint8_t *to, const uint8_t *from,
                                       const flyi_picture *picture, const flyi_cut *cut) {
    const uint8_t *palette = (const uint8_t *)picture->palette, *end = flyi_onward(to, cut->span);
    const int32_t stride = cut->stride, from_stride = picture->stride, width = cut->width;
    const uint32_t shift = 4 * (cut->left & 7);
    from += cut->left >> 3 << 2;
    do {
        const uint32_t word = *(const flyi_word *)from >> shift << 1;
        FLYI_UNROLL
        for (int32_t x = 0; x < 7; x++) {
            ((flyi_pixel *)to)[x] = pixel_at(palette, word >> 4 * x & 0x1E);
            if (x + 1 == width) {
                break;
            }
        }
        from = flyi_onward(from, from_stride);
        to = flyi_onward(to, stride);
    } while (to != end);
}

// Up to three parts: the columns before the first whole word, the whole words, and the rest.
static FLYI_NOINLINE void paint_parts(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                                      const flyi_cut *cut) {
    flyi_cut part = *cut;
    for (const int32_t end = cut->left + cut->width; part.left < end; part.left += part.width) {
        part.width = part.left & 7 ? 0 : (end - part.left) & ~7;
        if (part.width) {
            flyi_block_painter *opaque = flyi_word_loops.opaque[(uintptr_t)to >> 1 & 1];
            (picture->ink   ? paint_inked
             : picture->key ? opaque
                            : paint_keyed)(to, from + (part.left >> 1), picture, &part);
        } else {
            part.width = fly_min(end, (part.left | 7) + 1) - part.left;
            (picture->key && !picture->ink ? paint_sliver : flyi_index_painter)(to, from, picture,
                                                                                &part);
        }
        to += 2 * part.width;
    }
}

static void paint_nibbles(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                          const flyi_cut *cut) {
    if (!flyi_ink_hides(picture->ink) || !picture->stored || cut->step != 2) {
        flyi_index_painter(to, from, picture, cut);
    } else if (picture->key && !picture->ink && cut->width < 8 &&
               (cut->left & 7) + cut->width <= 8) {
        paint_sliver(to, from, picture, cut);
    } else {
        paint_parts(to, from, picture, cut);
    }
}

FLYI_HOT void trace_pixel(flyi_line *line, int32_t x, const uint8_t *pixels, uint32_t stride,
                          const uint8_t *palette, uint32_t hole) {
    const uint32_t byte = pixels[(line->v >> 16) * stride + (line->u >> 17)];
    const flyi_pixel pixel = pixel_at(palette + 4 * byte + (line->u >> 15 & 2), FLYI_PAIRS_AT);
    if (FLYI_LIKELY(pixel != hole)) {
        line->to[x] = pixel;
    }
    line->u += line->step_u;
    line->v += line->step_v;
    FLYI_CONCEAL(line->u); // or each multiple of a step is kept in a register of its own
    FLYI_CONCEAL(line->v);
}

static void trace(const flyi_picture *picture, const flyi_line *lines, const flyi_line *end) {
    if (picture->ink) {
        flyi_index_tracer(picture, lines, end);
        return;
    }
    const uint8_t *pixels = picture->pixels, *palette = (const uint8_t *)picture->palette;
    const uint32_t stride = (uint32_t)picture->stride;
    const uint32_t hole = picture->key ? FLYI_NO_KEY : pixel_at(palette, 0);
    do {
        flyi_line line = *lines;
        for (const flyi_pixel *fours = line.to + ((line.end - line.to) & ~3); line.to != fours;
             line.to += 4) {
            FLYI_UNROLL
            for (int32_t x = 0; x < 4; x++) {
                trace_pixel(&line, x, pixels, stride, palette, hole);
            }
        }
        for (; line.to != line.end; line.to++) {
            trace_pixel(&line, 0, pixels, stride, palette, hole);
        }
    } while (++lines != end);
}

flyi_block_painter *const flyi_nibble_painter = paint_nibbles;
flyi_tracer *const flyi_nibble_tracer = trace;
