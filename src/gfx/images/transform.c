// Images at any angle and scale. The centre of each screen pixel is mapped back into the frame.
#include <flywheel/shapes.h>

#include "gfx/images/image.h"
#include "gfx/list/bounds.h"
#include "gfx/paint/trace.h"

#define MIN_SCALE (FLY_ONE / 256)
#define FAR (1 << 20) // pixels; beyond any screen, whatever the origin

// One coordinate in the frame: `start` at the anchor, and what each screen pixel adds to it.
typedef struct ramp {
    int32_t start; // whole pixels
    fly_fix across, down;
} ramp;

typedef struct transformed {
    flyi_command head;
    const flyi_frame *frame;
    int32_t x, y; // the anchor on the screen
    ramp u, v;
    uint32_t has_ink;
    flyi_ink ink;
} transformed;

static int64_t ramp_at(const ramp *self, int32_t x, int32_t y) {
    int64_t doubled = (int64_t)self->across * (2 * x + 1) + (int64_t)self->down * (2 * y + 1);
    return (int64_t)self->start * FLY_ONE + (doubled >> 1);
}

static void paint(const flyi_command *command, const flyi_target *target) {
    const transformed *self = (const transformed *)command;
    const flyi_box box = flyi_paint_box(command, target);
    flyi_picture picture;
    flyi_picture_of(&picture, target, self->frame, self->has_ink ? &self->ink : NULL);
    flyi_sheet sheet;
    sheet.first.to = flyi_target_at(target, box.left, box.top);
    sheet.first.count = box.right - box.left;
    sheet.first.step_u = self->u.across;
    sheet.first.step_v = self->v.across;
    sheet.first.u = ramp_at(&self->u, box.left - self->x, box.top - self->y);
    sheet.first.v = ramp_at(&self->v, box.left - self->x, box.top - self->y);
    sheet.rows = box.bottom - box.top;
    sheet.stride = target->stride;
    sheet.down_u = self->u.down;
    sheet.down_v = self->v.down;
    flyi_trace_sheet(&sheet, &picture);
}

static const flyi_kind transformed_kind = {.paint = paint,
                                           .excess = FLYI_EXCESS(offsetof(transformed, ink), 60)};

// The bounds of a scaled and turned box whose corners are cut off. The margin covers the rounding
// of the ramps, which grows with the distance from the anchor and with the scale.
static flyi_box bounds_of(flyi_box box, int32_t cut, fly_vec2 scale, fly_vec2 turn, int32_t x,
                          int32_t y) {
    flyi_box bounds = FLYI_NO_BOX;
    int64_t reach = 0;
    for (int corner = 0; corner < (cut ? 8 : 4); corner++) {
        const int32_t across = corner & 4 ? cut : 0, down = cut - across;
        int64_t u = (int64_t)(corner & 1 ? box.right - across : box.left + across) * scale.x;
        int64_t v = (int64_t)(corner & 2 ? box.bottom - down : box.top + down) * scale.y;
        int32_t left = (int32_t)((u * turn.x - v * turn.y) >> 32);
        int32_t top = (int32_t)((u * turn.y + v * turn.x) >> 32);
        bounds = flyi_box_join(bounds, (flyi_box){left, top, left + 1, top + 1});
        int32_t distance = fly_abs(left) + fly_abs(top);
        reach = distance > reach ? distance : reach;
    }
    int32_t largest = fly_fix_ceil(fly_max(fly_abs(scale.x), fly_abs(scale.y)));
    int32_t margin = 1 + (int32_t)((reach < FAR ? reach : FAR) * (largest + 4) >> 14);
    return (flyi_box){x + bounds.left - margin, y + bounds.top - margin, x + bounds.right + margin,
                      y + bounds.bottom + margin};
}

// How many pixels can be cut off each of a frame's corners, along both edges, with nothing lost.
// Most things that spin are round, and their empty corners would sweep over many cells.
static int32_t empty_corners(const fly_pack *pack, const flyi_frame *frame) {
    if (!flyi_has_runs(frame)) {
        return 0;
    }
    const uint16_t *starts = flyi_pack_at(pack, frame->runs);
    const flyi_run *runs = (const flyi_run *)starts;
    int32_t cut = fly_min(frame->width, frame->height) / 2;
    for (int32_t i = 0; i / 2 < cut; i++) {
        const int32_t row = i % 2 ? frame->height - 1 - i / 2 : i / 2;
        const flyi_run *first = &runs[starts[row]], *last = &runs[starts[row + 1] - 1];
        const int32_t left = 2 * first->first - ((first->code & FLYI_RUN_HEAD) != 0);
        const int32_t right =
            2 * (last->first + (last->code & FLYI_RUN_BYTES)) + ((last->code & FLYI_RUN_TAIL) != 0);
        cut = fly_min(cut, i / 2 + fly_min(left, frame->width - right));
    }
    return cut;
}

// The ramp along one axis of the placed frame, which spans `low` to `high` on that axis.
static ramp ramp_of(fly_fix across, fly_fix down, fly_fix scale, int32_t low, int32_t high,
                    bool mirrored) {
    scale = mirrored ? -scale : scale;
    return (ramp){mirrored ? high : -low, fly_fix_div(across, scale), fly_fix_div(down, scale)};
}

void fly_draw_image_transformed(fly_canvas *canvas, fly_asset image, fly_vec2 at, fly_angle angle,
                                fly_vec2 scale, const fly_image_style *style) {
    if (angle % FLY_ONE == 0 && scale.x == FLY_ONE && scale.y == FLY_ONE) {
        fly_draw_image(canvas, image, at, style);
        return;
    }
    const flyi_sprite *sprite = NULL;
    const flyi_frame *frame = flyi_find_frame(canvas, image, style ? style->frame : 0, &sprite);
    if (!frame || !frame->width || fly_min(fly_abs(scale.x), fly_abs(scale.y)) < MIN_SCALE) {
        return;
    }
    scale.x = fly_clamp(scale.x, -FLY_IMAGE_MAX_SCALE, FLY_IMAGE_MAX_SCALE);
    scale.y = fly_clamp(scale.y, -FLY_IMAGE_MAX_SCALE, FLY_IMAGE_MAX_SCALE);
    fly_vec2 turn = fly_vec2_from_angle(angle);
    flyi_box box = flyi_frame_box(sprite, frame, style);
    int32_t x = flyi_screen_x(canvas, at.x);
    int32_t y = flyi_screen_y(canvas, at.y);
    size_t size = offsetof(transformed, ink) + flyi_ink_size(style);
    const flyi_box bounds = bounds_of(box, empty_corners(canvas->pack, frame), scale, turn, x, y);
    transformed *self = flyi_add_command(canvas, &transformed_kind, bounds, size);
    if (!self) {
        return;
    }
    uint32_t orientation = flyi_orientation(style);
    ramp across =
        ramp_of(turn.x, turn.y, scale.x, box.left, box.right, orientation & FLYI_MIRROR_X);
    ramp down = ramp_of(-turn.y, turn.x, scale.y, box.top, box.bottom, orientation & FLYI_MIRROR_Y);
    self->frame = frame;
    self->x = x;
    self->y = y;
    self->u = orientation & FLYI_TRANSPOSE ? down : across;
    self->v = orientation & FLYI_TRANSPOSE ? across : down;
    self->has_ink = flyi_style_has_ink(style);
    flyi_ink_init(&self->ink, style);
    flyi_hash_payload(&self->head, size);
}
