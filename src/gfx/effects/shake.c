#include <flywheel/camera.h>

#define LONGEST_MS 60000U

// Microseconds to a 65,536th of a turn is a rate of 15.3 Hz. These are 13.4 and 10.5 Hz: well
// below half of any playable frame rate, and out of step, so that the path does not repeat.
#define X_SIXTEENTHS 14U
#define Y_SIXTEENTHS 11U

static fly_fix strength_now(const fly_shake *shake) {
    if (!shake->left_us) {
        return 0;
    }
    fly_fix share = fly_fix_ratio((int32_t)shake->left_us, (int32_t)shake->duration_us);
    return fly_fix_mul(shake->strength, share);
}

void fly_shake_start(fly_shake *shake, fly_fix strength, uint32_t duration_ms) {
    if (duration_ms && strength >= strength_now(shake)) {
        shake->strength = strength;
        shake->duration_us = (duration_ms < LONGEST_MS ? duration_ms : LONGEST_MS) * 1000;
        shake->left_us = shake->duration_us;
    }
}

void fly_shake_advance(fly_shake *shake, uint32_t elapsed_us) {
    shake->left_us -= elapsed_us < shake->left_us ? elapsed_us : shake->left_us;
    shake->clock_us += elapsed_us;
}

static int32_t swing(fly_fix strength, uint32_t clock_us, uint32_t sixteenths) {
    return fly_fix_round(fly_fix_mul(strength, fly_cos((fly_angle)(clock_us * sixteenths >> 4))));
}

fly_vec2 fly_shake_offset(const fly_shake *shake) {
    fly_fix strength = strength_now(shake);
    return fly_xy(swing(strength, shake->clock_us, X_SIXTEENTHS),
                  swing(strength, shake->clock_us, Y_SIXTEENTHS));
}
