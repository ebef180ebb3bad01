// The simulation's records. Those in the state block have one layout on every processor.
#ifndef FLY_PHYSICS_STATE_H
#define FLY_PHYSICS_STATE_H

#include <flywheel/physics.h>

#include "base/slots.h"
#include "physics/grid.h"
#include "physics/shape.h"

#define FLYI_MAX_SIZE (8192 * FLY_ONE)

// No move is longer on either axis. With the limits on size and position, edges then fit 32 bits.
#define FLYI_MAX_TRAVEL (4096 * FLY_ONE)

// Keep a function's code and locals out of its callers, or put them in each.
#ifdef __GNUC__
#define FLYI_APART __attribute__((noinline))
#define FLYI_WITHIN inline __attribute__((always_inline))
#else
#define FLYI_APART
#define FLYI_WITHIN inline
#endif

enum { // flyi_body.flags
    FLYI_ONE_WAY = 1 << 0,
    FLYI_SOLID = 1 << 1,
    FLYI_TOP_DOWN = 1 << 2,
    FLYI_IGNORES_TILES = 1 << 3,
    FLYI_NEVER_SLEEPS = 1 << 4,
    FLYI_AWAKE = 1 << 5,
    FLYI_FROZEN = 1 << 6,
    FLYI_UNCHECKED = 1 << 7, // may be inside a wall
    FLYI_STUCK = 1 << 8,
    FLYI_SQUEEZED = 1 << 9,  // crushed since its last turn
    FLYI_STARTED = 1 << 10,  // has begun its turn in this step
    FLYI_WAITING = 1 << 11,  // and has yet to move
    FLYI_CROSSING = 1 << 12, // takes this step in slices
    FLYI_SLICED = 1 << 13,   // has a turn in the current one
    FLYI_RESUMED = 1 << 14,  // and has had a turn in an earlier one
    FLYI_CARRIED = 1 << 15,  // by the platform that is moving
};

typedef struct flyi_body {
    flyi_shape shape;
    fly_vec2 velocity;
    uint32_t user;
    fly_body floor;
    int8_t drift_x, drift_y; // since still_ticks began, in 64ths of a pixel
    uint16_t mass;           // in 256ths; zero for a kinematic body that pushes any weight
    uint16_t layer, mask;
    uint16_t restitution;  // in 32,768ths
    uint16_t friction;     // in 4,096ths
    uint16_t drag;         // in 256ths
    int16_t gravity_scale; // in 256ths
    uint16_t max_speed;
    uint16_t flags;
    uint8_t kind;   // FLY_BODY_NONE in a free slot
    uint8_t status; // the sides and FLY_CRUSHED
    uint8_t braced; // the sides on which it rests against something that cannot give way
    uint8_t still_ticks;
    int8_t step_height, snap_distance, corner_correction;
    uint8_t depth; // the number of pushes under which it was made
} flyi_body;

enum {                  // flyi_contact.flags
    FLYI_TOLD = 1 << 0, // `body` has had its enter; shifted left by one, `other` has
    FLYI_TOLD_BOTH = 3,
    FLYI_FRESH = 1 << 2,   // a move found it since the last review
    FLYI_PASSING = 1 << 3, // neither blocks the other
    FLYI_CRUSHING = 1 << 4,
    FLYI_ENDED = 1 << 5,
    FLYI_DOUBTFUL = 1 << 6,  // the last review took a move's word for it
    FLYI_SUSPENDED = 1 << 7, // its bodies are frozen
};

typedef struct flyi_contact {
    uint16_t body;  // of two bodies, the lower index; FLYI_NONE once destroyed
    uint16_t other; // an index likewise, or a cell's column
    uint16_t row;   // of a cell
    uint8_t tile;   // FLY_TILE_EMPTY for a body
    uint8_t flags;

    int16_t normal_x, normal_y; // in 16,384ths, towards `body`
    fly_fix depth;
} flyi_contact;

typedef enum flyi_trouble {
    FLYI_DROPPED_CONTACT,
    FLYI_BAD_ARGUMENT,
    FLYI_EMBEDDED,
    FLYI_OUT_OF_RANGE,
    FLYI_DROPPED_MOTION,
    FLYI_TROUBLES
} flyi_trouble;

typedef struct flyi_physics_state {
    fly_vec2 gravity;
    uint32_t troubles[FLYI_TROUBLES];
    uint32_t contact_count, contacts_high_water;
    uint32_t depth;
} flyi_physics_state;

_Static_assert(sizeof(flyi_body) == 64 && sizeof(flyi_contact) == 16, "state has no padding");

struct fly_physics {
    flyi_physics_state *state;
    fly_pool *pool;
    flyi_body *bodies;
    flyi_contact *contacts; // in the order in which they began

    // The rest is settings, or can be worked out again from the state.
    flyi_grid grid;
    uint16_t *first_contact; // a hash table, chained through `next_contact`
    uint16_t *next_contact;
    uint16_t *notes;    // one for each body, of use within one phase of a step
    uint16_t *crossing; // the bodies that take this step in slices
    uint32_t max_contacts, chain_mask;
    uint32_t platforms; // no fewer than there are
    int32_t tick_rate;
    int32_t plain_rate;    // the same, if a motion is simply a velocity over it; else zero
    fly_fix clock, span;   // the part of the tick that a turn covers; outside slices, 0 and 1
    uint32_t turn_flags;   // those of a body that has a turn to come
    fly_fix least_fast;    // no body is fast at this speed on each axis
    fly_vec2 gravity_step; // what gravity adds to a velocity in a tick
    bool delivering, contacts_ended;
    bool hurried; // there may be two fast bodies; if it is false, there are not
    bool warned_of_units : 1, given_real_speed : 1;
    fly_terrain terrain;
    flyi_slope slopes[4]; // up, down, gently up, gently down
    fly_contact_fn *on_contact;
    void *user;
    fly_logger logger;
};

// All zero: what a stale handle reads as, and what a cell is to a body that strikes it.
extern const flyi_body flyi_no_body;

// The body of a handle; null if it is stale.
static inline flyi_body *flyi_body_of(const fly_physics *physics, fly_body handle) {
    return fly_pool_get(physics->pool, handle);
}

static inline uint32_t flyi_index_of(const fly_physics *physics, const flyi_body *body) {
    return (uint32_t)(body - physics->bodies);
}

static inline fly_body flyi_handle_of(const fly_physics *physics, const flyi_body *body) {
    return flyi_pool_handle(physics->pool, flyi_index_of(physics, body));
}

// Whether other things can block and push a body.
inline bool flyi_is_movable(const flyi_body *body) {
    return body->kind == FLY_BODY_KINEMATIC || body->kind == FLY_BODY_RIGID;
}

inline bool flyi_layers_meet(const flyi_body *a, const flyi_body *b) {
    return (a->mask & b->layer) && (b->mask & a->layer);
}

// Whether `other` stops `body`, leaving aside layers and one-way floors.
inline bool flyi_blocks(const flyi_body *other, const flyi_body *body) {
    if (body->kind == FLY_BODY_KINEMATIC && other->kind == FLY_BODY_KINEMATIC) {
        return (body->flags | other->flags) & FLYI_SOLID;
    }
    return flyi_is_movable(body) && other->kind != FLY_BODY_SENSOR;
}

static inline bool flyi_meets_tiles(const fly_physics *physics, const flyi_body *body) {
    return physics->terrain.kinds && !(body->flags & FLYI_IGNORES_TILES);
}

// A quick test that a box moved by `offset` has its centre in the world; it errs towards false.
static inline bool flyi_is_far_from_edge(const flyi_aabb *box, fly_vec2 offset) {
    const uint32_t span = 2U * FLY_WORLD_LIMIT - FLYI_MAX_SIZE / 2;
    return (uint32_t)(box->left + offset.x) + FLY_WORLD_LIMIT < span &&
           (uint32_t)(box->top + offset.y) + FLY_WORLD_LIMIT < span;
}

static inline void flyi_wake(flyi_body *body) {
    body->flags |= FLYI_AWAKE;
    body->still_ticks = 0;
}

// One tick's worth of a velocity.
static inline fly_vec2 flyi_travel(const fly_physics *physics, fly_vec2 velocity) {
    return fly_vec2_of(velocity.x / physics->tick_rate, velocity.y / physics->tick_rate);
}

// How far a body's velocity takes it in `span` of a tick.
fly_vec2 flyi_motion_over(const fly_physics *physics, const flyi_body *body, fly_fix span);

// Must follow whatever may make a body fast. It spares ordinary ticks the search for such bodies.
static inline void flyi_note_speed(fly_physics *physics, const flyi_body *body) {
    uint32_t least = (uint32_t)physics->least_fast;
    if ((uint32_t)body->velocity.x + least > 2 * least ||
        (uint32_t)body->velocity.y + least > 2 * least) {
        physics->hurried = true;
    }
}

// v, with each part kept within ±limit.
fly_vec2 flyi_limited(fly_vec2 v, fly_fix limit);

// Adds direction × amount to a body's velocity, within the speed limit.
void flyi_kick(flyi_body *body, fly_vec2 direction, fly_fix amount);

// Applies a tick of drag, and the speed limit.
void flyi_hold_back(const fly_physics *physics, flyi_body *body);

// fly_body_configure, without linking anything.
fly_result flyi_body_configure(fly_physics *physics, fly_body body, const fly_body_desc *desc);

// Counts a trouble, and logs the first of its sort.
void flyi_report(fly_physics *physics, flyi_trouble trouble, const char *text);

// Only counts it, and returns whether it is the first.
bool flyi_count_trouble(fly_physics *physics, flyi_trouble trouble);

// Wakes the movable bodies that touch a box and that `source` blocks, and adds `flags` to theirs.
void flyi_disturb(fly_physics *physics, const flyi_aabb *box, const flyi_body *source,
                  uint32_t flags);

#endif
