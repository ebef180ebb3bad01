// The scenes that fit a microcontroller, counted in instructions on RV32.
#include "scenes.h"

#include "common/counter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double starting_energy(const scene *self) {
    double energy = 0;
    uint32_t seed = SCENE_SEED;
    for (int i = 0; i < self->bodies; i++) {
        placing box = scene_place(self, i, &seed);
        energy += (box.speed_x * box.speed_x + box.speed_y * box.speed_y) / 2.0;
    }
    return energy;
}

static void run_boxes(const char *name) {
    simulation boxes = simulation_start(scene_named(name));
    uint32_t instructions = 0;
    fly_fix deepest = 0;
    for (int i = 0; i < MEASURED_STEPS; i++) {
        uint32_t start = bench_instructions();
        fly_physics_step(boxes.physics);
        instructions += bench_instructions() - start;
        deepest = fly_max(deepest, simulation_penetration(&boxes));
    }
    printf("%s\tinstructions\t%lu\n", name, (unsigned long)(instructions / MEASURED_STEPS));
    printf("%s\tpenetration\t%.4f\n", name, (double)deepest / FLY_ONE);
    printf("%s\tescaped\t%d\n", name, simulation_escaped(&boxes));
    if (!boxes.scene->piles) {
        double drift = simulation_energy(&boxes) / starting_energy(boxes.scene) - 1;
        printf("%s\tenergy_drift\t%.4f\n", name, drift < 0 ? -drift : drift);
    }
    simulation_free(&boxes);
}

// A character walks over a floor of tiles. Returns whether it ended where it should.
static bool run_character(void) {
    static uint64_t memory[1024];
    static uint8_t kinds[30][30];
    memset(kinds[29], FLY_TILE_SOLID, sizeof kinds[29]);
    fly_physics *physics;
    if (fly_physics_init(&physics, NULL, memory, sizeof memory) != FLY_OK) {
        return false;
    }
    fly_physics_set_terrain(physics, &(fly_terrain){kinds[0], 30, 30, 8, 8, .edits = {0}});
    fly_body_desc desc = {
        .kind = FLY_BODY_KINEMATIC, .size = FLY_VEC2(12, 14), .position = FLY_VEC2(26, 223)};
    fly_body hero = fly_body_create(physics, &desc);
    // Volatile, so that the compiler cannot fold the motion into the engine.
    static volatile fly_vec2 motion = FLY_VEC2(1.5, 1);
    uint32_t instructions = 0;
    for (int call = 0; call < 10 + MEASURED_STEPS; call++) {
        uint32_t start = bench_instructions();
        fly_body_move_and_slide(physics, hero, motion);
        instructions += call < 10 ? 0 : bench_instructions() - start;
        fly_physics_step(physics); // takes the move's contacts, as a game's tick would
    }
    printf("P3\tinstructions\t%lu\n", (unsigned long)(instructions / MEASURED_STEPS));
    fly_vec2 end = fly_body_position(physics, hero);
    return end.x == FLY_FIX(131) && end.y == FLY_FIX(225) &&
           fly_body_status(physics, hero) & FLY_ON_FLOOR;
}

int main(void) {
    static const char *const names[] = {
        "P1",      "P1-callback", "P1-room-100", "P1-room-200", "P1-room-1000", "P1-room-10000",
        "P1-fast", "P2",          "P2-callback", "P2-asleep"};
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        run_boxes(names[i]);
    }
    exit(run_character() ? 0 : 1);
}
