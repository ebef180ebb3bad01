// The files of a job. Only the job's own code includes this.
#ifndef TOOL_INPUTS_H
#define TOOL_INPUTS_H

#include "job/importers.h"
#include "job/job.h"

typedef struct folder {
    settings list;
    bool whole; // it was searched, as opposed to holding a file that was named
} folder;

typedef struct input {
    const char *path, *identity;
    const file_type *type;
    bool named; // on the command line, as opposed to found in a folder
    int depth;  // how many of the folders above it may go into its name

    options given;
    bool skip, data, skip_given, name_given;
    const char *name; // that its assets' names start with, until clashes are settled

    const struct input *description; // of its frames
    const struct input *original;    // that is packed in its stead
    fly_asset asset;                 // the first that has a name
    bool has_early_assets;
    placed_map map;

    int folders_in_name, renamed_in_round, assets_indexed;
    bool extension_in_name;
} input;

// Where an asset came from. job.owners has one for each.
typedef struct asset_owner {
    input *file;
    bool late;
    bool inner; // such as a tag, whose name goes on from its file's
    int number; // that ends its name, if nothing else tells it apart
} asset_owner;

// inputs.c

// Adds a file or all that a folder holds, and reads their options. `depth` is as in `input`.
bool add_path(job *work, const char *path, int depth);

// The same for one file. Null after an error.
input *add_file(job *work, const char *path, int depth);

// Gives a file its options, and reads those that any file may have.
bool read_common_options(job *work, input *file, const settings *of_folder);

// Null if the path is not one of the job's files.
input *input_at(job *work, const char *path);

void **place_of_path(job *work, lookup *table, const char *path);
void depend_on(job *work, const char *path);

// naming.c

// Lengthens the names of assets that would get the same constant.
void settle_names(job *work);

// exports.c

// The Aseprite file beside a picture that it is an export of; null if there is none.
const input *original_of(import *in);

#endif
