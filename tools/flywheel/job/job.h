// One run of the importers over some files and folders.
#ifndef TOOL_JOB_H
#define TOOL_JOB_H

#include "job/options.h"
#include "support/lookup.h"

// Set `pack` and any of the next three, and leave the rest zero.
typedef struct job {
    pack_writer *pack;
    settings command_line;
    bool still;            // maps lose their parallax, as in the editor's image export
    bool tile_layers_only; // and their objects and images, which are then not read

    fly_area map_frame;  // of the last map, as that export frames it
    buffer dependencies; // const char *: each file and folder that was read, once
    region memory;
    buffer inputs, folders;
    lookup inputs_by_path, folders_by_path, dependencies_by_path, tile_sheets;
} job;

// Imports files, and all that folders hold. The order of `paths` makes no difference. Carries on
// after a bad file, so that one run reports them all.
bool job_run(job *work, const char *const *paths, size_t count);

// Notes that an image is a map's tile sheet, which a folder then does not pack a second time.
void job_note_tile_sheet(job *work, const char *path);

// Frees all but the pack.
void job_free(job *work);

#endif
