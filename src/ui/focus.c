// Buttons. The focus moves by where controls are on the screen, so it suits any layout.
#include "ui/control.h"

#define REPEAT_DELAY FLY_FIX(0.4)
#define REPEAT_PERIOD FLY_FIX(0.1)
#define SLIDER_STEPS 20 // the most presses from end to end
#define PRESS (FLY_BUTTON_A | FLY_BUTTON_START)

// A disabled row is not skipped, or a list could not be scrolled to it.
static bool can_focus(const fly_ui *ui, const flyi_widget *widget) {
    return flyi_ui_is_control(widget) && !(widget->flags & FLYI_UI_TOUCH_ONLY) &&
           (!(widget->flags & FLYI_UI_DISABLED) || flyi_ui_list_of(ui, widget));
}

const flyi_widget *flyi_ui_list_with(const fly_ui *ui, int32_t control) {
    for (int32_t i = 0; i < ui->count; i++) {
        const flyi_widget *list = &flyi_ui_widgets(ui)[i];
        if (list->kind == FLYI_UI_LIST && control >= list->control &&
            control < list->control + list->limit) {
            return list;
        }
    }
    return NULL;
}

uint16_t flyi_ui_valid_focus(const fly_ui *ui) {
    const flyi_widget *list = flyi_ui_list_with(ui, ui->focus);
    if (list && !(list->flags & FLYI_UI_TOUCH_ONLY)) {
        return ui->focus;
    }
    uint16_t first = FLYI_UI_NO_CONTROL;
    for (int32_t i = 0; i < ui->count; i++) {
        const flyi_widget *widget = &flyi_ui_widgets(ui)[i];
        if (can_focus(ui, widget)) {
            if (widget->control >= ui->focus) {
                return widget->control;
            }
            first = (uint16_t)fly_min(first, widget->control);
        }
    }
    return first;
}

// An area as seen by someone who faces a direction: y runs ahead, and x across.
static fly_area facing(fly_area area, fly_buttons direction) {
    if (direction & (FLY_BUTTON_LEFT | FLY_BUTTON_RIGHT)) {
        area = (fly_area){area.y, area.x, area.height, area.width};
    }
    if (direction & (FLY_BUTTON_UP | FLY_BUTTON_LEFT)) {
        area.y = -area.y - area.height;
    }
    return area;
}

// How poor a move from one area to another is, or INT32_MAX if it will not do. What lies straight
// ahead comes first, then what lies ahead and aside, and last, going round, the furthest behind.
static int32_t cost(fly_area from, fly_area to, bool sideways, bool wrap) {
    enum { RANK = 1 << 24 };
    int32_t ahead = to.y - (from.y + from.height);
    int32_t aside = fly_max(to.x - (from.x + from.width), from.x - (to.x + to.width));
    int32_t askew = fly_abs(2 * to.x + to.width - 2 * from.x - from.width) / 2;
    int32_t distance = ahead * 64 + fly_min(askew / 4, 63);
    if (aside >= 0 && sideways) { // left and right keep to their line
        return ahead >= 0 ? 2 * RANK + distance + aside * 128 : INT32_MAX;
    }
    distance += aside >= 0 ? (aside + 1) * 64 : 0;
    if (ahead >= 0) {
        return distance;
    }
    return wrap && to.y + to.height <= from.y ? (sideways ? 3 : 1) * RANK + distance : INT32_MAX;
}

uint16_t flyi_ui_neighbour(const flyi_ui_layout *layout, const flyi_widget *from,
                           fly_buttons direction, bool wrap) {
    const fly_ui *ui = layout->ui;
    bool sideways = direction & (FLY_BUTTON_LEFT | FLY_BUTTON_RIGHT);
    fly_area start = facing(flyi_ui_area(layout, from), direction);
    const flyi_widget *best = from;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < ui->count; i++) {
        const flyi_widget *to = &flyi_ui_widgets(ui)[i];
        if (to != from && can_focus(ui, to)) {
            int32_t price =
                cost(start, facing(flyi_ui_area(layout, to), direction), sideways, wrap);
            best = price < least ? to : best;
            least = fly_min(price, least);
        }
    }
    // Up and down pass through all of a list, not just the rows in view.
    const flyi_widget *list = flyi_ui_list_of(ui, best);
    if (list && !sideways && (best != from || wrap)) {
        return (uint16_t)(list->control + (direction == FLY_BUTTON_UP ? list->limit - 1 : 0));
    }
    return best->control;
}

static void move(fly_ui *ui, const flyi_ui_layout *layout, fly_buttons direction, bool wrap) {
    const flyi_widget *from = flyi_ui_find_control(ui, ui->focus);
    const flyi_widget *list = flyi_ui_list_with(ui, ui->focus);
    int32_t dx = (direction == FLY_BUTTON_RIGHT) - (direction == FLY_BUTTON_LEFT);
    int32_t dy = (direction == FLY_BUTTON_DOWN) - (direction == FLY_BUTTON_UP);
    uint16_t before = ui->focus;
    if (list && dy && flyi_ui_list_with(ui, ui->focus + dy) == list) {
        ui->focus = (uint16_t)(ui->focus + dy);
    } else if (from && from->kind == FLYI_UI_FIELD) {
        flyi_ui_field.move(ui, layout, direction, wrap);
    } else if (from && dx && from->kind == FLYI_UI_SLIDER) {
        int32_t step = (from->limit + SLIDER_STEPS - 1) / SLIDER_STEPS;
        flyi_ui_slide(ui, from, from->value + dx * step);
    } else if (from) {
        ui->focus = flyi_ui_neighbour(layout, from, direction, wrap);
    }
    ui->events |= ui->focus != before ? FLY_UI_MOVED : 0;
    ui->glide = 0;
}

// A held direction repeats, but stops at the end of a menu instead of going round.
static void steer(fly_ui *ui, const flyi_ui_layout *layout, const fly_input *input, fly_fix delta) {
    ui->repeating &= input->down;
    for (fly_buttons direction = 1; direction & FLY_BUTTON_DIRECTIONS;
         direction = (fly_buttons)(direction << 1)) {
        if (fly_input_pressed(input, direction)) {
            ui->repeating = direction;
            ui->repeat_in = REPEAT_DELAY;
            move(ui, layout, direction, true);
            return;
        }
    }
    if (ui->repeating) {
        ui->repeat_in -= delta;
        if (ui->repeat_in < delta / 2) {
            ui->repeat_in = REPEAT_PERIOD;
            move(ui, layout, ui->repeating, false);
        }
    }
}

void flyi_ui_apply_buttons(fly_ui *ui, const flyi_ui_layout *layout, fly_input *input,
                           fly_fix delta) {
    if (flyi_ui_valid_focus(ui) == FLYI_UI_NO_CONTROL) {
        ui->repeating = 0;
        return;
    }
    steer(ui, layout, input, delta);
    const flyi_widget *focused = flyi_ui_find_control(ui, ui->focus);
    if (fly_input_pressed(input, FLY_BUTTON_B)) {
        ui->events |= FLY_UI_BACK;
    } else if (focused && fly_input_pressed(input, PRESS)) {
        flyi_ui_press(ui, focused);
    }
    fly_input_take_buttons(input, FLY_BUTTON_DIRECTIONS | PRESS | FLY_BUTTON_B);
}
