// A platform's path. It carries and pushes along one axis at a time, so a diagonal motion is a
// flight of steps: one, unless a body lies off one of its corners, and there as fine as need be.
#include "physics/crossing.h"
#include "physics/move.h"

// A motion that strays no further than this from straight is always one step.
#define LEAST_DETOUR FLY_ONE

// Steps are no finer than this, nor than a 1,024th of the motion.
#define FINEST_DETOUR (FLY_ONE / 8)
#define LEAST_PART (FLY_ONE / 1024)

static fly_fix detour_of(fly_vec2 motion) {
    return fly_min(flyi_size(motion.x), flyi_size(motion.y));
}

// Whether a body faces one flat side of a platform throughout a motion. The order of the two axes
// is then nothing to it.
static bool is_square_on(const flyi_shape *platform, fly_vec2 motion, const flyi_shape *body) {
    flyi_aabb a = flyi_grown(&platform->box, -platform->radius - body->radius);
    const flyi_aabb *b = &body->box;
    return (a.left + fly_max(motion.x, 0) < b->right && b->left < a.right + fly_min(motion.x, 0)) ||
           (a.top + fly_max(motion.y, 0) < b->bottom && b->top < a.bottom + fly_min(motion.y, 0));
}

static bool may_clip_a_corner(fly_physics *physics, const flyi_body *platform, fly_vec2 motion) {
    flyi_aabb swept = flyi_swept(&platform->shape.box, motion);
    fly_body handle = flyi_handle_of(physics, platform);
    for (uint32_t found = flyi_grid_search(&physics->grid, &swept, platform); found--;) {
        const flyi_body *body = &physics->bodies[physics->grid.found[found]];
        if (body->floor != handle && !flyi_move_as_one(platform, body) &&
            !is_square_on(&platform->shape, motion, &body->shape)) {
            return true;
        }
    }
    return false;
}

static void move(fly_physics *physics, flyi_body *platform, fly_vec2 motion) {
    fly_fix done = 0;
    for (fly_fix part = FLY_ONE; done < FLY_ONE;) {
        part = fly_min(part, FLY_ONE - done);
        fly_vec2 step = flyi_minus(flyi_scaled(motion, done + part), flyi_scaled(motion, done));
        if (detour_of(motion) > LEAST_DETOUR && detour_of(step) > FINEST_DETOUR &&
            part > LEAST_PART && may_clip_a_corner(physics, platform, step)) {
            part /= 2;
        } else {
            flyi_shove_platform(physics, platform, step);
            done += part;
            part *= 2;
        }
    }
}

const char fly_platforms_linked_ = 0;
const flyi_platform_calls flyi_platforms = {move};
