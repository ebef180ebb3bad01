// Images, bitmaps and nine-slices: each screen pixel asks which source pixel it shows.
#include "reference.h"

#include <stdlib.h>

#define TEXEL (2LL * FLY_ONE) // doubled, so that the centre of a pixel is a whole number

typedef struct pair {
    int64_t x, y;
} pair;

static int tinted(int value, fly_color tint) {
    return (value * (int)(tint & 255) + 127) / 255;
}

void plot_styled(reference *self, int64_t x, int64_t y, rgba source, const fly_image_style *style,
                 const fly_color_swap *swaps) {
    uint16_t color = to565(FLY_RGB(source.r, source.g, source.b));
    for (size_t i = 0; i < style->swaps.count; i++) {
        if (to565(swaps[i].from) == color) {
            color = to565(swaps[i].to);
            break;
        }
    }
    fly_color tint = style->tint ? style->tint : FLY_WHITE;
    color = tinted(color >> 11, tint >> 16) << 11 | tinted(color >> 5 & 63, tint >> 8) << 5 |
            tinted(color & 31, tint);
    color = blend565(color, to565(style->flash), weight_of(style->flash));
    int opacity = tinted(255 - style->transparency, tint >> 24);
    plot_blended(self, x, y, color, tinted(weight_of(FLY_RGBA(0, 0, 0, source.a)), opacity),
                 style->blend);
}

static void unpack_bitmap(const fly_bitmap *bitmap, rgba *pixels) {
    int stride = (bitmap->width * bitmap->depth + 7) / 8;
    for (int at = 0; at < bitmap->width * bitmap->height; at++) {
        unsigned value = ((const uint16_t *)bitmap->pixels)[at];
        fly_color color = FLY_RGB((value >> 11) * 8, (value >> 5) * 4, value * 8);
        if (bitmap->depth < 16) {
            int bit = at % bitmap->width * bitmap->depth;
            value = ((const uint8_t *)bitmap->pixels)[at / bitmap->width * stride + bit / 8];
            value = (value >> bit % 8) % (1U << bitmap->depth);
            color = value < bitmap->palette.count ? bitmap->palette.items[value] : 0;
        }
        bool left_out = bitmap->keyed && value == bitmap->key;
        pixels[at] = (rgba){color >> 16 & 255, color >> 8 & 255, color & 255, left_out ? 0 : 255};
    }
}

static pair flip(pair p, const fly_image_style *style) {
    return (pair){style->flip_x ? -p.x : p.x, style->flip_y ? -p.y : p.y};
}

static pair turn_clockwise(pair p, int quarters) {
    for (int i = 0; i < (quarters & 3); i++) {
        p = (pair){-p.y, p.x};
    }
    return p;
}

// Where the point that is placed lies, relative to the pivot, in the flipped and turned image.
static pair anchor_of(const sample_image *image, const fly_image_style *style) {
    pair a = {-image->pivot_x, -image->pivot_y};
    pair b = {a.x + image->width, a.y + image->height};
    a = turn_clockwise(flip(a, style), style->quarter_turns);
    b = turn_clockwise(flip(b, style), style->quarter_turns);
    return style->from_corner ? (pair){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y} : (pair){0, 0};
}

static void paint_placed(reference *self, const call *placed, const sample_image *image,
                         const fly_image_style *style) {
    bool free_form = placed->kind == CALL_TRANSFORMED;
    fly_vec2 scale = free_form ? placed->scale : fly_xy(1, 1);
    fly_vec2 turn = fly_vec2_from_angle(free_form ? placed->angle : 0);
    if (llabs(scale.x) < FLY_ONE / 256 || llabs(scale.y) < FLY_ONE / 256) {
        return;
    }
    scale.x = fly_clamp(scale.x, -FLY_IMAGE_MAX_SCALE, FLY_IMAGE_MAX_SCALE);
    scale.y = fly_clamp(scale.y, -FLY_IMAGE_MAX_SCALE, FLY_IMAGE_MAX_SCALE);
    pair across = {(int64_t)turn.x * FLY_ONE / scale.x, (int64_t)-turn.y * FLY_ONE / scale.y};
    pair down = {(int64_t)turn.y * FLY_ONE / scale.x, (int64_t)turn.x * FLY_ONE / scale.y};
    pair anchor = anchor_of(image, style);
    for (int y = self->top; y < self->bottom; y++) {
        for (int x = self->left; x < self->right; x++) {
            int64_t dx = 2 * (x - self->origin_x - nearest(placed->at.x)) + 1;
            int64_t dy = 2 * (y - self->origin_y - nearest(placed->at.y)) + 1;
            pair p = {dx * across.x + dy * down.x + anchor.x * TEXEL,
                      dx * across.y + dy * down.y + anchor.y * TEXEL};
            p = flip(turn_clockwise(p, -style->quarter_turns), style);
            int64_t u = floor_divide(p.x, TEXEL) + image->pivot_x;
            int64_t v = floor_divide(p.y, TEXEL) + image->pivot_y;
            if (u >= 0 && u < image->width && v >= 0 && v < image->height) {
                plot_styled(self, x, y, image->pixels[v * image->width + u], style, placed->swaps);
            }
        }
    }
}

// The part of a range that lies in another. It is empty unless x < y.
static pair overlap(int64_t start, int64_t length, pair within) {
    return (pair){start > within.x ? start : within.x,
                  start + length < within.y ? start + length : within.y};
}

static int64_t stretch(int64_t at, int64_t length, pair outer, pair inner) {
    int64_t first = inner.x - outer.x;
    int64_t last = outer.y - inner.y;
    if (first + last > length) {
        first = length * first / fly_max((int)(first + last), 1);
        last = length - first;
    }
    if (at < first || at >= length - last) {
        return at < first ? outer.x + at : outer.y - length + at;
    }
    int middle = fly_max((int)(length - first - last), 1);
    return inner.x + (2 * (at - first) + 1) * (inner.y - inner.x) / (2 * middle);
}

static pair middle_third(pair range) {
    return (pair){range.x + (range.y - range.x) / 3, range.y - (range.y - range.x) / 3};
}

static void paint_nine_slice(reference *self, const call *panel, const sample_image *image,
                             const fly_image_style *style) {
    fly_slice slice = panel->plain ? (fly_slice){.bounds = {0, 0, 999, 999}} : panel->slice;
    pair columns = overlap(slice.bounds.x, slice.bounds.width, (pair){0, image->width});
    pair rows = overlap(slice.bounds.y, slice.bounds.height, (pair){0, image->height});
    pair inner_columns = overlap(slice.center.x, slice.center.width, columns);
    pair inner_rows = overlap(slice.center.y, slice.center.height, rows);
    if (columns.x >= columns.y || rows.x >= rows.y) {
        return;
    }
    if (inner_columns.x >= inner_columns.y || inner_rows.x >= inner_rows.y) {
        inner_columns = middle_third(columns);
        inner_rows = middle_third(rows);
    }
    pair size = {nearest(panel->size.x), nearest(panel->size.y)};
    for (int y = self->top; y < self->bottom; y++) {
        for (int x = self->left; x < self->right; x++) {
            pair p = {x - self->origin_x - nearest(panel->at.x),
                      y - self->origin_y - nearest(panel->at.y)};
            if (p.x >= 0 && p.x < size.x && p.y >= 0 && p.y < size.y) {
                int64_t u = stretch(p.x, size.x, columns, inner_columns);
                int64_t v = stretch(p.y, size.y, rows, inner_rows);
                plot_styled(self, x, y, image->pixels[v * image->width + u], style, panel->swaps);
            }
        }
    }
}

void paint_warped_image(reference area, const call *warp, const sample_image *image,
                        const fly_image_style *style) {
    clip_to(&area, warp);
    for (int y = area.top, at[2]; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            if (warped_point(&area, warp, x, y, image->width, image->height, at)) {
                plot_styled(&area, x, y, image->pixels[at[1] * image->width + at[0]], style,
                            warp->swaps);
            }
        }
    }
}

void paint_image(reference *self, const call *image) {
    fly_image_style style = image->plain ? (fly_image_style){0} : image->image;
    sample_image source = *image_of(self->in, image);
    rgba unpacked[BITMAP_SIDE * BITMAP_SIDE] = {0};
    if (image->kind == CALL_BITMAP) {
        const fly_bitmap *bitmap = &self->in->bitmaps[image->choice % SCENE_BITMAPS].bitmap;
        unpack_bitmap(bitmap, unpacked);
        source = (sample_image){0, bitmap->width, bitmap->height, 1, 0, 0, unpacked};
    } else if (style.frame >= 0 && style.frame < source.frame_count) {
        source.pixels += style.frame * source.width * source.height;
    } else {
        return;
    }
    if (image->kind == CALL_WARPED_IMAGE) {
        paint_warped_image(*self, image, &source, &style);
        return;
    }
    (image->kind == CALL_NINE_SLICE ? paint_nine_slice : paint_placed)(self, image, &source,
                                                                       &style);
}
