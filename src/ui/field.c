// What the player does to a text field. A key on the screen is a press of the field, at its cursor.
// Anything else is left in `notch` as a character, until the field's call.
#include "ui/field.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "input/embed.h"

static const flyi_widget *focused_field(const fly_ui *ui) {
    const flyi_widget *widget = flyi_ui_find_control(ui, flyi_ui_valid_focus(ui));
    return widget && widget->kind == FLYI_UI_FIELD ? widget : NULL;
}

static void put_cursor(fly_ui *ui, const flyi_widget *field, flyi_keyboard *keys, int32_t key) {
    keys->cursor = key;
    ui->scrolls[field->value] = flyi_keyboard_keep(keys);
}

// The key that is nearest to a point, of those in its row, or in the nearest row that has any.
static int32_t key_near(const flyi_key_grid *grid, const flyi_keyboard *keys, int32_t x,
                        int32_t y) {
    int32_t best = 0;
    int32_t least = INT32_MAX;
    for (int32_t key = 0; key < keys->count + FLYI_COMMAND_KEYS; key++) {
        fly_area area = flyi_key_area(grid, keys, key);
        int32_t distance = fly_abs(y - fly_clamp(y, area.y, area.y + area.height - 1)) * 16384 +
                           fly_abs(x - fly_clamp(x, area.x, area.x + area.width - 1));
        if (area.width > 0 && distance < least) {
            best = key;
            least = distance;
        }
    }
    return best;
}

// Left and right go round in their row. Above and below the keys there is none, which is -1.
static int32_t key_towards(const flyi_key_grid *grid, const flyi_keyboard *keys,
                           fly_buttons direction, bool wrap) {
    fly_area from = flyi_key_area(grid, keys, keys->cursor);
    int32_t left = grid->area.x;
    int32_t right = left + grid->area.width;
    if (direction & (FLY_BUTTON_LEFT | FLY_BUTTON_RIGHT)) {
        bool leftwards = direction == FLY_BUTTON_LEFT;
        int32_t x = leftwards ? from.x - grid->gap - 1 : from.x + from.width + grid->gap;
        int32_t key = key_near(grid, keys, x, from.y);
        return key == keys->cursor && wrap ? key_near(grid, keys, leftwards ? right : left, from.y)
                                           : key;
    }
    int32_t last_row = (keys->count + grid->columns - 1) / grid->columns;
    int32_t row = keys->cursor < keys->count ? keys->cursor / grid->columns : last_row;
    row += direction == FLY_BUTTON_UP ? -1 : 1;
    if (row < 0 || row > last_row) {
        return -1;
    }
    return key_near(grid, keys, from.x + from.width / 2,
                    flyi_key_row(grid, row == last_row ? grid->rows - 1 : row + 1).y);
}

static void move(fly_ui *ui, const flyi_ui_layout *layout, fly_buttons direction, bool wrap) {
    const flyi_widget *field = flyi_ui_find_control(ui, ui->focus);
    flyi_keyboard keys = flyi_keyboard_of(ui, field);
    flyi_key_grid grid = flyi_key_grid_of(layout, field, &keys);
    int32_t key = key_towards(&grid, &keys, direction, wrap);
    if (key < 0) {
        ui->focus = flyi_ui_neighbour(layout, field, direction, wrap);
        fly_area from = flyi_key_area(&grid, &keys, keys.cursor);
        int32_t y = grid.area.y + (direction == FLY_BUTTON_UP ? grid.area.height : 0);
        key = wrap && ui->focus == field->control
                  ? key_near(&grid, &keys, from.x + from.width / 2, y)
                  : keys.cursor;
    }
    ui->events |= key != keys.cursor ? FLY_UI_MOVED : 0;
    put_cursor(ui, field, &keys, key);
}

static void type(fly_ui *ui, uint16_t character) {
    if (character == FLYI_TYPED_ESCAPE) {
        ui->events |= FLY_UI_BACK;
    } else if (character) {
        ui->notch = character;
        ui->events |= FLY_UI_PRESSED;
    }
}

// The cursor follows a finger, so a player can see the key and slide to another before lifting.
static void follow_finger(fly_ui *ui, const flyi_ui_layout *layout, const flyi_widget *field,
                          fly_touch touch) {
    flyi_keyboard keys = flyi_keyboard_of(ui, field);
    flyi_key_grid grid = flyi_key_grid_of(layout, field, &keys);
    fly_area entry = flyi_key_row(&grid, 0);
    int32_t y = fly_fix_floor(touch.position.y);
    if (y >= entry.y + entry.height) {
        put_cursor(ui, field, &keys,
                   key_near(&grid, &keys, fly_fix_floor(touch.position.x), fly_min(y, 8000)));
    } else if (ui->target_kind == FLYI_UI_FIELD) {
        ui->target_kind = 0;
        ui->events &= (uint8_t)~FLY_UI_PRESSED;
    }
}

// The touch that the UI follows, or that it has just let go of.
static fly_touch touch_on(const fly_ui *ui, const fly_input *input) {
    for (int32_t i = 0; !ui->finger && ui->target_kind && i < FLY_MAX_TOUCHES; i++) {
        fly_touch touch = fly_input_peek_touch(input, i);
        bool taken = fly_input_touch(input, i).flags != touch.flags;
        if (taken && touch.flags & FLY_TOUCH_RELEASED) {
            return touch;
        }
    }
    return fly_input_peek_touch(input, ui->finger - 1);
}

static void apply(fly_ui *ui, const flyi_ui_layout *layout, const fly_input *input) {
    fly_touch touch = FLY_WITH_TOUCH ? touch_on(ui, input) : (fly_touch){0};
    const flyi_widget *touched = flyi_ui_find_control(ui, ui->finger ? ui->held : ui->target);
    if (touch.flags && touched && touched->kind == FLYI_UI_FIELD &&
        !(touched->flags & FLYI_UI_DISABLED)) {
        follow_finger(ui, layout, touched, touch);
    }
    const flyi_widget *field = focused_field(ui);
    if (field && ui->events & FLY_UI_BACK && *flyi_ui_text(ui, field) != '\n') {
        ui->events &= (uint8_t)~FLY_UI_BACK;
        type(ui, FLYI_TYPED_BACKSPACE);
    } else if (field && ui->target_kind && input->down & ~input->was_down & FLY_BUTTON_START) {
        ui->target_kind = 0;
        type(ui, FLYI_TYPED_ENTER);
    }
}

const flyi_ui_field_calls flyi_ui_field = {
    .measure = flyi_field_measure,
    .draw = flyi_field_draw,
    .move = move,
    .apply = apply,
    .focused = focused_field,
    .type = type,
};

// The game's own buffer.
typedef struct entry {
    char *text;
    size_t size, length;
} entry;

static void append(entry *to, const char *character) {
    size_t bytes = (size_t)(flyi_keyboard_character(character, 1) - character);
    if (to->length + bytes < to->size) {
        memcpy(to->text + to->length, character, bytes);
        to->length += bytes;
        to->text[to->length] = '\0';
    }
}

// What is deleted is zeroed, so that equal names are equal bytes in a save or a hash.
static void delete_last(entry *from) {
    size_t length = from->length ? flyi_whole_characters(from->text, from->length - 1) : 0;
    memset(from->text + length, 0, from->length - length);
    from->length = length;
}

static const char *find_character(const char *alphabet, uint32_t wanted) {
    for (const char *next = alphabet; *next; alphabet = next) {
        if (flyi_next_character(&next) == wanted) {
            return alphabet;
        }
    }
    return NULL;
}

// Only what the alphabet has, so that a name fits the game's font and can be entered on any device.
static void take_character(entry *to, const char *alphabet, uint32_t character) {
    const char *found = character >= ' ' ? find_character(alphabet, character) : NULL;
    if (!found && (character | 0x20) - 'a' < 26) {
        found = find_character(alphabet, character ^ 0x20); // in the other case
    }
    if (found) {
        append(to, found);
    } else if (character == FLYI_TYPED_BACKSPACE) {
        delete_last(to);
    }
}

// Whether it was the key that ends the entry.
static bool press_key(entry *to, flyi_keyboard *keys) {
    int32_t command = keys->cursor - keys->count;
    if (command < 0) {
        append(to, flyi_keyboard_character(keys->page, keys->cursor));
    } else if (command == FLYI_KEY_DELETE) {
        delete_last(to);
    } else if (command == FLYI_KEY_PAGE) {
        keys->page_number++;
        *keys = flyi_keyboard_open(keys->alphabet, flyi_keyboard_keep(keys));
        keys->cursor = keys->count + FLYI_KEY_PAGE;
    }
    return command == FLYI_KEY_DONE;
}

// As much of the text's end as the widget keeps.
static const char *shown_end(const entry *of) {
    const char *start = of->text + of->length;
    while (start > of->text && start[-1] != '\n' &&
           of->text + of->length - start < FLYI_FIELD_SHOWN_BYTES) {
        start--;
    }
    while ((*start & 0xC0) == 0x80) {
        start++;
    }
    return start;
}

bool fly_ui_text_field(fly_ui *ui, char *text, size_t size, const char *alphabet) {
    bool in_list = ui->open && flyi_ui_widgets(ui)[ui->open - 1].kind == FLYI_UI_LIST;
    if (!text || !size || in_list || ui->lists == FLY_UI_MAX_LISTS) {
        flyi_ui_refuse(ui);
        return false;
    }
    entry typed = {text, size, flyi_length(text, size - 1)};
    text[typed.length] = '\0';
    alphabet = alphabet ? alphabet : "";
    uint8_t scroll = ui->lists++;
    flyi_keyboard keys = flyi_keyboard_open(alphabet, ui->scrolls[scroll]);

    bool done = false;
    bool enabled = !(ui->flags & FLYI_UI_DISABLED);
    if (enabled && ui->target_kind == FLYI_UI_FIELD && ui->target == ui->controls) {
        ui->target_kind = 0;
        done = press_key(&typed, &keys);
    }
    if (enabled && ui->focus == ui->controls && !(ui->events & FLY_UI_CHANGED)) {
        take_character(&typed, keys.alphabet, ui->notch);
        done |= ui->notch == FLYI_TYPED_ENTER;
        ui->notch = 0;
    }
    ui->scrolls[scroll] = flyi_keyboard_keep(&keys);

    flyi_widget *field =
        flyi_ui_add_text(ui, FLYI_UI_FIELD, true, "%s\n%s", shown_end(&typed), alphabet);
    if (field) {
        field->value = scroll;
        field->cells = typed.length + 1 < size;
    }
    return done;
}
