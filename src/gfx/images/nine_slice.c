// Panels: an image whose middle stretches while its borders keep their size.
#include <flywheel/shapes.h>

#include "gfx/images/image.h"
#include "gfx/paint/trace.h"

// A middle that is stretched this many times is quicker to fill, source pixel by source pixel.
#define FILLED_FROM 6

// Along one axis, the edges of the three parts: on the screen, and in the trimmed frame. A border
// that was cut short keeps its outer pixels.
typedef struct thirds {
    int32_t screen[4], frame[4];
} thirds;

typedef struct nine_slice {
    flyi_command head;
    const flyi_frame *frame;
    thirds x, y;
    flyi_ink ink;
} nine_slice;

// The frame's pixel that a screen pixel shows, and the first later one that shows another.
static int32_t source_of(const thirds *axis, int32_t at, int32_t *next) {
    *next = at + 1;
    if (at < axis->screen[1]) {
        return axis->frame[0] + (at - axis->screen[0]);
    }
    if (at >= axis->screen[2]) {
        return axis->frame[3] - (axis->screen[3] - at);
    }
    int32_t from = axis->frame[2] - axis->frame[1];
    int32_t to = axis->screen[2] - axis->screen[1];
    int32_t source = (2 * (at - axis->screen[1]) + 1) * from / (2 * to);
    *next = axis->screen[1] + (2 * to * (source + 1) + from - 1) / (2 * from);
    return axis->frame[1] + source;
}

// Traces a box whose columns show the points from `u` on.
static void trace_box(const nine_slice *self, const flyi_target *target,
                      const flyi_picture *picture, flyi_box box, int32_t u, int32_t step) {
    flyi_line lines[FLYI_LINE_BATCH], *next = lines, row;
    flyi_pixel *const first = flyi_target_at(target, box.left, box.top);
    if (!flyi_clip_ray(&(flyi_ray){first, box.right - box.left, step, 0, u, 0}, picture->width, 1,
                       &row)) {
        return;
    }
    for (int32_t y = box.top, below; y < box.bottom; y++) {
        const int32_t v = source_of(&self->y, y, &below), down = (y - box.top) * target->stride;
        if (v >= 0 && v < picture->height) {
            *next++ =
                (flyi_line){row.to + down, row.end + down, row.u, (uint32_t)v << 16, row.step_u, 0};
        }
        if (next == lines + FLYI_LINE_BATCH) {
            flyi_trace(picture, lines, next);
            next = lines;
        }
    }
    flyi_trace(picture, lines, next);
}

// Points are rounded up, and start afresh before what that adds could reach another source pixel.
static void trace_middle(const nine_slice *self, const flyi_target *target,
                         const flyi_picture *picture, flyi_box box) {
    const uint32_t from = (uint32_t)(self->x.frame[2] - self->x.frame[1]);
    const uint32_t to = (uint32_t)(self->x.screen[2] - self->x.screen[1]);
    for (flyi_box part = box; part.left < box.right; part.left = part.right) {
        const uint32_t doubled = (2 * (uint32_t)(part.left - self->x.screen[1]) + 1) * from;
        const int32_t whole = self->x.frame[1] + (int32_t)(doubled / (2 * to));
        const uint32_t fraction = ((doubled % (2 * to) << 16) + 2 * to - 1) / (2 * to);
        part.right = fly_min(part.left + fly_max((int32_t)(32768 / to), 1), box.right);
        trace_box(self, target, picture, part, whole * FLY_ONE + (int32_t)fraction,
                  (int32_t)(((from << 16) + to - 1) / to));
    }
}

// Neighbours that are alike, as they are in most panels, make one fill.
static void fill_middle(const nine_slice *self, const flyi_target *target,
                        const flyi_picture *picture, flyi_box box) {
    for (flyi_box cell = box; cell.top < box.bottom; cell.top = cell.bottom) {
        const int32_t v = source_of(&self->y, cell.top, &cell.bottom);
        cell.bottom = fly_min(cell.bottom, box.bottom);
        cell.left = cell.right = box.left;
        flyi_texel held = 0;
        while (v >= 0 && v < picture->height && cell.left < box.right) {
            int32_t next = box.right;
            const int32_t u = cell.right < box.right ? source_of(&self->x, cell.right, &next) : -1;
            const flyi_texel texel =
                u >= 0 && u < picture->width
                    ? flyi_texel_at(picture, picture->pixels + v * picture->stride, u)
                    : 0;
            if (texel != held || cell.right == box.right) {
                if (held) {
                    flyi_fill_texel(target, cell, picture->ink, held);
                }
                cell.left = cell.right;
                held = texel;
            }
            cell.right = fly_min(next, box.right);
        }
    }
}

static void paint(const flyi_command *command, const flyi_target *target) {
    const nine_slice *self = (const nine_slice *)command;
    const thirds *x = &self->x;
    const flyi_box clip = flyi_paint_box(command, target);
    flyi_picture picture;
    flyi_picture_of(&picture, target, self->frame, flyi_ink_or_null(&self->ink));
    for (int32_t third = 0, next; third < 3; third++) {
        const flyi_box box = {fly_max(clip.left, x->screen[third]), clip.top,
                              fly_min(clip.right, x->screen[third + 1]), clip.bottom};
        if (flyi_box_empty(box)) {
            continue;
        }
        if (third != 1) {
            trace_box(self, target, &picture, box, source_of(x, box.left, &next) * FLY_ONE,
                      FLY_ONE);
        } else if (x->screen[2] - x->screen[1] < FILLED_FROM * (x->frame[2] - x->frame[1])) {
            trace_middle(self, target, &picture, box);
        } else {
            fill_middle(self, target, &picture, box);
        }
    }
}

static const flyi_kind nine_slice_kind = {.paint = paint,
                                          .excess = FLYI_EXCESS(offsetof(nine_slice, ink), 88)};

// An area's part inside a box.
static flyi_box crop(fly_area area, flyi_box box) {
    return flyi_box_meet(box,
                         (flyi_box){area.x, area.y, fly_fix_saturate((int64_t)area.x + area.width),
                                    fly_fix_saturate((int64_t)area.y + area.height)});
}

static fly_slice own_slice(const fly_pack *pack, fly_asset image, const flyi_sprite *sprite,
                           int32_t frame) {
    const flyi_slice *slices = flyi_pack_at(pack, sprite->slices);
    for (uint32_t i = 0; i < sprite->slice_count; i++) {
        if (slices[i].center[2] > 0) {
            fly_slice slice =
                fly_image_slice(pack, image, flyi_pack_string(pack, slices[i].name), frame);
            if (slice.bounds.width > 0 && slice.center.width > 0) {
                return slice;
            }
        }
    }
    return (fly_slice){.bounds = {0, 0, sprite->width, sprite->height}};
}

// `edges` are in the image, in which the trimmed frame starts at `trimmed`.
static thirds divide(int32_t start, int32_t end, const int32_t edges[4], int32_t trimmed) {
    int32_t first = edges[1] - edges[0];
    int32_t last = edges[3] - edges[2];
    if (first + last > end - start) {
        first = (end - start) * first / fly_max(first + last, 1);
        last = end - start - first;
    }
    return (thirds){
        {start, start + first, end - last, end},
        {edges[0] - trimmed, edges[1] - trimmed, edges[2] - trimmed, edges[3] - trimmed}};
}

void fly_draw_nine_slice(fly_canvas *canvas, fly_asset image, fly_rect rect, const fly_slice *slice,
                         const fly_image_style *style) {
    const flyi_sprite *sprite = NULL;
    int32_t number = style ? style->frame : 0;
    const flyi_frame *frame = flyi_find_frame(canvas, image, number, &sprite);
    if (!frame) {
        return;
    }
    fly_slice chosen = slice ? *slice : own_slice(canvas->pack, image, sprite, number);
    flyi_box outer = crop(chosen.bounds, (flyi_box){0, 0, sprite->width, sprite->height});
    if (flyi_box_empty(outer)) {
        flyi_refuse(canvas, "an empty slice of image", image);
        return;
    }
    flyi_box inner = crop(chosen.center, outer);
    if (flyi_box_empty(inner)) {
        int32_t side = (outer.right - outer.left) / 3;
        int32_t top = (outer.bottom - outer.top) / 3;
        inner =
            (flyi_box){outer.left + side, outer.top + top, outer.right - side, outer.bottom - top};
    }
    flyi_box box = flyi_screen_box(canvas, rect);
    size_t size = offsetof(nine_slice, ink) + flyi_ink_size(style);
    nine_slice *self = flyi_add_command(canvas, &nine_slice_kind, box, size);
    if (!self) {
        return;
    }
    const int32_t columns[] = {outer.left, inner.left, inner.right, outer.right};
    const int32_t rows[] = {outer.top, inner.top, inner.bottom, outer.bottom};
    self->frame = frame;
    self->x = divide(box.left, box.right, columns, frame->x);
    self->y = divide(box.top, box.bottom, rows, frame->y);
    flyi_ink_init(&self->ink, style);
    flyi_hash_payload(&self->head, size);
}
