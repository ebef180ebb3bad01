#include <flywheel/audio.h>
#include <flywheel/renderer.h>
#include <flywheel/shapes.h>
#include <flywheel/text.h>

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/parts.h"
#include "fuzz.h"

#define SIDE 40
#define MOST 8 // of a kind of thing that is drawn, so that each input is quick

static uint32_t add_text(uint32_t hash, const char *text) {
    return flyi_fnv(hash, text, strlen(text));
}

static uint32_t add_properties(uint32_t hash, fly_properties properties) {
    static const char *const names[] = {"a", "b", "collision", "no such name"};
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        hash = flyi_mix(hash, (uint32_t)fly_property_int(properties, names[i], 0));
        hash = flyi_mix(hash, (uint32_t)fly_property_fix(properties, names[i], 0));
        hash = flyi_mix(hash, fly_property_bool(properties, names[i], false));
        hash = flyi_mix(hash, fly_property_color(properties, names[i], 0));
        hash = add_text(hash, fly_property_string(properties, names[i], ""));
    }
    return hash;
}

static uint32_t read_map(uint32_t hash, const fly_pack *pack, fly_asset id) {
    fly_map_info map = fly_map_get(pack, id);
    fly_terrain terrain = fly_map_terrain(pack, id);
    hash = add_properties(add_text(hash, map.class_name), map.properties);
    hash = flyi_mix(hash, fly_terrain_kind(&terrain, map.columns - 1, map.rows - 1));
    for (int32_t cell = 0; terrain.kinds && cell < map.columns * map.rows; cell++) {
        const flyi_part *part =
            flyi_cell_parts(&terrain, cell % map.columns, cell / map.columns, terrain.kinds[cell]);
        for (; part; part = part->more ? part + 1 : NULL) {
            hash = flyi_fnv(hash, part, sizeof *part);
        }
    }
    hash = flyi_mix(hash, fly_map_beyond(pack, id, &(fly_vec2){-FLY_ONE, FLY_ONE}));
    hash = flyi_mix(hash, fly_map_find_tile(pack, id, "solid"));
    for (int32_t i = -1; i <= map.layer_count; i++) {
        fly_layer_info layer = fly_map_layer(pack, id, i);
        hash = add_properties(add_text(add_text(hash, layer.name), layer.class_name),
                              layer.properties);
        hash = flyi_mix(hash, fly_map_tile(pack, id, i, map.columns - 1, map.rows - 1));
    }
    for (int32_t i = 0; i <= map.tile_count + 1; i++) {
        fly_tile_info tile = fly_map_tile_info(pack, id, (fly_tile)(i | i << 13));
        hash = add_properties(add_text(hash, tile.class_name), tile.properties);
    }
    for (int32_t i = -1; i <= map.object_count; i++) {
        fly_object object = fly_map_object(pack, id, i);
        hash = add_text(add_text(add_text(hash, object.name), object.class_name), object.text);
        hash = add_properties(hash, object.properties);
        hash = flyi_fnv(hash, object.points, (size_t)object.point_count * sizeof(fly_vec2));
    }
    return hash;
}

// Every reader is given every asset, since the wrong kind must be harmless too.
static uint32_t read_asset(uint32_t hash, const fly_pack *pack, fly_asset id) {
    size_t size;
    const void *data = fly_asset_data(pack, id, &size);
    hash = flyi_fnv(hash, data, data ? size + 1 : 0);
    hash =
        flyi_mix(hash, fly_asset_find(pack, fly_asset_kind_of(pack, id), fly_asset_name(pack, id)));
    hash = flyi_mix(hash, (uint32_t)fly_image_slice(pack, id, "hit", 0).bounds.x);
    uint32_t duration_ms = fly_animation_get(pack, id).duration_ms;
    hash = flyi_mix(hash, (uint32_t)fly_animation_frame(pack, id, duration_ms - 1));
    hash = flyi_mix(hash, (uint32_t)fly_animation_frame(pack, id, UINT32_MAX));
    return read_map(hash, pack, id);
}

static void draw_asset(fly_canvas *canvas, const fly_pack *pack, fly_asset id) {
    fly_vec2 middle = fly_xy(SIDE / 2, SIDE / 2);
    for (int32_t i = 0; i < fly_min(MOST, 2 * fly_image_get(pack, id).frame_count); i++) {
        fly_image_style style = {.frame = i / 2, .flip_x = i % 2, .quarter_turns = (int8_t)(i / 4)};
        fly_draw_image(canvas, id, fly_xy(i * 5, SIDE / 2), &style);
        fly_draw_nine_slice(canvas, id, fly_xywh(1, 1, 20, 20), NULL, &style);
    }
    for (int32_t i = 0; i < fly_min(MOST, fly_map_get(pack, id).layer_count); i++) {
        fly_layer_style style = {.offset = fly_xy(-3, 5), .wrap_x = i % 2};
        fly_draw_layer(canvas, id, i, &style);
    }
    if (fly_asset_kind_of(pack, id) == FLY_ASSET_FONT) {
        fly_draw_text(canvas, middle, &(fly_text_style){.font = id, .align = FLY_ALIGN_CENTER},
                      "AB a\xC3\xA9\xFF");
    }
}

static uint32_t draw(uint32_t hash, const fly_pack *pack, fly_asset id) {
    fly_renderer_desc desc = {.width = SIDE, .height = SIDE, .pack = pack};
    region memory = {0};
    fly_renderer *screen;
    size_t size = fly_renderer_size(&desc);
    uint16_t pixels[SIDE * SIDE];
    if (fly_renderer_init(&screen, &desc, region_alloc(&memory, size, 1), size) != FLY_OK) {
        abort();
    }
    draw_asset(fly_renderer_begin(screen, 150), pack, id);
    if (fly_renderer_end(screen) != FLY_OK ||
        fly_renderer_read(screen, (fly_area){0, 0, SIDE, SIDE}, pixels) != FLY_OK) {
        abort();
    }
    region_free(&memory);
    return flyi_fnv(hash, pixels, sizeof pixels);
}

static uint32_t play(uint32_t hash, const fly_pack *pack, fly_asset id) {
    fly_audio_desc desc = {.sample_rate = 8000, .pack = pack};
    region memory = {0};
    fly_audio *mixer;
    size_t size = fly_audio_size(&desc);
    int16_t samples[2048];
    if (fly_audio_init(&mixer, &desc, region_alloc(&memory, size, 1), size) != FLY_OK) {
        abort();
    }
    hash = flyi_mix(hash, fly_audio_play(mixer, id, NULL));
    fly_audio_mix(mixer, samples, FLY_COUNT(samples));
    region_free(&memory);
    return flyi_fnv(hash, samples, sizeof samples);
}

uint32_t walk_pack(const fly_pack *pack) {
    uint32_t hash = FLYI_FNV_START;
    for (fly_asset id = 1; id <= 4 * MOST && fly_asset_kind_of(pack, id); id++) {
        fly_asset_kind kind = fly_asset_kind_of(pack, id);
        hash = read_asset(hash, pack, id);
        if (kind == FLY_ASSET_SOUND || kind == FLY_ASSET_MUSIC) {
            hash = play(hash, pack, id);
        } else if (kind == FLY_ASSET_STRING) {
            for (fly_asset language = 0; language < id; language++) {
                const char *text = fly_string_format(pack, language, id, "");
                hash = flyi_fnv(hash, text, strlen(text));
            }
        } else if (kind == FLY_ASSET_IMAGE || kind == FLY_ASSET_MAP || kind == FLY_ASSET_FONT) {
            hash = draw(hash, pack, id);
        }
    }
    return hash;
}
