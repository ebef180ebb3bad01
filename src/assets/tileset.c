#include "assets/tileset.h"

typedef struct checker {
    const fly_pack *pack;
    const flyi_map *map;
    const flyi_tileset *set;
    const flyi_look *looks;
} checker;

static bool is_still(const checker *in, uint32_t look) {
    return look < in->set->look_count && in->looks[look].type != FLYI_LOOK_ANIMATED;
}

static bool check_block(const checker *in, const flyi_look *look) {
    const uint32_t size = (uint32_t)flyi_block_stride(in->map->tile_width) * in->map->tile_height;
    const uint32_t *flipped = flyi_check_array(in->pack, look->flipped, 8, sizeof *flipped);
    for (size_t i = 0; flipped && i < 8; i++) {
        if (flipped[i] &&
            !flyi_check_nibbles(in->pack, flipped[i], size, look->palette, look->last_color)) {
            return false;
        }
    }
    return (flipped || !look->flipped) &&
           flyi_check_nibbles(in->pack, look->data, size, look->palette, look->last_color);
}

static bool check_solid_frame(const checker *in, const flyi_look *look) {
    const flyi_frame *frame = flyi_check_array(in->pack, look->data, 1, sizeof *frame);
    return frame && flyi_check_frame(in->pack, frame, in->map->tile_width, in->map->tile_height) &&
           frame->width == in->map->tile_width && frame->height == in->map->tile_height &&
           frame->key == FLYI_NO_KEY && frame->format != FLYI_RGB565_ALPHA && !frame->runs;
}

static bool check_boxed_frame(const checker *in, const flyi_look *look) {
    const flyi_frame *frame = flyi_check_array(in->pack, look->data, 1, sizeof *frame);
    const flyi_tile_box *box = flyi_check_array(in->pack, look->palette, 1, sizeof *box);
    return frame && box && box->width <= FLYI_IMAGE_MAX_SIDE &&
           box->height <= FLYI_IMAGE_MAX_SIDE &&
           flyi_check_frame(in->pack, frame, box->width, box->height);
}

static bool check_look(const checker *in, const flyi_look *look) {
    switch (look->type) {
    case FLYI_LOOK_BLOCK:
    case FLYI_LOOK_KEYED_BLOCK:
        return check_block(in, look);
    case FLYI_LOOK_FLAT:
        return look->data <= UINT16_MAX;
    case FLYI_LOOK_SOLID_FRAME:
        return check_solid_frame(in, look);
    case FLYI_LOOK_FRAME:
        return check_boxed_frame(in, look);
    case FLYI_LOOK_ANIMATED:
        return look->data < in->set->animation_count;
    default:
        return look->type == FLYI_LOOK_EMPTY;
    }
}

static bool check_animation(const checker *in, const flyi_tile_animation *animation) {
    const flyi_tile_step *steps =
        flyi_check_array(in->pack, animation->steps, animation->step_count, sizeof *steps);
    if (!steps || animation->step_count == 0) {
        return false;
    }
    for (uint32_t i = 0; i < animation->step_count; i++) {
        if (!is_still(in, steps[i].look)) {
            return false;
        }
    }
    return steps[animation->step_count - 1].end_ms > 0;
}

bool flyi_check_tiles(const fly_pack *pack, const flyi_map *map) {
    const flyi_tileset *set = flyi_check_array(pack, map->graphics, 1, sizeof *set);
    if (!set || set->look_count <= map->tile_count) {
        return false;
    }
    checker in = {pack, map, set,
                  flyi_check_array(pack, set->looks, set->look_count, sizeof(flyi_look))};
    const flyi_tile_animation *animations =
        flyi_check_array(pack, set->animations, set->animation_count, sizeof *animations);
    if (!in.looks || in.looks[0].type != FLYI_LOOK_EMPTY || (set->animation_count && !animations)) {
        return false;
    }
    for (uint32_t i = 0; i < set->animation_count; i++) {
        if (!check_animation(&in, &animations[i])) {
            return false;
        }
    }
    for (uint32_t i = 0; i < set->look_count; i++) {
        if (!check_look(&in, &in.looks[i])) {
            return false;
        }
    }
    return true;
}
