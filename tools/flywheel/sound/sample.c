// Imports whatever libsndfile reads: mixed to mono, resampled by soxr, stored as PCM or ADPCM.
#include "sound/sound.h"

#include <math.h>
#include <sndfile.h>
#include <soxr.h>
#include <string.h>

#include "assets/sound.h"

#define USUAL_RATE 22050
#define LONGEST_PCM_MS 250

typedef struct recording {
    float *samples;
    size_t count;
    int rate;
    size_t loop_start, loop_end;
} recording;

typedef struct memory_file {
    const source *file;
    sf_count_t at;
} memory_file;

static sf_count_t file_length(void *user) {
    return (sf_count_t)((memory_file *)user)->file->size;
}

static sf_count_t file_tell(void *user) {
    return ((memory_file *)user)->at;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *user) {
    memory_file *self = user;
    sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self->at : file_length(user);
    if (offset < -from || offset > INT64_MAX - from) {
        return -1;
    }
    return self->at = from + offset;
}

static sf_count_t file_read(void *to, sf_count_t count, void *user) {
    memory_file *self = user;
    sf_count_t left = file_length(user) - self->at;
    count = count < left ? count : left;
    if (count <= 0) {
        return 0;
    }
    memcpy(to, self->file->bytes + self->at, (size_t)count);
    self->at += count;
    return count;
}

// libsndfile shortens a cut-off file's length to fit, and says so only in its log.
static bool is_cut_short(SNDFILE *file) {
    char log[4096] = "";
    sf_command(file, SFC_GET_LOG_INFO, log, sizeof log);
    for (char *line = strtok(log, "\n"); line; line = strtok(NULL, "\n")) {
        if ((strstr(line, "data :") || strstr(line, "SSND :")) && strstr(line, "should be")) {
            return true;
        }
    }
    return false;
}

static bool read_mono(import *in, SNDFILE *file, const SF_INFO *info, recording *sound) {
    enum { FRAMES = 1024 };
    place at = at_file(in->file.path);
    float *frames = region_alloc(&in->memory, FRAMES * (size_t)info->channels, sizeof *frames);
    size_t most = (size_t)fmin(MAX_SOUND_SAMPLES, MAX_SOUND_MS / 1000.0 * info->samplerate);
    bool length_known = info->frames != SF_COUNT_MAX;
    bool too_long = length_known && info->frames > (sf_count_t)most;
    bool finite = true;
    buffer mono = {0};
    for (sf_count_t count; !too_long && (count = sf_readf_float(file, frames, FRAMES)) > 0;) {
        float *out = buffer_add(&mono, NULL, (size_t)count * sizeof *out);
        for (sf_count_t i = 0; i < count * info->channels; i++) {
            finite &= fabsf(frames[i]) < 1e6F;
            out[i / info->channels] += frames[i] / (float)info->channels;
        }
        too_long = mono.size / sizeof *out > most;
    }
    *sound = (recording){.count = mono.size / sizeof(float), .rate = info->samplerate};
    sound->samples = buffer_keep(&mono, &in->memory);
    if (too_long) {
        return refuse(at, "the sound is longer than the limit of %zu samples", most);
    }
    if (sf_error(file)) {
        return refuse(at, "after sample %zu: %s", sound->count, sf_strerror(file));
    }
    if (!sound->count || !finite) {
        return refuse(at, finite ? "the sound has no samples" : "a sample is not a usable number");
    }
    if (is_cut_short(file) || (length_known && (sf_count_t)sound->count < info->frames)) {
        warning(at, "the file ends early; only %zu samples were read", sound->count);
    }
    return true;
}

static void read_loop(import *in, SNDFILE *file, recording *sound) {
    SF_INSTRUMENT sampler = {0};
    sound->loop_end = sound->count;
    if (!sf_command(file, SFC_GET_INSTRUMENT, &sampler, sizeof sampler) || !sampler.loop_count) {
        return;
    }
    bool usable = sampler.loops[0].mode == SF_LOOP_FORWARD &&
                  sampler.loops[0].start < sampler.loops[0].end &&
                  sampler.loops[0].end <= sound->count + 1; // some editors count one too far
    if (usable && sampler.loops[0].start < sound->count) {
        sound->loop_start = sampler.loops[0].start;
        sound->loop_end = sampler.loops[0].end < sound->count ? sampler.loops[0].end : sound->count;
    }
    if (!usable || sampler.loop_count > 1) {
        warning(at_file(in->file.path), "ignored loop points: only one loop, forward, is played");
    }
}

static bool read_recording(import *in, recording *sound) {
    SF_VIRTUAL_IO io = {file_length, file_seek, file_read, NULL, file_tell};
    memory_file memory = {&in->file, 0};
    SF_INFO info = {0};
    SNDFILE *file = sf_open_virtual(&io, SFM_READ, &info, &memory);
    if (!file) {
        return refuse(at_byte(in->file.path, 0), "not a readable sound: %s", sf_strerror(NULL));
    }
    bool read = read_mono(in, file, &info, sound);
    if (read) {
        read_loop(in, file, sound);
    }
    sf_close(file);
    return read;
}

static bool resample(import *in, const recording *from, int rate, recording *to) {
    *to = *from;
    if (rate == from->rate) {
        return true;
    }
    double ratio = (double)rate / from->rate;
    double count = fmax(1, round((double)from->count * ratio));
    if (count > MAX_SOUND_SAMPLES) {
        return refuse(at_file(in->file.path), "at %d Hz the sound is over the limit of %d samples",
                      rate, MAX_SOUND_SAMPLES);
    }
    to->rate = rate;
    to->count = (size_t)count;
    to->loop_end = (size_t)fmin(count, fmax(1, round((double)from->loop_end * ratio)));
    to->loop_start =
        (size_t)fmin((double)to->loop_end - 1, round((double)from->loop_start * ratio));
    to->samples = region_alloc(&in->memory, to->count, sizeof *to->samples);
    soxr_error_t error = soxr_oneshot(from->rate, rate, 1, from->samples, from->count, NULL,
                                      to->samples, to->count, NULL, NULL, NULL, NULL);
    return !error || refuse(at_file(in->file.path), "cannot resample the sound: %s", error);
}

static double power(const recording *sound) {
    double sum = 0;
    for (size_t i = 0; i < sound->count; i++) {
        sum += (double)sound->samples[i] * (double)sound->samples[i];
    }
    return sum / (double)sound->count;
}

// The mixer's usual rate, unless the sound has less, or is so bright that much of it would go.
static bool choose_rate(import *in, const recording *original, recording *sound) {
    int rate = 0;
    if (!option_int(in, "rate", FLYI_MIN_SAMPLE_RATE, FLYI_MAX_SAMPLE_RATE, &rate)) {
        return false;
    }
    int usual = fly_clamp(original->rate, FLYI_MIN_SAMPLE_RATE, USUAL_RATE);
    if (!resample(in, original, rate ? rate : usual, sound)) {
        return false;
    }
    if (rate || original->rate <= USUAL_RATE || power(sound) >= power(original) * 2 / 3) {
        return true;
    }
    rate = fly_min(original->rate, FLYI_MAX_SAMPLE_RATE);
    warning(at_file(in->file.path),
            "stored at %d Hz, as much of it is too high for %d Hz; set `rate` to choose", rate,
            USUAL_RATE);
    return resample(in, original, rate, sound);
}

static int16_t *to_integers(import *in, const recording *sound, int volume) {
    int16_t *samples = region_alloc(&in->memory, sound->count, sizeof *samples);
    size_t clipped = 0;
    for (size_t i = 0; i < sound->count; i++) {
        double value = round((double)sound->samples[i] * 327.68 * volume);
        clipped += fabs(value) > 32768 * 1.25; // resampling alone can overshoot by nearly this
        samples[i] = (int16_t)fmax(INT16_MIN, fmin(INT16_MAX, value));
    }
    if (clipped) {
        warning(at_file(in->file.path), "%zu samples were clipped; lower `volume`", clipped);
    }
    return samples;
}

bool import_sample(import *in) {
    recording original;
    recording sound;
    int volume = 100;
    bool music = false;
    const char *encoding = option_text(in, "encoding");
    if (encoding && strcmp(encoding, "pcm") != 0 && strcmp(encoding, "adpcm") != 0) {
        return refuse(option_place(in, "encoding"), "encoding is pcm or adpcm, not %s", encoding);
    }
    if (!option_int(in, "volume", 1, 1000, &volume) || !option_flag(in, "music", &music) ||
        !read_recording(in, &original) || !choose_rate(in, &original, &sound)) {
        return false;
    }
    bool pcm = encoding ? !strcmp(encoding, "pcm")
                        : sound.count <= (size_t)sound.rate * LONGEST_PCM_MS / 1000;
    const int16_t *samples = to_integers(in, &sound, volume);
    buffer data = {0};
    if (pcm) {
        buffer_add(&data, samples, sound.count * sizeof *samples);
    } else {
        encode_adpcm(samples, sound.count, &data);
    }
    flyi_sound record = {.encoding = pcm ? FLYI_SOUND_PCM : FLYI_SOUND_ADPCM,
                         .rate = (uint32_t)sound.rate,
                         .length = (uint32_t)sound.count,
                         .loop_start = (uint32_t)sound.loop_start,
                         .loop_end = (uint32_t)sound.loop_end,
                         .data = writer_blob(in->pack, data.bytes, data.size),
                         .data_size = (uint32_t)data.size};
    buffer_free(&data);
    return import_add(in, music ? FLY_ASSET_MUSIC : FLY_ASSET_SOUND,
                      writer_blob(in->pack, &record, sizeof record));
}
