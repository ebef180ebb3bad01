// Reads Standard MIDI Files of formats 0, 1 and 2, bare or in a RIFF wrapper.
#include "sound/midi.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"

#define DEFAULT_TEMPO 500000

typedef struct midi_reader {
    import *in;
    const uint8_t *bytes;
    size_t at, end;
    bool overran; // a read went past `end`, and gave zeros
    buffer messages;

    // Of the current track.
    uint64_t tick;
    uint8_t status, port;
    bool ended;
} midi_reader;

static place here(const midi_reader *r, size_t byte) {
    return at_byte(r->in->file.path, byte);
}

static uint32_t big_endian(midi_reader *r, int size) {
    uint32_t value = 0;
    while (size--) {
        r->overran |= r->at >= r->end;
        value = value << 8 | (r->overran ? 0 : r->bytes[r->at++]);
    }
    return value;
}

static bool variable_length(midi_reader *r, uint32_t *value) {
    size_t start = r->at;
    *value = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t byte = big_endian(r, 1);
        *value = *value << 7 | (byte & 0x7F);
        if (byte < 0x80) {
            return true;
        }
    }
    return refuse(here(r, start), "a variable-length number has more than four bytes");
}

static void add(midi_reader *r, midi_message message) {
    message.tick = r->tick;
    message.byte = (uint32_t)r->at;
    buffer_add(&r->messages, &message, sizeof message);
}

// Whether a marker says `word`, in any case and with any spaces or punctuation.
static bool spells(const uint8_t *text, size_t size, const char *word) {
    for (size_t i = 0; i < size; i++) {
        int letter = text[i] | 0x20;
        if (letter >= 'a' && letter <= 'z' && letter != *word++) {
            return false;
        }
    }
    return !*word;
}

static void read_mark(midi_reader *r, const uint8_t *text, size_t size) {
    int letter = size == 1 ? text[0] : 0;
    if (letter == '[' || spells(text, size, "loopstart") || spells(text, size, "loopbegin") ||
        spells(text, size, "startloop") || spells(text, size, "loop")) {
        add(r, (midi_message){.kind = MIDI_LOOP});
    } else if (letter == ']' || spells(text, size, "loopend") || spells(text, size, "endloop")) {
        add(r, (midi_message){.kind = MIDI_LOOP_END});
    }
}

static bool read_meta(midi_reader *r, size_t start, uint32_t type, const uint8_t *data,
                      size_t size) {
    if (type == 0x2F) {
        r->ended = true;
    } else if (type == 0x21 && size) {
        r->port = data[0] % MIDI_PORTS;
    } else if (type == 0x01 || type == 0x06 || type == 0x07) { // text, a marker, a cue point
        read_mark(r, data, size);
    } else if (type == 0x51) {
        uint32_t tempo = size < 3 ? 0 : (uint32_t)(data[0] << 16 | data[1] << 8 | data[2]);
        if (!tempo) {
            return refuse(here(r, start), "a tempo is zero, or shorter than three bytes");
        }
        add(r, (midi_message){.kind = MIDI_TEMPO, .value = tempo});
    }
    return true; // the rest is text and signatures, which make no sound
}

// Of system-exclusive messages, only Roland GS's "use for rhythm part" changes which notes sound.
static void read_exclusive(midi_reader *r, size_t start, const uint8_t *data, size_t size) {
    if (size >= 8 && data[0] == 0x41 && !memcmp(data + 2, "\x42\x12\x40", 3) && data[5] >> 4 == 1 &&
        data[6] == 0x15) {
        int part = data[5] & 15; // parts are numbered 10, 1 to 9, 11 to 16
        int channel = part == 0 ? 9 : part < 10 ? part - 1 : part;
        add(r, (midi_message){.kind = MIDI_DRUM_PART,
                              .channel = (uint8_t)(16 * r->port + channel),
                              .value = data[7] != 0});
    } else {
        warning(here(r, start), "ignored a system-exclusive message");
    }
}

static bool read_long_event(midi_reader *r, uint32_t status) {
    size_t start = r->at - 1;
    uint32_t type = status == 0xFF ? big_endian(r, 1) : 0;
    uint32_t size;
    if (!variable_length(r, &size)) {
        return false;
    }
    if (type == 0x2F && r->overran) {
        warning(here(r, start), "the end-of-track event lacks its last byte");
        r->overran = false;
    }
    r->overran |= size > r->end - r->at;
    if (r->overran) {
        return true;
    }
    const uint8_t *data = r->bytes + r->at;
    r->at += size;
    if (status != 0xFF) {
        read_exclusive(r, start, data, size);
        return true;
    }
    return read_meta(r, start, type, data, size);
}

// Running status outlives meta and exclusive events. The standard says that it does not, but files
// rely on it, and the bytes could mean nothing else.
static void read_channel_message(midi_reader *r) {
    midi_message message = {.kind = r->status & 0xF0,
                            .channel = (uint8_t)(16 * r->port + (r->status & 15))};
    int size = message.kind == MIDI_PROGRAM || message.kind == MIDI_PRESSURE ? 1 : 2;
    for (int i = 0; i < size; i++) {
        uint32_t byte = big_endian(r, 1);
        if (byte > 127) {
            warning(here(r, r->at - 1), "a data byte of %u was taken as 127", byte);
        }
        message.data[i] = (uint8_t)(byte > 127 ? 127 : byte);
    }
    add(r, message);
}

static bool read_event(midi_reader *r) {
    uint32_t delta;
    if (!variable_length(r, &delta)) {
        return false;
    }
    r->tick += delta;
    uint32_t status = big_endian(r, 1);
    if (r->overran) {
        return true;
    }
    if (status == 0xF0 || status == 0xF7 || status == 0xFF) {
        return read_long_event(r, status);
    }
    if (status > 0xF0) {
        warning(here(r, r->at - 1), "ignored message %02X, which is not meant for files", status);
        big_endian(r, status == 0xF2 ? 2 : status == 0xF1 || status == 0xF3);
        return true;
    }
    if (status >= 0x80) {
        r->status = (uint8_t)status;
    } else if (r->status) {
        r->at--;
    } else {
        return refuse(here(r, r->at - 1), "a data byte comes before any status byte");
    }
    read_channel_message(r);
    return true;
}

static bool read_track(midi_reader *r, bool cut_off) {
    r->status = r->port = 0;
    r->ended = false;
    while (!r->ended && r->at < r->end) {
        size_t start = r->at;
        if (!read_event(r)) {
            return false;
        }
        if (r->overran) {
            return refuse(here(r, start), "the track ends in the middle of an event");
        }
        if (r->messages.size / sizeof(midi_message) > MAX_SCORE_EVENTS) {
            return refuse(here(r, start), "more events than the limit of %d", MAX_SCORE_EVENTS);
        }
    }
    if (!r->ended && cut_off) {
        return refuse(here(r, r->at), "the file ends in the middle of a track");
    }
    if (!r->ended || r->at < r->end) {
        warning(here(r, r->at), r->ended ? "ignored bytes after the end of a track"
                                         : "a track has no end-of-track event");
    }
    add(r, (midi_message){.kind = MIDI_END});
    return true;
}

static bool read_tracks(midi_reader *r, uint32_t format, uint32_t expected) {
    size_t file_end = r->end;
    uint32_t found = 0;
    while (file_end - r->at >= 8) {
        size_t start = r->at;
        bool track = !memcmp(r->bytes + start, "MTrk", 4);
        r->at += 4;
        size_t size = big_endian(r, 4);
        bool cut_off = size > file_end - r->at;
        r->end = cut_off ? file_end : r->at + size;
        if (track) {
            // Format 2's tracks are pieces of their own, played one after another.
            r->tick = format == 2 ? r->tick : 0;
            if (format == 2) {
                add(r, (midi_message){.kind = MIDI_TEMPO, .value = DEFAULT_TEMPO});
            }
            if (!read_track(r, cut_off)) {
                return false;
            }
            found++;
        } else {
            warning(here(r, start), "ignored a chunk that is not a track");
        }
        r->at = r->end;
        r->end = file_end;
    }
    if (found < expected || !found) {
        return refuse(here(r, r->at), "the header promises %u tracks, and there are %u", expected,
                      found);
    }
    if (found > expected) {
        warning(here(r, r->at), "the header promises %u tracks; all %u were read", expected, found);
    }
    if (r->at < file_end) {
        warning(here(r, r->at), "ignored bytes after the last track");
    }
    return true;
}

// Narrows the reader to the data chunk of an RMID file, if that is what it is.
static void unwrap(midi_reader *r) {
    if (r->end < 12 || memcmp(r->bytes, "RIFF", 4) != 0 || memcmp(r->bytes + 8, "RMID", 4) != 0) {
        return;
    }
    for (size_t at = 12; at + 8 <= r->end;) {
        size_t size = flyi_get32(r->bytes + at + 4);
        if (!memcmp(r->bytes + at, "data", 4)) {
            r->at = at + 8;
            r->end = size < r->end - r->at ? r->at + size : r->end;
            return;
        }
        at += 8 + size + size % 2;
    }
}

static int by_tick(const void *left, const void *right) {
    const midi_message *a = left;
    const midi_message *b = right;
    if (a->tick != b->tick) {
        return a->tick < b->tick ? -1 : 1;
    }
    return a->byte != b->byte ? (a->byte > b->byte) - (a->byte < b->byte) : a->kind - b->kind;
}

// Time is summed exactly, as microseconds times `ticks`, so rounding never builds up.
static bool set_times(midi_reader *r, uint32_t division, midi_message *messages, size_t count) {
    bool timecode = division >> 15;
    uint32_t frames = 256 - (division >> 8);
    uint64_t ticks = timecode ? (frames == 29 ? 30 : frames) * (division & 0xFF) : division;
    uint64_t us = !timecode ? DEFAULT_TEMPO : frames == 29 ? 1001000 : 1000000;
    uint64_t limit = MAX_SOUND_MS * ticks * 1000;
    uint64_t time = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t passed = messages[i].tick - (i ? messages[i - 1].tick : 0);
        if (passed > (limit - time) / us) {
            return refuse(here(r, messages[i].byte), "the piece is over the limit of two hours");
        }
        time += passed * us;
        messages[i].ms = (double)time / (double)(ticks * 1000);
        us = messages[i].kind == MIDI_TEMPO && !timecode ? messages[i].value : us;
    }
    return true;
}

bool midi_read(import *in, midi_message **messages, size_t *count) {
    midi_reader r = {.in = in, .bytes = in->file.bytes, .end = in->file.size};
    unwrap(&r);
    size_t start = r.at;
    if (big_endian(&r, 4) != 0x4D546864) {
        return refuse(here(&r, start), "not a MIDI file: it does not start with MThd");
    }
    size_t size = big_endian(&r, 4);
    uint32_t format = big_endian(&r, 2);
    uint32_t tracks = big_endian(&r, 2);
    uint32_t division = big_endian(&r, 2);
    if (r.overran || size < 6 || size - 6 > r.end - r.at) {
        return refuse(here(&r, start + 4), "the header is cut short");
    }
    if (format > 2) {
        return refuse(here(&r, start + 8), "MIDI format %u is not 0, 1 or 2", format);
    }
    if (!(division >> 15 ? division & 0xFF : division)) {
        return refuse(here(&r, start + 12), "the time division is zero");
    }
    r.at += size - 6;
    bool read = read_tracks(&r, format, tracks);
    *count = r.messages.size / sizeof **messages;
    *messages = buffer_keep(&r.messages, &in->memory);
    if (read) {
        qsort(*messages, *count, sizeof **messages, by_tick);
    }
    return read && set_times(&r, division, *messages, *count);
}
