// Tile animations, and the scaling that they and `tilerendersize` call for.
#include <math.h>

#include "reader.h"

static int scale_offset(int offset, double scale) {
    return (int)lround(fmax(-MAX_IMAGE_SIDE, fmin(MAX_IMAGE_SIDE, offset * scale)));
}

// By nearest neighbour, about the centre.
tile scale_tile(map_reader *map, tile *item, int width, int height) {
    tile scaled = {.set = item->set, .id = item->id};
    picture from = tile_picture(map, item);
    if (map->out.failed || !spend_pixels(map, item->set->element, (long long)width * height)) {
        return scaled;
    }
    double scale_x = (double)width / from.width;
    double scale_y = (double)height / from.height;
    if (item->set->keeps_shape) {
        scale_x = scale_y = fmin(scale_x, scale_y);
    }
    rgba *pixels = region_alloc(map->memory, (size_t)width * (size_t)height, sizeof *pixels);
    for (int y = 0; y < height; y++) {
        double row = floor((y + 0.5 - height / 2.0) / scale_y + from.height / 2.0);
        for (int x = 0; x < width && row >= 0 && row < from.height; x++) {
            double column = floor((x + 0.5 - width / 2.0) / scale_x + from.width / 2.0);
            if (column >= 0 && column < from.width) {
                pixels[y * width + x] = from.pixels[(int)row * from.width + (int)column];
            }
        }
    }
    scaled.picture = (picture){width, height, pixels};
    scaled.offset_x = scale_offset(item->offset_x, scale_x);
    scaled.offset_y = scale_offset(item->offset_y, scale_y);
    return scaled;
}

static tile *at_size(map_reader *map, tile *item, picture size) {
    picture own = tile_picture(map, item);
    if (map->out.failed || (own.width == size.width && own.height == size.height)) {
        return item;
    }
    uint32_t key[] = {item->id, (uint32_t)size.width, (uint32_t)size.height};
    tile *known = lookup_get(&item->set->scaled_tiles, key, sizeof key);
    if (!known) {
        tile scaled = scale_tile(map, item, size.width, size.height);
        known = region_copy(map->memory, &scaled, sizeof scaled);
        *lookup_place(&item->set->scaled_tiles, map->memory,
                      region_copy(map->memory, key, sizeof key), sizeof key) = known;
    }
    return known;
}

tile_frame *tile_frames(map_reader *map, tile *item, size_t *count) {
    const node *animation = first_child(item->element, "animation");
    buffer frames = {0};
    long long total_ms = 0;
    long long total = 0;
    for (const node *element = first_child(animation, "frame"); element && !map->out.failed;
         element = next_sibling(element)) {
        int id = required_of(map, element, "tileid", -1, GID_ID);
        tile *shown = tile_in(map, item->set, (uint32_t)id);
        if (!shown) {
            warning(element->at, "the tile set has no tile %d; this frame is left out", id);
            continue;
        }
        tile_frame frame = {at_size(map, shown, tile_picture(map, item)), 0};
        frame.duration_ms = (int)integer_of(map, element, "duration", 0, INT32_MAX, 0);
        spend(map, element->at, &total_ms, frame.duration_ms, FOREVER_MS, "ms in one animation");
        spend(map, element->at, &total, 1, MAX_FRAMES, "frames in one animation");
        buffer_add(&frames, &frame, sizeof frame);
        if (frame.duration_ms == 0) {
            break;
        }
    }
    *count = frames.size / sizeof(tile_frame);
    return *count ? buffer_keep(&frames, map->memory) : NULL;
}
