// A project's worlds and levels.
#include <string.h>

#include "job/job.h"
#include "ldtk/ldtk.h"
#include "ldtk/reader.h"
#include "support/files.h"

typedef struct ldtk_world {
    const char *name, *layout;
    size_t first, count; // of the levels
} ldtk_world;

typedef struct level_list {
    buffer levels, worlds;
    const char *only; // the identity of the one level file that is wanted; null for all
} level_list;

// Whether a level is packed. The others are read only for what refers to them.
static bool is_wanted(const ldtk_project *project, const level_list *list,
                      const ldtk_level *level) {
    const job *work = project->in->job;
    if (list->only) {
        return strcmp(path_identity(project->memory, level->path), list->only) == 0;
    }
    return !work->one_level || work->level == level->index;
}

// A level that is saved separately has its layers in a file of its own.
static void open_level(ldtk_project *project, ldtk_level *level) {
    json_file *file = &project->file;
    const char *external = json_text(file, level->json, "externalRelPath", NULL);
    if (!external || json_member(level->json, "layerInstances") || file->failed) {
        return;
    }
    place from = json_place(file, level->json);
    source own;
    level->path = path_resolve(project->memory, from, external);
    level->json =
        import_read(project->in, from, level->path, &own) ? read_json(project->memory, own) : NULL;
    file->failed = !level->json;
}

static void list_world(ldtk_project *project, const cJSON *json, const char *name,
                       level_list *list) {
    json_file *file = &project->file;
    ldtk_world world = {name, json_text(file, json, "worldLayout", ""),
                        list->levels.size / sizeof(ldtk_level), 0};
    for (const cJSON *item = json_items(file, json, "levels"); item && !file->failed;
         item = item->next) {
        ldtk_level level = {item, project->path, NULL, (int)(world.first + world.count++), {0}};
        level.name = region_format(project->memory, "%s/%s", name,
                                   json_text(file, item, "identifier", "level"));
        level.placed.area.x =
            json_int(file, item, "worldX", -MAX_WORLD_COORDINATE, MAX_WORLD_COORDINATE, 0);
        level.placed.area.y =
            json_int(file, item, "worldY", -MAX_WORLD_COORDINATE, MAX_WORLD_COORDINATE, 0);
        level.placed.depth = json_int(file, item, "worldDepth", -LDTK_FAR, LDTK_FAR, 0);
        if (level.index == MAX_ASSETS) {
            json_error(file, item, "the project is over the limit of %d levels", MAX_ASSETS);
        }
        open_level(project, &level);
        buffer_add(&list->levels, &level, sizeof level);
    }
    buffer_add(&list->worlds, &world, sizeof world);
}

static void list_levels(ldtk_project *project, const cJSON *root, level_list *list) {
    json_file *file = &project->file;
    const char *own = project->in->name;
    const cJSON *first = json_items(file, root, "worlds");
    if (!first) {
        list_world(project, root, own, list);
    }
    for (const cJSON *world = first; world && !file->failed; world = world->next) {
        const char *name = json_text(file, world, "identifier", "world");
        list_world(project, world,
                   first->next ? region_format(project->memory, "%s/%s", own, name) : own, list);
    }
}

// The levels of a linear world have no places in the file; they lie end to end.
static void place_levels(ldtk_project *project, const ldtk_world *world, const ldtk_level *levels) {
    placed_map *maps = region_alloc(project->memory, world->count, sizeof *maps);
    bool across = strcmp(world->layout, "LinearHorizontal") == 0;
    bool down = strcmp(world->layout, "LinearVertical") == 0;
    int32_t along = 0;
    size_t count = 0;
    for (size_t i = 0; i < world->count; i++) {
        placed_map map = levels[world->first + i].placed;
        if (across || down) {
            map.area.x = across ? along : 0;
            map.area.y = down ? along : 0;
            along += across ? map.area.width : map.area.height;
        }
        maps[count] = map;
        count += map.id != 0;
    }
    project->file.failed |= !store_world(project->in, world->name, maps, count);
}

static void import_levels(ldtk_project *project, const level_list *list) {
    ldtk_level *levels = (ldtk_level *)list->levels.bytes;
    size_t count = list->levels.size / sizeof *levels;
    size_t packed = 0;
    for (size_t i = 0; i < count && !has_failed(project); i++) {
        project->file.path = levels[i].path;
        index_entities(project, &levels[i]);
    }
    for (size_t i = 0; i < count && !has_failed(project); i++) {
        if (is_wanted(project, list, &levels[i])) {
            project->file.path = levels[i].path;
            import_level(project, &levels[i]);
            packed++;
        }
    }
    const ldtk_world *worlds = (const ldtk_world *)list->worlds.bytes;
    for (size_t i = 0; i < list->worlds.size / sizeof *worlds && !has_failed(project); i++) {
        place_levels(project, &worlds[i], levels);
    }
    if (!packed && list->only) {
        builder_error(&project->out, at_file(project->in->file.path), "%s has no such level",
                      project->path);
    } else if (!packed && !has_failed(project)) {
        builder_error(&project->out, at_file(project->path),
                      "there is no level %d; the project has %zu", project->in->job->level, count);
    }
}

static bool import_project(import *in, source file, const char *only) {
    const cJSON *root = read_json(&in->memory, file);
    ldtk_project project = {.in = in,
                            .memory = &in->memory,
                            .path = file.path,
                            .file = {file.path, !root},
                            .shows_int_grids = true};
    if (!json_member(root, "defs") || !json_member(root, "jsonVersion")) {
        json_error(&project.file, root,
                   "this is not an LDtk project: it has no \"defs\" or \"jsonVersion\"");
        return false;
    }
    if (!read_collision_rules(in, &project.rules) ||
        !option_flag(in, "show_int_grids", &project.shows_int_grids)) {
        return false;
    }
    in->job->has_levels = !only;
    project.packs_all = !only && !in->job->one_level;
    project.default_grid = json_int(&project.file, root, "defaultGridSize", 1, MAX_IMAGE_SIDE, 16);
    read_defs(&project, json_member(root, "defs"));
    level_list list = {.only = only};
    list_levels(&project, root, &list);
    if (!has_failed(&project)) {
        import_levels(&project, &list);
    }
    buffer_free(&list.levels);
    buffer_free(&list.worlds);
    if (project.unnamed_grid.name && !project.any_kinded) {
        suggest_rule(&project.rules, project.unnamed_grid.at, project.unnamed_grid.name,
                     FLY_TILE_SOLID);
    }
    if (!has_failed(&project)) {
        report_collision_rules(&project.rules);
    }
    return !has_failed(&project);
}

// LDtk keeps copies of a project in NAME/backups, where the paths of its images lead nowhere.
static bool is_backup(import *in) {
    return !job_is_named(in) && strstr(in->file.path, "/backups/");
}

bool import_ldtk(import *in) {
    return is_backup(in) || import_project(in, in->file, NULL);
}

bool import_ldtk_level(import *in) {
    // The levels of NAME.ldtk are in the folder NAME beside it.
    region *memory = &in->memory;
    const char *own = path_identity(memory, in->file.path);
    const char *name = region_format(memory, "../%s.ldtk", path_name(path_folder(memory, own)));
    const char *path = path_join(memory, path_folder(memory, in->file.path), name);
    if (job_has_file(in->job, path) || is_backup(in)) {
        return true;
    }
    if (!job_is_named(in) && !is_file(path)) {
        warning(at_file(in->file.path), "a level needs its project, and %s is missing", path);
        return true;
    }
    source project;
    return import_read(in, at_file(in->file.path), path, &project) &&
           import_project(in, project, own);
}
