// What a strike does to velocities.
//
// There is no iterative solver. A body that rests against something immovable is `braced` on that
// side, and is itself immovable to whatever presses on it from the other. As the step moves what is
// ahead first, a stack of any height and any masses comes to rest, exactly, in one pass.
#include "physics/move.h"

#define LEVEL_SIDES (FLY_ON_FLOOR | FLY_ON_CEILING)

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

// Leans a body on the sides where it is pressed, by the least that moves it. At rest and with no
// weight to do that, its next turn would not find those walls again.
static void lean(flyi_body *body, uint32_t sides, int32_t tick_rate) {
    if (sides & FLY_ON_WALL && !body->velocity.x) {
        body->velocity.x = sides & FLY_ON_RIGHT_WALL ? tick_rate : -tick_rate;
    }
    if (sides & LEVEL_SIDES && !body->gravity_scale && !body->velocity.y) {
        body->velocity.y = sides & FLY_ON_FLOOR ? tick_rate : -tick_rate;
    }
}

// One strike, seen from the body that moved.
typedef struct clash {
    flyi_body *body, *other;
    fly_vec2 normal;
    fly_fix closing; // their speed towards each other
    int64_t change;  // to that speed: more than all of it, if they bounce
} clash;

// Gives a rigid body its part of a strike, though none towards a side on which it is braced.
// Returns the share that is left for the body that struck it.
static uint32_t push(const fly_physics *physics, const clash *hit, uint32_t sides) {
    const flyi_body *body = hit->body;
    flyi_body *other = hit->other;
    uint32_t held = other->braced & sides;
    fly_vec2 way = {held & FLY_ON_WALL ? 0 : -hit->normal.x,
                    held & LEVEL_SIDES ? 0 : -hit->normal.y};
    uint32_t freedom = (uint32_t)-flyi_along(way, hit->normal);
    bool gentle =
        body->kind == FLY_BODY_RIGID && hit->closing <= resting_speed(physics, body, hit->normal);
    if (freedom < LEAST_FREEDOM || (gentle && !(other->flags & FLYI_AWAKE))) {
        return WHOLE_SHARE;
    }
    uint32_t mass = body->mass ? body->mass : FLY_ONE;
    uint32_t other_mass = body->mass ? other->mass : 0;
    if ((mass | other_mass) < 4096) { // small masses have too few bits to divide by
        mass *= 16;
        other_mass *= 16;
    }
    uint32_t total = other_mass + ((mass * (freedom >> 1) + WHOLE_SHARE / 2) >> SHARE_BITS);
    flyi_kick(other, way, hit->change * ((mass << SHARE_BITS) / total) >> SHARE_BITS);
    if (!gentle) {
        flyi_wake(other);
    }
    uint32_t share = (other_mass << SHARE_BITS) / total;
    return share < WHOLE_SHARE ? share : WHOLE_SHARE - 1;
}

// Coulomb friction: the slip that a strike can remove is in proportion to its force.
static void rub(const clash *hit, fly_vec2 relative, uint32_t friction, uint32_t share) {
    fly_vec2 tangent = {-hit->normal.y, hit->normal.x};
    fly_fix limit = fly_fix_saturate(hit->change * friction >> 12);
    int64_t slip = fly_clamp(flyi_along(relative, tangent), -limit, limit);
    int64_t mine = slip * share / WHOLE_SHARE;
    flyi_kick(hit->body, tangent, -mine);
    if (share < WHOLE_SHARE) {
        flyi_kick(hit->other, tangent, slip - mine);
    }
}

bool flyi_respond(const fly_physics *physics, flyi_body *body, flyi_body *other, fly_vec2 normal,
                  fly_body ridden) {
    static const flyi_body wall = {.kind = FLY_BODY_STATIC};
    const flyi_body *struck = other ? other : &wall;
    bool rigid = body->kind == FLY_BODY_RIGID;
    // A character is stopped by what it cannot push, and takes on none of its speed.
    if (!rigid && struck->kind != FLY_BODY_RIGID) {
        fly_fix away = flyi_along(body->velocity, normal);
        if (away < 0) {
            flyi_kick(body, normal, -(int64_t)away);
        }
        return false;
    }
    bool platform = struck->kind == FLY_BODY_PLATFORM;
    bool riding = platform && flyi_handle_of(physics, struck) == ridden;
    fly_vec2 relative = riding ? body->velocity : flyi_minus(body->velocity, struck->velocity);
    clash hit = {body, other, normal, -flyi_along(relative, normal), 0};
    int32_t restitution = fly_max(body->restitution, struck->restitution);
    bool bounces = restitution && hit.closing > resting_speed(physics, body, normal);
    // A platform carries what settles on it, whose velocity is from then on relative.
    if (platform && !bounces) {
        relative = body->velocity;
        hit.closing = -flyi_along(relative, normal);
    }
    if (hit.closing < 0) {
        return false;
    }
    hit.change = hit.closing + (bounces ? (int64_t)hit.closing * restitution >> SHARE_BITS : 0);
    uint32_t sides = sides_facing(normal);
    uint32_t share = WHOLE_SHARE;
    if (other && other->kind == FLY_BODY_RIGID) {
        lean(other, other->braced & sides, physics->tick_rate);
        share = sides & ~(uint32_t)other->braced ? push(physics, &hit, sides) : WHOLE_SHARE;
    }
    bounces = bounces && rigid;
    if (share < WHOLE_SHARE || bounces || (normal.x && normal.y)) {
        flyi_kick(body, normal, (rigid ? hit.change : hit.closing) * share >> SHARE_BITS);
    } else {
        body->velocity.x -= normal.x ? relative.x : 0;
        body->velocity.y -= normal.y ? relative.y : 0;
        body->braced |= (uint8_t)sides;
    }
    if (rigid && (body->friction | struck->friction)) {
        rub(&hit, relative, (uint32_t)fly_max(body->friction, struck->friction), share);
    }
    return bounces;
}
