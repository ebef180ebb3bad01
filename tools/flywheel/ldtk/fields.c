// The fields of entities and levels, as properties.
#include <math.h>
#include <string.h>

#include "ldtk/reader.h"
#include "support/files.h"

#define MAX_FIELD_NAME 255 // it is copied for each item of an array

typedef struct field_reader {
    ldtk_project *project;
    property_set *set;
    const ldtk_layer *layer;
    const char *type; // such as Int or Array<Point>
} field_reader;

static property member_of(const field_reader *reader, property whole, const char *member) {
    whole.name = region_format(reader->project->memory, "%s.%s", whole.name, member);
    return whole;
}

static void put_int(const field_reader *reader, property item, double value) {
    set_number(&item, value, true);
    put_property(reader->set, item);
}

// A point is a cell of the entity's layer. Its middle is given in pixels too.
static void put_point(const field_reader *reader, property item, const cJSON *value) {
    static const char *const keys[2][2] = {{"cx", "x"}, {"cy", "y"}};
    int grid = reader->layer->grid;
    for (int axis = 0; axis < 2; axis++) {
        int cell =
            json_required(&reader->project->file, value, keys[axis][0], -INT16_MAX, INT16_MAX);
        int middle = cell * grid + grid / 2 + reader->layer->offset[axis];
        put_int(reader, member_of(reader, item, keys[axis][0]), cell);
        put_int(reader, member_of(reader, item, keys[axis][1]), middle);
    }
}

static void put_reference(const field_reader *reader, property item, const cJSON *value) {
    ldtk_project *project = reader->project;
    const char *iid = json_text(&project->file, value, "entityIid", "");
    const ldtk_target *target = lookup_get(&project->targets, iid, strlen(iid));
    if (!target) {
        warning(item.at, "field \"%s\" refers to an entity that is gone; it is left out",
                item.name);
        return;
    }
    put_int(reader, item, target->id);
    property level = member_of(reader, item, "level");
    level.type = FLYI_PROPERTY_STRING;
    level.text = target->level->name;
    if (project->packs_all) {
        level.file = project->path;
        level.index_in_file = target->level->index;
    }
    put_property(reader->set, level);
}

static void put_text(const field_reader *reader, property item, const cJSON *value) {
    ldtk_project *project = reader->project;
    item.type = FLYI_PROPERTY_STRING;
    item.text = value->valuestring;
    if (strcmp(reader->type, "Color") == 0 || strcmp(reader->type, "Array<Color>") == 0) {
        item = (property){item.name, item.at, FLYI_PROPERTY_COLOR,
                          .value = (int32_t)json_color(&project->file, value)};
    } else if (strstr(reader->type, "FilePath") && *item.text) {
        item.text = forward_slashes(project->memory, item.text);
        item.file =
            path_join(project->memory, path_folder(project->memory, project->path), item.text);
    }
    put_property(reader->set, item);
}

// A field that has no value is absent.
static void put_value(const field_reader *reader, property item, const cJSON *value) {
    if (cJSON_IsNumber(value)) {
        set_number(&item, fmax(-1e18, fmin(1e18, value->valuedouble)),
                   !strstr(reader->type, "Float"));
        put_property(reader->set, item);
    } else if (cJSON_IsBool(value)) {
        item.type = FLYI_PROPERTY_BOOL;
        item.value = cJSON_IsTrue(value);
        put_property(reader->set, item);
    } else if (cJSON_IsString(value)) {
        put_text(reader, item, value);
    } else if (json_member(value, "cx")) {
        put_point(reader, item, value);
    } else if (json_member(value, "entityIid")) {
        put_reference(reader, item, value);
    } else if (cJSON_IsObject(value)) { // a tile, as its rectangle
        for (const cJSON *side = value->child; side; side = side->next) {
            if (cJSON_IsNumber(side) && strlen(side->string) == 1) {
                put_int(reader, member_of(reader, item, side->string),
                        fmax(0, fmin(INT16_MAX, side->valuedouble)));
            }
        }
    }
}

void add_fields(ldtk_project *project, property_set *set, const cJSON *owner,
                const ldtk_layer *layer) {
    json_file *file = &project->file;
    for (const cJSON *field = json_items(file, owner, "fieldInstances"); field && !file->failed;
         field = field->next) {
        field_reader reader = {project, set, layer, json_text(file, field, "__type", "")};
        property item = {.name = json_text(file, field, "__identifier", ""),
                         .at = json_place(file, field)};
        const cJSON *value = json_member(field, "__value");
        if (strlen(item.name) > MAX_FIELD_NAME || strlen(reader.type) > MAX_FIELD_NAME) {
            json_error(file, field, "a field's name or type is over the limit of %d bytes",
                       MAX_FIELD_NAME);
        } else if (cJSON_IsArray(value)) {
            int count = 0;
            for (const cJSON *element = value->child; element; element = element->next) {
                put_value(&reader,
                          member_of(&reader, item, region_format(project->memory, "%d", count++)),
                          element);
            }
            put_int(&reader, member_of(&reader, item, "count"), count);
        } else {
            put_value(&reader, item, value);
        }
    }
}
