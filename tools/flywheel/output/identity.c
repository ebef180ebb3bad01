// Hashes values, and never offsets: those move when a sample or a glyph changes size.
#include "output/identity.h"

#include <string.h>

#include "assets/map.h"
#include "assets/sprite.h"
#include "assets/strings.h"
#include "base/hash.h"
#include "base/parts.h"
#include "font/font.h"
#include "support/lookup.h"

typedef struct play_hasher {
    const fly_pack *pack;
    uint32_t hash;
    region memory;
    lookup lists; // uint32_t *, by offset: many objects may share one long list of properties
} play_hasher;

static void add(play_hasher *to, const void *bytes, size_t size) {
    to->hash = flyi_fnv(flyi_mix(to->hash, (uint32_t)size), bytes, size);
}

static void add_stored(play_hasher *to, uint32_t offset, size_t size) {
    add(to, flyi_pack_at(to->pack, offset), offset ? size : 0);
}

// These take a field of a copy of a record, and clear it so that the copy can be added whole.
static void take_stored(play_hasher *to, uint32_t *offset, size_t size) {
    add_stored(to, *offset, size);
    *offset = 0;
}

static void take_string(play_hasher *to, uint32_t *offset) {
    take_stored(to, offset, strlen(flyi_pack_string(to->pack, *offset)));
}

static uint32_t hash_properties(const fly_pack *pack, uint32_t list) {
    play_hasher own = {.pack = pack};
    const uint32_t *count = flyi_pack_at(pack, list);
    for (uint32_t i = 0; list && i < *count; i++) {
        flyi_property item = ((const flyi_property *)(count + 1))[i];
        take_string(&own, &item.name);
        if (item.type == FLYI_PROPERTY_STRING) {
            take_string(&own, (uint32_t *)&item.value);
        }
        add(&own, &item, sizeof item);
    }
    return own.hash;
}

static void take_description(play_hasher *to, uint32_t *class_name, uint32_t *list) {
    uint32_t *known = lookup_get(&to->lists, list, sizeof *list);
    if (!known) {
        uint32_t pair[] = {hash_properties(to->pack, *list), *list};
        known = region_copy(&to->memory, pair, sizeof pair);
        *lookup_place(&to->lists, &to->memory, known + 1, sizeof *list) = known;
    }
    *list = *known;
    take_string(to, class_name);
}

static void add_image(play_hasher *to, fly_asset image) {
    fly_image_info info = fly_image_get(to->pack, image);
    add(to, &info, sizeof info);
    const flyi_sprite *sprite = flyi_sprite_of(to->pack, image);
    for (uint32_t i = 0; i < sprite->slice_count; i++) {
        flyi_slice key = ((const flyi_slice *)flyi_pack_at(to->pack, sprite->slices))[i];
        take_string(to, &key.name);
        add(to, &key, sizeof key);
    }
}

static void add_animation(play_hasher *to, fly_asset animation) {
    flyi_animation record =
        *(const flyi_animation *)flyi_pack_asset(to->pack, animation, FLY_ASSET_ANIMATION);
    take_stored(to, &record.steps, record.step_count * sizeof(flyi_animation_step));
    add(to, &record, sizeof record);
}

static void add_object(play_hasher *to, flyi_map_object object) {
    if (flyi_has_points(&object)) {
        const uint32_t *count = flyi_pack_at(to->pack, object.detail);
        take_stored(to, &object.detail, sizeof *count + *count * sizeof(fly_vec2));
    } else {
        take_string(to, &object.detail);
    }
    take_string(to, &object.name);
    take_description(to, &object.class_name, &object.properties);
    add(to, &object, sizeof object);
}

static void add_extension(play_hasher *to, flyi_map_extension more, size_t cells) {
    take_stored(to, &more.fixed_kinds, cells);
    take_stored(to, &more.first_parts, cells * sizeof(uint16_t));
    take_stored(to, &more.parts, more.part_count * sizeof(flyi_part));
    take_stored(to, &more.neighbors, more.neighbor_count * sizeof(fly_asset));
    take_string(to, &more.world);
    add(to, &more, sizeof more);
}

static void add_map(play_hasher *to, fly_asset id) {
    const flyi_map *stored = flyi_map_of(to->pack, id);
    flyi_map map = *stored;
    size_t cells = (size_t)map.columns * map.rows;
    for (int i = 0; i < map.layer_count; i++) {
        flyi_map_layer layer = *flyi_map_layer_of(to->pack, stored, i);
        take_stored(to, &layer.cells, layer.kind == FLY_LAYER_TILES ? cells * sizeof(fly_tile) : 0);
        take_string(to, &layer.name);
        take_description(to, &layer.class_name, &layer.properties);
        add(to, &layer, sizeof layer);
    }
    for (int i = 0; map.tiles && i < map.tile_count; i++) {
        flyi_map_tile tile = ((const flyi_map_tile *)flyi_pack_at(to->pack, map.tiles))[i];
        take_description(to, &tile.class_name, &tile.properties);
        add(to, &tile, sizeof tile);
    }
    for (int i = 0; i < map.object_count; i++) {
        add_object(to, ((const flyi_map_object *)flyi_pack_at(to->pack, map.objects))[i]);
    }
    add_extension(to, *flyi_map_extension_of(stored), cells);
    take_stored(to, &map.kinds, cells);
    take_description(to, &map.class_name, &map.properties);
    map.layers = map.objects = map.tiles = map.graphics = 0;
    add(to, &map, sizeof map);
}

static void add_font(play_hasher *to, fly_asset font) {
    to->hash = hash_font_metrics(to->hash, to->pack, font);
}

static void add_data(play_hasher *to, fly_asset data) {
    size_t size;
    const void *bytes = fly_asset_data(to->pack, data, &size);
    add(to, bytes, size);
}

static void add_language(play_hasher *to, fly_asset language) {
    add(to, flyi_pack_asset(to->pack, language, FLY_ASSET_LANGUAGE), sizeof(flyi_language));
}

static void add_string(play_hasher *to, fly_asset id) {
    const flyi_string *string = flyi_pack_asset(to->pack, id, FLY_ASSET_STRING);
    for (uint32_t i = 0; i < string->count; i++) {
        uint32_t text = flyi_string_texts(string)[i];
        take_string(to, &text);
    }
}

uint32_t hash_for_play(const fly_pack *pack) {
    // The simulation never reads a sound. Its name and kind are in the layout's hash.
    static void (*const adders[FLYI_ASSET_KINDS])(play_hasher *, fly_asset) = {
        [FLY_ASSET_IMAGE] = add_image,   [FLY_ASSET_ANIMATION] = add_animation,
        [FLY_ASSET_MAP] = add_map,       [FLY_ASSET_FONT] = add_font,
        [FLY_ASSET_DATA] = add_data,     [FLY_ASSET_LANGUAGE] = add_language,
        [FLY_ASSET_STRING] = add_string,
    };
    play_hasher hasher = {.pack = pack, .hash = pack->layout};
    for (uint32_t id = 1; id <= pack->asset_count; id++) {
        fly_asset_kind kind = fly_asset_kind_of(pack, (fly_asset)id);
        if (adders[kind]) {
            adders[kind](&hasher, (fly_asset)id);
        }
    }
    region_free(&hasher.memory);
    return hasher.hash;
}
