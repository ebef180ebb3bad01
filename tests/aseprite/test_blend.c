// Holds the integer blend modes to the W3C's formulas in floating point.
#include <math.h>

#include "sample.h"

static double hard_light(double base, double top) {
    return top <= 0.5 ? 2 * base * top : 1 - 2 * (1 - base) * (1 - top);
}

static double soft_light(double base, double top) {
    double lit = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : sqrt(base);
    return base + (2 * top - 1) * (top <= 0.5 ? base * (1 - base) : lit - base);
}

static double ratio(double a, double b) {
    return a == 0 ? 0 : a >= b ? 1 : a / b;
}

static void separable_modes_follow_their_formulas_for_every_pair_of_values(void **state) {
    for (int pair = 0; pair < 65536; pair++) {
        rgba base = {(uint8_t)pair, 0, 0, 255};
        rgba top = {(uint8_t)(pair >> 8), 0, 0, 255};
        double b = base.r / 255.0;
        double t = top.r / 255.0;
        const double expected[ASE_BLEND_MODE_COUNT] = {
            [ASE_NORMAL] = t,
            [ASE_MULTIPLY] = b * t,
            [ASE_SCREEN] = b + t - b * t,
            [ASE_OVERLAY] = hard_light(t, b),
            [ASE_DARKEN] = fmin(b, t),
            [ASE_LIGHTEN] = fmax(b, t),
            [ASE_COLOR_DODGE] = ratio(b, 1 - t),
            [ASE_COLOR_BURN] = 1 - ratio(1 - b, t),
            [ASE_HARD_LIGHT] = hard_light(b, t),
            [ASE_SOFT_LIGHT] = soft_light(b, t),
            [ASE_DIFFERENCE] = fabs(b - t),
            [ASE_EXCLUSION] = b + t - 2 * b * t,
            [ASE_ADDITION] = fmin(b + t, 1),
            [ASE_SUBTRACT] = fmax(b - t, 0),
            [ASE_DIVIDE] = ratio(b, t),
        };
        for (ase_blend_mode mode = 0; mode < ASE_BLEND_MODE_COUNT; mode++) {
            if (mode < ASE_HUE || mode > ASE_LUMINOSITY) {
                assert_near(ase_blend(mode, base, top, 255).r, lround(255 * expected[mode]), 1);
            }
        }
    }
}

static void assert_blend(ase_blend_mode mode, rgba base, rgba top, rgba expected) {
    rgba got = ase_blend(mode, base, top, 255);
    assert_near(got.r, expected.r, 1);
    assert_near(got.g, expected.g, 1);
    assert_near(got.b, expected.b, 1);
    assert_int_equal(got.a, expected.a);
}

// The base has luminosity 124.5 and saturation 150; the top has 74.8 and 100.
static void hue_saturation_colour_and_luminosity_each_take_their_part(void **state) {
    rgba base = {200, 100, 50, 255};
    rgba top = {40, 80, 140, 255};
    assert_blend(ASE_HUE, base, top, (rgba){73, 133, 223, 255});
    assert_blend(ASE_SATURATION, base, top, (rgba){175, 108, 75, 255});
    assert_blend(ASE_COLOR, base, top, (rgba){90, 130, 190, 255});
    assert_blend(ASE_LUMINOSITY, base, top, (rgba){150, 50, 0, 255});
}

static void colours_out_of_range_are_pulled_towards_grey(void **state) {
    assert_blend(ASE_LUMINOSITY, RED, (rgba){200, 200, 200, 255}, (rgba){255, 176, 176, 255});
    assert_blend(ASE_LUMINOSITY, RED, (rgba){30, 30, 30, 255}, (rgba){100, 0, 0, 255});
}

// By the W3C's formula, saturating a grey would leave it grey.
static void a_tie_for_darkest_tints_as_it_does_in_aseprite(void **state) {
    assert_blend(ASE_SATURATION, (rgba){100, 100, 100, 255}, RED, (rgba){170, 70, 70, 255});
    assert_blend(ASE_SATURATION, (rgba){200, 100, 100, 255}, (rgba){50, 0, 0, 255},
                 (rgba){106, 156, 56, 255});
}

static void a_mode_fades_to_normal_as_the_base_does(void **state) {
    assert_blend(ASE_MULTIPLY, RED, GREEN, (rgba){0, 0, 0, 255});
    assert_blend(ASE_MULTIPLY, (rgba){255, 0, 0, 128}, GREEN, (rgba){0, 63, 0, 255});
    assert_blend(ASE_MULTIPLY, (rgba){255, 0, 0, 0}, GREEN, GREEN);
    assert_blend(ASE_MULTIPLY, RED, CLEAR, RED);
    assert_blend(ASE_NORMAL, (rgba){255, 0, 0, 128}, (rgba){0, 255, 0, 128},
                 (rgba){85, 170, 0, 192});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separable_modes_follow_their_formulas_for_every_pair_of_values),
        cmocka_unit_test(hue_saturation_colour_and_luminosity_each_take_their_part),
        cmocka_unit_test(colours_out_of_range_are_pulled_towards_grey),
        cmocka_unit_test(a_tie_for_darkest_tints_as_it_does_in_aseprite),
        cmocka_unit_test(a_mode_fades_to_normal_as_the_base_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
