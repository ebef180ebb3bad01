#include <flywheel/shapes.h>

#include "gfx/shapes/convex.h"

// A share, from 0 to FLY_ONE, of a length below 32,768.
static int32_t part_of(int32_t length, fly_fix share) {
    return (length * share + FLY_ONE / 2) >> 16;
}

static void iris(fly_canvas *canvas, fly_fix progress, fly_color color, const fly_vec2 *focus) {
    flyi_box clip = canvas->clip;
    int32_t x = (clip.left + clip.right) / 2;
    int32_t y = (clip.top + clip.bottom) / 2;
    if (focus) {
        x = fly_clamp(flyi_screen_x(canvas, focus->x), clip.left, clip.right);
        y = fly_clamp(flyi_screen_y(canvas, focus->y), clip.top, clip.bottom);
    }
    fly_vec2 farthest =
        fly_xy(fly_max(x - clip.left, clip.right - x), fly_max(y - clip.top, clip.bottom - y));
    int32_t radius = part_of(fly_fix_ceil(fly_vec2_length(farthest)), FLY_ONE - progress);
    flyi_convex hole =
        flyi_rounded_box((flyi_box){x - radius, y - radius, x + radius, y + radius}, 2 * radius);
    flyi_add_convex(canvas, &hole, clip, FLYI_SURROUND, color);
}

void fly_draw_transition(fly_canvas *canvas, fly_transition_kind kind, fly_fix progress,
                         fly_color color, const fly_vec2 *focus) {
    flyi_box box = canvas->clip;
    if (kind == FLY_TRANSITION_NONE || progress <= 0 || flyi_box_empty(box)) {
        return;
    }
    progress = fly_min(progress, FLY_ONE);
    color = color ? color : FLY_BLACK;
    int32_t columns = part_of(box.right - box.left, progress);
    int32_t rows = part_of(box.bottom - box.top, progress);
    switch (kind) {
    case FLY_TRANSITION_FADE:
        color = (color & 0xFFFFFF) | (fly_color)part_of((int32_t)(color >> 24), progress) << 24;
        break;
    case FLY_TRANSITION_WIPE_RIGHT:
        box.right = box.left + columns;
        break;
    case FLY_TRANSITION_WIPE_LEFT:
        box.left = box.right - columns;
        break;
    case FLY_TRANSITION_WIPE_DOWN:
        box.bottom = box.top + rows;
        break;
    case FLY_TRANSITION_WIPE_UP:
        box.top = box.bottom - rows;
        break;
    case FLY_TRANSITION_IRIS:
        iris(canvas, progress, color, focus);
        return;
    default:
        flyi_refuse(canvas, "transition", (int32_t)kind);
        return;
    }
    flyi_add_fill(canvas, box, color);
}
