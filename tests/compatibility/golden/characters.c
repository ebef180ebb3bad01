// Kinematic bodies, and the controllers that drive them.
#include "trial.h"

static trial_input held(const trial_run *run) {
    const trial_input *inputs = run->trial->inputs;
    size_t now = 0;
    while (now + 1 < FLY_COUNT(run->trial->inputs) && inputs[now + 1].tick > 0 &&
           inputs[now + 1].tick <= run->tick) {
        now++;
    }
    return inputs[now];
}

static void platformer(trial_run *run) {
    trial_input input = held(run);
    fly_platformer_update(&run->platformer, &run->trial->platformer, run->physics, run->bodies[0],
                          fly_xy(input.x, input.y), input.jump);
    if (run->platformer.jumped || run->platformer.landed) {
        report_add(run->report, "  tick %u: %s\n", (unsigned)run->tick,
                   run->platformer.jumped ? "jumped" : "landed");
    }
}

static void spring(trial_run *run) {
    if (run->tick == 10) {
        fly_platformer_launch(&run->platformer, NULL, run->physics, run->bodies[0], FLY_FIX(70));
    }
    platformer(run);
}

static void top_down(trial_run *run) {
    trial_input input = held(run);
    fly_top_down_update(&run->top_down, NULL, run->physics, run->bodies[0],
                        fly_xy(input.x, input.y));
}

static void walk_right(trial_run *run) {
    trial_set_velocity(run, 0, fly_vec2_of(FLY_FIX(60), trial_velocity(run, 0).y));
}

static void drop_through(trial_run *run) {
    if (run->tick == 20) {
        report_add(run->report, "  dropped: %d\n",
                   fly_body_drop_through(run->physics, run->bodies[0]));
    }
}

#define WALKER HERO, .gravity_scale = FLY_ONE

static const trial trials[] = {
    {"a character slides along a wall into a corner", "room", 80,
     .bodies = {{HERO, AT(200, 60), MOVING(90, -40)},
                {CIRCLE(KINEMATIC, 6), AT(50, 60), MOVING(-90, 50)}}},
    {"a character pushes crates", "room", 120, FALLING,
     .bodies = {{WALKER, AT(150, 105)}, {CRATE, AT(175, 106)}, {CRATE, AT(195, 106)}},
     .act = walk_right},
    {"characters pass each other unless one is solid", "room", 80, FALLING,
     .bodies = {{WALKER, AT(30, 105)}, {HERO, AT(55, 105)}, {HERO, AT(90, 105), .solid = true}},
     .act = walk_right},
    {"a character steps up low ledges only", "room", 100, FALLING,
     .bodies = {{WALKER, AT(30, 105), .step_height = FLY_FIX(4)},
                {BOX(STATIC, 20, 4), AT(60, 110)},
                {BOX(STATIC, 20, 6), AT(110, 109)}},
     .act = walk_right},
    {"a character follows a floor that drops", "room", 40, FALLING,
     .bodies = {{WALKER, AT(40, 99), .snap_distance = FLY_FIX(8)},
                {BOX(STATIC, 20, 6), AT(42, 109)}},
     .act = walk_right},
    {"a body drops through a one-way floor", "tower", 60, FALLING, .bodies = {{WALKER, AT(56, 70)}},
     .act = drop_through},
    {"a platformer runs, turns and stops", "room", 100, .bodies = {{HERO, AT(60, 105)}},
     .act = platformer, .inputs = {{0, 1}, {46, -1}, {72}}},
    {"a platformer jumps high and low", "room", 100, .bodies = {{HERO, AT(60, 105)}},
     .act = platformer, .inputs = {{0}, {5, 1, 0, true}, {55}, {65, 0, 0, true}, {67}}},
    {"a platformer jumps again in the air, once", "room", 80, .bodies = {{HERO, AT(60, 105)}},
     .act = platformer, .platformer = {.jump_height = FLY_FIX(30), .air_jumps = 1},
     .inputs = {{0}, {5, 0, 0, true}, {20}, {22, 0, 0, true}, {40}, {42, 0, 0, true}}},
    {"a platformer jumps just after a ledge", "tower", 60, .bodies = {{HERO, AT(150, 41)}},
     .act = platformer, .inputs = {{0, 1}, {15, 1, 0, true}}},
    {"a jump pressed just before landing counts", "room", 60, .bodies = {{HERO, AT(60, 70)}},
     .act = platformer, .inputs = {{0}, {11, 0, 0, true}}},
    {"a platformer's fall is limited", "room", 40, .bodies = {{HERO, AT(60, 25)}},
     .act = platformer, .platformer = {.max_fall_speed = FLY_FIX(150)}},
    {"a platformer slips round a ceiling's corner", "doorway", 40, .bodies = {{HERO, AT(83, 105)}},
     .act = platformer, .inputs = {{0}, {3, 0, 0, true}}},
    {"a platformer bumps its head", "doorway", 40, .bodies = {{HERO, AT(50, 105)}},
     .act = platformer, .inputs = {{0}, {3, 0, 0, true}}},
    {"a platformer crosses steep slopes", "hills", 60, .bodies = {{HERO, AT(30, 105)}},
     .act = platformer, .inputs = {{0, 1}}},
    {"a platformer crosses gentle slopes, leftwards", "hills", 80, .bodies = {{HERO, AT(230, 105)}},
     .act = platformer, .inputs = {{0, -1}}},
    {"a platformer stands still on a slope", "hills", 60, .bodies = {{HERO, AT(52, 60)}},
     .act = platformer},
    {"a platformer climbs a ladder, stands on it and comes down", "tower", 160,
     .bodies = {{HERO, AT(104, 105)}}, .act = platformer,
     .inputs = {{0, 0, -1}, {30}, {45, 0, -1}, {100}, {125, 0, 1}}},
    {"a platformer jumps onto a one-way floor and drops through it", "tower", 100,
     .bodies = {{HERO, AT(56, 105)}}, .act = platformer,
     .inputs = {{0}, {3, 0, 0, true}, {45}, {60, 0, 1, true}}},
    {"a spring launches a platformer", "room", 60, .bodies = {{HERO, AT(60, 105)}}, .act = spring},
    {"a top-down hero walks, goes aslant and stops", "room", 80, .bodies = {{HERO, AT(40, 40)}},
     .act = top_down, .inputs = {{0, 1}, {22, 1, 1}, {58}}},
    {"a top-down hero slips into a doorway", "doorway", 60, .bodies = {{HERO, AT(105, 52)}},
     .act = top_down, .inputs = {{0, 1}}},
};

const trial_list character_trials = FLY_LIST(trials);
