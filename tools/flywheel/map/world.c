#include "map/world.h"

#include <stdlib.h>

#include "assets/map.h"

typedef struct map_pair {
    uint32_t from; // an index
    fly_asset to;
    bool other_storey;
} map_pair;

// Maps of one storey need only touch, if just at a corner; those of the next must overlap.
static bool are_neighbors(const placed_map *a, const placed_map *b) {
    fly_area p = a->area;
    fly_area q = b->area;
    int gap_x = fly_max(p.x - q.x - q.width, q.x - p.x - p.width);
    int gap_y = fly_max(p.y - q.y - q.height, q.y - p.y - p.height);
    int storeys = abs(a->depth - b->depth);
    return storeys <= 1 && fly_max(gap_x, gap_y) <= -storeys;
}

static int compare_lefts(const void *a, const void *b) {
    return ((const placed_map *)a)->area.x - ((const placed_map *)b)->area.x;
}

static int compare_tops(const void *a, const void *b) {
    return ((const placed_map *)a)->area.y - ((const placed_map *)b)->area.y;
}

static bool is_tall(const placed_map *maps, size_t count) {
    int32_t low[2] = {INT32_MAX, INT32_MAX};
    int32_t high[2] = {INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < count; i++) {
        low[0] = fly_min(low[0], maps[i].area.x);
        low[1] = fly_min(low[1], maps[i].area.y);
        high[0] = fly_max(high[0], maps[i].area.x);
        high[1] = fly_max(high[1], maps[i].area.y);
    }
    return high[1] - low[1] > high[0] - low[0];
}

// Sweeps along the world's longer side, so that only maps that are level are compared.
static bool find_pairs(placed_map *maps, size_t count, buffer *pairs) {
    bool tall = is_tall(maps, count);
    qsort(maps, count, sizeof *maps, tall ? compare_tops : compare_lefts);
    for (uint32_t a = 0; a < count; a++) {
        int32_t end =
            tall ? maps[a].area.y + maps[a].area.height : maps[a].area.x + maps[a].area.width;
        for (uint32_t b = a + 1; b < count && (tall ? maps[b].area.y : maps[b].area.x) <= end;
             b++) {
            if (are_neighbors(&maps[a], &maps[b])) {
                bool other = maps[a].depth != maps[b].depth;
                map_pair both[] = {{a, maps[b].id, other}, {b, maps[a].id, other}};
                buffer_add(pairs, both, sizeof both);
            }
        }
        if (pairs->size > MAX_NEIGHBORS * sizeof(map_pair)) {
            return false;
        }
    }
    return true;
}

// A map's own storey comes first, since that is where a walk leads.
static int compare_pairs(const void *first, const void *second) {
    const map_pair *a = first;
    const map_pair *b = second;
    if (a->from != b->from) {
        return a->from < b->from ? -1 : 1;
    }
    return a->other_storey != b->other_storey ? a->other_storey - b->other_storey : a->to - b->to;
}

static void store_place(import *in, const char *name, const placed_map *map, const buffer *ids) {
    uint32_t record = writer_find(in->pack, map->id)->record;
    flyi_map_extension more = {
        .neighbor_count = (uint16_t)(ids->size / sizeof(fly_asset)),
        .neighbors = writer_blob(in->pack, ids->bytes, ids->size),
        .world = writer_string(in->pack, name),
        .world_x = map->area.x,
        .world_y = map->area.y,
    };
    size_t start = offsetof(flyi_map_extension, neighbor_count);
    writer_change(in->pack, record + (uint32_t)(sizeof(flyi_map) + start),
                  (const uint8_t *)&more + start, sizeof more - start);
}

bool store_world(import *in, const char *name, placed_map *maps, size_t count) {
    buffer found = {0};
    if (count && !find_pairs(maps, count, &found)) {
        buffer_free(&found);
        return refuse(at_file(in->file.path), "the maps have over %d neighbours in all",
                      MAX_NEIGHBORS);
    }
    size_t pair_count = found.size / sizeof(map_pair);
    map_pair *pairs = buffer_keep(&found, &in->memory);
    qsort(pairs, pair_count, sizeof *pairs, compare_pairs);
    buffer ids = {0};
    for (size_t i = 0, pair = 0; i < count; i++, ids.size = 0) {
        for (; pair < pair_count && pairs[pair].from == i; pair++) {
            buffer_add16(&ids, pairs[pair].to);
        }
        store_place(in, name, &maps[i], &ids);
    }
    buffer_free(&ids);
    return true;
}
