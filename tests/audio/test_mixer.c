// Voices, volumes, the queue, and the promise of no clicks.
#include "rig.h"

// A 100 Hz sine at full volume moves by up to 233 a sample. A cut would move it by up to 8,192.
#define SMOOTH 650

static fly_result hum(rig *r, uint16_t hz, fly_sound_style style) {
    return fly_audio_play_tone(r->audio, &(fly_tone){.wave = FLY_WAVE_SINE, .hz = hz, .ms = 5000},
                               &style);
}

static bool sounding(const rig *r, double ms, double hz) {
    return rig_strength(r, ms - 80, ms, hz) > FULL_TONE / 4.0;
}

static void nothing_clicks_whenever_it_happens(void **state) {
    enum { END, STOP, STEAL, STEAL_BY_SAMPLE, PAUSE, MUTE, SWAP, CAUSES };
    rig *r = *state;
    fly_asset sample = rig_sine(r, RATE, 100, 100, "encoding=pcm");
    for (int trial = 0; trial < CAUSES * 2 * 8; trial++) {
        int cause = trial % CAUSES;
        rig_start(r, (fly_audio_desc){.voices = 1});
        if (trial / CAUSES % 2) {
            fly_audio_play(r->audio, sample, NULL);
        } else {
            fly_audio_play_tone(r->audio, &(fly_tone){.wave = FLY_WAVE_SINE, .hz = 100}, NULL);
        }
        rig_mix(r, 20 + trial / 3.0);
        if (cause == STOP) {
            fly_audio_stop(r->audio, FLY_AUDIO_EFFECTS);
        } else if (cause == STEAL) {
            fly_audio_play_tone(r->audio, &(fly_tone){.wave = FLY_WAVE_SINE, .hz = 100}, NULL);
        } else if (cause == STEAL_BY_SAMPLE) {
            fly_audio_play(r->audio, sample, NULL);
        } else if (cause == SWAP) {
            fly_audio_set_pack(r->audio, NULL);
        }
        fly_audio_pause(r->audio, cause == PAUSE);
        fly_audio_set_volume(&r->state, FLY_AUDIO_MASTER, cause == MUTE ? 0 : 100);
        rig_play(r, 30);
        fly_audio_pause(r->audio, false);
        fly_audio_set_volume(&r->state, FLY_AUDIO_MASTER, 100);
        rig_play(r, 200);
        assert_in_range(rig_steepest(r), 200, SMOOTH + (cause == STEAL_BY_SAMPLE) * 150);
        assert_int_equal(rig_peak(r, 230, 245), 0);
    }
}

static void a_loud_mix_saturates_instead_of_wrapping(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){0});
    for (int i = 0; i < 8; i++) {
        hum(r, 20, (fly_sound_style){.volume = 200});
    }
    rig_mix(r, 200);
    assert_int_equal(rig_peak(r, 0, 200), 32768);
    assert_in_range(rig_steepest(r), 1, 4000);
    assert_in_range(fly_audio_get_stats(r->audio).clipped, 3000, 4410);
}

static void priority_decides_who_keeps_a_voice(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){.voices = 3});
    hum(r, 300, (fly_sound_style){.priority = 5});
    hum(r, 500, (fly_sound_style){0});
    rig_play(r, 50);
    hum(r, 700, (fly_sound_style){0});
    rig_play(r, 50);
    assert_int_equal(r->log.lines, 0);
    hum(r, 900, (fly_sound_style){.priority = -1}); // dropped
    hum(r, 1100, (fly_sound_style){0});             // takes from the older of its equals
    rig_play(r, 100);
    assert_true(sounding(r, 199, 300) && sounding(r, 199, 700) && sounding(r, 199, 1100));
    assert_false(sounding(r, 199, 500) || sounding(r, 199, 900));
    fly_audio_stats stats = fly_audio_get_stats(r->audio);
    assert_true(stats.voices == 3 && stats.stolen == 1 && stats.dropped == 1);
    assert_int_equal(r->log.lines, 1);
    assert_logged(&r->log, "raise `voices`");
}

static void a_dying_sound_gives_way_to_any_other(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){.voices = 1});
    fly_audio_play_tone(r->audio, &(fly_tone){.ms = 10, .release_ms = 5000},
                        &(fly_sound_style){.priority = 30});
    rig_play(r, 50);
    hum(r, 700, (fly_sound_style){.priority = -30});
    rig_play(r, 100);
    assert_true(sounding(r, 149, 700));
    assert_int_equal(r->log.lines, 0);
}

static void volumes_multiply_and_touch_only_their_group(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){0});
    hum(r, 400, (fly_sound_style){.volume = 50});
    hum(r, 800, (fly_sound_style){.group = FLY_AUDIO_UI});
    hum(r, 1200, (fly_sound_style){.volume = -1});
    fly_audio_set_volume(&r->state, FLY_AUDIO_EFFECTS, 25);
    fly_audio_set_volume(&r->state, FLY_AUDIO_MASTER, 999);
    assert_int_equal(fly_audio_volume(&r->state, FLY_AUDIO_MASTER), 200);
    assert_int_equal(fly_audio_volume(&r->state, FLY_AUDIO_MUSIC), 100);
    rig_play(r, 100);
    assert_near(lround(rig_strength(r, 10, 99, 400)), FULL_TONE / 4, 20);
    assert_near(lround(rig_strength(r, 10, 99, 800)), FULL_TONE * 2, 20);
    assert_near(lround(rig_strength(r, 10, 99, 1200)), 0, 5);
    fly_audio_stop(r->audio, FLY_AUDIO_UI);
    rig_play(r, 100);
    assert_near(rig_peak(r, 110, 199), FULL_TONE / 4, 20);
}

static void a_full_queue_is_counted_and_logged_once(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){.queue = 2});
    assert_true(fly_audio_synced(r->audio));
    for (int i = 0; i < 5; i++) {
        assert_int_equal(hum(r, 400, (fly_sound_style){0}), i < 2 ? FLY_OK : FLY_ERROR_FULL);
    }
    assert_false(fly_audio_synced(r->audio));
    assert_int_equal(fly_audio_get_stats(r->audio).overflowed, 3);
    rig_play(r, 50);
    assert_true(rig_peak(r, 0, 10) > FULL_TONE);
    assert_int_equal(r->log.lines, 1);
    assert_logged(&r->log, "raise `queue`");
}

static void flood(rig *r, int frames) {
    while (frames--) {
        for (int i = 0; i < 40; i++) {
            hum(r, 400, (fly_sound_style){.priority = -1, .volume = 10});
        }
        rig_play(r, 10);
    }
}

static void the_wanted_state_arrives_however_many_sounds_are_played(void **state) {
    rig *r = *state;
    fly_asset song = rig_song(r, "tone sine hz=1000 ms=5000");
    rig_start(r, (fly_audio_desc){0});
    flood(r, 10);
    fly_audio_set_music(&r->state, song, NULL);
    flood(r, 10);
    assert_true(!sounding(r, 99, 1000) && sounding(r, 195, 1000));
    fly_audio_set_volume(&r->state, FLY_AUDIO_MASTER, 0);
    flood(r, 10);
    assert_int_equal(rig_peak(r, 215, 299), 0);
}

static void the_last_state_wins_when_the_device_is_slow(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){0});
    hum(r, 400, (fly_sound_style){0});
    for (int volume = 199; volume >= 50; volume--) {
        fly_audio_set_volume(&r->state, FLY_AUDIO_MASTER, volume);
        fly_audio_follow(r->audio, &r->state);
    }
    assert_false(fly_audio_synced(r->audio));
    rig_mix(r, 50);
    assert_true(fly_audio_synced(r->audio));
    assert_near(rig_peak(r, 0, 49), FULL_TONE / 2, 10);
}

static void a_stop_outlasts_a_full_queue_and_spares_later_sounds(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){.queue = 2});
    hum(r, 400, (fly_sound_style){0});
    hum(r, 600, (fly_sound_style){.group = FLY_AUDIO_UI});
    assert_int_equal(fly_audio_stop(r->audio, FLY_AUDIO_EFFECTS), FLY_OK);
    rig_play(r, 10);
    assert_int_equal(hum(r, 800, (fly_sound_style){0}), FLY_OK);
    rig_play(r, 100);
    assert_true(!sounding(r, 109, 400) && sounding(r, 109, 600) && sounding(r, 109, 800));
}

// A game can set the voices, and has no say over the queue.
static void the_default_queue_grows_with_the_voices_that_the_log_names(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){.voices = 40});
    flood(r, 1);
    assert_int_equal(r->log.lines, 0);
    rig_start(r, (fly_audio_desc){0});
    flood(r, 1);
    assert_logged(&r->log, "over 12 sounds were started at once; play fewer, or raise `voices`");
}

static void the_sound_does_not_depend_on_the_size_of_calls(void **state) {
    rig *r = *state;
    fly_asset song = rig_song(r, "instrument a saw vibrato_cents=50\ntempo 900\na: c e [g b] d");
    fly_asset sample = rig_sine(r, 16000, 90, 300, "encoding=adpcm");
    enum { COUNT = 6000 };
    static int16_t whole[COUNT];
    static int16_t pieces[COUNT];
    for (size_t size = COUNT; size; size = size == COUNT ? 100 : size * 2 / 3) {
        rig_start(r, (fly_audio_desc){.voices = 4});
        fly_audio_set_music(&r->state, song, NULL);
        fly_audio_set_ambient(&r->state, 0, sample, NULL);
        fly_audio_follow(r->audio, &r->state);
        fly_audio_play(r->audio, sample, &(fly_sound_style){.cents = 3100});
        fly_audio_play_tone(r->audio, &fly_tone_hit, NULL);
        for (size_t at = 0; at < COUNT; at += size) {
            fly_audio_mix(r->audio, (size == COUNT ? whole : pieces) + at,
                          size < COUNT - at ? size : COUNT - at);
        }
        if (size != COUNT) {
            assert_memory_equal(pieces, whole, sizeof whole);
        }
    }
}

static void a_default_mixer_fits_in_a_kilobyte_and_a_half(void **state) {
    assert_in_range(fly_audio_size(NULL), 1, 1536);
}

static void start_up_says_what_is_wrong(void **state) {
    _Alignas(8) uint8_t memory[2048];
    test_log log = {0};
    fly_audio *audio;
    fly_audio_desc desc = {.logger = test_logger(&log)};
    assert_int_equal(fly_audio_init(&audio, &desc, memory, 100), FLY_ERROR_MEMORY);
    assert_null(audio);
    assert_logged(&log, "audio needs");
    desc.sample_rate = 100;
    assert_int_equal(fly_audio_init(&audio, &desc, memory, sizeof memory), FLY_ERROR_ARGUMENT);
    assert_logged(&log, "sample_rate");
    assert_int_equal(fly_audio_init(NULL, NULL, memory, sizeof memory), FLY_ERROR_ARGUMENT);
}

static void bad_arguments_are_refused_and_logged_once(void **state) {
    rig *r = *state;
    rig_start(r, (fly_audio_desc){0});
    assert_int_equal(fly_audio_play_tone(r->audio, NULL, NULL), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_audio_play_tone(r->audio, &(fly_tone){.wave = 9}, NULL),
                     FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_audio_stop(r->audio, 7), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_audio_play(r->audio, 3, NULL), FLY_ERROR_NOT_FOUND);
    assert_int_equal(fly_audio_set_volume(&r->state, 7, 50), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_audio_volume(&r->state, 7), 0);
    assert_int_equal(fly_audio_set_ambient(&r->state, FLY_AMBIENT_LAYERS, 1, NULL),
                     FLY_ERROR_ARGUMENT);
    fly_audio_set_music(&r->state, 3, NULL);
    rig_play(r, 20);
    assert_int_equal(rig_peak(r, 0, 20), 0);
    assert_int_equal(r->log.lines, 2);
}

static void with_no_mixer_everything_succeeds_in_silence(void **state) {
    int16_t samples[2] = {1, 1};
    assert_int_equal(fly_audio_play_tone(NULL, &fly_tone_coin, NULL), FLY_OK);
    assert_int_equal(fly_audio_play(NULL, 1, NULL), FLY_OK);
    assert_int_equal(fly_audio_stop(NULL, FLY_AUDIO_MASTER), FLY_OK);
    fly_audio_follow(NULL, &(fly_audio_state){0});
    fly_audio_pause(NULL, true);
    fly_audio_set_pack(NULL, NULL);
    assert_true(fly_audio_synced(NULL));
    assert_int_equal(fly_audio_get_stats(NULL).voices, 0);
    fly_audio_mix(NULL, samples, 2);
    assert_true(!samples[0] && !samples[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(nothing_clicks_whenever_it_happens),
        rig_test(a_loud_mix_saturates_instead_of_wrapping),
        rig_test(priority_decides_who_keeps_a_voice),
        rig_test(a_dying_sound_gives_way_to_any_other),
        rig_test(volumes_multiply_and_touch_only_their_group),
        rig_test(a_full_queue_is_counted_and_logged_once),
        rig_test(the_wanted_state_arrives_however_many_sounds_are_played),
        rig_test(the_last_state_wins_when_the_device_is_slow),
        rig_test(a_stop_outlasts_a_full_queue_and_spares_later_sounds),
        rig_test(the_default_queue_grows_with_the_voices_that_the_log_names),
        rig_test(the_sound_does_not_depend_on_the_size_of_calls),
        rig_test(a_default_mixer_fits_in_a_kilobyte_and_a_half),
        rig_test(start_up_says_what_is_wrong),
        rig_test(bad_arguments_are_refused_and_logged_once),
        rig_test(with_no_mixer_everything_succeeds_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
