#include "player.h"

#define FINGER_Y 230
#define REACTION 5 // ticks between moves

static void touch(player *self, fly_engine *fly, int32_t x) {
    if (self->script && (!self->touching || x != self->x)) {
        fprintf(self->script, "%u touch %d %d\n", fly_engine_ticks(fly), x, FINGER_Y);
    }
    fly_latch_touch(fly_engine_latch(fly), 0, x, FINGER_Y);
    self->x = x;
    self->touching = true;
}

static void lift(player *self, fly_engine *fly) {
    if (self->script && self->touching) {
        fprintf(self->script, "%u lift\n", fly_engine_ticks(fly));
    }
    fly_latch_lift(fly_engine_latch(fly), 0);
    self->touching = false;
}

typedef struct landing {
    double seconds, x;
} landing;

// When and where the next thing of a type comes down to the paddle, if no brick is in its way.
static landing next_landing(const fly_engine *fly, int32_t type) {
    const double width = 210; // that a ball's centre can cross
    landing next = {.seconds = 99};
    for (fly_entity each = 0; (each = fly_next(fly, type, each));) {
        fly_vec2 at = fly_position(fly, each);
        fly_vec2 velocity = fly_velocity(fly, each);
        double seconds = velocity.y > 0 ? (PADDLE_Y - FLY_FIX(6) - at.y) / (double)velocity.y : -1;
        if (seconds > 0 && seconds < next.seconds) {
            double x = (at.x + velocity.x * seconds) / FLY_ONE - 3;
            while (x < 0 || x > width) {
                x = x < 0 ? -x : 2 * width - x;
            }
            next = (landing){seconds, x + 3 + fly_fix_floor(FIELD_LEFT)};
        }
    }
    return next;
}

void play_by_touch(void *user, fly_engine *fly) {
    player *self = user;
    int32_t scene = fly_current_scene(fly);
    const level *play = scene == PLAY ? fly_scene_state(fly) : NULL;
    if (fly_engine_ticks(fly) % REACTION || fly_ticks(fly) < 30) {
        return;
    }
    if (!play || play->phase != RALLY) {
        bool wants_a_tap = scene == TITLE || (play && play->phase == SERVING);
        if (wants_a_tap && !self->touching) {
            touch(self, fly, 120);
        } else {
            lift(self, fly);
        }
        return;
    }
    landing ball = next_landing(fly, BALL);
    landing capsule = next_landing(fly, CAPSULE);
    if (capsule.seconds < 0.5 && ball.seconds > capsule.seconds + 0.3) {
        touch(self, fly, (int32_t)capsule.x);
    } else if (ball.seconds < 0.6) {
        touch(self, fly, fly_clamp((int32_t)ball.x + self->aim, 0, 239));
    } else {
        self->aim = fly_random_range(&self->style, -16, 16);
    }
}
