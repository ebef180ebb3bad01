// The calls that list widgets, and hand on what the player did with them.
#include "ui/widget.h"

// A slider has a notch for each value, up to this many. A bar is measured in as many parts.
#define MAX_NOTCHES 1000

void fly_ui_label(fly_ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flyi_ui_vadd_text(ui, FLYI_UI_LABEL, false, format, arguments);
    va_end(arguments);
}

void fly_ui_heading(fly_ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flyi_ui_vadd_text(ui, FLYI_UI_HEADING, false, format, arguments);
    va_end(arguments);
}

void fly_ui_image(fly_ui *ui, fly_asset image, int32_t frame) {
    flyi_widget *widget = flyi_ui_add(ui, FLYI_UI_IMAGE, false);
    if (widget) {
        widget->image = image;
        widget->value = (uint16_t)((uint32_t)frame < UINT16_MAX ? (uint32_t)frame : UINT16_MAX);
    }
}

// The nearest to `part` × `scale` ÷ `whole`, without the slow long division when it can be.
static uint32_t rescale(uint32_t part, uint32_t whole, uint32_t scale) {
    return whole == scale ? part : (uint32_t)(((uint64_t)part * scale + whole / 2) / whole);
}

static uint32_t span(int32_t low, int32_t high) {
    return high > low ? (uint32_t)high - (uint32_t)low : 0;
}

static uint16_t notches(uint32_t range) {
    return (uint16_t)(range < MAX_NOTCHES ? range : MAX_NOTCHES);
}

static void set_level(flyi_widget *widget, int32_t value, int32_t low, int32_t high) {
    uint32_t range = span(low, high);
    widget->limit = notches(range);
    widget->value = (uint16_t)rescale(span(low, fly_min(value, high)), range, widget->limit);
}

void fly_ui_progress(fly_ui *ui, int32_t value, int32_t full) {
    flyi_widget *widget = flyi_ui_add(ui, FLYI_UI_BAR, false);
    if (widget) {
        set_level(widget, value, 0, full);
    }
}

bool fly_ui_button(fly_ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flyi_ui_vadd_text(ui, FLYI_UI_BUTTON, true, format, arguments);
    va_end(arguments);
    return flyi_ui_acted_on(ui, FLYI_UI_BUTTON);
}

bool fly_ui_check_box(fly_ui *ui, bool *value, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flyi_widget *widget = flyi_ui_vadd_text(ui, FLYI_UI_CHECK_BOX, true, format, arguments);
    va_end(arguments);
    bool changed = value && flyi_ui_acted_on(ui, FLYI_UI_CHECK_BOX);
    if (changed) {
        *value = !*value;
    }
    if (widget) {
        widget->value = value && *value;
    }
    return changed;
}

bool fly_ui_slider(fly_ui *ui, int32_t *value, int32_t low, int32_t high, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flyi_widget *widget = flyi_ui_vadd_text(ui, FLYI_UI_SLIDER, true, format, arguments);
    va_end(arguments);
    if (!value) {
        return false;
    }
    int32_t before = *value;
    if (flyi_ui_acted_on(ui, FLYI_UI_SLIDER)) {
        uint32_t range = span(low, high);
        uint32_t notch = (uint32_t)fly_min(ui->notch, notches(range));
        *value = (int32_t)((int64_t)low + rescale(notch, notches(range), range));
    }
    if (widget) {
        set_level(widget, *value, low, high);
    }
    return *value != before;
}

void fly_ui_disable(fly_ui *ui, bool disabled) {
    ui->flags = (uint8_t)((ui->flags & ~FLYI_UI_DISABLED) | (disabled ? FLYI_UI_DISABLED : 0));
}

uint32_t fly_ui_events(const fly_ui *ui) {
    return ui->events;
}

bool fly_ui_back(const fly_ui *ui) {
    return ui->events & FLY_UI_BACK;
}

int32_t fly_ui_focus(const fly_ui *ui) {
    return ui->focus;
}

void fly_ui_set_focus(fly_ui *ui, int32_t control) {
    ui->focus = (uint16_t)fly_clamp(control, 0, FLYI_UI_NO_CONTROL - 1);
    ui->flags |= FLYI_UI_FOCUS_SET;
}
