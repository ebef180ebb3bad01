// Finds room for the widgets and boxes of an update.
#include "base/text.h"
#include "ui/widget.h"

#include <string.h>

_Static_assert(sizeof(flyi_widget) == 16, "the state has one layout everywhere");
_Static_assert(sizeof(fly_ui) == 128 + FLY_UI_BYTES, "the state has one layout everywhere");
_Static_assert(sizeof(flyi_ui_room) == sizeof((fly_ui){0}.more_room_), "a fly_ui holds all of it");

static flyi_widget *open_box(fly_ui *ui) {
    return ui->open ? &flyi_ui_edit_room(ui)->widgets[ui->open - 1] : NULL;
}

flyi_widget *flyi_ui_refuse(fly_ui *ui) {
    ui->refused += ui->refused < UINT32_MAX;
    ui->flags |= FLYI_UI_OVERFLOWED;
    return NULL;
}

static flyi_widget *append(fly_ui *ui, uint8_t kind) {
    if (ui->lost || ui->count == FLYI_UI_MAX_WIDGETS ||
        flyi_ui_free_bytes(ui) < (int32_t)sizeof(flyi_widget)) {
        return flyi_ui_refuse(ui);
    }
    int32_t inherited = ui->open ? open_box(ui)->flags & ~(FLYI_UI_ANCHOR | FLYI_UI_DISABLED) : 0;
    flyi_widget *widget = &flyi_ui_edit_room(ui)->widgets[ui->count++];
    *widget = (flyi_widget){.kind = kind,
                            .parent = ui->open,
                            .flags = (uint8_t)(inherited | (ui->flags & FLYI_UI_DISABLED)),
                            .control = FLYI_UI_NO_CONTROL};
    return widget;
}

static void describe(const fly_ui *ui, flyi_widget *widget, const fly_ui_box *box) {
    int32_t padding = widget->kind == FLYI_UI_PANEL ? ui->theme.padding : 0;
    widget->padding = (int8_t)(box->padding ? fly_max(box->padding, 0) : padding);
    widget->gap = (int8_t)(box->gap ? fly_max(box->gap, 0) : ui->theme.gap);
    widget->width = box->width;
    widget->height = box->height;
    widget->flags |= box->anchor <= FLY_UI_BOTTOM_RIGHT ? box->anchor : 0;
    widget->flags |= box->touch_only ? FLYI_UI_TOUCH_ONLY : 0;
    if (box->align) {
        widget->flags &= (uint8_t) ~(FLYI_UI_ALIGN_LEFT | FLYI_UI_ALIGN_RIGHT);
        widget->flags |= box->align == FLY_UI_LEFT ? FLYI_UI_ALIGN_LEFT : 0;
        widget->flags |= box->align == FLY_UI_RIGHT ? FLYI_UI_ALIGN_RIGHT : 0;
    }
}

// A box that is refused takes all that it holds with it. `lost` counts such boxes that are open.
static flyi_widget *add_box(fly_ui *ui, uint8_t kind, int32_t cells, const fly_ui_box *box) {
    static const fly_ui_box defaults = {0};
    box = box ? box : &defaults;
    if (ui->open && open_box(ui)->kind == FLYI_UI_LOOSE && box->anchor) {
        ui->open = 0;
    }
    bool allowed = !(ui->open && open_box(ui)->kind == FLYI_UI_LIST) &&
                   (kind != FLYI_UI_LIST || ui->lists < FLY_UI_MAX_LISTS);
    flyi_widget *widget = allowed ? append(ui, kind) : flyi_ui_refuse(ui);
    if (!widget) {
        ui->lost = (uint8_t)fly_min(ui->lost + 1, UINT8_MAX);
        return NULL;
    }
    describe(ui, widget, box);
    widget->cells = (uint8_t)fly_clamp(cells, 1, UINT8_MAX);
    ui->open = ui->count;
    return widget;
}

void fly_ui_panel(fly_ui *ui, const fly_ui_box *box) {
    add_box(ui, FLYI_UI_PANEL, 1, box);
}

void fly_ui_column(fly_ui *ui, const fly_ui_box *box) {
    add_box(ui, FLYI_UI_COLUMN, 1, box);
}

void fly_ui_row(fly_ui *ui, const fly_ui_box *box) {
    add_box(ui, FLYI_UI_ROW, 1, box);
}

void fly_ui_grid(fly_ui *ui, int32_t columns, const fly_ui_box *box) {
    add_box(ui, FLYI_UI_GRID, columns, box);
}

void fly_ui_list(fly_ui *ui, int32_t rows, const fly_ui_box *box) {
    flyi_widget *list = add_box(ui, FLYI_UI_LIST, rows, box);
    if (list) {
        list->control = ui->controls;
        list->value = ui->lists++;
    }
}

void fly_ui_close(fly_ui *ui) {
    if (ui->lost) {
        ui->lost--;
    } else if (ui->open) {
        ui->open = open_box(ui)->parent;
    }
}

// Counts a row of a list, and says whether any of it shows.
static bool add_row(fly_ui *ui, flyi_widget *list) {
    if (list->limit == FLY_UI_MAX_ROWS) {
        return flyi_ui_refuse(ui) != NULL;
    }
    int32_t row = list->limit++;
    fly_fix scroll = ui->scrolls[list->value];
    return row >= fly_fix_floor(scroll) && row < fly_fix_ceil(scroll) + list->cells;
}

flyi_widget *flyi_ui_add(fly_ui *ui, uint8_t kind, bool is_control) {
    if (!ui->open && !ui->lost && !add_box(ui, FLYI_UI_LOOSE, 1, NULL)) {
        ui->lost = 0; // no call will close it
    }
    bool is_row = ui->open && !ui->lost && open_box(ui)->kind == FLYI_UI_LIST;
    uint16_t control = is_control || is_row ? ui->controls : FLYI_UI_NO_CONTROL;
    if (control != FLYI_UI_NO_CONTROL) {
        ui->controls++;
    }
    flyi_widget *widget = !is_row || add_row(ui, open_box(ui)) ? append(ui, kind) : NULL;
    if (widget) {
        widget->control = control;
    }
    return widget;
}

// Formats into the free room, then moves the result up against the other text.
flyi_widget *flyi_ui_vadd_text(fly_ui *ui, uint8_t kind, bool is_control, const char *format,
                               va_list arguments) {
    flyi_widget *widget = flyi_ui_add(ui, kind, is_control);
    if (!widget) {
        return NULL;
    }
    size_t room = (size_t)flyi_ui_free_bytes(ui);
    char *start = (char *)(flyi_ui_edit_room(ui)->widgets + ui->count);
    size_t size = (format ? flyi_vformat(start, room, format, arguments) : 0) + 1;
    if (size > room) {
        memset(start, 0, room);
        *widget = (flyi_widget){0};
        ui->count--;
        return flyi_ui_refuse(ui);
    }
    memmove(start + room - size, start, size);
    memset(start, 0, size < room - size ? size : room - size);
    ui->text_bytes = (uint16_t)(ui->text_bytes + size);
    widget->text = (uint16_t)(flyi_ui_read_room(ui)->bytes - ui->text_bytes);
    return widget;
}

flyi_widget *flyi_ui_add_text(fly_ui *ui, uint8_t kind, bool is_control, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flyi_widget *widget = flyi_ui_vadd_text(ui, kind, is_control, format, arguments);
    va_end(arguments);
    return widget;
}

bool flyi_ui_acted_on(fly_ui *ui, uint8_t kind) {
    if (ui->target_kind != kind || ui->target != ui->controls - 1 || ui->flags & FLYI_UI_DISABLED) {
        return false;
    }
    ui->target_kind = 0;
    return true;
}
