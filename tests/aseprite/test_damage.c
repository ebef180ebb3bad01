// Files that are damaged, beyond the limits, or hold things that are not imported.
#include "sample.h"

static void start_dot(sample *file) {
    start_file(file, 1, 1, ASE_RGBA);
    add_dot(file, 0, RED);
}

// Sets the sizes for the last time, so that the bytes can be spoilt.
static void seal(sample *file) {
    assert_loads(file);
    file->frame_start = 0;
}

static void a_file_cut_anywhere_is_refused(void **state) {
    sample *file = *state;
    start_dot(file);
    add_frame(file, 100);
    add_link(file, (cel_desc){0}, 0);
    seal(file);
    while (file->file.size) {
        file->file.size--;
        assert_refused(file, file->file.size < 6 ? "not an Aseprite file" : "the file ends");
    }
}

static void a_chunk_cut_anywhere_is_refused(void **state) {
    sample *file = *state;
    for (int kind = 0; kind < 3; kind++) {
        start_dot(file);
        if (kind == 0) {
            add_layer(file, (layer_desc){.kind = ASE_TILEMAP_LAYER});
        } else if (kind == 1) {
            add_palette(file, 0, 2, (rgba[]){RED, BLUE});
        } else {
            add_frame(file, 100);
            add_cel_header(file, (cel_desc){0}, RAW_CEL);
            add_fields(file, "wwd", 1, 1, 0);
        }
        assert_loads(file);
        while (--file->file.size >= file->chunk_start + 6) {
            assert_refused(file, "too short");
        }
        assert_refused(file, "does not fit frame");
    }
}

static void spoilt_fields_are_named_with_their_place(void **state) {
    enum { LAYER = 144 + 6, CEL = LAYER + 27 };
    static const struct {
        size_t at;
        uint8_t value;
        const char *words;
    } cases[] = {
        {6, 0, "empty"},
        {9, 0x40, "pixels a side"},
        {12, 24, "at byte 12: the colour depth is 24"},
        {132, 0, "at byte 128: the header of frame 0"},
        {LAYER + 2, 3, "at byte 144: layer \"Ink\": layer type 3"},
        {LAYER + 2, ASE_GROUP, "is a group"},
        {LAYER + 4, 1, "no group to hold it"},
        {LAYER + 10, 19, "blend mode 19"},
        {CEL, 1, "layer 1, which is missing"},
        {CEL + 7, 4, "cel type 4"},
        {CEL + 7, TILEMAP_CEL, "does not belong"},
        {CEL + 7, LINKED_CEL, "no earlier cel"},
        {CEL + 16, 2, "not the 8 bytes expected"},
        {CEL + 16, 0, "not the 0 bytes expected"},
        {CEL + 23, 0x55, "compressed data is damaged"},
    };
    sample *file = *state;
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        start_dot(file);
        seal(file);
        file->file.bytes[cases[i].at] = cases[i].value;
        assert_refused(file, cases[i].words);
    }
}

static void two_cels_in_one_place_are_refused(void **state) {
    sample *file = *state;
    start_dot(file);
    add_cel(file, (cel_desc){0}, &BLUE);
    assert_refused(file, "two cels in frame 0");
}

static void huge_claims_are_refused_before_any_work(void **state) {
    sample *file = *state;
    start_dot(file);
    add_cel_header(file, (cel_desc){0}, COMPRESSED_CEL);
    add_fields(file, "ww", 65535, 65535);
    assert_refused(file, "hold more than");

    start_dot(file);
    add_chunk(file, 0x2023);
    add_fields(file, "dddwwddddsd", 0, EMBEDDED, -1, 8000, 8000, 0, 0, 0, 0, "Walls", 0);
    assert_refused(file, "tile set \"Walls\": the cels and tile sets hold more than");

    start_file(file, 8192, 8192, ASE_RGBA);
    file->file.bytes[AT_FLAGS] |= GROUPS_BLEND;
    for (int group = 0; group < 17; group++) {
        add_layer(file, (layer_desc){.kind = ASE_GROUP});
        add_layer(file, (layer_desc){.depth = 1});
        add_cel(file, (cel_desc){.layer = 2 * group + 1}, &RED);
    }
    assert_refused(file, "the layers of all frames cover");
}

static void start_nested(sample *file, int side, int depth) {
    start_file(file, side, side, ASE_RGBA);
    file->file.bytes[AT_FLAGS] |= GROUPS_BLEND;
    for (int level = 0; level < depth; level++) {
        add_layer(file, (layer_desc){.kind = ASE_GROUP, .depth = level});
    }
    add_layer(file, (layer_desc){.depth = depth});
    add_cel(file, (cel_desc){.layer = depth}, &RED);
}

static void groups_nest_up_to_the_limit(void **state) {
    sample *file = *state;
    start_nested(file, 1, MAX_NESTING);
    assert_loads(file);
    assert_pixel(file, 0, RED);
    start_nested(file, 1, MAX_NESTING + 1);
    assert_refused(file, "nested more than");
    start_nested(file, 8192, 3);
    assert_refused(file, "3 levels of groups");
}

static void what_is_ignored_gets_a_warning(void **state) {
    static const struct {
        int type, first_field;
        const char *words; // null if nothing is lost
    } cases[] = {
        {0x2016, 0, "type 0x2016"}, {0x2020, 1, "user data"},      {0x2020, 4, "user data"},
        {0x2020, 2, NULL},          {0x2007, 2, "colour profile"}, {0x2007, 1, NULL},
        {0x2006, 0, NULL},
    };
    sample *file = *state;
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        start_dot(file);
        add_chunk(file, cases[i].type);
        add_fields(file, "dd", cases[i].first_field, 0);
        if (cases[i].words) {
            assert_warned(file, cases[i].words);
        } else {
            assert_loads(file);
        }
    }
    start_dot(file);
    seal(file);
    file->file.bytes[AT_PIXEL_WIDTH] = 2;
    file->file.bytes[AT_PIXEL_WIDTH + 1] = 1;
    assert_warned(file, "pixel ratio of 2:1");
    add_fields(file, "d", 0);
    assert_warned(file, "after the last frame");
    file->file.bytes[128 + 6] = 1;
    assert_warned(file, "after a frame's last chunk");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sample_test(a_file_cut_anywhere_is_refused),
        sample_test(a_chunk_cut_anywhere_is_refused),
        sample_test(spoilt_fields_are_named_with_their_place),
        sample_test(two_cels_in_one_place_are_refused),
        sample_test(huge_claims_are_refused_before_any_work),
        sample_test(groups_nest_up_to_the_limit),
        sample_test(what_is_ignored_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
