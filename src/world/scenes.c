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
    size_t size = flyi_scene_type_at(fly->game, type)->state_size;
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

// A hero must run on when a menu closes. The direction comes back as held, not as a new press.
static void give_back_directions(fly_input *input) {
    fly_buttons directions = input->taken & FLY_BUTTON_DIRECTIONS;
    input->taken ^= directions;
    input->seen |= directions;
}

static void end_top_scene(fly_engine *fly) {
    flyi_scene *scene = fly->scene;
    call(fly, flyi_scene_type(fly)->exit);
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(fly, &tour);) {
        tour.actor->flags |= FLYI_REMOVED;
    }
    flyi_sweep_entities(fly);
    forget_particles(fly);
    give_back_directions(&fly->core->input);
    memset(fly->scene_states + scene->state_offset, 0, state_bytes(fly, scene->type));
    memset(fly->edits + scene->first_edit, 0, scene->edit_count * sizeof(fly_tile_edit));
    fly->core->next_order = scene->first_order;
    *scene = (flyi_scene){0};
    flyi_enter_scene(fly, --fly->core->depth ? scene - 1 : NULL);
    flyi_if_linked(fly, fly->optional.sweep_timers);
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
    fly->scene->camera_flags |= FLYI_CAMERA_HELD;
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
                          .camera_flags = FLYI_CAMERA_CUT};
    if (below) {
        scene->state_offset = below->state_offset + state_bytes(fly, below->type);
        scene->first_edit = (uint16_t)(below->first_edit + below->edit_count);
    }
    fly->scene = scene;
    flyi_terrain_changed(fly);
    if (flyi_has_physics(fly)) {
        flyi_physics_attach_gravity(fly->physics, flyi_scene_type(fly)->gravity);
    }
    if (flyi_scene_type(fly)->map) {
        fly->optional.load_map(fly, flyi_scene_type(fly)->map);
    }
    call(fly, flyi_scene_type(fly)->init);
    flyi_remember_places(fly);
    flyi_cut_camera(fly);
}

// How tall the stack is, or will be.
typedef struct height {
    uint32_t scenes, bytes;
} height;

static height height_of(const fly_engine *fly, uint32_t depth) {
    const flyi_scene *top = depth ? &fly->scenes[depth - 1] : NULL;
    return (height){depth, top ? top->state_offset + state_bytes(fly, top->type) : 0};
}

static fly_result check_room(const fly_engine *fly, height stack, uint32_t type) {
    if (stack.scenes < fly->max_scenes &&
        stack.bytes + state_bytes(fly, type) <= fly->max_scene_bytes) {
        return FLY_OK;
    }
    fly->cosmetics->refusals++;
    return flyi_complain(fly, FLYI_FULL_STACK, FLY_ERROR_FULL,
                         "no room to push a scene: raise capacity.%s",
                         stack.scenes < fly->max_scenes ? "scene_bytes" : "scenes");
}

static fly_result check_pop(const fly_engine *fly, uint32_t scenes) {
    return scenes > 1 ? FLY_OK
                      : flyi_complain(fly, FLYI_BAD_POP, FLY_ERROR_ARGUMENT,
                                      "the only scene cannot be popped");
}

static void push(fly_engine *fly, uint8_t type) {
    if (check_room(fly, height_of(fly, fly->core->depth), type) == FLY_OK) {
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

// A push or a pop is checked again, as a callback of another change may have asked for it.
static void carry_out(fly_engine *fly, flyi_scene_change change) {
    if (change.action == FLYI_SWITCH) {
        switch_to(fly, change.scene);
    } else if (change.action == FLYI_PUSH) {
        push(fly, change.scene);
    } else if (check_pop(fly, fly->core->depth) == FLY_OK) {
        end_top_scene(fly);
        call(fly, flyi_scene_type(fly)->resume);
    }
}

void flyi_change_scenes(fly_engine *fly) {
    flyi_core *core = fly->core;
    for (int left = MAX_ROUNDS * FLYI_MAX_CHANGES;
         left && core->change_count && !core->transition.closing; left--) {
        flyi_scene_change change = core->changes[0];
        memmove(core->changes, core->changes + 1, sizeof core->changes - sizeof change);
        core->changes[FLYI_MAX_CHANGES - 1] = (flyi_scene_change){0};
        core->change_count--;
        carry_out(fly, change);
    }
}

// The stack as it will be once the changes asked for so far are made.
static height coming_height(const fly_engine *fly) {
    const flyi_core *core = fly->core;
    uint32_t kept = core->depth;
    uint32_t added = 0;
    uint32_t added_bytes[FLYI_MAX_CHANGES + 1] = {0};
    for (uint32_t i = 0; i < core->change_count; i++) {
        flyi_scene_change change = core->changes[i];
        if (change.action != FLYI_POP) {
            kept = change.action == FLYI_SWITCH ? 0 : kept; // a switch is always first
            added_bytes[added + 1] = added_bytes[added] + state_bytes(fly, change.scene);
            added++;
        } else if (added) {
            added--;
        } else if (kept) {
            kept--;
        }
    }
    return (height){kept + added, height_of(fly, kept).bytes + added_bytes[added]};
}

static fly_result ask(fly_engine *fly, uint8_t action, int32_t scene) {
    if (fly->core->change_count == FLYI_MAX_CHANGES) {
        fly->cosmetics->refusals++;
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

// Whatever was asked for earlier would only be ended by a switch.
void flyi_switch_soon(fly_engine *fly, int32_t scene) {
    flyi_core *core = fly->core;
    memset(core->changes, 0, sizeof core->changes);
    core->changes[0] = (flyi_scene_change){FLYI_SWITCH, (uint8_t)scene};
    core->change_count = 1;
    core->transition.closing = false;
}

fly_result fly_switch_scene(fly_engine *fly, int32_t scene, fly_transition_kind transition) {
    if (check_scene(fly, scene)) {
        return FLY_ERROR_ARGUMENT;
    }
    if ((unsigned)transition > FLY_TRANSITION_IRIS) {
        return flyi_complain(fly, FLYI_BAD_TRANSITION, FLY_ERROR_ARGUMENT,
                             "there is no transition %d", (int)transition);
    }
    flyi_switch_soon(fly, scene);
    if (transition != FLY_TRANSITION_NONE && fly->scene) {
        fly->core->transition.closing = true;
        fly->core->transition.kind = (uint8_t)transition;
        flyi_link_transitions(fly);
    }
    return FLY_OK;
}

fly_result fly_push_scene(fly_engine *fly, int32_t scene) {
    if (check_scene(fly, scene)) {
        return FLY_ERROR_ARGUMENT;
    }
    fly_result room = check_room(fly, coming_height(fly), (uint32_t)scene);
    return room ? room : ask(fly, FLYI_PUSH, scene);
}

fly_result fly_pop_scene(fly_engine *fly) {
    fly_result result = check_pop(fly, coming_height(fly).scenes);
    return result ? result : ask(fly, FLYI_POP, 0);
}

uint32_t flyi_transition_ticks(const fly_engine *fly) {
    uint32_t ms = fly->game->transition_ms ? fly->game->transition_ms : 250;
    return (ms * fly->tick_rate + 999) / 1000;
}

static void advance_transition(fly_engine *fly) {
    flyi_transition *transition = &fly->core->transition;
    transition->previous = transition->covered;
    if (!transition->closing) {
        transition->covered = (uint16_t)fly_max(transition->covered - 1, 0);
        transition->kind = transition->previous ? transition->kind : 0;
    } else if (transition->covered < flyi_transition_ticks(fly)) {
        transition->covered++;
    } else {
        transition->closing = false;
    }
}

void flyi_link_transitions(fly_engine *fly) {
    fly->optional.advance_transition = advance_transition;
    fly->optional.draw_transition = flyi_draw_transition;
}
