#include "physics/move.h"

#include "base/root.h"

// A corner takes two strikes. A body that gets nowhere in this many is jammed.
#define JAM_STRIKES 5
#define JAM_LENGTH (FLY_ONE / 4)

// Bounds the work on a body that rattles in a narrow gap. A multiple of JAM_STRIKES.
#define MAX_STRIKES 255

const char fly_walls_linked_ = 0;
const flyi_wall_calls flyi_walls = {flyi_move, flyi_eject};

// A slide, between one strike and the next.
typedef struct course {
    flyi_mover *mover;
    flyi_slide_mode mode;
    fly_vec2 wanted;
    fly_vec2 motion;   // the next to sweep
    fly_vec2 previous; // the normal of the last strike; zero before the first
    fly_fix time_left; // of a flight
    fly_fix goal;      // where its own motion would take the shape's top
    fly_fix beyond;    // how far it has to go past the top of the slope that it climbs
    fly_fix length;    // covered since it was last seen not to be jammed
    bool bounced;      // off the last strike
    bool climbing, sloped;
} course;

void flyi_note_strike(const fly_physics *physics, flyi_body *body, const flyi_body *other,
                      fly_vec2 normal) {
    if (normal.y <= -FLYI_FLAT) {
        body->status |= FLY_ON_FLOOR;
        body->floor = other && !(body->flags & FLYI_TOP_DOWN) ? flyi_handle_of(physics, other) : 0;
    } else {
        body->status |= normal.y >= FLYI_FLAT ? FLY_ON_CEILING
                        : normal.x > 0        ? FLY_ON_LEFT_WALL
                                              : FLY_ON_RIGHT_WALL;
    }
}

bool flyi_respond(fly_physics *physics, flyi_body *body, flyi_body *other, fly_vec2 normal,
                  fly_body ridden, fly_fix when) {
    if (body->kind == FLY_BODY_RIGID || (other && other->kind == FLY_BODY_RIGID)) {
        return flyi_rigid.respond(physics, body, other, normal, ridden, when);
    }
    // A character is stopped by what it cannot push, and takes on none of its speed.
    flyi_kick(body, normal, fly_max(-flyi_along(body->velocity, normal), 0));
    flyi_note_speed(physics, body); // a slope turns speed from one axis to the other
    return false;
}

// What is left of a motion once the part that goes into a surface is removed. On a slope or a curve
// it aims a little outwards, by more than the normal's rounding can have turned it inwards.
static fly_vec2 deflect(fly_vec2 motion, fly_vec2 normal, bool keep_pace) {
    fly_fix into = -flyi_along(motion, normal);
    if (into <= 0) {
        return motion;
    }
    if (!normal.x || !normal.y) {
        return fly_vec2_of(normal.x ? 0 : motion.x, normal.y ? 0 : motion.y);
    }
    fly_fix lift = 4 + ((flyi_size(motion.x) + flyi_size(motion.y)) >> 13);
    if (keep_pace) {
        fly_fix grade = normal.x * (FLY_ONE / 4) / -normal.y * 4;
        return fly_vec2_of(motion.x, motion.x ? flyi_times(motion.x, grade) - 2 * lift : 0);
    }
    return flyi_minus(motion, flyi_scaled(normal, -into - lift));
}

// The shorter way past an obstacle's side, unless that is against the motion.
static fly_fix way_round(fly_fix backwards, fly_fix forwards, fly_fix motion) {
    return motion < 0 || (!motion && -backwards < forwards) ? backwards : forwards;
}

// Steps a kinematic body up a ledge or round a corner, if it is small and the way beyond is clear.
static bool slip_past(flyi_mover *mover, const flyi_strike *strike, bool grounded) {
    const flyi_body *body = mover->body;
    const flyi_aabb *box = &mover->shape.box;
    const flyi_aabb *other = &strike->obstacle.shape.box;
    bool wall = flyi_size(strike->normal.y) < FLYI_FLAT;
    fly_fix limit = (grounded && wall ? body->step_height : body->corner_correction) * FLY_ONE;
    if (limit <= 0) {
        return false;
    }
    fly_vec2 aside = {0, 0};
    fly_vec2 ahead = {0, 0};
    if (wall) {
        aside.y = way_round(other->top - box->bottom, other->bottom - box->top,
                            grounded ? -1 : strike->rest.y);
        ahead.x = strike->normal.x > 0 ? -FLYI_TOUCH : FLYI_TOUCH;
    } else {
        aside.x = way_round(other->left - box->right, other->right - box->left, strike->rest.x);
        ahead.y = strike->normal.y > 0 ? -FLYI_TOUCH : FLYI_TOUCH;
    }
    flyi_strike blocked;
    if (flyi_size(aside.x + aside.y) > limit || flyi_probe(mover, aside, &blocked)) {
        return false;
    }
    flyi_translate(&mover->shape.box, aside);
    bool clear = !flyi_probe(mover, ahead, &blocked);
    flyi_translate(&mover->shape.box, flyi_reverse(aside));
    return clear && !flyi_sweep(mover, aside, &blocked);
}

// A body that is caught between two surfaces rests on them as it would on a floor.
static void wedge(const fly_physics *physics, flyi_body *body, fly_vec2 motion) {
    if (!body->gravity_scale || flyi_is_zero(physics->gravity_step)) {
        return; // with no weight it is only delayed, and keeps its energy
    }
    bool sideways = flyi_size(motion.x) > flyi_size(motion.y);
    body->velocity = fly_vec2_of(0, 0);
    body->braced |= sideways ? (motion.x > 0 ? FLY_ON_RIGHT_WALL : FLY_ON_LEFT_WALL)
                             : (motion.y > 0 ? FLY_ON_FLOOR : FLY_ON_CEILING);
}

// A character with no mass keeps its pace: what it pushes goes first, by the rest of the motion.
static bool barge(flyi_mover *mover, const flyi_strike *strike) {
    fly_physics *physics = mover->physics;
    flyi_body *crate = strike->obstacle.body;
    if (mover->body->mass || crate->kind != FLY_BODY_RIGID) {
        return false;
    }
    fly_vec2 push = flyi_scaled(strike->normal, flyi_along(strike->rest, strike->normal));
    // The body takes its place first, so that nothing is shoved into it.
    flyi_aabb start = mover->body->shape.box;
    flyi_mover_finish(mover);
    flyi_disturb(physics, &start, mover->body, 0);
    bool gave_way = flyi_shoving.shove(physics, crate, push);
    mover->shape = mover->body->shape;
    mover->searched.left = INT32_MAX;
    if (!gave_way) {
        flyi_respond(physics, mover->body, NULL, strike->normal, 0,
                     FLYI_MID_TICK); // it is as good as a wall
        return false;
    }
    flyi_respond(physics, mover->body, crate, strike->normal, 0, FLYI_MID_TICK);
    return true;
}

// A slope lifts feet as far as its own top. The rest of their motion goes on from there.
static void climb(course *self, const flyi_obstacle *slope) {
    const flyi_mover *mover = self->mover;
    fly_fix height = mover->shape.box.bottom - slope->shape.box.top;
    fly_vec2 motion = self->motion;
    self->climbing = true;
    if (-motion.y <= height) {
        return;
    }
    fly_fix run = (fly_fix)flyi_divide((int64_t)motion.x * height, -motion.y);
    // Feet that end over the top, and will be put down again, need not stop there.
    bool snaps =
        self->mode != FLYI_SHOVED && self->wanted.y >= 0 && mover->body->snap_distance >= 0;
    if (!snaps || flyi_size(motion.x - run) > flyi_half_width(mover) - mover->shape.radius / 2) {
        self->beyond = motion.x - run;
        self->motion = fly_vec2_of(run, -height);
    }
}

// What is left of a climb without the slope, whose lift was never the body's own.
static fly_vec2 end_climb(course *self, fly_fix rest) {
    fly_vec2 motion = {rest + self->beyond, fly_min(self->goal - self->mover->shape.box.top, 0)};
    self->beyond = 0;
    self->climbing = false;
    return motion;
}

// Changes velocities and the status for a strike. Returns whether the body bounced.
static bool react(course *self, const flyi_strike *strike, bool on_foot) {
    fly_physics *physics = self->mover->physics;
    flyi_body *body = self->mover->body;
    flyi_body *other = strike->obstacle.body;
    // Feet meet every floor as if it were level, so they neither slip nor slow down.
    fly_vec2 normal = on_foot ? fly_vec2_of(0, -FLY_ONE) : strike->normal;
    fly_fix when = FLYI_MID_TICK;
    if (self->mode == FLYI_FLYING) {
        self->time_left = flyi_times(self->time_left, FLY_ONE - strike->fraction);
        when = physics->clock + physics->span - self->time_left;
    }
    bool bounced = flyi_respond(physics, body, other, normal, self->mover->floor, when);
    flyi_note_strike(physics, body, bounced ? NULL : other, normal);
    return bounced;
}

// Works out the motion that follows a strike. Returns false if there is none.
static bool turn_aside(course *self, const flyi_strike *strike) {
    flyi_mover *mover = self->mover;
    flyi_body *body = mover->body;
    bool on_foot = flyi_walks(body) && strike->normal.y <= -FLYI_FLAT;
    bool bounced = false;
    self->motion = strike->rest;
    if (self->mode != FLYI_SHOVED) {
        if (body->kind == FLY_BODY_KINEMATIC && !on_foot &&
            (slip_past(mover, strike, self->mode == FLYI_WALKING) ||
             (strike->obstacle.body && barge(mover, strike)))) {
            return true;
        }
        bounced = react(self, strike, on_foot);
    }
    if (self->mode == FLYI_FLYING) {
        if (flyi_is_zero(body->velocity)) {
            return false;
        }
        self->motion = flyi_scaled(flyi_travel(mover->physics, body->velocity), self->time_left);
        self->motion = flyi_limited(self->motion, FLYI_MAX_TRAVEL / 4);
    }
    self->motion = deflect(self->motion, strike->normal, on_foot);
    if (flyi_is_zero(self->motion)) {
        return false;
    }
    if (on_foot && strike->normal.x) {
        self->sloped = true;
        if (self->motion.y < 0) {
            climb(self, &strike->obstacle);
        }
    }
    if (!bounced && !on_foot && !self->bounced && !flyi_is_zero(self->previous) &&
        flyi_along(self->motion, self->previous) < -FLYI_SKIN) {
        if (self->mode == FLYI_FLYING) {
            wedge(mover->physics, body, self->wanted);
        }
        return false;
    }
    self->previous = strike->normal;
    self->bounced = bounced;
    return true;
}

// Ends a slide that keeps striking. `before` is the normal of the strike before the last.
static void give_up(course *self, fly_vec2 before) {
    flyi_mover *mover = self->mover;
    fly_vec2 tangent = {-self->previous.y, self->previous.x};
    fly_vec2 along = flyi_scaled(tangent, flyi_along(self->motion, tangent));
    flyi_strike strike;
    if (self->length > JAM_LENGTH) {
        flyi_report(mover->physics, FLYI_DROPPED_MOTION,
                    "a move was cut short after 255 strikes: slow the body or widen its way");
    }
    if (flyi_along(before, self->previous) < -FLY_FIX(0.999) && !flyi_is_zero(along)) {
        flyi_sweep(mover, along, &strike); // between two walls that face, the way along is open
    } else if (self->mode == FLYI_FLYING && self->length <= JAM_LENGTH &&
               self->time_left > flyi_times(mover->physics->span, FLY_FIX(0.9))) {
        wedge(mover->physics, mover->body, self->wanted); // bouncing on the spot
    }
}

bool flyi_slide(flyi_mover *mover, fly_vec2 motion, flyi_slide_mode mode) {
    course self = {
        mover, mode, motion, motion, {0, 0}, mover->physics->span, mover->shape.box.top + motion.y,
        0,     0,    false,  false,  false};
    flyi_strike strike;
    for (int strikes = 0;;) {
        if (!flyi_sweep(mover, self.motion, &strike)) {
            if (!self.beyond) {
                break;
            }
            self.motion = end_climb(&self, 0);
            continue;
        }
        fly_vec2 made = flyi_minus(self.motion, strike.rest);
        fly_vec2 before = self.previous;
        strike.rest = self.climbing ? end_climb(&self, strike.rest.x) : strike.rest;
        if (!turn_aside(&self, &strike)) {
            break;
        }
        self.length += fly_min(flyi_size(made.x) + flyi_size(made.y), FLY_ONE);
        if (++strikes % JAM_STRIKES == 0) {
            if (self.length <= JAM_LENGTH || strikes == MAX_STRIKES) {
                give_up(&self, before);
                break;
            }
            self.length = 0;
        }
    }
    return self.sloped;
}
