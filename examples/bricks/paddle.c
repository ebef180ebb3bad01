// The paddle, which follows a finger, the buttons, or in the demo the ball.
#include "bricks.h"

#define TOUCH_SPEED FLY_FIX(900)
#define BUTTON_SPEED FLY_FIX(230)
#define DEMO_SPEED FLY_FIX(260)

static fly_entity lowest(const fly_engine *fly, int32_t type) {
    fly_entity best = 0;
    FLY_EACH (fly, type, each) {
        bool falling = fly_velocity(fly, each).y > 0;
        if (falling && fly_position(fly, each).y > fly_position(fly, best).y) {
            best = each;
        }
    }
    return best;
}

// Meets the ball a little off centre, so that it goes a new way each time.
static fly_fix demo_goal(const fly_engine *fly, fly_fix x) {
    fly_entity ball = lowest(fly, BALL);
    fly_entity chased = ball ? ball : lowest(fly, CAPSULE);
    fly_fix sway = 12 * fly_sin((fly_angle)(fly_ticks(fly) % 200) * (FLY_ONE / 200));
    return chased ? fly_position(fly, chased).x + sway : x;
}

static void set_width(fly_engine *fly, fly_entity self, bool wide) {
    fly_asset sprite = wide ? ANIM_PADDLE_WIDE_GLOW : ANIM_PADDLE_GLOW;
    if (fly_sprite(fly, self) != sprite) {
        fly_body_desc body;
        fly_body_describe(fly_physics_of(fly), fly_body_of(fly, self), &body);
        body.size.x = wide ? FLY_FIX(60) : FLY_FIX(40);
        fly_body_configure(fly_physics_of(fly), fly_body_of(fly, self), &body);
        fly_set_sprite(fly, self, sprite);
    }
}

static void update(fly_engine *fly, fly_entity self, void *state) {
    (void)state;
    const run *game = fly_game_state(fly);
    const level *play = fly_scene_state(fly);
    set_width(fly, self, play->power_ticks[WIDE] > 0);

    fly_fix x = fly_position(fly, self).x;
    fly_fix goal = x + fly_sign(fly_direction(fly).x) * FIELD_WIDTH;
    fly_fix speed = BUTTON_SPEED;
    fly_touch touch;
    if (game->demo) {
        goal = demo_goal(fly, x);
        speed = DEMO_SPEED;
    } else if (fly_touched(fly, FLY_TOUCH_HELD, &touch)) {
        goal = fly_to_world(fly, touch.position).x;
        speed = TOUCH_SPEED;
    }
    fly_fix half = fly_bounds(fly, self).width / 2;
    fly_fix way = fly_clamp(goal, half, FIELD_WIDTH - half) - x;
    fly_fix arrive = way * (int32_t)fly_tick_rate(fly); // the speed that gets there in a tick
    fly_set_velocity(fly, self, fly_vec2_of(fly_clamp(arrive, -speed, speed), 0));
}

// Being one-way, it cannot crush a ball that has slipped past against the frame.
const fly_entity_type paddle_type = {
    .sprite = ANIM_PADDLE_GLOW,
    .body = {FLY_BODY_PLATFORM, .layer = SOLID, .mask = LOOSE, .one_way = true},
    .update = update,
};
