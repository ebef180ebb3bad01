#include "meter.h"

#include <semihost.h>
#include <stdlib.h>
#include <string.h>

#include "machine.h"

#define UNTOUCHED 0xA5

// A frame, or the start-up, that takes this many instructions will never end.
#define PATIENCE 1000000000

typedef struct meter_memory {
    flyi_fit_outcome outcome;
    int file;
    volatile bool in_frame;
    volatile uint32_t sample_count; // since the last frame
    uint32_t counted;               // the instructions up to the last event
    uint32_t event_count;
    flyi_fit_event events[8192];
    uint32_t samples[16384];
} meter_memory;

// From the linker: the stack grows down from the first to the second.
extern meter_memory meter __asm__("__stack");
extern uint8_t stack_floor[] __asm__("__heap_end");

static void write_or_stop(int file, const void *bytes, size_t size) {
    if (sys_semihost_write(file, bytes, size) != 0) {
        sys_semihost_write0("cannot write the measurements; is the disk full?\n");
        _Exit(EXIT_FAILURE);
    }
}

flyi_fit_outcome *flyi_meter_start(void) {
    uintptr_t in_use = (uintptr_t)__builtin_frame_address(0) - 128; // by this call and the next
    memset(stack_floor, UNTOUCHED, in_use - (uintptr_t)stack_floor);
    meter.file = sys_semihost_open(FLYI_FIT_EVENTS, SH_OPEN_W_B);
    flyi_machine_start();
    return &meter.outcome;
}

static void flush(void) {
    write_or_stop(meter.file, meter.events, meter.event_count * sizeof *meter.events);
    meter.event_count = 0;
}

static void add(flyi_fit_event event) {
    meter.events[meter.event_count++] = event;
    if (meter.event_count == FLY_COUNT(meter.events)) {
        flush();
    }
}

void flyi_meter_note(uint32_t kind, uint32_t amount) {
    if (meter.in_frame) {
        uint32_t now = flyi_machine_instructions();
        add((flyi_fit_event){kind, amount, now - meter.counted});
        meter.counted = now;
    }
}

void flyi_meter_begin_frame(void) {
    add((flyi_fit_event){.kind = FLYI_FIT_PART, .amount = FLYI_FIT_SOUND});
    meter.sample_count = 0;
    meter.in_frame = true;
    meter.counted = flyi_machine_instructions();
}

void flyi_meter_end_frame(uint32_t ticks) {
    uint32_t rest = flyi_machine_instructions() - meter.counted;
    uint32_t count = meter.sample_count;
    meter.in_frame = false;
    for (uint32_t i = 0; i < count && i < FLY_COUNT(meter.samples); i++) {
        add((flyi_fit_event){.kind = FLYI_FIT_SAMPLE, .amount = meter.samples[i]});
    }
    add((flyi_fit_event){FLYI_FIT_FRAME_END, ticks, rest});
    meter.outcome.ticks = ticks;
}

void flyi_on_sample(uint32_t address) {
    uint32_t index = meter.sample_count++;
    if (index < FLY_COUNT(meter.samples)) {
        meter.samples[index] = address;
    } else if (index > PATIENCE / FLYI_SAMPLE_PERIOD) {
        meter.outcome.address = address;
        flyi_meter_finish(FLYI_FIT_HUNG);
    }
}

void flyi_on_fault(uint32_t address) {
    meter.outcome.address = address;
    flyi_meter_finish(FLYI_FIT_FAULT);
}

uint32_t flyi_meter_stack(void) {
    const uint8_t *lowest = stack_floor;
    while (*lowest == UNTOUCHED) {
        lowest++;
    }
    return (uint32_t)((uintptr_t)&meter - (uintptr_t)lowest);
}

void flyi_meter_finish(flyi_fit_ending ending) {
    meter.outcome.ending = ending;
    flush();
    write_or_stop(sys_semihost_open(FLYI_FIT_OUTCOME, SH_OPEN_W_B), &meter.outcome,
                  sizeof meter.outcome);
    _Exit(EXIT_SUCCESS);
}
