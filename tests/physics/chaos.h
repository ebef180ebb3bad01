// Seeded worlds in which anything may happen, for the property tests.
#ifndef TESTS_PHYSICS_CHAOS_H
#define TESTS_PHYSICS_CHAOS_H

#include "stage.h"

#include <flywheel/random.h>

#define ROOM_CELLS 14
#define CHAOS_BODIES 24

typedef struct chaos {
    fly_random random;
    fly_body bodies[CHAOS_BODIES];
    bool platforms;
} chaos;

// PHYSICS_SEEDS in the environment asks for a longer search than `usual`.
uint32_t chaos_seeds(uint32_t usual);

int32_t chaos_draw(chaos *self, int32_t low, int32_t high);

// Builds a closed room with tiles of every kind, and fills it with bodies that start clear.
void chaos_start(chaos *self, uint32_t seed, bool platforms);

// Likewise, with other capacities.
void chaos_start_with(chaos *self, uint32_t seed, bool platforms, fly_physics_desc desc);

// Does something to a few bodies, as a game might between two steps.
void chaos_stir(chaos *self);

#endif
