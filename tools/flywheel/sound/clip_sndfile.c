// Reads what libsndfile can: WAV, AIFF, FLAC, Vorbis, Opus and more.
#include "sound/clip.h"

#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

// A program that writes to a pipe cannot go back to give the length, so it claims 2 GB or more.
#define LEAST_PLACEHOLDER 0x7F000000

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
            return strtoull(strchr(line, ':') + 1, NULL, 10) < LEAST_PLACEHOLDER;
        }
    }
    return false;
}

static bool read_frames(clip_reader *r, SNDFILE *file, const SF_INFO *info) {
    enum { FRAMES = 1024 };
    float *frames = region_alloc(&r->in->memory, FRAMES * (size_t)info->channels, sizeof *frames);
    bool length_known = info->frames != SF_COUNT_MAX;
    r->rate = info->samplerate;
    if (length_known && !clip_may_hold(r, (uint64_t)info->frames)) {
        return false;
    }
    for (sf_count_t count; (count = sf_readf_float(file, frames, FRAMES)) > 0;) {
        if (!clip_add(r, frames, (size_t)count, info->channels)) {
            return false;
        }
    }
    if (sf_error(file)) {
        return refuse(at_file(r->in->file.path), "after sample %zu: %s", clip_count(r),
                      sf_strerror(file));
    }
    r->cut_short |=
        is_cut_short(file) || (length_known && (sf_count_t)clip_count(r) < info->frames);
    return true;
}

static void read_loop(clip_reader *r, SNDFILE *file) {
    SF_INSTRUMENT sampler = {0};
    if (!sf_command(file, SFC_GET_INSTRUMENT, &sampler, sizeof sampler) || !sampler.loop_count) {
        return;
    }
    if (sampler.loops[0].mode == SF_LOOP_FORWARD) {
        r->loop[LOOP_START] = (loop_mark){true, false, sampler.loops[0].start};
        r->loop[LOOP_END] = (loop_mark){true, false, sampler.loops[0].end};
    }
    if (sampler.loops[0].mode != SF_LOOP_FORWARD || sampler.loop_count > 1) {
        warning(at_file(r->in->file.path),
                "ignored loop points: only one loop, forward, is played");
    }
}

bool clip_read_sndfile(clip_reader *r, source bytes) {
    SF_VIRTUAL_IO io = {file_length, file_seek, file_read, NULL, file_tell};
    memory_file memory = {&bytes, 0};
    SF_INFO info = {0};
    SNDFILE *file = sf_open_virtual(&io, SFM_READ, &info, &memory);
    if (!file) {
        return refuse(at_byte(bytes.path, 0), "not a readable sound: %s",
                      r->cut_short ? "the file ends early" : sf_strerror(NULL));
    }
    bool read = read_frames(r, file, &info);
    if (read) {
        read_loop(r, file);
    }
    sf_close(file);
    return read;
}
