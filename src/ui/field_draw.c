// Draws a text field. A command for each key would overflow a small screen's display list, so a row
// of keys has one face, and its letters are drawn together wherever spaces put them in place.
#include <flywheel/shapes.h>

#include <string.h>

#include "base/utf8.h"
#include "ui/field.h"

#define BLINK_MS 500
#define PAGE_KEY_LETTERS 3
#define BATCH_KEYS 32

typedef struct field_painter {
    fly_canvas *canvas;
    const flyi_ui_layout *layout;
    const fly_ui_theme *theme;
    flyi_keyboard keys;
    flyi_key_grid grid;
    fly_text_style style;
    bool focused;
} field_painter;

static void fill(const field_painter *paint, fly_area area, fly_color color) {
    fly_fill_rect(paint->canvas, fly_xywh(area.x, area.y, area.width, area.height), color);
}

static void draw_face(const field_painter *paint, fly_area area, bool lit) {
    const fly_ui_theme *theme = paint->theme;
    fly_asset image = lit ? theme->focus_image : theme->button_image;
    fly_rect rect = fly_xywh(area.x, area.y, area.width, area.height);
    if (image) {
        fly_draw_nine_slice(paint->canvas, image, rect, NULL, NULL);
    } else if (lit || theme->control != theme->panel) {
        fly_fill_rounded_rect(paint->canvas, rect,
                              fly_fix_from_int(fly_min(theme->radius, area.height / 4)),
                              lit ? theme->accent : theme->control);
    }
}

// Where capitals look centred in an area.
static int32_t text_top(const field_painter *paint, fly_area area) {
    return area.y + (area.height - paint->layout->line) / 2 + 1;
}

// Some letters of a page, and where they start if they are centred on a key.
typedef struct key_label {
    char text[4 * PAGE_KEY_LETTERS + 1];
    int32_t bytes, x, width;
} key_label;

static key_label label_of(const field_painter *paint, fly_area area, const char *text,
                          int32_t letters) {
    const char *end = text;
    for (; letters && *end && *end != '\n'; letters--) {
        flyi_next_character(&end);
    }
    key_label label = {.bytes = (int32_t)(end - text)};
    memcpy(label.text, text, (size_t)label.bytes);
    label.width = fly_measure_text(paint->layout->pack, &paint->style, label.text).width;
    label.x = area.x + (area.width + 1) / 2 - label.width / 2;
    return label;
}

static void draw_text(const field_painter *paint, int32_t x, fly_area area, const char *text,
                      fly_color ink) {
    fly_text_style style = paint->style;
    style.color = ink;
    fly_draw_text(paint->canvas, fly_xy(x, text_top(paint, area)), &style, "%s", text);
}

static void draw_label(const field_painter *paint, fly_area area, const char *text, int32_t letters,
                       fly_color ink) {
    key_label label = label_of(paint, area, text, letters);
    draw_text(paint, label.x, area, label.text, ink);
}

// Draws as many of a row's keys as one command can. `waiting` has a bit for each key from `first`
// on, and the result has those that are left.
static uint32_t draw_batch(const field_painter *paint, int32_t first, uint32_t waiting) {
    char text[96] = "";
    int32_t bytes = 0, start = 0, pen = 0;
    const char *next = flyi_keyboard_character(paint->keys.page, first);
    for (int32_t i = 0; i < BATCH_KEYS && waiting >> i; i++, flyi_next_character(&next)) {
        if (!(waiting >> i & 1)) {
            continue;
        }
        key_label label =
            label_of(paint, flyi_key_area(&paint->grid, &paint->keys, first + i), next, 1);
        if (!bytes) {
            start = pen = label.x;
        }
        int32_t spaces = (label.x - pen) / paint->grid.space;
        if (spaces >= 0 && pen + spaces * paint->grid.space == label.x &&
            bytes + spaces + label.bytes < (int32_t)sizeof text) {
            memset(text + bytes, ' ', (size_t)spaces);
            memcpy(text + bytes + spaces, label.text, (size_t)label.bytes);
            bytes += spaces + label.bytes;
            pen = label.x + label.width;
            waiting &= ~(1U << i);
        }
    }
    draw_text(paint, start, flyi_key_area(&paint->grid, &paint->keys, first), text,
              paint->style.color);
    return waiting;
}

static void draw_row(const field_painter *paint, int32_t row) {
    int32_t end = fly_min(row * paint->grid.columns, paint->keys.count);
    draw_face(paint, flyi_key_row(&paint->grid, row), false);
    for (int32_t first = (row - 1) * paint->grid.columns; first < end; first += BATCH_KEYS) {
        uint32_t waiting = UINT32_MAX >> (BATCH_KEYS - fly_min(end - first, BATCH_KEYS));
        while (waiting) {
            waiting = draw_batch(paint, first, waiting);
        }
    }
}

// The space, delete and done are drawn, so that they need no glyph and no translation.
static void draw_symbol(const field_painter *paint, fly_area area, int32_t key, fly_color ink) {
    int32_t unit = fly_max(paint->layout->line / 9, 1);
    int32_t x = area.x + area.width / 2;
    int32_t y = area.y + (area.height - unit) / 2;
    if (key < paint->keys.count) {
        fill(paint, (fly_area){x - 2 * unit, y + 3 * unit, 5 * unit, unit}, ink);
        fill(paint, (fly_area){x - 2 * unit, y + unit, unit, 2 * unit}, ink);
        fill(paint, (fly_area){x + 2 * unit, y + unit, unit, 2 * unit}, ink);
    } else if (key == paint->keys.count + FLYI_KEY_DELETE) {
        fly_fill_triangle(paint->canvas, fly_xy(x - 6 * unit, y), fly_xy(x - unit, y - 3 * unit),
                          fly_xy(x - unit, y + 4 * unit), ink);
        fill(paint, (fly_area){x - unit, y - unit, 6 * unit, 3 * unit}, ink);
    } else {
        for (int32_t i = 0; i <= unit; i++) {
            fly_vec2 corner = fly_xy(x - 2 * unit + i, y + 3 * unit);
            fly_draw_line(paint->canvas, fly_xy(x - 5 * unit + i, y), corner, ink);
            fly_draw_line(paint->canvas, corner, fly_xy(x + 4 * unit + i, y - 3 * unit), ink);
        }
    }
}

// All but the letters that their row has drawn.
static void draw_key(const field_painter *paint, int32_t key, const char *character) {
    const flyi_keyboard *keys = &paint->keys;
    fly_area area = flyi_key_area(&paint->grid, keys, key);
    bool lit = paint->focused && key == keys->cursor;
    fly_color ink = lit ? paint->theme->accent_text : paint->style.color;
    if (!area.width || (!lit && key < keys->count && *character != ' ')) {
        return;
    }
    if (lit || key >= keys->count) {
        draw_face(paint, area, lit);
    }
    if (key == keys->count + FLYI_KEY_PAGE) {
        draw_label(paint, area, keys->next_page, PAGE_KEY_LETTERS, ink);
    } else if (key < keys->count && *character != ' ') {
        draw_label(paint, area, character, 1, ink);
    } else {
        draw_symbol(paint, area, key, ink);
    }
}

// Text that is too long for its line shows its end.
static void draw_entry(const field_painter *paint, const flyi_widget *field) {
    fly_area line = flyi_key_row(&paint->grid, 0);
    fly_area inside = flyi_ui_shrink(line, paint->layout->inset, 0);
    const char *typed = flyi_ui_text(paint->layout->ui, field);
    char text[FLYI_FIELD_SHOWN_BYTES + 1] = "";
    for (size_t i = 0; i < FLYI_FIELD_SHOWN_BYTES && typed[i] != '\n'; i++) {
        text[i] = typed[i];
    }
    int32_t width = fly_measure_text(paint->layout->pack, &paint->style, text).width;
    int32_t x = inside.x + fly_min((inside.width - width) / 2, inside.width - width - 1);
    int32_t y = text_top(paint, (fly_area){line.x, line.y, line.width, line.height - 2});
    fly_text_style style = paint->style;
    style.color = paint->focused ? paint->theme->heading : style.color;
    fly_area clip =
        fly_canvas_clip(paint->canvas, fly_xywh(inside.x, line.y, inside.width, line.height));
    fly_draw_text(paint->canvas, fly_xy(x, y), &style, "%s", text);
    fly_canvas_set_clip(paint->canvas, clip);
    fill(paint, (fly_area){line.x, line.y + line.height - 1, line.width, 1}, paint->theme->border);
    if (paint->focused && field->cells && fly_canvas_time_ms(paint->canvas) / BLINK_MS % 2 == 0) {
        fill(paint, (fly_area){x + width, y, paint->theme->scale, paint->layout->line - 2},
             paint->theme->accent);
    }
}

void flyi_field_draw(fly_canvas *canvas, const flyi_ui_layout *layout, const flyi_widget *field) {
    const fly_ui *ui = layout->ui;
    field_painter paint = {
        .canvas = canvas,
        .layout = layout,
        .theme = &ui->theme,
        .keys = flyi_keyboard_of(ui, field),
        .style = {.font = ui->theme.font,
                  .scale = ui->theme.scale,
                  .color = field->flags & FLYI_UI_DISABLED ? ui->theme.disabled : ui->theme.text},
        .focused = flyi_ui_valid_focus(ui) == field->control,
    };
    paint.grid = flyi_key_grid_of(layout, field, &paint.keys);
    draw_entry(&paint, field);
    for (int32_t row = 1; row < paint.grid.rows - 1; row++) {
        draw_row(&paint, row);
    }
    const char *character = paint.keys.page;
    for (int32_t key = 0; key < paint.keys.count + FLYI_COMMAND_KEYS; key++) {
        draw_key(&paint, key, character);
        character = flyi_keyboard_character(character, key < paint.keys.count);
    }
}
