#include "stage.h"

stage on;
fly_physics *physics;

static void record(void *user, const fly_contact *contact) {
    assert_true(on.event_count < MAX_EVENTS);
    on.events[on.event_count++] = *contact;
    on.entered += contact->phase == FLY_CONTACT_ENTER;
    if (on.react) {
        on.react(contact);
    }
}

void begin_with(fly_physics_desc desc) {
    static uint64_t memory[32768];
    on.log = (test_log){0};
    on.event_count = 0;
    on.entered = 0;
    on.react = NULL;
    desc.on_contact = record;
    desc.logger = test_logger(&on.log);
    assert_int_equal(fly_physics_init(&physics, &desc, memory, sizeof memory), FLY_OK);
}

void begin(int gravity) {
    begin_with((fly_physics_desc){.gravity = fly_xy(0, gravity)});
}

void map(const char *rows) {
    static const char symbols[] = " #-/\\abcdH^";
    int cells = 0;
    on.terrain = (fly_terrain){on.kinds, (int32_t)strcspn(rows, "|"), 0, 16, 16, .edits = {0}};
    for (; *rows; rows++) {
        if (*rows == '|') {
            assert_int_equal(cells, ++on.terrain.rows * on.terrain.columns);
        } else {
            on.kinds[cells++] = *rows == '*' ? FLY_TILE_CUSTOM : strchr(symbols, *rows) - symbols;
        }
    }
    assert_int_equal(fly_physics_set_terrain(physics, &on.terrain), FLY_OK);
}

void set_cell(int column, int row, uint8_t kind) {
    on.kinds[row * on.terrain.columns + column] = kind;
    assert_int_equal(fly_physics_set_terrain(physics, &on.terrain), FLY_OK);
}

fly_body add(fly_body_desc desc) {
    fly_body body = fly_body_create(physics, &desc);
    assert_int_not_equal(body, 0);
    return body;
}

fly_body add_box_with(fly_body_desc desc, int x, int y, int width, int height) {
    desc.size = fly_xy(width, height);
    desc.position = fly_vec2_of(PX(x) + PX(width) / 2, PX(y) + PX(height) / 2);
    return add(desc);
}

fly_body add_box(fly_body_kind kind, int x, int y, int width, int height) {
    return add_box_with((fly_body_desc){.kind = kind}, x, y, width, height);
}

void step(int ticks) {
    while (ticks--) {
        on.event_count = 0;
        assert_int_equal(fly_physics_step(physics), FLY_OK);
    }
}

void set_speed(fly_body body, int x, int y) {
    assert_int_equal(fly_body_set_velocity(physics, body, fly_xy(x, y)), FLY_OK);
}

fly_fix left_of(fly_body body) {
    return fly_body_bounds(physics, body).x;
}

fly_fix right_of(fly_body body) {
    return left_of(body) + fly_body_bounds(physics, body).width;
}

fly_fix top_of(fly_body body) {
    return fly_body_bounds(physics, body).y;
}

fly_fix bottom_of(fly_body body) {
    return top_of(body) + fly_body_bounds(physics, body).height;
}

fly_vec2 speed_of(fly_body body) {
    return fly_body_velocity(physics, body);
}

bool is(fly_body body, uint32_t status) {
    return fly_body_status(physics, body) & status;
}

const fly_contact *told(fly_body body, fly_body other, fly_contact_phase phase) {
    for (int i = 0; i < on.event_count; i++) {
        const fly_contact *event = &on.events[i];
        if (event->body == body && event->other == other && event->phase == phase) {
            return event;
        }
    }
    return NULL;
}
