#include "rig.h"

static uint64_t now_us(void *user) {
    return ((rig *)user)->now_us;
}

static void sleep_us(void *user, uint32_t duration_us) {
    ((rig *)user)->now_us += duration_us;
}

static void spend_time(void *user, fly_phase phase) {
    rig *self = user;
    self->now_us += phase == FLY_PHASE_PRESENT ? self->draw_cost_us : 0;
}

fly_result rig_try(rig *self, const fly_game *game) {
    self->port.user = self;
    self->port.clock = (fly_clock){self, now_us, sleep_us};
    self->port.logger = test_logger(&self->log);
    self->port.trace = spend_time;
    size_t size = fly_engine_size(game, &self->port);
    self->memory = malloc(size + 1);
    memset(self->memory, 0xA5, size);
    return fly_engine_init(&self->fly, game, &self->port, self->memory, size);
}

fly_engine *rig_start(rig *self, const fly_game *game) {
    if (rig_try(self, game) != FLY_OK) {
        fail_msg("the game did not start: %s", self->log.text);
    }
    return self->fly;
}

void rig_free(rig *self) {
    free(self->memory);
}

bool rig_frame(rig *self) {
    bool running = fly_engine_frame(self->fly, self->now_us);
    fly_loop_pace(fly_engine_loop(self->fly));
    return running;
}

void rig_run(rig *self, uint32_t ticks) {
    uint32_t end = fly_engine_ticks(self->fly) + ticks;
    while (fly_engine_ticks(self->fly) < end && rig_frame(self)) {
    }
}

void rig_hold(rig *self, fly_buttons buttons) {
    fly_latch_buttons(fly_engine_latch(self->fly), 0, buttons);
}

void rig_press(rig *self, fly_buttons buttons) {
    rig_hold(self, buttons);
    rig_run(self, 1);
    rig_hold(self, 0);
}

uint16_t rig_pixel(rig *self, int32_t x, int32_t y) {
    uint16_t pixel;
    fly_area area = {x, y, 1, 1};
    assert_int_equal(fly_renderer_read(fly_engine_renderer(self->fly), area, &pixel), FLY_OK);
    return pixel;
}
