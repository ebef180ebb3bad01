// The stack of scenes.
#include "world/world.h"

#include <string.h>

// A scene whose `init` asks for another change gets it in the same tick, this many times over.
#define MAX_ROUNDS 8

void flyi_enter_scene(fly_engine *fly, flyi_scene *scene) {
    fly->scene = scene;
    flyi_run_features(fly, FLYI_ON_SCENE_ENTERED);
}

int32_t fly_current_scene(const fly_engine *fly) {
    return fly->scene ? fly->scene->type : -1;
}

static uint32_t state_bytes(const fly_engine *fly, uint32_t type) {
    return (uint32_t)flyi_aligned(flyi_scene_type_at(fly->game, type)->state_size);
}

static void call(fly_engine *fly, fly_scene_fn *callback) {
    if (callback) {
        callback(fly, fly_scene_state(fly));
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
    flyi_run_features(fly, FLYI_BEFORE_SCENE_END);
    give_back_directions(&fly->core->input);
    memset(fly->scene_states + scene->state_offset, 0, state_bytes(fly, scene->type));
    fly->core->next_order = scene->first_order;
    *scene = (flyi_scene){0};
    flyi_enter_scene(fly, --fly->core->progress.depth ? scene - 1 : NULL);
    flyi_run_features(fly, FLYI_AFTER_SCENE_END);
}

static void start_scene(fly_engine *fly, uint8_t type) {
    const flyi_scene *below = fly->scene;
    flyi_scene *scene = &fly->scenes[fly->core->progress.depth++];
    *scene = (flyi_scene){
        .camera.size = fly_screen_size(fly), .first_order = fly->core->next_order, .type = type};
    if (below) {
        scene->state_offset = below->state_offset + state_bytes(fly, below->type);
        scene->first_edit = (uint16_t)(below->first_edit + below->edit_count);
    }
    flyi_enter_scene(fly, scene);
    flyi_run_features(fly, FLYI_BEFORE_SCENE_INIT);
    call(fly, flyi_scene_type(fly)->init);
    flyi_run_features(fly, FLYI_AFTER_SCENE_INIT);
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
    if (check_room(fly, height_of(fly, fly->core->progress.depth), type) == FLY_OK) {
        if (fly->scene) {
            call(fly, flyi_scene_type(fly)->pause);
            flyi_run_features(fly, FLYI_ON_SCENE_PAUSED);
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
    } else if (check_pop(fly, fly->core->progress.depth) == FLY_OK) {
        end_top_scene(fly);
        call(fly, flyi_scene_type(fly)->resume);
    }
}

void flyi_change_scenes(fly_engine *fly) {
    flyi_core *core = fly->core;
    for (int left = MAX_ROUNDS * FLYI_MAX_CHANGES;
         left && core->change_count && !core->transition.closing; left--) {
        flyi_scene_change change = core->changes[0];
        for (size_t i = 1; i < FLYI_MAX_CHANGES; i++) {
            core->changes[i - 1] = core->changes[i];
        }
        core->changes[FLYI_MAX_CHANGES - 1] = (flyi_scene_change){0};
        core->change_count--;
        fly->parcel = change.parcel;
        carry_out(fly, change);
    }
    fly->parcel = 0;
}

// The stack as it will be once the changes asked for so far are made.
static height coming_height(const fly_engine *fly) {
    const flyi_core *core = fly->core;
    uint32_t kept = core->progress.depth;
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
    fly->core->changes[fly->core->change_count++] = (flyi_scene_change){action, (uint8_t)scene, 0};
    return FLY_OK;
}

fly_result flyi_check_scene(const fly_engine *fly, int32_t scene) {
    return (uint32_t)scene < fly->game->scenes.count
               ? FLY_OK
               : flyi_complain(fly, FLYI_BAD_SCENE, FLY_ERROR_ARGUMENT, "the game has no scene %d",
                               (int)scene);
}

// Whatever was asked for earlier would only be ended by a switch.
void flyi_switch_soon(fly_engine *fly, int32_t scene) {
    flyi_core *core = fly->core;
    memset(core->changes, 0, sizeof core->changes);
    core->changes[0] = (flyi_scene_change){FLYI_SWITCH, (uint8_t)scene, 0};
    core->change_count = 1;
    core->transition.closing = false;
}

fly_result fly_push_scene(fly_engine *fly, int32_t scene) {
    if (flyi_check_scene(fly, scene)) {
        return FLY_ERROR_ARGUMENT;
    }
    fly_result room = check_room(fly, coming_height(fly), (uint32_t)scene);
    return room ? room : ask(fly, FLYI_PUSH, scene);
}

fly_result fly_pop_scene(fly_engine *fly) {
    fly_result result = check_pop(fly, coming_height(fly).scenes);
    return result ? result : ask(fly, FLYI_POP, 0);
}
