// MIDI files, written here byte by byte and heard through the mixer.
#include "rig.h"

typedef struct bytes {
    const char *data;
    size_t size;
} bytes;

// At the default tempo, a delta of 0x64 ticks is 500 ms.
#define BYTES(text) ((bytes){text, sizeof(text) - 1})
#define HEADER(format, tracks) "MThd\0\0\0\6\0" format "\0" tracks "\0\x64"
#define END "\0\xFF\x2F\0"
#define C_THEN_E "\0\x90\x3C\x7F\x64\x3C\0\0\x40\x7F\x64\x80\x40\0"

static void add_track(buffer *file, bytes events) {
    buffer_add(file, "MTrk\0\0", 6);
    buffer_add8(file, (uint32_t)(events.size + 4) >> 8);
    buffer_add8(file, (uint32_t)(events.size + 4) & 255);
    buffer_add(file, events.data, events.size);
    buffer_add(file, END, 4);
}

static fly_asset import_tracks(rig *r, bytes header, bytes first, bytes second,
                               const char *settings) {
    buffer file = {0};
    buffer_add(&file, header.data, header.size);
    add_track(&file, first);
    if (second.data) {
        add_track(&file, second);
    }
    fly_asset music = rig_import(r, import_midi, file.bytes, file.size, settings);
    buffer_free(&file);
    assert_int_not_equal(music, 0);
    return music;
}

static fly_asset import_track(rig *r, bytes events, const char *settings) {
    return import_tracks(r, BYTES(HEADER("\0", "\1")), events, (bytes){0}, settings);
}

static void play(rig *r, fly_asset music, int ms) {
    rig_start(r, (fly_audio_desc){0});
    fly_audio_set_music(&r->state, music, NULL);
    rig_play(r, ms);
}

static bool sounding(const rig *r, double from_ms, int key) {
    return rig_strength(r, from_ms, from_ms + 250, key_hz(key)) > 400;
}

static void a_tempo_in_one_track_times_the_others(void **state) {
    rig *r = *state;
    fly_asset music = import_tracks(r, BYTES(HEADER("\1", "\2")), BYTES(C_THEN_E),
                                    BYTES("\x64\xFF\x51\3\x0F\x42\x40"), NULL);
    assert_string_equal(r->reports, "");
    play(r, music, 2000);
    assert_int_equal(flyi_sound_find(r->pack, music)->length, 1500);
    assert_key(r, 20, 480, 60);
    assert_key(r, 700, 1480, 64);
    assert_key(r, 1700, 1980, 60);
}

static void format_2_timecode_and_riff_files_have_their_lengths(void **state) {
    rig *r = *state;
    const bytes none = {0};
    import_tracks(r, BYTES(HEADER("\2", "\2")), BYTES(C_THEN_E), BYTES(C_THEN_E), NULL);
    import_tracks(r, BYTES("MThd\0\0\0\6\0\0\0\1\xE7\x28"), BYTES(C_THEN_E), none, NULL);
    import_tracks(r, BYTES("RIFF\0\0\0\0RMIDodd \1\0\0\0!\0data\x28\0\0\0" HEADER("\0", "\1")),
                  BYTES(C_THEN_E), none, NULL);
    import_tracks(r, BYTES("MThd\0\0\0\7\0\0\0\1\0\x64?Junk\0\0\0\2!!"), BYTES(C_THEN_E), none,
                  NULL);
    assert_reported(r, "ignored a chunk");
    rig_start(r, (fly_audio_desc){0});
    const uint32_t lengths[] = {2000, 200, 1000, 1000};
    for (size_t i = 0; i < FLY_COUNT(lengths); i++) {
        assert_int_equal(flyi_sound_find(r->pack, (fly_asset)(i + 1))->length, lengths[i]);
    }
}

static void bends_follow_their_range_and_the_tuning(void **state) {
    rig *r = *state;
    play(r,
         import_track(r,
                      BYTES("\0\xC0\x50\0\x90\x45\x7F"
                            "\x64\xE0\0\0"                     // right down: two semitones
                            "\x64\xB0\x65\0\0\x64\0\0\x06\x0C" // a range of twelve
                            "\x64\x64\2\0\x06\x43"             // tuned up by three
                            "\x64\x79\0"                       // controllers reset
                            "\x64\x7B\0\x64\x7B\0"),           // all notes off
                      NULL),
         3000);
    const int keys[] = {69, 67, 57, 60, 72};
    for (int i = 0; i < 5; i++) {
        assert_key(r, 500 * i + 20, 500 * i + 480, keys[i]);
    }
    assert_int_equal(rig_peak(r, 2600, 2990), 0);
}

static void the_pedal_holds_notes_and_volume_reaches_them(void **state) {
    rig *r = *state;
    play(r,
         import_track(r,
                      BYTES("\0\xC0\x50\0\xB0\x40\x7F\0\x90\x45\x7F\x0A\x45\0"
                            "\x5A\xB0\x07\x19\x64\x40\0\x64\x0A\x20"),
                      NULL),
         1500);
    assert_near(rig_peak(r, 600, 900), rig_peak(r, 200, 400) / 8, 20);
    assert_in_range(rig_peak(r, 600, 900), 300, 600);
    assert_int_equal(rig_peak(r, 1100, 1490), 0);
    assert_reported(r, "lacks: 10");
}

static void a_reduction_keeps_the_tune_and_the_bass(void **state) {
    rig *r = *state;
    play(r,
         import_track(r,
                      BYTES("\0\xC0\x49\0\x90\x40\x64\0\x32\x64\0\x43\x64\0\x52\x64\0\x47\x64"
                            "\x64\xB0\x78\0"),
                      "voices=2"),
         500);
    assert_true(sounding(r, 100, 0x32) && sounding(r, 100, 0x52));
    assert_false(sounding(r, 100, 0x40) || sounding(r, 100, 0x43) || sounding(r, 100, 0x47));
    assert_reported(r, "left out 3 of 5 notes");
}

static void drums_are_on_channel_10_or_wherever_a_file_puts_them(void **state) {
    rig *r = *state;
    // A closed hi-hat, which as a note would be a low hum that lasts.
    import_track(r, BYTES("\0\x99\x2A\x7F\x64\x2A\0"), NULL);
    import_track(r, BYTES("\0\xB0\0\x7F\0\x90\x2A\x7F\x64\x2A\0"), NULL);
    import_track(
        r, BYTES("\0\xF0\x0A\x41\x10\x42\x12\x40\x11\x15\2\x18\xF7\0\x90\x2A\x7F\x64\x2A\0"), NULL);
    for (fly_asset music = 1; music <= 3; music++) {
        play(r, music, 400);
        assert_true(rig_hz(r, 0, 40) > 3000);
        assert_int_equal(rig_peak(r, 80, 400), 0);
    }
}

static void every_program_and_drum_makes_a_sound(void **state) {
    rig *r = *state;
    for (int i = 0; i < 128; i++) {
        const char melodic[] = {0, '\xC0', (char)i, 0, '\x90', 60, 100, 100, 60, 0};
        const char drum[] = {0, '\x99', (char)i, 100, 100, (char)i, 0};
        import_track(r, (bytes){melodic, sizeof melodic}, NULL);
        import_track(r, (bytes){drum, sizeof drum}, NULL);
    }
    for (fly_asset music = 1; music <= 256; music++) {
        play(r, music, 150);
        assert_in_range(rig_peak(r, 0, 149), 1500, 2 * FULL_TONE);
    }
}

static void each_common_kind_of_mark_starts_and_ends_a_loop(void **state) {
    rig *r = *state;
    const bytes marks[] = {BYTES("\x64\xB0\x6E\0\x64\xB0\x6F\0"),
                           BYTES("\x64\xB0\x74\0\x64\xB0\x75\x7F"),
                           BYTES("\x64\xB0\x76\0\x64\xB0\x77\x7F"),
                           BYTES("\x64\xFF\6\1[\x64\xFF\6\1]"),
                           BYTES("\x64\xFF\6\x09loopStart\x64\xFF\6\7loopEnd"),
                           BYTES("\x64\xFF\7\x0ALOOP_START\x64\xFF\1\x08loop end")};
    for (size_t i = 0; i < FLY_COUNT(marks); i++) {
        import_tracks(r, BYTES(HEADER("\1", "\2")), BYTES(C_THEN_E "\0\x90\x43\x7F\x64\x43\0"),
                      marks[i], NULL);
        assert_string_equal(r->reports, "");
    }
    for (size_t i = 0; i < FLY_COUNT(marks); i++) {
        play(r, (fly_asset)(i + 1), 2000);
        assert_true(sounding(r, 100, 60) && sounding(r, 1100, 64) && sounding(r, 1600, 64));
        assert_false(sounding(r, 1100, 67));
    }
    rig_start(r, (fly_audio_desc){0});
    fly_audio_set_music(&r->state, 1, &(fly_music_style){.once = true});
    rig_play(r, 1500);
    assert_true(sounding(r, 1100, 67));
}

static void a_loop_that_starts_at_the_very_end_plays_once(void **state) {
    rig *r = *state;
    play(r, import_track(r, BYTES(C_THEN_E "\0\xB0\x6F\0"), NULL), 3000);
    assert_true(sounding(r, 600, 64));
    assert_int_equal(rig_peak(r, 2000, 3000), 0);
}

// Two beats at 140 a minute take 857.143 ms.
static void a_loop_of_a_fraction_of_a_millisecond_keeps_time(void **state) {
    rig *r = *state;
    import_track(
        r, BYTES("\0\xFF\x51\3\x06\x8A\x1B\0\xC0\x50\0\x90\x45\x64\x19\x45\0\x81\x2F\xB0\7\x64"),
        NULL);
    rig_song(r, "instrument a pulse\ntempo 140\na: a . . .");
    for (fly_asset music = 1; music <= 2; music++) {
        play(r, music, 60100);
        assert_true(!rig_peak(r, 59900, 59998) && rig_peak(r, 60000, 60007) > 300);
        play(r, music, 0);
        fly_audio_advance(&r->state, 599700000);
        rig_play(r, 400);
        assert_true(!rig_peak(r, 200, 282) && rig_peak(r, 282, 300) > 300);
    }
}

static void a_marker_sets_the_loop(void **state) {
    rig *r = *state;
    play(r,
         import_tracks(r, BYTES(HEADER("\1", "\2")), BYTES(C_THEN_E),
                       BYTES("\x64\xFF\6\x0ALoop Start"), NULL),
         2000);
    assert_true(sounding(r, 1200, 64) && sounding(r, 1700, 64));
    assert_false(sounding(r, 1200, 60));
}

static void harmless_faults_get_a_warning(void **state) {
    rig *r = *state;
    const struct {
        bytes file;
        const char *warning;
    } cases[] = {
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\x0E" C_THEN_E), "no end-of-track"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\x12" C_THEN_E "\0\xFF\x2F"), "lacks its last byte"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\x12" C_THEN_E END "*"), "after the last track"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\x16\0\xF2\1\1" C_THEN_E END), "message F2"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\x16\0\xF0\1\xF7" C_THEN_E END), "system-exclusive"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\x15\0\xD0\x90" C_THEN_E END), "taken as 127"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\4" END), "no notes"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        assert_int_equal(rig_import(r, import_midi, cases[i].file.data, cases[i].file.size, NULL),
                         i + 1);
        assert_reported(r, cases[i].warning);
    }
    play(r, 4, 500);
    assert_key(r, 20, 480, 60);
}

static void damaged_files_are_refused_with_the_cause(void **state) {
    rig *r = *state;
    const struct {
        bytes file;
        const char *error;
    } cases[] = {
        {BYTES("tempo 120"), "not a MIDI file"},
        {BYTES("MThd\0\0\0\6\0\0"), "cut short"},
        {BYTES(HEADER("\3", "\1")), "format 3"},
        {BYTES("MThd\0\0\0\6\0\0\0\1\0\0"), "division is zero"},
        {BYTES(HEADER("\1", "\2") "MTrk\0\0\0\4" END), "promises 2 tracks"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\3\0\x90\x3C"), "middle of an event"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\1\0" C_THEN_E), "middle of a track"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\3\0\x3C\x40"), "before any status"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\5\x80\x80\x80\x80\0"), "more than four bytes"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\7\0\xFF\x51\3\0\0\0"), "tempo is zero"},
        {BYTES(HEADER("\0", "\1") "MTrk\0\0\0\7\xFF\xFF\xFF\x7F\xFF\x2F\0"), "two hours"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        assert_int_equal(rig_import(r, import_midi, cases[i].file.data, cases[i].file.size, NULL),
                         0);
        assert_reported(r, cases[i].error);
        assert_reported(r, "byte");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_tempo_in_one_track_times_the_others),
        rig_test(format_2_timecode_and_riff_files_have_their_lengths),
        rig_test(bends_follow_their_range_and_the_tuning),
        rig_test(the_pedal_holds_notes_and_volume_reaches_them),
        rig_test(a_reduction_keeps_the_tune_and_the_bass),
        rig_test(drums_are_on_channel_10_or_wherever_a_file_puts_them),
        rig_test(every_program_and_drum_makes_a_sound),
        rig_test(each_common_kind_of_mark_starts_and_ends_a_loop),
        rig_test(a_loop_that_starts_at_the_very_end_plays_once),
        rig_test(a_loop_of_a_fraction_of_a_millisecond_keeps_time),
        rig_test(a_marker_sets_the_loop),

        rig_test(harmless_faults_get_a_warning),
        rig_test(damaged_files_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
