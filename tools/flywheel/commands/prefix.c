#include "commands/prefix.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/files.h"

#ifdef _WIN32
// The C library knows the answer here.
static char *find_program(region *memory, const char *program) {
    (void)program;
    return _pgmptr ? forward_slashes(memory, _pgmptr) : NULL;
}
#else
static char *follow_links(region *memory, const char *path) {
    char *real = realpath(path, NULL);
    char *copy = real ? region_format(memory, "%s", real) : NULL;
    free(real);
    return copy;
}

// Searches as the shell did, which works on every POSIX system.
static char *find_program(region *memory, const char *program) {
    if (strchr(program, '/')) {
        return follow_links(memory, program);
    }
    for (const char *list = getenv("PATH"); list;) {
        size_t length = strcspn(list, ":");
        const char *path = path_join(memory, region_copy(memory, list, length), program);
        if (is_file(path) && access(path, X_OK) == 0) {
            return follow_links(memory, path);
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
