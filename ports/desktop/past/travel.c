#include "travel.h"

#include <stdlib.h>

#include "desktop/report.h"
#include "layout.h"

void flyi_take_checkpoint(flyi_journal *journal, const fly_engine *fly, const char *types) {
    flyi_checkpoint *checkpoint = &journal->checkpoint;
    flyi_checkpoint_free(checkpoint);
    if (flyi_world_progress(fly)->started) {
        checkpoint->steps = flyi_journal_steps(journal);
        checkpoint->layout = flyi_describe_layout(flyi_world_game(fly), fly_pack_of(fly), types);
        flyi_export_state(fly, flyi_append(&checkpoint->state, NULL, flyi_export_state(fly, NULL)));
    }
}

static bool never(const fly_engine *fly, flyi_effect effect, uint32_t which) {
    (void)fly, (void)effect, (void)which;
    return false;
}

// As in a replay, the game's calls for a network match do nothing. Returns what to undo it with.
static bool hush(fly_engine *fly) {
    flyi_host *host = flyi_host_of(fly);
    bool was_replaying = host->replaying;
    host->replaying = true;
    flyi_world_set_filter(fly, never);
    return was_replaying;
}

static void unhush(fly_engine *fly, bool was_replaying) {
    flyi_world_set_filter(fly, NULL);
    flyi_host_of(fly)->replaying = was_replaying;
    flyi_state_replaced(flyi_host_of(fly));
}

static void start_over(flyi_journal *journal, fly_engine *fly) {
    flyi_world_reset(fly);
    flyi_host_of(fly)->port.seed = journal->seed;
    flyi_world_seed(fly, journal->seed);
    flyi_take_saves(fly, fly_buffer_source(&journal->saves), 0, journal->save_count);
    flyi_world_start(fly);
}

// It is tried in a second world, since a map may have shrunk under its edits, or a file be foreign.
static bool take_state(fly_engine *fly, const fly_buffer *state) {
    flyi_arena measured = {0};
    flyi_world_take_double(&measured, fly);
    void *memory = flyi_allocate(measured.used);
    fly_engine *trial = flyi_world_take_double(&(flyi_arena){memory, 0}, fly);
    flyi_world_copy(trial, fly);
    bool fits = flyi_import_state(trial, state->bytes, state->size) && flyi_state_valid(trial, fly);
    if (fits) {
        flyi_world_copy(fly, trial);
    }
    free(memory);
    return fits;
}

void flyi_go_to_checkpoint(flyi_journal *journal, fly_engine *fly, const char *types, char *changed,
                           size_t size) {
    flyi_checkpoint *checkpoint = &journal->checkpoint;
    char *layout = flyi_describe_layout(flyi_world_game(fly), fly_pack_of(fly), types);
    bool was_replaying = hush(fly);
    start_over(journal, fly);
    *changed = 0;
    if (checkpoint->layout && !flyi_layout_changed(checkpoint->layout, layout, changed, size) &&
        !take_state(fly, &checkpoint->state)) {
        fly_format(changed, size, "a capacity, a list of types or a map");
    }
    if (*changed) {
        flyi_checkpoint_free(checkpoint);
    }
    unhush(fly, was_replaying);
    free(layout);
}

void flyi_catch_up(const flyi_journal *journal, fly_engine *fly) {
    bool was_replaying = hush(fly);
    uint32_t at = journal->checkpoint.steps;
    for (size_t i = 0; i < journal->count; i++) {
        flyi_step step;
        flyi_unpack_step(journal->stretches[i].step, &step);
        step.ticks = flyi_world_game(fly)->variable_step ? step.ticks : 1;
        for (; at < journal->stretches[i].end && !flyi_world_progress(fly)->quit; at++) {
            flyi_world_update(fly, &step);
            flyi_world_advance(fly, &step);
        }
    }
    unhush(fly, was_replaying);
}
