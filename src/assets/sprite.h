// The stored records of images and animations. An image's pixels have a record of their own.
#ifndef FLY_ASSETS_SPRITE_H
#define FLY_ASSETS_SPRITE_H

#include "assets/pack.h"

#define FLYI_IMAGE_MAX_SIDE 16383

typedef struct flyi_sprite {
    uint16_t width, height; // 1 to FLYI_IMAGE_MAX_SIDE
    uint16_t frame_count;   // at least 1
    uint16_t slice_count;
    int16_t pivot_x, pivot_y;
    uint32_t slices; // flyi_slice[slice_count]
    uint32_t pixels; // of all the frames
} flyi_sprite;

// A slice from `first_frame` on, until a later one of the same name takes over.
typedef struct flyi_slice {
    uint32_t name;
    uint32_t first_frame;
    int16_t bounds[4], center[4]; // x, y, width, height, in the image
    int16_t pivot_x, pivot_y;
} flyi_slice;

typedef struct flyi_animation_step {
    uint16_t frame;
    uint16_t duration_ms;
} flyi_animation_step;

typedef struct flyi_animation {
    uint16_t image;
    uint16_t repeat;
    uint32_t duration_ms; // the sum of the steps', and never zero
    uint32_t step_count;
    uint32_t steps; // flyi_animation_step[step_count]
} flyi_animation;

static inline const flyi_sprite *flyi_sprite_of(const fly_pack *pack, fly_asset image) {
    return (const flyi_sprite *)flyi_pack_asset(pack, image, FLY_ASSET_IMAGE);
}

bool flyi_check_sprite(const fly_pack *pack, uint32_t record);
bool flyi_check_animation(const fly_pack *pack, uint32_t record);

#endif
