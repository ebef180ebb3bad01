#include "gfx/effects/particles.h"

#include "base/arena.h"

#define DEFAULT_CAPACITY 64
#define DEFAULT_COUNT 16
#define DEFAULT_LIFE_MS 500
#define DEFAULT_SIZE 2
#define MAX_SPEED (8191 * FLY_ONE)

// Longer frames are split, so that paths are alike at any frame rate.
#define MAX_STEP_MS 20

// From a rate each second to one each 1,024 ms.
#define LONG_SECOND FLY_FIX(1.024)

static uint32_t capacity_of(const fly_particles_desc *desc) {
    return desc && desc->max_particles ? desc->max_particles : DEFAULT_CAPACITY;
}

static fly_particles *lay_out(flyi_arena *arena, const fly_particles_desc *desc) {
    fly_particles *self = flyi_arena_take(arena, 1, sizeof *self);
    flyi_particle *items = flyi_arena_take(arena, capacity_of(desc), sizeof *items);
    if (self) {
        self->items = items;
    }
    return self;
}

size_t fly_particles_size(const fly_particles_desc *desc) {
    flyi_arena arena = {0};
    lay_out(&arena, desc);
    return arena.used;
}

fly_result fly_particles_init(fly_particles **particles, const fly_particles_desc *desc,
                              void *memory, size_t size) {
    fly_particles_desc settings = desc ? *desc : (fly_particles_desc){0};
    *particles = NULL;
    fly_result result =
        flyi_check_memory(memory, size, fly_particles_size(desc), "particles", &settings.logger);
    if (result != FLY_OK) {
        return result;
    }
    fly_particles *self = lay_out(&(flyi_arena){memory, 0}, desc);
    fly_random_seed(&self->random, settings.seed);
    self->logger = settings.logger;
    self->stats.capacity = capacity_of(desc);
    self->quality = FLY_ONE;
    *particles = self;
    return FLY_OK;
}

// What all the particles of a burst have in common.
static flyi_particle model_of(const fly_burst *burst) {
    fly_fix gravity = fly_fix_mul(fly_fix_mul(burst->gravity, LONG_SECOND), LONG_SECOND);
    flyi_particle model = {
        .life_ms = burst->life_ms ? burst->life_ms : DEFAULT_LIFE_MS,
        .gravity = (int16_t)fly_clamp(fly_fix_round(gravity), -8191, 8191),
        .drag = (uint8_t)fly_clamp(fly_fix_mul(burst->drag, LONG_SECOND) >> 12, 0, UINT8_MAX),
        .size = burst->size ? burst->size : DEFAULT_SIZE,
        .colors = {flyi_pixel_of(FLY_WHITE)},
    };
    model.end_size = burst->end_size ? burst->end_size : model.size;
    while (model.color_count < FLY_BURST_COLORS && burst->colors[model.color_count]) {
        model.colors[model.color_count] = flyi_pixel_of(burst->colors[model.color_count]);
        model.color_count++;
    }
    model.color_count = model.color_count ? model.color_count : 1;
    return model;
}

static int32_t around_zero(fly_random *random, int32_t width) {
    return fly_random_range(random, -(width / 2), width / 2);
}

static void launch(flyi_particle *particle, fly_random *random, const fly_burst *burst,
                   fly_vec2 at) {
    fly_fix x = around_zero(random, burst->area.x);
    fly_fix y = around_zero(random, burst->area.y);
    particle->position = fly_vec2_add(at, fly_vec2_of(x, y));

    fly_angle turn = around_zero(random, burst->spread ? burst->spread : FLY_ONE);
    fly_fix most = fly_clamp(fly_fix_mul(burst->speed, LONG_SECOND), -MAX_SPEED, MAX_SPEED);
    fly_fix speed = fly_random_range(random, most / 4, most);
    fly_vec2 heading = fly_vec2_from_angle(burst->direction % FLY_ONE + turn);
    particle->velocity = fly_vec2_scale(heading, speed);

    particle->life_ms =
        (uint16_t)fly_random_range(random, (particle->life_ms + 1) / 2, particle->life_ms);
    if (burst->mixed) {
        particle->colors[0] =
            particle->colors[fly_random_range(random, 0, particle->color_count - 1)];
        particle->color_count = 1;
    }
}

// The fraction left over is carried, so that a trail of single particles thins out evenly too.
static uint32_t thinned_count(fly_particles *self, const fly_burst *burst) {
    uint32_t count = burst->count ? burst->count : DEFAULT_COUNT;
    uint32_t shares = count * (uint32_t)self->quality + self->spare_share;
    self->spare_share = shares & 0xFFFF;
    return shares >> 16;
}

static void count_refused(fly_particles *self, uint32_t count) {
    if (!self->stats.refused) {
        fly_log_to(
            &self->logger, FLY_LOG_WARNING,
            "all %lu particles are in use; raise max_particles, or a game's capacity.particles",
            (unsigned long)self->stats.capacity);
    }
    self->stats.refused += count < ~self->stats.refused ? count : ~self->stats.refused;
}

void fly_particles_emit(fly_particles *particles, const fly_burst *burst, fly_vec2 at) {
    static const fly_burst defaults;
    if (!particles) {
        return;
    }
    burst = burst ? burst : &defaults;
    fly_particles_stats *stats = &particles->stats;
    uint32_t end = stats->count + thinned_count(particles, burst);
    if (end > stats->capacity) {
        count_refused(particles, end - stats->capacity);
    }
    uint32_t budget = (stats->capacity * (uint32_t)particles->quality + 0xFFFF) >> 16;
    flyi_particle model = model_of(burst);
    for (; stats->count < end && stats->count < budget; stats->count++) {
        particles->items[stats->count] = model;
        launch(&particles->items[stats->count], &particles->random, burst, at);
    }
    stats->high_water = stats->count > stats->high_water ? stats->count : stats->high_water;
}

// Moves by the mean of the speeds before and after, which is exact under gravity alone.
static void move_axis(fly_fix *position, fly_fix *velocity, int32_t gravity, int32_t lost,
                      int32_t ms) {
    fly_fix before = *velocity;
    fly_fix after = before - before / (1 << 14) * lost + gravity * ms * 64;
    *velocity = fly_clamp(after, -MAX_SPEED, MAX_SPEED);
    *position = fly_fix_saturate((int64_t)*position + (before + *velocity) / 2048 * ms);
}

static void move(flyi_particle *particle, int32_t elapsed_ms) {
    for (; elapsed_ms > 0; elapsed_ms -= MAX_STEP_MS) {
        // The share of speed lost, in 16,384ths: two terms of 1 - e^-x.
        int32_t ms = fly_min(elapsed_ms, MAX_STEP_MS);
        int32_t x = particle->drag * ms;
        int32_t lost = x - (x * x >> 15);
        move_axis(&particle->position.x, &particle->velocity.x, 0, lost, ms);
        move_axis(&particle->position.y, &particle->velocity.y, particle->gravity, lost, ms);
    }
}

void fly_particles_advance(fly_particles *particles, uint32_t elapsed_us) {
    if (!particles || !particles->stats.count) {
        return;
    }
    uint32_t spare_us = particles->spare_us + elapsed_us % 1000;
    uint32_t ms = elapsed_us / 1000 + (spare_us >= 1000);
    particles->spare_us = spare_us >= 1000 ? spare_us - 1000 : spare_us;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < particles->stats.count; i++) {
        flyi_particle *particle = &particles->items[i];
        if (particle->age_ms + ms < particle->life_ms) {
            particle->age_ms = (uint16_t)(particle->age_ms + ms);
            move(particle, (int32_t)ms);
            if (kept != i) {
                particles->items[kept] = *particle;
            }
            kept++;
        }
    }
    particles->stats.count = kept;
}

void fly_particles_set_quality(fly_particles *particles, fly_fix share) {
    if (particles) {
        particles->quality = fly_clamp(share, 0, FLY_ONE);
    }
}

void fly_particles_clear(fly_particles *particles) {
    if (particles) {
        particles->stats.count = 0;
    }
}

fly_particles_stats fly_particles_get_stats(const fly_particles *particles) {
    return particles ? particles->stats : (fly_particles_stats){0};
}
