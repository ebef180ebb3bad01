// The keys of a text field, and where they lie.
#include "base/utf8.h"
#include "ui/field.h"

#define USUAL_COLUMNS 10

static const char usual_alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'. 1234567890\n"
                                     "abcdefghijklmnopqrstuvwxyz-'. 1234567890";

static const char *end_of_line(const char *text) {
    while (*text && *text != '\n') {
        text++;
    }
    return text;
}

static int32_t count_keys(const char *page) {
    return fly_min((int32_t)flyi_count_characters(page, end_of_line(page)),
                   FLYI_MAX_CHARACTER_KEYS);
}

static const char *page_after(const char *alphabet, const char *page) {
    const char *end = end_of_line(page);
    return *end && end[1] ? end + 1 : alphabet;
}

flyi_keyboard flyi_keyboard_open(const char *alphabet, fly_fix kept) {
    alphabet = *alphabet ? alphabet : usual_alphabet;
    flyi_keyboard keys = {.alphabet = alphabet, .page = alphabet};
    const char *page = alphabet;
    for (int32_t number = 0; !number || page != alphabet; number++) {
        if (number == (kept >> 8 & 0xFF)) {
            keys.page = page;
            keys.page_number = number;
        }
        keys.most = fly_max(keys.most, count_keys(page));
        page = page_after(alphabet, page);
    }
    keys.next_page = page_after(alphabet, keys.page);
    keys.count = count_keys(keys.page);
    keys.cursor = fly_min(kept & 0xFF, keys.count + FLYI_KEY_DONE);
    return keys;
}

// Less than one row, should a list come to have the field's scroll.
fly_fix flyi_keyboard_keep(const flyi_keyboard *keys) {
    return (keys->page_number & 0xFF) << 8 | keys->cursor;
}

flyi_keyboard flyi_keyboard_of(const fly_ui *ui, const flyi_widget *field) {
    return flyi_keyboard_open(end_of_line(flyi_ui_text(ui, field)) + 1, ui->scrolls[field->value]);
}

const char *flyi_keyboard_character(const char *page, int32_t nth) {
    for (; nth; nth--) {
        flyi_next_character(&page);
    }
    return page;
}

static int32_t rows_for(const flyi_keyboard *keys, int32_t columns) {
    return (keys->most + columns - 1) / columns + 2;
}

// A low screen gets more columns, for as long as a letter fits in each.
static int32_t columns_for(const flyi_ui_layout *layout, const flyi_keyboard *keys, int32_t width,
                           int32_t height) {
    int32_t columns = fly_clamp(keys->most, 1, USUAL_COLUMNS);
    while (columns < keys->most && rows_for(keys, columns) * layout->line > height &&
           (columns + 1) * layout->line * 3 / 4 <= width) {
        columns++;
    }
    return columns;
}

static int32_t space_width(const flyi_ui_layout *layout) {
    fly_text_style style = {.font = layout->ui->theme.font, .scale = layout->ui->theme.scale};
    return fly_max(fly_measure_text(layout->pack, &style, "| |").width -
                       fly_measure_text(layout->pack, &style, "||").width,
                   1);
}

// Keys that are whole spaces apart are drawn by one command. Narrow ones settle for every second or
// third key being so.
static int32_t even_width(int32_t width, int32_t columns, int32_t space) {
    int32_t pitch = fly_max(width, 0) / columns;
    int32_t least = pitch >= 3 * space ? 0 : space * 4 / 3;
    for (int32_t even = pitch; even >= least; even--) {
        if (least ? 2 * even % space == 0 || 3 * even % space == 0 : even % space == 0) {
            return even * columns;
        }
    }
    return pitch * columns;
}

// The height that the field's boxes and their other widgets leave. Those after it have yet to be
// measured, and are taken for buttons.
static int32_t spare_height(const flyi_ui_layout *layout, const flyi_widget *field) {
    const fly_ui *ui = layout->ui;
    const flyi_widget *widgets = flyi_ui_widgets(ui);
    int32_t spare = ui->height - 2 * ui->theme.margin;
    for (const flyi_widget *inner = field; inner->parent; inner = &widgets[inner->parent - 1]) {
        const flyi_widget *box = &widgets[inner->parent - 1];
        spare -= 2 * box->padding;
        for (int32_t i = inner->parent; box->kind != FLYI_UI_ROW && i < ui->count; i++) {
            if (&widgets[i] != inner && flyi_ui_flows_in(&widgets[i], inner->parent)) {
                bool measured = &widgets[i] < field && !flyi_ui_is_box(&widgets[i]);
                spare -= (measured ? layout->places[i].height : layout->face) + box->gap;
            }
        }
    }
    return spare;
}

flyi_ui_place flyi_field_measure(const flyi_ui_layout *layout, const flyi_widget *field,
                                 int32_t offered) {
    flyi_keyboard keys = flyi_keyboard_of(layout->ui, field);
    int32_t spare = spare_height(layout, field);
    int32_t columns = columns_for(layout, &keys, offered, spare);
    int32_t rows = rows_for(&keys, columns);
    int32_t roomy = layout->face + layout->ui->theme.gap;
    int32_t width = fly_min(offered, fly_max(columns, USUAL_COLUMNS) * (roomy + 2));
    return (flyi_ui_place){.width = flyi_ui_narrow(even_width(width, columns, space_width(layout))),
                           .height =
                               flyi_ui_narrow(rows * fly_clamp(spare / rows, layout->line, roomy))};
}

flyi_key_grid flyi_key_grid_of(const flyi_ui_layout *layout, const flyi_widget *field,
                               const flyi_keyboard *keys) {
    flyi_key_grid grid = {.area = flyi_ui_area(layout, field)};
    grid.columns = columns_for(layout, keys, grid.area.width, grid.area.height);
    grid.rows = rows_for(keys, grid.columns);
    grid.space = space_width(layout);
    int32_t width = even_width(grid.area.width, grid.columns, grid.space);
    grid.area.x += (grid.area.width - width) / 2;
    grid.area.width = width;
    grid.gap = fly_clamp((grid.area.height / grid.rows - layout->line) / 2, 0,
                         (layout->ui->theme.gap + 1) / 2);
    return grid;
}

fly_area flyi_key_row(const flyi_key_grid *grid, int32_t row) {
    int32_t pitch = grid->area.height / grid->rows;
    return (fly_area){grid->area.x, grid->area.y + row * pitch + (row ? grid->gap : 0),
                      grid->area.width, pitch - grid->gap};
}

// The nth of some equal parts of a row.
static fly_area part_of(fly_area row, int32_t nth, int32_t parts, int32_t gap) {
    int32_t start = (row.width + gap) * nth / parts;
    int32_t end = (row.width + gap) * (nth + 1) / parts - gap;
    return (fly_area){row.x + start, row.y, end - start, row.height};
}

fly_area flyi_key_area(const flyi_key_grid *grid, const flyi_keyboard *keys, int32_t key) {
    if (key < keys->count) {
        return part_of(flyi_key_row(grid, 1 + key / grid->columns), key % grid->columns,
                       grid->columns, 0);
    }
    int32_t first = keys->next_page == keys->page ? FLYI_KEY_DELETE : FLYI_KEY_PAGE;
    int32_t nth = key - keys->count - first;
    return nth < 0 ? (fly_area){0}
                   : part_of(flyi_key_row(grid, grid->rows - 1), nth, FLYI_COMMAND_KEYS - first,
                             grid->gap);
}
