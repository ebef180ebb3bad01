// A trial is a few bodies on a course, which show one feature of physics. It uses the public API
// alone, so that it builds against every release.
#ifndef TESTS_COMPATIBILITY_TRIAL_H
#define TESTS_COMPATIBILITY_TRIAL_H

#include <flywheel/flywheel.h>

#define TRIAL_BODIES 6

typedef struct report {
    char text[8192];
} report;

typedef struct trial_run {
    const struct trial *trial;
    fly_physics *physics;
    fly_body bodies[TRIAL_BODIES];
    uint32_t tick;
    fly_platformer platformer;
    fly_top_down top_down;

    // In a game, and not in physics by itself.
    fly_engine *fly;
    fly_entity entities[TRIAL_BODIES];

    report *report;
    uint32_t path; // a hash of every tick's whole pixels and sides
    struct {
        uint32_t count[3], first[3], last[3], crushed; // by phase
    } contacts[TRIAL_BODIES];
} trial_run;

// From its tick until the next one's, a controller is given this direction and jump button.
typedef struct trial_input {
    uint32_t tick;
    int8_t x, y;
    bool jump;
} trial_input;

typedef struct trial {
    const char *name;
    const char *course; // a map of courses/: 256 by 128 px, with walls 16 px thick all round
    uint32_t ticks;
    fly_vec2 gravity;
    fly_body_desc bodies[TRIAL_BODIES];
    trial_input inputs[8];
    fly_platformer_desc platformer;
    void (*act)(trial_run *run); // before each step
} trial;

typedef struct trial_list {
    const trial *items;
    size_t count;
} trial_list;

extern const trial_list body_trials, character_trials, platform_trials, query_trials;

// Each adds what a player would see to the report. A game's ends with the hash of its picture.
void trial_run_alone(const trial *self, const fly_pack *pack, report *out);
void trial_run_in_game(const trial *self, const fly_pack *pack, report *out);

// For `act`. In a game these go through the calls of entity.h.
void trial_set_velocity(trial_run *run, int body, fly_vec2 velocity);
fly_vec2 trial_velocity(const trial_run *run, int body);
void trial_teleport(trial_run *run, int body, fly_vec2 position);
void trial_remove(trial_run *run, int body);

// A body's place in the trial's list, or -1.
int trial_index_of(const trial_run *run, fly_body body);

void report_add(report *self, const char *format, ...) FLY_PRINTF(2, 3);
void report_add_vector(report *self, const char *label, fly_vec2 vector);

// What the two ways of running share.
void trial_note_contact(trial_run *run, const fly_contact *contact);
void trial_note_step(trial_run *run);

#define FALLING .gravity = FLY_VEC2(0, 600)
#define AT(x, y) .position = FLY_VEC2(x, y)
#define MOVING(x, y) .velocity = FLY_VEC2(x, y)
#define BOX(kind_, width, height) .kind = FLY_BODY_##kind_, .size = FLY_VEC2(width, height)
#define CIRCLE(kind_, radius_) .kind = FLY_BODY_##kind_, .radius = FLY_FIX(radius_)
#define CRATE BOX(RIGID, 12, 12)
#define BALL CIRCLE(RIGID, 5)
#define HERO BOX(KINEMATIC, 10, 14)

#endif
