#include "meter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SCENES
#define SCENES ""
#endif

bench_meter meter;

bool scene_is_chosen(const char *name) {
    char word[48];
    snprintf(word, sizeof word, " %s ", name);
    return sizeof SCENES == 1 || strstr(" " SCENES " ", word);
}

void report(const char *scene, const char *metric, uint32_t value) {
    printf("%s\t%s\t%lu\n", scene, metric, (unsigned long)value);
}

void require(bool condition, const char *what) {
    if (!condition) {
        printf("# the benchmark failed: %s\n", what);
        exit(1);
    }
}

#ifdef PROFILE

// The timer of QEMU's virt board. Under -icount it ticks once in a hundred instructions.
#define TIME (*(volatile uint64_t *)0x0200BFF8)
#define ALARM (*(volatile uint64_t *)0x02004000)
#define CODE_START 0x80000000U

static uint32_t samples[256 * 1024 / 2];
static uint32_t sample_count, counted_before, jitter;

// The uneven period keeps it out of step with any loop.
__attribute__((interrupt, aligned(4))) static void take_sample(void) {
    const uint32_t entered = bench_instructions();
    uint32_t address;
    __asm__ volatile("csrr %0, mepc" : "=r"(address));
    jitter = jitter * 1664525 + 1013904223;
    ALARM = TIME + PROFILE + (jitter >> 16) % PROFILE;
    if (meter.running && (address - CODE_START) / 2 < FLY_COUNT(samples)) {
        samples[(address - CODE_START) / 2]++;
        sample_count++;
        meter.instructions -= bench_instructions() - entered;
    }
}

void profile_begin(void) {
    memset(samples, 0, sizeof samples);
    sample_count = 0;
    counted_before = meter.instructions;
    __asm__ volatile("csrw mtvec, %0; csrs mie, %1; csrsi mstatus, 8"
                     :
                     : "r"(take_sample), "r"(128));
}

void profile_report(const char *scene, uint32_t frames) {
    const uint64_t each_frame = (meter.instructions - counted_before) / frames;
    for (uint32_t i = 0; i < FLY_COUNT(samples); i++) {
        if (samples[i]) {
            printf("@ %s %lx %lu\n", scene, (unsigned long)(CODE_START + 2 * i),
                   (unsigned long)(1000 * each_frame * samples[i] / sample_count));
        }
    }
}

#else

void profile_begin(void) {}

void profile_report(const char *scene, uint32_t frames) {
    (void)scene;
    (void)frames;
}

#endif
