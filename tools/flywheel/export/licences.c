#include "export/licences.h"

#include <glib.h>
#include <string.h>

#include "project/process.h"
#include "support/files.h"

// What dpkg-query prints, even if it knows only some of what it is asked. "" if there is no dpkg.
static const char *ask_dpkg(region *memory, const char *const *question) {
    g_autofree char *program = g_find_program_in_path("dpkg-query");
    char *answer = NULL, *unknown;
    if (program) {
        run_process(memory, (process){.words = join_words(memory, WORDS(program), question),
                                      .output = &answer,
                                      .errors = &unknown});
    }
    return answer ? answer : "";
}

// The names of the libraries, each as a pattern for a path. The loader is part of the C library.
static const char *const *library_patterns(const bundle *files) {
    const char *const *patterns = join_words(files->memory, NULL, NULL);
    for (const bundle_file *file = files->first; file; file = file->next) {
        const char *name = path_name(file->contents.path);
        if (!file->executable && strstr(name, ".so")) {
            const char *pattern = region_format(files->memory, "*/%s", name);
            patterns = join_words(files->memory, patterns, WORDS(pattern));
        }
    }
    return patterns;
}

// Finds the package in lines of "PACKAGE:ARCHITECTURE: PATH". Null if none has the library.
static const char *package_of(region *memory, const char *owners, const char *pattern) {
    const char *line = strstr(owners, region_format(memory, "%s\n", pattern + 1));
    if (!line) {
        return NULL;
    }
    while (line > owners && line[-1] != '\n') {
        line--;
    }
    return region_copy(memory, line, strcspn(line, ":,"));
}

static bool add_sources(bundle *files, const char *folder, const char *const *packages) {
    region *memory = files->memory;
    const char *const *question =
        WORDS("--show", "--showformat=${Package}: ${source:Package}=${source:Version}\n");
    const char *text = region_format(
        memory,
        "The game's libraries are unchanged copies from these packages of Debian, or of a\n"
        "system made from it. There, `apt-get source NAME=VERSION` fetches the source of "
        "each.\n\n%s",
        ask_dpkg(memory, join_words(memory, question, packages)));
    bundle_add_text(files, path_join(memory, folder, "SOURCES.txt"), text);
    // The notices refer to these for the full terms.
    return bundle_add_folder(files, path_join(memory, folder, "common-licenses"),
                             "/usr/share/common-licenses");
}

bool add_library_licences(bundle *files, const char *folder) {
    region *memory = files->memory;
    const char *const *patterns = library_patterns(files);
    const char *owners = ask_dpkg(memory, join_words(memory, WORDS("--search"), patterns));
    const char *const *packages = NULL;
    const char *unknown = "";
    for (; *patterns; patterns++) {
        const char *package = package_of(memory, owners, *patterns);
        const char *notice =
            region_format(memory, "/usr/share/doc/%s/copyright", package ? package : "");
        if (!package || !is_file(notice)) {
            unknown = region_format(memory, "%s %s", unknown, path_name(*patterns));
            continue;
        }
        const char *name = region_format(memory, "%s/%s.txt", folder, package);
        if (!bundle_find(files, name)) {
            packages = join_words(memory, packages, WORDS(package));
            if (!bundle_add_file(files, name, notice)) {
                return false;
            }
        }
    }
    if (*unknown) {
        warning(at_file(NULL), "before you publish, add to %s the licences of:%s", folder, unknown);
    }
    return !packages || add_sources(files, folder, packages);
}
