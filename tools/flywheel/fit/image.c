// What the linked program holds, as the toolchain's own nm and objdump tell it.
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "fit/fit.h"
#include "support/files.h"

char *inspect_image(const trial *run, const char *tool, const char *const *flags) {
    const char *program = region_format(run->memory, "%s%s", run->processor->tool_prefix, tool);
    const char **words = join_words(run->memory, WORDS(program, run->image.path), flags);
    char *output;
    char *errors;
    int status = run_process(run->memory, (process){words, .output = &output, .errors = &errors});
    if (status > 0) {
        report_error(at_file(run->image.path), "%s cannot read it: %s", program, errors);
    }
    return status == 0 ? output : NULL;
}

// A line is "NAME KIND ADDRESS [SIZE]", and then perhaps a tab and "FILE:LINE".
static bool read_symbol(char *line, symbol *found) {
    char *kind = strchr(line, ' ');
    if (!kind || !kind[1]) {
        return false;
    }
    char *file = strchr(kind, '\t');
    char *colon = file ? strrchr(file, ':') : NULL;
    if (colon) {
        *colon = *file++ = 0;
    }
    *kind++ = 0;
    char *size;
    *found = (symbol){.kind = g_ascii_tolower(*kind), .name = line, .file = colon ? file : ""};
    found->address = (uint32_t)strtoul(kind + 1, &size, 16);
    found->size = (uint32_t)strtoul(size, NULL, 16);
    return true;
}

static uint32_t address_of(const buffer *all, const char *name) {
    for (size_t at = 0; at < all->size; at += sizeof(symbol)) {
        const symbol *each = (const symbol *)(all->bytes + at);
        if (strcmp(each->name, name) == 0) {
            return each->address;
        }
    }
    return 0;
}

bool read_image(trial *run) {
    char *text = inspect_image(run, "nm", WORDS("-P", "-n", "-l", "--defined-only"));
    if (!text) {
        return false;
    }
    board_image *image = &run->image;
    buffer all = {0};
    buffer sized = {0};
    char *rest;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        symbol found;
        if (read_symbol(line, &found)) {
            buffer_add(&all, &found, sizeof found);
            buffer_add(&sized, &found, found.size ? sizeof found : 0);
            image->asset_bytes += g_str_has_suffix(found.name, "_pack_words") ? found.size : 0;
        }
    }
    // These are picolibc's. The first values of the statics end the flash.
    image->flash_bytes = address_of(&all, "__data_source") + address_of(&all, "__data_size") -
                         address_of(&all, "__flash");
    image->static_bytes = address_of(&all, "__heap_start") - address_of(&all, "__ram");
    image->symbol_count = sized.size / sizeof(symbol);
    image->symbols = buffer_keep(&sized, run->memory);
    buffer_free(&all);
    return true;
}

static int compare_address(const void *key, const void *item) {
    uint32_t address = *(const uint32_t *)key;
    const symbol *each = item;
    uint32_t start = each->address & ~1U; // the lowest bit marks Thumb code
    return address < start ? -1 : address - start >= each->size;
}

const symbol *function_at(const board_image *image, uint32_t address) {
    return bsearch(&address, image->symbols, image->symbol_count, sizeof(symbol), compare_address);
}

// The rest of a path that lies in a folder, or null.
static const char *within(const char *folder, const char *path) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

// The engine's part of a path, or null. A project may lie in the engine's checkout.
static const char *in_engine(const trial *run, const char *path) {
    const char *rest = within(run->game.engine, path);
    bool own = rest && (within("src", rest) || within("ports", rest) || within("include", rest));
    return own ? rest : NULL;
}

const char *describe_function(const trial *run, const symbol *function) {
    if (!function) {
        return "code that has no name";
    }
    // The compiler names its copies of a function by adding to it: "paint.part.0".
    int length = (int)strcspn(function->name, ".");
    const char *path = path_identity(run->memory, function->file);
    const char *engine = in_engine(run, path);
    const char *own = within(run->game.folder, path);
    const char *where = engine           ? region_format(run->memory, "engine: %s", engine)
                        : !is_file(path) ? "C library"
                        : own            ? own
                                         : path;
    return region_format(run->memory, "%.*s (%s)", length, function->name, where);
}

// The compiler's routines for floating point, under ARM's names and under GCC's own.
#define FLOAT_ROUTINE                                                                              \
    "__(aeabi_(c?[fd]|u?[il]2[fd])[a-z0-9]*|(fix(uns)?[sdt]f[sd]i|[a-z]+[sdt]f[23]?))"

static bool links_floats(const board_image *image) {
    g_autoptr(GRegex) routine = g_regex_new("^" FLOAT_ROUTINE "$", 0, 0, NULL);
    for (size_t i = 0; i < image->symbol_count; i++) {
        if (g_regex_match(routine, image->symbols[i].name, 0, NULL)) {
            return true;
        }
    }
    return false;
}

// The disassembly has "FILE:LINE" above the instructions of each line.
static bool read_place(char *line, place *at) {
    char *colon = *line == '/' ? strrchr(line, ':') : NULL;
    if (colon) {
        *colon = 0;
        *at = at_line(line, strtol(colon + 1, NULL, 10));
    }
    return colon != NULL;
}

// The calls that are left after optimising, so constants such as FLY_FIX(0.5) do not count.
size_t warn_of_floats(const trial *run) {
    char *text = links_floats(&run->image) ? inspect_image(run, "objdump", WORDS("-dl")) : NULL;
    g_autoptr(GRegex) call = g_regex_new("\t.*<" FLOAT_ROUTINE ">$", G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    place at = {0};
    char *rest;
    for (char *line = text ? strtok_r(text, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (g_str_has_suffix(line, ">:")) { // another function, which may have no lines
            at = (place){0};
        } else if (!read_place(line, &at) && at.path && g_regex_match(call, line, 0, NULL) &&
                   is_file(at.path) &&
                   g_hash_table_add(seen, region_format(run->memory, "%s:%ld", at.path, at.line))) {
            warning(at, "floating point is slow on a board, and may give other results there; "
                        "use fly_fix");
        }
    }
    return g_hash_table_size(seen);
}
