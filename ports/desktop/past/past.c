// Following a run step by step, and bringing a game to where its journal ends.
#include "state.h"

#include <stdlib.h>
#include <string.h>

#include "board/device.h"
#include "desktop/report.h"
#include "desktop/system.h"
#include "travel.h"

enum { PHRASE_BYTES = 256 };

// It is flushed before each step runs, so it is whole however the process ends.
static void flush_trail(flyi_past *past) {
    flyi_output_write(&past->trail, past->scribe.bytes.bytes, past->scribe.bytes.size);
    flyi_output_flush(&past->trail);
    past->scribe.bytes.size = 0;
}

static void rewrite_trail(const flyi_launch *run) {
    flyi_past *past = run->past;
    past->trail_stale = false;
    if (past->trail_path) {
        flyi_output_close(&past->trail);
        flyi_output_open(&past->trail, past->trail_path);
        flyi_scribe_begin(&past->scribe, &past->journal, flyi_host_of(run->fly));
        flush_trail(past);
    }
}

// A match has a recording of its own, and the journal starts again from where it leaves the game.
static void follow_match(const flyi_launch *run) {
    flyi_past *past = run->past;
    bool in_match = flyi_host_of(run->fly)->driven;
    if (in_match && !past->in_match && past->trail_path) {
        flyi_output_close(&past->trail);
        flyi_remove(past->trail_path);
    } else if (!in_match && past->in_match) {
        flyi_journal_begin(&past->journal, run->fly);
        flyi_take_checkpoint(&past->journal, run->fly, past->types);
        past->trail_stale = true;
    }
    past->in_match = in_match;
}

static void see_step(void *user, fly_engine *fly) {
    const flyi_launch *run = user;
    flyi_past *past = run->past;
    flyi_step *step = flyi_host_of(fly)->step;
    if (past->scene && fly_engine_ticks(fly) == 0) {
        step->scene = past->scene;
    }
    follow_match(run);
    if (!past->wanted || past->in_match) {
        return;
    }
    if (past->trail_stale) {
        rewrite_trail(run);
    }
    uint8_t bytes[FLYI_STEP_BYTES];
    flyi_pack_step(step, bytes);
    flyi_journal_add(&past->journal, bytes);
    if (past->trail_path) {
        flyi_scribe_step(&past->scribe, bytes, fly_engine_state_hash(fly));
        flush_trail(past);
    }
}

static void see_step_on_board(void *device, fly_engine *fly) {
    see_step(((const fly_device *)device)->given.user, fly);
}

static bool attach(flyi_launch *run) {
    const char *scene = run->options->scene;
    flyi_host_of(run->fly)->see_step = run->board ? see_step_on_board : see_step;
    return !scene || flyi_find_scene(&run->game, scene, &run->past->scene);
}

// The replay goes on from the checkpoint, and the journal gets the later steps as they are played.
static bool skip_to_checkpoint(flyi_launch *run) {
    flyi_journal *journal = &run->past->journal;
    flyi_journal recorded = {0};
    flyi_tape tape;
    if (!flyi_journal_read(&recorded, &run->replay, &tape, NULL) || !recorded.checkpoint.layout) {
        flyi_journal_free(&recorded);
        return true;
    }
    flyi_journal_free(journal);
    *journal = recorded;
    if (run->options->record) {
        return flyi_tell("%s starts from a saved state, so it cannot go with --record",
                         run->options->replay);
    }
    char changed[PHRASE_BYTES];
    flyi_go_to_checkpoint(journal, run->fly, NULL, changed, sizeof changed);
    flyi_journal_cut(journal, journal->checkpoint.steps);
    if (*changed) {
        flyi_tell("%s: warning: %s has changed, so it plays from tick 0 and not from its own state",
                  run->options->replay, changed);
    } else {
        *flyi_host_of(run->fly)->tape = tape;
    }
    return true;
}

bool flyi_past_start(flyi_launch *run) {
    flyi_past *past = run->past = flyi_allocate(sizeof *past);
    past->wanted = !run->options->headless;
    flyi_host_of(run->fly)->take_over = run->options->take_over;
    flyi_journal_begin(&past->journal, run->fly);
    return attach(run) && (!run->options->replay || skip_to_checkpoint(run));
}

void flyi_past_free(flyi_past *past) {
    if (past) {
        flyi_output_close(&past->trail);
        flyi_journal_free(&past->journal);
        free(past->scribe.bytes.bytes);
        free(past->cosmetic.bytes);
        free(past);
    }
}

const char *flyi_why_no_jump(const flyi_launch *run) {
    const flyi_host *host = flyi_host_of(run->fly);
    if (flyi_is_networked(run->options) || flyi_is_online(run->fly) || host->driven) {
        return "during network play";
    }
    return run->options->record ? "during --record" : host->replaying ? "during a replay" : NULL;
}

void flyi_past_rewind(flyi_launch *run, uint32_t updates) {
    flyi_past *past = run->past;
    follow_match(run);
    uint32_t undone = fly_rewind(run->fly, updates);
    uint32_t steps = flyi_journal_steps(&past->journal);
    flyi_journal_cut(&past->journal, undone < steps ? steps - undone : 0);
    if (undone > steps - past->journal.checkpoint.steps) {
        flyi_take_checkpoint(&past->journal, run->fly, past->types);
    }
    past->trail_stale |= undone > 0;
}

static void keep_cosmetic(const flyi_launch *run) {
    flyi_past *past = run->past;
    past->cosmetic.size = 0;
    past->cosmetic_address = (uintptr_t)fly_cosmetic_state(run->fly);
    flyi_append(&past->cosmetic, fly_cosmetic_state(run->fly), run->game.cosmetic_size);
}

// The `init` of the present scene, which may have filled it in, does not run again.
static void put_back_cosmetic(const flyi_launch *run) {
    const flyi_past *past = run->past;
    void *cosmetic = fly_cosmetic_state(run->fly);
    if (cosmetic && (uintptr_t)cosmetic == past->cosmetic_address &&
        run->game.cosmetic_size == past->cosmetic.size) {
        memcpy(cosmetic, past->cosmetic.bytes, past->cosmetic.size);
    }
}

void flyi_past_mark(flyi_launch *run) {
    follow_match(run);
    flyi_take_checkpoint(&run->past->journal, run->fly, run->past->types);
}

void flyi_past_resume(flyi_launch *run, const char *done) {
    flyi_past *past = run->past;
    char changed[PHRASE_BYTES];
    flyi_go_to_checkpoint(&past->journal, run->fly, past->types, changed, sizeof changed);
    if (past->journal.checkpoint.layout) {
        put_back_cosmetic(run);
    }
    rewrite_trail(run);
    flyi_catch_up(&past->journal, run->fly);
    unsigned long tick = fly_engine_ticks(run->fly);
    if (*changed) {
        flyi_tell("%s: %s has changed, so the input was played again up to tick %lu", done, changed,
                  tick);
    } else {
        flyi_tell("%s at tick %lu", done, tick);
    }
}

bool flyi_past_read(flyi_launch *run, const char *path, bool any_title) {
    fly_buffer file;
    flyi_journal journal = {0};
    run->subject = path;
    bool ok = flyi_read_file(path, &file) &&
              flyi_journal_read(&journal, &file, NULL, &run->port.logger) &&
              (any_title || journal.title_hash == flyi_title_hash(flyi_title(&run->game)) ||
               flyi_tell("%s: it belongs to another game", path));
    run->subject = NULL;
    free(file.bytes);
    if (!ok) {
        flyi_journal_free(&journal);
        return false;
    }
    follow_match(run);
    keep_cosmetic(run);
    flyi_journal_free(&run->past->journal);
    run->past->journal = journal;
    return true;
}

bool flyi_past_keep_in(flyi_launch *run, const char *path, const char *types) {
    flyi_past *past = run->past;
    const flyi_options *options = run->options;
    flyi_host *host = flyi_host_of(run->fly);
    past->wanted = true;
    past->types = types;
    past->trail_path = path;
    bool starts_over =
        options->record || flyi_is_networked(options) || (options->replay && !options->take_over);
    if (!starts_over && flyi_file_stamp(path) && flyi_past_read(run, path, true)) {
        host->guest = host->replaying;
        host->replaying = false;
        past->cosmetic_address = 0;
        flyi_past_resume(run, "resumed");
    } else {
        rewrite_trail(run);
    }
    return !past->trail.failed;
}

void flyi_past_leave(flyi_launch *run) {
    flyi_past_mark(run);
    keep_cosmetic(run);
    rewrite_trail(run);
}

bool flyi_past_arrive(flyi_launch *run, const char *types) {
    flyi_past *past = run->past;
    uint8_t scene = past->scene;
    past->types = types;
    if (!attach(run)) {
        return false;
    }
    if (scene != past->scene && past->journal.count) { // the named scene has a new number
        flyi_step first;
        flyi_unpack_step(past->journal.stretches[0].step, &first);
        first.scene = first.scene == scene ? past->scene : first.scene;
        flyi_pack_step(&first, past->journal.stretches[0].step);
    }
    flyi_past_resume(run, "updated");
    return true;
}
