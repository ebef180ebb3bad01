#include "engine/rig.h"

static fly_buffer load(const char *path) {
    static _Alignas(8) uint8_t bytes[16384];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    fly_buffer buffer = {bytes, fread(bytes, 1, sizeof bytes, file), sizeof bytes};
    fclose(file);
    return buffer;
}

static const fly_pack *load_pack(void) {
    fly_buffer file = load(FIXTURES "version_1/assets.flypack");
    assert_int_equal(fly_pack_check(file.bytes, file.size, NULL), FLY_OK);
    return file.bytes;
}

static void draw_assets(fly_canvas *canvas, const void *state) {
    const fly_pack *pack = fly_canvas_pack(canvas);
    fly_text_style style = {.font = fly_asset_find(pack, FLY_ASSET_FONT, "banner")};
    fly_draw_map(canvas, fly_asset_find(pack, FLY_ASSET_MAP, "room"), NULL);
    fly_draw_animation(canvas, fly_asset_find(pack, FLY_ASSET_ANIMATION, "blink"), fly_xy(4, 4),
                       NULL);
    fly_draw_animation(canvas, fly_asset_find(pack, FLY_ASSET_ANIMATION, "puff/burst"),
                       fly_xy(24, 24), NULL);
    fly_draw_text(canvas, fly_xy(70, 2), &style, "One");
}

static void its_pack_still_draws(void **state) {
    static const fly_scene_type scenes[] = {{.draw = draw_assets}};
    fly_game game = {.width = 128, .height = 64, .pack = load_pack(), .scenes = FLY_LIST(scenes)};
    rig test = {0};
    rig_start(&test, &game);
    rig_run(&test, 7);
    assert_pixel(&test, 4, 4, CYAN);
    assert_pixel(&test, 0, 63, RED);
    assert_pixel(&test, 48, 16, GREEN);
    assert_int_equal(fly_engine_frame_hash(test.fly), 0x66CD34A5);
    assert_int_equal(test.log.lines, 0);
    rig_free(&test);
}

static void its_pack_still_has_its_objects_and_kinds(void **state) {
    const fly_pack *pack = load_pack();
    fly_asset room = fly_asset_find(pack, FLY_ASSET_MAP, "room");
    fly_object crate = fly_map_object(pack, room, fly_map_find_object_id(pack, room, 1));
    assert_string_equal(crate.class_name, "crate");
    assert_at(crate.center, 24, 16);
    assert_int_equal(fly_property_int(crate.properties, "weight", 0), 7);
    fly_terrain terrain = fly_map_terrain(pack, room);
    assert_int_equal(fly_terrain_kind(&terrain, 7, 2), FLY_TILE_HAZARD);
    assert_string_equal(fly_asset_data(pack, fly_asset_find(pack, FLY_ASSET_DATA, "note"), NULL),
                        "kept");
}

// Each of these is 441 Hz, so 4,410 samples cross zero upwards about 88 times.
static void its_pack_still_sounds(void **state) {
    static const char *const names[] = {"pcm", "adpcm", "beep"};
    static _Alignas(8) uint8_t memory[4096];
    const fly_pack *pack = load_pack();
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        fly_audio *mixer;
        int16_t samples[4410];
        fly_audio_init(&mixer, &(fly_audio_desc){.pack = pack}, memory, sizeof memory);
        assert_int_equal(
            fly_audio_play(mixer, fly_asset_find(pack, FLY_ASSET_SOUND, names[i]), NULL), FLY_OK);
        fly_audio_mix(mixer, samples, FLY_COUNT(samples));
        int crossings = 0;
        for (size_t at = 1; at < FLY_COUNT(samples); at++) {
            crossings += samples[at - 1] < 0 && samples[at] >= 0;
        }
        assert_near(crossings, 88, 3);
    }
}

// While the simulation version is unchanged this checks the hashes too, and so fails if a change
// to what a tick does has not raised it.
static void its_recording_still_plays(void **state) {
    fly_buffer file = load(FIXTURES "version_1/playground.flyrec");
    fly_game game = playground();
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    assert_int_equal(fly_replay_start(fly, fly_buffer_source(&file)), FLY_OK);
    assert_int_equal(*(uint32_t *)fly_save_data(fly, 0), 0x201);
    if (fly_engine_run(fly) != FLY_OK) {
        fail_msg("raise FLYI_SIMULATION_VERSION if this change is meant: %s", test.log.text);
    }
    assert_int_equal(fly_engine_ticks(fly), 300);
    assert_int_equal(*(uint32_t *)fly_save_data(fly, 0), 0x201 + 7);
    rig_free(&test);
}

static void its_save_still_loads(void **state) {
    fly_buffer file = load(FIXTURES "version_1/score.sav");
    uint8_t disk[FLY_MEMORY_STORAGE_SIZE(1, 64)];
    fly_storage storage;
    fly_storage_in_memory(&storage, disk, sizeof disk);
    storage.write(storage.user, "score", &(fly_storage_part){file.bytes, file.size}, 1);
    char data[12];
    fly_record record = {"score", 3, sizeof data};
    assert_int_equal(fly_save_load(&storage, &record, data, sizeof data, NULL, NULL), FLY_OK);
    assert_string_equal(data, "first score");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_pack_still_draws),
        cmocka_unit_test(its_pack_still_has_its_objects_and_kinds),
        cmocka_unit_test(its_pack_still_sounds),
        cmocka_unit_test(its_recording_still_plays),
        cmocka_unit_test(its_save_still_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
