// Platforms, and what they carry, push and crush.
#include "trial.h"

static void turn_back(trial_run *run) {
    if (run->tick == 40) {
        trial_set_velocity(run, 0, fly_vec2_scale(trial_velocity(run, 0), -FLY_ONE));
    }
}

static void jump_off(trial_run *run) {
    fly_platformer_update(&run->platformer, NULL, run->physics, run->bodies[1], fly_xy(0, 0),
                          run->tick >= 30);
}

#define DECK BOX(PLATFORM, 48, 8)
#define WALKER HERO, .gravity_scale = FLY_ONE

static const trial trials[] = {
    {"a platform moves through walls", "room", 80, FALLING,
     .bodies = {{DECK, AT(190, 60), MOVING(45, 10)}}},
    {"a platform carries riders there and back", "room", 80, FALLING,
     .bodies = {{DECK, AT(60, 80), MOVING(70, 0)},
                {WALKER, AT(48, 69)},
                {CRATE, AT(70, 70)},
                {CRATE, AT(70, 58)}},
     .act = turn_back},
    {"a lift carries riders up and down", "room", 80, FALLING,
     .bodies = {{DECK, AT(60, 100), MOVING(0, -70)}, {WALKER, AT(48, 89)}, {BALL, AT(70, 91)}},
     .act = turn_back},
    {"a platformer jumps off a moving platform", "room", 80,
     .bodies = {{DECK, AT(60, 100), MOVING(40, 0)}, {HERO, AT(60, 89)}}, .act = jump_off},
    {"a one-way lift picks up a rider", "room", 80, FALLING,
     .bodies = {{DECK, AT(60, 80), MOVING(0, 60), .one_way = true}, {WALKER, AT(60, 105)}},
     .act = turn_back},
    {"a platform pushes a crate and a character", "room", 80, FALLING,
     .bodies = {{BOX(PLATFORM, 10, 30), AT(30, 96), MOVING(50, 0)},
                {CRATE, AT(60, 106)},
                {BOX(PLATFORM, 10, 30), AT(220, 96), MOVING(-50, 0)},
                {WALKER, AT(190, 105)}}},
    {"a platform crushes a character", "room", 40, FALLING,
     .bodies = {{DECK, AT(60, 70), MOVING(0, 40)}, {WALKER, AT(60, 105)}}},
    {"a platform bats a ball", "room", 40,
     .bodies = {{DECK, AT(60, 100), MOVING(0, -30)},
                {BALL, AT(60, 60), MOVING(10, 90), .restitution = FLY_ONE}}},
};

const trial_list platform_trials = FLY_LIST(trials);
