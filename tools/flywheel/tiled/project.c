// Finds the project that a map belongs to.
#include <string.h>
#include <strings.h>

#include "job/job.h"
#include "support/files.h"
#include "tiled.h"

// The top of a repository is the top of a game.
static bool is_top(region *memory, const char *folder, const char *identity) {
    const char *marker = path_join(memory, folder, ".git");
    return !*identity || is_folder(marker) || is_file(marker);
}

// The nearest one at or above a folder; "" if there is none. Each folder is listed only once.
static const char *project_above(import *in, const char *folder) {
    region *memory = &in->job->memory;
    const char *identity = path_identity(&in->memory, folder);
    const char *found = lookup_get(&in->job->projects, identity, strlen(identity));
    if (found) {
        return found;
    }
    for (char **name = list_folder(&in->memory, folder); name && *name; name++) {
        if (strcasecmp(path_extension(*name), "tiled-project") != 0) {
            continue;
        }
        if (found) {
            warning(at_file(in->file.path),
                    "several project files are in %s; none is used until "
                    "the option `project` names one",
                    folder);
            found = "";
            break;
        }
        found = path_join(memory, folder, *name);
    }
    if (!found) {
        bool top = is_top(&in->memory, folder, identity);
        found = top ? "" : project_above(in, path_join(&in->memory, folder, ".."));
    }
    identity = region_format(memory, "%s", identity);
    *lookup_place(&in->job->projects, memory, identity, strlen(identity)) = (void *)found;
    return found;
}

const char *find_project(import *in) {
    const char *path = project_above(in, path_folder(&in->memory, in->file.path));
    return *path ? path : NULL;
}
