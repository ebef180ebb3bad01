#include "physics/sweep.h"

#include "physics/contacts.h"

// The one copy of each, for builds that favour size over inlining.
extern inline void flyi_mover_search(flyi_mover *mover, const flyi_aabb *box);
extern inline fly_vec2 flyi_mover_finish(const flyi_mover *mover);
extern inline void flyi_body_obstacle(flyi_body *body, flyi_obstacle *obstacle);
extern inline bool flyi_scan_next(flyi_scan *scan);

// A long motion is taken in pieces of 32 px, so that its cost follows its length and not the area
// of the box round it.
#define PIECE_SHIFT 21

enum { BLOCKS = 1, PASSES = 2 };

void flyi_scan_start(flyi_scan *scan, const fly_physics *physics, const flyi_aabb *box,
                     uint32_t found, bool tiles) {
    scan->physics = physics;
    scan->box = *box;
    scan->found = physics->grid.found;
    scan->found_end = scan->found + found;
    scan->joins = false;
    scan->row = 0;
    scan->last_row = -1;
    if (tiles && box->right > 0 && box->bottom > 0) {
        flyi_tiles.start(scan);
    }
}

void flyi_mover_start(flyi_mover *mover, fly_physics *physics, flyi_body *body) {
    mover->shape = body->shape;
    mover->physics = physics;
    mover->body = body;
    mover->filter = NULL;
    mover->platform = NULL;
    mover->floor = body->floor;

    mover->tiles = flyi_meets_tiles(physics, body);
    mover->drops = false;
    mover->quiet = false;
    mover->searched.left = INT32_MAX;
}

bool flyi_filter_accepts(const flyi_mover *mover, const flyi_obstacle *obstacle) {
    const flyi_body *body = obstacle->body;
    if (!body) {
        return mover->filter->sensors || !flyi_is_soft(obstacle->tile);
    }
    return flyi_handle_of(mover->physics, body) != mover->filter->ignore &&
           (mover->filter->sensors || body->kind != FLY_BODY_SENSOR);
}

// What an obstacle is to a mover: the bits BLOCKS and PASSES. The top of a ladder has both.
static uint32_t relation(const flyi_mover *mover, const flyi_obstacle *obstacle) {
    const flyi_body *body = mover->body;
    const flyi_body *other = obstacle->body;
    if (mover->filter) {
        return flyi_filter_accepts(mover, obstacle) ? BLOCKS : 0;
    }
    if (!other) {
        if (flyi_is_movable(body)) {
            return !flyi_is_soft(obstacle->tile) ? BLOCKS : PASSES | obstacle->one_way;
        }
        // A wall or a trigger that lies among tiles would only use up contacts on them.
        return flyi_is_zero(body->velocity) ? 0 : PASSES;
    }
    if (flyi_blocks(other, body)) {
        // Bodies that a game has put inside each other must not lock together.
        return flyi_is_movable(other) && flyi_inside(&mover->shape, &other->shape, NULL) ? 0
                                                                                         : BLOCKS;
    }
    bool walls = body->kind == FLY_BODY_STATIC && other->kind == FLY_BODY_STATIC;
    return walls || flyi_blocks(body, other) ? 0 : PASSES;
}

static inline void start_scan(flyi_mover *mover, fly_vec2 motion, flyi_scan *scan) {
    flyi_aabb swept = flyi_swept(&mover->shape.box, motion);
    flyi_mover_search(mover, &swept);
    flyi_scan_start(scan, mover->physics, &swept, mover->found, mover->tiles);
}

// Records what a motion passes through. Sensors are met the same way as walls, so that a thin one
// is never skipped.
static void record_passing(flyi_mover *mover, fly_vec2 motion, flyi_scan *scan) {
    const flyi_obstacle *obstacle = &scan->obstacle;
    for (start_scan(mover, motion, scan); flyi_scan_next(scan);) {
        flyi_impact impact = {.normal = {0, -FLY_ONE}};
        if (relation(mover, obstacle) & PASSES &&
            (flyi_inside(&mover->shape, &obstacle->shape, obstacle->slope) ||
             flyi_cast(&mover->shape, motion, &obstacle->shape, obstacle->slope, &impact))) {
            flyi_touch(mover->physics, mover->body, obstacle, impact.normal, FLYI_PASSING);
        }
    }
}

// Platforms with one velocity are parts of one vehicle. To a body that one of them is shoving, the
// parts that have yet to move are where they will be. Returns whether it is still in the box.
static bool anticipate(const flyi_mover *mover, flyi_scan *scan) {
    const flyi_body *part = scan->obstacle.body;
    if (part && part->kind == FLY_BODY_PLATFORM && part > mover->platform &&
        flyi_is_zero(flyi_minus(part->velocity, mover->platform->velocity))) {
        flyi_translate(&scan->obstacle.shape.box,
                       flyi_motion_over(mover->physics, part, mover->physics->span));
    }
    return flyi_boxes_overlap(&scan->box, &scan->obstacle.shape.box);
}

// Returns the time of the strike, or FLYI_WHOLE; `motion` becomes the part that was made.
static int32_t sweep_piece(flyi_mover *mover, fly_vec2 *motion, flyi_strike *strike) {
    flyi_impact first = {.offset = *motion, .time = FLYI_WHOLE, .rank = INT32_MAX};
    uint32_t relations = 0;
    flyi_scan scan;
    const flyi_obstacle *obstacle = &scan.obstacle;
    start_scan(mover, *motion, &scan);
    scan.joins = true;
    while (flyi_scan_next(&scan)) {
        if (mover->platform && !anticipate(mover, &scan)) {
            continue;
        }
        uint32_t related = relation(mover, obstacle);
        relations |= related;
        flyi_impact impact;
        if (!(related & BLOCKS) ||
            !flyi_cast(&mover->shape, *motion, &obstacle->shape, obstacle->slope, &impact) ||
            impact.rank >= first.rank) {
            continue;
        }
        if (!obstacle->one_way ||
            (!mover->drops && flyi_lands_on(&mover->shape, &obstacle->shape, impact.normal)) ||
            (mover->filter && flyi_is_soft(obstacle->tile))) {
            first = impact;
            strike->obstacle = *obstacle;
            strike->normal = impact.normal;
        }
    }
    if (relations & PASSES && !mover->quiet) {
        record_passing(mover, first.offset, &scan);
    }
    *motion = first.offset;
    flyi_translate(&mover->shape.box, first.offset);
    return first.time;
}

// Of a run of cells, names the one nearest to the mover's centre.
static void pick_cell(const flyi_mover *mover, flyi_obstacle *run) {
    fly_fix x =
        fly_clamp(flyi_center(&mover->shape.box).x, run->shape.box.left, run->shape.box.right - 1);
    run->column = (uint16_t)((x >> 16) / mover->physics->terrain.tile_width);
}

bool flyi_sweep(flyi_mover *mover, fly_vec2 motion, flyi_strike *strike) {
    int32_t pieces = 1 + ((flyi_size(motion.x) | flyi_size(motion.y)) >> PIECE_SHIFT);
    for (int32_t left = pieces; left; left--) {
        fly_vec2 piece = {motion.x / left, motion.y / left};
        int32_t time = sweep_piece(mover, &piece, strike);
        motion = flyi_minus(motion, piece);
        if (time < FLYI_WHOLE) {
            if (strike->obstacle.tile == FLY_TILE_SOLID) {
                pick_cell(mover, &strike->obstacle);
            }
            strike->rest = motion;
            strike->fraction =
                ((pieces - left) * FLY_ONE + (time >> (FLYI_TIME_BITS - 16))) / pieces;
            if (!mover->quiet) {
                flyi_touch(mover->physics, mover->body, &strike->obstacle, strike->normal, 0);
            }
            return true;
        }
    }
    return false;
}

bool flyi_probe(flyi_mover *mover, fly_vec2 motion, flyi_strike *strike) {
    flyi_aabb start = mover->shape.box;
    mover->quiet = true;
    bool struck = flyi_sweep(mover, motion, strike);
    mover->quiet = false;
    mover->shape.box = start;
    return struck;
}

static void keep_in_world(fly_physics *physics, flyi_body *body) {
    fly_vec2 center = flyi_center(&body->shape.box);
    fly_vec2 back = flyi_minus(flyi_limited(center, FLY_WORLD_LIMIT), center);
    if (!flyi_is_zero(back)) {
        flyi_translate(&body->shape.box, back);
        body->velocity = fly_vec2_of(back.x ? 0 : body->velocity.x, back.y ? 0 : body->velocity.y);
        body->flags |= FLYI_UNCHECKED;
        flyi_report(physics, FLYI_OUT_OF_RANGE, "a body was stopped at the edge of the world");
    }
}

void flyi_shift(fly_physics *physics, flyi_body *body, fly_vec2 offset) {
    flyi_aabb *box = &body->shape.box;
    if (flyi_grid_keeps(&physics->grid, box, offset) && flyi_is_far_from_edge(box, offset)) {
        flyi_translate(box, offset);
        return;
    }
    flyi_grid_remove(&physics->grid, body);
    flyi_translate(box, offset);
    keep_in_world(physics, body);
    flyi_grid_add(&physics->grid, body);
}

void flyi_name_hit(const fly_physics *physics, const flyi_obstacle *obstacle, fly_hit *hit) {
    *hit = (fly_hit){.tile = obstacle->tile, .column = obstacle->column, .row = obstacle->row};
    if (obstacle->body) {
        hit->body = flyi_handle_of(physics, obstacle->body);
        hit->user = obstacle->body->user;
    }
}

void flyi_strike_to_hit(const flyi_mover *mover, const flyi_strike *strike, fly_hit *hit) {
    flyi_name_hit(mover->physics, &strike->obstacle, hit);
    hit->position = flyi_center(&mover->shape.box);
    hit->normal = strike->normal;
    hit->fraction = strike->fraction;
}
