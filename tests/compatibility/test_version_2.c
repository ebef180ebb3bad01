// A pack of version 2, with each kind of record that version 1 lacks. The expected values follow
// from the files in version_2/sources.
#include "engine/rig.h"

#include "assets/font.h"
#include "assets/image.h"
#include "assets/map.h"
#include "assets/sound_module.h"

#define RATE 22050

static _Alignas(8) uint8_t bytes[8192];
static const fly_pack *const pack = (const fly_pack *)bytes;

static int load_pack(void **state) {
    FILE *file = fopen(FIXTURES "version_2/assets.flypack", "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    assert_int_equal(fly_pack_check(pack, size, NULL), FLY_OK);
    return 0;
}

static fly_asset map(const char *name) {
    return fly_asset_find(pack, FLY_ASSET_MAP, name);
}

static fly_asset music(const char *name) {
    return fly_asset_find(pack, FLY_ASSET_MUSIC, name);
}

static void it_has_each_new_kind_of_record(void **state) {
    assert_int_equal(fly_pack_identity(pack), 0x3E993814);
    const flyi_sprite *sky = flyi_sprite_of(pack, fly_asset_find(pack, FLY_ASSET_IMAGE, "sky"));
    assert_true(flyi_has_streaks(flyi_pack_at(pack, sky->pixels)));

    const flyi_map_extension *west = flyi_map_extension_of(flyi_map_of(pack, map("west")));
    assert_true(west->fixed_kinds && west->part_count && west->neighbor_count);

    const flyi_font_extras *extras = flyi_font_get_extras(
        flyi_pack_asset(pack, fly_asset_find(pack, FLY_ASSET_FONT, "pairs"), FLY_ASSET_FONT));
    assert_true(extras->composition_count && extras->rows);

    const flyi_sound *score = flyi_sound_find(pack, music("round"));
    assert_true(score->loop_trim && score->loop_end < score->length);

    const flyi_sound *tune = flyi_sound_find(pack, music("tune"));
    assert_int_equal(tune->encoding, FLYI_SOUND_MODULE);
    const flyi_module *module = flyi_pack_at(pack, tune->instruments);
    const flyi_source *source = flyi_pack_at(pack, module->sources);
    const flyi_sound *sample = flyi_pack_at(pack, source->sound);
    assert_int_equal(sample->encoding, FLYI_SOUND_PCM8);
}

static void draw_assets(fly_canvas *canvas, const void *state) {
    fly_draw_map(canvas, map("west"), NULL);
    fly_draw_image(canvas, fly_asset_find(pack, FLY_ASSET_IMAGE, "sky"), fly_xy(0, 16),
                   &(fly_image_style){.from_corner = true});
}

static void its_streaks_and_tiles_still_draw(void **state) {
    static const fly_scene_type scenes[] = {{.draw = draw_assets}};
    fly_game game = {.width = 64, .height = 32, .pack = pack, .scenes = FLY_LIST(scenes)};
    rig test = {0};
    rig_start(&test, &game);
    rig_run(&test, 1);
    assert_pixel(&test, 7, 15, RED);
    for (int32_t x = 0; x < 64; x++) {
        assert_pixel(&test, x, 19, BLUE);
        assert_pixel(&test, x, 20, x < 32 ? CYAN : GREEN);
    }
    assert_int_equal(test.log.lines, 0);
    rig_free(&test);
}

static void its_font_still_kerns_and_composes(void **state) {
    fly_text_style style = {.font = fly_asset_find(pack, FLY_ASSET_FONT, "pairs")};
    assert_int_equal(fly_measure_text(pack, &style, "TL").width, 8);
    assert_int_equal(fly_measure_text(pack, &style, "LT").width, 6);
    assert_int_equal(fly_measure_text(pack, &style, "T\u030C").width, 7);
}

static fly_fix ground_at(const fly_physics *physics, int32_t x) {
    fly_hit hit;
    assert_true(fly_query_ray(physics, fly_xy(x, 0), fly_xy(x, 16), NULL, &hit));
    return hit.position.y;
}

static void its_map_still_has_its_shapes_and_its_neighbour(void **state) {
    static uint64_t memory[2048];
    fly_physics *physics;
    assert_int_equal(fly_physics_init(&physics, &(fly_physics_desc){0}, memory, sizeof memory),
                     FLY_OK);
    fly_terrain terrain = fly_map_terrain(pack, map("west"));
    fly_physics_set_terrain(physics, &terrain);
    assert_near(ground_at(physics, 4), FLY_FIX(13), FLY_ONE / 64);
    assert_near(ground_at(physics, 12), FLY_FIX(15), FLY_ONE / 64);
    assert_near(ground_at(physics, 28), FLY_FIX(8), FLY_ONE / 64);

    fly_map_info info = fly_map_get(pack, map("west"));
    assert_true(info.world_x == -32 && info.world_y == 8);
    fly_vec2 point = fly_xy(35, 4);
    assert_int_equal(fly_map_beyond(pack, map("west"), &point), map("east"));
    assert_at(point, 3, 4);
}

static fly_audio *play(const char *name) {
    static _Alignas(8) uint8_t memory[4096];
    fly_audio *mixer;
    fly_audio_state wanted = {0};
    fly_audio_init(&mixer, &(fly_audio_desc){.pack = pack}, memory, sizeof memory);
    fly_audio_set_music(&wanted, music(name), NULL);
    fly_audio_follow(mixer, &wanted);
    return mixer;
}

// How often the next quarter of a second crosses zero upwards.
static int next_crossings(fly_audio *mixer) {
    int16_t samples[RATE / 4];
    fly_audio_mix(mixer, samples, FLY_COUNT(samples));
    int crossings = 0;
    for (size_t at = 1; at < FLY_COUNT(samples); at++) {
        crossings += samples[at - 1] < 0 && samples[at] >= 0;
    }
    return crossings;
}

// Its notes are at 220, 440 and 880 Hz, and the loop holds the second alone.
static void its_score_still_loops_before_its_end(void **state) {
    fly_audio *mixer = play("round");
    assert_near(next_crossings(mixer), 220 / 4, 3);
    for (int pass = 0; pass < 3; pass++) {
        assert_near(next_crossings(mixer), 440 / 4, 12);
    }
}

// The module lasts under five seconds, so this goes round its loop. The counts are those of the
// mixer that the pack was written for.
static void its_module_still_sounds(void **state) {
    static const int each_second[] = {565, 596, 609, 646, 678, 640, 676, 681};
    fly_audio *mixer = play("tune");
    for (size_t second = 0; second < FLY_COUNT(each_second); second++) {
        int crossings = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            crossings += next_crossings(mixer);
        }
        assert_near(crossings, each_second[second], 10);
    }
}

static void strings_still_have_their_translations(void **state) {
    static _Alignas(8) uint8_t stored[512];
    const fly_pack *strings = (const fly_pack *)stored;
    FILE *file = fopen(FIXTURES "version_2/strings.flypack", "rb");
    assert_non_null(file);
    size_t size = fread(stored, 1, sizeof stored, file);
    fclose(file);
    assert_int_equal(fly_pack_check(strings, size, NULL), FLY_OK);
    assert_int_equal(fly_pack_identity(strings), 0x8A2A9A5E);
    fly_asset french = fly_asset_find(strings, FLY_ASSET_LANGUAGE, "fr");
    assert_string_equal(fly_string_named(strings, french, "sign.well"), "Un puits à sec");
    assert_string_equal(fly_string_named(strings, french, "only"), "Only");
    assert_string_equal(fly_string_named(strings, 0, "gold"), "Gold: %d");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_each_new_kind_of_record),
        cmocka_unit_test(its_streaks_and_tiles_still_draw),
        cmocka_unit_test(its_font_still_kerns_and_composes),
        cmocka_unit_test(its_map_still_has_its_shapes_and_its_neighbour),
        cmocka_unit_test(its_score_still_loops_before_its_end),
        cmocka_unit_test(its_module_still_sounds),
        cmocka_unit_test(strings_still_have_their_translations),
    };
    return cmocka_run_group_tests(tests, load_pack, NULL);
}
