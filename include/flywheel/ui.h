// Menus, dialogue and displays that work by buttons and by touch. A pause menu, whole:
//
//     static void pause(fly_engine *fly, void *state) {
//         fly_ui *ui = fly_begin_ui(fly, state, NULL);
//         fly_ui_panel(ui, NULL);
//         fly_ui_heading(ui, "Paused");
//         if (fly_ui_button(ui, "Resume") || fly_ui_back(ui)) fly_pop_scene(fly);
//         if (fly_ui_button(ui, "Quit")) fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
//     }
//     [PAUSE] = {.state_size = sizeof(fly_ui), .see_through = true,
//                .init = pause, .update = pause, .draw_ui = fly_draw_ui},
//
// Each update lists the widgets afresh, and each call says at once what the player did with its
// widget. Text is formatted as by fly_format, and copied. fly_begin_ui and fly_draw_ui are in
// menu.h.
//
// Controls are buttons, check boxes, sliders, text fields, dialogue and the rows of lists. They are
// known by their order, from 0. While one can have the focus, the UI takes the directions, a and
// start (which press) and b (which goes back). It also takes each touch that starts on a control or
// a panel. The game does not see what is taken.
#ifndef FLY_UI_H
#define FLY_UI_H

#include "canvas.h"
#include "config.h"
#include "input.h"

FLY_BEGIN_DECLS

// As a space, a radius or a speed: none at all, since zero means the default.
#define FLY_UI_NONE (-1)

// As a width or a height: all that there is.
#define FLY_UI_FILL (-1)

// The most lists in one fly_ui, and the most rows in one list.
#define FLY_UI_MAX_LISTS 4
#define FLY_UI_MAX_ROWS 2000

// Plain data. Each zero takes the default theme's value.
typedef struct fly_ui_theme {
    fly_color text, heading, disabled;
    fly_color panel, border;
    fly_color control;             // a button's face, and the track of a slider or a bar
    fly_color accent, accent_text; // the focus and what is filled in; and text on them

    fly_asset font, heading_font; // default the built-in font; and `font`

    // Images that are stretched as by fly_draw_nine_slice, in place of the flat colours.
    fly_asset panel_image, button_image, focus_image;

    uint8_t scale, heading_scale; // of the fonts; default 1, and 2 unless there is a heading font
    int8_t margin;                // pixels from the screen's edge; default 6
    int8_t padding;               // inside a panel; default 10
    int8_t gap;                   // between widgets; default 4
    int8_t inset;                 // above and below a control's text; default 6
    int8_t radius;                // of corners; default 4
    int8_t typing_speed;          // characters a second; default 40
    uint8_t reserved[2];
} fly_ui_theme;

// Black and white, and tight enough for 128×64.
extern const fly_ui_theme fly_ui_theme_mono;

typedef enum fly_ui_anchor {
    FLY_UI_AUTO,
    FLY_UI_TOP_LEFT,
    FLY_UI_TOP,
    FLY_UI_TOP_RIGHT,
    FLY_UI_LEFT,
    FLY_UI_CENTER,
    FLY_UI_RIGHT,
    FLY_UI_BOTTOM_LEFT,
    FLY_UI_BOTTOM,
    FLY_UI_BOTTOM_RIGHT,
} fly_ui_anchor;

// How a box is laid out. Null is all defaults.
typedef struct fly_ui_box {
    // Pins it to a place in the box that holds it, or on the screen, where it takes no room from
    // others. By default it follows the widget before it, or is in the middle of the screen.
    uint8_t anchor;

    // Where its text and images go: FLY_UI_LEFT, FLY_UI_CENTER or FLY_UI_RIGHT. By default as in
    // the box that holds it, or in the centre.
    uint8_t align;

    int16_t width, height; // pixels, or FLY_UI_FILL; by default what its widgets need
    int8_t padding;        // inside its edge; default the theme's for a panel, and otherwise none
    int8_t gap;            // between its widgets; default the theme's
    bool touch_only;       // its controls leave the buttons to the game, as a pause icon should
} fly_ui_box;

#if FLY_UI_BYTES % 16 != 0 || FLY_UI_BYTES < 16 || FLY_UI_BYTES > 16384
#error "FLY_UI_BYTES must be a multiple of 16, up to 16384"
#endif

// Private.
typedef struct fly_ui_widget_ {
    uint8_t kind, parent, flags, cells;
    int8_t padding, gap;
    uint16_t control;
    union {
        int16_t width;
        uint16_t text;
    };
    union {
        int16_t height;
        fly_asset image;
    };
    uint16_t value, limit;
} fly_ui_widget_;

// Plain data that starts all zero, and may be zeroed to start again. Keep it in a scene's state.
// All but `refused` is private. The game's own FLY_UI_BYTES (see config.h) gives its size.
typedef struct fly_ui {
    uint32_t refused; // widgets that found no room, in all updates
    fly_ui_theme theme;
    fly_fix repeat_in, typed, glide, scrolls[FLY_UI_MAX_LISTS];
    uint32_t speech;
    int16_t width, height;
    uint16_t controls, focus, held, target, notch, text_bytes;
    fly_buttons repeating;
    uint8_t count, lists, open, lost, finger, grip, scrolling, target_kind, events, flags;
    union {
        fly_ui_widget_ widgets[FLY_UI_BYTES / sizeof(fly_ui_widget_)];
        char text[FLY_UI_BYTES];
    } room;
    uint32_t more_room_[3];
} fly_ui;

// ---- Boxes. Each holds the widgets that follow, until fly_ui_close or the update's end ----

// A column on a background; a bare column; a row; and equal cells, filled row by row. Widgets that
// are in no box get a column in the middle of the screen.
void fly_ui_panel(fly_ui *ui, const fly_ui_box *box);
void fly_ui_column(fly_ui *ui, const fly_ui_box *box);
void fly_ui_row(fly_ui *ui, const fly_ui_box *box);
void fly_ui_grid(fly_ui *ui, int32_t columns, const fly_ui_box *box);

// A column that shows `rows` of its widgets and scrolls. They get a line each, and may not be
// boxes. Only those in view take room in the fly_ui, so give it a width if their lengths vary.
void fly_ui_list(fly_ui *ui, int32_t rows, const fly_ui_box *box);

// Ends the latest box that is still open.
void fly_ui_close(fly_ui *ui);

// ---- Widgets ----

// Text, wrapped if it is too wide; and the same in the theme's heading style.
void fly_ui_label(fly_ui *ui, const char *format, ...) FLY_PRINTF(2, 3);
void fly_ui_heading(fly_ui *ui, const char *format, ...) FLY_PRINTF(2, 3);

// A frame of an image.
void fly_ui_image(fly_ui *ui, fly_asset image, int32_t frame);

// A bar that is filled to `value` out of `full`.
void fly_ui_progress(fly_ui *ui, int32_t value, int32_t full);

// Returns whether it was pressed. A finger presses by lifting while it is still on the button.
bool fly_ui_button(fly_ui *ui, const char *format, ...) FLY_PRINTF(2, 3);

// These return whether the player changed the value. Left and right move a slider by one, or by a
// twentieth of a long range.
bool fly_ui_check_box(fly_ui *ui, bool *value, const char *format, ...) FLY_PRINTF(3, 4);
bool fly_ui_slider(fly_ui *ui, int32_t *value, int32_t low, int32_t high, const char *format, ...)
    FLY_PRINTF(5, 6);

// A line of text over a keyboard on the screen, which a real keyboard types into too. `text` is
// UTF-8 in `size` bytes of the game's state. `alphabet` has the keys' characters, with \n between
// pages such as the two cases; null gives English letters and digits. Returns true when the player
// has finished. b deletes until the text is empty. It counts as one of a UI's lists.
bool fly_ui_text_field(fly_ui *ui, char *text, size_t size, const char *alphabet);

// While this is set, the controls that follow are greyed and do nothing. Each update clears it.
void fly_ui_disable(fly_ui *ui, bool disabled);

typedef struct fly_ui_speech {
    const char *text;
    const char *speaker; // optional, as are the rest
    fly_asset portrait;
    struct {
        const char *const *items;
        size_t count;
    } choices;
} fly_ui_speech;

#define FLY_UI_WAITING (-1)

// A box along the bottom of the screen that types out its text, starting again when that changes.
// Text of any length is shown in pages that fit. A press, or a tap anywhere, shows the rest of a
// page, and then turns it. Returns FLY_UI_WAITING until the player answers the last, and then the
// choice's index, or 0 if there are none. A fly_ui shows one at a time.
int32_t fly_ui_dialogue(fly_ui *ui, const fly_ui_speech *speech);

// ---- What the player did in this update ----

enum {
    FLY_UI_MOVED = 1 << 0,   // the focus, by buttons
    FLY_UI_PRESSED = 1 << 1, // a button, a check box, a key or a dialogue
    FLY_UI_CHANGED = 1 << 2, // a slider
    FLY_UI_BACK = 1 << 3,
    FLY_UI_TYPED = 1 << 4, // a dialogue has shown more of its text
};

// Those flags, for playing sounds. They are known from the start of the update.
uint32_t fly_ui_events(const fly_ui *ui);

// Whether b was pressed.
bool fly_ui_back(const fly_ui *ui);

// The number of the control that has the focus. If it is set to one that cannot have it, the next
// that can takes it, or else the first.
int32_t fly_ui_focus(const fly_ui *ui);
void fly_ui_set_focus(fly_ui *ui, int32_t control);

// ---- Without the engine ----

typedef struct fly_ui_desc {
    fly_input *input;          // null for none
    const fly_ui_theme *theme; // copied; null for the default
    const fly_pack *pack;
    int32_t width, height; // of the screen; default 240 each
    fly_fix delta;         // seconds since the last update; default a sixtieth
    fly_logger logger;
} fly_ui_desc;

// Starts an update: applies the input to the widgets that the player has seen, and forgets them.
// FLY_ERROR_FULL, logged the first time, if some of them had found no room.
fly_result fly_ui_begin(fly_ui *ui, const fly_ui_desc *desc);

// Draws the widgets of the latest update.
void fly_ui_draw(fly_canvas *canvas, const fly_ui *ui);

// Private. Each update tells the library how much room the game's compiler gave the fly_ui.
fly_result fly_ui_begin_sized_(fly_ui *ui, size_t bytes, const fly_ui_desc *desc);

static inline fly_result fly_ui_begin_here_(fly_ui *ui, const fly_ui_desc *desc) {
    return fly_ui_begin_sized_(ui, sizeof ui->room, desc);
}
#define fly_ui_begin fly_ui_begin_here_

FLY_END_DECLS

#endif
