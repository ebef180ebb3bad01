// Finding the painters that a pack's pictures need, so that a game links no others.
#include "assets/tileset.h"
#include "encode/encode.h"

enum { INDEX, NIBBLE, BYTE, COLOR, SOFT, RUNS, STREAKS, PATTERN, PAINTER_COUNT };

static const char *const symbols[PAINTER_COUNT] = {
    [INDEX] = "flyi_index_painter",     [NIBBLE] = "flyi_nibble_painter",
    [BYTE] = "flyi_byte_painter",       [COLOR] = "flyi_color_painter",
    [SOFT] = "flyi_soft_painter",       [RUNS] = "flyi_runs_kind",
    [STREAKS] = "flyi_streaks_painter", [PATTERN] = "flyi_pattern_painter",
};

// These give a bit for each painter.
static unsigned frame_needs(const flyi_frame *frame) {
    const int painter = frame->format < FLYI_INDEX4    ? INDEX
                        : frame->format == FLYI_INDEX4 ? NIBBLE
                        : frame->format == FLYI_INDEX8 ? BYTE
                        : frame->format == FLYI_RGB565 ? COLOR
                                                       : SOFT;
    const unsigned lists = flyi_has_streaks(frame) ? 1U << STREAKS : frame->runs ? 1U << RUNS : 0;
    return frame->width ? 1U << painter | lists : 0;
}

static unsigned image_needs(const fly_pack *pack, const flyi_sprite *sprite) {
    const flyi_frame *frames = flyi_pack_at(pack, sprite->pixels);
    unsigned needs = 0;
    for (int i = 0; i < sprite->frame_count; i++) {
        needs |= frame_needs(&frames[i]);
    }
    return needs;
}

static unsigned map_needs(const fly_pack *pack, const flyi_map *map) {
    const flyi_tileset *set = flyi_pack_at(pack, map->graphics);
    const flyi_look *look = flyi_pack_at(pack, set->looks);
    unsigned needs = 0;
    for (const flyi_look *end = look + set->look_count; look != end; look++) {
        if (look->type == FLYI_LOOK_BLOCK || look->type == FLYI_LOOK_KEYED_BLOCK) {
            needs |= 1U << NIBBLE;
        } else if (look->type == FLYI_LOOK_SOLID_FRAME || look->type == FLYI_LOOK_FRAME) {
            needs |= frame_needs(flyi_pack_at(pack, look->data));
        }
    }
    for (int i = 0; i < map->layer_count; i++) {
        needs |= (unsigned)(flyi_map_layer_of(pack, map, i)->kind == FLY_LAYER_IMAGE) << PATTERN;
    }
    return needs;
}

void name_painters(const fly_pack *pack, void (*name)(void *user, const char *symbol), void *user) {
    unsigned needs = 0;
    for (int id = 1; id <= pack->asset_count; id++) {
        const flyi_sprite *sprite = flyi_sprite_of(pack, (fly_asset)id);
        const flyi_map *map = flyi_map_of(pack, (fly_asset)id);
        needs |= sprite ? image_needs(pack, sprite) : map ? map_needs(pack, map) : 0;
    }
    for (int painter = 0; painter < PAINTER_COUNT; painter++) {
        if (needs >> painter & 1) {
            name(user, symbols[painter]);
        }
    }
}
