// What a strike does to velocities.
//
// There is no iterative solver. A body that rests against something immovable is `braced` on that
// side, and is itself immovable to whatever presses on it from the other. As the step moves what is
// ahead first, a stack of any height and any masses comes to rest, exactly, in one pass.
#include "physics/move.h"

#define SHARE_BITS 15
#define WHOLE_SHARE (1 << SHARE_BITS)

// A body that can give way in less than this part of a push is taken not to give way at all.
#define LEAST_FREEDOM (FLY_ONE / 16)

fly_vec2 flyi_limited(fly_vec2 v, fly_fix limit) {
    return fly_vec2_of(fly_clamp(v.x, -limit, limit), fly_clamp(v.y, -limit, limit));
}

static fly_fix kicked(fly_fix speed, fly_fix direction, int64_t amount) {
    if (!direction) {
        return speed;
    }
    int64_t sum = speed + (direction * amount >> 16);
    return sum > FLY_SPEED_LIMIT    ? FLY_SPEED_LIMIT
           : sum < -FLY_SPEED_LIMIT ? -FLY_SPEED_LIMIT
                                    : (fly_fix)sum;
}

void flyi_kick(flyi_body *body, fly_vec2 direction, int64_t amount) {
    body->velocity.x = kicked(body->velocity.x, direction.x, amount);
    body->velocity.y = kicked(body->velocity.y, direction.y, amount);
}

// The sides of a body that face a surface with this normal.
static uint32_t sides_facing(fly_vec2 normal) {
    uint32_t level = normal.y < 0 ? FLY_ON_FLOOR : normal.y ? FLY_ON_CEILING : 0;
    return level | (normal.x < 0 ? FLY_ON_RIGHT_WALL : normal.x ? FLY_ON_LEFT_WALL : 0);
}

// The speed below which a strike is only a body's weight, or a touch: it neither bounces nor wakes.
static fly_fix resting_speed(const fly_physics *physics, const flyi_body *body, fly_vec2 normal) {
    // Four ticks of falling towards the surface, and one of sliding down something else into it.
    fly_vec2 step = physics->gravity_step;
    int64_t pull =
        (int64_t)flyi_size(flyi_along(step, normal)) * 4 + flyi_size(step.x) + flyi_size(step.y);
    return fly_fix_saturate(FLY_ONE + (pull * flyi_size(body->gravity_scale) >> 8));
}

// The direction in which a push moves a rigid body: none of it towards a side that is braced.
static fly_vec2 way_out(flyi_body *other, fly_vec2 normal, int32_t tick_rate) {
    uint32_t held = other->braced & sides_facing(normal);
    fly_vec2 way = {held & FLY_ON_WALL ? 0 : -normal.x,
                    held & (FLY_ON_FLOOR | FLY_ON_CEILING) ? 0 : -normal.y};
    // Lean it on its wall by the least that moves it, or its next turn would not find the wall.
    if (held & FLY_ON_WALL && !other->velocity.x) {
        other->velocity.x = normal.x < 0 ? tick_rate : -tick_rate;
    }
    if (held & ~(uint32_t)FLY_ON_WALL && !other->velocity.y && !other->gravity_scale) {
        other->velocity.y = normal.y < 0 ? tick_rate : -tick_rate;
    }
    return way;
}

typedef struct exchange {
    fly_vec2 way;         // in which the other body gives
    uint32_t mine, yours; // each body's share of the change in their relative velocity
} exchange;

static exchange share_out(const fly_physics *physics, const flyi_body *body, flyi_body *other,
                          fly_vec2 normal, fly_fix closing) {
    exchange shares = {.mine = WHOLE_SHARE};
    if (!other || other->kind != FLY_BODY_RIGID) {
        return shares;
    }
    shares.way = way_out(other, normal, physics->tick_rate);
    uint32_t freedom = (uint32_t)-flyi_along(shares.way, normal);
    if (freedom < LEAST_FREEDOM || (!(other->flags & FLYI_AWAKE) && body->kind == FLY_BODY_RIGID &&
                                    closing <= resting_speed(physics, body, normal))) {
        return shares;
    }
    uint32_t mass = body->mass ? body->mass : FLY_ONE;
    uint32_t other_mass = body->mass ? other->mass : 0;
    if ((mass | other_mass) < 4096) { // small masses have too few bits to divide by
        mass *= 16;
        other_mass *= 16;
    }
    uint32_t total = other_mass + ((mass * (freedom >> 1) + WHOLE_SHARE / 2) >> SHARE_BITS);
    shares.mine = (other_mass << SHARE_BITS) / total;
    shares.yours = (mass << SHARE_BITS) / total;
    return shares;
}

// Coulomb friction: the slip that a strike can remove is in proportion to its force.
static void rub(flyi_body *body, flyi_body *other, fly_vec2 normal, fly_vec2 relative, int64_t grip,
                const exchange *shares) {
    fly_vec2 tangent = {-normal.y, normal.x};
    fly_fix limit = fly_fix_saturate(grip);
    int64_t slip = fly_clamp(flyi_along(relative, tangent), -limit, limit);
    flyi_kick(body, tangent, -slip * shares->mine / WHOLE_SHARE);
    if (other && shares->yours) {
        flyi_kick(other, tangent, slip * (WHOLE_SHARE - shares->mine) / WHOLE_SHARE);
    }
}

bool flyi_respond(const fly_physics *physics, flyi_body *body, flyi_body *other, fly_vec2 normal,
                  bool riding) {
    bool rigid = body->kind == FLY_BODY_RIGID;
    if (!rigid && !(other && other->kind == FLY_BODY_RIGID)) {
        fly_fix into = flyi_along(body->velocity, normal);
        if (into < 0) {
            flyi_kick(body, normal, -(int64_t)into);
        }
        return false;
    }
    uint32_t restitution = body->restitution;
    uint32_t friction = body->friction;
    fly_vec2 relative = body->velocity;
    if (other) {
        restitution = other->restitution > restitution ? other->restitution : restitution;
        friction = other->friction > friction ? other->friction : friction;
        if (other->kind != FLY_BODY_PLATFORM || !riding) {
            relative = flyi_minus(relative, other->velocity);
        }
    }
    fly_fix closing = -flyi_along(relative, normal);
    bool bounces = restitution && closing > resting_speed(physics, body, normal);
    // A platform carries what settles on it, whose velocity is from then on relative.
    if (other && other->kind == FLY_BODY_PLATFORM && !bounces) {
        relative = body->velocity;
        closing = -flyi_along(relative, normal);
    }
    if (closing < 0) {
        return false;
    }
    exchange shares = share_out(physics, body, other, normal, closing);
    int64_t change = closing + (bounces ? (int64_t)closing * restitution >> SHARE_BITS : 0);
    flyi_kick(body, normal, (rigid ? change : closing) * shares.mine >> SHARE_BITS);
    if (other && shares.yours) {
        flyi_kick(other, shares.way, change * shares.yours >> SHARE_BITS);
        other->flags |= FLYI_AWAKE;
        other->still_ticks =
            closing > resting_speed(physics, body, normal) ? 0 : other->still_ticks;
    } else if (!bounces && (!normal.x || !normal.y)) {
        body->braced |= (uint8_t)sides_facing(normal);
    }
    if (rigid && friction) {
        rub(body, other, normal, relative, change * friction >> 12, &shares);
    }
    return rigid && bounces;
}
