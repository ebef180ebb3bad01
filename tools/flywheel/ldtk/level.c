// One level: its grid, its background and its layers.
#include <math.h>
#include <string.h>

#include "job/job.h"
#include "ldtk/reader.h"

static const char *type_of(ldtk_project *project, const cJSON *layer) {
    return json_text(&project->file, layer, "__type", "");
}

// A map has one grid, and each of LDtk's layers has its own. The finest serves if the others are
// multiples of it. Otherwise the first IntGrid's does, since collision gains most from fitting.
static int choose_grid(ldtk_project *project, const cJSON *first) {
    int finest = 0;
    int of_int_grid = 0;
    bool divides = true;
    for (int pass = 0; pass < 2; pass++) {
        for (const cJSON *layer = first; layer; layer = layer->next) {
            int grid = json_required(&project->file, layer, "__gridSize", 1, MAX_IMAGE_SIDE);
            if (strcmp(type_of(project, layer), "Entities") != 0) {
                finest = finest ? fly_min(finest, grid) : grid;
                divides &= !pass || grid % finest == 0;
            }
            if (!of_int_grid && strcmp(type_of(project, layer), "IntGrid") == 0) {
                of_int_grid = grid;
            }
        }
    }
    return !finest ? project->default_grid : divides || !of_int_grid ? finest : of_int_grid;
}

fly_tile *new_cells(ldtk_project *project, const ldtk_layer *layer) {
    size_t count = (size_t)project->out.record.columns * project->out.record.rows;
    project->cells += (long long)count;
    if (project->cells > MAX_MAP_CELLS) {
        json_error(&project->file, layer->json,
                   "the project is over the limit of %d cells in all its layers", MAX_MAP_CELLS);
    }
    return has_failed(project) ? NULL : region_alloc(project->memory, count, sizeof(fly_tile));
}

static map_layer plain_layer(ldtk_project *project, const cJSON *json, const char *name) {
    return (map_layer){
        .record = {.flags = FLYI_MAP_VISIBLE,
                   .tint = FLY_WHITE,
                   .parallax = {FLY_ONE, FLY_ONE},
                   .name = writer_string(project->in->pack, name)},
        .name = name,
        .at = json_place(&project->file, json),
    };
}

// By nearest neighbour. `crop` is x, y, width and height.
static picture scale_crop(region *memory, picture whole, const double crop[4], int width,
                          int height) {
    picture part = {width, height,
                    region_alloc(memory, (size_t)width * (size_t)height, sizeof(rgba))};
    for (int y = 0; y < height; y++) {
        int row = fly_clamp((int)(crop[1] + (y + 0.5) * crop[3] / height), 0, whole.height - 1);
        for (int x = 0; x < width; x++) {
            int column =
                fly_clamp((int)(crop[0] + (x + 0.5) * crop[2] / width), 0, whole.width - 1);
            part.pixels[y * width + x] = whole.pixels[row * whole.width + column];
        }
    }
    return part;
}

static void add_background(ldtk_project *project, const ldtk_level *level) {
    json_file *file = &project->file;
    const char *path = json_text(file, level->json, "bgRelPath", NULL);
    const cJSON *position = json_member(level->json, "__bgPos");
    if (!path || !position || project->in->job->tile_layers_only) {
        return;
    }
    double corner[2];
    double scale[2];
    double crop[4];
    json_numbers(file, position, "topLeftPx", MAX_IMAGE_SIDE, corner, 2);
    json_numbers(file, position, "scale", MAX_IMAGE_SIDE, scale, 2);
    json_numbers(file, position, "cropRect", MAX_IMAGE_SIDE, crop, 4);
    picture whole = load_picture(project, json_place(file, position), path);
    int width = fly_clamp((int)lround(crop[2] * scale[0]), 1, level->placed.area.width);
    int height = fly_clamp((int)lround(crop[3] * scale[1]), 1, level->placed.area.height);
    if (!spend_painting(project, position, (long long)width * height)) {
        return;
    }
    region scratch = {0};
    sheet shown = {width, height, 1,
                   .pixels = scale_crop(&scratch, whole, crop, width, height).pixels};
    map_layer added = plain_layer(project, position, "Background image");
    added.record.kind = FLY_LAYER_IMAGE;
    added.record.offset = fly_xy((int32_t)corner[0], (int32_t)corner[1]);
    if (strcmp(json_text(file, level->json, "bgPos", ""), "Repeat") == 0) {
        added.record.flags |= FLYI_MAP_REPEAT_X | FLYI_MAP_REPEAT_Y;
    }
    file->failed |= !add_unnamed_sheet(project->in, &shown, &added.record.image, NULL);
    add_map_layer(&project->out, added);
    region_free(&scratch);
}

bool spend_painting(ldtk_project *project, const cJSON *at, long long pixels) {
    project->painted_pixels += pixels;
    if (project->painted_pixels > MAX_PAINTED_PIXELS) {
        json_error(&project->file, at,
                   "the project is over the limit of %d pixels in its different "
                   "tiles and backgrounds",
                   MAX_PAINTED_PIXELS);
    }
    return !has_failed(project);
}

// LDtk shifts a layer by its factor times the view's distance from the level's centre.
static void place_layer(ldtk_project *project, const ldtk_level *level, ldtk_layer *layer) {
    static const char *const keys[2][2] = {{"__pxTotalOffsetX", "pxOffsetX"},
                                           {"__pxTotalOffsetY", "pxOffsetY"}};
    int size[2] = {level->placed.area.width, level->placed.area.height};
    fly_fix offset[2];
    fly_fix parallax[2];
    for (int axis = 0; axis < 2; axis++) {
        const char *key = keys[axis][!json_member(layer->json, keys[axis][0])];
        double factor = project->in->job->still ? 0 : layer->def->parallax[axis];
        layer->offset[axis] =
            json_int(&project->file, layer->json, key, -FLYI_MAP_MAX_SIDE, FLYI_MAP_MAX_SIDE, 0);
        offset[axis] = (fly_fix)lround((layer->offset[axis] - factor * size[axis] / 2) * FLY_ONE);
        parallax[axis] = (fly_fix)lround((1 - factor) * FLY_ONE);
        layer->has_parallax |= layer->def->parallax[axis] != 0;
    }
    layer->made.record.offset = fly_vec2_of(offset[0], offset[1]);
    layer->made.record.parallax = fly_vec2_of(parallax[0], parallax[1]);
    layer->made.off_grid = layer->has_parallax || layer->offset[0] || layer->offset[1];
}

static void add_layer(ldtk_project *project, const ldtk_level *level, const cJSON *json) {
    json_file *file = &project->file;
    ldtk_layer layer = {.json = json,
                        .def = def_of(project, &project->layer_defs, json, "layerDefUid")};
    layer.name = json_text(file, json, "__identifier", "");
    if (!layer.def) {
        json_error(file, json, "the project has no definition of layer \"%s\"", layer.name);
        return;
    }
    layer.grid = json_required(file, json, "__gridSize", 1, MAX_IMAGE_SIDE);
    layer.opacity = fmax(0, json_number(file, json, "__opacity", 1, 1));
    layer.kind = kind_by_rule(&project->rules, layer.name);
    layer.made = plain_layer(project, json, layer.name);
    layer.made.record.flags = json_flag(file, json, "visible", true) ? FLYI_MAP_VISIBLE : 0;
    layer.made.record.tint = FLY_RGBA(255, 255, 255, (uint32_t)lround(layer.opacity * 255));
    place_layer(project, level, &layer);
    const char *type = type_of(project, json);
    const cJSON *by_rules = json_items(file, json, "autoLayerTiles");
    if (strcmp(type, "Entities") == 0) {
        add_entity_layer(project, &layer);
    } else if (strcmp(type, "IntGrid") == 0) {
        // The tiles are only how the values look, and a layer of their own.
        bool has_tiles = by_rules || json_member(json, "__tilesetDefUid");
        add_int_grid(project, &layer, has_tiles);
        if (has_tiles) {
            layer.kind = layer.kind == FLY_TILE_EMPTY ? FLY_TILE_EMPTY : NO_KIND;
            layer.made.name = region_format(project->memory, "%s tiles", layer.name);
            layer.made.record.name = writer_string(project->in->pack, layer.made.name);
            add_tile_layer(project, &layer, by_rules);
        }
    } else if (strcmp(type, "Tiles") == 0) {
        layer.made.hinting_name = layer.kind == NO_KIND ? layer.name : NULL;
        add_tile_layer(project, &layer, json_items(file, json, "gridTiles"));
    } else if (strcmp(type, "AutoLayer") == 0) {
        add_tile_layer(project, &layer, by_rules);
    } else {
        warning(layer.made.at, "layer \"%s\" has the unknown type \"%s\"; ignored", layer.name,
                type);
    }
}

static void describe_level(ldtk_project *project, const ldtk_level *level) {
    property_set fields = {0};
    add_fields(project, &fields, level->json, &(ldtk_layer){.grid = project->default_grid});
    project->out.record.properties = store_properties(project->in, &fields);
    project->out.record.background =
        json_color(&project->file, json_member(level->json, "__bgColor"));
}

void import_level(ldtk_project *project, ldtk_level *level) {
    json_file *file = &project->file;
    map_builder *out = &project->out;
    const cJSON *first = json_items(file, level->json, "layerInstances");
    fly_area *area = &level->placed.area;
    *out = start_map(project->in, &project->rules, json_place(file, level->json));
    project->stacks = (lookup){0};
    project->kinded = NULL;
    project->last_id = 0;
    area->width = json_required(file, level->json, "pxWid", 1, FLYI_MAP_MAX_SIDE);
    area->height = json_required(file, level->json, "pxHei", 1, FLYI_MAP_MAX_SIDE);
    int grid = choose_grid(project, first);
    out->record.tile_width = out->record.tile_height = (uint16_t)grid;
    set_map_size(out, (area->width + grid - 1) / grid, (area->height + grid - 1) / grid);
    add_background(project, level);
    // The file has the front layer first.
    for (const cJSON *layer = last_of(first); layer && !has_failed(project);
         layer = before(first, layer)) {
        add_layer(project, level, layer);
    }
    describe_level(project, level);
    out->failed = has_failed(project);
    level->placed.id = finish_map(out, level->name);
    out->failed = !level->placed.id;
    project->in->job->map_frame = (fly_area){0, 0, area->width, area->height};
}
