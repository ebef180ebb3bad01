// A text field and its on-screen keyboard, which are one widget.
//
//     text: the end of what was typed, a line break, and the game's alphabet if it has one
//     value: which of the UI's scrolls holds the cursor; cells: 1 while there is room for more
#ifndef FLY_UI_FIELD_H
#define FLY_UI_FIELD_H

#include "ui/control.h"

// The keys that follow a page's characters.
enum { FLYI_KEY_PAGE, FLYI_KEY_DELETE, FLYI_KEY_DONE, FLYI_COMMAND_KEYS };

#define FLYI_MAX_CHARACTER_KEYS 250
#define FLYI_FIELD_SHOWN_BYTES 96

// A field's keyboard, on the page that shows.
typedef struct flyi_keyboard {
    const char *alphabet, *page, *next_page; // with one page, the last two are the same
    int32_t page_number;
    int32_t count;  // of its characters, which are the first keys
    int32_t most;   // of any page, so that turning one moves nothing
    int32_t cursor; // a key
} flyi_keyboard;

// Where its parts are. The first row is the text, and the last has the commands.
typedef struct flyi_key_grid {
    fly_area area;
    int32_t columns, rows, gap;
    int32_t space; // the width of one in the font
} flyi_key_grid;

// keyboard.c

// `alphabet` is empty for the default. `kept` is as flyi_keyboard_keep gave it, or anything else.
flyi_keyboard flyi_keyboard_open(const char *alphabet, fly_fix kept);
fly_fix flyi_keyboard_keep(const flyi_keyboard *keys);
flyi_keyboard flyi_keyboard_of(const fly_ui *ui, const flyi_widget *field);

// Where a page's nth character starts.
const char *flyi_keyboard_character(const char *page, int32_t nth);

flyi_ui_place flyi_field_measure(const flyi_ui_layout *layout, const flyi_widget *field,
                                 int32_t offered);
flyi_key_grid flyi_key_grid_of(const flyi_ui_layout *layout, const flyi_widget *field,
                               const flyi_keyboard *keys);
fly_area flyi_key_row(const flyi_key_grid *grid, int32_t row);

// Empty for the key that turns the page, if there is only one.
fly_area flyi_key_area(const flyi_key_grid *grid, const flyi_keyboard *keys, int32_t key);

// field_draw.c

void flyi_field_draw(fly_canvas *canvas, const flyi_ui_layout *layout, const flyi_widget *field);

#endif
