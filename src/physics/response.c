// What a strike does to velocities.
//
// There is no iterative solver. A body that rests against something immovable is `braced` on that
// side, and is itself immovable to whatever presses on it from the other. As the step moves what is
// ahead first, a stack of any height and any masses comes to rest, exactly, in one pass.
#include "physics/move.h"

#define LEVEL_SIDES (FLY_ON_FLOOR | FLY_ON_CEILING)

// A body that can give way in less than this part of a push is taken not to give way at all.
#define LEAST_FREEDOM (FLY_ONE / 16)

const char fly_rigid_linked_ = 0;
FLYI_NEEDS(flyi_shoving_linked);

// Keeps a sum of pulls within 32 bits.
#define MAX_PULL (FLY_SPEED_LIMIT / 2)

// The sides of a body that face a surface with this normal.
static uint32_t sides_facing(fly_vec2 normal) {
    uint32_t level = normal.y < 0 ? FLY_ON_FLOOR : normal.y ? FLY_ON_CEILING : 0;
    return level | (normal.x < 0 ? FLY_ON_RIGHT_WALL : normal.x ? FLY_ON_LEFT_WALL : 0);
}

// The speed below which a strike is only a body's weight, or a touch: it neither bounces nor wakes.
static fly_fix resting_speed(const fly_physics *physics, const flyi_body *body, fly_vec2 normal) {
    // Four ticks of falling towards the surface, and one of sliding down something else into it.
    fly_vec2 step = physics->gravity_step;
    if (flyi_is_zero(step)) {
        return FLY_ONE;
    }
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
    fly_fix pull;    // what a tick of gravity adds to the body's part of that, if it is timed
    bool gentle;     // it is no more than the resting speed
} clash;

// The part of a strike's direction that is left to a body that is `held` on some sides.
static fly_vec2 way_left(const clash *hit, uint32_t held) {
    return fly_vec2_of(held & FLY_ON_WALL ? 0 : -hit->normal.x,
                       held & LEVEL_SIDES ? 0 : -hit->normal.y);
}

// What a tick of gravity adds to a body's speed along `way`.
static fly_fix pull_along(const fly_physics *physics, const flyi_body *body, fly_vec2 way) {
    fly_vec2 step = physics->gravity_step;
    fly_fix pull = fly_fix_saturate(((int64_t)step.x * way.x + (int64_t)step.y * way.y) >> 16);
    return fly_clamp(fly_fix_mul(pull, body->gravity_scale * 256), -MAX_PULL, MAX_PULL);
}

// A falling body crosses a whole tick at the speed that it has in the middle of it. Turning that
// speed round earlier in the tick would add energy, and later would take some, so a bounce goes by
// the speed at its own moment. A dull one need not, if it loses more than twice the difference.
static void time_bounce(const fly_physics *physics, clash *hit, uint32_t held, fly_fix when) {
    const flyi_body *other = hit->other;
    fly_fix pull = pull_along(physics, hit->body, flyi_reverse(hit->normal));
    fly_fix gain = flyi_times(pull, when - FLYI_MID_TICK);
    fly_fix doubt = 0;
    if (other && other->kind == FLY_BODY_RIGID) {
        // A body with no part in this turn stands where its last tick ended.
        fly_fix since = other->flags & FLYI_CROSSING  ? when
                        : other->flags & FLYI_WAITING ? 0
                                                      : FLY_ONE;
        gain -= flyi_times(pull_along(physics, other, way_left(hit, held)), since - FLYI_MID_TICK);
        doubt = held ? 0 : flyi_size(pull) / 2;
    }
    fly_fix closing = fly_fix_saturate((int64_t)hit->closing + gain);
    if (flyi_times(flyi_size(gain) + doubt, hit->rebound) <=
        flyi_times(closing / 2, 2 * FLY_ONE - hit->rebound)) {
        return;
    }
    hit->pull = pull;
    if (fly_fix_mul(closing, hit->rebound) > hit->closing) {
        hit->closing = closing;
    } else {
        hit->rebound = FLY_ONE;
    }
}

// A body that follows the one that it has struck waits behind it for the rest of its turn. It must
// not keep the speed that it would have had by falling meanwhile.
static void hold_up(const fly_physics *physics, const clash *hit, fly_fix when) {
    fly_fix unearned = flyi_times(hit->pull, physics->clock + physics->span - when);
    fly_fix speed = -flyi_along(hit->body->velocity, hit->normal);
    flyi_kick(hit->body, hit->normal, fly_max(fly_min(unearned, speed), 0));
}

// Gives a rigid body its part of a strike, though none towards the sides where it is `held`.
// Returns the share that is left for the body that struck it: exactly 1 if it did not give way.
static fly_fix push(const clash *hit, uint32_t held) {
    flyi_body *other = hit->other;
    fly_vec2 way = way_left(hit, held);
    uint32_t freedom = (uint32_t)-flyi_along(way, hit->normal);
    bool gentle = hit->gentle && hit->body->kind == FLY_BODY_RIGID;
    // A moving body that gave no way would be a bat, and add energy to a bounce.
    bool bats = hit->rebound > FLY_ONE && !flyi_is_zero(other->velocity);
    if (freedom < (bats ? LEAST_FREEDOM / 256 : LEAST_FREEDOM) ||
        (gentle && !(other->flags & FLYI_AWAKE))) {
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

// The sides of a strike on which the struck body cannot give way.
static uint32_t sides_held(const flyi_body *struck, uint32_t sides, bool lively) {
    // Once thrown off what it rested on, it would be a bat too.
    return struck->braced & sides & ~(lively ? sides_facing(struck->velocity) : 0);
}

// Shares a strike between the two bodies. `relative` is the body's velocity, less the other's.
static void exchange(fly_physics *physics, const clash *hit, fly_vec2 relative, uint32_t held) {
    flyi_body *body = hit->body;
    const flyi_body *struck = hit->other ? hit->other : &flyi_no_body;
    fly_vec2 normal = hit->normal;
    bool rigid = body->kind == FLY_BODY_RIGID;
    bool bounces = rigid && hit->rebound > FLY_ONE;
    uint32_t sides = sides_facing(normal);
    fly_fix share = FLY_ONE;
    if (hit->other && struck->kind == FLY_BODY_RIGID) {
        lean(hit->other, held, physics->tick_rate);
        share = sides & ~held ? push(hit, held) : FLY_ONE;
    }
    if (share < FLY_ONE || bounces || (normal.x && normal.y)) {
        flyi_kick(body, flyi_scaled(normal, bounces ? flyi_times(share, hit->rebound) : share),
                  hit->closing);
    } else {
        body->velocity.x -= normal.x ? relative.x : 0;
        body->velocity.y -= normal.y ? relative.y : 0;
        body->braced |= (uint8_t)sides;
    }
    if (rigid && (body->friction | struck->friction)) {
        rub(hit, relative, 16 * fly_max(body->friction, struck->friction), share);
    }
    flyi_note_speed(physics, body);
    flyi_note_speed(physics, struck);
}

static bool respond(fly_physics *physics, flyi_body *body, flyi_body *other, fly_vec2 normal,
                    fly_body ridden, fly_fix when) {
    const flyi_body *struck = other ? other : &flyi_no_body;
    bool rigid = body->kind == FLY_BODY_RIGID;
    bool platform = struck->kind == FLY_BODY_PLATFORM;
    bool riding = platform && flyi_handle_of(physics, struck) == ridden;
    fly_vec2 relative = riding ? body->velocity : flyi_minus(body->velocity, struck->velocity);
    clash hit = {body, other, normal, -flyi_along(relative, normal), FLY_ONE, 0, true};
    fly_fix restitution = 2 * fly_max(body->restitution, struck->restitution);
    uint32_t sides = sides_facing(normal);
    uint32_t held = sides_held(struck, sides, rigid && restitution);
    bool pushes = struck->kind == FLY_BODY_RIGID && sides & ~held;
    if ((restitution || pushes) && hit.closing > resting_speed(physics, body, normal)) {
        hit.gentle = false;
        hit.rebound += restitution;
        if (rigid && restitution && !flyi_is_zero(physics->gravity_step)) {
            time_bounce(physics, &hit, held, when);
        }
    }
    bool bounces = rigid && hit.rebound > FLY_ONE;
    // A platform carries what settles on it, whose velocity is from then on relative.
    if (platform && !bounces) {
        relative = body->velocity;
        hit.closing = -flyi_along(relative, normal);
    }
    if (hit.closing >= 0) {
        exchange(physics, &hit, relative, held);
    } else if (rigid && restitution) { // the other is in the way, though it is leaving
        hit.pull = pull_along(physics, body, flyi_reverse(normal));
    }
    if (pushes && hit.pull) {
        hold_up(physics, &hit, when);
    }
    return bounces;
}

const flyi_rigid_calls flyi_rigid = {respond};
