// Apart from sprite.c, so that a game that checks no pack links neither these nor every painter.
#include "assets/image.h"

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
