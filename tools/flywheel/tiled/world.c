// A .world file: the places of maps, given one by one or by a pattern of their names.
#define PCRE2_CODE_UNIT_WIDTH 8
#include <math.h>
#include <pcre2.h>
#include <stdlib.h>
#include <string.h>

#include "job/job.h"
#include "support/files.h"
#include "support/json.h"
#include "tiled.h"

#define FARTHEST (MAX_WORLD_COORDINATE >> 1)
#define MAX_PATTERNS 64
#define MAX_MATCH_STEPS 100000

typedef struct world_reader {
    import *in;
    json_file file;
    buffer maps;
} world_reader;

static void place_map(world_reader *world, const cJSON *entry, const char *path, double x,
                      double y) {
    place at = json_place(&world->file, entry);
    if (fabs(x) > FARTHEST || fabs(y) > FARTHEST) {
        json_error(&world->file, entry, "%s is over %d pixels from the world's origin", path,
                   FARTHEST);
        return;
    }
    placed_map *map = NULL;
    world->file.failed |= !job_need_map(world->in, at, path, &map);
    if (map && map->in_world) {
        warning(at, "%s has a place in a world already; this one is ignored", path);
    } else if (map) {
        map->in_world = true;
        map->area.x += (int32_t)lround(x);
        map->area.y += (int32_t)lround(y);
        buffer_add(&world->maps, map, sizeof *map);
    }
}

static void read_listed(world_reader *world, const cJSON *entry) {
    json_file *file = &world->file;
    const char *name = json_text(file, entry, "fileName", "");
    double x = json_number(file, entry, "x", FARTHEST, 0);
    double y = json_number(file, entry, "y", FARTHEST, 0);
    if (!*name) {
        json_error(file, entry, "the map has no \"fileName\"");
    }
    if (!file->failed) {
        place_map(world, entry, path_resolve(&world->in->memory, json_place(file, entry), name), x,
                  y);
    }
}

// The two numbers that a pattern captures are multiplied and offset to give a map's place.
static void place_match(world_reader *world, const cJSON *entry, const char *name,
                        const PCRE2_SIZE *captures) {
    static const char *const keys[2][2] = {{"multiplierX", "offsetX"}, {"multiplierY", "offsetY"}};
    region *memory = &world->in->memory;
    double position[2];
    for (int axis = 0; axis < 2; axis++) {
        const PCRE2_SIZE *span = captures + 2 + 2 * axis;
        const char *digits =
            span[0] < span[1] ? region_copy(memory, name + span[0], span[1] - span[0]) : "";
        position[axis] = (double)strtoll(digits, NULL, 10) *
                         json_number(&world->file, entry, keys[axis][0], FARTHEST, 1);
        position[axis] += json_number(&world->file, entry, keys[axis][1], FARTHEST, 0);
    }
    if (!world->file.failed) {
        place_map(world, entry, path_join(memory, path_folder(memory, world->file.path), name),
                  position[0], position[1]);
    }
}

static void match_names(world_reader *world, const cJSON *entry, const pcre2_code *pattern) {
    region *memory = &world->in->memory;
    pcre2_match_data *match = pcre2_match_data_create(3, NULL);
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    char **name = list_folder(memory, path_folder(memory, world->file.path));
    bool any = false;
    if (match && limits) {
        pcre2_set_match_limit(limits, MAX_MATCH_STEPS);
        for (; name && *name && !world->file.failed; name++) {
            int found = pcre2_match(pattern, (PCRE2_SPTR)*name, strlen(*name), 0, 0, match, limits);
            if (found > 0) {
                any = true;
                place_match(world, entry, *name, pcre2_get_ovector_pointer(match));
            } else if (found != PCRE2_ERROR_NOMATCH) {
                json_error(&world->file, entry, "the pattern takes too long on \"%s\"", *name);
            }
        }
    }
    if (!any && !world->file.failed) {
        warning(json_place(&world->file, entry), "no file beside the world matches this pattern");
    }
    pcre2_match_context_free(limits);
    pcre2_match_data_free(match);
}

static void read_pattern(world_reader *world, const cJSON *entry) {
    const char *text = json_text(&world->file, entry, "regexp", "");
    int cause;
    PCRE2_SIZE column;
    uint32_t captures = 0;
    pcre2_code *pattern = pcre2_compile((PCRE2_SPTR)text, strlen(text), 0, &cause, &column, NULL);
    if (!pattern) {
        PCRE2_UCHAR message[128];
        pcre2_get_error_message(cause, message, sizeof message);
        json_error(&world->file, entry, "bad pattern at character %zu: %s", column, message);
        return;
    }
    pcre2_pattern_info(pattern, PCRE2_INFO_CAPTURECOUNT, &captures);
    if (captures == 2) {
        match_names(world, entry, pattern);
    } else {
        json_error(&world->file, entry, "the pattern must capture 2 numbers, x and y, not %u",
                   captures);
    }
    pcre2_code_free(pattern);
}

bool import_tiled_world(import *in) {
    const cJSON *root = read_json(&in->memory, in->file);
    world_reader world = {in, {in->file.path, !root}, {0}};
    json_file *file = &world.file;
    if (!json_member(root, "maps") && !json_member(root, "patterns") &&
        !json_member(root, "type")) {
        json_error(file, root, "this is not a Tiled world: it has no \"maps\" or \"patterns\"");
    }
    for (const cJSON *entry = json_items(file, root, "maps"); entry && !file->failed;
         entry = entry->next) {
        read_listed(&world, entry);
    }
    int count = 0;
    for (const cJSON *entry = json_items(file, root, "patterns"); entry && !file->failed;
         entry = entry->next) {
        if (++count > MAX_PATTERNS) {
            json_error(file, entry, "the world is over the limit of %d patterns", MAX_PATTERNS);
        } else {
            read_pattern(&world, entry);
        }
    }
    bool done = !file->failed && store_world(in, in->name, (placed_map *)world.maps.bytes,
                                             world.maps.size / sizeof(placed_map));
    buffer_free(&world.maps);
    return done;
}
