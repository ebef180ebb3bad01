#include "art.h"

region art_memory;
pack_writer *art_writer;

void start_pack(void) {
    if (art_writer) {
        writer_destroy(art_writer);
    }
    region_free(&art_memory);
    art_writer = writer_create();
}

const fly_pack *finish_pack(void) {
    const fly_pack *pack = writer_finish(art_writer, "test");
    assert_non_null(pack);
    return pack;
}

static picture blank(int width, int height) {
    return (picture){width, height,
                     region_alloc(&art_memory, (size_t)width * height, sizeof(rgba))};
}

picture sketch(const char *const *rows) {
    int height = 1;
    while (rows[height]) {
        height++;
    }
    picture art = blank((int)strlen(rows[0]), height);
    for (int at = 0; at < art.width * height; at++) {
        char letter = rows[at / art.width][at % art.width];
        art.pixels[at] = (rgba){strchr("r#", letter) ? 255 : 0, strchr("g#", letter) ? 255 : 0,
                                strchr("b#", letter) ? 255 : 0, letter == '.' ? 0 : 255};
    }
    return art;
}

picture motley(int width, int height, int colors, int first) {
    picture art = blank(width, height);
    for (int at = 0; at < width * height; at++) {
        int value = first + at % colors;
        art.pixels[at] = (rgba){value >> 11 << 3, (value >> 5 & 63) << 2, (value & 31) << 3, 255};
    }
    return art;
}

uint16_t value_of(rgba pixel) {
    return fly_rgb565(FLY_RGB(pixel.r, pixel.g, pixel.b));
}

static fly_asset add(fly_asset_kind kind, const void *record, size_t size) {
    size_t count;
    writer_assets(art_writer, &count);
    return writer_asset(art_writer, kind, region_format(&art_memory, "a%zu", count), "",
                        writer_blob(art_writer, record, size));
}

fly_asset add_image(picture frames, int frame_count, int pivot_x, int pivot_y) {
    flyi_sprite sprite = {.width = frames.width,
                          .height = frames.height / frame_count,
                          .frame_count = frame_count,
                          .pivot_x = pivot_x,
                          .pivot_y = pivot_y};
    sprite.pixels =
        encode_pixels(art_writer, frames.pixels, sprite.width, sprite.height, frame_count);
    return add(FLY_ASSET_IMAGE, &sprite, sizeof sprite);
}

fly_asset add_map(map_sketch map) {
    const size_t cell_count = (size_t)map.columns * map.rows;
    flyi_map_layer *layers = region_alloc(&art_memory, map.layer_count, sizeof *layers);
    for (int i = 0; i < map.layer_count; i++) {
        layers[i] = (flyi_map_layer){.kind = FLY_LAYER_TILES,
                                     .flags = FLYI_MAP_VISIBLE,
                                     .tint = FLY_WHITE,
                                     .parallax = FLY_VEC2(1, 1)};
        layers[i].cells =
            writer_blob(art_writer, map.cells + i * cell_count, cell_count * sizeof(fly_tile));
    }
    flyi_map header = {.columns = map.columns,
                       .rows = map.rows,
                       .tile_width = map.tile_width,
                       .tile_height = map.tile_height,
                       .tile_count = map.tile_count,
                       .layer_count = map.layer_count};
    header.layers = writer_blob(art_writer, layers, map.layer_count * sizeof *layers);
    header.graphics =
        encode_tiles(art_writer, map.tiles, map.tile_count, map.tile_width, map.tile_height);
    return add(FLY_ASSET_MAP, &header, sizeof header);
}

const flyi_frame *frames_of(const fly_pack *pack, fly_asset image) {
    return flyi_pack_at(pack, flyi_sprite_of(pack, image)->pixels);
}

void assert_display_is_current(void) {
    const fly_display *display = &screen.desc.display;
    const size_t size = sizeof(uint16_t) * display->width * display->height;
    uint16_t *fresh = malloc(size);
    fly_area all = {0, 0, display->width, display->height};
    assert_int_equal(fly_renderer_read(screen.renderer, all, fresh), FLY_OK);
    bool same = memcmp(fresh, screen.pixels, size) == 0;
    free(fresh);
    assert_true(same);
}
