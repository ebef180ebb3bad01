// Chooses a reader for a file of sampled sound, and does what all the readers have in common.
#include "sound/clip.h"

#include <math.h>
#include <string.h>

#include "base/bytes.h"

bool clip_may_hold(const clip_reader *r, uint64_t count) {
    size_t most = (size_t)fmin(MAX_SOUND_SAMPLES, MAX_SOUND_MS / 1000.0 * r->rate);
    return count <= most || refuse(at_file(r->in->file.path),
                                   "the sound is longer than the limit of %zu samples", most);
}

bool clip_add(clip_reader *r, const float *frames, size_t count, int channels) {
    if (!clip_may_hold(r, clip_count(r) + count)) {
        return false;
    }
    float *out = buffer_add(&r->mono, NULL, count * sizeof *out);
    for (size_t i = 0; i < count * (size_t)channels; i++) {
        if (!(fabsf(frames[i]) < 1e6F)) {
            return refuse(at_file(r->in->file.path), "a sample is not a usable number");
        }
        out[i / (size_t)channels] += frames[i] / (float)channels;
    }
    return true;
}

// An MP3 has no signature. It starts with a frame, after any ID3 tags and padding.
static bool is_mp3(const source *file) {
    const uint8_t *bytes = file->bytes;
    size_t at = 0;
    while (at + 10 <= file->size && !memcmp(bytes + at, "ID3", 3)) {
        const uint8_t *size = bytes + at + 6;
        at += (bytes[at + 5] & 0x10 ? 20 : 10) +
              (size_t)(size[0] << 21 | size[1] << 14 | size[2] << 7 | size[3]);
    }
    while (at < file->size && !bytes[at]) {
        at++;
    }
    return at + 1 < file->size && bytes[at] == 0xFF && bytes[at + 1] >= 0xE0;
}

// Some programs that write a WAV to a pipe leave its length at zero. Others give the largest.
static source with_length(import *in) {
    source file = in->file;
    if (file.size < 12 || memcmp(file.bytes, "RIFF", 4) != 0) {
        return file;
    }
    for (size_t at = 12, size; at + 8 < file.size; at += 8 + size + size % 2) {
        size = flyi_get32(file.bytes + at + 4);
        if (!size && !memcmp(file.bytes + at, "data", 4) && flyi_get32(file.bytes + 4) <= at) {
            uint8_t *copy = region_copy(&in->memory, file.bytes, file.size);
            flyi_put32(copy + 4, UINT32_MAX);
            flyi_put32(copy + at + 4, UINT32_MAX);
            return (source){file.path, copy, file.size};
        }
    }
    return file;
}

static double place_of(const clip_reader *r, int which) {
    const loop_mark *mark = &r->loop[which];
    return round(mark->value * r->rate /
                 (mark->in_seconds ? 1
                  : r->mark_rate   ? r->mark_rate
                                   : r->rate));
}

static void set_loop(const clip_reader *r, clip *sound) {
    double count = (double)sound->count;
    double start = place_of(r, LOOP_START);
    double length = place_of(r, LOOP_LENGTH);
    // Editors write a length or an end of 0 for "to the end".
    double end = length > 0                  ? start + length
                 : place_of(r, LOOP_END) > 0 ? place_of(r, LOOP_END)
                                             : count;
    sound->loop_end = sound->count;
    if (start >= fmin(end, count)) {
        warning(at_file(r->in->file.path),
                "ignored loop points: a loop from %.0f to %.0f does not lie in its %zu samples",
                start, end, sound->count);
        return;
    }
    if (end > count + 1) { // some editors count one too far
        warning(at_file(r->in->file.path), "the loop's end, %.0f, was moved to the sound's, %zu",
                end, sound->count);
    }
    sound->loop_start = (size_t)start;
    sound->loop_end = (size_t)fmin(end, count);
    sound->marked =
        r->loop[LOOP_START].given || r->loop[LOOP_END].given || r->loop[LOOP_LENGTH].given;
}

bool clip_read(import *in, clip *sound) {
    clip_reader r = {.in = in};
    clip_read_flac_tags(&r, in->file);
    bool read = in->file.size >= 4 && !memcmp(in->file.bytes, "OggS", 4) ? clip_read_ogg(&r)
                : is_mp3(&in->file)                                      ? clip_read_mp3(&r)
                                    : clip_read_sndfile(&r, with_length(in));
    *sound = (clip){.count = clip_count(&r), .rate = r.rate};
    sound->samples = buffer_keep(&r.mono, &in->memory);
    if (!read) {
        return false;
    }
    if (!sound->count) {
        return refuse(at_file(in->file.path), "the sound has no samples%s",
                      r.cut_short ? ": the file ends early" : "");
    }
    if (r.cut_short) {
        warning(at_file(in->file.path), "the file ends early; only %zu samples were read",
                sound->count);
    }
    set_loop(&r, sound);
    return true;
}
