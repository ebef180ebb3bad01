// What the player does to the widgets of the last update, by buttons and by touch.
#ifndef FLY_UI_CONTROL_H
#define FLY_UI_CONTROL_H

#include "base/link.h"
#include "ui/layout.h"

// What the finger that the UI follows is doing.
enum {
    FLYI_UI_IDLE,
    FLYI_UI_PRESSING, // the control `held`
    FLYI_UI_STRAYED,  // off that control; it may come back
    FLYI_UI_SLIDING,
    FLYI_UI_SCROLLING,
};

// The control of that number, if it is in view; and the first widget of a kind. Otherwise null.
const flyi_widget *flyi_ui_find_control(const fly_ui *ui, int32_t control);
const flyi_widget *flyi_ui_find_kind(const fly_ui *ui, uint8_t kind);

// The control that has the focus, once that is moved off any that cannot have it; or
// FLYI_UI_NO_CONTROL if none can.
uint16_t flyi_ui_valid_focus(const fly_ui *ui);

// The list with a control among its rows, in view or not; or null.
const flyi_widget *flyi_ui_list_with(const fly_ui *ui, int32_t control);

// The control that the focus goes to from another; that one itself if there is none.
uint16_t flyi_ui_neighbour(const flyi_ui_layout *layout, const flyi_widget *from,
                           fly_buttons direction, bool wrap);

// Presses a control, and moves a slider's knob. The widget's next call hands these on.
void flyi_ui_press(fly_ui *ui, const flyi_widget *widget);
void flyi_ui_slide(fly_ui *ui, const flyi_widget *slider, int32_t notch);

// Notes how much of a speech is on the screen. False if its choices were listed too soon, and so
// were not drawn as they would be.
bool flyi_ui_keep_page(fly_ui *ui, const flyi_ui_page *page);

// A press on a speech shows the rest of its page, or turns it. False if it answers instead.
bool flyi_ui_read_on(fly_ui *ui, const flyi_widget *speech);

void flyi_ui_type_on(fly_ui *ui, fly_fix delta);

void flyi_ui_apply_buttons(fly_ui *ui, const flyi_ui_layout *layout, fly_input *input,
                           fly_fix delta);
void flyi_ui_apply_touches(fly_ui *ui, const flyi_ui_layout *layout, fly_input *input,
                           fly_fix delta);

// Only a game that has a text field links its code.
typedef struct flyi_ui_field_calls {
    flyi_ui_place (*measure)(const flyi_ui_layout *layout, const flyi_widget *field,
                             int32_t offered);
    void (*draw)(fly_canvas *canvas, const flyi_ui_layout *layout, const flyi_widget *field);
    void (*move)(fly_ui *ui, const flyi_ui_layout *layout, fly_buttons direction, bool wrap);

    // After buttons and touches have had their usual effects.
    void (*apply)(fly_ui *ui, const flyi_ui_layout *layout, const fly_input *input);

    // The field that has the focus, or null; and after fly_ui_begin, a character for it.
    const flyi_widget *(*focused)(const fly_ui *ui);
    void (*type)(fly_ui *ui, uint16_t character);
} flyi_ui_field_calls;

FLYI_OPTIONAL extern const flyi_ui_field_calls flyi_ui_field;

static inline bool flyi_ui_has_fields(void) {
    const flyi_ui_field_calls *calls = &flyi_ui_field;
    return calls != NULL;
}

#endif
