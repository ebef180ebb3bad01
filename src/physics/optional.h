// The parts of physics that a game links only if its bodies or maps need them: see base/link.h.
//
// A body is refused unless its parts are linked, so a table is there whenever a body could lead to
// it. Each part has a marker in its file, by which FLY_GAME and fly_body_create ask for it.
#ifndef FLY_PHYSICS_OPTIONAL_H
#define FLY_PHYSICS_OPTIONAL_H

#include "base/link.h"
#include "physics/state.h"

struct flyi_mover;
struct flyi_obstacle;
struct flyi_scan;

extern const char fly_walls_linked_, fly_rigid_linked_, fly_platforms_linked_, fly_tiles_linked_;
extern const char flyi_shoving_linked;

static inline bool flyi_is_linked(const void *table) {
    return table != NULL;
}

// Being blocked. Every other part brings it in. See flyi_move and flyi_eject.
typedef struct flyi_wall_calls {
    void (*move)(struct flyi_mover *mover, fly_vec2 motion, bool flying);
    void (*eject)(fly_physics *physics, flyi_body *body);
} flyi_wall_calls;

// Bodies that block each other and may overlap. See flyi_separate and flyi_shove.
typedef struct flyi_shove_calls {
    void (*separate)(fly_physics *physics, flyi_body *body);
    bool (*shove)(fly_physics *physics, flyi_body *body, fly_vec2 motion);
} flyi_shove_calls;

// A strike with a rigid body in it. See flyi_respond.
typedef struct flyi_rigid_calls {
    bool (*respond)(fly_physics *physics, flyi_body *body, flyi_body *other, fly_vec2 normal,
                    fly_body ridden, fly_fix when);
} flyi_rigid_calls;

typedef struct flyi_platform_calls {
    // Moves a platform with all that it carries and pushes.
    void (*move)(fly_physics *physics, flyi_body *platform, fly_vec2 motion);
} flyi_platform_calls;

// The cells of a terrain. See cells.h.
typedef struct flyi_tile_calls {
    fly_result (*attach)(fly_physics *physics, const fly_terrain *terrain);
    void (*start)(struct flyi_scan *scan);
    bool (*next)(struct flyi_scan *scan);
    bool (*is_empty)(const fly_physics *physics, const flyi_aabb *box);
    bool (*find_floor)(const fly_terrain *terrain, const flyi_aabb *box,
                       struct flyi_obstacle *floor);
    bool (*measure_contact)(const fly_physics *physics, flyi_contact *contact);
    void (*measure_slope)(const flyi_shape *shape, const flyi_aabb *box, const flyi_slope *slope,
                          flyi_gap *gap);
} flyi_tile_calls;

extern const flyi_wall_calls flyi_walls FLYI_OPTIONAL;
extern const flyi_shove_calls flyi_shoving FLYI_OPTIONAL;
extern const flyi_rigid_calls flyi_rigid FLYI_OPTIONAL;
extern const flyi_platform_calls flyi_platforms FLYI_OPTIONAL;
extern const flyi_tile_calls flyi_tiles FLYI_OPTIONAL;

// Whether all that a body of some kind may need is linked.
static inline bool flyi_has_parts(uint32_t kind, bool solid) {
    return (kind != FLY_BODY_STATIC || flyi_is_linked(&flyi_walls)) &&
           (kind != FLY_BODY_RIGID || flyi_is_linked(&flyi_rigid)) &&
           ((kind != FLY_BODY_PLATFORM && !solid) || flyi_is_linked(&flyi_platforms));
}

#endif
