// Playing the same recording on the desktop, for its hashes, and in the emulator.
#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "fit/fit.h"
#include "support/files.h"

// A minute at the usual rate; and ten, whose measurements take some 200 MB on the disk.
enum { RANDOM_TICKS = 3600, MOST_TICKS = 36000 };

static const char *file_of(const trial *run, const char *name) {
    return path_join(run->memory, run->folder, name);
}

// Gives what the game printed, or null after an error. Its log is shown only then.
static char *run_on_desktop(const trial *run, const char *const *flags) {
    const char **words = join_words(
        run->memory, WORDS(run->desktop_program, "--headless", "--board", run->preset.name), flags);
    char *output;
    char *log;
    int status = run_process(run->memory, (process){words, .output = &output, .errors = &log});
    if (status > 0) {
        fputs(log, stderr);
        report_error(at_file(run->replay), "the game %s on the desktop, playing %s",
                     status > 128 ? "crashed" : "failed",
                     run->replay ? "this recording" : file_of(run, FLYI_FIT_RECORDING));
    }
    return status == 0 ? output : NULL;
}

bool read_recording(trial *run, const char *path) {
    source *file = &run->recording_file;
    if (!read_file(run->memory, at_file(NULL), path, file)) {
        return false;
    }
    fly_buffer bytes = {(void *)file->bytes, file->size, file->size};
    fly_logger logger = report_logger(path);
    if (fly_recording_inspect(fly_buffer_source(&bytes), &run->recording, &logger) != FLY_OK) {
        return false;
    }
    run->ticks = run->recording.ticks < MOST_TICKS ? run->recording.ticks : MOST_TICKS;
    if (run->ticks < run->recording.ticks) {
        warning(at_file(path), "only the first %d of its %lu ticks are played", MOST_TICKS,
                (unsigned long)run->recording.ticks);
    }
    return true;
}

// Puts the user's recording, or one of random input, where the emulator will look.
static bool provide_recording(trial *run) {
    const char *path = file_of(run, FLYI_FIT_RECORDING);
    if (run->replay) {
        return write_files(&(source){path, run->recording_file.bytes, run->recording_file.size}, 1);
    }
    const char *ticks = region_format(run->memory, "%d", RANDOM_TICKS);
    return run_on_desktop(run, WORDS("--random-input", "1", "--ticks", ticks, "--record", path)) &&
           read_recording(run, path);
}

static bool read_hash(const cJSON *stats, const char *key, uint32_t *hash) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(stats, key));
    *hash = text ? (uint32_t)strtoul(text, NULL, 16) : 0;
    return text != NULL;
}

bool play_on_desktop(trial *run) {
    if (!provide_recording(run)) {
        return false;
    }
    const char *output = run_on_desktop(
        run, WORDS("--replay", file_of(run, FLYI_FIT_RECORDING), "--stats", "--ticks",
                   region_format(run->memory, "%lu", (unsigned long)run->ticks)));
    if (!output) {
        return false;
    }
    cJSON *stats = cJSON_Parse(strrchr(output, '{')); // the game may print lines of its own first
    bool read = read_hash(stats, "state_hash", &run->desktop_state_hash) &&
                read_hash(stats, "frame_hash", &run->desktop_frame_hash);
    cJSON_Delete(stats);
    return read || refuse(at_file(run->desktop_program), "it ended without printing its --stats");
}

static bool explain_ending(const trial *run, const char *log) {
    const flyi_fit_outcome *outcome = &run->outcome;
    unsigned long tick = outcome->ticks;
    if (outcome->ending == FLYI_FIT_FAULT || outcome->ending == FLYI_FIT_HUNG) {
        return refuse(at_file(NULL), "on %s the game %s at tick %lu, in %s%s", run->processor->name,
                      outcome->ending == FLYI_FIT_HUNG ? "hung" : "crashed", tick,
                      describe_function(run, function_at(&run->image, outcome->address)),
                      outcome->ending == FLYI_FIT_HUNG
                          ? ""
                          : "; look for a bad pointer, or one that is not aligned for its type");
    }
    if (outcome->ending == FLYI_FIT_REFUSED || outcome->ending == FLYI_FIT_DIVERGED) {
        fputs(log, stderr);
    }
    return outcome->ending != FLYI_FIT_REFUSED ||
           refuse(at_file(NULL), "on %s the game did not start", run->processor->name);
}

static bool emulate(trial *run) {
    const char **words =
        join_words(run->memory, run->processor->emulator,
                   WORDS("-display", "none", "-monitor", "none", "-serial", "none", "-nic", "none",
                         "-semihosting-config", "enable=on", "-kernel", run->image.path));
    const char *outcome_path = file_of(run, FLYI_FIT_OUTCOME);
    remove(outcome_path);
    char *log;
    int status =
        run_process(run->memory, (process){words, run->folder, .output = &log, .errors = &log});
    source outcome;
    if (status != 0 || try_read_file(run->memory, outcome_path, &outcome) ||
        outcome.size != sizeof run->outcome) {
        fputs(log, stderr);
        return refuse(at_file(NULL), "the emulator stopped before the game had ended");
    }
    memcpy(&run->outcome, outcome.bytes, sizeof run->outcome);
    run->ran = run->outcome.ending != FLYI_FIT_NO_MEMORY;
    return explain_ending(run, log);
}

bool play_in_emulator(trial *run) {
    if (run->image.flash_bytes > FLYI_FIT_MOST_FLASH ||
        run->image.static_bytes > FLYI_FIT_MOST_STATICS) {
        return true;
    }
    flyi_panel_link link = flyi_link_of(&run->preset);
    flyi_fit_request request = {run->ticks, link.hz, link.window_cost};
    source file = {file_of(run, FLYI_FIT_REQUEST), (const uint8_t *)&request, sizeof request};
    fprintf(stderr, "Playing %lu ticks under emulation...\n", (unsigned long)run->ticks);
    return write_files(&file, 1) && emulate(run);
}
