// Particles, which are only for show. They belong to the scene that last emitted any.
#include "world/world.h"

static uint32_t depth_of_scene(const fly_engine *fly) {
    return fly->scene ? (uint32_t)(fly->scene - fly->scenes) + 1 : 0;
}

static bool in_this_scene(const fly_engine *fly) {
    return fly->cosmetics->particle_depth == depth_of_scene(fly);
}

void fly_emit(const fly_engine *fly, const fly_burst *burst, fly_vec2 at) {
    if (!fly->particles ||
        !flyi_first_time(fly, FLYI_EFFECT_BURST, burst ? burst->colors[0] + burst->count : 0)) {
        return;
    }
    if (!in_this_scene(fly)) {
        fly->cosmetics->particle_depth = depth_of_scene(fly);
        fly_particles_clear(fly->particles);
    }
    fly_particles_emit(fly->particles, burst, at);
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)state;
    uint16_t most = (uint16_t)flyi_capacity(fly->game->capacity.particles, 64);
    fly_particles_desc desc = {.max_particles = most, .logger = fly->logger};
    size_t size = most ? fly_particles_size(&desc) : 0;
    void *memory = flyi_arena_take(scratch, 1, size);
    if (memory && size) {
        fly_particles_init(&fly->particles, &desc, memory, size);
    }
}

static void forget(fly_engine *fly) {
    fly->cosmetics->particle_depth = 0;
}

// A rollback is not meant to show.
static void restore(fly_engine *fly) {
    if (!fly->filter) {
        forget(fly);
    }
}

// When its tick runs again, the particles at this depth are the next scene's.
static void end_with_scene(fly_engine *fly) {
    if (flyi_first_time(fly, FLYI_EFFECT_SCENE_LEFT, 0) && in_this_scene(fly)) {
        forget(fly);
    }
}

static void note_pause(fly_engine *fly) {
    flyi_first_time(fly, FLYI_EFFECT_SCENE_LEFT, 0);
}

static void advance(fly_engine *fly) {
    fly_particles_set_quality(fly->particles,
                              FLY_ONE * (fly->frame->quality + 1) / (FLY_QUALITY_MAX + 1));
    if (in_this_scene(fly)) {
        fly_particles_advance(fly->particles, fly->frame->delta_us);
    }
}

static void draw(fly_engine *fly) {
    if (in_this_scene(fly)) {
        fly_draw_particles(fly->canvas, fly->particles);
    }
}

const flyi_feature flyi_particles_feature = {
    .take = take,
    .on =
        {
            [FLYI_ON_SCENE_PAUSED] = note_pause,
            [FLYI_BEFORE_SCENE_END] = end_with_scene,
            [FLYI_ON_RESTORED] = restore,
            [FLYI_ON_FRAME] = advance,
            [FLYI_ON_DRAW_FRONT] = draw,
        },
};
