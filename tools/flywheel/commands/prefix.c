#include "commands/prefix.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/files.h"

#ifdef _WIN32
// The C library knows the answer here.
static const char *find_program(region *memory, const char *program) {
    (void)program;
    return _pgmptr ? forward_slashes(memory, _pgmptr) : NULL;
}
#else
// Searches as the shell did, which works on every POSIX system.
static const char *find_program(region *memory, const char *program) {
    if (strchr(program, '/')) {
        return path_target(memory, program);
    }
    for (const char *list = getenv("PATH"); list;) {
        size_t length = strcspn(list, ":");
        const char *path = path_join(memory, region_copy(memory, list, length), program);
        if (is_file(path) && access(path, X_OK) == 0) {
            return path_target(memory, path);
        }
        list = list[length] ? list + length + 1 : NULL;
    }
    return NULL;
}
#endif

char *find_prefix(region *memory, const char *program) {
    const char *path = find_program(memory, program);
    if (!path) {
        return NULL;
    }
    char *prefix = path_folder(memory, path_folder(memory, path));
    const char *config = path_join(memory, prefix, "share/cmake/flywheel/flywheel-config.cmake");
    return is_file(config) ? prefix : NULL;
}
