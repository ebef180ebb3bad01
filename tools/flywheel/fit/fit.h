// `flywheel fit`: a game is built for a board's kind of processor, played there under emulation,
// and judged. Each function below fills in its part of a trial, in this order.
#ifndef TOOL_FIT_H
#define TOOL_FIT_H

#include "fit/exchange.h"
#include "project/project.h"
#include "virtual/timeline.h"

#include <flywheel/replay.h>

// An instruction set that can be compiled for and emulated.
typedef struct processor {
    const char *name, *toolchain, *tool_prefix, *packages;
    const char *const *emulator;
} processor;

typedef struct symbol {
    uint32_t address, size;
    char kind; // as nm has it, in lower case
    const char *name;
    const char *file; // "" if it is not known
} symbol;

typedef struct board_image {
    const char *path;
    symbol *symbols; // in order of address
    size_t symbol_count;
    uint32_t flash_bytes, asset_bytes, static_bytes;
} board_image;

typedef struct frame_cost {
    uint32_t tick; // that it shows
    uint32_t instructions[FLYI_FIT_PARTS], all_instructions;
    uint32_t processor_us;
    flyi_frame_time time;
    const flyi_fit_event *samples;
    size_t sample_count;
} frame_cost;

// One kind of memory: what is counted, against an estimate of what the board has.
typedef struct allowance {
    uint64_t used, room;
} allowance;

typedef struct trial {
    region *memory;
    project game;
    flyi_preset preset;
    const char *replay; // the user's recording, or null for random input

    const processor *processor;
    const char *cycles_note;   // why the processor's time is an estimate
    uint32_t cycles_a_hundred; // instructions
    const char *folder;        // the cross build's, where the emulator runs
    const char *name, *desktop_program;
    board_image image;

    source recording_file;
    fly_recording_info recording;
    uint32_t ticks; // to play
    uint32_t desktop_state_hash, desktop_frame_hash;

    bool ran; // unless it is too large even for the emulator
    flyi_fit_outcome outcome;
    frame_cost *frames;
    size_t frame_count, late_frames;

    allowance ram, statics, block, stack, flash;
} trial;

// These report why they fail.
bool read_recording(trial *run, const char *path);
bool build_for_trial(trial *run);
bool read_image(trial *run);
bool play_on_desktop(trial *run);
bool play_in_emulator(trial *run);
bool time_frames(trial *run);

// Sets the allowances, and says whether the game keeps within them all.
bool judge_memory(trial *run);

// One of the processor's binary tools, such as nm, run on the image. Null after an error.
char *inspect_image(const trial *run, const char *tool, const char *const *flags);

// The function at an address, or null; and its name with its file, for people.
const symbol *function_at(const board_image *image, uint32_t address);
const char *describe_function(const trial *run, const symbol *function);

// Warns of each line of the game's own that calls for floating point. Gives how many there are.
size_t warn_of_floats(const trial *run);

uint32_t processor_us(const trial *run, uint64_t instructions);

// The mean and the most of the figure that lies at an offset in each frame_cost.
void sum_up_frames(const trial *run, size_t offset, uint32_t *mean, uint32_t *worst);

// The parts of the report.
void print_memory(const trial *run, FILE *out);
void print_capacities(const trial *run, FILE *out);
void print_frames(const trial *run, FILE *out);
void print_plot(const trial *run, FILE *out);

// Writes every frame's figures, as a picture and as a table.
bool write_plot(const trial *run, const char *svg_path, const char *csv_path);

// With commas between the thousands.
const char *grouped(region *memory, uint64_t number);

static inline double budget_ms(const trial *run) {
    return 1000.0 / run->recording.tick_rate;
}

#endif
