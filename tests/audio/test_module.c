// Tracker music, from a file to the mixer's output, which is compared with libxmp's.
#include "rig.h"

#include "assets/sound_module.h"
#include "likeness.h"
#include "tracker_files.h"

#define ROW_MS 120
#define SAW_HZ(note) (8363 / 64.0 * exp2(((note)-1) / 12.0))

static tracker_writer *const writers[] = {write_mod, write_xm, write_s3m, write_it};

// Three patterns of 16 rows with every effect, of which the last two loop.
static tune *busy_tune(rig *r) {
    static const cell leads[] = {{13, SAW, ARPEGGIO, 0x47}, {0, 0, ARPEGGIO, 0x47},
                                 {20, SAW, VIBRATO, 0x86},  {0, 0, VIBRATO, 0},
                                 {25, SAW, GLIDE, 8},       {0, 0, FADE, 4},
                                 {17, SAW, SLIDE_UP, 3}};
    tune *music = region_alloc(&r->memory, 1, sizeof *music);
    *music = (tune){.pattern_count = 3, .orders = {0, 1, 2}, .order_count = 3};
    for (int i = 0; i < 3 * 16; i++) {
        cell *row = music->cells[i / 16][i % 16];
        row[0] = leads[i % 7];
        row[1] =
            i % 2 ? (cell){0} : (cell){13 + i % 5, DRUM, i % 8 ? NO_EFFECT : OFFSET, i % 8 ? 0 : 1};
        row[2] = i % 6 ? (cell){0} : (cell){.note = 3 + i % 11, .instrument = HUM};
    }
    music->cells[0][15][3] = music->cells[1][15][3] = (cell){.effect = BREAK};
    music->cells[1][0][3] = (cell){.effect = TEMPO, .value = 140};
    music->cells[2][0][3] = (cell){.effect = SPEED, .value = 4};
    music->cells[1][1][3] = (cell){.effect = SPEED, .value = 6};
    music->cells[1][0][1] = (cell){.effect = SPEED, .value = 6};
    music->cells[2][15][3] = (cell){.effect = JUMP, .value = 1};
    return music;
}

// One pattern, which is cut short after some rows.
static tune *short_tune(rig *r, int rows) {
    tune *music = region_alloc(&r->memory, 1, sizeof *music);
    *music = (tune){.pattern_count = 1, .order_count = 1};
    music->cells[0][rows - 1][3].effect = BREAK;
    return music;
}

static source file_of(rig *r, tracker_writer *write, const tune *music) {
    buffer file = {0};
    write(&file, music);
    size_t size = file.size;
    return (source){"test", buffer_keep(&file, &r->memory), size};
}

static fly_asset import_file(rig *r, source file, const char *settings) {
    fly_asset music = rig_import(r, import_module, file.bytes, file.size, settings);
    assert_int_not_equal(music, 0);
    return music;
}

static void play(rig *r, fly_asset music, const fly_music_style *style, int ms) {
    rig_start(r, (fly_audio_desc){.voices = 24});
    fly_audio_set_music(&r->state, music, style);
    rig_play(r, ms);
}

static void assert_like_libxmp(rig *r, fly_asset music, source file, int ms) {
    play(r, music, NULL, ms);
    likeness found = compare_with_libxmp(file.bytes, file.size, rig_samples(r), rig_count(r));
    assert_in_range(lround(1000 * found.correlation), 950, 1000);
    assert_near(lround(100 * found.level_db), 0, 30);
    assert_int_equal(r->log.lines, 0);
}

static size_t flash_of(const rig *r, fly_asset asset) {
    size_t count;
    return writer_assets(r->writer, &count)[asset - 1].size;
}

static void each_format_sounds_as_in_libxmp_through_its_loop(void **state) {
    rig *r = *state;
    tune *music = busy_tune(r);
    music->fancy = true;
    for (size_t i = 0; i < FLY_COUNT(writers); i++) {
        import_file(r, file_of(r, writers[i], music), NULL);
        assert_string_equal(r->reports, "");
    }
    for (size_t i = 0; i < FLY_COUNT(writers); i++) {
        assert_like_libxmp(r, i + 1, file_of(r, writers[i], music), 7000);
        const flyi_sound *sound = flyi_sound_find(r->pack, i + 1);
        assert_int_equal(sound->loop_start, 16 * ROW_MS);
        assert_int_equal(sound->loop_end, 16 * ROW_MS + 16 * (6 + 4) * 2500 / 140);
    }
}

static void the_comparison_notices_a_wrong_tune(void **state) {
    rig *r = *state;
    tune *music = busy_tune(r);
    play(r, import_file(r, file_of(r, write_mod, music), NULL), NULL, 2000);
    for (int row = 0; row < 16; row += 6) {
        music->cells[0][row][2].note++;
    }
    source other = file_of(r, write_mod, music);
    assert_true(
        compare_with_libxmp(other.bytes, other.size, rig_samples(r), rig_count(r)).correlation <
        0.97);
}

static void notes_ring_on_and_leave_sustain_loops_as_in_impulse_tracker(void **state) {
    rig *r = *state;
    tune *music = short_tune(r, 16);
    music->fancy = music->rings_on = true;
    for (int row = 0; row < 8; row += 2) {
        music->cells[0][row][0] = (cell){.note = 25 + row, .instrument = SAW};
    }
    source ringing = file_of(r, write_it, music);
    music = short_tune(r, 16);
    music->sustains = true;
    music->cells[0][0][0] = (cell){.note = 1, .instrument = HUM};
    music->cells[0][8][0].note = KEY_OFF;
    source sustained = file_of(r, write_it, music);
    import_file(r, ringing, NULL);
    import_file(r, sustained, NULL);
    assert_like_libxmp(r, 1, ringing, 2500);
    assert_like_libxmp(r, 2, sustained, 2500);
    assert_true(rig_peak(r, 800, 900) > 2000 && !rig_peak(r, 1400, 1900));
}

static void a_long_chip_tune_takes_at_most_twice_its_size(void **state) {
    rig *r = *state;
    tune *music = busy_tune(r);
    uint32_t seed = 1;
    for (int i = 0; i < 3 * ROWS * CHANNELS; i++) {
        seed = seed * 1664525 + 1013904223;
        effect kind = seed >> 30 ? NO_EFFECT : seed >> 29 & 1 ? ARPEGGIO : VIBRATO;
        music->cells[i / 256][i / 4 % ROWS][i % 4] = (cell){
            seed >> 28 & 1 ? 1 + (seed >> 16) % 30 : 0, seed >> 28 & 1, kind, kind ? 0x47 : 0};
    }
    for (music->order_count = 0; music->order_count < 24; music->order_count++) {
        music->orders[music->order_count] = music->order_count * music->order_count / 3 % 3;
    }
    music->orders[1] = 2;
    for (size_t i = 0; i < FLY_COUNT(writers); i++) {
        source file = file_of(r, writers[i], music);
        writer_destroy(r->writer); // or the four would share their bytes
        r->writer = writer_create();
        assert_in_range(flash_of(r, import_file(r, file, NULL)), 1000, 2 * file.size);
        assert_string_equal(r->reports, "");
    }
}

// Impulse Tracker can squeeze a sample to a bit or two a value, which is less than ADPCM takes.
static void a_highly_compressed_module_gives_up_its_samples_rate(void **state) {
    rig *r = *state;
    tune *music = short_tune(r, 16);
    music->squeezed = true;
    music->cells[0][0][0] = (cell){.note = 25, .instrument = HUM};
    source file = file_of(r, write_it, music);
    assert_in_range(flash_of(r, import_file(r, file, NULL)), 1000, 2 * file.size);
    assert_reported(r, "lowered the rate");
    assert_like_libxmp(r, 1, file, 1900);
}

static void adpcm_makes_it_smaller_and_still_like_itself(void **state) {
    rig *r = *state;
    source file = file_of(r, write_xm, busy_tune(r));
    fly_asset shrunk = import_file(r, file, "encoding=adpcm");
    assert_in_range(flash_of(r, shrunk), 1000, file.size / 2);
    assert_like_libxmp(r, shrunk, file, 3000);
}

static void a_loop_keeps_time_and_a_note_from_before_it_sounds_on(void **state) {
    rig *r = *state;
    tune *music = short_tune(r, 1);
    *music = (tune){.pattern_count = 2, .orders = {0, 1}, .order_count = 2};
    music->cells[0][0][0] = (cell){13, SAW, BREAK, 0};
    music->cells[1][0][1] = (cell){13, DRUM, TEMPO, 140};
    music->cells[1][3][1] = (cell){.effect = JUMP, .value = 1};
    play(r, import_file(r, file_of(r, write_xm, music), NULL), NULL, 30500);
    double pass_70 = ROW_MS + 70 * 24 * 2500 / 140.0;
    assert_pitch(r, pass_70 - 200, pass_70 - 10, SAW_HZ(13), 3);
    assert_true(rig_peak(r, pass_70 - 100, pass_70 - 3) < 6200 &&
                rig_peak(r, pass_70, pass_70 + 8) > 7000);
}

static tune *scale_tune(rig *r) {
    tune *music = short_tune(r, 32);
    for (int i = 0; i < 4; i++) {
        music->cells[0][(size_t)i * 8][0] = (cell){.note = 13 + 2 * i, .instrument = SAW};
    }
    return music;
}

static void tempo_keeps_the_pitch_and_once_ends(void **state) {
    rig *r = *state;
    play(r, import_file(r, file_of(r, write_s3m, scale_tune(r)), NULL),
         &(fly_music_style){.tempo = 200, .once = true}, 2200);
    assert_pitch(r, 500, 950, SAW_HZ(15), 3);
    assert_pitch(r, 1460, 1910, SAW_HZ(19), 3);
    assert_int_equal(rig_peak(r, 1940, 2200), 0);
    assert_int_equal(fly_audio_get_stats(r->audio).voices, 0);
}

static void a_restored_state_joins_a_note_that_is_under_way(void **state) {
    rig *r = *state;
    play(r, import_file(r, file_of(r, write_it, scale_tune(r)), NULL), NULL, 100);
    fly_audio_advance(&r->state, (100 * 32 + 18) * ROW_MS * 1000);
    rig_play(r, 1000);
    assert_pitch(r, 200, 700, SAW_HZ(17), 3);
    assert_pitch(r, 740, 1090, SAW_HZ(19), 3);
}

static void with_too_few_voices_the_quietest_note_goes(void **state) {
    rig *r = *state;
    tune *music = short_tune(r, 16);
    music->cells[0][0][0] = (cell){.note = 13, .instrument = SAW};
    music->cells[0][1][1] = (cell){17, SAW, FADE, 8};
    music->cells[0][3][2] = (cell){.note = 22, .instrument = SAW};
    fly_asset asset = import_file(r, file_of(r, write_xm, music), NULL);
    rig_start(r, (fly_audio_desc){.voices = 2});
    fly_audio_play(r->audio, asset, NULL);
    rig_play(r, 1000);
    assert_true(rig_strength(r, 500, 990, SAW_HZ(13)) > 2000 &&
                rig_strength(r, 500, 990, SAW_HZ(22)) > 2000);
    assert_true(rig_strength(r, 500, 990, SAW_HZ(17)) < 100);
    assert_logged(&r->log, "raise `voices`");
}

static void what_is_lost_or_wrong_is_reported(void **state) {
    rig *r = *state;
    tune *music = short_tune(r, 16);
    music->filtered = music->rings_on = true;
    for (int row = 0; row < 9; row++) {
        music->cells[0][row][0] = (cell){.note = 5 + row, .instrument = SAW};
    }
    import_file(r, file_of(r, write_it, music), NULL);
    assert_reported(r, "resonant filter of 3 instruments");
    assert_reported(r, "up to 9 notes at once");
    source file = file_of(r, write_mod, music);
    import_file(r, (source){"test", file.bytes, file.size - 1600}, NULL);
    assert_reported(r, "the file ends early");
    assert_int_equal(rig_import(r, import_module, file_of(r, write_xm, music).bytes, 100, NULL), 0);
    assert_reported(r, "damaged or cut short");
    assert_int_equal(rig_import(r, import_module, "module m\n", 9, NULL), 0);
    assert_reported(r, "not a MOD, XM, S3M or IT");
    *music = (tune){.pattern_count = 1,
                    .order_count = 128,
                    .cells[0][0] = {{0, 0, SPEED, 31}, {0, 0, TEMPO, 32}}};
    file = file_of(r, write_xm, music);
    assert_int_equal(rig_import(r, import_module, file.bytes, file.size, NULL), 0);
    assert_reported(r, "limit of 30 minutes");
}

// Whatever the validator lets through must be safe to play; the sanitizers watch the reads.
static void damaged_modules_are_rejected_or_harmless(void **state) {
    rig *r = *state;
    tune *music = busy_tune(r);
    for (int i = 0; i < 3 * 16; i++) {
        music->cells[i / 16][i % 16][1].note = music->cells[i / 16][i % 16][2].note = 0;
    }
    import_file(r, file_of(r, write_xm, music), NULL);
    rig_start(r, (fly_audio_desc){.sample_rate = 8000});
    const flyi_entry *entry = flyi_pack_at(r->pack, r->pack->entries);
    uint8_t *copy = malloc(r->pack->size);
    int rejected = 0;
    for (size_t bit = sizeof(fly_pack) * 8; bit < r->pack->entries * 8; bit += 3) {
        const fly_pack *pack = memcpy(copy, r->pack, r->pack->size);
        copy[bit / 8] ^= 1 << bit % 8;
        bool sound = flyi_check_sound(pack, entry->record);
        rejected += !sound;
        fly_audio_set_pack(r->audio, pack);
        fly_audio_set_music(&r->state, sound, &(fly_music_style){.tempo = 400, .restart = true});
        fly_audio_advance(&r->state, bit * 7919 % 1500 * 1000);
        r->tape.size = 0;
        rig_play(r, 40);
    }
    free(copy);
    assert_in_range(rejected, 100, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(each_format_sounds_as_in_libxmp_through_its_loop),
        rig_test(the_comparison_notices_a_wrong_tune),
        rig_test(notes_ring_on_and_leave_sustain_loops_as_in_impulse_tracker),
        rig_test(a_long_chip_tune_takes_at_most_twice_its_size),
        rig_test(a_highly_compressed_module_gives_up_its_samples_rate),
        rig_test(adpcm_makes_it_smaller_and_still_like_itself),
        rig_test(a_loop_keeps_time_and_a_note_from_before_it_sounds_on),
        rig_test(tempo_keeps_the_pitch_and_once_ends),
        rig_test(a_restored_state_joins_a_note_that_is_under_way),
        rig_test(with_too_few_voices_the_quietest_note_goes),
        rig_test(what_is_lost_or_wrong_is_reported),
        rig_test(damaged_modules_are_rejected_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
