// One step of the simulation, in the order in which a game sees it.
#include "physics/embed.h"
#include "world/actor.h"

// While a transition covers the screen, the scenes that it will end stand still.
static bool frozen(const fly_engine *fly) {
    return fly->core->transition.closing;
}

static void settle(fly_engine *fly) {
    flyi_sweep_entities(fly);
    flyi_if_linked(fly, fly->optional.sweep_timers);
    flyi_change_scenes(fly);
    flyi_cut_camera(fly);
}

void flyi_world_start(fly_engine *fly) {
    fly->core->started = true;
    flyi_switch_soon(fly, 0); // first, so that `init` may push over it or switch elsewhere
    if (fly->game->init) {
        fly->game->init(fly, fly_game_state(fly));
    }
    settle(fly);
}

// Gestures count each step as a tick, but a variable step may be none, or several.
static void correct_touch_ages(fly_input *input, uint32_t ticks) {
    for (fly_finger_ *finger = input->fingers; finger < input->fingers + FLY_MAX_TOUCHES;
         finger++) {
        if (finger->flags && !(finger->flags & FLY_TOUCH_PRESSED)) {
            finger->ticks = (uint16_t)fly_min(finger->ticks - 1 + (int32_t)ticks, UINT16_MAX);
        }
    }
    if (input->tap_age > 1) {
        uint32_t age = input->tap_age - 1U + ticks;
        input->tap_age = age > UINT16_MAX ? 0 : (uint16_t)age;
    }
}

static void take_input(fly_engine *fly, const flyi_step *step) {
    flyi_core *core = fly->core;
    fly_input_desc gestures = fly->game->gestures;
    gestures.tick_rate = fly->tick_rate;
    for (int32_t i = 0; FLY_WITH_TOUCH && i < FLY_MAX_TOUCHES; i++) {
        if (!(fly_input_peek_touch(&core->input, i).flags & FLY_TOUCH_HELD)) {
            core->drags[i] = (flyi_drag){0};
        }
    }
    fly_input_step(&core->input, &step->input, &gestures);
    if (FLY_WITH_TOUCH && fly->game->variable_step) {
        correct_touch_ages(&core->input, step->ticks);
    }
    for (int32_t i = 0; i < (int32_t)fly->game->saves.count; i++) {
        flyi_save *save = flyi_save_at(fly, i);
        save->result = save->request ? step->save_results[i] : save->result;
        save->request = 0;
    }
}

void flyi_world_update(fly_engine *fly, const flyi_step *step) {
    take_input(fly, step);
    if (frozen(fly)) {
        return;
    }
    if (fly->game->variable_step) {
        fly->delta = step->delta;
    } else {
        flyi_remember_places(fly);
    }
    flyi_tour tour = flyi_tour_start(fly);
    if (flyi_scene_type(fly)->update) {
        flyi_scene_type(fly)->update(fly, fly_scene_state(fly));
    }
    while (flyi_tour_next(fly, &tour)) {
        if (!flyi_inherits(fly, tour.actor, FLYI_DISABLED)) {
            flyi_update_entity(fly, tour.entity, tour.actor);
        }
    }
    fly->delta = FLY_ONE / (fly_fix)fly->tick_rate;
}

static void age_entities(fly_engine *fly) {
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(fly, &tour);) {
        if (!flyi_inherits(fly, tour.actor, FLYI_DISABLED)) {
            tour.actor->mode_ticks = (uint16_t)fly_min(tour.actor->mode_ticks + 1, UINT16_MAX);
            flyi_animate(fly, tour.entity, tour.actor);
        }
    }
}

// The length of the coming tick. Over a second these add up to exactly a million.
static uint32_t tick_us(const fly_engine *fly) {
    uint32_t nth = fly->core->ticks % fly->tick_rate;
    return (nth + 1) * 1000000 / fly->tick_rate - nth * 1000000 / fly->tick_rate;
}

static void run_scene(fly_engine *fly) {
    if (fly->game->variable_step) {
        flyi_remember_places(fly);
    }
    flyi_if_linked(fly, fly->optional.run_timers);
    flyi_move_entities(fly);
    flyi_report_contacts(fly);
    age_entities(fly);
    flyi_step_camera(fly);
    fly->scene->ticks++;
}

void flyi_world_advance(fly_engine *fly, const flyi_step *step) {
    for (uint32_t i = 0; i < step->ticks; i++) {
        // The tick that asks for a transition still runs to its end.
        if (!frozen(fly) || !fly->core->transition.covered) {
            run_scene(fly);
        }
        flyi_if_linked(fly, fly->optional.advance_transition);
        fly_audio_advance(&fly->core->audio, tick_us(fly));
        fly->core->ticks++;
        settle(fly);
    }
    if (!step->ticks) {
        settle(fly);
    }
}

void flyi_world_restored(fly_engine *fly) {
    flyi_link_camera(fly);
    flyi_link_timers(fly);
    flyi_link_transitions(fly);
    fly->optional.draw_map = flyi_draw_map;
    fly->optional.carry_children = flyi_carry_children;
    flyi_enter_scene(fly, fly->core->depth ? &fly->scenes[fly->core->depth - 1] : NULL);
    if (flyi_has_physics(fly)) {
        flyi_physics_attach_terrain(fly->physics, &fly->terrain);
        flyi_physics_restored(fly->physics);
    }
}
