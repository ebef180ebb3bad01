#include "gfx/output/view.h"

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

// The first of the view's pixels that shows turned pixel `at` or a later one.
static int32_t first_showing(int32_t at, int32_t turned, int32_t shown) {
    return (2 * at * shown + turned - 1) / (2 * turned);
}

flyi_box flyi_view_sampled(const flyi_view *view, flyi_box box) {
    const fly_area shown = flyi_area_of(view->box);
    box = (flyi_box){flyi_view_sample(box.left - shown.x, view->width, shown.width),
                     flyi_view_sample(box.top - shown.y, view->height, shown.height),
                     flyi_view_sample(box.right - 1 - shown.x, view->width, shown.width) + 1,
                     flyi_view_sample(box.bottom - 1 - shown.y, view->height, shown.height) + 1};
    return turn(box, view->width, view->height, (4 - view->turns) & 3);
}

void flyi_view_show(const flyi_view *view, const flyi_box *logical, flyi_box *shown) {
    const fly_area area = flyi_area_of(view->box);
    const bool swapped = view->turns & 1;
    const flyi_box box = turn(*logical, swapped ? view->height : view->width,
                              swapped ? view->width : view->height, view->turns);
    shown->left = area.x + first_showing(box.left, view->width, area.width);
    shown->top = area.y + first_showing(box.top, view->height, area.height);
    shown->right = area.x + first_showing(box.right, view->width, area.width);
    shown->bottom = area.y + first_showing(box.bottom, view->height, area.height);
}

bool flyi_view_to_logical(const flyi_view *view, int32_t *x, int32_t *y) {
    int32_t near_x = fly_clamp(*x, view->box.left, view->box.right - 1);
    int32_t near_y = fly_clamp(*y, view->box.top, view->box.bottom - 1);
    bool inside = near_x == *x && near_y == *y;
    flyi_box box = flyi_view_sampled(view, (flyi_box){near_x, near_y, near_x + 1, near_y + 1});
    *x = box.left;
    *y = box.top;
    return inside;
}
