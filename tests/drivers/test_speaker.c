#include "support/test.h"

#include "drivers/speaker.h"

// A square wave of 441 Hz at 22,050 samples a second.
static int16_t wave(int i, int height) {
    return (int16_t)(i % 50 < 25 ? -height : height);
}

static void a_piezo_gets_one_pulse_a_cycle_which_is_shorter_when_quiet(void **state) {
    static const int heights[] = {32767, 16384, 8192, 1638, 30};
    static const int pulses_ns[] = {100000, 100000, 28700, 1600, 0}; // by the makers' curve
    for (size_t h = 0; h < FLY_COUNT(heights); h++) {
        flyi_speaker speaker = {0};
        int64_t high = 0;
        int pulses = 0;
        for (int i = 0, before = 0; i < 5000; i++) {
            int level = flyi_piezo_level(&speaker, wave(i, heights[h]), 22050);
            pulses += level && !before;
            high += before = level;
        }
        assert_int_equal(pulses, pulses_ns[h] ? 100 : 0);
        assert_near(high * 1000000000 / 65536 / 22050 / 100, pulses_ns[h], 700);
    }
}

static void a_buzzer_follows_the_sound_and_rests_low(void **state) {
    flyi_speaker speaker = {0};
    assert_int_equal(flyi_buzzer_level(&speaker, 0), 0);
    for (int i = 0; i < 500; i++) {
        assert_near(flyi_buzzer_level(&speaker, wave(i, 32767)), wave(i, 32767) + 32767, 100);
    }
    int level = 32767;
    for (int i = 0; i < 22050 / 2; i++) {
        int next = flyi_buzzer_level(&speaker, 0);
        assert_in_range(level - next, 0, 110); // with no click
        level = next;
    }
    assert_int_equal(level, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piezo_gets_one_pulse_a_cycle_which_is_shorter_when_quiet),
        cmocka_unit_test(a_buzzer_follows_the_sound_and_rests_low),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
