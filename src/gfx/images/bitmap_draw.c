// Drawing a game's bitmaps, which may change without notice.
#include "base/hot.h"

#include <string.h>

#include "base/bytes.h"
#include "base/link.h"
#include "gfx/damage/damage.h"
#include "gfx/paint/picture.h"

// A bitmap may have any format, whatever the pack has.
extern flyi_block_painter *const flyi_index_painter, *const flyi_native_painter;
FLYI_NEEDS(flyi_index_painter);
FLYI_NEEDS(flyi_native_painter);

typedef struct bitmap_command {
    flyi_command head;
    const uint8_t *pixels;
    flyi_placement place;
    int32_t width, height;
    uint32_t format, key, colors, ink_size;
    // The ink follows, if it has any, and then the palette.
} bitmap_command;

static int32_t depth_of(const bitmap_command *self) {
    return fly_min((int32_t)self->format, 16);
}

static void paint(const flyi_command *command, const flyi_target *target) {
    const bitmap_command *self = (const bitmap_command *)command;
    const flyi_box box = flyi_paint_box(command, target);
    const flyi_picture picture = {
        .pixels = self->pixels,
        .palette = (const flyi_pixel *)((const uint8_t *)(self + 1) + self->ink_size),
        .width = self->width,
        .height = self->height,
        .stride = flyi_bitmap_stride(self->width, depth_of(self)),
        .format = self->format,
        .key = self->key,
        .colors = self->colors,
        .ink = self->ink_size ? (const flyi_ink *)(self + 1) : NULL,
        .inks = target->inks};
    flyi_paint_picture(target, &box, &picture, &self->place);
}

static void paint_over(const flyi_command *command, const flyi_target *target,
                       flyi_pixel backdrop) {
    const bitmap_command *self = (const bitmap_command *)command;
    if (self->key != FLYI_NO_KEY ||
        (self->ink_size && !flyi_ink_hides((const flyi_ink *)(self + 1)))) {
        flyi_fill_box(target, target->box, backdrop, FLYI_OPAQUE);
    }
    paint(command, target);
}

// Hashes a constant number of words in each of some rows.
FLYI_HOT uint32_t hash_words(uint32_t hash, const uint8_t *row, int32_t stride, int32_t rows,
                             int32_t words) {
    for (int32_t at = 0, end = rows * stride; at != end; at += stride) {
        FLYI_UNROLL
        for (int32_t i = 0; i < words; i++) {
            hash = flyi_mix(hash, ((const flyi_word *)(row + at))[i]);
        }
    }
    return hash;
}

static uint32_t hash_bytes(uint32_t hash, const uint8_t *row, int32_t stride, int32_t rows,
                           int32_t size) {
    for (int32_t y = 0; y < rows; y++) {
        const uint8_t *byte = row + y * stride, *end = byte + size;
        for (; end - byte >= 4; byte += 4) {
            hash = flyi_mix(hash, flyi_get32(byte));
        }
        for (; byte != end; byte++) {
            hash = flyi_mix(hash, *byte);
        }
    }
    return hash;
}

// Hashes the bytes that hold a box of the bitmap's own pixels.
FLYI_HOT uint32_t hash_box(const bitmap_command *self, flyi_box box) {
    const int32_t depth = depth_of(self), stride = flyi_bitmap_stride(self->width, depth);
    const int32_t first = box.left * depth >> 3, size = ((box.right * depth + 7) >> 3) - first;
    const uint8_t *row = self->pixels + box.top * stride + first;
    const int32_t rows = box.bottom - box.top;
    if (((uintptr_t)row | (uint32_t)stride) % 4 == 0) {
        if (size == 8) {
            return hash_words(self->head.hash, row, stride, rows, 2);
        }
        if (size == 16) {
            return hash_words(self->head.hash, row, stride, rows, 4);
        }
    }
    return hash_bytes(self->head.hash, row, stride, rows, size);
}

// The bitmap's own pixels that show in a box of the screen.
static FLYI_NOINLINE flyi_box unorient(const bitmap_command *self, flyi_box box) {
    const uint32_t orientation = self->place.orientation;
    const bool transposed = orientation & FLYI_TRANSPOSE;
    box =
        flyi_orient_within(box, transposed ? self->height : self->width,
                           transposed ? self->width : self->height, orientation & ~FLYI_TRANSPOSE);
    return flyi_orient_within(box, 0, 0, orientation & FLYI_TRANSPOSE);
}

static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const bitmap_command *self = (const bitmap_command *)command;
    (void)top;
    for (flyi_box cell = band->clip; cell.left < band->clip.right; cell.left = cell.right) {
        cell.right = fly_min((cell.left | (FLY_CELL_SIZE - 1)) + 1, band->clip.right);
        flyi_box own = flyi_box_moved(cell, -self->place.x, -self->place.y);
        if (self->place.orientation) {
            own = unorient(self, own);
        }
        flyi_damage_within(band, &cell, hash_box(self, own));
    }
}

static const flyi_kind bitmap_kind = {.paint = paint,
                                      .damage = damage,
                                      .paint_over = paint_over,
                                      .excess = FLYI_EXCESS(sizeof(bitmap_command), 60)};

static void describe(bitmap_command *self, const fly_bitmap *bitmap, const fly_image_style *style) {
    self->width = bitmap->width;
    self->height = bitmap->height;
    self->format = bitmap->depth == 16 ? FLYI_RGB565_NATIVE : (uint32_t)bitmap->depth;
    self->key = bitmap->keyed ? bitmap->key : FLYI_NO_KEY;
    if (self->ink_size) {
        flyi_ink_init((flyi_ink *)(self + 1), style);
    }
    flyi_pixel *palette = (flyi_pixel *)((uint8_t *)(self + 1) + self->ink_size);
    for (uint32_t i = 0; i < self->colors; i++) {
        palette[i] = flyi_pixel_of(bitmap->palette.items[i]);
    }
}

void fly_draw_any_bitmap_(fly_canvas *canvas, const fly_bitmap *bitmap, fly_vec2 at,
                          const fly_image_style *style) {
    if (!flyi_bitmap_valid(bitmap)) {
        flyi_refuse(canvas, "a bitmap that is not valid, of depth", bitmap ? bitmap->depth : 0);
        return;
    }
    const uint32_t orientation = flyi_orientation(style);
    flyi_box box =
        flyi_orient_within((flyi_box){0, 0, bitmap->width, bitmap->height}, 0, 0, orientation);
    if (style && style->from_corner) {
        box = flyi_box_moved(box, -box.left, -box.top);
    }
    box = flyi_box_moved(box, flyi_screen_x(canvas, at.x), flyi_screen_y(canvas, at.y));

    const size_t most = bitmap->depth == 16 ? 0 : (size_t)1 << bitmap->depth;
    const size_t colors = bitmap->palette.count < most ? bitmap->palette.count : most;
    const size_t ink_size = flyi_style_has_ink(style) ? flyi_ink_size(style) : 0;
    const size_t size = sizeof(bitmap_command) + ink_size + colors * sizeof(flyi_pixel);
    bitmap_command *self = flyi_add_command(canvas, &bitmap_kind, box, size);
    if (!self) {
        return;
    }
    // The address is left out of the hash, since a game may draw from two buffers in turn.
    memset(&self->pixels, 0, sizeof *self - offsetof(bitmap_command, pixels));
    self->place = (flyi_placement){box.left, box.top, orientation};
    self->colors = (uint32_t)colors;
    self->ink_size = (uint32_t)ink_size;
    describe(self, bitmap, style);
    flyi_hash_payload(&self->head, size);
    self->pixels = bitmap->pixels;
    canvas->borrows_pixels = true;
}
