// Rigid bodies and sensors.
#include "trial.h"

static void kick(trial_run *run) {
    if (run->tick == 70) {
        fly_body_apply_impulse(run->physics, run->bodies[0], fly_xy(60, -400));
        fly_body_apply_impulse(run->physics, run->bodies[1], fly_xy(60, -400));
    }
}

static void pull_out_the_first(trial_run *run) {
    if (run->tick == 85) {
        trial_remove(run, 0);
    }
}

static void turn_gravity_over(trial_run *run) {
    if (run->tick == 70) {
        fly_physics_set_gravity(run->physics, fly_xy(50, -300));
    }
}

static void teleport(trial_run *run) {
    if (run->tick == 50) {
        trial_teleport(run, 0, fly_xy(200, 30));
    }
}

static void grow(trial_run *run) {
    fly_body_desc desc;
    if (run->tick == 10 && fly_body_describe(run->physics, run->bodies[0], &desc) == FLY_OK) {
        desc.size = fly_xy(30, 30);
        fly_body_configure(run->physics, run->bodies[0], &desc);
    }
}

static const trial trials[] = {
    {"a crate and a ball fall, land and sleep", "room", 100, FALLING,
     .bodies = {{CRATE, AT(60, 30)},
                {BALL, AT(120, 30)},
                {CRATE, AT(180, 30), .never_sleeps = true}}},
    {"gravity is scaled", "room", 40, FALLING,
     .bodies = {{CRATE, AT(60, 60), .gravity_scale = FLY_FIX(0.25)},
                {CRATE, AT(120, 60), .gravity_scale = FLY_FIX(-0.5)},
                {CRATE, AT(180, 60), .weightless = true}}},
    {"a change of gravity wakes bodies", "room", 120, FALLING, .bodies = {{CRATE, AT(60, 100)}},
     .act = turn_gravity_over},
    {"drag slows a body", "room", 80,
     .bodies = {{BALL, AT(30, 40), MOVING(200, 0), .drag = FLY_FIX(2)},
                {HERO, AT(30, 80), MOVING(200, 10), .drag = FLY_FIX(4)}}},
    {"speed is limited", "room", 40, FALLING,
     .bodies = {{BALL, AT(30, 30), MOVING(200, 0), .max_speed = FLY_FIX(70)}}},
    {"friction stops a crate", "room", 80, FALLING,
     .bodies = {{CRATE, AT(30, 106), MOVING(150, 0), .friction = FLY_FIX(0.3)},
                {CRATE, AT(150, 106), MOVING(40, 0)}}},
    {"bounces die away", "room", 160, FALLING,
     .bodies = {{BALL, AT(60, 30), .restitution = FLY_FIX(0.5)},
                {CRATE, AT(120, 30), .restitution = FLY_FIX(0.75)}}},
    {"a perfect bounce keeps its speed", "room", 240,
     .bodies = {{BALL, AT(60, 30), MOVING(170, 110), .restitution = FLY_ONE}}},
    {"balls meet head on and aslant", "room", 60,
     .bodies = {{BALL, AT(40, 30), MOVING(120, 0), .restitution = FLY_ONE},
                {BALL, AT(90, 30)},
                {BALL, AT(40, 80), MOVING(120, 0), .restitution = FLY_ONE},
                {BALL, AT(90, 85)}}},
    {"a ball glances off a corner and a post", "room", 60,
     .bodies = {{BALL, AT(40, 47), MOVING(100, 0), .restitution = FLY_ONE},
                {BOX(STATIC, 20, 20), AT(90, 60)},
                {BALL, AT(150, 60), MOVING(100, 0), .restitution = FLY_ONE},
                {CIRCLE(STATIC, 10), AT(200, 54)}}},
    {"mass shares out a blow", "room", 60,
     .bodies = {{CRATE, AT(40, 60), MOVING(120, 0), .mass = FLY_FIX(3)}, {CRATE, AT(90, 60)}}},
    {"an impulse is divided by mass", "room", 120, FALLING,
     .bodies = {{CRATE, AT(40, 106), .mass = FLY_FIX(2)},
                {CRATE, AT(140, 106), .mass = FLY_FIX(4)}},
     .act = kick},
    {"a stack settles, and falls when its foot goes", "room", 160, FALLING,
     .bodies = {{CRATE, AT(100, 100)},
                {CRATE, AT(102, 84)},
                {CRATE, AT(99, 66)},
                {CRATE, AT(101, 46), .mass = FLY_FIX(5)}},
     .act = pull_out_the_first},
    {"a bullet is stopped by a thin wall and by tiles", "room", 4,
     .bodies = {{CIRCLE(RIGID, 1), AT(30, 40), MOVING(9000, 0)},
                {BOX(STATIC, 1, 30), AT(120, 40)},
                {BOX(RIGID, 2, 2), AT(30, 90), MOVING(15000, 0)}}},
    {"two bullets meet", "room", 4,
     .bodies = {{BALL, AT(30, 60), MOVING(4000, 0)}, {BALL, AT(220, 60), MOVING(-4000, 0)}}},
    {"a ball and a crate slide down slopes", "hills", 80, FALLING,
     .bodies = {{BALL, AT(54, 60)}, {CRATE, AT(194, 60)}}},
    {"layers choose what meets", "room", 60,
     .bodies = {{CRATE, AT(40, 40), MOVING(100, 0), .layer = 2, .mask = 1},
                {CRATE, AT(40, 80), MOVING(100, 0), .layer = 2},
                {BOX(STATIC, 8, 80), AT(90, 60), .layer = 4}}},
    {"a body may ignore tiles", "room", 40, FALLING,
     .bodies = {{CRATE, AT(40, 60), .ignores_tiles = true}}},
    {"one-way tiles and bodies hold only from above", "tower", 80, FALLING,
     .bodies = {{CRATE, AT(56, 104), MOVING(0, -230)},
                {BALL, AT(210, 104), MOVING(0, -260)},
                {BOX(STATIC, 30, 4), AT(210, 80), .one_way = true}}},
    {"a sensor reports and blocks nothing", "room", 60,
     .bodies = {{BOX(SENSOR, 20, 80), AT(100, 60)},
                {BALL, AT(60, 40), MOVING(100, 0)},
                {HERO, AT(140, 80), MOVING(-150, 0)}}},
    {"a sensor moves, and notices a bullet", "room", 20,
     .bodies = {{CIRCLE(SENSOR, 6), AT(120, 60), MOVING(0, 20)},
                {CIRCLE(RIGID, 1), AT(30, 60), MOVING(4000, 0)}}},
    {"a hazard reports and blocks nothing", "tower", 60,
     .bodies = {{HERO, AT(150, 100), MOVING(70, 0)}}},
    {"a body inside a wall comes out", "room", 8, FALLING,
     .bodies = {{CRATE, AT(60, 112)}, {HERO, AT(17, 60), MOVING(0, 30)}}},
    {"a teleport wakes a body", "room", 80, FALLING, .bodies = {{CRATE, AT(60, 106)}},
     .act = teleport},
    {"a body is given a new size", "room", 60, FALLING, .bodies = {{CRATE, AT(60, 40)}},
     .act = grow},
};

const trial_list body_trials = FLY_LIST(trials);
