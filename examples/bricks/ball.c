// The ball. Physics bounces it; this keeps its speed steady and lets the paddle aim it.
#include "bricks.h"

#define MAX_SPEED FLY_FIX(270)
#define WIDEST FLY_DEGREES(60) // from upright, off the end of the paddle
#define FLATTEST FLY_FIX(0.3)  // the least vertical part of its direction
#define TAIL 6

typedef struct ball {
    fly_vec2 course;     // its velocity before this tick's bounces
    fly_vec2 tail[TAIL]; // where it has been, from where it is
} ball;

void launch_ball(fly_engine *fly, fly_entity self, fly_angle from_upright) {
    const level *play = fly_scene_state(fly);
    fly_set_velocity(fly, self, fly_vec2_rotate(fly_vec2_of(0, -play->speed), from_upright));
}

static void remember_step(ball *data, fly_vec2 step) {
    for (int32_t i = TAIL - 1; i > 0; i--) {
        data->tail[i] = fly_vec2_sub(data->tail[i - 1], step);
    }
    data->tail[0] = fly_vec2_sub(fly_xy(0, 0), step);
}

static void update(fly_engine *fly, fly_entity self, void *state) {
    ball *data = state;
    const level *play = fly_scene_state(fly);
    if (play->phase == SERVING) {
        fly_vec2 paddle = fly_vec2_add(fly_position(fly, play->paddle),
                                       fly_travel(fly, fly_velocity(fly, play->paddle)));
        fly_set_position(fly, self, fly_vec2_sub(paddle, fly_xy(0, 8)));
        return;
    }
    if (fly_position(fly, self).y > FIELD_HEIGHT + FLY_FIX(8)) {
        fly_remove(fly, self);
        return;
    }
    fly_vec2 direction = fly_vec2_normalize(fly_velocity(fly, self));
    if (fly_abs(direction.y) < FLATTEST) { // or it would take an age to come down
        direction.y = direction.y < 0 ? -FLATTEST : FLATTEST;
    }
    fly_fix speed = play->power_ticks[SLOW] ? play->speed * 2 / 3 : play->speed;
    data->course = fly_vec2_scale(fly_vec2_normalize(direction), speed);
    fly_set_velocity(fly, self, data->course);
    fly_set_sprite(fly, self, play->power_ticks[FIRE] ? ANIM_BALL_FIRE : ANIM_BALL_PLAIN);
    remember_step(data, fly_travel(fly, data->course));
}

static void leave_paddle(fly_engine *fly, fly_entity self, level *play) {
    static const fly_tone bounce = {
        .wave = FLY_WAVE_TRIANGLE, .hz = 262, .decay_ms = 120, .volume = 150};
    fly_fix offset = fly_position(fly, self).x - fly_position(fly, play->paddle).x;
    fly_fix side = fly_fix_div(offset, fly_bounds(fly, play->paddle).width / 2);
    play->speed = fly_min(play->speed + FLY_FIX(4), MAX_SPEED);
    play->combo = 0;
    launch_ball(fly, self, fly_fix_mul(fly_clamp(side, -FLY_ONE, FLY_ONE), WIDEST));
    fly_play_tone(fly, &bounce, NULL);
}

static void bounce(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                   const fly_contact *contact) {
    static const fly_tone knock = {.wave = FLY_WAVE_TRIANGLE, .hz = 196, .decay_ms = 60};
    const ball *data = state;
    level *play = fly_scene_state(fly);
    if (other == play->paddle) {
        leave_paddle(fly, self, play);
    } else if (contact->tile) {
        if (hit_brick(fly, contact->column, contact->row) && play->power_ticks[FIRE]) {
            fly_set_velocity(fly, self, data->course); // straight on through
        }
    } else if (contact->other) {
        // A slight turn, so that it cannot be caught for ever between the frame and steel.
        fly_angle turn = fly_roll(fly, FLY_DEGREES(-1), FLY_DEGREES(1));
        fly_set_velocity(fly, self, fly_vec2_rotate(fly_velocity(fly, self), turn));
        fly_play_tone(fly, &knock, NULL);
    }
}

static void draw(fly_canvas *canvas, fly_entity self, const void *state) {
    static const fly_color cool[TAIL] = {MINT, MINT, SKY, SKY, BLUE, BLUE};
    static const fly_color hot[TAIL] = {GOLD, GOLD, ORANGE, ORANGE, RED, RED};
    const ball *data = state;
    bool on_fire = fly_sprite(fly_view(canvas), self) == ANIM_BALL_FIRE;
    for (int32_t i = TAIL - 1; i >= 0; i--) {
        fly_fix radius = (on_fire ? FLY_FIX(4) : FLY_FIX(2.75)) - i * FLY_FIX(0.35);
        fly_fill_circle(canvas, data->tail[i], radius, on_fire ? hot[i] : cool[i]);
    }
    fly_draw_sprite(canvas, self, NULL);
}

const fly_entity_type ball_type = {
    .state_size = sizeof(ball),
    .sprite = ANIM_BALL_PLAIN,
    .body = {FLY_BODY_RIGID, .radius = FLY_FIX(3), .restitution = FLY_ONE, .layer = LOOSE,
             .mask = SOLID, .never_sleeps = true},
    .update = update,
    .contact_enter = bounce,
    .draw = draw,
};
