// Whatever the validators accept must be drawn within its bounds. The sanitizers watch the reads.
#include "art.h"
#include "base/hash.h"

#define SIDE 24

static fly_asset images[3], maps[2];

static picture holed(picture art) {
    art.pixels[1].a = art.pixels[art.width + 2].a = 0;
    return art;
}

static const fly_pack *make_pack(void) {
    static const tile_step steps[] = {{1, 10}, {2, 10}};
    static const fly_tile cells[] = {1, 2 | FLY_TILE_FLIP_X, 3, 4, 5, 1 | FLY_TILE_FLIP_X};
    start_pack();
    images[0] = add_image(holed(motley(12, 3, 5, 0)), 1, 0, 0);
    images[1] = add_image(holed(motley(5, 2, 2, 0)), 1, 0, 0);
    picture soft = motley(3, 2, 6, 0);
    soft.pixels[0].a = 100;
    images[2] = add_image(soft, 1, 0, 0);
    const tile_source tiles[] = {{.picture = motley(8, 3, 5, 0), .flips = 0x10},
                                 {.picture = holed(motley(8, 3, 5, 0)), .flips = 0x10},
                                 {.picture = motley(8, 3, 1, 0)},
                                 {.picture = motley(8, 3, 20, 0)},
                                 {.steps = steps, .step_count = 2},
                                 {.picture = holed(motley(12, 3, 5, 0)), .offset_y = 1}};
    maps[0] = add_map((map_sketch){3, 2, 8, 3, 1, 5, tiles, cells});
    maps[1] = add_map((map_sketch){1, 1, 8, 3, 1, 1, tiles + 5, cells});
    return finish_pack();
}

// Draws everything inside a clip, and checks that the border around it stays black.
static void draw_all(const fly_pack *pack) {
    fly_renderer_set_pack(screen.renderer, pack);
    fly_canvas *canvas = fly_renderer_begin(screen.renderer, 15);
    fly_canvas_clip(canvas, fly_xywh(3, 3, SIDE - 6, SIDE - 6));
    for (int i = 0; i < 6; i++) {
        fly_image_style style = {.flip_x = i / 3, .from_corner = true};
        fly_draw_image(canvas, images[i % 3], fly_xy(i < 3 ? 3 : 9, 3 + 3 * i), &style);
    }
    fly_draw_map(canvas, maps[0], &(fly_layer_style){.offset = fly_xy(0, 2), .wrap_y = true});
    fly_draw_map(canvas, maps[0], &(fly_layer_style){.offset = fly_xy(8, 9)});
    fly_draw_map(canvas, maps[1], &(fly_layer_style){.offset = fly_xy(5, 9)});
    show();
    fly_area lit = lit_area();
    assert_true(lit.x >= 3 && lit.y >= 3);
    assert_true(lit.x + lit.width <= SIDE - 3 && lit.y + lit.height <= SIDE - 3);
}

static void any_one_changed_byte_is_refused_or_harmless(void **state) {
    static const uint8_t changes[] = {0x01, 0x04, 0x20, 0x80, 0xFF};
    const fly_pack *sound = make_pack();
    const size_t size = fly_pack_size(sound);
    fly_pack *pack = malloc(size);
    uint8_t *bytes = (uint8_t *)pack;
    int refused = 0, drawn = 0;
    open_screen(SIDE, SIDE, NULL);
    for (size_t at = sizeof *pack; at < size; at++) {
        for (size_t i = 0; i < FLY_COUNT(changes); i++) {
            memcpy(bytes, sound, size);
            bytes[at] ^= changes[i];
            pack->crc = flyi_crc32(0, bytes + 8, size - 8);
            if (fly_pack_check(pack, size, NULL) == FLY_OK) {
                draw_all(pack);
                drawn++;
            } else {
                refused++;
            }
        }
    }
    free(pack);
    assert_true(refused > 2000 && drawn > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_one_changed_byte_is_refused_or_harmless)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
