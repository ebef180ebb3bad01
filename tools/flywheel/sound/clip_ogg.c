// Walks an Ogg file with libogg, for what libsndfile does not give: its tags, whether it is whole,
// and FLAC, which is taken out of its pages. libsndfile then decodes it.
#include "sound/clip.h"

#include <ogg/ogg.h>
#include <string.h>

#define OPUS_RATE 48000
#define FLAC_PREFIX 9 // bytes of the first packet that come before a plain FLAC file's start

typedef struct ogg_walk {
    clip_reader *reader;
    ogg_stream_state stream; // the first in the file
    bool started, ended, damaged, others;
    bool is_flac;
    buffer flac;
} ogg_walk;

static bool starts_with(const ogg_packet *packet, const char *text) {
    return (size_t)packet->bytes >= strlen(text) && !memcmp(packet->packet, text, strlen(text));
}

static void read_packet(ogg_walk *walk, const ogg_packet *packet) {
    static const char *const comment_signs[] = {"\3vorbis", "OpusTags"};
    size_t size = (size_t)packet->bytes;
    if (!packet->packetno && size > FLAC_PREFIX && starts_with(packet, "\177FLAC")) {
        walk->is_flac = true;
        buffer_add(&walk->flac, packet->packet + FLAC_PREFIX, size - FLAC_PREFIX);
    } else if (walk->is_flac) {
        buffer_add(&walk->flac, packet->packet, size);
    } else if (!packet->packetno && starts_with(packet, "OpusHead")) {
        walk->reader->mark_rate = OPUS_RATE;
    }
    for (size_t i = 0; packet->packetno == 1 && i < FLY_COUNT(comment_signs); i++) {
        if (starts_with(packet, comment_signs[i])) {
            size_t sign = strlen(comment_signs[i]);
            clip_read_comments(walk->reader, packet->packet + sign, size - sign);
        }
    }
}

static void read_page(ogg_walk *walk, ogg_page *page) {
    if (!walk->started) {
        walk->started = ogg_stream_init(&walk->stream, ogg_page_serialno(page)) == 0;
    }
    if (walk->ended || ogg_stream_pagein(&walk->stream, page) != 0) {
        walk->others |= ogg_page_bos(page) != 0;
        return;
    }
    walk->ended = ogg_page_eos(page);
    ogg_packet packet;
    for (int result; (result = ogg_stream_packetout(&walk->stream, &packet)) != 0;) {
        walk->damaged |= result < 0;
        if (result > 0) {
            read_packet(walk, &packet);
        }
    }
}

static void read_pages(ogg_walk *walk, const source *file) {
    enum { PIECE = 1 << 16 };
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    for (size_t at = 0; at < file->size; at += PIECE) {
        size_t size = file->size - at < PIECE ? file->size - at : PIECE;
        char *room = ogg_sync_buffer(&sync, (long)size);
        if (room) {
            memcpy(room, file->bytes + at, size);
            ogg_sync_wrote(&sync, (long)size);
        }
        ogg_page page;
        for (int result; (result = ogg_sync_pageout(&sync, &page)) != 0;) {
            if (result > 0) {
                read_page(walk, &page);
            }
        }
    }
    ogg_sync_clear(&sync);
    ogg_stream_clear(&walk->stream);
}

bool clip_read_ogg(clip_reader *r) {
    source file = r->in->file;
    ogg_walk walk = {.reader = r};
    read_pages(&walk, &file);
    r->cut_short = !walk.ended;
    if (walk.damaged) {
        warning(at_file(file.path),
                "a page of the file is damaged or missing, and its sound is lost");
    }
    if (walk.others) {
        warning(at_file(file.path), "the file holds several streams; only the first was read");
    }
    if (walk.is_flac) {
        file.size = walk.flac.size;
        file.bytes = buffer_keep(&walk.flac, &r->in->memory);
        clip_read_flac_tags(r, file);
    }
    return clip_read_sndfile(r, file);
}
