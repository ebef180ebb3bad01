// Questions about what is where. They change nothing in the state.
#include "physics/sweep.h"

static const fly_filter everything;

static fly_fix in_world(int64_t coordinate) {
    return fly_clamp(fly_fix_saturate(coordinate), -FLY_WORLD_LIMIT, FLY_WORLD_LIMIT);
}

// A point has the least size there is, so that it cannot slip between two cells.
static flyi_shape shape_of(fly_rect rect) {
    flyi_aabb box = {in_world(rect.x), in_world(rect.y), in_world((int64_t)rect.x + rect.width),
                     in_world((int64_t)rect.y + rect.height)};
    box.right = fly_max(box.right, box.left + 1);
    box.bottom = fly_max(box.bottom, box.top + 1);
    return (flyi_shape){box, 0};
}

typedef struct asker {
    flyi_mover mover;
    flyi_body stand_in;
} asker;

// A quiet mover writes only to the grid's scratch list.
static flyi_mover *ask(asker *self, const fly_physics *physics, flyi_shape shape,
                       const fly_filter *filter) {
    filter = filter ? filter : &everything;
    self->stand_in.layer = UINT16_MAX;
    self->stand_in.mask = filter->no_bodies ? 0 : filter->mask ? filter->mask : UINT16_MAX;
    self->mover = (flyi_mover){.shape = shape,
                               .physics = (fly_physics *)physics,
                               .filter = filter,
                               .body = &self->stand_in,
                               .searched = {.left = INT32_MAX},
                               .tiles = physics->terrain.kinds && !filter->no_tiles,
                               .quiet = true};
    return &self->mover;
}

static size_t overlaps(flyi_mover *mover, bool one_way_too, fly_hit *hits, size_t capacity) {
    const flyi_shape *shape = &mover->shape;
    flyi_scan scan;
    const flyi_obstacle *obstacle = &scan.obstacle;
    size_t count = 0;
    flyi_mover_search(mover, &shape->box);
    flyi_scan_start(&scan, mover->physics, &shape->box, mover->found, mover->tiles);
    while (flyi_scan_next(&scan)) {
        if (!flyi_filter_accepts(mover, obstacle) ||
            (!one_way_too && obstacle->one_way && !flyi_is_soft(obstacle->tile))) {
            continue;
        }
        // Only a curve or a slope can leave a gap between shapes whose boxes overlap.
        flyi_gap gap = {{0, -FLY_ONE}, -1};
        if (shape->box.right - shape->box.left <= FLYI_MAX_SIZE &&
            shape->box.bottom - shape->box.top <= FLYI_MAX_SIZE) {
            gap = flyi_measure(shape, &obstacle->shape, obstacle->slope);
        }
        if (gap.distance < 0 && count++ < capacity && hits) {
            flyi_name_hit(mover->physics, obstacle, &hits[count - 1]);
            hits[count - 1].position = flyi_center(&shape->box);
            hits[count - 1].normal = gap.normal;
        }
    }
    return count;
}

size_t fly_query_point(const fly_physics *physics, fly_vec2 point, const fly_filter *filter,
                       fly_hit *hits, size_t capacity) {
    return fly_query_box(physics, (fly_rect){point.x, point.y, 1, 1}, filter, hits, capacity);
}

size_t fly_query_box(const fly_physics *physics, fly_rect box, const fly_filter *filter,
                     fly_hit *hits, size_t capacity) {
    asker self;
    flyi_mover *mover = ask(&self, physics, shape_of(box), filter);
    return box.width > 0 && box.height > 0 ? overlaps(mover, true, hits, capacity) : 0;
}

size_t fly_query_circle(const fly_physics *physics, fly_vec2 center, fly_fix radius,
                        const fly_filter *filter, fly_hit *hits, size_t capacity) {
    if (radius <= 0) {
        return 0;
    }
    center = flyi_limited(center, FLY_WORLD_LIMIT);
    radius = fly_min(radius, FLYI_MAX_SIZE / 2);
    flyi_aabb point = {center.x, center.y, center.x, center.y};
    asker self;
    flyi_mover *mover =
        ask(&self, physics, (flyi_shape){flyi_grown(&point, radius), radius}, filter);
    return overlaps(mover, true, hits, capacity);
}

bool fly_query_sweep(const fly_physics *physics, fly_rect box, fly_vec2 motion,
                     const fly_filter *filter, fly_hit *hit) {
    if (box.width <= 0 || box.height <= 0) {
        return false;
    }
    box.width = fly_min(box.width, FLYI_MAX_SIZE);
    box.height = fly_min(box.height, FLYI_MAX_SIZE);
    asker self;
    flyi_mover *mover = ask(&self, physics, shape_of(box), filter);
    if (overlaps(mover, false, hit, 1)) {
        return true;
    }
    const flyi_aabb *start = &mover->shape.box;
    motion = fly_vec2_of(in_world((int64_t)start->left + motion.x) - start->left,
                         in_world((int64_t)start->top + motion.y) - start->top);
    flyi_strike strike;
    bool struck = flyi_sweep(mover, motion, &strike);
    if (struck && hit) {
        flyi_strike_to_hit(mover, &strike, hit);
    }
    return struck;
}

bool fly_query_ray(const fly_physics *physics, fly_vec2 from, fly_vec2 to, const fly_filter *filter,
                   fly_hit *hit) {
    from = flyi_limited(from, FLY_WORLD_LIMIT);
    fly_vec2 motion = flyi_minus(flyi_limited(to, FLY_WORLD_LIMIT), from);
    bool struck = fly_query_sweep(physics, (fly_rect){from.x, from.y, 1, 1}, motion, filter, hit);
    if (struck && hit && hit->fraction) {
        // It was the point's far side that stopped.
        hit->position.x += hit->normal.x == -FLY_ONE;
        hit->position.y += hit->normal.y == -FLY_ONE;
    }
    return struck;
}
