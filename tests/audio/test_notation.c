// The text notation, heard through the mixer.
#include "rig.h"

#define SINE "instrument s sine gate=100\n"

// Steps last 250 ms unless the text says otherwise.
static void play_text(rig *r, const char *text, double ms) {
    fly_asset song = rig_song(r, text);
    rig_start(r, (fly_audio_desc){0});
    fly_audio_play(r->audio, song, NULL);
    rig_mix(r, ms);
}

static void assert_steps(const rig *r, const int *keys, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double ms = 250 * (double)i;
        if (keys[i]) {
            assert_key(r, ms + 20, ms + 230, keys[i]);
        } else {
            assert_int_equal(rig_peak(r, ms + 20, ms + 230), 0);
        }
    }
}

static void notes_have_accidentals_sticky_octaves_holds_and_rests(void **state) {
    play_text(*state, SINE "bar 4\ns: c f#5 bb - | . b2 # c\ns: cb4 x |", 2000);
    const int keys[] = {60, 78, 82, 82, 0, 47, 59, 69};
    assert_steps(*state, keys, FLY_COUNT(keys));
}

static void sections_play_in_order_repeated_and_transposed(void **state) {
    play_text(*state, SINE "section a\ns: c x\nsection b\ns: g\nplay b*2 a+2\nplay b-12*2", 1750);
    const int keys[] = {67, 67, 62, 69, 55, 55, 0};
    assert_steps(*state, keys, FLY_COUNT(keys));
}

static void a_section_keeps_its_own_tempo(void **state) {
    play_text(*state, SINE "section a\ntempo 60\ns: c\nsection b\nsteps 4\ns: d e", 1000);
    const int keys[] = {60, 60, 62, 64};
    assert_steps(*state, keys, FLY_COUNT(keys));
}

static void groups_divide_a_step_and_chords_share_one(void **state) {
    rig *r = *state;
    play_text(r, SINE "tempo 100\nsteps 1\ns: (c5 [e! g?] -) -", 1200);
    assert_key(r, 20, 190, 72);
    assert_near(lround(rig_strength(r, 220, 1180, key_hz(76))), FULL_TONE, 30);
    assert_near(lround(rig_strength(r, 220, 1180, key_hz(79))), FULL_TONE * 56 / 128, 30);
}

static void a_short_line_repeats_and_gate_shortens_notes(void **state) {
    rig *r = *state;
    play_text(r, SINE "instrument t s gate=50 hz=880\ns: . . . . . .\nt: a .", 1500);
    assert_key(r, 1010, 1115, 81);
    assert_int_equal(rig_peak(r, 1135, 1500), 0);
}

static void an_effect_is_tones_at_times(void **state) {
    rig *r = *state;
    const char text[] = "tone sine hz=300 ms=245\ntone blip at_ms=500 hz=220 ms=250\nlength_ms 900";
    fly_asset sound = rig_import(r, import_effect, text, sizeof text - 1, NULL);
    rig_start(r, (fly_audio_desc){0});
    assert_int_equal(fly_asset_kind_of(r->pack, sound), FLY_ASSET_SOUND);
    fly_audio_set_ambient(&r->state, 0, sound, NULL);
    rig_play(r, 1200);
    assert_pitch(r, 10, 240, 300, 1);
    assert_int_equal(rig_peak(r, 260, 495), 0);
    assert_key(r, 510, 740, 57);
    assert_pitch(r, 910, 1140, 300, 1);
}

static void the_way_a_file_was_saved_changes_nothing(void **state) {
    rig *r = *state;
    const char plain[] = "instrument s saw duty=5\ns: c# - eb\n";
    const char *const spellings[] = {
        plain,
        "\xEF\xBB\xBFinstrument s saw duty=5\r\n\r\ns: c# - eb",
        "# caf\xE9\rINSTRUMENT\tS  Saw duty = 5 \r  s :C# - Eb",
        "instrument\xC2\xA0s saw duty=5\ns: c\xE2\x99\xAF \xE2\x80\x93 e\xE2\x99\xAD\n",
    };
    for (size_t i = 0; i < FLY_COUNT(spellings); i++) {
        rig_song(r, spellings[i]);
    }
    uint8_t wide[2 * sizeof plain] = {0xFF, 0xFE};
    for (size_t i = 0; plain[i]; i++) {
        wide[2 + 2 * i] = (uint8_t)plain[i];
    }
    fly_asset last = rig_import(r, import_song, wide, sizeof wide, NULL);
    assert_int_equal(last, FLY_COUNT(spellings) + 1);
    rig_start(r, (fly_audio_desc){0});
    for (fly_asset asset = 2; asset <= last; asset++) {
        assert_ptr_equal(flyi_sound_find(r->pack, asset), flyi_sound_find(r->pack, 1));
    }
}

static void mistakes_are_named_with_their_line(void **state) {
    rig *r = *state;
    static const char *const cases[][2] = {
        {"", "no notes or tones"},
        {"volume 3", "not \"volume\""},
        {"tempo 92,5", "from 10 to 1000 for tempo, not \"92,5\""},
        {"tempo 90 80", "the end of the line"},
        {"instrument s saw", "already an instrument s"},
        {"instrument t square", "pulse, triangle"},
        {"instrument t saw attack=3", "attack_ms"},
        {"instrument t saw duty 3", "= and a value"},
        {"instrument t! saw", "a name"},
        {"tone saw volume=0", "1 to 200 for volume"},
        {"t: c", "no instrument t"},
        {"s: c h", "not \"h\""},
        {"s: c \xC3\xA9", "unusual character"},
        {"s: - c", "no note yet"},
        {"s: [c e", "a note or ]"},
        {"s: (c e", "then ) on the same line"},
        {"bar 4\ns: c d e | f", "step 3 of 4 in bar 1"},
        {"instrument t saw\ns: c d e\nt: c d", "t has 2 steps"},
        {"s: c\ntempo 90\ns: d", "needs a new section"},
        {"section a\nsection a", "a is taken"},
        {"section a", "a has no notes"},
        {"s: c\nplay verse", "a section from above"},
        {"s: c\nplay main loop", "after loop"},
        {"s: c8\nplay main+50", "out of range"},
        {"tempo 10\ns: c d e\nplay main*999", "two hours"},
        {"tone saw at_ms=50\nlength_ms 50", "starts later"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        const char *text = region_format(&r->memory, SINE "%s", cases[i][0]);
        int line = 1 + (*cases[i][0] != 0);
        for (const char *at = cases[i][0]; *at; at++) {
            line += *at == '\n';
        }
        assert_int_equal(rig_import(r, import_song, text, strlen(text), NULL), 0);
        assert_reported(r, cases[i][1]);
        assert_reported(r, region_format(&r->memory, "test:%d:", i ? line : 2));
    }
    assert_int_equal(rig_import(r, import_song, "s\0:", 3, NULL), 0);
    assert_reported(r, "not a text file");
    const char unused[] = SINE "section a\ns: c\nsection b\ns: d\nplay a";
    assert_int_not_equal(rig_import(r, import_song, unused, sizeof unused - 1, NULL), 0);
    assert_reported(r, "b is never played");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(notes_have_accidentals_sticky_octaves_holds_and_rests),
        rig_test(sections_play_in_order_repeated_and_transposed),
        rig_test(a_section_keeps_its_own_tempo),
        rig_test(groups_divide_a_step_and_chords_share_one),
        rig_test(a_short_line_repeats_and_gate_shortens_notes),
        rig_test(an_effect_is_tones_at_times),
        rig_test(the_way_a_file_was_saved_changes_nothing),
        rig_test(mistakes_are_named_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
