// One step of the simulation, in the order in which a game sees it.
#include "input/embed.h"
#include "world/world.h"

// FLY_GAME asks for it if the game has a pad of its own.
// NOLINTNEXTLINE(readability-redundant-declaration)
FLYI_OPTIONAL void fly_input_step(fly_input *input, const fly_input_frame *frame,
                                  const fly_input_desc *desc);

// While a transition covers the screen, the scenes that it will end stand still.
static bool frozen(const fly_engine *fly) {
    return fly->core->transition.closing;
}

static void settle(fly_engine *fly) {
    flyi_run_features(fly, FLYI_ON_SWEEP);
    flyi_change_scenes(fly);
    flyi_run_features(fly, FLYI_ON_SETTLED);
}

void flyi_world_start(fly_engine *fly) {
    flyi_run_features(fly, FLYI_ON_STEP_START);
    fly->core->progress.started = true;
    flyi_switch_soon(fly, 0); // first, so that `init` may push over it or switch elsewhere
    if (fly->game->init) {
        fly->game->init(fly, fly_game_state(fly));
    }
    settle(fly);
    flyi_run_features(fly, FLYI_ON_STEP_END);
}

static void take_input(fly_engine *fly, const flyi_step *step) {
    fly_input_desc gestures = fly->game->gestures;
    gestures.tick_rate = fly->tick_rate;
    fly->step = step;
    flyi_run_features(fly, FLYI_ON_INPUT);
    (gestures.pad ? fly_input_step : flyi_input_step)(&fly->core->input, &step->input, &gestures);
    if (FLY_WITH_TOUCH && fly->game->variable_step) {
        flyi_input_count_ticks(&fly->core->input, step->ticks);
    }
}

void flyi_world_update(fly_engine *fly, const flyi_step *step) {
    flyi_run_features(fly, FLYI_ON_STEP_START);
    take_input(fly, step);
    if (frozen(fly)) {
        return;
    }
    if (fly->game->variable_step) {
        fly->delta = step->delta;
    }
    flyi_run_features(fly, FLYI_BEFORE_SCENE_UPDATE);
    if (flyi_scene_type(fly)->update) {
        flyi_scene_type(fly)->update(fly, fly_scene_state(fly));
    }
    flyi_run_features(fly, FLYI_AFTER_SCENE_UPDATE);
    fly->delta = FLY_ONE / (fly_fix)fly->tick_rate;
}

static void run_scene(fly_engine *fly) {
    flyi_run_features(fly, FLYI_BEFORE_MOVE);
    flyi_run_features(fly, FLYI_ON_MOVE);
    flyi_run_features(fly, FLYI_AFTER_MOVE);
    flyi_run_features(fly, FLYI_ON_AGE);
    fly->scene->ticks++;
}

void flyi_world_advance(fly_engine *fly, const flyi_step *step) {
    if (step->scene && flyi_check_scene(fly, step->scene - 1) == FLY_OK) {
        flyi_switch_soon(fly, step->scene - 1);
    }
    for (uint32_t i = 0; i < step->ticks; i++) {
        // The tick that asks for a transition still runs to its end.
        if (!frozen(fly) || !fly->core->transition.covered) {
            run_scene(fly);
        }
        flyi_run_features(fly, FLYI_ON_TICK_END);
        fly->core->progress.ticks++;
        settle(fly);
    }
    if (!step->ticks) {
        settle(fly);
    }
    flyi_run_features(fly, FLYI_ON_STEP_END);
}

// A scene's `init` runs in a step whose character has been typed already, or in none.
uint16_t flyi_world_typed(const fly_engine *fly) {
    return fly->scene && fly->scene->ticks ? fly->step->typed : 0;
}

void flyi_world_restored(fly_engine *fly) {
    flyi_enter_scene(fly, fly->core->progress.depth ? &fly->scenes[fly->core->progress.depth - 1]
                                                    : NULL);
    flyi_run_features(fly, FLYI_ON_RESTORED);
}
