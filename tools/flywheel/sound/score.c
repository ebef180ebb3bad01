#include "sound/score.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

size_t score_add(score *piece, score_event event) {
    event.order = (uint32_t)score_count(piece);
    buffer_add(&piece->events, &event, sizeof event);
    return event.order;
}

int score_instrument(score *piece, const fly_tone *tone) {
    for (size_t i = 0; i < piece->instrument_count; i++) {
        if (!memcmp(&piece->instruments[i], tone, sizeof *tone)) {
            return (int)i;
        }
    }
    if (piece->instrument_count == MAX_INSTRUMENTS) {
        return -1;
    }
    piece->instruments[piece->instrument_count] = *tone;
    return (int)piece->instrument_count++;
}

static int by_time(const void *left, const void *right) {
    const score_event *a = left;
    const score_event *b = right;
    return a->ms != b->ms ? (a->ms > b->ms) - (a->ms < b->ms)
                          : (a->order > b->order) - (a->order < b->order);
}

static void wait_until(buffer *data, uint32_t *now, uint32_t then) {
    while (*now < then) {
        uint32_t wait = then - *now < FLYI_MAX_WAIT ? then - *now : FLYI_MAX_WAIT;
        buffer_add8(data, FLYI_EVENT_WAIT | wait >> 8);
        buffer_add8(data, wait & 0xFF);
        *now += wait;
    }
}

static void add_event(buffer *data, const score_event *event) {
    buffer_add8(data, event->kind | event->lane);
    if (event->kind == FLYI_EVENT_BEND) {
        buffer_add16(data, (uint16_t)event->value);
    } else if (event->kind == FLYI_EVENT_VELOCITY) {
        buffer_add8(data, (uint32_t)event->value);
    } else {
        buffer_add8(data, event->instrument);
        buffer_add8(data, event->key);
        buffer_add8(data, (uint32_t)event->value);
        buffer_add16(data, event->length_ms < MAX_NOTE_MS ? event->length_ms : MAX_NOTE_MS);
    }
}

// Encodes the events before a time, from `*next` on.
static void add_events(import *in, const score *piece, uint32_t before_ms, size_t *next,
                       uint32_t *now, buffer *data) {
    for (; *next < score_count(piece) && score_at(piece, *next)->ms < before_ms; ++*next) {
        const score_event *event = score_at(piece, *next);
        if (event->length_ms > MAX_NOTE_MS) {
            warning(at_file(in->file.path), "the note at %u s was cut to the limit of 65 s",
                    event->ms / 1000);
        }
        if (event->kind != FLYI_EVENT_NOTE || event->length_ms) {
            wait_until(data, now, event->ms);
            add_event(data, event);
        }
    }
}

void set_exact_loop(flyi_sound *record, double start_ms, double end_ms) {
    record->loop_start = (uint32_t)lround(start_ms);
    record->loop_end = (uint32_t)fmax(round(end_ms), record->loop_start + 1);
    double trim = end_ms - start_ms - (record->loop_end - record->loop_start);
    record->loop_trim =
        (int8_t)(end_ms - start_ms < 1 ? 0 : fly_clamp((int32_t)lround(trim * 128), -127, 127));
}

bool score_store(import *in, score *piece, fly_asset_kind kind) {
    if (score_count(piece)) {
        qsort(piece->events.bytes, score_count(piece), sizeof(score_event), by_time);
    }
    flyi_sound record = {.encoding = FLYI_SOUND_SCORE,
                         .instrument_count = (uint16_t)piece->instrument_count,
                         .rate = 1000};
    // A loop that starts at the very end is a millisecond of silence: the piece plays once.
    set_exact_loop(&record, piece->loop_ms, piece->loop_end_ms);
    record.length = piece->length_ms > record.loop_end ? piece->length_ms : record.loop_end;
    buffer data = {0};
    size_t next = 0;
    uint32_t now = 0;
    add_events(in, piece, record.loop_start, &next, &now, &data);
    wait_until(&data, &now, record.loop_start);
    record.loop_event = (uint32_t)data.size;
    add_events(in, piece, UINT32_MAX, &next, &now, &data);
    record.data = writer_blob(in->pack, data.bytes, data.size);
    record.data_size = (uint32_t)data.size;
    record.instruments =
        writer_blob(in->pack, piece->instruments, piece->instrument_count * sizeof(fly_tone));
    buffer_free(&data);
    return import_add(in, kind, writer_blob(in->pack, &record, sizeof record));
}
