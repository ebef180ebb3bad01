// Finds the nearest free place for a body that a game has put inside a wall.
#include "physics/move.h"

// The walls that a way out may cross. Each is left by one of its sides, so this bounds the work.
#define MAX_WALLS 6

typedef struct search {
    flyi_mover mover;
    fly_vec2 best;
    fly_fix best_length;
} search;

// The ways out of the first wall that the body would be in at an offset: up, left, right, down, and
// off a curve or a slope. Returns how many there are, which is zero in a free place. Its
// locals stay out of the frames of its recursive caller.
FLYI_APART static int ways_out(flyi_mover *mover, fly_vec2 offset, fly_vec2 ways[5]) {
    flyi_shape shape = mover->body->shape;
    flyi_translate(&shape.box, offset);
    flyi_scan scan;
    const flyi_obstacle *wall = &scan.obstacle;
    flyi_mover_search(mover, &shape.box);
    flyi_scan_start(&scan, mover->physics, &shape.box, mover->found, mover->tiles);
    while (flyi_scan_next(&scan)) {
        bool solid = wall->body ? wall->body->kind == FLY_BODY_STATIC : !flyi_is_soft(wall->tile);
        if (solid && !wall->one_way && flyi_inside(&shape, &wall->shape, wall->slope)) {
            for (int side = 0; side < 4; side++) {
                ways[side] = flyi_way_past(&shape.box, &wall->shape.box, side);
            }
            flyi_gap gap = flyi_measure(&shape, &wall->shape, wall->slope);
            ways[4] = flyi_scaled(gap.normal, FLYI_SLOP - gap.distance);
            return gap.normal.x && gap.normal.y ? 5 : 4;
        }
    }
    return 0;
}

static void explore(search *self, fly_vec2 offset, int walls) {
    fly_fix length = flyi_size(offset.x) + flyi_size(offset.y);
    if (length >= self->best_length) {
        return;
    }
    fly_vec2 ways[5];
    int count = ways_out(&self->mover, offset, ways);
    if (!count) {
        self->best = offset;
        self->best_length = length;
    }
    for (int i = 0; i < count && walls < MAX_WALLS; i++) {
        // Turning back could only undo an earlier choice, which another branch covers.
        if (fly_sign(ways[i].x) * offset.x >= 0 && fly_sign(ways[i].y) * offset.y >= 0) {
            explore(self, fly_vec2_of(offset.x + ways[i].x, offset.y + ways[i].y), walls + 1);
        }
    }
}

void flyi_eject(fly_physics *physics, flyi_body *body) {
    search self = {.best_length = FLYI_MAX_TRAVEL};
    flyi_mover_start(&self.mover, physics, body);
    explore(&self, fly_vec2_of(0, 0), 0);
    body->flags &= (uint16_t) ~(FLYI_UNCHECKED | FLYI_STUCK);
    if (self.best_length) {
        if (flyi_count_trouble(physics, FLYI_EMBEDDED)) {
            fly_log_to(&physics->logger, FLY_LOG_WARNING,
                       "physics: the body with its corner at (%d, %d) is inside a wall: it goes to "
                       "the nearest free place, or is FLY_STUCK",
                       (int)fly_fix_floor(body->shape.box.left),
                       (int)fly_fix_floor(body->shape.box.top));
        }
        body->flags |= self.best_length == FLYI_MAX_TRAVEL ? FLYI_STUCK : 0;
        flyi_translate(&self.mover.shape.box, self.best);
        flyi_mover_finish(&self.mover);
    }
}
