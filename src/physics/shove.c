// Bodies moved by something else: carried or pushed by a platform, or parted from an overlap.
//
// A shoved body first shoves whatever is in its way, then slides as far as it can. So a whole row
// gives way at once, and nothing is ever put inside anything but the platform that crushes it.
#include "physics/contacts.h"
#include "physics/move.h"

// The longest row that gives way, and the most work for each body that is shoved directly. The
// first bounds the stack; the second, the time spent on a jammed heap.
#define MAX_ROW 12
#define MAX_SHOVES 48

typedef struct shoving {
    fly_physics *physics;
    fly_body carrier; // the platform, while it carries its riders sideways
    uint16_t mark;    // in the notes of the riders that have been carried
    int shoves_left;
} shoving;

// The first movable body from index `from` on that `pusher` blocks and whose box overlaps `box`.
// Shoving reuses the grid's results, so each call searches afresh.
static flyi_body *next_in(const fly_physics *physics, const flyi_body *pusher, const flyi_box *box,
                          uint32_t *from) {
    uint32_t count = flyi_grid_search(&physics->grid, box, pusher);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = physics->grid.found[i];
        flyi_body *body = &physics->bodies[index];
        if (index >= *from && flyi_blocks(pusher, body) && flyi_layers_meet(pusher, body) &&
            !(body->flags & FLYI_STUCK)) {
            *from = index + 1;
            return body;
        }
    }
    return NULL;
}

// Whether a body is in a pusher's way. The impact is as the body sees it.
static bool is_in_way(const flyi_body *pusher, fly_vec2 motion, const flyi_body *body,
                      flyi_impact *impact) {
    flyi_box swept = flyi_swept(&pusher->shape.box, motion);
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
static bool claim(const shoving *self, const flyi_body *rider) {
    uint16_t *note = &self->physics->notes[flyi_index_of(self->physics, rider)];
    bool first = *note != self->mark;
    *note = self->mark;
    return first;
}

static void crush(fly_physics *physics, flyi_body *body, flyi_body *platform, fly_vec2 normal) {
    flyi_obstacle obstacle;
    flyi_body_obstacle(platform, &obstacle);
    flyi_touch(physics, body, &obstacle, normal, FLYI_CRUSHING);
    body->flags |= FLYI_SQUEEZED;
}

// What a platform does to a body that it has just pushed.
FLYI_OWN_FRAME static void after_push(fly_physics *physics, flyi_body *platform, fly_vec2 motion,
                                      flyi_body *body, fly_vec2 normal) {
    flyi_impact impact;
    flyi_obstacle obstacle;
    flyi_body_obstacle(platform, &obstacle);
    flyi_touch(physics, body, &obstacle, normal, 0);
    bool riding = body->floor == flyi_handle_of(physics, platform);
    if (!riding && !flyi_respond(physics, body, platform, normal, 0) && normal.y <= -FLYI_FLAT) {
        flyi_note_strike(physics, body, platform, normal);
        body->velocity.y = body->kind == FLY_BODY_RIGID ? 0 : body->velocity.y;
    }
    flyi_shape moved = platform->shape;
    flyi_translate(&moved.box, motion);
    bool passed = !flyi_boxes_overlap(&moved.box, &body->shape.box);
    if (!(platform->flags & FLYI_ONE_WAY) && is_in_way(platform, motion, body, &impact) &&
        (flyi_inside(&body->shape, &moved, NULL) || (passed && !moved.radius))) {
        crush(physics, body, platform, normal);
    }
}

// Returns how far the body went.
FLYI_OWN_FRAME static fly_vec2 displace(fly_physics *physics, flyi_body *body, fly_vec2 motion) {
    flyi_box start = body->shape.box;
    flyi_mover mover;
    flyi_mover_start(&mover, physics, body);
    flyi_slide(&mover, motion, FLYI_SHOVED);
    fly_vec2 moved = flyi_mover_finish(&mover);
    flyi_wake(body);
    flyi_disturb(physics, &start, body, 0);
    return moved;
}

static void shove(shoving *self, flyi_body *pusher, fly_vec2 motion, int row) {
    fly_physics *physics = self->physics;
    bool platform = pusher->kind == FLY_BODY_PLATFORM;
    bool spreads = row < MAX_ROW && --self->shoves_left > 0;
    flyi_box area = flyi_swept(&pusher->shape.box, motion);
    flyi_body *body;
    for (uint32_t from = 0; spreads && (body = next_in(physics, pusher, &area, &from));) {
        flyi_impact impact;
        // Bodies that overlap already are parted on their own turns.
        if (!is_in_way(pusher, motion, body, &impact) ||
            (!platform && flyi_inside(&body->shape, &pusher->shape, NULL))) {
            continue;
        }
        self->shoves_left = platform ? MAX_SHOVES : self->shoves_left;
        if (!rides_carrier(self, body)) {
            shove(self, body, flyi_minus(motion, flyi_reverse(impact.offset)), row + 1);
        } else if (claim(self, body)) {
            shove(self, body, motion, row + 1);
        }
        if (platform) {
            after_push(physics, pusher, motion, body, impact.normal);
        }
    }
    area = flyi_grown(&pusher->shape.box, FLYI_TOUCH);
    fly_fix top = pusher->shape.box.top;
    fly_vec2 moved = displace(physics, pusher, motion);
    // Going up, riders were in the way, and have been pushed.
    moved = fly_vec2_of(self->carrier ? moved.x : 0, fly_max(moved.y, 0));
    fly_body handle = flyi_handle_of(physics, pusher);
    spreads = spreads && self->mark && !flyi_is_zero(moved);
    for (uint32_t from = 0; spreads && (body = next_in(physics, pusher, &area, &from));) {
        bool placed_on_it = body->flags & FLYI_UNCHECKED && body->shape.box.bottom == top &&
                            !(body->flags & FLYI_TOP_DOWN);
        if ((body->floor == handle || placed_on_it) && (!self->carrier || claim(self, body))) {
            self->shoves_left = platform ? MAX_SHOVES : self->shoves_left;
            body->floor = handle;
            shove(self, body, moved, row + 1);
        }
    }
}

void flyi_move_platform(fly_physics *physics, flyi_body *platform, fly_vec2 motion) {
    shoving self = {physics, 0, (uint16_t)(flyi_index_of(physics, platform) + 1), MAX_SHOVES};
    if (motion.y || !motion.x) {
        shove(&self, platform, fly_vec2_of(0, motion.y), 0);
    }
    if (motion.x) {
        self.carrier = flyi_handle_of(physics, platform);
        self.shoves_left = MAX_SHOVES;
        shove(&self, platform, fly_vec2_of(motion.x, 0), 0);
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
                crush(physics, body, other, gap.normal);
                break;
            }
            // The shortest way out first; if that is jammed, each side in turn.
            out = side ? flyi_way_past(&body->shape.box, &other->shape.box, side - 1) : out;
            shoving self = {physics, 0, 0, MAX_SHOVES};
            shove(&self, body, flyi_limited(out, FLYI_MAX_TRAVEL / 4), 0);
        }
    }
}
