// usage: large SCENE
//
// Runs a scene for callgrind, which counts only inside measured_step, and prints its penetration.
#include "scenes.h"

#include <stdio.h>

void measured_step(fly_physics *physics);

__attribute__((noinline)) void measured_step(fly_physics *physics) {
    fly_physics_step(physics);
    __asm__ volatile(""); // keeps this frame on the stack
}

int main(int argc, char **argv) {
    const scene *chosen = argc == 2 ? scene_named(argv[1]) : NULL;
    if (!chosen) {
        fputs("usage: large SCENE\n", stderr);
        return 2;
    }
    simulation boxes = simulation_start(chosen);
    fly_fix deepest = 0;
    for (int i = 0; i < MEASURED_STEPS; i++) {
        measured_step(boxes.physics);
        deepest = fly_max(deepest, simulation_penetration(&boxes));
    }
    printf("%s\tpenetration\t%.4f\n", chosen->name, (double)deepest / FLY_ONE);
    printf("%s\tescaped\t%d\n", chosen->name, simulation_escaped(&boxes));
    simulation_free(&boxes);
    return 0;
}
