// The physics scenes: 8×8 boxes of mass 1, with no friction, inside four walls 16 px thick.
#ifndef BENCH_PHYSICS_SCENES_H
#define BENCH_PHYSICS_SCENES_H

#include <flywheel/physics.h>

#define BOX_SIZE 8
#define WALL_SIZE 16
#define MEASURED_STEPS 60

typedef struct scene {
    const char *name;
    int bodies, columns, width, height;
    bool piles; // falls and rests, where the others fly and bounce
    bool sleeps;
    bool listens; // has a contact callback
    int capacity; // default: just enough
    int haste;    // multiplies the speeds; default 1
} scene;

// A box's top left corner, and its velocity.
typedef struct placing {
    int x, y, speed_x, speed_y;
} placing;

// The scene of a name; null if there is none.
const scene *scene_named(const char *name);

// The steps that come before the measured ones.
int scene_warm_up(const scene *self);

// Call it for each box in order, with a seed that starts at SCENE_SEED.
#define SCENE_SEED 6
placing scene_place(const scene *self, int index, uint32_t *seed);

fly_area scene_wall(const scene *self, int side);

typedef struct simulation {
    const scene *scene;
    void *memory;
    fly_physics *physics;
    fly_body *boxes;
} simulation;

// Builds a scene and runs its warm-up. Exits if it cannot.
simulation simulation_start(const scene *self);
void simulation_free(simulation *self);

// The deepest overlap of a box with another or with a wall, found without the engine's help.
fly_fix simulation_penetration(const simulation *self);
int simulation_escaped(const simulation *self);
double simulation_energy(const simulation *self);

#endif
