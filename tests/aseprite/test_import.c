// Frame times, tags and slices, as a game finds them in the pack.
#include "aseprite/aseprite.h"
#include "sample.h"

static void start_frames(sample *file) {
    start_file(file, 8, 8, ASE_RGBA);
    add_dot(file, 0, RED);
    for (int i = 1; i < 4; i++) {
        add_frame(file, 100);
    }
}

static void add_tag(sample *file, const char *name, int first, int last, int way, int repeat) {
    add_chunk(file, 0x2018);
    add_fields(file, "wddwwbwddws", 1, 0, 0, first, last, way, repeat, 0, 0, 0, name);
}

static const fly_pack *pack_of(sample *file) {
    pack_writer *writer = writer_create();
    bool done = import_bytes(import_aseprite, start_reading(file), NULL, writer);
    const fly_pack *pack = done ? writer_finish(writer, "sample") : NULL;
    stop_reading(file);
    assert_non_null(pack);
    pack = region_copy(&file->memory, pack, fly_pack_size(pack));
    writer_destroy(writer);
    return pack;
}

static void tags_play_in_their_direction_as_often_as_they_say(void **state) {
    static const struct {
        int direction, repeat;
        const char *frames;
    } cases[] = {
        {SHEET_FORWARD, 0, "12312312"},           {SHEET_REVERSE, 2, "32132111"},
        {SHEET_PING_PONG, 0, "12321232"},         {SHEET_PING_PONG, 1, "12333333"},
        {SHEET_PING_PONG_REVERSE, 3, "32123211"},
    };
    sample *file = *state;
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        start_frames(file);
        add_tag(file, "walk", 1, 3, cases[i].direction, cases[i].repeat);
        const fly_pack *pack = pack_of(file);
        fly_asset walk = fly_asset_find(pack, FLY_ASSET_ANIMATION, "sample/walk");
        for (uint32_t step = 0; step < 8; step++) {
            assert_int_equal(fly_animation_frame(pack, walk, 100 * step),
                             cases[i].frames[step] - '0');
        }
    }
}

static void a_tag_plays_the_repeats_of_a_tag_inside_it(void **state) {
    static const struct {
        int outer_way, first, last, way, repeat;
        const char *frames;
    } cases[] = {
        {SHEET_FORWARD, 1, 1, SHEET_FORWARD, 3, "01112301"},
        {SHEET_FORWARD, 1, 2, SHEET_REVERSE, 2, "02121302"},
        {SHEET_FORWARD, 1, 2, SHEET_PING_PONG, 2, "01213012"},
        {SHEET_REVERSE, 1, 2, SHEET_FORWARD, 2, "32121032"},
        {SHEET_FORWARD, 1, 2, SHEET_FORWARD, 0, "01230123"},
    };
    sample *file = *state;
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        start_frames(file);
        add_chunk(file, 0x2018);
        add_fields(file, "wddwwbwddws", 2, 0, 0, 0, 3, cases[i].outer_way, 0, 0, 0, 0, "all");
        add_fields(file, "wwbwddws", cases[i].first, cases[i].last, cases[i].way, cases[i].repeat,
                   0, 0, 0, "inner");
        const fly_pack *pack = pack_of(file);
        fly_asset all = fly_asset_find(pack, FLY_ASSET_ANIMATION, "sample/all");
        for (uint32_t step = 0; step < 8; step++) {
            assert_int_equal(fly_animation_frame(pack, all, 100 * step),
                             cases[i].frames[step] - '0');
        }
    }
}

static void a_frame_with_no_time_takes_the_headers(void **state) {
    sample *file = *state;
    start_file(file, 1, 1, ASE_RGBA);
    file->file.bytes[AT_SPEED] = 40;
    add_frame(file, 0);
    add_frame(file, 7);
    const fly_pack *pack = pack_of(file);
    fly_asset all = fly_asset_find(pack, FLY_ASSET_ANIMATION, "sample");
    assert_int_equal(fly_animation_get(pack, all).duration_ms, 147);
}

static void tags_beyond_the_frames_are_cut_or_dropped(void **state) {
    sample *file = *state;
    start_frames(file);
    add_tag(file, "long", 2, 9, SHEET_FORWARD, 0);
    add_tag(file, "gone", 4, 9, SHEET_FORWARD, 0);
    assert_warned(file, "\"long\" is cut");
    assert_logged(&file->log, "\"gone\" has no frames");
    assert_int_equal(file->document.sheet.tag_count, 1);
    assert_int_equal(file->document.sheet.tags[0].last, 3);
    add_tag(file, "odd", 0, 1, 4, 0);
    assert_refused(file, "unknown direction 4");
}

static void slices_give_hit_boxes_centres_and_the_pivot(void **state) {
    sample *file = *state;
    start_frames(file);
    add_chunk(file, 0x2022);
    add_fields(file, "ddds", 2, 0, 0, "sword");
    add_fields(file, "dddddddddd", 1, -2, 3, 4, 5, 3, 0, 0, 0, 0);
    add_chunk(file, 0x2022);
    add_fields(file, "ddds", 1, 3, 0, "body");
    add_fields(file, "ddddddddddd", 0, 1, 2, 6, 5, 2, 1, 3, 2, 4, 5);
    const fly_pack *pack = pack_of(file);
    fly_asset image = fly_asset_find(pack, FLY_ASSET_IMAGE, "sample");
    assert_int_equal(fly_image_get(pack, image).pivot_x, 5);
    assert_int_equal(fly_image_get(pack, image).pivot_y, 7);
    fly_slice body = fly_image_slice(pack, image, "body", 3);
    assert_memory_equal(&body, (&(fly_slice){{1, 2, 6, 5}, {3, 3, 3, 2}, 5, 7}), sizeof body);
    for (int frame = 0; frame < 4; frame++) {
        fly_area sword = fly_image_slice(pack, image, "sword", frame).bounds;
        assert_int_equal(sword.width, frame == 1 || frame == 2 ? 4 : 0);
    }
    assert_int_equal(fly_image_slice(pack, image, "sword", 2).bounds.x, -2);
}

static void slice_keys_must_be_in_order_and_within_the_frames(void **state) {
    sample *file = *state;
    for (int second = 1; second <= 4; second += 3) {
        start_frames(file);
        add_chunk(file, 0x2022);
        add_fields(file, "ddds", 2, 0, 0, "body");
        add_fields(file, "dddddddddd", 2, 0, 0, 1, 1, second, 0, 0, 1, 1);
        assert_reports(file, second == 4, second == 4 ? "after the last frame" : "out of order");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sample_test(tags_play_in_their_direction_as_often_as_they_say),
        sample_test(a_tag_plays_the_repeats_of_a_tag_inside_it),
        sample_test(a_frame_with_no_time_takes_the_headers),
        sample_test(tags_beyond_the_frames_are_cut_or_dropped),
        sample_test(slices_give_hit_boxes_centres_and_the_pivot),
        sample_test(slice_keys_must_be_in_order_and_within_the_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
