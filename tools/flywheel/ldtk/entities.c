// Entities, as objects.
#include <math.h>
#include <string.h>
#include <strings.h>

#include "job/job.h"
#include "ldtk/reader.h"

// Entities are numbered from 1 in the order in which they are drawn.
void index_entities(ldtk_project *project, const ldtk_level *level) {
    json_file *file = &project->file;
    const cJSON *first = json_items(file, level->json, "layerInstances");
    int32_t id = 0;
    for (const cJSON *layer = last_of(first); layer; layer = before(first, layer)) {
        bool holds = strcmp(json_text(file, layer, "__type", ""), "Entities") == 0;
        for (const cJSON *item = holds ? json_items(file, layer, "entityInstances") : NULL; item;
             item = item->next) {
            const char *iid = json_text(file, item, "iid", "");
            *lookup_place(&project->targets, project->memory, iid, strlen(iid)) =
                region_copy(project->memory, &(ldtk_target){level, ++id}, sizeof(ldtk_target));
        }
    }
}

static fly_area tile_area(json_file *file, const cJSON *tile) {
    static const char *const keys[] = {"x", "y", "w", "h"};
    double area[4];
    if (json_member(tile, "srcRect")) { // before LDtk 1.0
        json_numbers(file, tile, "srcRect", MAX_IMAGE_SIDE, area, 4);
    } else {
        for (int i = 0; i < 4; i++) {
            area[i] = json_required(file, tile, keys[i], 0, MAX_IMAGE_SIDE);
        }
    }
    return (fly_area){(int32_t)area[0], (int32_t)area[1], (int32_t)area[2], (int32_t)area[3]};
}

// The image of the tile that an entity shows; 0 for none, or for one of the editor's own icons.
static fly_asset image_of(ldtk_project *project, const cJSON *tile) {
    json_file *file = &project->file;
    const ldtk_tileset *set = def_of(project, &project->tilesets, tile, "tilesetUid");
    if (!set || !set->path) {
        return 0;
    }
    fly_area area = tile_area(file, tile);
    const char *key = region_format(project->memory, "%d %d %d %d %s", area.x, area.y, area.width,
                                    area.height, set->path);
    fly_asset *known = lookup_get(&project->images, key, strlen(key));
    if (known) {
        return *known;
    }
    known = region_alloc(project->memory, 1, sizeof *known);
    *lookup_place(&project->images, project->memory, key, strlen(key)) = known;
    picture whole = load_picture(project, set->at, set->path);
    area.width = fly_min(area.width, whole.width - area.x);
    area.height = fly_min(area.height, whole.height - area.y);
    if (area.x < 0 || area.y < 0 || area.width < 1 || area.height < 1) {
        if (!has_failed(project)) {
            warning(json_place(file, tile), "the entity's tile is outside %s, and is left out",
                    set->path);
        }
    } else if (spend_painting(project, tile, (long long)area.width * area.height)) {
        sheet shown = {area.width, area.height, 1,
                       .pixels = crop_picture(project->memory, whole, area).pixels};
        file->failed |= !add_unnamed_sheet(project->in, &shown, known, NULL);
    }
    return *known;
}

static fly_rect bounds_of(ldtk_project *project, const ldtk_layer *layer, const cJSON *json,
                          const ldtk_entity_def *def) {
    static const char *const keys[] = {"width", "height"};
    json_file *file = &project->file;
    double at[2];
    double pivot[2] = {def->pivot[0], def->pivot[1]};
    json_numbers(file, json, "px", LDTK_FAR, at, 2);
    if (json_member(json, "__pivot")) {
        json_numbers(file, json, "__pivot", 1000, pivot, 2);
    }
    fly_fix corner[2];
    fly_fix size[2];
    for (int axis = 0; axis < 2; axis++) {
        int length = json_int(file, json, keys[axis], 0, LDTK_FAR, def->size[axis]);
        double start = at[axis] + layer->offset[axis] - pivot[axis] * length;
        if (fabs(start) > INT16_MAX || length > INT16_MAX) {
            json_error(file, json, "the entity reaches over %d pixels from the level's corner",
                       INT16_MAX);
            return (fly_rect){0};
        }
        corner[axis] = (fly_fix)lround(start * FLY_ONE);
        size[axis] = length * FLY_ONE;
    }
    return (fly_rect){corner[0], corner[1], size[0], size[1]};
}

// LDtk gives an entity no name of its own, so a text field called "name" serves.
static const char *name_in(const property_set *set) {
    const property *items = (const property *)set->items.bytes;
    for (size_t i = 0; i < set->items.size / sizeof *items; i++) {
        if (items[i].text && strcasecmp(items[i].name, "name") == 0) {
            return items[i].text;
        }
    }
    return "";
}

static void add_collision(ldtk_project *project, const ldtk_layer *layer, const cJSON *json,
                          fly_rect bounds, int kind) {
    place at = json_place(&project->file, json);
    if (kind > 0 && layer->has_parallax) {
        warning(at, "this entity's layer has parallax, so it blocks nothing");
    } else if (kind > 0) {
        map_point corner = {bounds.x / (double)FLY_ONE, bounds.y / (double)FLY_ONE};
        map_point size = {bounds.width / (double)FLY_ONE, bounds.height / (double)FLY_ONE};
        add_map_box(&project->out, corner, size, (uint8_t)kind, at);
    }
}

static void add_entity(ldtk_project *project, const ldtk_layer *layer, const cJSON *json) {
    static const ldtk_entity_def no_def = {0};
    json_file *file = &project->file;
    const ldtk_entity_def *def = def_of(project, &project->entity_defs, json, "defUid");
    def = def ? def : &no_def;
    const char *class_name = json_text(file, json, "__identifier", "");
    property_set fields = {0};
    for (const cJSON *tag = json_items(file, json, "__tags"); tag; tag = tag->next) {
        if (cJSON_IsString(tag)) {
            put_property(&fields, (property){tag->valuestring, json_place(file, json),
                                             FLYI_PROPERTY_BOOL, .value = 1});
        }
    }
    add_fields(project, &fields, json, layer);
    flyi_map_object object = {.id = ++project->last_id,
                              .flags = FLYI_MAP_VISIBLE,
                              .layer = project->out.record.layer_count};
    object.image = image_of(project, json_member(json, "__tile"));
    object.shape = object.image ? FLY_OBJECT_TILE
                   : def->round ? FLY_OBJECT_ELLIPSE
                                : FLY_OBJECT_RECTANGLE;
    object.bounds = bounds_of(project, layer, json, def);
    object.name = writer_string(project->in->pack, name_in(&fields));
    object.class_name = writer_string(project->in->pack, class_name);
    int kind = collision_kind(&project->rules, &fields, class_name);
    kind = kind == NO_KIND ? layer->kind : kind;
    if (kind == NO_KIND) {
        const char *name = kind_hinted(layer->name, true) == NO_KIND ? class_name : layer->name;
        suggest_rule(&project->rules, json_place(file, json), name, kind_hinted(name, true));
    }
    add_collision(project, layer, json, object.bounds, kind);
    object.properties = store_properties(project->in, &fields);
    add_map_object(&project->out, object);
}

void add_entity_layer(ldtk_project *project, const ldtk_layer *layer) {
    map_layer made = layer->made;
    made.record.kind = FLY_LAYER_OBJECTS;
    made.record.first_object = project->out.record.object_count;
    const cJSON *item = json_items(&project->file, layer->json, "entityInstances");
    for (; item && !project->in->job->tile_layers_only && !has_failed(project); item = item->next) {
        add_entity(project, layer, item);
    }
    made.record.object_count =
        (uint16_t)(project->out.record.object_count - made.record.first_object);
    add_map_layer(&project->out, made);
}
