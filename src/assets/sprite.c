#include "assets/sprite.h"

#include "assets/image.h"
#include "base/text.h"

bool flyi_check_sprite(const fly_pack *pack, uint32_t record) {
    const flyi_sprite *sprite = flyi_check_array(pack, record, 1, sizeof *sprite);
    if (!sprite || !sprite->frame_count || !sprite->width || !sprite->height ||
        sprite->width > FLYI_IMAGE_MAX_SIDE || sprite->height > FLYI_IMAGE_MAX_SIDE) {
        return false;
    }
    const flyi_slice *slices =
        flyi_check_array(pack, sprite->slices, sprite->slice_count, sizeof *slices);
    for (uint32_t i = 0; slices && i < sprite->slice_count; i++) {
        if (!flyi_check_string(pack, slices[i].name)) {
            return false;
        }
    }
    return slices && flyi_check_pixels(pack, sprite);
}

bool flyi_check_animation(const fly_pack *pack, uint32_t record) {
    const flyi_animation *animation = flyi_check_array(pack, record, 1, sizeof *animation);
    if (!animation) {
        return false;
    }
    const flyi_sprite *sprite = flyi_sprite_of(pack, animation->image);
    const flyi_animation_step *steps =
        flyi_check_array(pack, animation->steps, animation->step_count, sizeof *steps);
    if (!sprite || !steps) {
        return false;
    }
    uint64_t duration_ms = 0;
    for (uint32_t i = 0; i < animation->step_count; i++) {
        if (steps[i].frame >= sprite->frame_count) {
            return false;
        }
        duration_ms += steps[i].duration_ms;
    }
    return duration_ms && duration_ms == animation->duration_ms;
}

fly_image_info fly_image_get(const fly_pack *pack, fly_asset image) {
    const flyi_sprite *sprite = flyi_sprite_of(pack, image);
    if (!sprite) {
        return (fly_image_info){0};
    }
    return (fly_image_info){sprite->width, sprite->height, sprite->frame_count, sprite->pivot_x,
                            sprite->pivot_y};
}

static fly_area area_of(const int16_t stored[4]) {
    return (fly_area){stored[0], stored[1], stored[2], stored[3]};
}

fly_slice fly_image_slice(const fly_pack *pack, fly_asset image, const char *name, int32_t frame) {
    const flyi_sprite *sprite = flyi_sprite_of(pack, image);
    bool has_frame = sprite && frame >= 0 && frame < sprite->frame_count;
    for (uint32_t i = has_frame ? sprite->slice_count : 0; i-- > 0;) {
        const flyi_slice *key = (const flyi_slice *)flyi_pack_at(pack, sprite->slices) + i;
        if (key->first_frame <= (uint32_t)frame &&
            flyi_same(flyi_pack_string(pack, key->name), name)) {
            return (fly_slice){area_of(key->bounds), area_of(key->center), key->pivot_x,
                               key->pivot_y};
        }
    }
    return (fly_slice){0};
}

fly_animation_info fly_animation_get(const fly_pack *pack, fly_asset animation) {
    const flyi_animation *record = flyi_pack_asset(pack, animation, FLY_ASSET_ANIMATION);
    if (!record) {
        return (fly_animation_info){0};
    }
    return (fly_animation_info){record->image, record->duration_ms, record->repeat};
}

static bool finished(const flyi_animation *record, uint32_t time_ms) {
    return record->repeat && time_ms / record->duration_ms >= record->repeat;
}

int32_t fly_animation_frame(const fly_pack *pack, fly_asset animation, uint32_t time_ms) {
    const flyi_animation *record = flyi_pack_asset(pack, animation, FLY_ASSET_ANIMATION);
    if (!record) {
        return 0;
    }
    const flyi_animation_step *step = flyi_pack_at(pack, record->steps);
    if (finished(record, time_ms)) {
        return step[record->step_count - 1].frame;
    }
    for (time_ms %= record->duration_ms; time_ms >= step->duration_ms; step++) {
        time_ms -= step->duration_ms;
    }
    return step->frame;
}

bool fly_animation_finished(const fly_pack *pack, fly_asset animation, uint32_t time_ms) {
    const flyi_animation *record = flyi_pack_asset(pack, animation, FLY_ASSET_ANIMATION);
    return record && finished(record, time_ms);
}
