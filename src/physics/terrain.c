// Tiles, as a part that a game may leave out: setting them, their slopes, and contacts with them.
#include "physics/cells.h"
#include "physics/contacts.h"
#include "physics/embed.h"

#define MAX_TILE_SIZE 256

const char fly_tiles_linked_ = 0;
FLYI_NEEDS(fly_walls_linked_);

static fly_result attach(fly_physics *physics, const fly_terrain *terrain) {
    int32_t width = terrain->tile_width;
    int32_t height = terrain->tile_height;
    if (width < 1 || width > MAX_TILE_SIZE || height < 1 || height > MAX_TILE_SIZE ||
        terrain->columns < 0 || terrain->rows < 0) {
        fly_log_to(&physics->logger, FLY_LOG_ERROR, "physics: tiles must be 1 to 256 px on a side");
        return FLY_ERROR_ARGUMENT;
    }
    physics->terrain = *terrain;
    for (int32_t i = 0; i < 4; i++) {
        int32_t run = i < 2 ? width : 2 * width;
        fly_vec2 unit = flyi_polar(height * FLY_ONE, run * FLY_ONE).normal;
        physics->slopes[i] =
            (flyi_slope){{i % 2 ? unit.x : -unit.x, -unit.y}, height * FLY_ONE / run};
    }
    return FLY_OK;
}

fly_result fly_physics_set_terrain(fly_physics *physics, const fly_terrain *terrain) {
    return flyi_physics_set_terrain(physics, terrain);
}

static fly_fix height_above(const flyi_shape *shape, const flyi_aabb *box,
                            const flyi_slope *slope) {
    fly_fix run = slope->normal.x < 0 ? box->right - shape->box.right : shape->box.left - box->left;
    int64_t height = ((int64_t)(run + shape->radius) * slope->grade >> 16) + box->top -
                     shape->box.bottom + shape->radius;
    return (fly_fix)(height * -slope->normal.y >> 16) - shape->radius;
}

// Beyond either end of a slope, a circle is nearest to that end, and not to the slope's line.
static void round_ends(const flyi_shape *circle, const flyi_aabb *box, const flyi_slope *slope,
                       flyi_gap *gap) {
    // From the top end, with x running downhill.
    bool mirrored = slope->normal.x < 0;
    fly_vec2 center = flyi_center(&circle->box);
    fly_vec2 from = {mirrored ? box->right - center.x : center.x - box->left, center.y - box->top};
    fly_vec2 downhill = {-slope->normal.y, flyi_size(slope->normal.x)};
    if (flyi_along(from, downhill) >= 0) {
        fly_fix width = box->right - box->left;
        from = flyi_minus(from, fly_vec2_of(width, flyi_times(width, slope->grade)));
        if (flyi_along(from, downhill) <= 0) {
            return;
        }
    }
    if (from.x > 0 && from.y < 0) {
        *gap = flyi_polar(from.x, -from.y);
        gap->distance -= circle->radius;
        gap->normal = fly_vec2_of(mirrored ? -gap->normal.x : gap->normal.x, -gap->normal.y);
    }
}

// Corrects the gap between a shape and a box for the slope that cuts the box.
static void measure_slope(const flyi_shape *shape, const flyi_aabb *box, const flyi_slope *slope,
                          flyi_gap *gap) {
    // At its foot the slope wins a near tie, or the side of its box would be a wall there.
    fly_fix height = height_above(shape, box, slope);
    if (height + (gap->normal.y < 0 ? 0 : FLYI_SLOP / 2) > gap->distance) {
        *gap = (flyi_gap){slope->normal, height};
    }
    if (shape->radius) {
        round_ends(shape, box, slope, gap);
    }
}

static bool measure_contact(const fly_physics *physics, flyi_contact *contact) {
    const flyi_body *body = &physics->bodies[contact->body];
    flyi_obstacle obstacle;
    uint8_t kind = fly_terrain_kind(&physics->terrain, contact->other, contact->row);
    if (body->flags & FLYI_IGNORES_TILES || kind == FLY_TILE_EMPTY) {
        return false;
    }
    const flyi_part *part = flyi_cell_parts(&physics->terrain, contact->other, contact->row, kind);
    if (!part) {
        flyi_cell_obstacle(physics, contact->other, contact->row, kind, &obstacle);
        return kind == contact->tile && flyi_is_still_with(body, &obstacle, contact);
    }
    do {
        flyi_part_obstacle(physics, contact->other, contact->row, part, &obstacle);
        if (part->kind == contact->tile && flyi_is_still_with(body, &obstacle, contact)) {
            return true;
        }
    } while (part++->more);
    return false;
}

const flyi_tile_calls flyi_tiles = {
    attach,          flyi_scan_start_cells, flyi_scan_next_cell, flyi_is_empty,
    flyi_find_floor, measure_contact,       measure_slope,
};
