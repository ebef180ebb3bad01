// Gives each widget its place, from the screen inwards.
#include "ui/layout.h"

#include "gfx/paint/pixel.h"

// As many as a fly_ui of the default size can hold.
#define USUAL_WIDGETS 32

// One direction of an area.
typedef struct span {
    int32_t start, length;
} span;

fly_area flyi_ui_area(const flyi_ui_layout *layout, const flyi_widget *widget) {
    flyi_ui_place place = layout->places[widget - flyi_ui_widgets(layout->ui)];
    return (fly_area){place.x, place.y, place.width, place.height};
}

fly_area flyi_ui_track(const flyi_ui_layout *layout, const flyi_widget *slider) {
    fly_area inside = flyi_ui_shrink(flyi_ui_area(layout, slider), layout->inset, 0);
    int32_t length =
        *flyi_ui_text(layout->ui, slider) ? flyi_ui_track_length(layout) : inside.width;
    return (fly_area){inside.x + inside.width - length, inside.y, length, inside.height};
}

static void put(flyi_ui_layout *layout, int32_t index, span x, span y) {
    layout->places[index] = (flyi_ui_place){flyi_ui_narrow(x.start), flyi_ui_narrow(y.start),
                                            flyi_ui_narrow(x.length), flyi_ui_narrow(y.length)};
}

// `where` is 0 for the start of the room, 1 for its middle and 2 for its end.
static span fit(span room, int32_t length, int32_t where) {
    return (span){room.start + (room.length - length) * where / 2, length};
}

static int32_t alignment(const flyi_widget *widget) {
    return widget->flags & FLYI_UI_ALIGN_LEFT ? 0 : widget->flags & FLYI_UI_ALIGN_RIGHT ? 2 : 1;
}

static bool fills(const flyi_widget *widget, bool across) {
    return flyi_ui_is_box(widget) && (across ? widget->width : widget->height) < 0;
}

static void pin(flyi_ui_layout *layout, int32_t index, span x, span y) {
    const flyi_widget *box = &flyi_ui_widgets(layout->ui)[index];
    int32_t anchor = box->flags & FLYI_UI_ANCHOR ? box->flags & FLYI_UI_ANCHOR : FLY_UI_CENTER;
    flyi_ui_place need = layout->places[index];
    put(layout, index, fills(box, true) ? x : fit(x, need.width, (anchor - 1) % 3),
        fills(box, false) ? y : fit(y, need.height, (anchor - 1) / 3));
}

// Puts a widget in the room that its box has for it. All but images and sized boxes take its width.
static void settle(flyi_ui_layout *layout, int32_t index, span x, span y) {
    const flyi_widget *widget = &flyi_ui_widgets(layout->ui)[index];
    flyi_ui_place need = layout->places[index];
    if (widget->kind == FLYI_UI_IMAGE || (flyi_ui_is_box(widget) && widget->width > 0)) {
        x = fit(x, need.width, alignment(&flyi_ui_widgets(layout->ui)[widget->parent - 1]));
    }
    if (!flyi_ui_has_face(widget) && !fills(widget, false)) {
        y = fit(y, need.height, 1);
    }
    put(layout, index, x, y);
}

// Spare room goes to the boxes that ask for it, or else in a row to the controls and bars.
static int32_t appetite(const flyi_widget *widget, bool across) {
    return fills(widget, across)
               ? 2
               : across && (flyi_ui_has_face(widget) || widget->kind == FLYI_UI_BAR);
}

static void place_in_line(flyi_ui_layout *layout, int32_t index, span x, span y) {
    const flyi_widget *widgets = flyi_ui_widgets(layout->ui);
    const flyi_widget *box = &widgets[index];
    bool across = box->kind == FLYI_UI_ROW;
    span room = across ? x : y;
    int32_t spare = room.length + box->gap;
    int32_t eaters[3] = {0};
    for (int32_t i = index + 1; i < layout->ui->count; i++) {
        if (flyi_ui_flows_in(&widgets[i], index + 1)) {
            spare -= (across ? layout->places[i].width : layout->places[i].height) + box->gap;
            eaters[appetite(&widgets[i], across)]++;
        }
    }
    int32_t keenest = eaters[2] ? 2 : 1;
    int32_t waiting = eaters[keenest];
    int32_t at = room.start + (waiting ? 0 : spare * (across ? alignment(box) : 1) / 2);
    for (int32_t i = index + 1; i < layout->ui->count; i++) {
        if (flyi_ui_flows_in(&widgets[i], index + 1)) {
            int32_t share =
                waiting && appetite(&widgets[i], across) == keenest ? spare / waiting-- : 0;
            int32_t need = across ? layout->places[i].width : layout->places[i].height;
            span own = {at, fly_max(need + share, 0)};
            settle(layout, i, across ? own : x, across ? y : own);
            spare -= share;
            at += own.length + box->gap;
        }
    }
}

// The nth of some equal parts of a span.
static span cell(span room, int32_t nth, int32_t parts, int32_t gap) {
    int32_t start = (room.length + gap) * nth / parts;
    return (span){room.start + start, (room.length + gap) * (nth + 1) / parts - start - gap};
}

static void place_in_grid(flyi_ui_layout *layout, int32_t index, span x, span y) {
    const flyi_widget *widgets = flyi_ui_widgets(layout->ui);
    const flyi_widget *grid = &widgets[index];
    int32_t count = 0;
    for (int32_t i = index + 1; i < layout->ui->count; i++) {
        count += flyi_ui_flows_in(&widgets[i], index + 1);
    }
    int32_t rows = fly_max((count + grid->cells - 1) / grid->cells, 1);
    for (int32_t i = index + 1, nth = 0; i < layout->ui->count; i++) {
        if (flyi_ui_flows_in(&widgets[i], index + 1)) {
            settle(layout, i, cell(x, nth % grid->cells, grid->cells, grid->gap),
                   cell(y, nth / grid->cells, rows, grid->gap));
            nth++;
        }
    }
}

static void place_in_list(flyi_ui_layout *layout, int32_t index, span x, span y) {
    const fly_ui *ui = layout->ui;
    const flyi_widget *list = &flyi_ui_widgets(ui)[index];
    int32_t pitch = (y.length + list->gap) / list->cells;
    x.length -= list->limit > list->cells ? FLYI_UI_SCROLL_BAR : 0;
    for (int32_t i = index + 1; i < ui->count && flyi_ui_widgets(ui)[i].parent == index + 1; i++) {
        fly_fix row = fly_fix_from_int(flyi_ui_widgets(ui)[i].control - list->control);
        int32_t top =
            fly_fix_round(fly_fix_saturate((int64_t)(row - ui->scrolls[list->value]) * pitch));
        put(layout, i, x, (span){y.start + top, pitch - list->gap});
    }
}

// Places what a box holds; or with -1, what the screen does.
static void place_contents(flyi_ui_layout *layout, int32_t index, fly_area inside) {
    const flyi_widget *widgets = flyi_ui_widgets(layout->ui);
    span x = {inside.x, inside.width};
    span y = {inside.y, inside.height};
    for (int32_t i = index + 1; i < layout->ui->count; i++) {
        if (widgets[i].parent == index + 1 && (index < 0 || widgets[i].flags & FLYI_UI_ANCHOR)) {
            pin(layout, i, x, y);
        }
    }
    if (index < 0) {
        return;
    }
    if (widgets[index].kind == FLYI_UI_GRID) {
        place_in_grid(layout, index, x, y);
    } else if (widgets[index].kind == FLYI_UI_LIST) {
        place_in_list(layout, index, x, y);
    } else {
        place_in_line(layout, index, x, y);
    }
}

static void lay_out(flyi_ui_layout *layout) {
    const fly_ui *ui = layout->ui;
    const fly_ui_theme *theme = &ui->theme;
    fly_text_style style = {.font = theme->font, .scale = theme->scale};
    layout->inset = theme->inset + 2;
    layout->line = flyi_ui_narrow(fly_measure_text(layout->pack, &style, "").height);
    layout->face = layout->line + 2 * theme->inset;
    flyi_ui_measure(layout);

    fly_area screen = {0, 0, ui->width, ui->height};
    place_contents(layout, -1, flyi_ui_shrink(screen, theme->margin, theme->margin));
    for (int32_t i = 0; i < ui->count; i++) {
        const flyi_widget *box = &flyi_ui_widgets(ui)[i];
        if (flyi_ui_is_box(box)) {
            place_contents(layout, i,
                           flyi_ui_shrink(flyi_ui_area(layout, box), box->padding, box->padding));
        }
    }
}

static FLYI_NOINLINE void lay_out_few(flyi_ui_layout layout, flyi_ui_layout_user *use, void *user) {
    flyi_ui_place places[USUAL_WIDGETS] = {0};
    layout.places = places;
    lay_out(&layout);
    use(&layout, user);
}

static FLYI_NOINLINE void lay_out_many(flyi_ui_layout layout, flyi_ui_layout_user *use,
                                       void *user) {
    flyi_ui_place places[FLYI_UI_MAX_WIDGETS] = {0};
    layout.places = places;
    lay_out(&layout);
    use(&layout, user);
}

// Each of the two has its own frame, so that only a large UI needs a large stack.
void flyi_ui_lay_out(const fly_ui *ui, const fly_pack *pack, flyi_ui_layout_user *use, void *user) {
    (ui->count <= USUAL_WIDGETS ? lay_out_few : lay_out_many)(
        (flyi_ui_layout){.ui = ui, .pack = pack}, use, user);
}
