// What a strike does to velocities.
//
// There is no iterative solver. A body that rests against something immovable is `braced` on that
// side, and is itself immovable to whatever presses on it from the other. As the step moves what is
// ahead first, a stack of any height and any masses comes to rest, exactly, in one pass.
#include "base/hot.h"

#include "physics/move.h"

#define LEVEL_SIDES (FLY_ON_FLOOR | FLY_ON_CEILING)

// A body that can give way in less than this part of a push is taken not to give way at all.
#define LEAST_FREEDOM (FLY_ONE / 16)

fly_vec2 flyi_limited(fly_vec2 v, fly_fix limit) {
    return fly_vec2_of(fly_clamp(v.x, -limit, limit), fly_clamp(v.y, -limit, limit));
}

static fly_fix kicked(fly_fix speed, fly_fix factor, fly_fix amount) {
    int64_t sum = speed + ((int64_t)factor * amount >> 16);
    return sum > FLY_SPEED_LIMIT    ? FLY_SPEED_LIMIT
           : sum < -FLY_SPEED_LIMIT ? -FLY_SPEED_LIMIT
                                    : (fly_fix)sum;
}

void flyi_kick(flyi_body *body, fly_vec2 direction, fly_fix amount) {
    if (direction.x) {
        body->velocity.x = kicked(body->velocity.x, direction.x, amount);
    }
    if (direction.y) {
        body->velocity.y = kicked(body->velocity.y, direction.y, amount);
    }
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
    fly_fix pull =
        flyi_size(flyi_along(step, normal)) / 2 + flyi_size(step.x) / 8 + flyi_size(step.y) / 8;
    return fly_max(fly_fix_mul(pull, flyi_size(body->gravity_scale) * 256 * 8), FLY_ONE);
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
    fly_fix rebound; // the change to that speed, as a multiple of it: from 1 to 2
    bool gentle;     // it is no more than the resting speed
} clash;

// Gives a rigid body its part of a strike, though none towards the sides where it is `held`.
// Returns the share that is left for the body that struck it: exactly 1 if it did not give way.
static fly_fix push(const clash *hit, uint32_t held) {
    flyi_body *other = hit->other;
    fly_vec2 way = {held & FLY_ON_WALL ? 0 : -hit->normal.x,
                    held & LEVEL_SIDES ? 0 : -hit->normal.y};
    uint32_t freedom = (uint32_t)-flyi_along(way, hit->normal);
    bool gentle = hit->gentle && hit->body->kind == FLY_BODY_RIGID;
    if (freedom < LEAST_FREEDOM || (gentle && !(other->flags & FLYI_AWAKE))) {
        return FLY_ONE;
    }
    uint32_t mass = hit->body->mass ? hit->body->mass : UINT16_MAX;
    uint32_t other_mass = hit->body->mass ? other->mass : 0;
    if ((mass | other_mass) < 4096) { // small masses have too few bits to divide by
        mass *= 16;
        other_mass *= 16;
    }
    uint32_t total = other_mass + (uint32_t)flyi_times((fly_fix)mass, (fly_fix)freedom);
    fly_fix factor = flyi_times((fly_fix)((mass << 16) / total), hit->rebound);
    flyi_kick(other, flyi_scaled(way, factor), hit->closing);
    if (!gentle) {
        flyi_wake(other);
    }
    return fly_min((fly_fix)((other_mass << 16) / total), FLY_ONE - 1);
}

// Coulomb friction: the slip that a strike can remove is in proportion to its force.
static void rub(const clash *hit, fly_vec2 relative, fly_fix friction, fly_fix share) {
    fly_vec2 tangent = {-hit->normal.y, hit->normal.x};
    fly_fix limit = fly_fix_mul(hit->closing, flyi_times(friction, hit->rebound));
    fly_fix slip = fly_clamp(flyi_along(relative, tangent), -limit, limit);
    fly_fix mine = flyi_times(slip, share);
    flyi_kick(hit->body, tangent, -mine);
    if (share < FLY_ONE) {
        flyi_kick(hit->other, tangent, slip - mine);
    }
}

bool flyi_respond(fly_physics *physics, flyi_body *body, flyi_body *other, fly_vec2 normal,
                  fly_body ridden) {
    const flyi_body *struck = other ? other : &flyi_no_body;
    bool rigid = body->kind == FLY_BODY_RIGID;
    // A character is stopped by what it cannot push, and takes on none of its speed.
    if (!rigid && struck->kind != FLY_BODY_RIGID) {
        flyi_kick(body, normal, fly_max(-flyi_along(body->velocity, normal), 0));
        if (normal.x && normal.y) { // a slope turns speed from one axis to the other
            physics->hurried = true;
        }
        return false;
    }
    bool platform = struck->kind == FLY_BODY_PLATFORM;
    bool riding = platform && flyi_handle_of(physics, struck) == ridden;
    fly_vec2 relative = riding ? body->velocity : flyi_minus(body->velocity, struck->velocity);
    clash hit = {body, other, normal, -flyi_along(relative, normal), FLY_ONE, true};
    uint32_t sides = sides_facing(normal);
    bool pushes = struck->kind == FLY_BODY_RIGID && sides & ~(uint32_t)struck->braced;
    fly_fix restitution = 2 * fly_max(body->restitution, struck->restitution);
    if ((restitution || pushes) && hit.closing > resting_speed(physics, body, normal)) {
        hit.gentle = false;
        hit.rebound += restitution;
    }
    bool bounces = rigid && hit.rebound > FLY_ONE;
    // A platform carries what settles on it, whose velocity is from then on relative.
    if (platform && !bounces) {
        relative = body->velocity;
        hit.closing = -flyi_along(relative, normal);
    }
    if (hit.closing < 0) {
        return false;
    }
    fly_fix share = FLY_ONE;
    if (other && other->kind == FLY_BODY_RIGID) {
        lean(other, other->braced & sides, physics->tick_rate);
        share = pushes ? push(&hit, other->braced & sides) : FLY_ONE;
    }
    if (share < FLY_ONE || bounces || (normal.x && normal.y)) {
        flyi_kick(body, flyi_scaled(normal, bounces ? flyi_times(share, hit.rebound) : share),
                  hit.closing);
    } else {
        body->velocity.x -= normal.x ? relative.x : 0;
        body->velocity.y -= normal.y ? relative.y : 0;
        body->braced |= (uint8_t)sides;
    }
    if (rigid && (body->friction | struck->friction)) {
        rub(&hit, relative, 16 * fly_max(body->friction, struck->friction), share);
    }
    if (!flyi_is_zero(body->velocity)) {
        flyi_note_speed(physics, body);
    }
    if (pushes) {
        flyi_note_speed(physics, struck);
    }
    return bounces;
}
