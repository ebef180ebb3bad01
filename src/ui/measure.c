// Finds the size that each widget needs: widths are offered downwards, so that text can wrap, and
// then sizes are added up.
#include "ui/control.h"

typedef struct size {
    int32_t width, height;
} size;

fly_text_style flyi_ui_text_style(const fly_ui *ui, const flyi_widget *widget) {
    bool heading = widget->kind == FLYI_UI_HEADING;
    return (fly_text_style){.font = heading ? ui->theme.heading_font : ui->theme.font,
                            .scale = heading ? ui->theme.heading_scale : ui->theme.scale,
                            .line_spacing = (int8_t)(ui->theme.inset / 3),
                            .align = widget->flags & FLYI_UI_ALIGN_LEFT    ? FLY_ALIGN_START
                                     : widget->flags & FLYI_UI_ALIGN_RIGHT ? FLY_ALIGN_END
                                                                           : FLY_ALIGN_CENTER};
}

static size measure_text(const flyi_ui_layout *layout, const flyi_widget *widget, int32_t wrap) {
    fly_text_style style = flyi_ui_text_style(layout->ui, widget);
    style.wrap_width = wrap;
    fly_text_metrics text =
        fly_measure_text(layout->pack, &style, flyi_ui_text(layout->ui, widget));
    return (size){flyi_ui_narrow(text.width), flyi_ui_narrow(text.height)};
}

static size measure_control(const flyi_ui_layout *layout, const flyi_widget *widget) {
    size text = measure_text(layout, widget, 0);
    int32_t beside = widget->kind == FLYI_UI_SLIDER      ? flyi_ui_track_length(layout)
                     : widget->kind == FLYI_UI_CHECK_BOX ? layout->line
                                                         : 0;
    beside += beside && text.width ? layout->inset : 0;
    return (size){text.width + beside + 2 * layout->inset,
                  text.height + layout->face - layout->line};
}

// A portrait gives way to the words on a screen that is too small for both.
static size measure_image(const flyi_ui_layout *layout, const flyi_widget *widget,
                          int32_t offered) {
    fly_image_info image = fly_image_get(layout->pack, widget->image);
    bool crowds = image.height > layout->ui->height || offered - image.width < 5 * layout->line;
    return widget->cells && crowds ? (size){0} : (size){image.width, image.height};
}

// Speech keeps clear of the mark that asks for a press.
static size measure_speech(flyi_ui_layout *layout, const flyi_widget *widget, int32_t offered) {
    if (flyi_ui_read_room(layout->ui)->sequel == FLYI_UI_NOTHING) {
        return (size){0};
    }
    layout->page = flyi_ui_find_page(layout, widget, fly_max(offered - layout->line, 1));
    return (size){layout->page.width + layout->line, layout->page.height};
}

static size measure_leaf(flyi_ui_layout *layout, const flyi_widget *widget, int32_t offered) {
    if (widget->kind == FLYI_UI_FIELD) {
        flyi_ui_place need = flyi_ui_field.measure(layout, widget, offered);
        return (size){need.width, need.height};
    }
    if (flyi_ui_has_face(widget)) {
        return measure_control(layout, widget);
    }
    if (widget->kind == FLYI_UI_IMAGE) {
        return measure_image(layout, widget, offered);
    }
    if (widget->kind == FLYI_UI_SPEECH) {
        return measure_speech(layout, widget, offered);
    }
    if (widget->kind == FLYI_UI_BAR) {
        return (size){flyi_ui_track_length(layout), layout->line - 1};
    }
    if (flyi_ui_list_of(layout->ui, widget)) {
        size text = measure_text(layout, widget, 0);
        return (size){text.width + 2 * layout->inset, text.height};
    }
    size text = measure_text(layout, widget, fly_max(offered, 1));
    int32_t air = widget->kind == FLYI_UI_HEADING ? layout->ui->theme.gap : 0;
    return (size){text.width, text.height + air};
}

// Until a box has its size, its `x` is the width that it offers its next widget.
static void offer_widths(flyi_ui_layout *layout) {
    const fly_ui *ui = layout->ui;
    for (int32_t i = 0; i < ui->count; i++) {
        const flyi_widget *widget = &flyi_ui_widgets(ui)[i];
        flyi_ui_place *around = widget->parent ? &layout->places[widget->parent - 1] : NULL;
        int32_t offered = widget->parent ? around->x : ui->width - 2 * ui->theme.margin;
        if (flyi_ui_is_box(widget)) {
            int32_t inside = (widget->width > 0 ? widget->width : offered) - 2 * widget->padding;
            int32_t columns = widget->kind == FLYI_UI_GRID ? widget->cells : 1;
            layout->places[i].x = flyi_ui_narrow((inside + widget->gap) / columns - widget->gap);
            continue;
        }
        size need = measure_leaf(layout, widget, offered);
        layout->places[i].width = flyi_ui_narrow(need.width);
        layout->places[i].height = flyi_ui_narrow(need.height);
        if (widget->parent && flyi_ui_widgets(ui)[widget->parent - 1].kind == FLYI_UI_ROW) {
            around->x =
                flyi_ui_narrow(offered - need.width - flyi_ui_widgets(ui)[widget->parent - 1].gap);
        }
    }
}

static int32_t with_gaps(int32_t total, int32_t count, int32_t gap) {
    return total + fly_max(count - 1, 0) * gap;
}

static size measure_contents(const flyi_ui_layout *layout, int32_t index) {
    const flyi_widget *widgets = flyi_ui_widgets(layout->ui);
    const flyi_widget *box = &widgets[index];
    size sum = {0};
    size most = {0};
    int32_t count = 0;
    for (int32_t i = index + 1; i < layout->ui->count; i++) {
        if (flyi_ui_flows_in(&widgets[i], index + 1)) {
            flyi_ui_place need = layout->places[i];
            sum = (size){sum.width + need.width, sum.height + need.height};
            most = (size){fly_max(most.width, need.width), fly_max(most.height, need.height)};
            count++;
        }
    }
    if (box->kind == FLYI_UI_ROW) {
        return (size){with_gaps(sum.width, count, box->gap), most.height};
    }
    if (box->kind == FLYI_UI_GRID) {
        int32_t rows = (count + box->cells - 1) / box->cells;
        return (size){with_gaps(most.width * box->cells, box->cells, box->gap),
                      with_gaps(most.height * rows, rows, box->gap)};
    }
    if (box->kind == FLYI_UI_LIST) {
        return (size){most.width + (box->limit > box->cells ? FLYI_UI_SCROLL_BAR : 0),
                      with_gaps(layout->face * box->cells, box->cells, box->gap)};
    }
    return (size){most.width, with_gaps(sum.height, count, box->gap)};
}

void flyi_ui_measure(flyi_ui_layout *layout) {
    offer_widths(layout);
    for (int32_t i = layout->ui->count - 1; i >= 0; i--) {
        const flyi_widget *box = &flyi_ui_widgets(layout->ui)[i];
        if (flyi_ui_is_box(box)) {
            size need = measure_contents(layout, i);
            const int32_t most = layout->ui->width - layout->ui->theme.margin - 2 * box->padding;
            if (box->kind == FLYI_UI_PANEL && box->limit && need.width > most) {
                need.width = most - layout->ui->theme.margin; // choices never leave the screen
            }
            layout->places[i].width =
                flyi_ui_narrow(box->width > 0 ? box->width : need.width + 2 * box->padding);
            layout->places[i].height =
                flyi_ui_narrow(box->height > 0 ? box->height : need.height + 2 * box->padding);
        }
    }
}
