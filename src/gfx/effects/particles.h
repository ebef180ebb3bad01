// The inside of a particle system, which its simulation and its drawing share.
#ifndef FLY_GFX_PARTICLES_H
#define FLY_GFX_PARTICLES_H

#include <flywheel/particles.h>
#include <flywheel/random.h>

#include "gfx/paint/pixel.h"

typedef struct flyi_particle {
    fly_vec2 position;
    fly_vec2 velocity; // pixels each 1,024 ms, so that moving needs no division
    uint16_t age_ms, life_ms;
    int16_t gravity; // likewise, in whole pixels
    uint8_t drag;    // sixteenths each 1,024 ms
    uint8_t color_count;
    uint8_t size, end_size;
    flyi_pixel colors[FLY_BURST_COLORS];
} flyi_particle;

struct fly_particles {
    fly_random random;
    fly_logger logger;
    fly_particles_stats stats;
    fly_fix quality;
    uint32_t spare_us;    // elapsed, but short of a millisecond
    uint32_t spare_share; // of a particle, owed to the next burst
    flyi_particle *items; // oldest first
};

#endif
