// Keeping assets' ids from one pack to the next, for a game that is running and holds them in its
// state. A file lists an asset on each line, and the line's number is its id.
#ifndef TOOL_IDS_H
#define TOOL_IDS_H

#include "job/import.h"
#include "output/writer.h"

// Looks the assets of a finished job up in the list, to which it adds those that are new. `list`
// gets the file as it should now be.
id_plan plan_ids(region *memory, const pack_writer *writer, const char *path, source *list);

// Whether the assets would get these ids anyway; or must do without them, as they have run out.
bool is_usual_plan(id_plan plan);

#endif
