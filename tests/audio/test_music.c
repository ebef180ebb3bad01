// Music and ambient loops: the mixer follows the desired state.
#include "rig.h"

// Half a second a note: 60, and then 62 64 65 67 69 71 72 over and over.
static const char scale[] = "instrument s sine gate=100\nsteps 1\n"
                            "section intro\ns: c4!\n"
                            "section tune\ns: d4! e! f! g! a! b! c5!\n"
                            "play intro loop tune\n";
static const char drone[] = "instrument s sine gate=100\nsteps 1\ns: a6! - - - - - - - - - - - -\n";

static void start_music(rig *r, fly_asset music, fly_music_style style) {
    rig_start(r, (fly_audio_desc){0});
    fly_audio_set_music(&r->state, music, &style);
}

static void music_loops_after_its_introduction_and_never_drifts(void **state) {
    rig *r = *state;
    start_music(r, rig_song(r, scale), (fly_music_style){0});
    rig_play(r, 71000);
    assert_key(r, 20, 480, 60);
    assert_key(r, 3520, 3980, 72);
    assert_key(r, 4020, 4480, 62);
    assert_key(r, 70450, 70495, 72); // twenty loops on
    assert_key(r, 70510, 70555, 62);
    assert_int_equal(r->log.lines, 0);
}

static void music_played_once_ends_and_can_be_restarted(void **state) {
    rig *r = *state;
    fly_asset music = rig_song(r, scale);
    start_music(r, music, (fly_music_style){.once = true});
    rig_play(r, 4400);
    fly_audio_set_music(&r->state, music, &(fly_music_style){.once = true, .volume = 90});
    rig_play(r, 600);
    assert_int_equal(rig_peak(r, 4020, 5000), 0);
    fly_audio_set_music(&r->state, music, &(fly_music_style){.restart = true});
    rig_play(r, 500);
    assert_key(r, 5020, 5480, 60);
}

static void setting_the_same_piece_changes_tempo_and_volume_but_not_the_place(void **state) {
    rig *r = *state;
    fly_asset music = rig_song(r, scale);
    start_music(r, music, (fly_music_style){0});
    rig_play(r, 1000);
    for (int i = 0; i < 100; i++) {
        fly_audio_set_music(&r->state, music, &(fly_music_style){.tempo = 200, .volume = 50});
        rig_play(r, 10);
    }
    assert_key(r, 1270, 1480, 65);
    assert_key(r, 1770, 1980, 69);
    assert_near(rig_peak(r, 1800, 1900), FULL_TONE / 2, 30);
}

static void pieces_crossfade_and_fade_to_silence(void **state) {
    rig *r = *state;
    fly_asset first = rig_song(r, drone);
    fly_asset second = rig_song(r, scale);
    start_music(r, first, (fly_music_style){0});
    rig_play(r, 500);
    fly_audio_set_music(&r->state, second, &(fly_music_style){.fade_ms = 1000});
    rig_play(r, 1500);
    assert_near(lround(rig_strength(r, 700, 800, key_hz(93))), FULL_TONE * 3 / 4, 100);
    assert_near(lround(rig_strength(r, 700, 800, key_hz(60))), FULL_TONE / 4, 100);
    assert_near(lround(rig_strength(r, 1600, 1900, key_hz(93))), 0, 5);
    assert_near(rig_peak(r, 1600, 1900), FULL_TONE, 10);
    fly_audio_set_music(&r->state, 0, &(fly_music_style){.fade_ms = 400});
    rig_play(r, 500);
    assert_near(rig_peak(r, 2198, 2202), FULL_TONE / 2, 200);
    assert_int_equal(rig_peak(r, 2410, 2500), 0);
    assert_int_equal(fly_audio_get_stats(r->audio).voices, 0);
}

static void music_plays_through_a_slow_frame_and_does_not_jump_back(void **state) {
    rig *r = *state;
    fly_asset music = rig_song(r, scale);
    start_music(r, music, (fly_music_style){0});
    rig_play(r, 100);
    rig_mix(r, 1400);
    fly_audio_set_music(&r->state, music, &(fly_music_style){.volume = 80});
    rig_play(r, 500);
    assert_key(r, 1020, 1480, 64);
    assert_key(r, 1520, 1980, 65);
}

static void a_restored_state_brings_back_its_place_in_the_music(void **state) {
    rig *r = *state;
    fly_asset other = rig_song(r, drone);
    start_music(r, rig_song(r, scale), (fly_music_style){0});
    rig_play(r, 1100);
    fly_audio_state early = r->state;
    rig_play(r, 7900);
    fly_audio_state late = r->state;
    r->state = early;
    rig_play(r, 1000);
    assert_key(r, 9050, 9350, 64); // a note that had already begun
    assert_key(r, 9450, 9850, 65);
    r->state = late;
    rig_play(r, 500);
    assert_key(r, 10050, 10450, 67);
    fly_audio_set_music(&r->state, other, NULL);
    rig_play(r, 500);
    r->state = early;
    rig_play(r, 500);
    assert_key(r, 11050, 11350, 64);
}

static void a_rollback_of_a_few_ticks_is_not_heard(void **state) {
    rig *r = *state;
    start_music(r, rig_song(r, drone), (fly_music_style){0});
    rig_play(r, 1000);
    fly_audio_state saved = r->state;
    rig_play(r, 50);
    r->state = saved;
    rig_play(r, 200);
    for (int ms = 1000; ms < 1240; ms += 2) {
        assert_near(rig_peak(r, ms, ms + 2), FULL_TONE, 250);
    }
}

static void a_place_deep_in_a_long_piece_is_reached(void **state) {
    rig *r = *state;
    fly_asset music = rig_song(r, "instrument s sine\nsteps 10\nsection a\ns: c c c c c c c c c c\n"
                                  "section b\ns: g - - - - - - - - -\nplay a*500 b*9");
    start_music(r, music, (fly_music_style){0});
    fly_audio_advance(&r->state, 250000000);
    rig_play(r, 1000);
    assert_key(r, 520, 980, 67);
}

static void a_pause_holds_the_place(void **state) {
    rig *r = *state;
    fly_asset music = rig_song(r, scale);
    for (int whole = 0; whole < 2; whole++) {
        start_music(r, music, (fly_music_style){0});
        rig_play(r, 700);
        fly_audio_pause(r->audio, whole);
        fly_audio_pause_music(&r->state, !whole);
        rig_play(r, 1000);
        fly_audio_play_tone(r->audio, &(fly_tone){.ms = 20}, NULL);
        rig_play(r, 1000);
        fly_audio_pause(r->audio, false);
        fly_audio_pause_music(&r->state, false);
        rig_play(r, 800);
        assert_int_equal(rig_peak(r, 720, 1700), 0);
        assert_int_equal(rig_peak(r, 1700, 2700) == 0, whole);
        assert_key(r, 2750, 2980, 62);
        assert_key(r, 3020, 3480, 64);
    }
}

static void a_swapped_pack_takes_over_at_the_same_place(void **state) {
    rig *r = *state;
    void *other;
    rig_set_up(&other);
    rig_song(other, "instrument s sine\nsteps 1\ns: c5 d e f");
    rig_start(other, (fly_audio_desc){0});
    start_music(r, rig_song(r, scale), (fly_music_style){0});
    rig_play(r, 1000);
    fly_audio_set_pack(r->audio, ((rig *)other)->pack);
    assert_false(fly_audio_synced(r->audio));
    rig_play(r, 10);
    assert_true(fly_audio_synced(r->audio));
    writer_destroy(r->writer);
    r->writer = writer_create();
    rig_play(r, 490);
    assert_key(r, 1050, 1400, 76);
    rig_tear_down(&other);
}

static void between_calls_the_old_pack_may_go_at_once(void **state) {
    rig *r = *state;
    start_music(r, rig_sine(r, RATE, 500, 100, NULL), (fly_music_style){0});
    rig_play(r, 100); // which ends in the middle of a step
    fly_audio_set_pack(r->audio, NULL);
    memset((void *)r->pack, 0x7F, r->pack->size);
    rig_mix(r, 50);
    assert_in_range(rig_steepest(r), 200, 650);
    assert_int_equal(rig_peak(r, 120, 149), 0);
}

static void ambient_layers_loop_together_under_their_own_volume(void **state) {
    rig *r = *state;
    fly_asset sample = rig_sine(r, RATE, 100, 200, NULL);
    fly_asset song = rig_song(r, drone);
    rig_start(r, (fly_audio_desc){0});
    fly_audio_set_ambient(&r->state, 0, sample, NULL);
    fly_audio_set_ambient(&r->state, 2, song, NULL);
    fly_audio_set_volume(&r->state, FLY_AUDIO_AMBIENT, 50);
    rig_play(r, 500);
    fly_audio_stop(r->audio, FLY_AUDIO_MASTER);
    rig_play(r, 500);
    assert_near(lround(rig_strength(r, 600, 1000, 200)), FULL_TONE / 2, 20);
    assert_near(lround(rig_strength(r, 600, 1000, key_hz(93))), FULL_TONE / 2, 20);
}

static void an_ambient_sample_returns_after_losing_its_voice(void **state) {
    rig *r = *state;
    fly_asset sample = rig_sine(r, RATE, 100, 100, "encoding=adpcm");
    rig_start(r, (fly_audio_desc){.voices = 1});
    fly_audio_set_ambient(&r->state, 0, sample, NULL);
    rig_play(r, 330);
    fly_audio_play_tone(r->audio, &(fly_tone){.wave = FLY_WAVE_SINE, .hz = 70, .ms = 200}, NULL);
    rig_play(r, 670);
    assert_pitch(r, 350, 520, 70, 5);
    assert_pitch(r, 560, 990, 100, 5);
    assert_in_range(rig_steepest(r), 200, 650);
}

static void synthesised_effects_share_the_players_by_priority(void **state) {
    rig *r = *state;
    fly_asset effect = rig_song(r, drone);
    start_music(r, rig_song(r, scale), (fly_music_style){0});
    rig_play(r, 100);
    for (int i = 0; i < 8; i++) {
        fly_audio_play(r->audio, effect, &(fly_sound_style){.volume = 10, .priority = -(i == 7)});
    }
    rig_play(r, 100);
    fly_audio_stats stats = fly_audio_get_stats(r->audio);
    assert_true(stats.voices == 7 && stats.stolen == 1 && stats.dropped == 1);
    fly_audio_stop(r->audio, FLY_AUDIO_EFFECTS);
    rig_play(r, 200);
    assert_int_equal(fly_audio_get_stats(r->audio).voices, 1);
    assert_key(r, 220, 400, 60);
}

static void any_state_is_safe_to_follow(void **state) {
    rig *r = *state;
    rig_song(r, scale);
    rig_sine(r, 48000, 3, 1000, "encoding=adpcm\nrate=48000");
    rig_start(r, (fly_audio_desc){.sample_rate = 8000, .voices = 2, .queue = 3});
    uint32_t seed = 1;
    for (int i = 0; i < 3000; i++) {
        seed = seed * 1664525 + 1013904223;
        ((uint8_t *)&r->state)[(seed >> 8) % sizeof r->state] = (uint8_t)(seed >> 24);
        r->state.parts[i % 4].asset %= 4;
        rig_play(r, 10);
    }
    assert_true(rig_peak(r, 0, 30000) > 0);
    r->state = (fly_audio_state){0};
    rig_play(r, 61000); // the longest fade
    assert_int_equal(fly_audio_get_stats(r->audio).voices, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(music_loops_after_its_introduction_and_never_drifts),
        rig_test(music_played_once_ends_and_can_be_restarted),
        rig_test(setting_the_same_piece_changes_tempo_and_volume_but_not_the_place),
        rig_test(pieces_crossfade_and_fade_to_silence),
        rig_test(music_plays_through_a_slow_frame_and_does_not_jump_back),
        rig_test(a_restored_state_brings_back_its_place_in_the_music),
        rig_test(a_rollback_of_a_few_ticks_is_not_heard),
        rig_test(a_place_deep_in_a_long_piece_is_reached),
        rig_test(a_pause_holds_the_place),
        rig_test(a_swapped_pack_takes_over_at_the_same_place),
        rig_test(between_calls_the_old_pack_may_go_at_once),
        rig_test(ambient_layers_loop_together_under_their_own_volume),
        rig_test(an_ambient_sample_returns_after_losing_its_voice),
        rig_test(synthesised_effects_share_the_players_by_priority),
        rig_test(any_state_is_safe_to_follow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
