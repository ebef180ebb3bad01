// The simulation as a whole: its memory, settings, snapshots and frozen scenes.
#include "physics/contacts.h"
#include "physics/crossing.h"
#include "physics/embed.h"

#include <string.h>

#define MAX_ITEMS (FLYI_NONE - 1)
#define MAX_TICK_RATE 1000

static const fly_physics_desc defaults;

static uint32_t setting(uint32_t value, uint32_t fallback, uint32_t limit) {
    value = value ? value : fallback;
    return value < limit ? value : limit;
}

fly_physics *flyi_physics_take(flyi_arena *state, flyi_arena *scratch,
                               const fly_physics_desc *desc) {
    desc = desc ? desc : &defaults;
    uint32_t bodies = setting(desc->max_bodies, 64, MAX_ITEMS);
    fly_physics measured;
    fly_physics *taken = flyi_arena_take(scratch, 1, sizeof(fly_physics));
    fly_physics *physics = taken ? taken : &measured;
    physics->max_contacts = setting(desc->max_contacts, 2 * bodies, MAX_ITEMS);
    uint32_t chains = flyi_chains_for(physics->max_contacts);
    physics->first_contact = flyi_arena_take(scratch, chains, sizeof(uint16_t));
    physics->next_contact = flyi_arena_take(scratch, physics->max_contacts, sizeof(uint16_t));
    physics->notes = flyi_arena_take(scratch, bodies, sizeof(uint16_t));
    physics->crossing = flyi_arena_take(scratch, bodies, sizeof(uint16_t));
    flyi_grid_take(&physics->grid, scratch, bodies, desc->cell_size ? desc->cell_size : 32);
    physics->state = flyi_arena_take(state, 1, sizeof(flyi_physics_state));
    physics->pool = flyi_pool_take(state, bodies, sizeof(flyi_body));
    physics->contacts = flyi_arena_take(state, physics->max_contacts, sizeof(flyi_contact));
    if (!taken || !physics->pool) {
        return NULL;
    }
    taken->bodies = flyi_pool_items(taken->pool);
    taken->grid.bodies = taken->bodies;
    taken->tick_rate = (int32_t)setting(desc->tick_rate, 60, MAX_TICK_RATE);
    flyi_use_whole_ticks(taken);
    taken->on_contact = desc->on_contact;
    taken->user = desc->user;
    taken->logger = desc->logger;
    taken->state->gravity = desc->gravity;
    flyi_physics_restored(taken);
    return taken;
}

size_t fly_physics_size(const fly_physics_desc *desc) {
    flyi_arena arena = {0};
    flyi_physics_take(&arena, &arena, desc);
    return arena.used;
}

fly_result fly_physics_init(fly_physics **physics, const fly_physics_desc *desc, void *memory,
                            size_t size) {
    desc = desc ? desc : &defaults;
    *physics = NULL;
    if (desc->max_bodies > MAX_ITEMS || desc->max_contacts > MAX_ITEMS ||
        desc->tick_rate > MAX_TICK_RATE) {
        fly_log_to(&desc->logger, FLY_LOG_ERROR,
                   "physics: max_bodies and max_contacts go up to 65534, and tick_rate to 1000");
        return FLY_ERROR_ARGUMENT;
    }
    fly_result result =
        flyi_check_memory(memory, size, fly_physics_size(desc), "physics", &desc->logger);
    if (result == FLY_OK) {
        flyi_arena arena = {memory, 0};
        *physics = flyi_physics_take(&arena, &arena, desc);
    }
    return result;
}

void flyi_physics_restored(fly_physics *physics) {
    flyi_physics_attach_gravity(physics, physics->state->gravity);
    flyi_index_contacts(physics);
    flyi_grid_clear(&physics->grid);
    physics->platforms = 0;
    physics->hurried = true;
    physics->least_fast = FLY_SPEED_LIMIT;
    physics->contacts_ended = false;
    for (uint32_t index = 0; index < physics->pool->high_water; index++) {
        const flyi_body *body = &physics->bodies[index];
        physics->platforms += body->kind == FLY_BODY_PLATFORM;
        if (body->kind && !(body->flags & FLYI_FROZEN)) {
            flyi_grid_add(&physics->grid, body);
            flyi_note_size(physics, body);
        }
    }
}

bool flyi_count_trouble(fly_physics *physics, flyi_trouble trouble) {
    uint32_t *count = &physics->state->troubles[trouble];
    *count += *count < UINT32_MAX;
    return *count == 1;
}

void flyi_report(fly_physics *physics, flyi_trouble trouble, const char *text) {
    if (flyi_count_trouble(physics, trouble)) {
        fly_log_to(&physics->logger, FLY_LOG_WARNING, "physics: %s", text);
    }
}

static void wake_all(fly_physics *physics, uint32_t flags) {
    for (uint32_t index = 0; index < physics->pool->high_water; index++) {
        flyi_body *body = &physics->bodies[index];
        if (body->kind > FLY_BODY_STATIC && !(body->flags & FLYI_FROZEN)) {
            flyi_wake(body);
            body->flags |= (uint16_t)flags;
        }
    }
}

fly_result flyi_physics_attach_terrain(fly_physics *physics, const fly_terrain *terrain) {
    if (!terrain || !terrain->kinds) {
        physics->terrain = (fly_terrain){0};
        return FLY_OK;
    }
    if (!flyi_is_linked(&flyi_tiles)) {
        fly_log_to(&physics->logger, FLY_LOG_ERROR,
                   "physics: tiles are not linked: add FLY_LINK_ALL");
        return FLY_ERROR_ARGUMENT;
    }
    return flyi_tiles.attach(physics, terrain);
}

fly_result flyi_physics_set_terrain(fly_physics *physics, const fly_terrain *terrain) {
    fly_result result = flyi_physics_attach_terrain(physics, terrain);
    if (result == FLY_OK) {
        wake_all(physics, FLYI_UNCHECKED);
    }
    return result;
}

fly_vec2 fly_physics_gravity(const fly_physics *physics) {
    return physics->state->gravity;
}

void flyi_physics_attach_gravity(fly_physics *physics, fly_vec2 gravity) {
    physics->state->gravity = gravity;
    physics->gravity_step = flyi_travel(physics, flyi_limited(gravity, FLY_FIX_MAX));
}

void fly_physics_set_gravity(fly_physics *physics, fly_vec2 gravity) {
    if (gravity.x != physics->state->gravity.x || gravity.y != physics->state->gravity.y) {
        flyi_physics_attach_gravity(physics, gravity);
        wake_all(physics, 0);
    }
}

fly_physics_stats fly_physics_get_stats(const fly_physics *physics) {
    const uint32_t *troubles = physics->state->troubles;
    fly_physics_stats stats = {
        .bodies = physics->pool->count,
        .contacts = physics->state->contact_count,
        .max_bodies = physics->pool->capacity,
        .max_contacts = physics->max_contacts,
        .bodies_high_water = physics->pool->high_water,
        .contacts_high_water = physics->state->contacts_high_water,
        .refused_bodies = physics->pool->refused,
        .dropped_contacts = troubles[FLYI_DROPPED_CONTACT],
        .bad_arguments = troubles[FLYI_BAD_ARGUMENT],
        .embedded = troubles[FLYI_EMBEDDED],
        .out_of_range = troubles[FLYI_OUT_OF_RANGE],
        .dropped_motions = troubles[FLYI_DROPPED_MOTION],
    };
    for (uint32_t index = 0; index < physics->pool->high_water; index++) {
        stats.awake += (physics->bodies[index].flags & (FLYI_AWAKE | FLYI_FROZEN)) == FLYI_AWAKE;
    }
    return stats;
}

static void set_depth(fly_physics *physics, uint32_t depth) {
    physics->state->depth = depth;
    for (uint32_t index = 0; index < physics->pool->high_water; index++) {
        flyi_body *body = &physics->bodies[index];
        body->flags &= (uint16_t)~FLYI_FROZEN;
        if (body->kind && body->depth != depth) {
            body->flags |= FLYI_FROZEN;
        }
    }
    flyi_suspend_contacts(physics);
    flyi_physics_restored(physics);
}

void flyi_physics_push(fly_physics *physics) {
    set_depth(physics, setting(physics->state->depth + 1, 0, UINT8_MAX));
}

void flyi_physics_clear(fly_physics *physics) {
    // From the top down, so that the next scene takes the slots in order.
    for (uint32_t index = physics->pool->high_water; index--;) {
        if (!(physics->bodies[index].flags & FLYI_FROZEN)) {
            fly_pool_remove(physics->pool, flyi_pool_handle(physics->pool, index));
        }
    }
    for (uint32_t at = 0; at < physics->state->contact_count; at++) {
        if (!(physics->contacts[at].flags & FLYI_SUSPENDED)) {
            physics->contacts[at].flags = FLYI_ENDED;
        }
    }
    flyi_compact_contacts(physics);
    flyi_physics_restored(physics);
}

void flyi_physics_pop(fly_physics *physics) {
    flyi_physics_clear(physics);
    set_depth(physics, physics->state->depth - (physics->state->depth > 0));
}

fly_body flyi_physics_next(const fly_physics *physics, fly_body previous,
                           flyi_body_outline *outline) {
    fly_body handle = previous;
    while ((handle = fly_pool_next(physics->pool, handle))) {
        const flyi_body *body = flyi_body_of(physics, handle);
        if (!(body->flags & FLYI_FROZEN)) {
            *outline = (flyi_body_outline){fly_body_bounds(physics, handle),
                                           fly_body_status(physics, handle), body->kind,
                                           body->shape.radius != 0};
            break;
        }
    }
    return handle;
}
