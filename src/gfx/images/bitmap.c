// Images in a game's own memory, which may change without notice.
#include "gfx/damage/damage.h"
#include "gfx/paint/picture.h"

typedef struct bitmap_command {
    flyi_command head;
    flyi_picture picture;
    flyi_placement place;
    // The ink follows, if it has any, and then the palette.
} bitmap_command;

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
    return (bitmap->width * bitmap->depth + 7) / 8;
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

static void paint(const flyi_command *command, const flyi_target *target) {
    const bitmap_command *self = (const bitmap_command *)command;
    flyi_box box = flyi_paint_box(command, target);
    flyi_paint_picture(target, &box, &self->picture, &self->place);
}

// Hashes the bytes that hold the pixels shown in a box of the screen.
static uint32_t hash_pixels(const bitmap_command *self, flyi_box box) {
    const flyi_picture *picture = &self->picture;
    const uint32_t orientation = self->place.orientation;
    const flyi_box all =
        flyi_orient_box((flyi_box){0, 0, picture->width, picture->height}, orientation);
    box = flyi_box_moved(box, all.left - self->place.x, all.top - self->place.y);
    box = flyi_orient_box(box, orientation & ~FLYI_TRANSPOSE);
    box = flyi_orient_box(box, orientation & FLYI_TRANSPOSE);

    const int32_t depth = fly_min((int32_t)picture->format, 16);
    uint32_t hash = self->head.hash;
    for (int32_t y = box.top; y < box.bottom; y++) {
        const uint8_t *row = picture->pixels + y * picture->stride;
        const uint8_t *byte = row + box.left * depth / 8, *end = row + (box.right * depth + 7) / 8;
        for (; depth == 16 && byte != end; byte += 2) {
            hash = flyi_mix(hash, *(const uint16_t *)byte);
        }
        for (; byte != end; byte++) {
            hash = flyi_mix(hash, *byte);
        }
    }
    return hash;
}

static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    (void)top;
    for (flyi_box cell = band->clip; cell.left < band->clip.right; cell.left = cell.right) {
        cell.right = fly_min((cell.left | (FLY_CELL_SIZE - 1)) + 1, band->clip.right);
        flyi_damage_within(band, &cell, hash_pixels((const bitmap_command *)command, cell));
    }
}

static const flyi_kind bitmap_kind = {.paint = paint, .damage = damage};

static uint32_t hash_settings(const bitmap_command *self) {
    const flyi_picture *picture = &self->picture;
    const uint32_t settings[] = {(uint32_t)self->place.x,
                                 (uint32_t)self->place.y,
                                 self->place.orientation,
                                 (uint32_t)picture->width,
                                 (uint32_t)picture->height,
                                 picture->format,
                                 picture->key,
                                 picture->colors};
    uint32_t hash = self->head.hash;
    for (size_t i = 0; i < FLY_COUNT(settings); i++) {
        hash = flyi_mix(hash, settings[i]);
    }
    return hash;
}

static flyi_picture picture_of(const fly_bitmap *bitmap) {
    const uint32_t depth = (uint32_t)bitmap->depth, most = depth == 16 ? 0 : 1U << depth;
    return (flyi_picture){
        .pixels = bitmap->pixels,
        .width = bitmap->width,
        .height = bitmap->height,
        .stride = stride_of(bitmap),
        .format = depth == 16 ? FLYI_RGB565_NATIVE : depth,
        .key = bitmap->keyed ? bitmap->key : FLYI_NO_KEY,
        .colors = bitmap->palette.count < most ? (uint32_t)bitmap->palette.count : most,
    };
}

void fly_draw_bitmap(fly_canvas *canvas, const fly_bitmap *bitmap, fly_vec2 at,
                     const fly_image_style *style) {
    if (!flyi_bitmap_valid(bitmap)) {
        flyi_refuse(canvas, "a bitmap that is not valid, of depth", bitmap ? bitmap->depth : 0);
        return;
    }
    const flyi_picture picture = picture_of(bitmap);
    const uint32_t orientation = flyi_orientation(style);
    flyi_box box = flyi_orient_box((flyi_box){0, 0, picture.width, picture.height}, orientation);
    if (style && style->from_corner) {
        box = flyi_box_moved(box, -box.left, -box.top);
    }
    box = flyi_box_moved(box, flyi_screen_x(canvas, at.x), flyi_screen_y(canvas, at.y));

    const size_t ink_size = flyi_style_has_ink(style) ? flyi_ink_size(style) : 0;
    const size_t extra = ink_size + picture.colors * sizeof(flyi_pixel);
    bitmap_command *self = flyi_add_command(canvas, &bitmap_kind, box, sizeof *self + extra);
    if (!self) {
        return;
    }
    flyi_ink *ink = ink_size ? (flyi_ink *)(self + 1) : NULL;
    flyi_pixel *palette = (flyi_pixel *)((uint8_t *)(self + 1) + ink_size);
    if (ink) {
        flyi_ink_init(ink, style);
    }
    for (uint32_t i = 0; i < picture.colors; i++) {
        palette[i] = flyi_pixel_of(bitmap->palette.items[i]);
    }
    self->picture = picture;
    self->picture.palette = palette;
    self->place = (flyi_placement){box.left, box.top, orientation, ink};
    self->head.hash = flyi_fnv(hash_settings(self), self + 1, extra);
    canvas->borrows_pixels = true;
}
