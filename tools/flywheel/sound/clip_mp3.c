// Reads MP3 with libmpg123. libsndfile uses it too, but stops at a length that may be a guess.
#include "sound/clip.h"

#include <mpg123.h>

// The plain decoder, since each of those for vector units rounds in its own way.
static mpg123_handle *open_decoder(const source *file) {
    mpg123_init();
    mpg123_handle *decoder = mpg123_new("generic", NULL);
    if (decoder &&
        (mpg123_param(decoder, MPG123_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT,
                      0) != MPG123_OK ||
         mpg123_open_feed(decoder) != MPG123_OK ||
         mpg123_feed(decoder, file->bytes, file->size) != MPG123_OK)) {
        mpg123_delete(decoder);
        return NULL;
    }
    return decoder;
}

static void read_tags(clip_reader *r, mpg123_handle *decoder) {
    mpg123_id3v2 *tags = NULL;
    mpg123_id3(decoder, NULL, &tags);
    for (size_t i = 0; tags && i < tags->extras; i++) {
        if (tags->extra[i].description.fill && tags->extra[i].text.fill) {
            clip_read_tag(r, tags->extra[i].description.p, tags->extra[i].text.p);
        }
    }
}

static bool take_format(clip_reader *r, mpg123_handle *decoder, int *channels) {
    place at = at_byte(r->in->file.path, (size_t)mpg123_framepos(decoder));
    long rate = 0;
    int encoding = 0;
    if (mpg123_getformat(decoder, &rate, channels, &encoding) != MPG123_OK ||
        encoding != MPG123_ENC_FLOAT_32) {
        return refuse(at, "this libmpg123 cannot decode to floating point");
    }
    if (r->rate && rate != r->rate) {
        return refuse(at, "the rate changes from %d to %ld Hz", r->rate, rate);
    }
    r->rate = (int)rate;
    return true;
}

static bool read_frames(clip_reader *r, mpg123_handle *decoder) {
    const source *file = &r->in->file;
    int channels = 1;
    size_t end = 0;     // of the last whole frame
    off_t promised = 0; // by a header, if there is one
    for (;;) {
        unsigned char *frames;
        size_t size;
        struct mpg123_frameinfo frame;
        int result = mpg123_decode_frame(decoder, NULL, &frames, &size);
        if (result == MPG123_NEW_FORMAT) {
            if (!take_format(r, decoder, &channels)) {
                return false;
            }
            promised = end ? promised : mpg123_length(decoder);
        } else if (result == MPG123_OK && mpg123_info(decoder, &frame) == MPG123_OK) {
            end = (size_t)mpg123_framepos(decoder) + (size_t)frame.framesize;
            if (!clip_add(r, (const void *)frames, size / sizeof(float) / (size_t)channels,
                          channels)) {
                return false;
            }
        } else if (result == MPG123_NEED_MORE || result == MPG123_DONE) {
            r->cut_short =
                promised > (off_t)clip_count(r) || (end < file->size && file->bytes[end] == 0xFF);
            return true;
        } else {
            return refuse(at_byte(file->path, end), "not a readable MP3: %s",
                          mpg123_strerror(decoder));
        }
    }
}

bool clip_read_mp3(clip_reader *r) {
    mpg123_handle *decoder = open_decoder(&r->in->file);
    if (!decoder) {
        return refuse(at_file(r->in->file.path), "cannot start libmpg123's generic decoder");
    }
    bool read = read_frames(r, decoder);
    read_tags(r, decoder);
    mpg123_delete(decoder);
    return read;
}
