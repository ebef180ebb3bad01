// The report on frames: their means and their worst, and where the dearest spent their time.
#include <stdlib.h>

#include "fit/fit.h"

enum {
    DEAREST = 3,
    APART = 30, // frames, so that one slow moment is not listed three times
    FUNCTIONS = 4,
};

void sum_up_frames(const trial *run, size_t offset, uint32_t *mean, uint32_t *worst) {
    uint64_t sum = 0;
    *worst = 0;
    for (size_t i = 0; i < run->frame_count; i++) {
        uint32_t value = *(const uint32_t *)((const char *)&run->frames[i] + offset);
        sum += value;
        *worst = value > *worst ? value : *worst;
    }
    *mean = run->frame_count ? (uint32_t)(sum / run->frame_count) : 0;
}

static void print_table(const trial *run, FILE *out) {
    static const struct {
        const char *name;
        size_t offset;
        bool counted;
    } rows[] = {{"instructions", offsetof(frame_cost, all_instructions), true},
                {"bytes to the panel", offsetof(frame_cost, time.bytes), true},
                {"processor, ms", offsetof(frame_cost, processor_us), false},
                {"wire, ms", offsetof(frame_cost, time.wire_us), false},
                {"whole frame, ms", offsetof(frame_cost, time.total_us), false}};
    fprintf(out, "\n%-24s %12s %12s\n", "A frame", "mean", "worst");
    for (size_t i = 0; i < FLY_COUNT(rows); i++) {
        uint32_t mean;
        uint32_t worst;
        sum_up_frames(run, rows[i].offset, &mean, &worst);
        if (rows[i].counted) {
            fprintf(out, "  %-22s %12s %12s  counted\n", rows[i].name, grouped(run->memory, mean),
                    grouped(run->memory, worst));
        } else {
            fprintf(out, "  %-22s %12.2f %12.2f  estimated\n", rows[i].name, mean / 1000.0,
                    worst / 1000.0);
        }
    }
    fprintf(out,
            "  Times take %.2f cycles an instruction; %s.\n"
            "  They leave out misses of the flash cache, and the writing of saves.\n",
            run->cycles_a_hundred / 100.0, run->cycles_note);
}

// Prints the functions that most samples of some frames fell in.
static void print_functions(const trial *run, FILE *out, const frame_cost *first, size_t frames) {
    const board_image *image = &run->image;
    uint32_t *hits = region_alloc(run->memory, image->symbol_count + 1, sizeof *hits);
    size_t total = 0;
    for (const frame_cost *frame = first; frame < first + frames; frame++) {
        for (size_t i = 0; i < frame->sample_count; i++, total++) {
            const symbol *function = function_at(image, frame->samples[i].amount);
            hits[function ? (size_t)(function - image->symbols) : image->symbol_count]++;
        }
    }
    for (int shown = 0; shown < FUNCTIONS; shown++) {
        size_t most = 0;
        for (size_t i = 0; i <= image->symbol_count; i++) {
            most = hits[i] > hits[most] ? i : most;
        }
        if (hits[most]) {
            fprintf(
                out, "    %3.0f%% %s\n", 100.0 * hits[most] / (double)total,
                describe_function(run, most < image->symbol_count ? &image->symbols[most] : NULL));
        }
        hits[most] = 0;
    }
}

static void print_frame(const trial *run, FILE *out, const frame_cost *frame) {
    const uint32_t *parts = frame->instructions;
    double ms[FLYI_FIT_PARTS];
    for (size_t i = 0; i < FLYI_FIT_PARTS; i++) {
        ms[i] = processor_us(run, parts[i]) / 1000.0;
    }
    fprintf(out,
            "  Tick %lu: %.1f ms, mostly the %s. Wire %.1f ms for %s bytes; processor %.1f ms:\n",
            (unsigned long)frame->tick, frame->time.total_us / 1000.0,
            frame->time.wire_us > frame->processor_us ? "wire" : "processor",
            frame->time.wire_us / 1000.0, grouped(run->memory, frame->time.bytes),
            frame->processor_us / 1000.0);
    fprintf(out,
            "    input %.1f, update %.1f, physics %.1f, draw %.1f, paint %.1f, and sound %.1f %s\n",
            ms[FLY_PHASE_INPUT], ms[FLY_PHASE_UPDATE], ms[FLY_PHASE_PHYSICS], ms[FLY_PHASE_DRAW],
            ms[FLY_PHASE_PRESENT] + ms[FLY_PHASE_PACE], ms[FLYI_FIT_SOUND],
            run->preset.chip->mixes_on_second_core ? "on the other core" : "in interrupts");
    print_functions(run, out, frame, 1);
}

// Null if every frame is near one of those chosen.
static const frame_cost *next_dearest(const trial *run, const frame_cost **chosen, size_t count) {
    const frame_cost *dearest = NULL;
    for (const frame_cost *frame = run->frames; frame < run->frames + run->frame_count; frame++) {
        bool apart = true;
        for (size_t i = 0; i < count; i++) {
            apart &= labs(frame - chosen[i]) >= APART;
        }
        if (apart && (!dearest || frame->time.total_us > dearest->time.total_us)) {
            dearest = frame;
        }
    }
    return dearest;
}

void print_frames(const trial *run, FILE *out) {
    print_table(run, out);
    print_plot(run, out);
    fputs("\nThe dearest frames, with each function's share of the instructions (sampled)\n", out);
    const frame_cost *chosen[DEAREST];
    for (size_t i = 0; i < DEAREST && (chosen[i] = next_dearest(run, chosen, i)) != NULL; i++) {
        print_frame(run, out, chosen[i]);
    }
    fputs("  All frames:\n", out);
    print_functions(run, out, run->frames, run->frame_count);
}
