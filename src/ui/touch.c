// Touches. The UI follows one finger at a time, and takes every touch that starts on it.
#include "ui/control.h"

#define REACH 4               // pixels by which a finger may miss a control
#define MAX_GLIDE FLY_FIX(60) // rows a second

static bool within(fly_area area, fly_vec2 at, int32_t reach) {
    area = flyi_ui_shrink(area, -reach, -reach);
    return fly_rect_contains(fly_xywh(area.x, area.y, area.width, area.height), at);
}

// A row counts only where its list shows it. Speech counts everywhere.
static bool is_on(const flyi_ui_layout *layout, const flyi_widget *widget, fly_vec2 at,
                  int32_t reach) {
    const flyi_widget *list = flyi_ui_list_of(layout->ui, widget);
    if (widget->kind == FLYI_UI_SPEECH) {
        return reach > 0;
    }
    return within(flyi_ui_area(layout, widget), at, reach) &&
           (!list || within(flyi_ui_area(layout, list), at, 0));
}

// The topmost control, list or panel at a point, or null.
static const flyi_widget *topmost(const flyi_ui_layout *layout, fly_vec2 at, int32_t reach) {
    for (int32_t i = layout->ui->count - 1; i >= 0; i--) {
        const flyi_widget *widget = &flyi_ui_widgets(layout->ui)[i];
        bool solid = widget->kind == FLYI_UI_PANEL || widget->kind == FLYI_UI_LIST;
        if (solid ? is_on(layout, widget, at, 0)
                  : flyi_ui_is_control(widget) && is_on(layout, widget, at, reach)) {
            return widget;
        }
    }
    return NULL;
}

static const flyi_widget *hit(const flyi_ui_layout *layout, fly_vec2 at) {
    const flyi_widget *widget = topmost(layout, at, 0);
    return widget && flyi_ui_is_control(widget) ? widget : topmost(layout, at, REACH);
}

static void grab(fly_ui *ui, const flyi_widget *widget, int32_t finger) {
    const flyi_widget *list = widget->kind == FLYI_UI_LIST ? widget : flyi_ui_list_of(ui, widget);
    // A touch that stops a gliding list presses nothing.
    bool scrolls = list && (list == widget || ui->glide);
    if (!scrolls && !flyi_ui_is_control(widget)) {
        return;
    }
    ui->finger = (uint8_t)(finger + 1);
    ui->grip = scrolls ? FLYI_UI_SCROLLING : FLYI_UI_PRESSING;
    ui->scrolling = (uint8_t)(list ? list->value : 0);
    ui->glide = 0;
    ui->held = widget->control;
    if (!scrolls && !(widget->flags & (FLYI_UI_TOUCH_ONLY | FLYI_UI_DISABLED))) {
        ui->focus = widget->control;
    }
}

static void let_go(fly_ui *ui) {
    ui->finger = 0;
    ui->grip = FLYI_UI_IDLE;
    ui->held = 0;
}

static void drag_list(fly_ui *ui, const flyi_ui_layout *layout, const fly_touch *touch,
                      fly_fix delta) {
    for (int32_t i = 0; i < ui->count; i++) {
        const flyi_widget *list = &flyi_ui_widgets(ui)[i];
        if (list->kind == FLYI_UI_LIST && list->value == ui->scrolling) {
            int32_t height = layout->places[i].height - 2 * list->padding + list->gap;
            fly_fix rows = fly_clamp(-touch->moved.y / fly_max(height / list->cells, 1),
                                     -FLY_UI_MAX_ROWS * FLY_ONE, FLY_UI_MAX_ROWS * FLY_ONE);
            fly_fix speed = fly_clamp(fly_fix_div(rows, delta), -MAX_GLIDE, MAX_GLIDE);
            ui->scrolls[list->value] += rows;
            ui->glide += (speed - ui->glide) / 3; // smoothed, as touches come less often than ticks
        }
    }
}

static void drag_knob(fly_ui *ui, const flyi_ui_layout *layout, const flyi_widget *slider,
                      fly_vec2 at) {
    fly_area track = flyi_ui_shrink(flyi_ui_track(layout, slider), layout->line / 2, 0);
    int32_t length = fly_max(track.width, 1);
    int32_t along = fly_clamp(fly_fix_round(at.x) - track.x, 0, length);
    flyi_ui_slide(ui, slider, (along * slider->limit + length / 2) / length);
}

// What a finger that came down on a control turns out to be doing.
static uint8_t grip_of(const flyi_ui_layout *layout, const flyi_widget *widget,
                       const fly_touch *touch) {
    bool in_list = flyi_ui_list_of(layout->ui, widget) != NULL;
    fly_vec2 travel = fly_vec2_sub(touch->position, touch->start);
    if (in_list && touch->flags & FLY_TOUCH_DRAG && fly_abs(travel.y) > fly_abs(travel.x)) {
        return FLYI_UI_SCROLLING;
    }
    // In a list, a slider waits to see that the finger is not scrolling.
    if (widget->kind == FLYI_UI_SLIDER &&
        within(flyi_ui_track(layout, widget), touch->start, REACH) &&
        (!in_list || touch->flags & (FLY_TOUCH_DRAG | FLY_TOUCH_RELEASED))) {
        return FLYI_UI_SLIDING;
    }
    return is_on(layout, widget, touch->position, REACH) ? FLYI_UI_PRESSING : FLYI_UI_STRAYED;
}

static void follow(fly_ui *ui, const flyi_ui_layout *layout, const fly_touch *touch,
                   fly_fix delta) {
    const flyi_widget *widget = flyi_ui_find_control(ui, ui->held);
    if (widget && (ui->grip == FLYI_UI_PRESSING || ui->grip == FLYI_UI_STRAYED)) {
        ui->grip = grip_of(layout, widget, touch);
    }
    if (ui->grip == FLYI_UI_SCROLLING) {
        drag_list(ui, layout, touch, delta);
    } else if (widget && widget->kind == FLYI_UI_SLIDER && ui->grip == FLYI_UI_SLIDING) {
        drag_knob(ui, layout, widget, touch->position);
    } else if (widget && ui->grip == FLYI_UI_PRESSING && touch->flags & FLY_TOUCH_RELEASED &&
               is_on(layout, widget, touch->start, REACH)) {
        flyi_ui_press(ui, widget);
    }
}

void flyi_ui_apply_touches(fly_ui *ui, const flyi_ui_layout *layout, fly_input *input,
                           fly_fix delta) {
    // The finger may have been lifted unseen, while the scene was paused.
    uint32_t flags = fly_input_peek_touch(input, ui->finger - 1).flags;
    if (ui->finger && (!flags || flags & (FLY_TOUCH_PRESSED | FLY_TOUCH_CANCELLED))) {
        ui->glide = 0;
        let_go(ui);
    }
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_touch touch = fly_input_touch(input, i);
        const flyi_widget *widget =
            touch.flags & FLY_TOUCH_PRESSED ? hit(layout, touch.start) : NULL;
        if (widget) {
            fly_input_take_touch(input, i);
        }
        if (widget && !ui->finger) {
            grab(ui, widget, i);
        }
    }
    if (ui->finger) {
        fly_touch touch = fly_input_peek_touch(input, ui->finger - 1);
        follow(ui, layout, &touch, delta);
        if (touch.flags & FLY_TOUCH_RELEASED) {
            let_go(ui);
        }
    }
}
