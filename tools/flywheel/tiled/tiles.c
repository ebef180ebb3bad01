// Chooses the tiles that a map keeps, numbers them and stores them.
#include <stdlib.h>
#include <string.h>

#include "encode/encode.h"
#include "job/job.h"
#include "reader.h"

const char *tile_class(const tile *item) {
    const char *own = *class_of(item->element) ? class_of(item->element) : class_of(item->more);
    return *own ? own : class_of(item->set->element);
}

void add_tile_properties(map_reader *map, property_set *set, const tile *item) {
    add_property_list(map, set, item->set->properties);
    add_properties(map, set, item->element);
    add_properties(map, set, item->more);
}

void keep_tile(map_reader *map, tile *item) {
    if (!item->kept) {
        item->kept = true;
        buffer_add(&map->kept, &item, sizeof(tile *));
    }
}

// One large tile would slow the drawing of every layer, since each cell might then overlap others.
void keep_tile_if_small(map_reader *map, tile *item) {
    picture shown = tile_picture(map, item);
    if (item->set->fills_cell ||
        (shown.width <= map->record.tile_width && shown.height <= map->record.tile_height)) {
        keep_tile(map, item);
    }
}

static tile *nth(const buffer *tiles, size_t index) {
    return index < tiles->size / sizeof(tile *) ? ((tile **)tiles->bytes)[index] : NULL;
}

// A game can ask for a tile by its class, and put it in a cell.
static void keep_classed_and_animation_tiles(map_reader *map) {
    tile *item;
    for (size_t i = 0; !map->failed && (item = nth(&map->described, i)) != NULL; i++) {
        bool wanted = *class_of(item->element) && !map->in->job->tile_layers_only;
        if (wanted && tile_in(map, item->set, item->id)) {
            keep_tile_if_small(map, item);
        }
    }
    for (size_t i = 0; !map->failed && (item = nth(&map->kept, i)) != NULL; i++) {
        size_t count;
        tile_picture(map, item);
        const tile_frame *frames = tile_frames(map, item, &count);
        for (size_t frame = 0; frame < count; frame++) {
            keep_tile(map, frames[frame].shown);
            frames[frame].shown->flips |= item->flips;
        }
    }
}

// The tiles that have numbers so far; the first is number 1.
typedef struct numbering {
    tile_source sources[FLY_TILE_NUMBER];
    flyi_map_tile records[FLY_TILE_NUMBER];
    tile *owners[FLY_TILE_NUMBER];
    int count;
    lookup by_pixels; // tile_source *
} numbering;

static flyi_map_tile describe(map_reader *map, tile *item) {
    property_set properties = {0};
    const char *class_name = tile_class(item);
    add_class_defaults(map, &properties, class_name);
    add_tile_properties(map, &properties, item);
    int kind = collision_kind(&properties, class_name);
    flyi_map_tile record = {.kind = kind < 0 ? kind_of_shapes(map, item) : (uint32_t)kind};
    record.class_name = store_string(map, item->set->element, class_name);
    record.properties = store_properties(map, &properties);
    return record;
}

// Tiles that nothing tells apart share a number.
static void give_number(map_reader *map, numbering *all, tile *item) {
    tile shown = {
        .picture = tile_picture(map, item), .offset_x = item->offset_x, .offset_y = item->offset_y};
    if (item->set->fills_cell) {
        shown = scale_tile(map, item, map->record.tile_width, map->record.tile_height);
    }
    tile_source drawn = {shown.picture, shown.offset_x, shown.offset_y, 0, NULL, 0};
    flyi_map_tile record = describe(map, item);
    if (map->failed) {
        return;
    }
    bool still = !first_child(item->element, "animation");
    size_t size = (size_t)drawn.picture.width * (size_t)drawn.picture.height * sizeof(rgba);
    tile_source *twin = still ? lookup_get(&all->by_pixels, drawn.picture.pixels, size) : NULL;
    if (!twin || twin->picture.width != drawn.picture.width || twin->offset_x != drawn.offset_x ||
        twin->offset_y != drawn.offset_y ||
        memcmp(&all->records[twin - all->sources], &record, sizeof record) != 0) {
        if (all->count == FLY_TILE_NUMBER) {
            map_error(map, map->root->at, "the map uses more than %d different tiles",
                      FLY_TILE_NUMBER);
            return;
        }
        all->records[all->count] = record;
        all->owners[all->count] = item;
        twin = &all->sources[all->count++];
        *twin = drawn;
        if (still) {
            *lookup_place(&all->by_pixels, map->memory, drawn.picture.pixels, size) = twin;
        }
    }
    twin->flips |= item->flips;
    item->number = (fly_tile)(twin - all->sources + 1);
}

static void add_steps(map_reader *map, tile *item, tile_source *drawn) {
    const tile_frame *frames = tile_frames(map, item, &drawn->step_count);
    tile_step *steps = region_alloc(map->memory, drawn->step_count, sizeof *steps);
    for (size_t i = 0; i < drawn->step_count; i++) {
        steps[i].tile = frames[i].shown->number;
        steps[i].duration_ms = frames[i].duration_ms ? (uint32_t)frames[i].duration_ms : FOREVER_MS;
    }
    drawn->steps = steps;
}

static int compare_tiles(const void *first, const void *second) {
    const tile *a = *(tile *const *)first;
    const tile *b = *(tile *const *)second;
    if (a->set != b->set) {
        return a->set->order < b->set->order ? -1 : 1;
    }
    if (a->id != b->id) {
        return a->id < b->id ? -1 : 1;
    }
    int order = a->picture.width - b->picture.width;
    return order ? order : a->picture.height - b->picture.height;
}

uint8_t *store_tiles(map_reader *map) {
    keep_classed_and_animation_tiles(map);
    if (map->kept.size) {
        qsort(map->kept.bytes, map->kept.size / sizeof(tile *), sizeof(tile *), compare_tiles);
    }
    numbering *all = region_alloc(map->memory, 1, sizeof *all);
    for (size_t i = 0; !map->failed && nth(&map->kept, i); i++) {
        give_number(map, all, nth(&map->kept, i));
    }
    uint8_t *kinds = region_alloc(map->memory, (size_t)all->count + 1, 1);
    bool described = false;
    for (int i = 0; !map->failed && i < all->count; i++) {
        add_steps(map, all->owners[i], &all->sources[i]);
        kinds[i + 1] = (uint8_t)all->records[i].kind;
        described |= kinds[i + 1] || all->records[i].class_name || all->records[i].properties;
    }
    if (!map->failed) {
        flyi_map *record = &map->record;
        record->tile_count = (uint16_t)all->count;
        record->tiles = writer_blob(map->in->pack, all->records,
                                    described ? (size_t)all->count * sizeof *all->records : 0);
        record->graphics = encode_tiles(map->in->pack, all->sources, all->count, record->tile_width,
                                        record->tile_height);
    }
    return kinds;
}
