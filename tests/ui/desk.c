#include "desk.h"

#include "fixture.h"
#include "ui/control.h"

void desk_run(desk *self, int ticks) {
    for (; ticks; ticks--) {
        fly_input_step(&self->input, &self->frame, NULL);
        self->result = fly_ui_begin(&self->ui, &(fly_ui_desc){.input = &self->input,
                                                              .theme = self->theme,
                                                              .pack = fixture_pack,
                                                              .width = self->width,
                                                              .height = self->height,
                                                              .logger = test_logger(&self->log)});
        self->events |= fly_ui_events(&self->ui);
        self->page(self);
    }
}

void desk_press(desk *self, fly_buttons buttons) {
    self->frame.buttons = buttons;
    desk_run(self, 1);
    self->frame.buttons = 0;
    desk_run(self, 1);
}

void desk_touch(desk *self, int32_t x, int32_t y) {
    self->frame.touching |= 1;
    self->frame.points[0] = (fly_point){(int16_t)x, (int16_t)y};
    desk_run(self, 1);
}

void desk_lift(desk *self) {
    self->frame.touching &= ~1;
    desk_run(self, 1);
}

void desk_tap(desk *self, int32_t x, int32_t y) {
    desk_touch(self, x, y);
    desk_lift(self);
}

void desk_tap_control(desk *self, int32_t control) {
    fly_area area = desk_control(self, control);
    desk_tap(self, area.x + area.width / 2, area.y + area.height / 2);
}

void desk_button(desk *self, int number) {
    self->presses[number % 64] += fly_ui_button(&self->ui, "%d", number);
}

typedef struct area_query {
    int32_t index;
    fly_area area;
} area_query;

static void find_area(const flyi_ui_layout *layout, void *user) {
    area_query *query = user;
    query->area = flyi_ui_area(layout, &flyi_ui_widgets(layout->ui)[query->index]);
}

fly_area desk_widget(const desk *self, int32_t index) {
    area_query query = {.index = index};
    assert_in_range(index, 0, self->ui.count - 1);
    flyi_ui_lay_out(&self->ui, fixture_pack, find_area, &query);
    return query.area;
}

fly_area desk_control(const desk *self, int32_t control) {
    const flyi_widget *widget = flyi_ui_find_control(&self->ui, control);
    assert_non_null(widget);
    return desk_widget(self, (int32_t)(widget - flyi_ui_widgets(&self->ui)));
}
