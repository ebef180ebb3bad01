#include "support/test.h"

#include "assets/map.h"
#include "assets/sprite.h"
#include "base/parts.h"
#include "fuzz.h"
#include "picture/picture.h"
#include "support/files.h"
#include "tiled/tiled.h"

static region memory;
static pack_writer *writer;
static const fly_pack *pack;
static fly_asset map, hero;

static bool import_hero(import *in) {
    static const rgba pixels[3 * 4] = {{1, 2, 3, 255}};
    static const sheet_slice slices[] = {
        {.name = "hit", .frame = 1, .bounds = {1, 0, 3, 2}, .center = {1, 1, 1, 1}},
        {.name = "hit", .frame = 2},
        {.name = "feet", .bounds = {0, 1, 2, 1}, .has_pivot = true, .pivot_x = 2, .pivot_y = 1},
    };
    sheet frames = {2,
                    2,
                    3,
                    pixels,
                    (const int[]){10, 0, 30},
                    .slices = slices,
                    .slice_count = FLY_COUNT(slices)};
    return import_sheet(in, &frames);
}

static bool import_words(import *in) {
    return import_add(in, FLY_ASSET_DATA, writer_blob(in->pack, "\3\0\0\0abc", 8));
}

static int make_pack(void **state) {
    source file;
    writer = writer_create();
    assert_true(read_file(&memory, at_file(NULL), FUZZ_SEEDS "/tiled/everything.tmx", &file));
    assert_true(import_bytes(import_tiled, file, NULL, writer));
    assert_true(import_bytes(import_hero, (source){"hero", NULL, 0}, NULL, writer));
    assert_true(import_bytes(import_words, (source){"words.v2.txt", NULL, 0}, NULL, writer));
    pack = writer_finish(writer, "test");
    map = fly_asset_find(pack, FLY_ASSET_MAP, "everything");
    hero = fly_asset_find(pack, FLY_ASSET_IMAGE, "hero");
    return !map || !hero;
}

static int free_pack(void **state) {
    writer_destroy(writer);
    region_free(&memory);
    return 0;
}

static fly_pack *copy_pack(void) {
    return region_copy(&memory, pack, pack->size);
}

static void each_kind_of_failure_has_its_result_and_a_log_line(void **state) {
    test_log log = {0};
    fly_logger logger = test_logger(&log);
    fly_pack *copy = copy_pack();
    assert_int_equal(fly_pack_check(pack, pack->size + 100, &logger), FLY_OK);
    assert_int_equal(fly_pack_check(NULL, 100, &logger), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_pack_check(pack, 3, &logger), FLY_ERROR_DAMAGED);
    assert_int_equal(fly_pack_check(pack, pack->size - 1, &logger), FLY_ERROR_DAMAGED);
    assert_logged(&log, "cut short");
    copy->version++;
    assert_int_equal(fly_pack_check(copy, pack->size, &logger), FLY_ERROR_NEWER);
    assert_logged(&log, "later version");
    assert_int_equal(log.lines, 4);
}

static void any_changed_byte_fails_the_check(void **state) {
    uint8_t *bytes = (uint8_t *)copy_pack();
    for (size_t i = 0; i < pack->size; i++) {
        bytes[i] ^= (uint8_t)(1 << i % 8);
        assert_int_not_equal(fly_pack_check((const fly_pack *)bytes, pack->size, NULL), FLY_OK);
        bytes[i] ^= (uint8_t)(1 << i % 8);
    }
}

// The sanitizers judge the reading; the counts show that both outcomes were reached.
static void damage_behind_a_right_checksum_is_refused_or_harmless(void **state) {
    const uint32_t values[] = {0, pack->size - 4, 0xFFFFFFFC};
    uint32_t *words = malloc(pack->size);
    int outcomes[2] = {0, 0};
    assert_non_null(words);
    for (size_t i = 0; i < pack->size / 4 * FLY_COUNT(values); i++) {
        memcpy(words, pack, pack->size);
        words[i / FLY_COUNT(values)] = values[i % FLY_COUNT(values)];
        seal_pack((uint8_t *)words, pack->size);
        bool passed = fly_pack_check((const fly_pack *)words, pack->size, NULL) == FLY_OK;
        outcomes[passed]++;
        if (passed) {
            walk_pack((const fly_pack *)words);
        }
    }
    free(words);
    assert_true(outcomes[0] > 500 && outcomes[1] > 500);
}

static void assets_are_found_by_kind_and_name_or_path(void **state) {
    fly_asset words = fly_asset_find(pack, FLY_ASSET_DATA, "words.v2");
    size_t size;
    assert_string_equal(fly_asset_data(pack, words, &size), "abc");
    assert_int_equal(size, 3);
    assert_int_equal(fly_asset_find(pack, FLY_ASSET_DATA, "../a.b/words.v2.txt"), words);
    assert_int_equal(fly_asset_find(pack, FLY_ASSET_ANIMATION, "hero"), hero + 1);
    static const char *const absent[] = {"", "her", "heroes", "everything", ".", "a.b/", NULL};
    for (size_t i = 0; i < FLY_COUNT(absent); i++) {
        assert_int_equal(fly_asset_find(pack, FLY_ASSET_IMAGE, absent[i]), 0);
    }
}

static void packs_are_compatible_while_their_names_and_kinds_agree(void **state) {
    pack_writer *writers[3];
    const fly_pack *packs[3];
    for (int i = 0; i < 3; i++) {
        writers[i] = writer_create();
        uint32_t record = writer_blob(writers[i], i ? "\1\0\0\0a" : "\1\0\0\0b", 6);
        writer_asset(writers[i], FLY_ASSET_DATA, i == 2 ? "other" : "same", "", record);
        packs[i] = writer_finish(writers[i], "test");
    }
    assert_true(fly_pack_compatible(packs[0], packs[1]));
    assert_false(fly_pack_compatible(packs[1], packs[2]));
    assert_false(fly_pack_compatible(packs[0], NULL));
    for (int i = 0; i < 3; i++) {
        writer_destroy(writers[i]);
    }
}

static void a_slice_holds_from_its_key_to_the_next(void **state) {
    fly_slice hit = fly_image_slice(pack, hero, "hit", 1);
    assert_memory_equal(&hit, (&(fly_slice){{1, 0, 3, 2}, {2, 1, 1, 1}, 2, 1}), sizeof hit);
    assert_int_equal(fly_image_slice(pack, hero, "hit", 0).bounds.width, 0);
    assert_int_equal(fly_image_slice(pack, hero, "hit", 2).bounds.width, 0);
    assert_int_equal(fly_image_slice(pack, hero, "feet", 2).bounds.width, 2);
    assert_int_equal(fly_image_slice(pack, hero, "feet", 3).bounds.width, 0);
    assert_int_equal(fly_image_get(pack, hero).pivot_y, 2);
}

static void what_names_nothing_gives_zeros_and_empty_strings(void **state) {
    const struct {
        const fly_pack *pack;
        fly_asset id;
        int32_t index;
    } cases[] = {{NULL, map, 0},   {pack, 0, 0},           {pack, UINT16_MAX, 0},
                 {pack, hero, -1}, {pack, map, INT32_MIN}, {pack, map, 8191}};
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        const fly_pack *from = cases[i].pack;
        fly_asset id = cases[i].id;
        int32_t index = cases[i].index;
        assert_string_equal(fly_map_layer(from, id, index).name, "");
        assert_string_equal(fly_map_object(from, id, index).class_name, "");
        assert_string_equal(fly_map_tile_info(from, id, (fly_tile)index).class_name, "");
        assert_int_equal(fly_map_tile(from, id, 0, index, index), 0);
        assert_int_equal(fly_map_find_layer(from, id, NULL), -1);
        assert_int_equal(fly_map_find_object(from, id, NULL), -1);
        assert_int_equal(fly_map_find_object_id(from, id, index), -1);
        assert_int_equal(fly_animation_frame(from, id, 5), 0);
        assert_int_equal(fly_image_slice(from, id, "feet", index).bounds.width, 0);
        assert_int_equal(fly_property_int(fly_map_object(from, id, index).properties, NULL, 7), 7);
        assert_null(fly_asset_data(from, id, NULL));
    }
    assert_int_equal(fly_pack_size(NULL), 0);
    assert_int_equal(fly_asset_find(NULL, FLY_ASSET_MAP, "everything"), 0);
}

// Packs outlive builds, and are read in place by compilers of every kind.
static void stored_records_keep_their_sizes(void **state) {
    static const size_t sizes[][2] = {
        {sizeof(fly_pack), 28},        {sizeof(flyi_map_extension), 32},
        {sizeof(flyi_part), 32},       {sizeof(flyi_entry), 16},
        {sizeof(flyi_sprite), 20},     {sizeof(flyi_slice), 28},
        {sizeof(flyi_animation), 16},  {sizeof(flyi_map), 48},
        {sizeof(flyi_map_layer), 48},  {sizeof(flyi_map_tile), 12},
        {sizeof(flyi_map_object), 52}, {sizeof(flyi_property), 12},
    };
    for (size_t i = 0; i < FLY_COUNT(sizes); i++) {
        assert_int_equal(sizes[i][0], sizes[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_failure_has_its_result_and_a_log_line),
        cmocka_unit_test(any_changed_byte_fails_the_check),
        cmocka_unit_test(damage_behind_a_right_checksum_is_refused_or_harmless),
        cmocka_unit_test(assets_are_found_by_kind_and_name_or_path),
        cmocka_unit_test(packs_are_compatible_while_their_names_and_kinds_agree),
        cmocka_unit_test(a_slice_holds_from_its_key_to_the_next),
        cmocka_unit_test(what_names_nothing_gives_zeros_and_empty_strings),
        cmocka_unit_test(stored_records_keep_their_sizes),
    };
    return cmocka_run_group_tests(tests, make_pack, free_pack);
}
