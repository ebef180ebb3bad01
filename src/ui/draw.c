#include <flywheel/shapes.h>

#include "ui/control.h"

// Pixels a second at which a choice that is too long slides, and how many it rests for at each end.
#define SLIDE_SPEED 32
#define SLIDE_REST 24

typedef struct ui_painter {
    fly_canvas *canvas;
    const fly_ui_theme *theme;
    uint16_t focus;
    flyi_ui_layout layout;
} ui_painter;

// The colours of what lies on a widget, which depend on what is behind.
typedef struct inks {
    fly_color text, filled, empty;
} inks;

static fly_rect rect_of(fly_area area) {
    return fly_xywh(area.x, area.y, area.width, area.height);
}

static void fill(const ui_painter *paint, fly_area area, fly_color color) {
    fly_fill_rounded_rect(paint->canvas, rect_of(area), fly_fix_from_int(paint->theme->radius),
                          color);
}

static void outline(const ui_painter *paint, fly_area area, int32_t radius, fly_color color) {
    fly_draw_rounded_rect(paint->canvas, rect_of(area), fly_fix_from_int(radius), color);
}

// A strip of some height across the middle of an area.
static fly_area band(fly_area area, int32_t height) {
    return (fly_area){area.x, area.y + (area.height - height) / 2, area.width, height};
}

static void draw_panel(const ui_painter *paint, fly_area area) {
    const fly_ui_theme *theme = paint->theme;
    fly_fix radius = fly_fix_from_int(theme->radius * 3 / 2);
    if (theme->panel_image) {
        fly_draw_nine_slice(paint->canvas, theme->panel_image, rect_of(area), NULL, NULL);
    } else {
        fly_fill_rounded_rect(paint->canvas, rect_of(area), radius, theme->panel);
        fly_draw_rounded_rect(paint->canvas, rect_of(area), radius, theme->border);
    }
}

static void draw_scroll_bar(const ui_painter *paint, const flyi_widget *list, fly_area area) {
    area = flyi_ui_shrink(area, list->padding, list->padding);
    fly_area bar = {area.x + area.width - 3, area.y, 3, area.height};
    fill(paint, bar, paint->theme->control);
    bar.height = fly_max(area.height * list->cells / list->limit, 5);
    fly_fix along = paint->layout.ui->scrolls[list->value] / (list->limit - list->cells);
    bar.y += fly_fix_round(fly_min(along, FLY_ONE) * (area.height - bar.height));
    fill(paint, bar, paint->theme->disabled);
}

// Draws what is behind a control, and gives the colours that show on it.
static inks draw_face(const ui_painter *paint, const flyi_widget *widget, fly_area *area) {
    const fly_ui *ui = paint->layout.ui;
    const fly_ui_theme *theme = paint->theme;
    bool disabled = widget->flags & FLYI_UI_DISABLED;
    bool held = ui->grip == FLYI_UI_PRESSING && ui->held == widget->control && !disabled;
    bool lit = held || widget->control == paint->focus;
    fly_asset image = lit ? theme->focus_image : theme->button_image;
    area->y += held && widget->kind == FLYI_UI_BUTTON;
    if (disabled || !flyi_ui_has_face(widget)) {
        if (lit) {
            outline(paint, *area, theme->radius, theme->accent);
        }
        return disabled ? (inks){theme->disabled, theme->disabled, theme->control}
                        : (inks){theme->text, theme->accent, theme->control};
    }
    if (image) {
        fly_draw_nine_slice(paint->canvas, image, rect_of(*area), NULL, NULL);
    } else {
        fill(paint, *area, lit ? theme->accent : theme->control);
    }
    return lit ? (inks){theme->accent_text, theme->accent_text, theme->accent}
               : (inks){theme->text, theme->accent, theme->panel};
}

static void draw_bar(const ui_painter *paint, const flyi_widget *widget, fly_area area, inks ink) {
    fly_area inside = flyi_ui_shrink(area, 2, 2);
    fill(paint, area, ink.empty);
    outline(paint, area, paint->theme->radius, paint->theme->border);
    inside.width = (inside.width * widget->value + widget->limit - 1) / fly_max(widget->limit, 1);
    fill(paint, inside, ink.filled);
}

static void draw_check(const ui_painter *paint, const flyi_widget *widget, fly_area area,
                       inks ink) {
    int32_t side = paint->layout.line;
    fly_area box = band((fly_area){area.x + area.width - side, area.y, side, area.height}, side);
    outline(paint, box, paint->theme->radius / 2, widget->value ? ink.filled : ink.text);
    if (widget->value) {
        fly_fill_rect(paint->canvas, rect_of(flyi_ui_shrink(box, 2, 2)), ink.filled);
    }
}

static void draw_slider(const ui_painter *paint, const flyi_widget *widget, fly_area area,
                        inks ink) {
    int32_t side = paint->layout.line;
    int32_t along = (area.width - side) * widget->value / fly_max(widget->limit, 1);
    fly_fill_rect(paint->canvas, rect_of(band(area, 1)), ink.text);
    area.width = along + side / 2;
    fill(paint, band(area, 3), ink.filled);
    fill(paint, band((fly_area){area.x + along, area.y, side, area.height}, side), ink.filled);
}

// A small arrow that bobs in the corner, once there is no more to type.
static void draw_prompt(const ui_painter *paint, fly_area area) {
    int32_t x = area.x + area.width - 4;
    int32_t y = area.y + area.height - 5 + (int32_t)(fly_canvas_time_ms(paint->canvas) / 400 % 2);
    fly_fill_triangle(paint->canvas, fly_xy(x - 3, y), fly_xy(x + 3, y), fly_xy(x, y + 3),
                      paint->theme->accent);
}

static void draw_speech(const ui_painter *paint, const flyi_widget *widget, fly_area area) {
    const flyi_ui_layout *layout = &paint->layout;
    fly_text_style style = flyi_ui_text_style(layout->ui, widget);
    style.color = paint->theme->text;
    style.wrap_width = fly_max(area.width - layout->line, 1);
    style.partial = true;
    style.shown = (uint32_t)fly_min(widget->value, (int32_t)layout->page.characters);
    fly_draw_text(paint->canvas, fly_xy(area.x, area.y), &style, "%s",
                  flyi_ui_text(layout->ui, widget));
    if (flyi_ui_is_control(widget) && style.shown == layout->page.characters) {
        draw_prompt(paint, area);
    }
}

static bool is_choice(const fly_ui *ui, const flyi_widget *widget) {
    const flyi_widget *list = flyi_ui_list_of(ui, widget);
    const int32_t parent = (list ? list : widget)->parent;
    const flyi_widget *box = parent ? &flyi_ui_widgets(ui)[parent - 1] : NULL;
    return box && box->kind == FLYI_UI_PANEL && box->limit;
}

// A choice that is wider than the screen slides through its button while it has the focus. False if
// it fits.
static bool draw_long_choice(const ui_painter *paint, const flyi_widget *widget, fly_area area,
                             int32_t y, fly_text_style style) {
    const char *text = flyi_ui_text(paint->layout.ui, widget);
    const int32_t excess = fly_measure_text(paint->layout.pack, &style, text).width - area.width;
    if (excess <= 0) {
        return false;
    }
    const uint32_t travel = fly_canvas_time_ms(paint->canvas) / (1000 / SLIDE_SPEED);
    const int32_t along = (int32_t)(travel % (uint32_t)(excess + 2 * SLIDE_REST)) - SLIDE_REST;
    const int32_t slid = widget->control == paint->focus ? fly_clamp(along, 0, excess) : 0;
    const fly_area clip = fly_canvas_clip(paint->canvas, rect_of(area));
    style.align = FLY_ALIGN_START;
    fly_draw_text(paint->canvas, fly_xy(area.x - slid, y), &style, "%s", text);
    fly_canvas_set_clip(paint->canvas, clip);
    return true;
}

static void draw_words(const ui_painter *paint, const flyi_widget *widget, fly_area area,
                       inks ink) {
    const fly_ui *ui = paint->layout.ui;
    fly_text_style style = flyi_ui_text_style(ui, widget);
    style.vertical_align = FLY_ALIGN_CENTER;
    style.color = widget->kind == FLYI_UI_HEADING   ? paint->theme->heading
                  : widget->kind == FLYI_UI_SPEAKER ? paint->theme->accent
                                                    : ink.text;
    if (widget->kind > FLYI_UI_BUTTON) {
        style.align = FLY_ALIGN_START;
    } else if (!flyi_ui_is_control(widget)) {
        style.wrap_width = area.width;
    }
    area.height -=
        widget->kind == FLYI_UI_HEADING && !flyi_ui_is_control(widget) ? paint->theme->gap : 0;
    // Capitals look centred only if the room for descenders is partly left out.
    fly_vec2 at = fly_xy(area.x + area.width * style.align / 2,
                         area.y + area.height / 2 +
                             (area.height > paint->layout.line + 1 && flyi_ui_is_control(widget)));
    if (!is_choice(ui, widget) ||
        !draw_long_choice(paint, widget, area, fly_fix_round(at.y), style)) {
        fly_draw_text(paint->canvas, at, &style, "%s", flyi_ui_text(ui, widget));
    }
    if (widget->flags & FLYI_UI_DISABLED && flyi_ui_has_face(widget) &&
        paint->theme->disabled == paint->theme->text) { // with no grey to be had, it is struck out
        fly_fill_rect(paint->canvas, rect_of(band(area, 1)), ink.text);
    }
}

static void draw_leaf(const ui_painter *paint, const flyi_widget *widget) {
    const flyi_ui_layout *layout = &paint->layout;
    fly_area area = flyi_ui_area(layout, widget);
    inks ink = {paint->theme->text, paint->theme->accent, paint->theme->control};
    if (widget->kind == FLYI_UI_SPEECH) {
        draw_speech(paint, widget, area);
        return;
    }
    if (widget->kind == FLYI_UI_FIELD) {
        flyi_ui_field.draw(paint->canvas, layout, widget);
        return;
    }
    if (flyi_ui_is_control(widget)) {
        ink = draw_face(paint, widget, &area);
        area = flyi_ui_shrink(area, layout->inset, 0);
    }
    if (widget->kind >= FLYI_UI_LABEL) {
        draw_words(paint, widget, area, ink);
    }
    if (widget->kind == FLYI_UI_IMAGE && (area.width || !widget->cells)) {
        fly_image_info image = fly_image_get(layout->pack, widget->image);
        fly_vec2 at = fly_xy(area.x + (area.width - image.width) / 2, band(area, image.height).y);
        fly_draw_image(paint->canvas, widget->image, at,
                       &(fly_image_style){.frame = widget->value, .from_corner = true});
    } else if (widget->kind == FLYI_UI_BAR) {
        draw_bar(paint, widget, band(area, layout->line - 1), ink);
    } else if (widget->kind == FLYI_UI_CHECK_BOX) {
        draw_check(paint, widget, area, ink);
    } else if (widget->kind == FLYI_UI_SLIDER) {
        draw_slider(paint, widget, flyi_ui_track(layout, widget), ink);
    }
}

static void draw_widgets(const flyi_ui_layout *layout, void *canvas) {
    const fly_ui *ui = layout->ui;
    const ui_painter paint = {canvas, &ui->theme, flyi_ui_valid_focus(ui), *layout};
    // Text that is not typed lists its choices at once, before it is known to need more pages.
    const bool early = layout->page.sequel > FLYI_UI_THE_ANSWER;
    for (int32_t i = 0; i < ui->count; i++) {
        const flyi_widget *widget = &flyi_ui_widgets(ui)[i];
        const flyi_widget *list = flyi_ui_list_of(ui, widget);
        if (early && (is_choice(ui, widget) || (widget->kind == FLYI_UI_PANEL && widget->limit))) {
            continue;
        }
        if (list) {
            fly_area window =
                flyi_ui_shrink(flyi_ui_area(&paint.layout, list), list->padding, list->padding);
            fly_area clip = fly_canvas_clip(canvas, rect_of(window));
            draw_leaf(&paint, widget);
            fly_canvas_set_clip(canvas, clip);
        } else if (!flyi_ui_is_box(widget)) {
            draw_leaf(&paint, widget);
        } else if (widget->kind == FLYI_UI_PANEL) {
            draw_panel(&paint, flyi_ui_area(&paint.layout, widget));
        } else if (widget->kind == FLYI_UI_LIST && widget->limit > widget->cells) {
            draw_scroll_bar(&paint, widget, flyi_ui_area(&paint.layout, widget));
        }
    }
}

void fly_ui_draw(fly_canvas *canvas, const fly_ui *ui) {
    flyi_ui_lay_out(ui, fly_canvas_pack(canvas), draw_widgets, canvas);
}
