// Each cell's kind, and the parts of those cells that drawn shapes fill only in part.
#include <stdlib.h>
#include <string.h>

#include "map/builder.h"

typedef struct terrain_builder {
    map_builder *map;
    region memory;
    size_t cell_count;
    long long work_left;
    uint8_t *kinds, *fixed_kinds;
    buffer fixed;   // placed_part: of objects, and of tiles beyond their own cells
    bool any_fixed; // there are some, or cells that they fill
    uint16_t *first_parts;
    buffer parts;
    lookup lists; // uint16_t *, as in first_parts, by a cell's parts
} terrain_builder;

static int compare_parts(const void *first, const void *second) {
    const flyi_part *a = first;
    const flyi_part *b = second;
    const int32_t keys[][2] = {
        {a->kind, b->kind},
        {a->slope.grade, b->slope.grade},
        {a->top, b->top},
        {a->bottom, b->bottom},
        {a->left, b->left},
        {a->right, b->right},
        {a->slope.normal.x, b->slope.normal.x},
        {a->slope.normal.y, b->slope.normal.y},
    };
    for (size_t i = 0; i < FLY_COUNT(keys); i++) {
        if (keys[i][0] != keys[i][1]) {
            return keys[i][0] < keys[i][1] ? -1 : 1;
        }
    }
    return 0;
}

// Grows a level part to take in another that is beside or below it.
static bool absorb(flyi_part *part, const flyi_part *next) {
    bool alike = part->kind == next->kind && !part->slope.grade && !next->slope.grade;
    if (alike && part->top == next->top && part->bottom == next->bottom &&
        next->left <= part->right && part->left <= next->right) {
        part->left = fly_min(part->left, next->left);
        part->right = fly_max(part->right, next->right);
        return true;
    }
    if (alike && part->kind != FLY_TILE_ONE_WAY && part->left == next->left &&
        part->right == next->right && next->top <= part->bottom) {
        part->bottom = fly_max(part->bottom, next->bottom);
        return true;
    }
    return compare_parts(part, next) == 0;
}

// The kind that stands for just this part; empty if none does.
static uint8_t kind_that_is(const flyi_map *grid, const flyi_part *part) {
    uint8_t first = part->slope.grade ? FLY_TILE_SLOPE_UP : part->kind;
    uint8_t last = part->slope.grade ? FLY_TILE_SLOPE_DOWN_LOW : part->kind;
    for (int kind = first; kind <= last; kind++) {
        flyi_part whole = whole_part(grid->tile_width, grid->tile_height, (uint8_t)kind);
        whole.bottom = kind == FLY_TILE_ONE_WAY ? part->bottom : whole.bottom; // only its top acts
        if (compare_parts(&whole, part) == 0) {
            return (uint8_t)kind;
        }
    }
    return FLY_TILE_EMPTY;
}

uint8_t settle_parts(const flyi_map *grid, buffer *parts, bool *whole) {
    flyi_part *items = (flyi_part *)parts->bytes;
    size_t count = parts->size / sizeof *items;
    *whole = true;
    if (!count) {
        return FLY_TILE_EMPTY;
    }
    qsort(items, count, sizeof *items, compare_parts);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (!absorb(&items[kept - 1], &items[i])) {
            items[kept++] = items[i];
        }
    }
    parts->size = kept * sizeof *items;
    for (size_t i = 0; i < kept; i++) {
        uint8_t kind = kind_that_is(grid, &items[i]);
        if (kind == FLY_TILE_SOLID || (kind && kept == 1)) {
            return kind;
        }
    }
    *whole = false;
    return items[0].kind; // the lowest: solid comes before one-way, and that before the soft ones
}

static void add_fixed(void *user, int column, int row, flyi_part part) {
    terrain_builder *terrain = user;
    const flyi_map *grid = &terrain->map->record;
    terrain->work_left--;
    if (column < 0 || row < 0 || column >= grid->columns || row >= grid->rows) {
        return;
    }
    // Most cells of a large shape are full, and need take no room.
    uint8_t *kind = &terrain->fixed_kinds[row * grid->columns + column];
    terrain->any_fixed = true;
    if (part.kind == FLY_TILE_SOLID && kind_that_is(grid, &part) == FLY_TILE_SOLID) {
        *kind = FLY_TILE_SOLID;
    } else if (terrain->fixed.size == MAX_MAP_PARTS * sizeof(placed_part)) {
        terrain->work_left = -1;
    } else if (*kind != FLY_TILE_SOLID) {
        buffer_add(&terrain->fixed, &(placed_part){column, row, part}, sizeof(placed_part));
    }
}

static void add_shapes(terrain_builder *terrain) {
    const map_builder *map = terrain->map;
    const flyi_map *grid = &map->record;
    const map_shape *shapes = (const map_shape *)map->shapes.bytes;
    slicer cutter = {grid->tile_width,    grid->tile_height, {0, 0, grid->columns, grid->rows},
                     &terrain->work_left, add_fixed,         terrain};
    for (size_t i = 0; i < map->shapes.size / sizeof *shapes && terrain->work_left >= 0; i++) {
        if (!slice_shape(&cutter, &shapes[i]) && terrain->work_left >= 0) {
            warning(shapes[i].at, "this covers none of the map's cells, so it blocks nothing; "
                                  "collision ends at the map's edge");
        }
    }
}

// What a layer's tile is to its cell. `cut` is null unless that is more than a kind.
static uint8_t kind_in(map_builder *map, const map_layer *layer, size_t cell,
                       const cut_tile **cut) {
    fly_tile tile = layer->cells ? layer->cells[cell] : 0;
    *cut = NULL;
    if (!(tile & FLY_TILE_NUMBER) || layer->record.flags & FLYI_MAP_NO_COLLISION) {
        return FLY_TILE_EMPTY;
    }
    map_tile *item = map_tile_of(map, tile);
    if (!item->shape_count) {
        return flyi_kind_in_layer(&layer->record, (uint8_t)item->record.kind, tile);
    }
    const cut_tile *found = cut_of_tile(map, item, (fly_tile)(tile & ~FLY_TILE_NUMBER));
    *cut = found->whole ? NULL : found;
    return found->kind;
}

// Takes what a layer's tiles put beyond their own cells. Returns whether any of them blocks.
static bool survey_layer(terrain_builder *terrain, const map_layer *layer) {
    int columns = terrain->map->record.columns;
    bool blocks = false;
    for (size_t cell = 0; cell < terrain->cell_count && terrain->work_left >= 0; cell++) {
        const cut_tile *cut;
        blocks |= kind_in(terrain->map, layer, cell, &cut) || cut;
        for (size_t i = 0; cut && !layer->off_grid && i < cut->count; i++) {
            const placed_part *placed = &cut->parts[i];
            terrain->work_left--;
            if (placed->column || placed->row) {
                add_fixed(terrain, (int)cell % columns + placed->column,
                          (int)cell / columns + placed->row, placed->part);
            }
        }
    }
    return blocks;
}

static void survey_layers(terrain_builder *terrain) {
    map_builder *map = terrain->map;
    for (int i = 0; i < map->record.layer_count; i++) {
        const map_layer *layer = (const map_layer *)map->layers.bytes + i;
        if (!layer->cells) {
            continue;
        }
        bool blocks = survey_layer(terrain, layer);
        if (!blocks && layer->hinting_name && !layer->off_grid) {
            suggest_rule(map->rules, layer->at, layer->hinting_name,
                         kind_hinted(layer->hinting_name, false));
        } else if (blocks && layer->off_grid) {
            warning(layer->at,
                    "layer \"%s\" has an offset or parallax, so its tiles block nothing; a "
                    "collision property of false says that this is meant",
                    layer->name);
        }
    }
}

// Returns a cell's entry in first_parts.
static uint16_t store_parts(terrain_builder *terrain, size_t cell, buffer *parts) {
    flyi_part *items = (flyi_part *)parts->bytes;
    size_t count = parts->size / sizeof *items;
    for (size_t i = 0; i + 1 < count; i++) {
        items[i].more = 1;
    }
    const uint16_t *known = lookup_get(&terrain->lists, items, parts->size);
    size_t stored = terrain->parts.size / sizeof *items;
    if (known) {
        return *known;
    }
    if (count > MAX_CELL_PARTS || stored + count > UINT16_MAX) {
        size_t columns = terrain->map->record.columns;
        warning(terrain->map->at,
                "the shapes at cell (%zu, %zu) are over the limit of %d parts a cell, or %d "
                "different ones a map; the whole cell blocks instead",
                cell % columns, cell / columns, MAX_CELL_PARTS, UINT16_MAX);
        return 0;
    }
    uint16_t first = (uint16_t)(stored + 1);
    buffer_add(&terrain->parts, items, parts->size);
    const void *key = region_copy(&terrain->memory, items, parts->size);
    *lookup_place(&terrain->lists, &terrain->memory, key, parts->size) =
        region_copy(&terrain->memory, &first, sizeof first);
    return first;
}

static void add_tile_parts(map_builder *map, size_t cell, buffer *parts) {
    const map_layer *layers = (const map_layer *)map->layers.bytes;
    for (const map_layer *layer = layers; layer < layers + map->record.layer_count; layer++) {
        const cut_tile *cut = NULL;
        uint8_t kind = layer->off_grid ? 0 : kind_in(map, layer, cell, &cut);
        if (kind && !cut) {
            flyi_part whole = whole_part(map->record.tile_width, map->record.tile_height, kind);
            buffer_add(parts, &whole, sizeof whole);
        }
        for (size_t i = 0; cut && i < cut->count; i++) {
            if (!cut->parts[i].column && !cut->parts[i].row) {
                buffer_add(parts, &cut->parts[i].part, sizeof(flyi_part));
            }
        }
    }
}

// `parts` holds the cell's fixed ones.
static void build_cell(terrain_builder *terrain, size_t cell, buffer *parts) {
    map_builder *map = terrain->map;
    if (terrain->fixed_kinds[cell] == FLY_TILE_SOLID) {
        terrain->kinds[cell] = FLY_TILE_SOLID;
        return;
    }
    bool whole;
    bool drawn = parts->size > 0;
    uint8_t kind = terrain->fixed_kinds[cell] = settle_parts(&map->record, parts, &whole);
    for (int i = 0; i < map->record.layer_count; i++) {
        const map_layer *layer = (const map_layer *)map->layers.bytes + i;
        const cut_tile *cut = NULL;
        kind = flyi_merge_kinds(kind, layer->off_grid ? 0 : kind_in(map, layer, cell, &cut));
        drawn |= cut != NULL;
    }
    terrain->kinds[cell] = kind;
    if (drawn && kind) {
        add_tile_parts(map, cell, parts);
        if (settle_parts(&map->record, parts, &whole) != kind || !whole) {
            terrain->first_parts[cell] = store_parts(terrain, cell, parts);
        }
    }
}

static int compare_cells(const void *first, const void *second) {
    const placed_part *a = first;
    const placed_part *b = second;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static void build_cells(terrain_builder *terrain) {
    placed_part *fixed = (placed_part *)terrain->fixed.bytes;
    size_t count = terrain->fixed.size / sizeof *fixed;
    if (count) {
        qsort(fixed, count, sizeof *fixed, compare_cells);
    }
    int columns = terrain->map->record.columns;
    buffer parts = {0};
    for (size_t cell = 0, i = 0; cell < terrain->cell_count; cell++, parts.size = 0) {
        for (; i < count && fixed[i].row * columns + fixed[i].column == (int)cell; i++) {
            buffer_add(&parts, &fixed[i].part, sizeof(flyi_part));
        }
        build_cell(terrain, cell, &parts);
    }
    buffer_free(&parts);
}

// A tile that is in no cell yet may be put in one, and an edit needs a terrain to apply to.
static bool may_collide(const map_builder *map) {
    bool collides = false;
    for (int i = 1; i <= map->record.tile_count; i++) {
        const map_tile *item = map_tile_of(map, (fly_tile)i);
        collides |= item->record.kind || item->shape_count;
    }
    for (int i = 0; i < map->record.layer_count; i++) {
        collides |= ((const map_layer *)map->layers.bytes)[i].record.collision != 0;
    }
    return collides;
}

void store_terrain(map_builder *map, flyi_map_extension *more) {
    size_t cells = (size_t)map->record.columns * map->record.rows;
    long long work = MAX_SHAPE_WORK + SHAPE_WORK_PER_CELL * (long long)cells;
    terrain_builder terrain = {.map = map, .cell_count = cells, .work_left = work};
    terrain.kinds = region_alloc(&terrain.memory, cells, 1);
    terrain.fixed_kinds = region_alloc(&terrain.memory, cells, 1);
    terrain.first_parts = region_alloc(&terrain.memory, cells, sizeof(uint16_t));
    add_shapes(&terrain);
    survey_layers(&terrain);
    if (terrain.work_left < 0) {
        builder_error(map, map->at,
                      "the collision shapes are over the limit of %d pieces, or %lld steps of work",
                      MAX_MAP_PARTS, work);
    } else if (terrain.any_fixed || may_collide(map)) {
        build_cells(&terrain);
        pack_writer *pack = map->in->pack;
        size_t shaped = terrain.parts.size ? cells : 0;
        map->record.kinds = writer_blob(pack, terrain.kinds, cells);
        more->fixed_kinds = writer_blob(pack, terrain.fixed_kinds, terrain.any_fixed ? cells : 0);
        more->first_parts = writer_blob(pack, terrain.first_parts, shaped * sizeof(uint16_t));
        more->parts = writer_blob(pack, terrain.parts.bytes, terrain.parts.size);
        more->part_count = (uint16_t)(terrain.parts.size / sizeof(flyi_part));
    }
    buffer_free(&terrain.fixed);
    buffer_free(&terrain.parts);
    region_free(&terrain.memory);
}
