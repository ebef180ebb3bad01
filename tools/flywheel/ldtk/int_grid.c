// An IntGrid, as a layer of flat tiles: one for each value, with the kind that the value means.
#include <string.h>
#include <strings.h>

#include "job/job.h"
#include "ldtk/reader.h"

typedef struct value_meaning {
    ldtk_value def;
    uint8_t kind;
    fly_tile tiles[2]; // without the kind, and with it
} value_meaning;

typedef struct int_grid {
    ldtk_project *project;
    const ldtk_layer *layer;
    int columns, rows;
    lookup meanings; // by value
    fly_tile *cells;
    bool has_unnamed; // a value that is the game's own only because nothing says what it is
} int_grid;

static bool is_open_space(const char *name) {
    static const char *const words[] = {"water", "liquid", "air", "empty", "trigger", "zone"};
    for (size_t i = 0; i < FLY_COUNT(words); i++) {
        if (strncasecmp(name, words[i], strlen(words[i])) == 0) {
            return true;
        }
    }
    return false;
}

static int kind_of_value(int_grid *grid, const ldtk_value *value) {
    const ldtk_layer *layer = grid->layer;
    int kind = kind_by_rule(&grid->project->rules, value->name);
    kind = kind == NO_KIND && layer->kind == FLY_TILE_EMPTY ? FLY_TILE_EMPTY : kind;
    kind = kind == NO_KIND ? kind_named(value->name) : kind;
    kind = kind == NO_KIND ? kind_hinted(value->name, false) : kind;
    if (kind == NO_KIND && !is_open_space(value->name)) {
        kind = layer->kind == NO_KIND ? kind_hinted(layer->name, false) : layer->kind;
        grid->has_unnamed |= kind == NO_KIND;
    }
    if (kind == NO_KIND && value->value <= UINT8_MAX + 1 - FLY_TILE_CUSTOM) {
        return FLY_TILE_CUSTOM - 1 + value->value;
    }
    return fly_max(kind, FLY_TILE_EMPTY);
}

static value_meaning *meaning_of(int_grid *grid, int value) {
    value_meaning *known = lookup_get(&grid->meanings, &value, sizeof value);
    if (!known) {
        const ldtk_value *def = lookup_get(&grid->layer->def->values, &value, sizeof value);
        known = region_alloc(grid->project->memory, 1, sizeof *known);
        known->def = def ? *def : (ldtk_value){value, "", {0, 0, 0, 255}};
        known->kind = (uint8_t)kind_of_value(grid, &known->def);
        *lookup_place(&grid->meanings, grid->project->memory, &known->def.value, sizeof value) =
            known;
    }
    return known;
}

static fly_tile tile_of(int_grid *grid, value_meaning *meaning, bool with_kind) {
    ldtk_project *project = grid->project;
    int side = project->out.record.tile_width;
    if (meaning->tiles[with_kind] ||
        !spend_painting(project, grid->layer->json, (long long)side * side)) {
        return meaning->tiles[with_kind];
    }
    rgba *pixels = region_alloc(project->memory, (size_t)side * (size_t)side, sizeof *pixels);
    for (int i = 0; i < side * side; i++) {
        pixels[i] = meaning->def.color;
    }
    property_set properties = {0};
    put_property(&properties,
                 (property){"value", .type = FLYI_PROPERTY_INT, .value = meaning->def.value});
    map_tile made = {.drawn = {.picture = {side, side, pixels}, .flips = 1}};
    made.record.class_name = writer_string(project->in->pack, meaning->def.name);
    made.record.properties = store_properties(project->in, &properties);
    made.record.kind = with_kind ? meaning->kind : FLY_TILE_EMPTY;
    return meaning->tiles[with_kind] = add_map_tile(&project->out, made);
}

// The first of the map's cells whose middle is at or beyond a position.
static int first_cell_from(int position, int side, int count) {
    return fly_min((position + (side - 1) / 2) / side, count);
}

static void put_value(int_grid *grid, int index, int value) {
    ldtk_project *project = grid->project;
    const ldtk_layer *layer = grid->layer;
    const flyi_map *map = &project->out.record;
    value_meaning *meaning = meaning_of(grid, value);
    int side = map->tile_width;
    int x = index % grid->columns * layer->grid;
    int y = index / grid->columns * layer->grid;
    // A value that does not fit the map's cells blocks by its outline instead.
    bool divisible = layer->grid % side == 0 && !is_slope_kind(meaning->kind) &&
                     meaning->kind != FLY_TILE_ONE_WAY;
    bool fits =
        layer->has_parallax || (!layer->made.off_grid && (layer->grid == side || divisible));
    map_point corner = {x + layer->offset[0], y + layer->offset[1]};
    if (!fits && meaning->kind && corner.x < map->columns * side && corner.y < map->rows * side &&
        corner.x + layer->grid > 0 && corner.y + layer->grid > 0) {
        add_map_box(&project->out, corner, (map_point){layer->grid, layer->grid}, meaning->kind,
                    layer->made.at);
    }
    int end_row = first_cell_from(y + layer->grid, side, map->rows);
    int end_column = first_cell_from(x + layer->grid, side, map->columns);
    for (int row = first_cell_from(y, side, map->rows); row < end_row; row++) {
        for (int column = first_cell_from(x, side, map->columns); column < end_column; column++) {
            // A kind of the game's own must not hide a ladder or a floor in a layer behind it.
            uint8_t *kinded = &project->kinded[row * map->columns + column];
            bool custom = meaning->kind >= FLY_TILE_CUSTOM;
            bool with_kind = fits && !(custom && (*kinded || layer->has_parallax));
            grid->cells[row * map->columns + column] = tile_of(grid, meaning, with_kind);
            *kinded |= meaning->kind && !custom;
            project->any_kinded |= *kinded;
        }
    }
}

static void read_values(int_grid *grid) {
    json_file *file = &grid->project->file;
    const cJSON *json = grid->layer->json;
    int total = grid->columns * grid->rows;
    int index = 0;
    const cJSON *item = json_items(file, json, "intGridCsv");
    for (; item && index < total && !has_failed(grid->project); item = item->next, index++) {
        if (!cJSON_IsNumber(item) || !(item->valuedouble >= 0 && item->valuedouble <= INT32_MAX)) {
            json_error(file, item, "value %d of layer \"%s\" is not a number from 0", index + 1,
                       grid->layer->name);
        } else if (item->valuedouble >= 1) {
            put_value(grid, index, (int)item->valuedouble);
        }
    }
    if (index && (item || index < total) && !has_failed(grid->project)) {
        json_error(file, json, "layer \"%s\" is %dx%d, which is %d cells, but has %s values",
                   grid->layer->name, grid->columns, grid->rows, total, item ? "more" : "fewer");
    }
    // Before LDtk 0.8 only the cells that have a value were listed, and values counted from 0.
    item = index ? NULL : json_items(file, json, "intGrid");
    for (; item && index++ < total && !has_failed(grid->project); item = item->next) {
        int cell = json_required(file, item, "coordId", 0, total - 1);
        put_value(grid, cell, json_required(file, item, "v", 0, INT32_MAX - 1) + 1);
    }
}

void add_int_grid(ldtk_project *project, const ldtk_layer *layer, bool has_tiles) {
    int_grid grid = {project, layer, .cells = new_cells(project, layer)};
    int most = FLYI_MAP_MAX_SIDE / layer->grid + 1;
    grid.columns = json_required(&project->file, layer->json, "__cWid", 1, most);
    grid.rows = json_required(&project->file, layer->json, "__cHei", 1, most);
    if (has_failed(project)) {
        return;
    }
    if (!project->kinded) {
        project->kinded =
            region_alloc(project->memory, project->out.record.columns, project->out.record.rows);
    }
    read_values(&grid);
    if (grid.has_unnamed && !project->unnamed_grid.name) {
        project->unnamed_grid = layer->made;
    }
    map_layer made = layer->made;
    made.cells = grid.cells;
    made.record.kind = FLY_LAYER_TILES;
    if (has_tiles || !project->shows_int_grids || project->in->job->tile_layers_only) {
        made.record.flags = 0;
    }
    add_map_layer(&project->out, made);
}
