// From the instructions and bytes that the emulator counted to the time that each frame would take.
#include <glib.h>
#include <math.h>

#include "fit/fit.h"
#include "support/files.h"

static double ns_an_instruction(const trial *run) {
    return 10.0 * run->cycles_a_hundred / run->preset.chip->mhz;
}

uint32_t processor_us(const trial *run, uint64_t instructions) {
    return (uint32_t)((double)instructions * ns_an_instruction(run) / 1000);
}

// Reads one frame's events, and gives those that follow.
static const flyi_fit_event *count_frame(frame_cost *frame, const flyi_fit_event *event,
                                         const flyi_fit_event *end) {
    for (uint32_t part = FLYI_FIT_SOUND; event < end; event++) {
        frame->instructions[part] += event->instructions;
        frame->all_instructions += event->instructions;
        if (event->kind == FLYI_FIT_PART && event->amount < FLYI_FIT_PARTS) {
            part = event->amount;
        } else if (event->kind == FLYI_FIT_SAMPLE) {
            frame->samples = frame->sample_count++ ? frame->samples : event;
        } else if (event->kind == FLYI_FIT_FRAME_END) {
            frame->tick = event->amount;
            return event + 1;
        }
    }
    return end;
}

// On one core the mixer interrupts all the time, so it slows the rest by its share of a second. It
// costs nothing while the processor waits for the wire.
static void time_frame(const trial *run, frame_cost *frame, flyi_timeline *line,
                       const flyi_fit_event *event, const flyi_fit_event *end) {
    uint32_t sound = frame->instructions[FLYI_FIT_SOUND];
    bool shares = !run->preset.chip->mixes_on_second_core;
    double taken = shares ? sound * ns_an_instruction(run) / (double)line->period_ns : 0;
    double pace_ns = ns_an_instruction(run) / fmax(1 - taken, 0.01);
    for (bool mixing = true; event < end; event++) {
        flyi_timeline_work(line, mixing ? 0 : (uint64_t)(event->instructions * pace_ns));
        mixing &= event->kind != FLYI_FIT_PART || event->amount == FLYI_FIT_SOUND;
        if (event->kind < FLYI_FIT_PART) {
            flyi_timeline_hear(line, (flyi_traffic_kind)event->kind, event->amount);
        }
    }
    frame->time = flyi_timeline_end_frame(line);
    frame->processor_us = (uint32_t)((frame->all_instructions - sound) * pace_ns / 1000);
}

static void unmap(void *file) {
    g_mapped_file_unref(file);
}

bool time_frames(trial *run) {
    const char *path = path_join(run->memory, run->folder, FLYI_FIT_EVENTS);
    g_autoptr(GError) error = NULL;
    GMappedFile *file = g_mapped_file_new(path, false, &error);
    if (!file) {
        return refuse(at_file(path), "%s", error->message);
    }
    region_adopt(run->memory, file, unmap);
    remove(path); // it is large, and of no more use once it is unmapped
    const flyi_fit_event *event = (const flyi_fit_event *)g_mapped_file_get_contents(file);
    size_t count = g_mapped_file_get_length(file) / sizeof *event;
    if (!count) {
        return refuse(at_file(path), "the emulator measured no frame");
    }
    flyi_timeline line = flyi_timeline_for(&run->preset, run->recording.tick_rate);
    buffer frames = {0};
    for (const flyi_fit_event *end = event + count; event < end; run->frame_count++) {
        frame_cost *frame = buffer_add(&frames, NULL, sizeof *frame);
        const flyi_fit_event *next = count_frame(frame, event, end);
        time_frame(run, frame, &line, event, next);
        run->late_frames += frame->time.late;
        event = next;
    }
    run->frames = buffer_keep(&frames, run->memory);
    return true;
}
