#include "sample.h"

static void cels_are_placed_and_clipped(void **state) {
    sample *file = *state;
    start_file(file, 2, 2, ASE_RGBA);
    add_layer(file, (layer_desc){0});
    add_cel(file, (cel_desc){.x = -1, .y = 1, .width = 2, .height = 2},
            (rgba[]){RED, GREEN, BLUE, BLUE});
    add_frame(file, 100);
    add_cel(file, (cel_desc){.x = 1, .y = -1, .width = 2, .height = 2},
            (rgba[]){RED, RED, BLUE, GREEN});
    assert_loads(file);
    const rgba expected[] = {CLEAR, CLEAR, GREEN, CLEAR, CLEAR, BLUE, CLEAR, CLEAR};
    assert_memory_equal(file->document.sheet.pixels, expected, sizeof expected);
}

static void raw_grey_cels_keep_their_alpha(void **state) {
    sample *file = *state;
    start_file(file, 1, 1, ASE_GRAYSCALE);
    add_layer(file, (layer_desc){0});
    add_cel_header(file, (cel_desc){0}, RAW_CEL);
    add_fields(file, "wwbb", 1, 1, 70, 200);
    assert_loads(file);
    assert_pixel(file, 0, ((rgba){70, 70, 70, 200}));
}

static void grey_files_draw_hue_modes_as_normal(void **state) {
    sample *file = *state;
    start_file(file, 1, 1, ASE_GRAYSCALE);
    add_layer(file, (layer_desc){0});
    add_layer(file, (layer_desc){.blend = ASE_HUE});
    add_cel(file, (cel_desc){0}, (uint8_t[]){10, 255});
    add_cel(file, (cel_desc){.layer = 1}, (uint8_t[]){90, 255});
    assert_loads(file);
    assert_pixel(file, 0, ((rgba){90, 90, 90, 255}));
}

static void opacities_multiply_unless_the_header_disowns_the_layers(void **state) {
    sample *file = *state;
    start_file(file, 1, 1, ASE_RGBA);
    add_layer(file, (layer_desc){.fade = 127});
    add_cel(file, (cel_desc){.fade = 127}, &RED);
    assert_loads(file);
    assert_pixel(file, 0, ((rgba){255, 0, 0, 64}));
    file->file.bytes[AT_FLAGS] = 0;
    assert_loads(file);
    assert_pixel(file, 0, ((rgba){255, 0, 0, 128}));
}

static void hidden_layers_hidden_groups_and_references_are_left_out(void **state) {
    sample *file = *state;
    start_file(file, 1, 1, ASE_RGBA);
    add_dot(file, 0, RED);
    add_layer(file, (layer_desc){.toggled_flags = VISIBLE});
    add_layer(file, (layer_desc){.kind = ASE_GROUP, .toggled_flags = VISIBLE});
    add_layer(file, (layer_desc){.kind = ASE_GROUP, .depth = 1});
    add_layer(file, (layer_desc){.depth = 2});
    add_cel(file, (cel_desc){.layer = 1}, &GREEN);
    add_cel(file, (cel_desc){.layer = 4}, &GREEN);
    assert_loads(file);
    add_layer(file, (layer_desc){.toggled_flags = REFERENCE});
    add_cel(file, (cel_desc){.layer = 5}, &BLUE);
    assert_warned(file, "layer \"Ink\": a reference layer");
    assert_pixel(file, 0, RED);
}

static void a_group_fades_as_one_only_if_the_header_says_so(void **state) {
    sample *file = *state;
    start_file(file, 1, 1, ASE_RGBA);
    add_dot(file, 0, RED);
    add_layer(file, (layer_desc){.kind = ASE_GROUP, .blend = ASE_ADDITION, .fade = 155});
    add_layer(file, (layer_desc){.depth = 1});
    add_layer(file, (layer_desc){.kind = ASE_GROUP, .depth = 1});
    add_layer(file, (layer_desc){.depth = 2});
    add_cel(file, (cel_desc){.layer = 4}, &BLUE);
    add_cel(file, (cel_desc){.layer = 2}, &GREEN);
    assert_loads(file);
    assert_pixel(file, 0, BLUE);
    file->file.bytes[AT_FLAGS] |= GROUPS_BLEND;
    assert_loads(file);
    assert_pixel(file, 0, ((rgba){255, 0, 100, 255}));
}

static void a_z_index_passes_the_layer_on_which_it_lands(void **state) {
    static const struct {
        int red, green, blue;
        rgba front;
    } cases[] = {
        {1, 0, 0, {0, 0, 255, 255}},
        {2, 0, 0, {255, 0, 0, 255}},
        {0, 0, -1, {0, 255, 0, 255}},
        {2, 1, 0, {255, 0, 0, 255}},
    };
    sample *file = *state;
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        start_file(file, 1, 1, ASE_RGBA);
        for (int layer = 0; layer < 3; layer++) {
            add_layer(file, (layer_desc){0});
        }
        add_cel(file, (cel_desc){.layer = 0, .z_index = cases[i].red}, &RED);
        add_cel(file, (cel_desc){.layer = 1, .z_index = cases[i].green}, &GREEN);
        add_cel(file, (cel_desc){.layer = 2, .z_index = cases[i].blue}, &BLUE);
        assert_loads(file);
        assert_pixel(file, 0, cases[i].front);
    }
}

static void no_z_index_goes_under_the_background(void **state) {
    sample *file = *state;
    for (int lift = 0; lift <= 5; lift += 5) {
        start_file(file, 1, 1, ASE_RGBA);
        add_layer(file, (layer_desc){.toggled_flags = BACKGROUND});
        add_layer(file, (layer_desc){0});
        add_cel(file, (cel_desc){.layer = 0, .z_index = lift}, &BLUE);
        add_cel(file, (cel_desc){.layer = 1, .z_index = lift ? 0 : -1}, &RED);
        assert_loads(file);
        assert_pixel(file, 0, RED);
    }
}

static void a_z_index_cannot_leave_a_group_that_blends_as_one(void **state) {
    sample *file = *state;
    start_file(file, 1, 1, ASE_RGBA);
    add_layer(file, (layer_desc){.kind = ASE_GROUP});
    add_layer(file, (layer_desc){.depth = 1});
    add_cel(file, (cel_desc){.layer = 1, .z_index = 9}, &RED);
    add_dot(file, 2, GREEN);
    assert_loads(file);
    assert_pixel(file, 0, RED);
    file->file.bytes[AT_FLAGS] |= GROUPS_BLEND;
    assert_loads(file);
    assert_pixel(file, 0, GREEN);
}

static void a_linked_cel_shares_pixels_and_has_its_own_place(void **state) {
    sample *file = *state;
    start_file(file, 2, 1, ASE_RGBA);
    add_dot(file, 0, RED);
    add_dot(file, 1, GREEN);
    add_frame(file, 100);
    add_link(file, (cel_desc){.x = 1}, 0);
    add_frame(file, 100);
    add_link(file, (cel_desc){0}, 1);
    assert_loads(file);
    const rgba expected[] = {GREEN, CLEAR, CLEAR, RED, RED, CLEAR};
    assert_memory_equal(file->document.sheet.pixels, expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sample_test(cels_are_placed_and_clipped),
        sample_test(raw_grey_cels_keep_their_alpha),
        sample_test(grey_files_draw_hue_modes_as_normal),
        sample_test(opacities_multiply_unless_the_header_disowns_the_layers),
        sample_test(hidden_layers_hidden_groups_and_references_are_left_out),
        sample_test(a_group_fades_as_one_only_if_the_header_says_so),
        sample_test(a_z_index_passes_the_layer_on_which_it_lands),
        sample_test(no_z_index_goes_under_the_background),
        sample_test(a_z_index_cannot_leave_a_group_that_blends_as_one),
        sample_test(a_linked_cel_shares_pixels_and_has_its_own_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
