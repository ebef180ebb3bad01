#include "assets/sprite.h"

#include "base/text.h"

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
