// The start of an update. Input acts on the last update's widgets, which are those on the screen.
#include "ui/control.h"

#include <string.h>

#define GLIDE_DRAG 40 // rows a second squared

typedef struct ui_update {
    fly_ui *ui;
    fly_input *input; // null if there is nothing to apply
    fly_fix delta;
} ui_update;

const flyi_widget *flyi_ui_find_control(const fly_ui *ui, int32_t control) {
    for (const flyi_widget *widget = flyi_ui_widgets(ui); widget < flyi_ui_widgets(ui) + ui->count;
         widget++) {
        if (flyi_ui_is_control(widget) && widget->control == control) {
            return widget;
        }
    }
    return NULL;
}

const flyi_widget *flyi_ui_find_kind(const fly_ui *ui, uint8_t kind) {
    for (int32_t i = 0; i < ui->count; i++) {
        if (flyi_ui_widgets(ui)[i].kind == kind) {
            return &flyi_ui_widgets(ui)[i];
        }
    }
    return NULL;
}

void flyi_ui_press(fly_ui *ui, const flyi_widget *widget) {
    if (widget->flags & FLYI_UI_DISABLED || widget->kind < FLYI_UI_SPEECH ||
        widget->kind == FLYI_UI_SLIDER) {
        return;
    }
    if (widget->kind == FLYI_UI_SPEECH && flyi_ui_read_on(ui, widget)) {
        return;
    }
    ui->target = widget->control;
    ui->target_kind = widget->kind;
    ui->events |= FLY_UI_PRESSED;
}

void flyi_ui_slide(fly_ui *ui, const flyi_widget *slider, int32_t notch) {
    notch = fly_clamp(notch, 0, slider->limit);
    if (notch != slider->value && !(slider->flags & FLYI_UI_DISABLED)) {
        ui->target = slider->control;
        ui->target_kind = FLYI_UI_SLIDER;
        ui->notch = (uint16_t)notch;
        ui->events |= FLY_UI_CHANGED;
    }
}

static void apply_to_layout(const flyi_ui_layout *layout, void *user) {
    const ui_update *update = user;
    if (!flyi_ui_keep_page(update->ui, &layout->page) || !update->input) {
        return;
    }
    flyi_ui_apply_buttons(update->ui, layout, update->input, update->delta);
    if (FLY_WITH_TOUCH) {
        flyi_ui_apply_touches(update->ui, layout, update->input, update->delta);
    }
    if (flyi_ui_has_fields()) {
        flyi_ui_field.apply(update->ui, layout, update->input);
    }
}

// Most ticks have no input and no dialogue, and then need no layout.
static void apply_input(fly_ui *ui, fly_input *input, const fly_pack *pack, fly_fix delta) {
    if (input && !input->down && !ui->finger &&
        !fly_input_find_touch(input, FLY_TOUCH_PRESSED).flags) {
        ui->repeating = 0;
        input = NULL;
    }
    if (input || ui->speech) {
        flyi_ui_lay_out(ui, pack, apply_to_layout, &(ui_update){ui, input, delta});
    }
}

// A list that is moved by hand takes the focus along. Otherwise it follows the focus.
static void scroll_list(fly_ui *ui, const flyi_widget *list, fly_fix delta) {
    fly_fix scroll = ui->scrolls[list->value];
    bool by_hand = ui->scrolling == list->value && (ui->grip == FLYI_UI_SCROLLING || ui->glide);
    bool focused = flyi_ui_list_with(ui, ui->focus) == list;
    int32_t row = ui->focus - list->control;
    if (by_hand && !ui->finger) {
        scroll += fly_fix_mul(ui->glide, delta);
        ui->glide = fly_approach(ui->glide, 0, GLIDE_DRAG * delta);
    } else if (focused && !ui->finger) {
        scroll = fly_clamp(scroll, (row - list->cells + 1) * FLY_ONE, row * FLY_ONE);
    }
    scroll = fly_clamp(scroll, 0, fly_max(list->limit - list->cells, 0) * FLY_ONE);
    if (by_hand && focused) {
        row = fly_clamp(row, fly_fix_ceil(scroll), fly_fix_floor(scroll) + list->cells - 1);
        ui->focus = (uint16_t)(list->control + row);
    }
    ui->scrolls[list->value] = scroll;
}

static fly_result report_overflow(fly_ui *ui, const fly_logger *logger) {
    if (!(ui->flags & FLYI_UI_OVERFLOWED)) {
        return FLY_OK;
    }
    if (!(ui->flags & FLYI_UI_COMPLAINED)) {
        fly_log_to(logger, FLY_LOG_WARNING,
                   "no room for a widget: raise FLY_UI_BYTES, now %d, or use a list; a UI has at "
                   "most %d widgets, and %d lists of %d rows and no boxes",
                   flyi_ui_read_room(ui)->bytes, FLYI_UI_MAX_WIDGETS, FLY_UI_MAX_LISTS,
                   FLY_UI_MAX_ROWS);
    }
    ui->flags |= FLYI_UI_COMPLAINED;
    return FLY_ERROR_FULL;
}

static void forget_widgets(fly_ui *ui, size_t bytes) {
    flyi_ui_room *room = flyi_ui_edit_room(ui);
    room->bytes = (uint16_t)bytes;
    memset(room->widgets, 0, bytes);
    memset(ui->scrolls + ui->lists, 0, (size_t)(FLY_UI_MAX_LISTS - ui->lists) * sizeof(fly_fix));
    ui->glide = ui->scrolling < ui->lists ? ui->glide : 0;
    ui->controls = ui->text_bytes = 0;
    ui->count = ui->lists = ui->open = ui->lost = 0;
    ui->flags &= FLYI_UI_COMPLAINED;
}

fly_result fly_ui_begin_sized_(fly_ui *ui, size_t bytes, const fly_ui_desc *desc) {
    static const fly_ui_desc defaults = {0};
    desc = desc ? desc : &defaults;
    fly_fix delta = desc->delta > 0 ? fly_min(desc->delta, FLY_ONE) : FLY_ONE / 60;
    uint16_t wanted = ui->focus;
    uint16_t valid = flyi_ui_valid_focus(ui);
    ui->focus = valid == FLYI_UI_NO_CONTROL ? wanted : valid;
    ui->target = ui->notch = 0;
    ui->target_kind = ui->events = 0;

    apply_input(ui, desc->input, desc->pack, delta);
    for (int32_t i = 0; i < ui->count; i++) {
        if (flyi_ui_widgets(ui)[i].kind == FLYI_UI_LIST) {
            scroll_list(ui, &flyi_ui_widgets(ui)[i], delta);
        }
    }
    flyi_ui_type_on(ui, delta);
    if (ui->flags & FLYI_UI_FOCUS_SET && ui->focus == valid) {
        ui->focus = wanted; // it may be meant for a page that has yet to be listed
    }

    fly_result result = report_overflow(ui, &desc->logger);
    forget_widgets(ui, bytes);
    ui->theme = flyi_ui_complete_theme(desc->theme);
    ui->width = flyi_ui_narrow(desc->width > 0 ? desc->width : 240);
    ui->height = flyi_ui_narrow(desc->height > 0 ? desc->height : 240);
    return result;
}

// For callers in other languages, which have no header to tell the size.
#undef fly_ui_begin
fly_result fly_ui_begin(fly_ui *ui, const fly_ui_desc *desc) {
    return fly_ui_begin_here_(ui, desc);
}
