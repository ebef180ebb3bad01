// A program with its own main, which uses one module: a ball falls for a second.
#include <flywheel/physics.h>

#include <stdlib.h>

int main(void) {
    const fly_physics_desc desc = {.gravity = FLY_VEC2(0, 100)};
    size_t size = fly_physics_size(&desc);
    void *memory = malloc(size);
    fly_physics *physics = NULL;
    fly_fix fallen = 0;
    if (fly_physics_init(&physics, &desc, memory, size) == FLY_OK) {
        fly_body ball =
            fly_body_create(physics, &(fly_body_desc){.kind = FLY_BODY_RIGID, .radius = FLY_ONE});
        for (int tick = 0; tick < 60; tick++) {
            fly_physics_step(physics);
        }
        fallen = fly_body_position(physics, ball).y;
    }
    free(memory);
    return fallen > FLY_FIX(49) && fallen < FLY_FIX(52) ? EXIT_SUCCESS : EXIT_FAILURE;
}
