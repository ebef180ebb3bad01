#include "physics/controller.h"

#include "base/root.h"

// How far up or down must be held to count.
#define PRESSED (FLY_ONE / 2)

#define DEFAULT_GRAVITY 900

static const fly_platformer_desc defaults;

// One update's inputs, and the velocity that it is working out.
typedef struct update {
    fly_platformer *self;
    const fly_platformer_desc *desc;
    fly_physics *physics;
    fly_body handle;
    const flyi_body *body;
    fly_vec2 direction, velocity;
    fly_fix gravity, jump_height;
} update;

static uint16_t ticks_in(const update *now, int32_t ms, int32_t fallback) {
    ms = fly_clamp(ms ? ms : fallback, 0, 60000);
    return (uint16_t)((ms * now->physics->tick_rate + 500) / 1000);
}

// Whether the cell at height y, under the body's centre, is a ladder.
static bool ladder_at(const update *now, fly_fix y) {
    const fly_terrain *terrain = &now->physics->terrain;
    fly_fix x = flyi_center(&now->body->shape.box).x;
    return terrain->kinds && x >= 0 && y >= 0 &&
           fly_terrain_kind(terrain, (x >> 16) / terrain->tile_width,
                            (y >> 16) / terrain->tile_height) == FLY_TILE_LADDER;
}

static bool holds_ladder(const update *now) {
    const flyi_aabb *box = &now->body->shape.box;
    const fly_platformer *self = now->self;
    bool down = now->direction.y > PRESSED;
    if (now->desc->climb_speed < 0) {
        return false;
    }
    if (self->on_floor && down) {
        bool below = ladder_at(now, box->bottom + FLYI_TOUCH);
        if (below) {
            fly_body_drop_through(now->physics, now->handle); // once it is lined up
        }
        return below;
    }
    // A jump off a ladder must not catch it again at once.
    bool grabs = now->direction.y < -PRESSED && !self->rising;
    return (self->climbing || grabs) &&
           (ladder_at(now, box->bottom - 1) || ladder_at(now, flyi_center(box).y));
}

static void climb(update *now) {
    fly_fix speed = flyi_setting(now->desc->climb_speed, 60);
    now->velocity = fly_vec2_scale(now->direction, speed);
    if (flyi_size(now->direction.y) > PRESSED) {
        // Drawn to the middle of the ladder, the body fits the hole that it goes through.
        fly_fix width = now->physics->terrain.tile_width * FLY_ONE;
        fly_fix x = flyi_center(&now->body->shape.box).x;
        int64_t wanted = (int64_t)(width / 2 - x % width) * now->physics->tick_rate;
        now->velocity.x = fly_clamp(fly_fix_saturate(wanted), -speed, speed);
    }
}

static void run(update *now) {
    const fly_platformer_desc *desc = now->desc;
    fly_fix target = fly_fix_mul(now->direction.x, flyi_setting(desc->run_speed, 100));
    bool braking = !target || (target ^ now->velocity.x) < 0;
    fly_fix rate = !now->self->on_floor ? flyi_setting(desc->air_acceleration, 700)
                   : braking            ? flyi_setting(desc->deceleration, 1400)
                                        : flyi_setting(desc->acceleration, 1000);
    now->velocity.x = fly_approach(now->velocity.x, target, rate / now->physics->tick_rate);
}

static void fall(update *now) {
    const fly_platformer_desc *desc = now->desc;
    fly_fix gravity = now->gravity;
    if (now->velocity.y >= 0) {
        now->self->rising = false;
        gravity = desc->fall_gravity > 0 ? desc->fall_gravity : fly_fix_mul(gravity, FLY_FIX(1.4));
    } else if (now->self->rising && !now->self->held) {
        // Letting go makes the rest of the rise shorter by the ratio of the two heights.
        fly_fix ratio = desc->min_jump_height > 0
                            ? fly_fix_div(now->jump_height, desc->min_jump_height)
                            : 3 * FLY_ONE;
        gravity = fly_fix_mul(gravity, fly_max(ratio, FLY_ONE));
    }
    now->velocity.y = fly_approach(now->velocity.y, flyi_setting(desc->max_fall_speed, 300),
                                   gravity / now->physics->tick_rate);
}

// v² = 2gh, less half a tick of gravity: each tick then moves at its mean speed, and the height is
// the same at any tick rate.
static fly_fix take_off(const fly_physics *physics, fly_fix gravity, fly_fix height) {
    int64_t speed = flyi_sqrt64(2 * (uint64_t)gravity * (uint32_t)height);
    return fly_fix_saturate(gravity / physics->tick_rate / 2 - speed);
}

static void try_jump(update *now, bool pressed) {
    fly_platformer *self = now->self;
    if (self->on_floor && now->direction.y > PRESSED &&
        fly_body_drop_through(now->physics, now->handle)) {
        now->velocity.y = fly_max(now->velocity.y, now->body->velocity.y);
    } else if (self->coyote_ticks || (pressed && self->air_jumps)) {
        self->air_jumps = (uint8_t)(self->air_jumps - !self->coyote_ticks);
        now->velocity.y = take_off(now->physics, now->gravity, now->jump_height);
        self->jumped = true;
        self->rising = true;
        self->climbing = false;
    } else {
        return;
    }
    self->on_floor = false;
    self->coyote_ticks = 0;
    self->buffer_ticks = 0;
}

// Renews or runs down the two periods of grace. Each includes the tick on which it starts.
static void keep_time(const update *now, bool pressed) {
    fly_platformer *self = now->self;
    if (self->on_floor || self->climbing) {
        self->coyote_ticks = (uint16_t)(ticks_in(now, now->desc->coyote_ms, 100) + 1);
        self->air_jumps = (uint8_t)fly_clamp(now->desc->air_jumps, 0, UINT8_MAX);
    } else if (now->body->velocity.y < 0) {
        self->coyote_ticks = 0; // launched: a jump now would only slow it
    } else if (self->coyote_ticks) {
        self->coyote_ticks--;
    }
    if (pressed) {
        self->buffer_ticks = (uint16_t)(ticks_in(now, now->desc->buffer_ms, 120) + 1);
    } else if (self->buffer_ticks) {
        self->buffer_ticks--;
    }
}

fly_result fly_platformer_update(fly_platformer *self, const fly_platformer_desc *desc,
                                 fly_physics *physics, fly_body body, fly_vec2 direction,
                                 bool jump) {
    desc = desc ? desc : &defaults;
    flyi_body *hero;
    fly_result result = flyi_take_control(physics, body, &hero);
    if (result != FLY_OK) {
        return result;
    }
    hero->gravity_scale = 0;
    update now = {self,
                  desc,
                  physics,
                  body,
                  hero,
                  flyi_limited(direction, FLY_ONE),
                  hero->velocity,
                  flyi_setting(desc->gravity, DEFAULT_GRAVITY),
                  flyi_setting(desc->jump_height, 52)};
    bool pressed = jump && !self->held;
    // A body that the game has just launched is off the floor, wherever its last move ended.
    bool on_floor = hero->status & FLY_ON_FLOOR && hero->velocity.y >= 0;
    self->landed = on_floor && !self->on_floor && self->facing;
    self->on_floor = on_floor;
    // Nor is it in its jump any more, for the button to cut short.
    self->rising = self->rising && hero->velocity.y >= self->speed_y;
    self->jumped = false;
    self->held = jump;
    self->facing = (int8_t)(direction.x ? fly_sign(direction.x) : self->facing ? self->facing : 1);

    bool climbed = self->climbing;
    self->climbing = holds_ladder(&now) && !(on_floor && climbed && direction.y == 0);
    if (self->climbing) {
        climb(&now);
    } else {
        now.velocity.y = climbed ? fly_max(now.velocity.y, 0) : now.velocity.y;
        run(&now);
        fall(&now);
    }
    keep_time(&now, pressed);
    if (self->buffer_ticks) {
        try_jump(&now, pressed);
    }
    self->speed_y = now.velocity.y;
    return flyi_body_set_velocity(physics, body, now.velocity);
}

fly_result fly_platformer_launch(fly_platformer *self, const fly_platformer_desc *desc,
                                 fly_physics *physics, fly_body body, fly_fix height) {
    desc = desc ? desc : &defaults;
    flyi_body *hero;
    fly_result result = flyi_take_control(physics, body, &hero);
    if (result != FLY_OK) {
        return result;
    }
    self->rising = false;
    self->climbing = false;
    self->air_jumps = (uint8_t)fly_clamp(desc->air_jumps, 0, UINT8_MAX);
    // An update comes before the next step, and takes a tick of gravity off this.
    fly_fix gravity = flyi_setting(desc->gravity, DEFAULT_GRAVITY);
    int64_t speed =
        (int64_t)take_off(physics, gravity, fly_max(height, 0)) - gravity / physics->tick_rate;
    return flyi_body_set_velocity(physics, body,
                                  fly_vec2_of(hero->velocity.x, fly_fix_saturate(speed)));
}
