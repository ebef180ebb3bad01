// The widgets of an update, as a fly_ui keeps them: in the order of the calls, so that a box comes
// before all that it holds. They fill the room from its start, and their text from its end.
#ifndef FLY_UI_WIDGET_H
#define FLY_UI_WIDGET_H

#include <flywheel/ui.h>

#include <stdarg.h>

// `parent` is a box's index plus one, or 0 for the screen. What else a widget uses:
//
//     any box    padding, gap, width, height
//     panel      limit: 1 if it holds a dialogue's choices
//     grid       cells: the columns
//     list       cells: the rows in view; control: the first row's; limit: all its rows;
//                value: which of the UI's lists it is
//     image      image; value: the frame; cells: 1 for a portrait
//     bar        value out of limit
//     check box  text; value
//     slider     text; value: the notch, from 0 to limit
//     speech     text: from the start of the page; value: the characters shown;
//                height: the choices; cells: the most of them that there is room for;
//                padding: 1 if the text is cut short
typedef fly_ui_widget_ flyi_widget;

enum {
    FLYI_UI_PANEL,
    FLYI_UI_COLUMN,
    FLYI_UI_LOOSE, // the column of widgets that were in no box
    FLYI_UI_ROW,
    FLYI_UI_GRID,
    FLYI_UI_LIST, // the last kind of box
    FLYI_UI_IMAGE,
    FLYI_UI_BAR,
    FLYI_UI_LABEL, // the first kind with text
    FLYI_UI_HEADING,
    FLYI_UI_SPEAKER,
    FLYI_UI_SPEECH,
    FLYI_UI_BUTTON, // the first kind with a face
    FLYI_UI_CHECK_BOX,
    FLYI_UI_SLIDER,
    FLYI_UI_FIELD, // see field.h
};

// A widget's flags. All but the anchor are handed down by boxes.
enum {
    FLYI_UI_ANCHOR = 0x0F,
    FLYI_UI_ALIGN_LEFT = 0x10,
    FLYI_UI_ALIGN_RIGHT = 0x20,
    FLYI_UI_TOUCH_ONLY = 0x40,
    FLYI_UI_DISABLED = 0x80, // also a flag of the fly_ui, with the next three
    FLYI_UI_OVERFLOWED = 0x01,
    FLYI_UI_COMPLAINED = 0x02,
    FLYI_UI_FOCUS_SET = 0x04,
};

#define FLYI_UI_MAX_WIDGETS UINT8_MAX
#define FLYI_UI_NO_CONTROL UINT16_MAX

// What a dialogue's page is followed by.
typedef enum flyi_ui_sequel {
    FLYI_UI_UNMEASURED,
    FLYI_UI_THE_ANSWER,
    FLYI_UI_MORE_TEXT,
    FLYI_UI_THE_CHOICES, // on a page of their own
    FLYI_UI_NOTHING,     // for it is that page
} flyi_ui_sequel;

// A fly_ui from its `room` on. The game's compiler decided how long that is, so the library never
// goes by FLY_UI_BYTES, or by the size of a fly_ui.
typedef struct flyi_ui_room {
    uint32_t page_start; // bytes into the speech
    uint16_t page_bytes, page_characters;
    uint8_t sequel, choice_rows;
    uint16_t bytes; // of widgets and text
    flyi_widget widgets[];
} flyi_ui_room;

static inline const flyi_ui_room *flyi_ui_read_room(const fly_ui *ui) {
    return (const flyi_ui_room *)((const char *)ui + offsetof(fly_ui, room));
}

static inline flyi_ui_room *flyi_ui_edit_room(fly_ui *ui) {
    return (flyi_ui_room *)((char *)ui + offsetof(fly_ui, room));
}

static inline const flyi_widget *flyi_ui_widgets(const fly_ui *ui) {
    return flyi_ui_read_room(ui)->widgets;
}

static inline int32_t flyi_ui_free_bytes(const fly_ui *ui) {
    return flyi_ui_read_room(ui)->bytes - ui->text_bytes - ui->count * (int32_t)sizeof(flyi_widget);
}

static inline bool flyi_ui_is_box(const flyi_widget *widget) {
    return widget->kind <= FLYI_UI_LIST;
}

static inline bool flyi_ui_has_face(const flyi_widget *widget) {
    return widget->kind >= FLYI_UI_BUTTON;
}

static inline bool flyi_ui_is_control(const flyi_widget *widget) {
    return !flyi_ui_is_box(widget) && widget->control != FLYI_UI_NO_CONTROL;
}

static inline const char *flyi_ui_text(const fly_ui *ui, const flyi_widget *widget) {
    return (const char *)flyi_ui_widgets(ui) + widget->text;
}

// The list that a widget is a row of, or null.
static inline const flyi_widget *flyi_ui_list_of(const fly_ui *ui, const flyi_widget *widget) {
    const flyi_widget *box = widget->parent ? &flyi_ui_widgets(ui)[widget->parent - 1] : NULL;
    return box && box->kind == FLYI_UI_LIST ? box : NULL;
}

// Counts a widget that has no room, and gives null.
flyi_widget *flyi_ui_refuse(fly_ui *ui);

// Adds a widget that is not a box. The result is null if it is out
// of view or there is no room for it; a control still gets its number.
flyi_widget *flyi_ui_add(fly_ui *ui, uint8_t kind, bool is_control);

// The same, with text.
flyi_widget *flyi_ui_vadd_text(fly_ui *ui, uint8_t kind, bool is_control, const char *format,
                               va_list arguments) FLY_PRINTF(4, 0);
flyi_widget *flyi_ui_add_text(fly_ui *ui, uint8_t kind, bool is_control, const char *format, ...)
    FLY_PRINTF(4, 5);

// Whether the player has acted on the latest control, which is of that kind. It says so once.
bool flyi_ui_acted_on(fly_ui *ui, uint8_t kind);

// The padding of the panel that holds a dialogue's choices.
static inline int8_t flyi_ui_choice_padding(const fly_ui_theme *theme) {
    return (int8_t)(theme->padding * 2 / 3 + 1);
}

// A theme with its defaults filled in.
fly_ui_theme flyi_ui_complete_theme(const fly_ui_theme *theme);

#endif
