// The ready calibration scene. Its touches may be anywhere, so it has nothing that must be hit.
#include <flywheel/menu.h>
#include <flywheel/text.h>

#include "engine/host.h"

#define POINTS 5
#define CHECK POINTS // the step after them
#define PATIENCE FLY_FIX(20)
#define MAX_RETREATS 2
#define MAX_SAMPLES 32 // of one touch; more could overflow their sum

typedef struct calibrator {
    fly_vec2 measured[POINTS];
    fly_calibration fit;
    int32_t sum_x, sum_y, samples; // of the finger that is down
    fly_fix idle;
    uint8_t retreats[POINTS + 1]; // how often each target has moved towards the middle
    uint8_t step, finger, failed;
    uint8_t unused[3];
} calibrator;

_Static_assert(sizeof(calibrator) <= 128, "FLY_CALIBRATION_SCENE gives its size");

static int32_t width_of(const fly_engine *fly) {
    return fly_fix_floor(fly_screen_size(fly).x);
}

static int32_t height_of(const fly_engine *fly) {
    return fly_fix_floor(fly_screen_size(fly).y);
}

static fly_vec2 target(const fly_engine *fly, const calibrator *self, int32_t step) {
    static const int8_t percent[][2] = {{-35, -35}, {35, -35}, {35, 35},
                                        {-35, 35},  {0, 0},    {-20, 20}};
    int32_t divisor = 100 + 60 * self->retreats[step];
    return fly_xy(width_of(fly) / 2 + width_of(fly) * percent[step][0] / divisor,
                  height_of(fly) / 2 + height_of(fly) * percent[step][1] / divisor);
}

static bool close_to(const fly_engine *fly, fly_vec2 a, fly_vec2 b) {
    return fly_vec2_distance(a, b) <=
           fly_fix_from_int(4 + fly_max(width_of(fly), height_of(fly)) / 32);
}

// Pops the scene; or if it is the only one, starts the game's first other.
static void leave(fly_engine *fly) {
    if (flyi_world_progress(fly)->depth > 1) {
        fly_pop_scene(fly);
    } else {
        fly_switch_scene(fly, fly_current_scene(fly) == 0, FLY_TRANSITION_NONE);
    }
}

static void keep(fly_engine *fly, const fly_calibration *fit) {
    int32_t save = flyi_calibration_save(flyi_world_game(fly));
    if (save < 0) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_WARNING,
                   "the calibration is lost: add FLY_CALIBRATION_SAVE to the game's saves");
        return;
    }
    if (fly_get_save_status(fly, save).result == FLY_ERROR_DAMAGED) {
        fly_erase_save(fly, save);
    }
    *(fly_calibration *)fly_save_data(fly, save) = *fit;
    fly_save(fly, save);
}

// Whether one map explains every touch. If not, one of them was astray.
static bool fit(const fly_engine *fly, calibrator *self) {
    fly_vec2 wanted[POINTS];
    for (int32_t i = 0; i < POINTS; i++) {
        wanted[i] = target(fly, self, i);
    }
    bool good = fly_calibration_fit(&self->fit, self->measured, wanted, POINTS) == FLY_OK;
    for (int32_t i = 0; good && i < POINTS; i++) {
        good = close_to(fly, fly_calibration_apply(&self->fit, self->measured[i]), wanted[i]);
    }
    return good;
}

static void take_point(fly_engine *fly, calibrator *self, fly_vec2 at) {
    // Touches beyond the screen arrive at its edge, which says nothing of where they were.
    bool at_edge = at.x < FLY_ONE || at.y < FLY_ONE || at.x > fly_fix_from_int(width_of(fly) - 2) ||
                   at.y > fly_fix_from_int(height_of(fly) - 2);
    bool good = true;
    if (self->step && close_to(fly, at, self->measured[self->step - 1])) {
        return; // the last touch has bounced
    }
    if (at_edge && self->retreats[self->step] < MAX_RETREATS) {
        self->retreats[self->step]++;
    } else if (self->step < CHECK) {
        self->measured[self->step++] = at;
        good = self->step < CHECK || fit(fly, self);
    } else if (close_to(fly, fly_calibration_apply(&self->fit, at), target(fly, self, CHECK))) {
        keep(fly, &self->fit);
        leave(fly);
    } else {
        good = false;
    }
    if (!good) {
        *self = (calibrator){.failed = true};
    }
}

void fly_calibration_update_(fly_engine *fly, void *state) {
    calibrator *self = state;
    fly_input *input = fly_input_of(fly);
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        if (!self->samples && fly_input_touch(input, i).flags & FLY_TOUCH_PRESSED) {
            self->finger = (uint8_t)(i + 1);
        }
    }
    fly_touch touch = fly_input_peek_touch(input, self->finger - 1);
    // Where a finger lifts is least exact, as the pressure is going.
    if (touch.flags & FLY_TOUCH_HELD && self->samples < MAX_SAMPLES) {
        self->sum_x += touch.position.x / MAX_SAMPLES;
        self->sum_y += touch.position.y / MAX_SAMPLES;
        self->samples++;
        self->idle = 0;
    } else if (self->samples && !(touch.flags & FLY_TOUCH_HELD)) {
        fly_vec2 mean = {self->sum_x / self->samples * MAX_SAMPLES,
                         self->sum_y / self->samples * MAX_SAMPLES};
        self->sum_x = self->sum_y = self->samples = self->finger = 0;
        if (!(touch.flags & FLY_TOUCH_CANCELLED)) {
            take_point(fly, self, mean);
        }
        return;
    }
    self->idle += fly_delta(fly);
    if (fly_pressed(fly, FLY_BUTTON_B) || self->idle >= PATIENCE) {
        leave(fly);
    }
}

void fly_calibration_draw_(fly_canvas *canvas, const void *state) {
    static const fly_text_style words = {
        .align = FLY_ALIGN_CENTER, .vertical_align = FLY_ALIGN_CENTER, .line_spacing = 3};
    const calibrator *self = state;
    const fly_engine *fly = fly_view(canvas);
    fly_color color = self->samples ? FLY_RGB(156, 219, 74) : FLY_RGB(255, 195, 57);
    fly_vec2 at = target(fly, self, self->step);
    fly_clear(canvas, FLY_RGB(16, 12, 33));
    fly_draw_text(canvas, fly_xy(width_of(fly) / 2, height_of(fly) * 32 / 100), &words,
                  "%sTouch the cross\n%d of %d", self->failed && !self->step ? "Once more.\n" : "",
                  self->step + 1, CHECK + 1);
    fly_canvas_translate(canvas, at);
    fly_draw_circle(canvas, fly_vec2_of(FLY_ONE / 2, FLY_ONE / 2), FLY_FIX(7.5), color);
    fly_fill_rect(canvas, fly_xywh(-12, 0, 25, 1), color);
    fly_fill_rect(canvas, fly_xywh(0, -12, 1, 25), color);
}
