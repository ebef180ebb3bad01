// Shaking the view, which is only for show.
#include "world/world.h"

void fly_shake_screen(const fly_engine *fly, fly_fix pixels, fly_fix seconds) {
    uint32_t ms = (uint32_t)fly_clamp(seconds, 0, FLY_FIX(60)) * 1000 >> 16;
    if (flyi_first_time(fly, FLYI_EFFECT_SHAKE, ms)) {
        fly_shake_start(fly->shake, pixels, ms);
    }
}

fly_vec2 flyi_shake_offset(const fly_engine *fly) {
    return fly_shake_offset(fly->shake);
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)state;
    fly->shake = flyi_arena_take(scratch, 1, sizeof(fly_shake));
}

static void advance(fly_engine *fly) {
    fly_shake_advance(fly->shake, fly->frame->delta_us);
}

const flyi_feature flyi_shake_feature = {.take = take, .on[FLYI_ON_FRAME] = advance};
