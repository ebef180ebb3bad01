#include "thumbs.h"

#define REACTION_TICKS 12
#define TREMOR (2 * FLY_ONE / 127)

static fly_vec2 follow(fly_vec2 *thumb, fly_vec2 way, fly_random *random) {
    *thumb = fly_vec2_lerp(*thumb, fly_vec2_normalize(way), FLY_FIX(0.35));
    fly_vec2 tilt = *thumb;
    if (way.x || way.y) {
        tilt.x += fly_random_range(random, -TREMOR, TREMOR);
        tilt.y += fly_random_range(random, -TREMOR, TREMOR);
    }
    return tilt;
}

void move_thumbs(thumbs *self, fly_engine *fly, int32_t seat) {
    const orders *plan = &self->mind.plan;
    if (fly_current_scene(fly) == ARENA && fly_engine_input_tick_(fly) % REACTION_TICKS == 0) {
        think(&self->mind, fly_read_scene_state(fly), seat);
    }
    fly_latch *latch = fly_engine_latch(fly);
    fly_latch_stick(latch, 0, follow(&self->left, plan->move, &self->mind.random));
    fly_latch_right_stick(latch, follow(&self->right, plan->aim, &self->mind.random));
    fly_latch_buttons(latch, 0, plan->dash ? FLY_BUTTON_L : 0);
}
