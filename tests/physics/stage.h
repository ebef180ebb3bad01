// A simulation with a map drawn in text, which keeps every contact and log line for questioning.
#ifndef TESTS_PHYSICS_STAGE_H
#define TESTS_PHYSICS_STAGE_H

#include "support/test.h"

#include <flywheel/controllers.h>

#define PX(whole) ((whole)*FLY_ONE)
#define MAX_EVENTS 16384

typedef struct stage {
    fly_terrain terrain;
    uint8_t kinds[4096];
    test_log log;
    fly_contact events[MAX_EVENTS]; // of the latest step
    int event_count;
    int entered; // in all steps
    void (*react)(const fly_contact *contact);
} stage;

// The one stage, and its simulation.
extern stage on;
extern fly_physics *physics;

// Starts afresh, with gravity in pixels a second squared.
void begin(int gravity);
void begin_with(fly_physics_desc desc);

// Sets 16 px tiles from rows that each end in '|'. '#' is solid, '-' one-way, '/' and '\' 45°
// slopes, "ab" a gentle slope up and "cd" one down, 'H' a ladder, '^' a hazard and '*' custom.
void map(const char *rows);
void set_cell(int column, int row, uint8_t kind);

// Creates a body that must be accepted. add_box takes a top left corner and a size, in pixels.
fly_body add(fly_body_desc desc);
fly_body add_box(fly_body_kind kind, int x, int y, int width, int height);
fly_body add_box_with(fly_body_desc desc, int x, int y, int width, int height);

void step(int ticks);
void set_speed(fly_body body, int x, int y);

fly_fix left_of(fly_body body);
fly_fix right_of(fly_body body);
fly_fix top_of(fly_body body);
fly_fix bottom_of(fly_body body);
fly_vec2 speed_of(fly_body body);
bool is(fly_body body, uint32_t status);

// What `body` was told of `other` in the latest step, or null. A null `other` means a cell.
const fly_contact *told(fly_body body, fly_body other, fly_contact_phase phase);

#endif
