// The scene's physics: stepping it, freezing it under another scene, and passing on its contacts.
#include "physics/embed.h"
#include "world/entities/actor.h"

const char fly_physics_linked_ = 0;

fly_physics *fly_physics_of(fly_engine *fly) {
    return fly->physics;
}

#if FLY_WITH_PHYSICS

// The `user` of a game's own body may be any number, so the entity must name the body too.
static flyi_actor *owner_of(const fly_engine *fly, fly_body body, uint32_t user) {
    flyi_actor *actor = flyi_actor_of(fly, user);
    return actor && body && flyi_actor_body(actor) == body ? actor : NULL;
}

static void report_contact(void *user, const fly_contact *contact) {
    fly_engine *fly = user;
    flyi_actor *actor = owner_of(fly, contact->body, contact->user);
    if (!actor) {
        if (flyi_scene_type(fly)->contact) {
            flyi_scene_type(fly)->contact(fly, fly_scene_state(fly), contact);
        }
        return;
    }
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    fly_entity_contact_fn *callback = contact->phase == FLY_CONTACT_ENTER  ? type->contact_enter
                                      : contact->phase == FLY_CONTACT_STAY ? type->contact_stay
                                                                           : type->contact_exit;
    if (callback) {
        bool known = owner_of(fly, contact->other, contact->other_user) != NULL;
        callback(fly, contact->user, flyi_actor_state(fly, actor), known ? contact->other_user : 0,
                 contact);
    }
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    fly_physics_desc desc = {.max_bodies = flyi_max_bodies(fly->game),
                             .max_contacts = fly->game->capacity.contacts,
                             .tick_rate = fly->tick_rate,
                             .logger = fly->logger};
    if (desc.max_bodies) {
        fly->physics = flyi_physics_take(state, scratch, &desc);
    }
}

static uint32_t hash(const fly_engine *fly) {
    return fly->physics ? flyi_physics_hash(fly->physics, 0) : 0;
}

static void simulate(fly_engine *fly) {
    if (fly->physics) {
        flyi_physics_simulate(fly->physics);
    }
}

static void report_contacts(fly_engine *fly) {
    if (fly->physics) {
        flyi_physics_deliver(fly->physics, report_contact, fly);
    }
}

static void start_scene(fly_engine *fly) {
    if (fly->physics) {
        flyi_physics_set_terrain(fly->physics, &fly->terrain);
        flyi_physics_attach_gravity(fly->physics, flyi_scene_type(fly)->gravity);
    }
}

static void pause_scene(fly_engine *fly) {
    if (fly->physics) {
        fly->scene->gravity = fly_physics_gravity(fly->physics);
        flyi_physics_push(fly->physics);
    }
}

static void end_scene(fly_engine *fly) {
    if (fly->physics && fly->scene) {
        flyi_physics_pop(fly->physics);
        flyi_physics_attach_gravity(fly->physics, fly->scene->gravity);
        flyi_physics_attach_terrain(fly->physics, &fly->terrain);
        fly->scene->gravity = fly_xy(0, 0);
    } else if (fly->physics) {
        flyi_physics_clear(fly->physics);
    }
}

static void restore(fly_engine *fly) {
    if (fly->physics) {
        flyi_physics_attach_terrain(fly->physics, &fly->terrain);
        flyi_physics_restored(fly->physics);
    }
}

const flyi_feature flyi_physics_feature = {
    .name = "the bodies",
    .take = take,
    .hash = hash,
    .on =
        {
            [FLYI_ON_MOVE] = simulate,
            [FLYI_AFTER_MOVE] = report_contacts,
            [FLYI_BEFORE_SCENE_INIT] = start_scene,
            [FLYI_ON_SCENE_PAUSED] = pause_scene,
            [FLYI_AFTER_SCENE_END] = end_scene,
            [FLYI_ON_RESTORED] = restore,
        },
};

const flyi_body_calls flyi_bodies = {
    flyi_body_create,      fly_body_destroy,         fly_body_exists,        flyi_body_locate,
    fly_body_set_position, fly_body_velocity,        flyi_body_set_velocity, fly_body_bounds,
    fly_body_status,       flyi_physics_set_terrain,
};

#else

const flyi_feature flyi_physics_feature = {0};
const flyi_body_calls flyi_bodies = {0};

#endif
