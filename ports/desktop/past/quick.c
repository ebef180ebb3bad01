// The quick save is the journal, with the present state as its checkpoint. It therefore outlasts a
// change to the state's layout.
#include "state.h"

#include <stdlib.h>

#include "desktop/report.h"
#include "desktop/system.h"

#define FILE_NAME "quick.flyrec"

// It is written as saves are: whole under another name first, which the next start would clear.
static bool write_safely(const char *folder, const char *path, const fly_buffer *bytes) {
    char name[32];
    fly_format(name, sizeof name, "quick.%lu.new", flyi_process_id());
    char *draft = flyi_join(folder, name);
    flyi_out_file output;
    flyi_output_open(&output, draft);
    flyi_output_write(&output, bytes->bytes, bytes->size);
    bool ok = !output.failed && (flyi_commit(output.file) || flyi_tell_errno(draft, "write it"));
    ok = flyi_output_close(&output) && ok &&
         (flyi_replace(draft, path, folder) || flyi_tell_errno(path, "write it"));
    if (!ok) {
        flyi_remove(draft);
    }
    free(draft);
    return ok;
}

static bool has_folder(const char *folder) {
    return folder || flyi_tell("there is no folder for a quick save; try --save-dir");
}

void flyi_quick_save(flyi_launch *run, const char *folder) {
    if (!has_folder(folder)) {
        return;
    }
    flyi_past_mark(run);
    flyi_scribe scribe = {0};
    flyi_scribe_begin(&scribe, &run->past->journal, flyi_host_of(run->fly));
    flyi_scribe_end(&scribe);
    char *path = flyi_join(folder, FILE_NAME);
    if (write_safely(folder, path, &scribe.bytes)) {
        flyi_tell("saved tick %lu in %s", (unsigned long)fly_engine_ticks(run->fly), path);
    }
    free(path);
    free(scribe.bytes.bytes);
}

static bool may_jump(const flyi_launch *run) {
    const char *why = flyi_why_no_jump(run);
    return !why || flyi_tell("the game cannot jump to another state %s", why);
}

bool flyi_quick_load(flyi_launch *run, const char *folder) {
    if (!has_folder(folder) || !may_jump(run)) {
        return false;
    }
    char *path = flyi_join(folder, FILE_NAME);
    bool loaded = flyi_file_stamp(path) ? flyi_past_read(run, path, false)
                                        : flyi_tell("there is no quick save yet; F9 makes one");
    if (loaded) {
        flyi_past_resume(run, "loaded the quick save");
    }
    free(path);
    return loaded;
}

bool flyi_play_again(flyi_launch *run) {
    if (!may_jump(run)) {
        return false;
    }
    flyi_past_mark(run); // which catches up with a match that has just ended
    flyi_checkpoint_free(&run->past->journal.checkpoint);
    flyi_past_resume(run, "played the input again, arriving");
    return true;
}
