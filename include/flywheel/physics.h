// Arcade physics: boxes and circles that do not rotate, among tiles and each other.
//
// Every move is swept, so nothing passes through or sinks into what blocks it, at any speed.
// Positions are centres, in pixels; speeds are pixels a second; y runs down.
//
//     fly_body ball = fly_body_create(physics, &(fly_body_desc){
//         .kind = FLY_BODY_RIGID, .position = FLY_VEC2(40, 0), .radius = FLY_FIX(4)});
//     fly_physics_step(physics);
//     fly_vec2 at = fly_body_position(physics, ball);
//
// Given a stale or null handle, a call that returns a fly_result gives FLY_ERROR_STALE, and any
// other gives zero.
#ifndef FLY_PHYSICS_H
#define FLY_PHYSICS_H

#include "geometry.h"
#include "pool.h"
#include "tiles.h"

FLY_BEGIN_DECLS

typedef struct fly_physics fly_physics;
typedef fly_handle fly_body;

// Each part of a velocity is kept within this.
#define FLY_SPEED_LIMIT (16000 * FLY_ONE)

// ---- Bodies ----

typedef enum fly_body_kind {
    FLY_BODY_NONE,      // no body: an error to create
    FLY_BODY_STATIC,    // a wall; ignores its velocity
    FLY_BODY_KINEMATIC, // a character: slides along what blocks it, and pushes rigid bodies
    FLY_BODY_RIGID,     // falls, bounces, stacks and sleeps
    FLY_BODY_SENSOR,    // blocks nothing and is never blocked; only reports
    FLY_BODY_PLATFORM,  // a wall that moves: never blocked; carries, pushes and crushes
} fly_body_kind;

typedef struct fly_body_desc {
    fly_body_kind kind;
    fly_vec2 size;  // of a box, up to 8,192 px
    fly_fix radius; // makes it a circle, and `size` is ignored
    fly_vec2 position, velocity;
    uint32_t user; // yours; contacts and hits repeat it

    // Two bodies meet when each one's mask has a bit of the other's layer.
    uint16_t layer; // default 1
    uint16_t mask;  // default all

    fly_fix mass;          // 1/256..255; default 1, but a kinematic body pushes any weight
    fly_fix restitution;   // 0..1; a pair uses the larger
    fly_fix friction;      // 0..8; a pair uses the larger
    fly_fix drag;          // 0..127: the rate, a second, at which speed decays
    fly_fix gravity_scale; // ±127; default 1 for a rigid body, and 0 for the other kinds
    fly_fix max_speed;     // whole pixels a second; default none

    // For kinematic bodies, in whole pixels up to 127. Negative turns one off.
    fly_fix step_height;       // walks up ledges this high; default off
    fly_fix snap_distance;     // follows a floor that drops this far, besides slopes; default 2
    fly_fix corner_correction; // slips round a corner that it clips by this much; default off

    bool one_way;       // blocks only what comes down on its top
    bool solid;         // kinematic bodies pass through each other unless one has this
    bool top_down;      // a kinematic body treats floors as walls: no snapping or stepping
    bool weightless;    // gravity scale 0
    bool ignores_tiles; // neither blocked by them nor told of them
    bool never_sleeps;
} fly_body_desc;

// Adds a body. A missing kind, a size of zero or less or over the limit, a position outside the
// world or a full pool gives the null handle, and is logged. Other values are clamped. A kinematic
// or rigid body inside a wall goes to the nearest free place when it next moves.
fly_body fly_body_create(fly_physics *physics, const fly_body_desc *desc);

// Removes a body, and wakes what it touched. No later contact names it.
fly_result fly_body_destroy(fly_physics *physics, fly_body body);

// Whether a handle names a body.
bool fly_body_exists(const fly_physics *physics, fly_body body);

// To change any setting: describe the body, edit the description, and configure the body with it.
// A description that fly_body_create would refuse gives FLY_ERROR_ARGUMENT and changes nothing.
fly_result fly_body_describe(const fly_physics *physics, fly_body body, fly_body_desc *desc);
fly_result fly_body_configure(fly_physics *physics, fly_body body, const fly_body_desc *desc);

// The centre, the box round the shape, the velocity, and the description's `user`. The velocity
// of a body that rides a platform is relative to it.
fly_vec2 fly_body_position(const fly_physics *physics, fly_body body);
fly_rect fly_body_bounds(const fly_physics *physics, fly_body body);
fly_vec2 fly_body_velocity(const fly_physics *physics, fly_body body);
uint32_t fly_body_user(const fly_physics *physics, fly_body body);

// Teleports a body. A position outside the world gives FLY_ERROR_ARGUMENT and changes nothing.
fly_result fly_body_set_position(fly_physics *physics, fly_body body, fly_vec2 position);

// Sets the velocity by which each step moves the body. What blocks the body changes it.
fly_result fly_body_set_velocity(fly_physics *physics, fly_body body, fly_vec2 velocity);

// Adds impulse ÷ mass to the velocity.
fly_result fly_body_apply_impulse(fly_physics *physics, fly_body body, fly_vec2 impulse);

// Bits of fly_body_status. The sides tell what stopped the body's latest move.
enum {
    FLY_ON_FLOOR = 1,
    FLY_ON_CEILING = 2,
    FLY_ON_LEFT_WALL = 4,
    FLY_ON_RIGHT_WALL = 8,
    FLY_ON_WALL = FLY_ON_LEFT_WALL | FLY_ON_RIGHT_WALL,
    FLY_ON_ANY_SIDE = FLY_ON_FLOOR | FLY_ON_CEILING | FLY_ON_WALL,
    FLY_CRUSHED = 16, // a platform has pressed it against something
    FLY_STUCK = 32,   // inside a wall with no free place near; it stays still
    FLY_ASLEEP = 64,  // at rest, and skipped by the step until disturbed
};

// The bits above: `if (fly_body_status(physics, hero) & FLY_ON_FLOOR)`.
uint32_t fly_body_status(const fly_physics *physics, fly_body body);

// The body that this one stands on; null on tiles or in the air.
fly_body fly_body_floor(const fly_physics *physics, fly_body body);

// ---- Moving a body now, rather than in the step ----

// What a move or a query met: a body, or else a cell.
typedef struct fly_hit {
    fly_body body;
    uint32_t user;
    uint8_t tile; // a fly_tile_kind; FLY_TILE_EMPTY for a body
    int32_t column, row;
    fly_vec2 position; // where the moving centre, or the ray, stopped
    fly_vec2 normal;   // a unit vector out of what was met
    fly_fix fraction;  // of the motion that was made, 0..1
} fly_hit;

// Moves a kinematic or rigid body by `motion` pixels as the step would, sliding along what blocks
// it. Its contacts come with the next step's. Any other kind gives FLY_ERROR_ARGUMENT.
fly_result fly_body_move_and_slide(fly_physics *physics, fly_body body, fly_vec2 motion);

// Likewise, but stops at the first thing that blocks it and leaves velocities alone. Returns
// whether something did, and then fills `hit`, which may be null.
bool fly_body_move_and_collide(fly_physics *physics, fly_body body, fly_vec2 motion, fly_hit *hit);

// Drops a body through the one-way floor that it stands on. Returns whether it stood on one.
bool fly_body_drop_through(fly_physics *physics, fly_body body);

// ---- Contacts ----

typedef enum fly_contact_phase {
    FLY_CONTACT_ENTER,
    FLY_CONTACT_STAY, // every later step, asleep or not
    FLY_CONTACT_EXIT,
} fly_contact_phase;

// One side's view of a contact. Each body of a pair gets its own, and each cell is a contact.
// If the other body is destroyed, the exit has neither `other` nor `tile`.
typedef struct fly_contact {
    fly_contact_phase phase;
    fly_body body, other; // `other` is null for a cell
    uint32_t user, other_user;
    uint8_t tile; // a fly_tile_kind; FLY_TILE_EMPTY for a body
    int32_t column, row;
    fly_vec2 normal; // a unit vector from the other towards `body`: (0, -1) on a floor
    fly_fix depth;   // of the overlap, up to 255 px; 0 when they only touch
    bool crushed;    // one is a platform, and the other has no room to give way
} fly_contact;

// Called after the bodies have moved. It may do anything but step.
typedef void fly_contact_fn(void *user, const fly_contact *contact);

// ---- The simulation ----

typedef struct fly_physics_desc {
    uint32_t max_bodies;   // default 64; up to 65,534
    uint32_t max_contacts; // default twice max_bodies; more still block, but go unreported
    uint32_t tick_rate;    // steps a second; default 60, up to 1,000
    uint32_t cell_size;    // pixels, a little over a typical body; default 32; affects only speed
    fly_vec2 gravity;      // pixels a second squared
    fly_contact_fn *on_contact;
    void *user;
    fly_logger logger;
} fly_physics_desc;

// The bytes that fly_physics_init needs. `desc` may be null.
size_t fly_physics_size(const fly_physics_desc *desc);

// Starts an empty simulation in `memory`, which must be aligned to 8 bytes.
fly_result fly_physics_init(fly_physics **physics, const fly_physics_desc *desc, void *memory,
                            size_t size);

// Moves every body by one tick, then reports contacts. From a contact callback it gives
// FLY_ERROR_ARGUMENT.
fly_result fly_physics_step(fly_physics *physics);

// Sets the tiles, or none for null, and wakes every body. The cells are read in place; call it
// again after changing any. Tiles are 1 to 256 px on a side, or it gives FLY_ERROR_ARGUMENT.
fly_result fly_physics_set_terrain(fly_physics *physics, const fly_terrain *terrain);

// Gravity. Changing it wakes every body.
fly_vec2 fly_physics_gravity(const fly_physics *physics);
void fly_physics_set_gravity(fly_physics *physics, fly_vec2 gravity);

// The first trouble of each sort is logged; all are counted.
typedef struct fly_physics_stats {
    uint32_t bodies, awake, contacts;
    uint32_t max_bodies, max_contacts;
    uint32_t bodies_high_water, contacts_high_water; // the most that there have been
    uint32_t refused_bodies;                         // max_bodies was reached
    uint32_t dropped_contacts;                       // max_contacts was reached
    uint32_t bad_arguments;                          // a description or a position was refused
    uint32_t embedded;                               // a body was found inside a wall
    uint32_t out_of_range;                           // a body was stopped at the edge of the world
    uint32_t dropped_motions;                        // a move was cut short after 255 strikes
} fly_physics_stats;

// The counts as they stand.
fly_physics_stats fly_physics_get_stats(const fly_physics *physics);

// ---- Queries ----

// What a query sees. Null or zero: tiles that block, and all bodies but sensors.
typedef struct fly_filter {
    uint16_t mask;   // layers; default all
    fly_body ignore; // usually the one who asks
    bool sensors;    // also sensors, and ladder, hazard and custom tiles
    bool no_tiles, no_bodies;
} fly_filter;

// What overlaps a point or a shape: bodies in slot order, then cells. Returns how many there are,
// and writes the first `capacity` of them. Edges that only touch do not count.
size_t fly_query_point(const fly_physics *physics, fly_vec2 point, const fly_filter *filter,
                       fly_hit *hits, size_t capacity);
size_t fly_query_box(const fly_physics *physics, fly_rect box, const fly_filter *filter,
                     fly_hit *hits, size_t capacity);
size_t fly_query_circle(const fly_physics *physics, fly_vec2 center, fly_fix radius,
                        const fly_filter *filter, fly_hit *hits, size_t capacity);

// The first thing in the way of a ray or a moving box. Returns whether there is one, and then
// fills `hit`, which may be null. Starting inside something is a hit at fraction 0. One-way floors
// count only from above.
bool fly_query_ray(const fly_physics *physics, fly_vec2 from, fly_vec2 to, const fly_filter *filter,
                   fly_hit *hit);
bool fly_query_sweep(const fly_physics *physics, fly_rect box, fly_vec2 motion,
                     const fly_filter *filter, fly_hit *hit);

FLY_END_DECLS

#endif
