#include "rig.h"

#include "base/bytes.h"

static void forget_reports(rig *r) {
    report_to(stderr);
    if (r->stream) {
        fclose(r->stream);
        free(r->reports);
    }
}

int rig_set_up(void **state) {
    rig *r = *state = calloc(1, sizeof *r);
    r->writer = writer_create();
    return 0;
}

int rig_tear_down(void **state) {
    rig *r = *state;
    forget_reports(r);
    writer_destroy(r->writer);
    buffer_free(&r->tape);
    region_free(&r->memory);
    free(r);
    return 0;
}

fly_asset rig_import(rig *r, importer *run, const void *bytes, size_t size, const char *settings) {
    forget_reports(r);
    r->stream = open_memstream(&r->reports, &r->reports_size);
    report_to(r->stream);
    source file = {"test", region_copy(&r->memory, bytes, size), size};
    bool imported = import_bytes(run, file, settings, r->writer);
    fflush(r->stream);
    size_t count;
    writer_assets(r->writer, &count);
    return imported ? (fly_asset)count : 0;
}

fly_asset rig_song(rig *r, const char *text) {
    fly_asset song = rig_import(r, import_song, text, strlen(text), NULL);
    assert_string_equal(r->reports, "");
    return song;
}

void add_sine_wav(buffer *file, uint32_t rate, int channels, uint32_t frames, double hz,
                  double phase) {
    uint32_t frame_size = 2 * channels;
    buffer_add(file, "RIFF", 4);
    buffer_add32(file, 36 + frames * frame_size);
    buffer_add(file, "WAVEfmt \20\0\0\0\1\0", 14);
    buffer_add16(file, channels);
    buffer_add32(file, rate);
    buffer_add32(file, rate * frame_size);
    buffer_add16(file, frame_size);
    buffer_add(file, "\20\0data", 6);
    buffer_add32(file, frames * frame_size);
    for (uint32_t i = 0; i < frames * channels; i++) {
        uint32_t frame = i / channels;
        buffer_add16(file, (uint16_t)lround(FULL_TONE * sin(2 * PI * (frame * hz / rate + phase))));
    }
}

void add_wav_loop(buffer *file, uint32_t start, uint32_t end) {
    const uint32_t sampler[] = {0x6C706D73, 60, 0, 0, 0,     60,      0, 0, 0,
                                1,          0,  0, 0, start, end - 1, 0, 0};
    buffer_add(file, sampler, sizeof sampler);
    flyi_put32(file->bytes + 4, (uint32_t)file->size - 8);
}

// It starts and ends at a peak, which is the worst case for clicks.
fly_asset rig_sine(rig *r, uint32_t rate, uint32_t ms, double hz, const char *settings) {
    buffer file = {0};
    add_sine_wav(&file, rate, 1, rate * ms / 1000, hz, 0.25);
    fly_asset sound = rig_import(r, import_sample, file.bytes, file.size, settings);
    buffer_free(&file);
    assert_int_not_equal(sound, 0);
    return sound;
}

void rig_start(rig *r, fly_audio_desc desc) {
    desc.pack = r->pack = r->pack ? r->pack : writer_finish(r->writer, "test");
    assert_non_null(r->pack);
    r->log = (test_log){0};
    desc.logger = test_logger(&r->log);
    r->rate = desc.sample_rate ? desc.sample_rate : RATE;
    r->state = (fly_audio_state){0};
    r->tape.size = 0;
    size_t size = fly_audio_size(&desc);
    void *memory = memset(region_alloc(&r->memory, size, 1), 0xA5, size);
    assert_int_equal(fly_audio_init(&r->audio, &desc, memory, size), FLY_OK);
}

static void mix_until(rig *r, size_t end) {
    size_t count = end - rig_count(r);
    fly_audio_mix(r->audio, buffer_add(&r->tape, NULL, count * 2), count);
}

void rig_mix(rig *r, double ms) {
    mix_until(r, rig_count(r) + lround(ms * r->rate / 1000));
}

void rig_play(rig *r, int ms) {
    size_t start = rig_count(r);
    for (int done = 10; done <= ms; done += 10) {
        fly_audio_advance(&r->state, 10000);
        fly_audio_follow(r->audio, &r->state);
        mix_until(r, start + (size_t)done * r->rate / 1000);
    }
}

const int16_t *rig_samples(const rig *r) {
    return (const void *)r->tape.bytes;
}

size_t rig_count(const rig *r) {
    return r->tape.size / 2;
}

static size_t index_at(const rig *r, double ms) {
    size_t index = (size_t)(ms * r->rate / 1000);
    assert_in_range(index, 0, rig_count(r));
    return index;
}

double rig_hz(const rig *r, double from_ms, double to_ms) {
    const int16_t *samples = rig_samples(r);
    double first = 0;
    double last = 0;
    int crossings = 0;
    for (size_t i = index_at(r, from_ms) + 1, end = index_at(r, to_ms); i < end; i++) {
        if (samples[i - 1] < 0 && samples[i] >= 0) {
            last = (double)i - (double)samples[i] / (samples[i] - samples[i - 1]);
            first = crossings++ ? first : last;
        }
    }
    assert_true(crossings > 1);
    return (crossings - 1) * r->rate / (last - first);
}

int rig_peak(const rig *r, double from_ms, double to_ms) {
    int peak = 0;
    for (size_t i = index_at(r, from_ms), end = index_at(r, to_ms); i < end; i++) {
        peak = fly_max(peak, abs(rig_samples(r)[i]));
    }
    return peak;
}

int rig_steepest(const rig *r) {
    int steepest = 0;
    for (size_t i = 0; i < rig_count(r); i++) {
        steepest = fly_max(steepest, abs(rig_samples(r)[i] - (i ? rig_samples(r)[i - 1] : 0)));
    }
    return steepest;
}

double rig_strength(const rig *r, double from_ms, double to_ms, double hz) {
    size_t start = index_at(r, from_ms);
    size_t count = index_at(r, to_ms) - start;
    double real = 0;
    double imaginary = 0;
    for (size_t i = 0; i < count; i++) {
        double windowed = rig_samples(r)[start + i] * (1 - cos(2 * PI * (double)i / (double)count));
        real += windowed * cos(2 * PI * hz * (double)i / r->rate);
        imaginary += windowed * sin(2 * PI * hz * (double)i / r->rate);
    }
    return 2 * hypot(real, imaginary) / (double)count;
}

double key_hz(double key) {
    return 440 * exp2((key - 69) / 12);
}
