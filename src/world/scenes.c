// The stack of scenes, and the transitions between them.
#include "physics/embed.h"
#include "world/actor.h"

#include <string.h>

// A scene whose `init` asks for another change gets it in the same tick, this many times over.
#define MAX_ROUNDS 8

void flyi_enter_scene(fly_engine *fly, flyi_scene *scene) {
    fly->scene = scene;
    flyi_find_terrain(fly);
}

int32_t fly_current_scene(const fly_engine *fly) {
    return fly->scene ? fly->scene->type : -1;
}

static uint32_t state_bytes(const fly_engine *fly, uint32_t type) {
    size_t size = fly->game->scenes.items[type].state_size;
    return (uint32_t)(size + FLYI_ALIGN - 1) / FLYI_ALIGN * FLYI_ALIGN;
}

static void call(fly_engine *fly, fly_scene_fn *callback) {
    if (callback) {
        callback(fly, fly_scene_state(fly));
    }
}

static void forget_particles(fly_engine *fly) {
    if (fly->cosmetics->particle_scene == fly->scene) {
        fly->cosmetics->particle_scene = NULL;
    }
}

static void end_top_scene(fly_engine *fly) {
    flyi_scene *scene = fly->scene;
    call(fly, flyi_scene_type(fly)->exit);
    for (flyi_walk walk = flyi_walk_start(fly); flyi_walk_next(fly, &walk);) {
        walk.actor->flags |= FLYI_REMOVED;
    }
    flyi_sweep_entities(fly);
    forget_particles(fly);
    memset(fly->scene_states + scene->state_offset, 0, state_bytes(fly, scene->type));
    memset(fly->edits + scene->first_edit, 0, scene->edit_count * sizeof(fly_tile_edit));
    fly->core->next_order = scene->first_order;
    *scene = (flyi_scene){0};
    flyi_enter_scene(fly, --fly->core->depth ? scene - 1 : NULL);
    flyi_sweep_timers(fly);
    if (flyi_has_physics(fly) && fly->scene) {
        flyi_physics_pop(fly->physics);
        flyi_physics_attach_gravity(fly->physics, fly->scene->gravity);
        flyi_physics_attach_terrain(fly->physics, &fly->terrain);
        fly->scene->gravity = fly_xy(0, 0);
    } else if (flyi_has_physics(fly)) {
        flyi_physics_clear(fly->physics);
    }
}

static void pause_top_scene(fly_engine *fly) {
    call(fly, flyi_scene_type(fly)->pause);
    // Or the frame that resumes it would show it partway through its last tick again.
    flyi_remember_places(fly);
    fly_camera_cut(&fly->scene->camera, NULL);
    if (flyi_has_physics(fly)) {
        fly->scene->gravity = fly_physics_gravity(fly->physics);
        flyi_physics_push(fly->physics);
    }
}

static void start_scene(fly_engine *fly, uint8_t type) {
    const flyi_scene *below = fly->scene;
    flyi_scene *scene = &fly->scenes[fly->core->depth++];
    *scene = (flyi_scene){.camera.size = fly_screen_size(fly),
                          .first_order = fly->core->next_order,
                          .type = type,
                          .cut = true};
    if (below) {
        scene->state_offset = below->state_offset + state_bytes(fly, below->type);
        scene->first_edit = (uint16_t)(below->first_edit + below->edit_count);
    }
    fly->scene = scene;
    if (flyi_has_physics(fly)) {
        flyi_physics_attach_gravity(fly->physics, flyi_scene_type(fly)->gravity);
    }
    if (fly_load_map(fly, flyi_scene_type(fly)->map) != FLY_OK) {
        fly_load_map(fly, 0);
    }
    call(fly, flyi_scene_type(fly)->init);
    flyi_remember_places(fly);
    flyi_cut_camera(fly);
}

static fly_result no_room(const fly_engine *fly, const char *setting) {
    return flyi_complain(fly, FLYI_FULL_STACK, FLY_ERROR_FULL,
                         "no room to push a scene: raise capacity.%s", setting);
}

static void push(fly_engine *fly, uint8_t type) {
    uint32_t used = fly->scene ? fly->scene->state_offset + state_bytes(fly, fly->scene->type) : 0;
    if (fly->core->depth == fly->max_scenes) {
        no_room(fly, "scenes");
    } else if (used + state_bytes(fly, type) > fly->max_scene_bytes) {
        no_room(fly, "scene_bytes");
    } else {
        if (fly->scene) {
            pause_top_scene(fly);
        }
        start_scene(fly, type);
    }
}

static void switch_to(fly_engine *fly, uint8_t type) {
    while (fly->scene) {
        end_top_scene(fly);
    }
    start_scene(fly, type);
}

static void carry_out(fly_engine *fly, flyi_scene_change change) {
    if (change.action == FLYI_SWITCH) {
        switch_to(fly, change.scene);
    } else if (change.action == FLYI_PUSH) {
        push(fly, change.scene);
    } else if (fly->core->depth > 1) {
        end_top_scene(fly);
        call(fly, flyi_scene_type(fly)->resume);
    }
}

void flyi_change_scenes(fly_engine *fly) {
    flyi_core *core = fly->core;
    for (int round = 0; core->change_count && round < MAX_ROUNDS * FLYI_MAX_CHANGES; round++) {
        flyi_scene_change change = core->changes[0];
        memmove(core->changes, core->changes + 1, sizeof core->changes - sizeof change);
        core->changes[FLYI_MAX_CHANGES - 1] = (flyi_scene_change){0};
        core->change_count--;
        carry_out(fly, change);
    }
}

// How many scenes there will be once the changes asked for so far are made.
static uint32_t coming_depth(const flyi_core *core) {
    uint32_t depth = core->depth;
    for (uint32_t i = 0; i < core->change_count; i++) {
        uint32_t action = core->changes[i].action;
        depth = action == FLYI_SWITCH ? 1 : action == FLYI_PUSH ? depth + 1 : depth - 1;
    }
    return depth;
}

static fly_result ask(fly_engine *fly, uint8_t action, int32_t scene) {
    if (fly->core->change_count == FLYI_MAX_CHANGES) {
        return flyi_complain(fly, FLYI_FULL_CHANGES, FLY_ERROR_FULL,
                             "more than %d changes of scene in one tick", FLYI_MAX_CHANGES);
    }
    fly->core->changes[fly->core->change_count++] = (flyi_scene_change){action, (uint8_t)scene};
    return FLY_OK;
}

static fly_result check_scene(const fly_engine *fly, int32_t scene) {
    return (uint32_t)scene < fly->game->scenes.count
               ? FLY_OK
               : flyi_complain(fly, FLYI_BAD_SCENE, FLY_ERROR_ARGUMENT, "the game has no scene %d",
                               (int)scene);
}

fly_result fly_switch_scene(fly_engine *fly, int32_t scene, fly_transition_kind transition) {
    flyi_core *core = fly->core;
    if (check_scene(fly, scene)) {
        return FLY_ERROR_ARGUMENT;
    }
    // Whatever was asked for earlier would only be ended by this.
    memset(core->changes, 0, sizeof core->changes);
    core->change_count = 0;
    core->transition.closing = transition != FLY_TRANSITION_NONE && fly->scene;
    core->transition.scene = core->transition.closing ? (uint8_t)scene : 0;
    if (core->transition.closing) {
        core->transition.kind = (uint8_t)transition;
        return FLY_OK;
    }
    return ask(fly, FLYI_SWITCH, scene);
}

fly_result fly_push_scene(fly_engine *fly, int32_t scene) {
    if (check_scene(fly, scene)) {
        return FLY_ERROR_ARGUMENT;
    }
    return coming_depth(fly->core) < fly->max_scenes ? ask(fly, FLYI_PUSH, scene)
                                                     : no_room(fly, "scenes");
}

fly_result fly_pop_scene(fly_engine *fly) {
    if (coming_depth(fly->core) < 2) {
        return flyi_complain(fly, FLYI_BAD_SCENE, FLY_ERROR_ARGUMENT,
                             "the only scene cannot be popped: switch to another, or fly_quit");
    }
    return ask(fly, FLYI_POP, 0);
}

uint32_t flyi_transition_ticks(const fly_engine *fly) {
    uint32_t ms = fly->game->transition_ms ? fly->game->transition_ms : 250;
    return (ms * fly->tick_rate + 999) / 1000;
}

void flyi_advance_transition(fly_engine *fly) {
    flyi_transition *transition = &fly->core->transition;
    transition->previous = transition->covered;
    if (!transition->closing) {
        transition->covered = (uint16_t)fly_max(transition->covered - 1, 0);
        transition->kind = transition->previous ? transition->kind : 0;
    } else if (transition->covered < flyi_transition_ticks(fly)) {
        transition->covered++;
    } else {
        fly_switch_scene(fly, transition->scene, FLY_TRANSITION_NONE);
    }
}
