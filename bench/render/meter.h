// Counts the instructions between each start and stop. With PROFILE, it also samples where they go.
#ifndef BENCH_RENDER_METER_H
#define BENCH_RENDER_METER_H

#include <flywheel/display.h>

#include "common/counter.h"

#define WINDOW_BYTES 11
#define SCROLL_BYTES 3

typedef struct bench_meter {
    uint32_t instructions;
    volatile bool running;
} bench_meter;

extern bench_meter meter;

static inline void meter_start(void) {
    meter.running = true;
    meter.instructions -= bench_instructions();
}

static inline void meter_stop(void) {
    meter.instructions += bench_instructions();
    meter.running = false;
}

// What a strip puts on an SPI bus.
static inline uint32_t bytes_on_bus(const fly_strip *strip) {
    return (uint32_t)strip->size + (strip->y == strip->window.y ? WINDOW_BYTES : 0);
}

// Whether a scene was asked for: by default, all are.
bool scene_is_chosen(const char *name);

// Forgets the samples so far; and prints those since, as instructions in each of so many frames.
void profile_begin(void);
void profile_report(const char *scene, uint32_t frames);

void report(const char *scene, const char *metric, uint32_t value);

// Ends the benchmark with a message, unless all is well.
void require(bool condition, const char *what);

#endif
