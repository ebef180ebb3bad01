// Sparks, smoke and dust: small coloured dots that fly, fall, shrink and vanish.
//
// Particles are cosmetic. They have their own random numbers and run on elapsed time, so nothing
// here can change a game's state, and a slow board may show fewer of them.
//
//     fly_particles_emit(particles, &fly_burst_explosion, position);
#ifndef FLY_PARTICLES_H
#define FLY_PARTICLES_H

#include "canvas.h"

FLY_BEGIN_DECLS

#define FLY_BURST_COLORS 3

// What one emission looks like. Copy a preset and change it, or start from zero. Each particle
// gets from a quarter to all of `speed`, and from half to all of `life_ms`.
typedef struct fly_burst {
    uint16_t count;      // default 16
    uint16_t life_ms;    // default 500
    fly_fix speed;       // pixels a second
    fly_angle direction; // the middle of the spray
    fly_angle spread;    // the whole width of the spray; default a full turn
    fly_vec2 area;       // the size of a box around the position in which particles start
    fly_fix gravity;     // pixels a second each second, downwards; negative rises
    fly_fix drag;        // the share of its speed that a particle loses, as a rate a second; to 15
    uint8_t size;        // the diameter at birth, in pixels; default 2
    uint8_t end_size;    // at death; default `size`
    bool mixed;          // each particle keeps one of the colours, in place of passing through all

    // From birth to death, up to the first zero; default white. Alpha is ignored.
    fly_color colors[FLY_BURST_COLORS];
} fly_burst;

extern const fly_burst fly_burst_explosion; // a ball of fire
extern const fly_burst fly_burst_sparks;    // quick and bright, for hits and pick-ups
extern const fly_burst fly_burst_dust;      // a low puff, for landings and skids
extern const fly_burst fly_burst_smoke;     // a few rising clouds; repeat it for a plume
extern const fly_burst fly_burst_splash;    // drops thrown upwards
extern const fly_burst fly_burst_confetti;  // a shower of three colours

typedef struct fly_particles fly_particles;

typedef struct fly_particles_desc {
    uint16_t max_particles; // default 64; each takes 32 bytes
    uint32_t seed;
    fly_logger logger;
} fly_particles_desc;

typedef struct fly_particles_stats {
    uint32_t count, capacity, high_water;
    uint32_t refused; // particles that found no room; thinning for quality is not counted
} fly_particles_stats;

// The bytes that a system needs. `desc` may be null, here and below, for the defaults.
size_t fly_particles_size(const fly_particles_desc *desc);

// Makes an empty system in `memory`, which must be aligned to 8 bytes. On failure `*particles` is
// null, which every other call here accepts as a system that shows nothing.
fly_result fly_particles_init(fly_particles **particles, const fly_particles_desc *desc,
                              void *memory, size_t size);

// Starts a burst around `at`. Nothing of `burst` is kept, and null means the defaults. Particles
// that find no room are counted, and the first such is logged.
void fly_particles_emit(fly_particles *particles, const fly_burst *burst, fly_vec2 at);

// Lets time pass.
void fly_particles_advance(fly_particles *particles, uint32_t elapsed_us);

// Scales later bursts, and the number alive at once, by a share from 0 to FLY_ONE, the default.
void fly_particles_set_quality(fly_particles *particles, fly_fix share);

// Removes every particle.
void fly_particles_clear(fly_particles *particles);

// How full the system is and has been.
fly_particles_stats fly_particles_get_stats(const fly_particles *particles);

// Draws all particles as they are now, oldest first, as one command.
void fly_draw_particles(fly_canvas *canvas, const fly_particles *particles);

FLY_END_DECLS

#endif
