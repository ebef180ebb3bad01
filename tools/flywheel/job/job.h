// One run of the importers over some files and folders.
//
// Ids are promised: a folder that release 1 packed must get the same ones. So the run has two
// rounds. The first takes the formats that release 1 read, in its order; all else is late.
#ifndef TOOL_JOB_H
#define TOOL_JOB_H

#include "job/options.h"
#include "map/world.h"
#include "strings/catalog.h"

// Set `pack` and any of the fields up to the gap, and leave the rest zero.
typedef struct job {
    pack_writer *pack;
    settings command_line;
    bool still;            // maps lose their parallax, as in the editor's image export
    bool tile_layers_only; // and their objects and images, which are then not read
    bool one_level;        // of an LDtk project only `level` is read
    int level;

    fly_area map_frame;  // of the last map, as that export frames it
    bool has_levels;     // an LDtk project was read
    int flash_kib;       // the largest value of the option `flash`; 0 if it is not given
    buffer dependencies; // const char *: each file and folder that was read, once
    catalog strings;
    region memory;
    buffer inputs, folders, late, owners, reference_sites;
    lookup inputs_by_path, folders_by_path, dependencies_by_path, tile_sheets, projects, references;
    bool is_late;
    size_t files_done;
    double next_progress_s;
} job;

// Imports files, and all that folders hold. The order of `paths` makes no difference. Carries on
// after a bad file, so that one run reports them all.
bool job_run(job *work, const char *const *paths, size_t count);

// Notes that an image is part of another asset. A folder does not pack it again, unless it has
// already.
void job_note_tile_sheet(job *work, const char *path);
bool job_is_tile_sheet(job *work, const char *path);

// Whether one of the job's pictures will be no asset, since it is skipped or is a tile sheet.
bool job_leaves_out(job *work, const char *picture_path);

// Whether a file is one of the job's; and whether this one was named, as opposed to found.
bool job_has_file(job *work, const char *path);
bool job_is_named(const import *in);

// Has `run` import this file in the late round.
void job_defer(import *in, importer *run);

// Notes that this file describes the frames of a picture. Returns false if the picture is not one
// of the job's files, or is described already.
bool job_describe(import *in, const char *picture_path);

// The path of the file that describes this one; null if none does.
const char *job_description(const import *in);

// The first asset with a name that this file has added; 0 if there is none.
fly_asset job_own_asset(const import *in);

// Notes the map that this file has made, and how the editor frames it.
void job_note_map(import *in, placed_map map, fly_area frame);

// Finds the map of a file, importing it first if it is not one of the job's. If there is none it
// gives null, with a warning unless the file is skipped. Returns false after an error.
bool job_need_map(import *in, place from, const char *path, placed_map **map);

// Frees all but the pack.
void job_free(job *work);

#endif
