// Where the widgets are on the screen. It is worked out when needed, and never kept in the state.
#ifndef FLY_UI_LAYOUT_H
#define FLY_UI_LAYOUT_H

#include <flywheel/text.h>

#include "ui/widget.h"

// Pixels at the right of a list that scrolls, for its scroll bar.
#define FLYI_UI_SCROLL_BAR 6

typedef struct flyi_ui_place {
    int16_t x, y, width, height;
} flyi_ui_place;

// As much of a speech as the screen has room for.
typedef struct flyi_ui_page {
    int32_t width, height;
    uint32_t bytes, characters; // up to the start of the next page
    flyi_ui_sequel sequel;
    int32_t choice_rows; // in view at once
} flyi_ui_page;

typedef struct flyi_ui_layout {
    const fly_ui *ui;
    const fly_pack *pack;
    int32_t line;  // the height of a line of text
    int32_t face;  // the height of a control
    int32_t inset; // from a control's side to its text
    flyi_ui_page page;
    flyi_ui_place *places; // for each widget
} flyi_ui_layout;

// Lays a UI out on the stack, and hands that to `use`.
typedef void flyi_ui_layout_user(const flyi_ui_layout *layout, void *user);
void flyi_ui_lay_out(const fly_ui *ui, const fly_pack *pack, flyi_ui_layout_user *use, void *user);

// Its first half, which leaves in each place the size that the widget needs.
void flyi_ui_measure(flyi_ui_layout *layout);

// Finds the page of a speech, once the widgets before it have been measured.
flyi_ui_page flyi_ui_find_page(const flyi_ui_layout *layout, const flyi_widget *speech,
                               int32_t width);

// The font and alignment of a widget's text.
fly_text_style flyi_ui_text_style(const fly_ui *ui, const flyi_widget *widget);

// A widget's place; and the part of a slider along which its knob moves.
fly_area flyi_ui_area(const flyi_ui_layout *layout, const flyi_widget *widget);
fly_area flyi_ui_track(const flyi_ui_layout *layout, const flyi_widget *slider);

// The least length of a slider's track, or of a bar.
static inline int32_t flyi_ui_track_length(const flyi_ui_layout *layout) {
    return 2 * layout->line + 2 * layout->face;
}

// Whether a widget follows the one before it in a box, which is an index plus one.
static inline bool flyi_ui_flows_in(const flyi_widget *widget, int32_t box) {
    return widget->parent == box && !(widget->flags & FLYI_UI_ANCHOR);
}

// Keeps a size or a coordinate within the screen's range, whatever was asked for.
static inline int16_t flyi_ui_narrow(int32_t pixels) {
    return (int16_t)fly_clamp(pixels, -8000, 8000);
}

// An area less a border on each side.
static inline fly_area flyi_ui_shrink(fly_area area, int32_t x, int32_t y) {
    return (fly_area){area.x + x, area.y + y, area.width - 2 * x, area.height - 2 * y};
}

#endif
