// Shaking the view, which is only for show.
#include "assets/map.h"
#include "world/world.h"

void fly_shake_screen(const fly_engine *fly, fly_fix pixels, fly_fix seconds) {
    uint32_t ms = (uint32_t)fly_clamp(seconds, 0, FLY_FIX(60)) * 1000 >> 16;
    if (flyi_first_time(fly, FLYI_EFFECT_SHAKE, ms)) {
        fly_shake_start(fly->shake, pixels, ms);
    }
}

// A view that is inside the map stays so. At an edge it shakes inwards, or half would be lost.
static fly_fix shake_axis(fly_fix corner, fly_fix offset, int32_t spare_pixels) {
    fly_fix most = fly_fix_from_int(spare_pixels);
    fly_fix shaken = fly_fix_saturate((int64_t)corner + offset);
    if (corner < 0 || corner > most || (shaken >= 0 && shaken <= most)) {
        return shaken;
    }
    return fly_clamp(fly_fix_saturate((int64_t)corner - offset), 0, most);
}

fly_vec2 flyi_shaken_corner(const fly_engine *fly, const flyi_scene *scene, fly_vec2 corner) {
    const flyi_map *map = flyi_map_of(fly->pack, scene->map);
    fly_vec2 offset = fly_shake_offset(fly->shake);
    if (!map) {
        return fly_vec2_add(corner, offset);
    }
    return fly_vec2_of(shake_axis(corner.x, offset.x, map->columns * map->tile_width - fly->width),
                       shake_axis(corner.y, offset.y, map->rows * map->tile_height - fly->height));
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)state;
    fly->shake = flyi_arena_take(scratch, 1, sizeof(fly_shake));
}

static void advance(fly_engine *fly) {
    fly_shake_advance(fly->shake, fly->frame->delta_us);
}

const flyi_feature flyi_shake_feature = {.take = take, .on[FLYI_ON_FRAME] = advance};
