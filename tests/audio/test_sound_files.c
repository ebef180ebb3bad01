// Sampled sound as people save it: loops, tags, streams and files that were cut short.
#include "rig.h"

#include <ogg/ogg.h>
#include <sndfile.h>

#include "base/bytes.h"

#define VORBIS (SF_FORMAT_OGG | SF_FORMAT_VORBIS)
#define FLAC (SF_FORMAT_FLAC | SF_FORMAT_PCM_16)
#define MP3 (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III)
#define COMMENT "0123456789abcdefghij" // its tag is overwritten by a test's

// A 300 Hz sine at 22,050 Hz, under noise if it is long, so that it fills several pages.
static buffer encode(int format, int count) {
    FILE *file = tmpfile();
    SF_INFO info = {.samplerate = RATE, .channels = 1, .format = format};
    SNDFILE *writer = sf_open_fd(fileno(file), SFM_WRITE, &info, SF_FALSE);
    assert_non_null(writer);
    sf_set_string(writer, SF_STR_TITLE, COMMENT);
    sf_set_string(writer, SF_STR_ALBUM, COMMENT);
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        float value = (float)(sin(2 * PI * 300 * i / RATE) / 4 +
                              (count > RATE) * (int8_t)(i * i * 2654435761U >> 24) / 900.0);
        sf_write_float(writer, &value, 1);
    }
    sf_close(writer);
    buffer bytes = {0};
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    for (int byte; (byte = fgetc(file)) != EOF;) {
        buffer_add8(&bytes, byte);
    }
    fclose(file);
    return bytes;
}

static uint8_t *find(const buffer *file, size_t from, const char *text) {
    for (size_t at = from; at + strlen(text) <= file->size; at++) {
        if (!memcmp(file->bytes + at, text, strlen(text))) {
            return file->bytes + at;
        }
    }
    return NULL;
}

static buffer encode_tagged(int format, const char *first, const char *second) {
    buffer file = encode(format, RATE);
    for (int i = 0; i < 2; i++) {
        char tag[32];
        snprintf(tag, sizeof tag, "%-26s", i ? second : first);
        memcpy(find(&file, 0, COMMENT) - 6, tag, 26);
    }
    uint8_t *page = find(&file, 1, "OggS"); // the second holds the tags
    if (page) {
        long header = 27 + page[26];
        ogg_page_checksum_set(
            &(ogg_page){page, header, page + header,
                        find(&file, page + 1 - file.bytes, "OggS") - page - header});
    }
    return file;
}

// Imports a file into a pack of its own, frees it, and gives its record.
static const flyi_sound *import_alone(rig *r, buffer file, const char *settings) {
    writer_destroy(r->writer);
    r->writer = writer_create();
    r->pack = NULL;
    assert_int_equal(rig_import(r, import_sample, file.bytes, file.size, settings), 1);
    buffer_free(&file);
    rig_start(r, (fly_audio_desc){0});
    return flyi_sound_find(r->pack, 1);
}

static void tags_set_the_loop(void **state) {
    rig *r = *state;
    static const struct {
        const char *first, *second;
        uint32_t start, end;
        const char *report;
    } cases[] = {{"LOOPSTART=1000", "LOOPLENGTH=5000", 1000, 6000, ""},
                 {"loop_end=9000", "Loop_Start= 20", 20, 9000, ""},
                 {"LOOPSTART=0:00.2", "LOOPEND=0.8", 4410, 17640, ""},
                 {"LOOPSTART=7", "LOOPLENGTH=0", 7, RATE, ""},
                 {"LOOPSTART=7", "LOOPLENGTH=99999", 7, RATE, "was moved"},
                 {"LOOPSTART=99999", "A=B", 0, RATE, "ignored loop points"},
                 {"LOOPSTART=-5", "A=B", 0, RATE, "ignored the tag LOOPSTART"}};
    for (size_t i = 0; i < 2 * FLY_COUNT(cases); i++) {
        const flyi_sound *sound = import_alone(
            r, encode_tagged(i % 2 ? FLAC : VORBIS, cases[i / 2].first, cases[i / 2].second),
            "encoding=pcm");
        assert_int_equal(sound->loop_start, cases[i / 2].start);
        assert_int_equal(sound->loop_end, cases[i / 2].end);
        assert_reported(r, cases[i / 2].report);
        assert_int_equal(!*r->reports, !*cases[i / 2].report);
    }
}

static void add_page(buffer *file, ogg_stream_state *stream, uint8_t *bytes, size_t size,
                     bool last) {
    ogg_page page;
    ogg_stream_packetin(stream, &(ogg_packet){.packet = bytes, .bytes = (long)size, .e_o_s = last});
    while (ogg_stream_flush(stream, &page)) {
        buffer_add(file, page.header, page.header_len);
        buffer_add(file, page.body, page.body_len);
    }
}

static void flac_in_ogg_is_read_with_its_tags(void **state) {
    rig *r = *state;
    buffer flac = encode_tagged(FLAC, "LOOPSTART=100", "A=B");
    uint8_t first[51] = "\177FLAC\1\0\0\0";
    memcpy(first + 9, flac.bytes, 42);
    buffer file = {0};
    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);
    add_page(&file, &stream, first, sizeof first, false);
    add_page(&file, &stream, flac.bytes + 42, flac.size - 42, true);
    ogg_stream_clear(&stream);
    buffer_free(&flac);
    const flyi_sound *sound = import_alone(r, file, NULL);
    assert_string_equal(r->reports, "");
    assert_true(sound->length == RATE && sound->loop_start == 100);
    fly_audio_play(r->audio, 1, NULL);
    rig_mix(r, 500);
    assert_near(lround(rig_strength(r, 50, 450, 300)), FULL_TONE, 50);
}

static void a_whole_file_is_quiet_and_a_cut_one_says_so(void **state) {
    rig *r = *state;
    static const int formats[] = {VORBIS, MP3};
    for (size_t i = 0; i < FLY_COUNT(formats); i++) {
        buffer file = encode(formats[i], 4 * RATE);
        buffer part = {0};
        buffer_add(&part, file.bytes, file.size * 3 / 4);
        assert_int_equal(import_alone(r, file, "encoding=pcm")->length, 4 * RATE);
        assert_string_equal(r->reports, "");
        assert_in_range(import_alone(r, part, "encoding=pcm")->length, RATE, 3 * RATE + 2000);
        assert_reported(r, "ends early");
    }
}

static void a_damaged_or_chained_ogg_says_so(void **state) {
    rig *r = *state;
    buffer file = encode(VORBIS, 4 * RATE);
    buffer twice = {0};
    buffer_add(&twice, file.bytes, file.size);
    buffer_add(&twice, file.bytes, file.size);
    file.bytes[file.size / 2] ^= 1;
    import_alone(r, file, "encoding=pcm");
    assert_reported(r, "damaged or missing");
    import_alone(r, twice, "encoding=pcm");
    assert_reported(r, "several streams");
}

// Silent frames at 44.1 kHz. The first ten have one bit rate, and the rest another.
static buffer headerless_mp3(bool dense_first) {
    buffer file = {0};
    for (int i = 0; i < 100; i++) {
        bool dense = (i < 10) == dense_first;
        buffer_add(&file, dense ? "\xFF\xFB\xE0\xC0" : "\xFF\xFB\x10\xC0", 4);
        buffer_add(&file, NULL, dense ? 1040 : 100);
    }
    return file;
}

static void an_mp3_with_no_header_keeps_its_length_whatever_its_bit_rates(void **state) {
    rig *r = *state;
    for (int dense_first = 0; dense_first < 2; dense_first++) {
        buffer file = headerless_mp3(dense_first);
        memcpy(buffer_add(&file, NULL, 128), "TAG", 4);
        assert_int_equal(import_alone(r, file, NULL)->length, 100 * 1152 / 2);
        assert_string_equal(r->reports, "");
        file = headerless_mp3(dense_first);
        file.size -= 50;
        assert_int_equal(import_alone(r, file, NULL)->length, 99 * 1152 / 2);
        assert_reported(r, "ends early");
    }
}

static void a_wav_from_a_pipe_is_whole(void **state) {
    rig *r = *state;
    static const uint32_t claims[][2] = {{UINT32_MAX, UINT32_MAX},
                                         {0x7FFFF024, 0x7FFFF000},
                                         {0x80000024, 0x80000000},
                                         {36, 0},
                                         {0, 0}};
    for (size_t i = 0; i < FLY_COUNT(claims); i++) {
        buffer file = {0};
        add_sine_wav(&file, RATE, 1, 1000, 300, 0);
        flyi_put32(file.bytes + 4, claims[i][0]);
        flyi_put32(file.bytes + 40, claims[i][1]);
        assert_int_equal(import_alone(r, file, NULL)->length, 1000);
        assert_string_equal(r->reports, "");
    }
}

static void a_resampled_loop_is_seamless_and_in_tune(void **state) {
    rig *r = *state;
    static const struct {
        uint32_t rate, start, period, tail, cycles;
    } cases[] = {{44100, 0, 4400, 0, 44}, {44100, 0, 101, 0, 1},     {48000, 0, 3001, 0, 20},
                 {48000, 777, 150, 0, 1}, {44100, 301, 333, 500, 2}, {96000, 5, 9001, 0, 31}};
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        uint32_t end = cases[i].start + cases[i].period;
        double hz = (double)cases[i].rate * cases[i].cycles / cases[i].period;
        buffer file = {0};
        add_sine_wav(&file, cases[i].rate, 1, end + cases[i].tail, hz, 0.25);
        if (cases[i].start) {
            add_wav_loop(&file, cases[i].start, end);
        }
        import_alone(r, file, NULL);
        fly_audio_set_music(&r->state, 1, NULL);
        rig_play(r, 1000);
        assert_pitch(r, 50, 1000, hz, 0);
        // Each sample of a sine follows from the two before it.
        for (const int16_t *at = rig_samples(r) + 1000; at != rig_samples(r) + rig_count(r); at++) {
            assert_near(at[0], lround(2 * cos(2 * PI * hz / RATE) * at[-1] - at[-2]), 30);
        }
    }
}

static void a_sharp_start_leaves_no_echo_at_a_silent_end(void **state) {
    rig *r = *state;
    buffer file = {0};
    add_sine_wav(&file, 44100, 1, 4410, 3000, 0.25);
    memset(file.bytes + 44 + 4410, 0, 4410);
    import_alone(r, file, NULL);
    fly_audio_play(r->audio, 1, NULL);
    rig_mix(r, 110);
    assert_int_equal(rig_peak(r, 70, 110), 0);
}

static void a_pack_does_not_depend_on_the_choices_of_soxr(void **state) {
    rig *r = *state;
    uint32_t checksums[2];
    for (int i = 0; i < 2; i++) {
        setenv("SOXR_USE_SIMD", i ? "1" : "0", 1);
        setenv("SOXR_COEF_INTERP", i ? "2" : "3", 1);
        buffer file = {0};
        add_sine_wav(&file, 47999, 1, 30000, 1234, 0);
        import_alone(r, file, "encoding=pcm");
        checksums[i] = r->pack->crc;
    }
    assert_int_equal(checksums[0], checksums[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(tags_set_the_loop),
        rig_test(flac_in_ogg_is_read_with_its_tags),
        rig_test(a_whole_file_is_quiet_and_a_cut_one_says_so),
        rig_test(a_damaged_or_chained_ogg_says_so),
        rig_test(an_mp3_with_no_header_keeps_its_length_whatever_its_bit_rates),
        rig_test(a_wav_from_a_pipe_is_whole),
        rig_test(a_resampled_loop_is_seamless_and_in_tune),
        rig_test(a_sharp_start_leaves_no_echo_at_a_silent_end),
        rig_test(a_pack_does_not_depend_on_the_choices_of_soxr),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
