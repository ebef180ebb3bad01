// Bodies moved by something else: carried or pushed by a platform, or parted from an overlap.
//
// A shoved body first shoves whatever is in its way, then slides as far as it can. So a whole row
// gives way at once, and nothing is ever put inside anything but the platform that crushes it.
#include "physics/contacts.h"
#include "physics/move.h"

// The longest row that gives way, and the most work for each body that is shoved directly. The
// first bounds the stack; the second, the time spent on a jammed heap.
#define MAX_ROW 64
#define MAX_SHOVES 512

#define LEAST_CRUSH (FLY_ONE / 4)

const char flyi_shoving_linked = 0;
const flyi_shove_calls flyi_shoving = {flyi_separate, flyi_shove};

typedef struct shoving {
    fly_physics *physics;
    fly_body carrier;          // the platform, while it carries its riders sideways
    uint32_t carried;          // how many riders it has carried; the notes list them
    const flyi_body *platform; // that started it, or null
} shoving;

// A body that waits for those in its way to be shoved, or after its own move for its riders.
typedef struct link {
    fly_vec2 motion;
    uint16_t index;
    uint16_t from; // the index of the next body to consider
    bool moved;
} link;

// The first movable body from index `from` on that `pusher` blocks and whose box overlaps `box`.
// Shoving reuses the grid's results, so each call searches afresh.
static flyi_body *next_in(const fly_physics *physics, const flyi_body *pusher, const flyi_aabb *box,
                          uint16_t *from) {
    uint32_t count = flyi_grid_search(&physics->grid, box, pusher);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = physics->grid.found[i];
        flyi_body *body = &physics->bodies[index];
        if (index >= *from && flyi_blocks(pusher, body) && !(body->flags & FLYI_STUCK)) {
            *from = (uint16_t)(index + 1);
            return body;
        }
    }
    return NULL;
}

// Whether a body is in a pusher's way. The impact is as the body sees it.
static bool is_in_way(const flyi_body *pusher, fly_vec2 motion, const flyi_body *body,
                      flyi_impact *impact) {
    flyi_aabb swept = flyi_swept(&pusher->shape.box, motion);
    return flyi_boxes_overlap(&swept, &body->shape.box) &&
           flyi_cast(&body->shape, flyi_reverse(motion), &pusher->shape, NULL, impact) &&
           (!(pusher->flags & FLYI_ONE_WAY) ||
            flyi_lands_on(&body->shape, &pusher->shape, impact->normal));
}

static bool rides_carrier(const shoving *self, const flyi_body *body) {
    for (int i = 0; self->carrier && body && i < MAX_ROW; i++) {
        if (body->floor == self->carrier) {
            return true;
        }
        body = flyi_body_of(self->physics, body->floor);
    }
    return false;
}

// True the first time that it is asked of a rider, so that none is carried twice.
static bool claim(shoving *self, flyi_body *rider) {
    if (rider->flags & FLYI_CARRIED) {
        return false;
    }
    rider->flags |= FLYI_CARRIED;
    self->physics->notes[self->carried++] = (uint16_t)flyi_index_of(self->physics, rider);
    return true;
}

static void crush(fly_physics *physics, flyi_body *body, flyi_body *platform, fly_vec2 normal) {
    flyi_obstacle obstacle;
    flyi_body_obstacle(platform, &obstacle);
    flyi_touch(physics, body, &obstacle, normal, FLYI_CRUSHING);
    body->flags |= FLYI_SQUEEZED;
}

// What a platform does to a body that it has just pushed.
static void after_push(fly_physics *physics, flyi_body *platform, fly_vec2 motion, flyi_body *body,
                       fly_vec2 normal) {
    flyi_impact impact;
    flyi_obstacle obstacle;
    flyi_body_obstacle(platform, &obstacle);
    flyi_touch(physics, body, &obstacle, normal, 0);
    bool riding = body->floor == flyi_handle_of(physics, platform);
    // A ball that has bounced off is caught up with only because platforms move first.
    bool leaving = body->kind == FLY_BODY_RIGID && body->restitution | platform->restitution &&
                   flyi_along(flyi_minus(body->velocity, platform->velocity), normal) > 0;
    if (!riding && !leaving && !flyi_respond(physics, body, platform, normal, 0, FLYI_MID_TICK) &&
        normal.y <= -FLYI_FLAT) {
        flyi_note_strike(physics, body, platform, normal);
        body->velocity.y = body->kind == FLY_BODY_RIGID ? 0 : body->velocity.y;
    }
    flyi_shape moved = platform->shape;
    flyi_translate(&moved.box, motion);
    if (platform->flags & FLYI_ONE_WAY || !is_in_way(platform, motion, body, &impact)) {
        return;
    }
    // A body that is only a little way in tries again on its own turn, and is crushed if that
    // fails.
    if (flyi_along(flyi_measure(&body->shape, &moved, NULL).normal, normal) < FLYI_FLAT &&
        !moved.radius) {
        crush(physics, body, platform, normal);
    }
}

// Returns how far the body went.
static fly_vec2 displace(const shoving *self, flyi_body *body, fly_vec2 motion) {
    fly_physics *physics = self->physics;
    flyi_aabb start = body->shape.box;
    flyi_mover mover;
    flyi_mover_start(&mover, physics, body);
    mover.platform = self->platform;
    flyi_slide(&mover, motion, FLYI_SHOVED);
    fly_vec2 moved = flyi_mover_finish(&mover);
    body->braced &= (uint8_t)(moved.x ? ~FLY_ON_WALL : ~0);
    flyi_wake(body);
    flyi_disturb(physics, &start, body, 0);
    return moved;
}

// The next body that is in a pusher's way, and how far it must go.
static flyi_body *next_in_way(shoving *self, link *at, fly_vec2 *motion, fly_vec2 *normal) {
    const flyi_body *pusher = &self->physics->bodies[at->index];
    flyi_aabb area = flyi_swept(&pusher->shape.box, at->motion);
    for (flyi_body *body; (body = next_in(self->physics, pusher, &area, &at->from));) {
        flyi_impact impact;
        // Bodies that overlap already are parted on their own turns.
        if (!is_in_way(pusher, at->motion, body, &impact) ||
            (flyi_is_movable(pusher) && flyi_inside(&body->shape, &pusher->shape, NULL))) {
            continue;
        }
        // A rider goes the whole way, as its platform does, unless it has already.
        bool carried = rides_carrier(self, body) && claim(self, body);
        *motion = carried ? at->motion : flyi_minus(at->motion, flyi_reverse(impact.offset));
        *normal = flyi_is_movable(pusher) ? *normal : impact.normal;
        return body;
    }
    return NULL;
}

// The next body that stood on one that has now moved.
static flyi_body *next_rider(shoving *self, link *at) {
    const flyi_body *floor = &self->physics->bodies[at->index];
    fly_body handle = flyi_handle_of(self->physics, floor);
    flyi_aabb area = flyi_grown(&floor->shape.box, FLYI_TOUCH);
    flyi_translate(&area, flyi_reverse(at->motion));
    for (flyi_body *body; (body = next_in(self->physics, floor, &area, &at->from));) {
        bool placed_on_it = (body->flags & (FLYI_UNCHECKED | FLYI_TOP_DOWN)) == FLYI_UNCHECKED &&
                            body->shape.box.bottom == area.top + FLYI_TOUCH;
        if ((body->floor == handle || placed_on_it) && (!self->carrier || claim(self, body))) {
            body->floor = handle;
            return body;
        }
    }
    return NULL;
}

// Depth first, on a stack of its own: the links are a tenth the size of a call's frame.
static void shove(shoving *self, flyi_body *first, fly_vec2 motion) {
    fly_physics *physics = self->physics;
    link row[MAX_ROW];
    link *at = row;
    *at = (link){motion, (uint16_t)flyi_index_of(physics, first), 0, false};
    fly_vec2 normal = {0, 0}; // from the platform to the body that it is pushing
    for (int shoves = 0;;) {
        flyi_body *body = &physics->bodies[at->index];
        shoves = body->kind == FLY_BODY_PLATFORM ? 0 : shoves;
        bool spreads = at < &row[MAX_ROW - 1] && shoves < MAX_SHOVES;
        flyi_body *next = spreads && !at->moved ? next_in_way(self, at, &motion, &normal) : NULL;
        if (!next && !at->moved) {
            // Going up, riders were in the way, and have been pushed.
            fly_vec2 moved = displace(self, body, at->motion);
            *at = (link){{self->carrier ? moved.x : 0, fly_max(moved.y, 0)}, at->index, 0, true};
        }
        if (!next && spreads && self->platform && !flyi_is_zero(at->motion)) {
            next = next_rider(self, at);
            motion = at->motion;
        }
        if (next) {
            shoves++;
            *++at = (link){motion, (uint16_t)flyi_index_of(physics, next), 0, false};
        } else if (at == row) {
            return;
        } else if (--at == row && self->platform && !at->moved) {
            after_push(physics, first, at->motion, body, normal);
        }
    }
}

bool flyi_shove(fly_physics *physics, flyi_body *body, fly_vec2 motion) {
    flyi_aabb start = body->shape.box;
    shove(&(shoving){.physics = physics}, body, flyi_limited(motion, FLYI_MAX_TRAVEL / 4));
    return body->shape.box.left != start.left || body->shape.box.top != start.top;
}

void flyi_shove_platform(fly_physics *physics, flyi_body *platform, fly_vec2 motion) {
    shoving self = {physics, 0, 0, platform};
    if (motion.y || !motion.x) {
        shove(&self, platform, fly_vec2_of(0, motion.y));
    }
    if (motion.x) {
        self.carrier = flyi_handle_of(physics, platform);
        shove(&self, platform, fly_vec2_of(motion.x, 0));
    }
    while (self.carried) {
        physics->bodies[physics->notes[--self.carried]].flags &= (uint16_t)~FLYI_CARRIED;
    }
}

// The first body from index `from` on that blocks `body`, and that it is inside.
static flyi_body *next_overlap(const fly_physics *physics, const flyi_body *body, uint32_t *from) {
    const flyi_grid *grid = &physics->grid;
    uint32_t count = flyi_grid_search(grid, &body->shape.box, body);
    for (uint32_t i = 0; i < count; i++) {
        flyi_body *other = &physics->bodies[grid->found[i]];
        if (grid->found[i] >= *from && flyi_is_pressed(body, other)) {
            *from = grid->found[i] + 1U;
            return other;
        }
    }
    return NULL;
}

void flyi_separate(fly_physics *physics, flyi_body *body) {
    flyi_body *other;
    uint32_t from = 0;
    // A few at a turn: in a heap, later turns see to the rest.
    for (int tries = 0; tries < 4 && (other = next_overlap(physics, body, &from)); tries++) {
        flyi_gap gap = flyi_measure(&body->shape, &other->shape, NULL);
        flyi_obstacle obstacle;
        flyi_body_obstacle(other, &obstacle);
        flyi_touch(physics, body, &obstacle, gap.normal, 0);
        flyi_wake(other);
        // A crate makes way for a character, and not the reverse.
        if (body->kind == FLY_BODY_KINEMATIC && other->kind == FLY_BODY_RIGID) {
            continue;
        }
        fly_vec2 out = flyi_scaled(gap.normal, -gap.distance);
        for (int side = 0; side <= 4 && flyi_is_pressed(body, other); side++) {
            if (side && other->kind == FLY_BODY_PLATFORM) {
                // A heap of circles can jam by a hair while it is carried.
                if (flyi_measure(&body->shape, &other->shape, NULL).distance < -LEAST_CRUSH) {
                    crush(physics, body, other, gap.normal);
                }
                break;
            }
            // The shortest way out first; if that is jammed, each side in turn.
            out = side ? flyi_way_past(&body->shape.box, &other->shape.box, side - 1) : out;
            flyi_shove(physics, body, out);
        }
    }
}
