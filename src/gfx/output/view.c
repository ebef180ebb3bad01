#include "gfx/output/view.h"

#include <string.h>

flyi_view flyi_view_of(const fly_renderer_desc *desc) {
    const int32_t room_x = desc->display.width, room_y = desc->display.height;
    flyi_view view = {.turns = (uint32_t)desc->quarter_turns & 3};
    view.width = view.turns & 1 ? desc->height : desc->width;
    view.height = view.turns & 1 ? desc->width : desc->height;
    int32_t scale = fly_min(room_x / view.width, room_y / view.height);
    int32_t width = view.width * scale, height = view.height * scale;
    if (scale == 0 || desc->scaling == FLY_SCALE_FIT) {
        width = fly_clamp(view.width * room_y / view.height, 1, room_x);
        height = fly_clamp(view.height * room_x / view.width, 1, room_y);
    }
    int32_t left = (room_x - width) / 2, top = (room_y - height) / 2;
    view.box = (flyi_box){left, top, left + width, top + height};
    return view;
}

// Turns a box clockwise, with the screen of some size that it lies in.
static flyi_box turn(flyi_box box, int32_t width, int32_t height, uint32_t turns) {
    for (; turns; turns--) {
        box = (flyi_box){height - box.bottom, box.left, height - box.top, box.right};
        int32_t new_width = height;
        height = width;
        width = new_width;
    }
    return box;
}

static flyi_box unturn(const flyi_view *view, flyi_box turned) {
    return turn(turned, view->width, view->height, (4 - view->turns) & 3);
}

// The turned pixel at the centre of the display's pixel `at`, on an axis on which `turned` pixels
// show as `shown`; and the first of the display's pixels that shows turned pixel `at` or a later
// one.
static int32_t sample(int32_t at, int32_t turned, int32_t shown) {
    return (2 * at + 1) * turned / (2 * shown);
}

static int32_t first_showing(int32_t at, int32_t turned, int32_t shown) {
    return (2 * at * shown + turned - 1) / (2 * turned);
}

// The turned pixels from which a box inside the view is sampled.
static flyi_box sampled(const flyi_view *view, flyi_box box) {
    const fly_area shown = flyi_area_of(view->box);
    return (flyi_box){sample(box.left - shown.x, view->width, shown.width),
                      sample(box.top - shown.y, view->height, shown.height),
                      sample(box.right - 1 - shown.x, view->width, shown.width) + 1,
                      sample(box.bottom - 1 - shown.y, view->height, shown.height) + 1};
}

flyi_box flyi_view_show(const flyi_view *view, flyi_box logical) {
    const fly_area shown = flyi_area_of(view->box);
    flyi_box box = view->turns & 1 ? turn(logical, view->height, view->width, view->turns)
                                   : turn(logical, view->width, view->height, view->turns);
    return (flyi_box){shown.x + first_showing(box.left, view->width, shown.width),
                      shown.y + first_showing(box.top, view->height, shown.height),
                      shown.x + first_showing(box.right, view->width, shown.width),
                      shown.y + first_showing(box.bottom, view->height, shown.height)};
}

bool flyi_view_to_logical(const flyi_view *view, int32_t *x, int32_t *y) {
    int32_t near_x = fly_clamp(*x, view->box.left, view->box.right - 1);
    int32_t near_y = fly_clamp(*y, view->box.top, view->box.bottom - 1);
    bool inside = near_x == *x && near_y == *y;
    flyi_box box = unturn(view, sampled(view, (flyi_box){near_x, near_y, near_x + 1, near_y + 1}));
    *x = box.left;
    *y = box.top;
    return inside;
}

// Steps along a row of the display through painted logical pixels, with no division for each.
typedef struct sampler {
    int32_t step, whole_steps; // in the workspace: to the next turned pixel, and for each shown one
    int32_t error, error_step, error_limit;
    int32_t count;
} sampler;

FLYI_INLINE int32_t advance(sampler *along, int32_t at) {
    along->error += along->error_step;
    if (along->error >= along->error_limit) {
        along->error -= along->error_limit;
        at += along->step;
    }
    return at + along->whole_steps;
}

static void sample_row(flyi_pixel *to, const flyi_pixel *from, sampler along) {
    const flyi_pixel *end = to + along.count;
    if (along.error_step == 0) {
        for (int32_t at = 0; to != end; at += along.whole_steps) {
            *to++ = from[at];
        }
    }
    for (int32_t at = 0; to != end; at = advance(&along, at)) {
        *to++ = from[at];
    }
}

// A pixel is lit from half brightness up, by the weights of BT.601.
static void sample_page_row(uint8_t *to, uint32_t bit, const flyi_pixel *from, sampler along) {
    const uint8_t *end = to + along.count;
    for (int32_t at = 0; to != end; at = advance(&along, at), to++) {
        if (from[at]) {
            uint32_t color = flyi_swap(from[at]);
            uint32_t light = (color >> 11) * 79 + (color >> 5 & 63) * 76 + (color & 31) * 30;
            *to |= (uint8_t)(light >= 4096 ? bit : 0);
        }
    }
}

// Paints as many of the turned rows as fit the workspace, from the first. Returns where they end.
static int32_t paint_rows(const flyi_view *view, const fly_canvas *canvas, flyi_workspace work,
                          flyi_box turned, flyi_target *target) {
    // A target's left edge and stride are even, which can take a pixel more on each side.
    int32_t columns = turned.right - turned.left;
    int32_t rows = view->turns & 1 ? (work.count / columns & ~1) - 1 : work.count / (columns + 2);
    turned.bottom = fly_min(turned.bottom, turned.top + rows);
    flyi_box box = unturn(view, turned);
    box.left &= ~1;
    *target = (flyi_target){work.pixels, (box.right - box.left + 1) & ~1, box, canvas->pack,
                            target->inks};
    flyi_paint_list(canvas, target);
    return turned.bottom;
}

void flyi_view_paint(const flyi_view *view, const fly_canvas *canvas, flyi_workspace work,
                     flyi_box box, bool mono, void *strip) {
    const fly_area shown = flyi_area_of(view->box);
    const flyi_box inside = flyi_box_meet(box, view->box);
    const int32_t width = box.right - box.left;
    flyi_box turned = sampled(view, inside);
    sampler along = {.error = (2 * (inside.left - shown.x) + 1) * view->width % (2 * shown.width),
                     .error_step = 2 * (view->width % shown.width),
                     .error_limit = 2 * shown.width,
                     .count = inside.right - inside.left};
    flyi_ink_cache inks;
    flyi_target target = {.inks = flyi_empty_ink_cache(&inks)};
    for (int32_t y = inside.top, painted_to = 0, last_row = -1; y < inside.bottom; y++) {
        turned.top = sample(y - shown.y, view->height, shown.height);
        if (turned.top >= painted_to) {
            painted_to = paint_rows(view, canvas, work, turned, &target);
            along.step = (view->turns & 1 ? -target.stride : 1) * (view->turns & 2 ? -1 : 1);
            along.whole_steps = along.step * (view->width / shown.width);
        }
        flyi_box first =
            unturn(view, (flyi_box){turned.left, turned.top, turned.left + 1, turned.top + 1});
        const flyi_pixel *from = flyi_target_at(&target, first.left, first.top);
        int32_t row = y - box.top, column = inside.left - box.left;
        if (mono) {
            sample_page_row((uint8_t *)strip + (row >> 3) * width + column, 1U << (row & 7), from,
                            along);
            continue;
        }
        flyi_pixel *to = (flyi_pixel *)strip + row * width + column;
        if (turned.top == last_row) {
            memcpy(to, to - width, (size_t)along.count * sizeof *to);
        } else {
            sample_row(to, from, along);
        }
        last_row = turned.top;
    }
}
