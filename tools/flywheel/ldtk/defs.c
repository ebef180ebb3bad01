// A project's definitions of tile sets, layers and entities, and the pictures that it names.
#include <stdlib.h>
#include <string.h>

#include "job/job.h"
#include "ldtk/reader.h"
#include "support/files.h"

fly_color json_color(json_file *file, const cJSON *value) {
    const char *text = cJSON_IsString(value) ? value->valuestring : "";
    if (*text == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6) {
        return FLY_BLACK | (fly_color)strtoul(text + 1, NULL, 16);
    }
    if (value) {
        json_error(file, value, "a colour must be #RRGGBB");
    }
    return 0;
}

picture load_picture(ldtk_project *project, place from, const char *relative_path) {
    picture *known = lookup_get(&project->pictures, relative_path, strlen(relative_path));
    if (known || has_failed(project)) {
        return known ? *known : (picture){0};
    }
    const char *path = path_resolve(project->memory, at_file(project->path), relative_path);
    source file;
    picture decoded;
    if (!import_read(project->in, from, path, &file) ||
        !decode_picture(project->memory, file, &decoded)) {
        project->file.failed = true;
        return (picture){0};
    }
    job_note_tile_sheet(project->in->job, path);
    project->decoded_pixels += (long long)decoded.width * decoded.height;
    if (project->decoded_pixels > MAX_PIXELS) {
        builder_error(&project->out, from, "the project's images have over %d pixels in all",
                      MAX_PIXELS);
    }
    *lookup_place(&project->pictures, project->memory, relative_path, strlen(relative_path)) =
        region_copy(project->memory, &decoded, sizeof decoded);
    return decoded;
}

static void *new_def(ldtk_project *project, lookup *defs, const cJSON *json, size_t size) {
    int uid = json_required(&project->file, json, "uid", INT32_MIN, INT32_MAX);
    void *def = region_alloc(project->memory, 1, size);
    const int *key = region_copy(project->memory, &uid, sizeof uid);
    return *lookup_place(defs, project->memory, key, sizeof uid) = def;
}

void *def_of(ldtk_project *project, const lookup *defs, const cJSON *object, const char *key) {
    int uid = json_int(&project->file, object, key, INT32_MIN, INT32_MAX, 0);
    return json_member(object, key) ? lookup_get(defs, &uid, sizeof uid) : NULL;
}

static void add_note(ldtk_project *project, ldtk_tileset *set, ldtk_tile_note note) {
    ldtk_tile_note *kept = region_copy(project->memory, &note, sizeof note);
    void **last = lookup_place(&set->notes, project->memory, &kept->id, sizeof kept->id);
    kept->next = *last;
    *last = kept;
}

static void read_tileset(ldtk_project *project, const cJSON *json) {
    json_file *file = &project->file;
    ldtk_tileset *set = new_def(project, &project->tilesets, json, sizeof *set);
    set->at = json_place(file, json);
    set->name = json_text(file, json, "identifier", "");
    set->path = json_text(file, json, "relPath", NULL);
    set->tile_size = json_required(file, json, "tileGridSize", 1, MAX_IMAGE_SIDE);
    for (const cJSON *tag = json_items(file, json, "enumTags"); tag; tag = tag->next) {
        const char *name = json_text(file, tag, "enumValueId", "");
        for (const cJSON *id = json_items(file, tag, "tileIds"); id; id = id->next) {
            if (cJSON_IsNumber(id) && id->valuedouble >= 0 && id->valuedouble <= INT32_MAX) {
                add_note(project, set, (ldtk_tile_note){.id = (int)id->valuedouble, .tag = name});
            } else {
                json_error(file, id, "a tagged tile's id must be a number from 0");
            }
        }
    }
    for (const cJSON *data = json_items(file, json, "customData"); data; data = data->next) {
        int id = json_required(file, data, "tileId", 0, INT32_MAX);
        add_note(project, set,
                 (ldtk_tile_note){.id = id, .data = json_text(file, data, "data", "")});
    }
}

static void read_layer_def(ldtk_project *project, const cJSON *json) {
    json_file *file = &project->file;
    ldtk_layer_def *def = new_def(project, &project->layer_defs, json, sizeof *def);
    def->tileset =
        def_of(project, &project->tilesets, json,
               json_member(json, "tilesetDefUid") ? "tilesetDefUid" : "autoTilesetDefUid");
    def->parallax[0] = json_number(file, json, "parallaxFactorX", 1, 0);
    def->parallax[1] = json_number(file, json, "parallaxFactorY", 1, 0);
    def->tile_pivot[0] = json_number(file, json, "tilePivotX", 1, 0);
    def->tile_pivot[1] = json_number(file, json, "tilePivotY", 1, 0);
    if (json_flag(file, json, "parallaxScaling", false) && def->parallax[0] != 0) {
        warning(json_place(file, json), "layer \"%s\" keeps its parallax, but is not scaled",
                json_text(file, json, "identifier", ""));
    }
    int count = 0;
    for (const cJSON *item = json_items(file, json, "intGridValues"); item; item = item->next) {
        ldtk_value *value = region_alloc(project->memory, 1, sizeof *value);
        fly_color color = json_color(file, json_member(item, "color"));
        value->value = json_int(file, item, "value", 0, INT32_MAX, ++count); // old files only count
        value->name = json_text(file, item, "identifier", "");
        value->color = (rgba){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
        *lookup_place(&def->values, project->memory, &value->value, sizeof value->value) = value;
    }
}

static void read_entity_def(ldtk_project *project, const cJSON *json) {
    json_file *file = &project->file;
    ldtk_entity_def *def = new_def(project, &project->entity_defs, json, sizeof *def);
    def->size[0] = json_int(file, json, "width", 0, LDTK_FAR, 0);
    def->size[1] = json_int(file, json, "height", 0, LDTK_FAR, 0);
    def->pivot[0] = json_number(file, json, "pivotX", 1000, 0);
    def->pivot[1] = json_number(file, json, "pivotY", 1000, 0);
    def->round = strcmp(json_text(file, json, "renderMode", ""), "Ellipse") == 0;
}

void read_defs(ldtk_project *project, const cJSON *defs) {
    static const struct {
        const char *key;
        void (*read)(ldtk_project *, const cJSON *);
    } lists[] = {
        {"tilesets", read_tileset}, {"layers", read_layer_def}, {"entities", read_entity_def}};
    for (size_t i = 0; i < FLY_COUNT(lists); i++) {
        for (const cJSON *item = json_items(&project->file, defs, lists[i].key);
             item && !has_failed(project); item = item->next) {
            lists[i].read(project, item);
        }
    }
}
