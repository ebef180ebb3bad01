// Times 10,000 bouncing boxes here and in Chipmunk2D, a step of each in turn.
//
// Chipmunk2D solves a more general problem, with rotation and joints. It is given the fastest of
// its tree and two sizes of spatial hash, and bodies that cannot rotate.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): asks libc for its clocks

#include "scenes.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void add_shape(cpSpace *space, cpBody *body, fly_area area) {
    cpBB box = cpBBNew(area.x, area.y, area.x + area.width, area.y + area.height);
    cpShapeSetElasticity(cpSpaceAddShape(space, cpBoxShapeNew2(body, box, 0)), 1);
}

// A `cell` of zero keeps the default tree. The space lasts until the program exits.
static cpSpace *start_space(const scene *self, int cell) {
    cpSpace *space = cpSpaceNew();
    if (cell) {
        cpSpaceUseSpatialHash(space, cell, 10 * self->bodies);
    }
    for (int side = 0; side < 4; side++) {
        add_shape(space, cpSpaceGetStaticBody(space), scene_wall(self, side));
    }
    uint32_t seed = SCENE_SEED;
    for (int i = 0; i < self->bodies; i++) {
        placing box = scene_place(self, i, &seed);
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(box.x, box.y));
        cpBodySetVelocity(body, cpv(box.speed_x, box.speed_y));
        add_shape(space, body, (fly_area){0, 0, BOX_SIZE, BOX_SIZE});
    }
    for (int i = 0; i < scene_warm_up(self); i++) {
        cpSpaceStep(space, 1.0 / 60);
    }
    return space;
}

// This thread's own time, which other programs do not add to.
static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_ratio(const scene *self, int cell) {
    cpSpace *space = start_space(self, cell);
    simulation ours = simulation_start(self);
    double ratios[MEASURED_STEPS];
    for (int i = 0; i < MEASURED_STEPS; i++) {
        double start = seconds();
        cpSpaceStep(space, 1.0 / 60);
        double middle = seconds();
        fly_physics_step(ours.physics);
        ratios[i] = (middle - start) / (seconds() - middle);
    }
    simulation_free(&ours);
    qsort(ratios, MEASURED_STEPS, sizeof ratios[0], ascending);
    return ratios[MEASURED_STEPS / 2];
}

int main(void) {
    const scene *self = scene_named("P1-10000");
    double least = INFINITY;
    for (int cell = 0; cell <= 32; cell += 16) {
        least = fmin(least, median_ratio(self, cell));
    }
    printf("%s\tchipmunk_ratio\t%.2f\n", self->name, least);
    return 0;
}
