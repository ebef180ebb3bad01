// Tones, measured from the samples that they give.
#include "rig.h"

static void play_alone(rig *r, fly_tone tone, double ms) {
    rig_start(r, (fly_audio_desc){0});
    assert_int_equal(fly_audio_play_tone(r->audio, &tone, NULL), FLY_OK);
    rig_mix(r, ms);
}

static void every_wave_is_in_tune_at_every_rate(void **state) {
    rig *r = *state;
    static const uint32_t rates[] = {8000, 11025, 22050, 44100, 48000, 96000};
    for (size_t i = 0; i < FLY_COUNT(rates); i++) {
        for (int wave = FLY_WAVE_PULSE; wave <= FLY_WAVE_SINE; wave++) {
            for (int hz = 55; hz < 2000; hz = hz * 7 / 3) {
                rig_start(r, (fly_audio_desc){.sample_rate = rates[i]});
                fly_audio_play_tone(r->audio, &(fly_tone){.wave = wave, .hz = hz, .ms = 500}, NULL);
                rig_mix(r, 520);
                assert_pitch(r, 20, 480, hz, 1);
                assert_in_range(rig_peak(r, 470, 490), FULL_TONE / 3, FULL_TONE);
                assert_int_equal(rig_peak(r, 510, 519), 0);
            }
        }
    }
}

static void cents_shift_the_pitch(void **state) {
    rig *r = *state;
    for (int cents = -2400; cents <= 2400; cents += 173) {
        rig_start(r, (fly_audio_desc){0});
        fly_audio_play_tone(r->audio, &(fly_tone){.wave = FLY_WAVE_SINE, .ms = 300},
                            &(fly_sound_style){.cents = cents});
        rig_mix(r, 300);
        assert_pitch(r, 10, 290, 440 * exp2(cents / 1200.0), 0);
    }
}

static double harmonic(rig *r, fly_tone tone, int number) {
    tone.hz = 200;
    tone.ms = 300;
    play_alone(r, tone, 300);
    return 1000 * rig_strength(r, 20, 280, 200 * number) / rig_strength(r, 20, 280, 200);
}

static void waves_have_the_harmonics_of_their_shapes(void **state) {
    static const struct {
        fly_tone tone;
        int second, third; // thousandths of the first
    } cases[] = {{{.wave = FLY_WAVE_PULSE}, 0, 333},
                 {{.wave = FLY_WAVE_PULSE, .duty = 25}, 707, 333},
                 {{.wave = FLY_WAVE_PULSE, .softness = 100}, 0, 111},
                 {{.wave = FLY_WAVE_TRIANGLE}, 0, 111},
                 {{.wave = FLY_WAVE_SAW}, 500, 333},
                 {{.wave = FLY_WAVE_SINE}, 0, 0}};
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        assert_near(lround(harmonic(*state, cases[i].tone, 2)), cases[i].second, 4);
        assert_near(lround(harmonic(*state, cases[i].tone, 3)), cases[i].third, 4);
    }
}

// A wave at a share of its cycle, from -1 to 1, drawn the obvious way.
static double plain_wave(const fly_tone *tone, double at) {
    double edge = fmin(0.5, fmax(1.5 * tone->hz / RATE, tone->softness * 327 / 65536.0));
    double gap = fmax(edge, fmin(1 - edge, tone->duty / 100.0));
    double folded = 1 - fabs(1 - 2 * at);
    switch (tone->wave) {
    case FLY_WAVE_PULSE:
        return fmax(0, fmin(1, (folded - gap + edge) / (2 * edge))) - (1 - gap);
    case FLY_WAVE_TRIANGLE:
        return 2 * folded - 1;
    case FLY_WAVE_SAW:
        return (2 * fmin(at / (1 - edge), (1 - at) / edge) - 1) * 52000 / 65536;
    default:
        return sin(2 * PI * at);
    }
}

// Low notes are drawn by their corners and high ones sample by sample; a sine is a recurrence.
static void every_way_of_making_a_wave_gives_its_plain_shape(void **state) {
    rig *r = *state;
    for (int i = 0; i < 4 * 40; i++) {
        fly_tone tone = {.wave = i % 4,
                         .hz = lround(30 * pow(1.158, i / 4.0)),
                         .duty = 5 + i * 7 % 90,
                         .softness = i % 3 ? 0 : i % 101};
        play_alone(r, tone, 30);
        uint32_t step = tone.hz * (uint32_t)lround(0x1p32 / RATE);
        for (uint32_t at = 64; at < rig_count(r); at++) {
            double plain = FULL_TONE * plain_wave(&tone, (at + 1) * step / 0x1p32);
            // Corners are in 65536ths of a cycle, and the recurrence is touchy near half the rate.
            assert_near(rig_samples(r)[at], lround(plain),
                        tone.hz > 8000 ? 120 : 25 + 6000 / tone.hz);
        }
    }
}

static void a_high_pulse_aliases_little_and_a_narrow_one_has_no_offset(void **state) {
    rig *r = *state;
    play_alone(r, (fly_tone){.hz = 2000, .ms = 300}, 300);
    // The ninth harmonic folds down to 4,050 Hz. With sharp edges it would be a ninth of the first.
    assert_true(rig_strength(r, 20, 280, RATE - 18000) < rig_strength(r, 20, 280, 2000) / 40);
    play_alone(r, (fly_tone){.duty = 10, .ms = 300}, 300);
    assert_true(rig_strength(r, 20, 280, 0) < 20);
}

static void noise_has_the_brightness_asked_for(void **state) {
    rig *r = *state;
    play_alone(r, (fly_tone){.wave = FLY_WAVE_NOISE, .hz = 400, .ms = 2000}, 2000);
    assert_near(lround(rig_hz(r, 10, 1990)), 200, 20); // a quarter of its 800 lines rise past zero
    play_alone(r, (fly_tone){.wave = FLY_WAVE_NOISE, .hz = 4000, .ms = 2000}, 2000);
    assert_near(lround(rig_hz(r, 10, 1990)), 2000, 200);
}

static void the_envelope_follows_its_four_stages(void **state) {
    rig *r = *state;
    fly_tone tone = {.wave = FLY_WAVE_SINE, .hz = 2003, .ms = 700, .attack_ms = 200};
    tone.decay_ms = 200;
    tone.sustain = 40;
    tone.release_ms = 400;
    play_alone(r, tone, 1200);
    static const int percent_at[][2] = {{50, 25},  {100, 50}, {200, 100}, {300, 55}, {400, 40},
                                        {690, 40}, {800, 22}, {900, 10},  {1105, 0}};
    for (size_t i = 0; i < FLY_COUNT(percent_at); i++) {
        int ms = percent_at[i][0];
        assert_near(rig_peak(r, ms - 1, ms + 1), FULL_TONE * percent_at[i][1] / 100, 130);
    }
    assert_int_equal(fly_audio_get_stats(r->audio).voices, 0);
}

static void a_zeroed_tone_is_a_short_beep(void **state) {
    rig *r = *state;
    play_alone(r, (fly_tone){0}, 200);
    assert_pitch(r, 5, 95, 440, 1);
    assert_int_equal(rig_peak(r, 105, 200), 0);
}

static void sweep_jump_and_vibrato_move_the_pitch(void **state) {
    rig *r = *state;
    play_alone(r, (fly_tone){.wave = FLY_WAVE_SINE, .ms = 2100, .sweep = 12}, 2100);
    assert_pitch(r, 980, 1020, 880, 4);
    assert_pitch(r, 1980, 2020, 1760, 4);
    play_alone(r, (fly_tone){.wave = FLY_WAVE_SINE, .ms = 400, .jump = -7, .jump_ms = 200}, 400);
    assert_key(r, 10, 190, 69);
    assert_key(r, 210, 390, 62);
    play_alone(
        r, (fly_tone){.wave = FLY_WAVE_SINE, .ms = 900, .vibrato_cents = 200, .vibrato_ms = 400},
        900);
    assert_key(r, 90, 110, 71);
    assert_key(r, 290, 310, 67);
    assert_key(r, 490, 510, 71);
}

static void the_ready_effects_sound_and_end(void **state) {
    rig *r = *state;
    const fly_tone *effects[] = {&fly_tone_jump,  &fly_tone_hit,  &fly_tone_explosion,
                                 &fly_tone_laser, &fly_tone_blip, &fly_tone_coin};
    for (size_t i = 0; i < FLY_COUNT(effects); i++) {
        play_alone(r, *effects[i], 1000);
        assert_in_range(rig_peak(r, 0, 50), 3000, 2 * FULL_TONE);
        assert_int_equal(fly_audio_get_stats(r->audio).voices, 0);
    }
    assert_key(r, 10, 60, 83); // the coin's two notes
    assert_key(r, 80, 200, 88);
}

// The sanitizers watch the arithmetic; an overflow would also show as a level out of bounds.
static void any_tone_stays_within_its_level(void **state) {
    rig *r = *state;
    uint32_t seed = 1;
    for (int i = 0; i < 1500; i++) {
        fly_tone tone;
        for (size_t byte = 0; byte < sizeof tone; byte++) {
            seed = seed * 1664525 + 1013904223;
            static const uint8_t edges[] = {0, 0, 0, 1, 127, 128, 255, 255};
            ((uint8_t *)&tone)[byte] = seed >> 31 ? edges[seed >> 20 & 7] : (uint8_t)(seed >> 16);
        }
        tone.wave %= FLY_WAVE_NOISE + 1;
        rig_start(r, (fly_audio_desc){.sample_rate = i % 2 ? 8000 : 96000});
        fly_audio_play_tone(r->audio, &tone, &(fly_sound_style){.cents = (int32_t)seed >> i % 32});
        rig_mix(r, 30);
        assert_in_range(rig_peak(r, 0, 30), 0, 2 * FULL_TONE + 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_wave_is_in_tune_at_every_rate),
        rig_test(cents_shift_the_pitch),
        rig_test(waves_have_the_harmonics_of_their_shapes),
        rig_test(every_way_of_making_a_wave_gives_its_plain_shape),
        rig_test(a_high_pulse_aliases_little_and_a_narrow_one_has_no_offset),
        rig_test(noise_has_the_brightness_asked_for),
        rig_test(the_envelope_follows_its_four_stages),
        rig_test(a_zeroed_tone_is_a_short_beep),
        rig_test(sweep_jump_and_vibrato_move_the_pitch),
        rig_test(the_ready_effects_sound_and_end),
        rig_test(any_tone_stays_within_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
