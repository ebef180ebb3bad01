// Samples, from a file to the mixer's output.
#include "rig.h"

#include <sndfile.h>

#include "base/bytes.h"

static void play_alone(rig *r, fly_asset sound, int cents, double ms) {
    rig_start(r, (fly_audio_desc){0});
    assert_int_equal(fly_audio_play(r->audio, sound, &(fly_sound_style){.cents = cents}), FLY_OK);
    rig_mix(r, ms);
}

static fly_asset import_file(rig *r, buffer *file, const char *settings) {
    fly_asset sound = rig_import(r, import_sample, file->bytes, file->size, settings);
    buffer_free(file);
    return sound;
}

static void pcm_at_the_mixers_rate_comes_out_unchanged(void **state) {
    rig *r = *state;
    buffer file = {0};
    add_sine_wav(&file, RATE, 1, 2000, 1234, 0);
    play_alone(r, rig_import(r, import_sample, file.bytes, file.size, NULL), 0, 120);
    assert_memory_equal(rig_samples(r), file.bytes + 44, 4000);
    assert_int_equal(rig_peak(r, 105, 120), 0);
    buffer_free(&file);
}

static void adpcm_is_small_and_close(void **state) {
    rig *r = *state;
    static const int cases[][2] = {{60, 60}, {440, 50}, {2500, 30}, {9000, 20}}; // Hz, least dB
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        rig_sine(r, RATE, 500, cases[i][0], NULL);
    }
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        play_alone(r, (fly_asset)(i + 1), 0, 500);
        assert_in_range(flyi_sound_find(r->pack, (fly_asset)(i + 1))->data_size, 1, RATE * 3 / 10);
        double error = 0;
        for (int at = 1000; at < 11000; at++) {
            error += pow(rig_samples(r)[at] - FULL_TONE * cos(2 * PI * at * cases[i][0] / RATE), 2);
        }
        assert_in_range(lround(10 * log10(FULL_TONE * FULL_TONE / 2.0 * 10000 / error)),
                        cases[i][1], 99);
    }
}

static void adpcm_never_wraps_at_full_scale(void **state) {
    rig *r = *state;
    rig_sine(r, RATE, 500, 300, "volume=1000");
    play_alone(r, 1, 0, 500);
    for (int at = 1000; at < 11000; at++) {
        double wanted =
            fmax(INT16_MIN, fmin(INT16_MAX, 10 * FULL_TONE * cos(2 * PI * at * 300 / RATE)));
        assert_near(rig_samples(r)[at], lround(wanted), 1500);
    }
}

// The value at a place in a stored sample, as the format's page says.
static int plain_value(const fly_pack *pack, const flyi_sound *sound, uint32_t at) {
    at = at < sound->loop_end
             ? at
             : sound->loop_start + (at - sound->loop_end) % (sound->loop_end - sound->loop_start);
    if (sound->encoding == FLYI_SOUND_PCM) {
        return ((const int16_t *)flyi_pack_at(pack, sound->data))[at];
    }
    const flyi_adpcm_block *block =
        (const flyi_adpcm_block *)flyi_pack_at(pack, sound->data) + at / 64;
    const int32_t *filter = flyi_adpcm_filters[block->scale_and_filter % 8];
    int older = block->history[0];
    int newer = block->history[1];
    for (uint32_t i = 0; i <= at % 64; i++) {
        int code = ((block->codes[i / 2] >> i % 2 * 4 & 15) ^ 8) - 8;
        int next =
            ((filter[0] * older + filter[1] * newer) >> 6) + code * (block->scale_and_filter / 8);
        older = newer;
        newer = next;
    }
    return newer;
}

static void the_fast_loops_agree_with_plain_decoding_at_any_speed(void **state) {
    rig *r = *state;
    for (int i = 0; i < 4; i++) {
        buffer file = {0};
        add_sine_wav(&file, 8000, 1, 700, 731, 0);
        add_wav_loop(&file, i < 2 ? 131 : 0, i < 2 ? 430 : 7);
        import_file(r, &file, i % 2 ? "encoding=pcm" : "encoding=adpcm");
    }
    static const int tempos[] = {25, 50, 99, 100, 101, 150, 200, 333, 400};
    for (size_t i = 0; i < 4 * FLY_COUNT(tempos); i++) {
        rig_start(r, (fly_audio_desc){.sample_rate = 8000});
        fly_audio_set_music(&r->state, i % 4 + 1, &(fly_music_style){.tempo = tempos[i / 4]});
        rig_play(r, 250);
        const flyi_sound *sound = flyi_sound_find(r->pack, i % 4 + 1);
        for (uint32_t at = 200; at < rig_count(r); at++) {
            uint32_t place = at * (65536 * tempos[i / 4] / 100);
            int from = plain_value(r->pack, sound, place >> 16);
            int to = plain_value(r->pack, sound, (place >> 16) + 1);
            assert_near(rig_samples(r)[at], from + (to - from) * (int)(place & 65535) / 65536, 6);
        }
    }
}

static void any_rate_and_channels_keep_pitch_level_and_length(void **state) {
    rig *r = *state;
    static const uint32_t rates[] = {8000, 11025, 44100, 48000, 96000};
    for (int i = 0; i < (int)FLY_COUNT(rates); i++) {
        buffer file = {0};
        add_sine_wav(&file, rates[i], i + 1, rates[i] * 2 / 5, 300, 0);
        assert_int_equal(import_file(r, &file, NULL), i + 1);
        assert_string_equal(r->reports, "");
    }
    for (size_t i = 0; i < FLY_COUNT(rates); i++) {
        play_alone(r, (fly_asset)(i + 1), 0, 420);
        assert_pitch(r, 10, 390, 300, 1);
        assert_near(rig_peak(r, 390, 399), FULL_TONE, 150);
        assert_int_equal(rig_peak(r, 408, 420), 0);
        assert_in_range(flyi_sound_find(r->pack, (fly_asset)(i + 1))->rate, 8000, RATE);
    }
}

static fly_asset import_as(rig *r, int format) {
    static float samples[48000 / 2];
    static uint8_t bytes[sizeof samples + 4096];
    for (size_t i = 0; i < FLY_COUNT(samples); i++) {
        samples[i] = (float)(sin(2 * PI * 300 * (double)i / 48000) / 4);
    }
    FILE *file = tmpfile();
    assert_non_null(file);
    SF_INFO info = {.samplerate = 48000, .channels = 1, .format = format};
    SNDFILE *writer = sf_open_fd(fileno(file), SFM_WRITE, &info, SF_FALSE);
    assert_non_null(writer);
    sf_write_float(writer, samples, FLY_COUNT(samples));
    sf_close(writer);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return rig_import(r, import_sample, bytes, size, NULL);
}

static void other_containers_and_codecs_are_read(void **state) {
    rig *r = *state;
    static const int formats[] = {
        SF_FORMAT_FLAC | SF_FORMAT_PCM_24,  SF_FORMAT_OGG | SF_FORMAT_VORBIS,
        SF_FORMAT_AIFF | SF_FORMAT_PCM_S8,  SF_FORMAT_AU | SF_FORMAT_ULAW,
        SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, SF_FORMAT_WAVEX | SF_FORMAT_FLOAT};
    for (size_t i = 0; i < FLY_COUNT(formats); i++) {
        assert_int_equal(import_as(r, formats[i]), i + 1);
        assert_string_equal(r->reports, "");
    }
    for (size_t i = 0; i < FLY_COUNT(formats); i++) {
        play_alone(r, (fly_asset)(i + 1), 0, 500);
        assert_near(lround(rig_strength(r, 50, 450, 300)), FULL_TONE, 250);
    }
}

static void cents_and_tempo_change_a_samples_speed(void **state) {
    rig *r = *state;
    fly_asset sound = rig_sine(r, RATE, 2000, 200, "music=yes\nvolume=50");
    for (int cents = -2400; cents <= 4800; cents += 900) {
        play_alone(r, sound, cents, 110);
        assert_pitch(r, 10, 110, 200 * exp2(cents / 1200.0), 2);
    }
    assert_int_equal(fly_asset_kind_of(r->pack, sound), FLY_ASSET_MUSIC);
    rig_start(r, (fly_audio_desc){0});
    fly_audio_set_music(&r->state, sound, &(fly_music_style){.tempo = 200, .once = true});
    rig_play(r, 1200);
    assert_pitch(r, 10, 990, 400, 1);
    assert_near(rig_peak(r, 500, 990), FULL_TONE / 2, 30);
    assert_int_equal(rig_peak(r, 1010, 1200), 0);
}

static void a_files_loop_points_are_kept_and_the_seam_is_silent(void **state) {
    rig *r = *state;
    buffer file = {0};
    add_sine_wav(&file, RATE, 1, 9000, 50, 0);
    add_wav_loop(&file, 885, 885 + 882);
    fly_asset sound = import_file(r, &file, NULL);
    rig_start(r, (fly_audio_desc){0});
    assert_int_equal(flyi_sound_find(r->pack, sound)->loop_start, 885);
    fly_audio_set_ambient(&r->state, 1, sound, NULL);
    rig_play(r, 2000);
    assert_pitch(r, 10, 2000, 50, 0);
    assert_in_range(rig_steepest(r), 100, 160); // the sine itself moves by 117
}

static void a_very_bright_sound_keeps_its_rate(void **state) {
    rig *r = *state;
    fly_asset sound = rig_sine(r, 44100, 100, 15000, NULL);
    assert_reported(r, "stored at 44100 Hz");
    rig_start(r, (fly_audio_desc){.sample_rate = 44100});
    fly_audio_play(r->audio, sound, NULL);
    rig_mix(r, 100);
    assert_near(lround(rig_strength(r, 10, 90, 15000)), FULL_TONE, 20);
}

static void bad_files_and_options_are_reported(void **state) {
    rig *r = *state;
    buffer file = {0};
    assert_int_equal(rig_import(r, import_sample, "RIFF, but no more", 17, NULL), 0);
    assert_reported(r, "not a readable sound");
    add_sine_wav(&file, RATE, 1, 0, 100, 0);
    assert_int_equal(import_file(r, &file, NULL), 0);
    assert_reported(r, "no samples");
    add_sine_wav(&file, RATE, 1, 100, 100, 0);
    assert_int_equal(import_file(r, &file, "encoding=mp3"), 0);
    assert_reported(r, "pcm or adpcm");
    add_sine_wav(&file, 1, 1, 8000, 0, 0);
    assert_int_equal(import_file(r, &file, NULL), 0);
    assert_reported(r, "limit");
    add_sine_wav(&file, RATE, 1, 1000, 100, 0);
    file.size -= 500;
    assert_int_not_equal(import_file(r, &file, "volume=900"), 0);
    assert_reported(r, "ends early");
    assert_reported(r, "clipped");
}

static void render_gives_a_wav_of_the_sounds_length(void **state) {
    rig *r = *state;
    rig_sine(r, 8000, 200, 300, NULL);
    rig_song(r, "tone sine ms=100 release_ms=200");
    rig_start(r, (fly_audio_desc){0});
    for (fly_asset asset = 1; asset <= 2; asset++) {
        buffer wav = {0};
        assert_true(
            render_sound(&(render_request){.path = "test", .pack = r->pack, .asset = asset}, &wav));
        uint32_t rate = flyi_get32(wav.bytes + 24);
        assert_int_equal(rate, asset == 1 ? 8000 : RATE);
        assert_int_equal(flyi_get32(wav.bytes + 40), wav.size - 44);
        assert_near((wav.size - 44) * 500 / rate, asset == 1 ? 200 : 305, asset == 1 ? 0 : 5);
        buffer_free(&wav);
    }
}

static void info_gives_the_length_and_form(void **state) {
    rig *r = *state;
    rig_sine(r, 8000, 300, 300, NULL);
    rig_song(r, "instrument a saw\na: c d\nplay main loop main");
    rig_start(r, (fly_audio_desc){0});
    describe_sound(r->stream, r->pack, 1);
    describe_sound(r->stream, r->pack, 2);
    fflush(r->stream);
    assert_reported(r, "0.30 s, ADPCM at 8000 Hz");
    assert_reported(r, "1.00 s, synthesised, 1 instrument, loop from 0.50 to 1.00 s");
}

// Whatever the validator lets through must be safe to play; the sanitizers watch the reads.
static void damaged_records_are_rejected_or_harmless(void **state) {
    rig *r = *state;
    rig_sine(r, RATE, 3, 300, "encoding=pcm");
    rig_sine(r, RATE, 5, 300, "encoding=adpcm");
    rig_song(r, "instrument a saw\ntempo 999\nsection x\na: c\nsection y\na: e g\nplay x loop y");
    rig_start(r, (fly_audio_desc){0});
    const flyi_entry *entries = flyi_pack_at(r->pack, r->pack->entries);
    uint8_t *copy = malloc(r->pack->size);
    int rejected = 0;
    for (size_t bit = sizeof(fly_pack) * 8; bit < r->pack->entries * 8; bit++) {
        const fly_pack *pack = memcpy(copy, r->pack, r->pack->size);
        copy[bit / 8] ^= 1 << bit % 8;
        fly_audio_set_pack(r->audio, pack);
        for (int i = 0; i < 3; i++) {
            bool sound = flyi_check_sound(pack, entries[i].record);
            rejected += !sound;
            fly_audio_set_ambient(&r->state, i, sound ? i + 1 : 0, NULL);
        }
        r->tape.size = 0;
        rig_play(r, 20);
    }
    free(copy);
    assert_in_range(rejected, 400, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(pcm_at_the_mixers_rate_comes_out_unchanged),
        rig_test(adpcm_is_small_and_close),
        rig_test(adpcm_never_wraps_at_full_scale),
        rig_test(the_fast_loops_agree_with_plain_decoding_at_any_speed),
        rig_test(any_rate_and_channels_keep_pitch_level_and_length),
        rig_test(other_containers_and_codecs_are_read),
        rig_test(cents_and_tempo_change_a_samples_speed),
        rig_test(a_files_loop_points_are_kept_and_the_seam_is_silent),
        rig_test(a_very_bright_sound_keeps_its_rate),
        rig_test(bad_files_and_options_are_reported),
        rig_test(render_gives_a_wav_of_the_sounds_length),
        rig_test(info_gives_the_length_and_form),
        rig_test(damaged_records_are_rejected_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
