// Encodes a module's notes as events, in which what has been played before is only referred to.
#include "sound/module.h"

#include <string.h>

#include "base/hash.h"

#define BUCKETS (4 * FLYI_MAX_TIMBRES)
#define LONGEST_WAIT (FLYI_CUE_TEMPO - FLYI_CUE_WAIT)
#define SHORTEST_REPEAT 10 // bytes; a repeat takes five, and breaks up what later ones could use
#define TRIES 64

static uint32_t bucket_of(const void *bytes, size_t size) {
    return (flyi_fnv(FLYI_FNV_START, bytes, size) >> 8) % BUCKETS;
}

// An item's index in a table, to which it is added if it is new. `buckets` hold indices plus one.
static uint32_t index_of(buffer *table, uint32_t *buckets, const void *item, size_t size) {
    uint32_t bucket = bucket_of(item, size);
    while (buckets[bucket] &&
           memcmp(table->bytes + (buckets[bucket] - 1) * size, item, size) != 0) {
        bucket = (bucket + 1) % BUCKETS;
    }
    if (!buckets[bucket]) {
        buffer_add(table, item, size);
        buckets[bucket] = (uint32_t)(table->size / size);
    }
    return buckets[bucket] - 1;
}

typedef struct cue_writer {
    const heard_module *heard;
    module_cues *out;
    buffer plain; // the events, before repeats are found
    size_t next_note;
    uint32_t source_buckets[BUCKETS], timbre_buckets[BUCKETS];
    uint32_t latest[BUCKETS]; // places in the output that start alike, plus one
    buffer earlier;           // for each byte of the output, the same for the place before
} cue_writer;

static bool add_note(cue_writer *w, const heard_note *note) {
    flyi_source origin = {note->sample, note->offset,
                          w->heard->samples[note->sample].loop_end != 0};
    int key = (note->cents[0] + FLYI_MIDDLE_KEY * 100 + 50) / 100;
    flyi_timbre timbre = {
        .source = (uint16_t)index_of(&w->out->sources, w->source_buckets, &origin, sizeof origin),
        .cents = (int16_t)(note->cents[0] - (key - FLYI_MIDDLE_KEY) * 100),
        .swell = note->swell,
        .slide = note->slide};
    uint32_t index = index_of(&w->out->timbres, w->timbre_buckets, &timbre, sizeof timbre);
    uint32_t ticks = note->endless ? FLYI_ENDLESS_NOTE : note->ticks;
    if (index >= FLYI_CUE_FAR_NOTE) {
        buffer_add8(&w->plain, FLYI_CUE_FAR_NOTE + (index >> 8));
    }
    buffer_add8(&w->plain, index & 0xFF);
    buffer_add8(&w->plain, (uint32_t)key);
    buffer_add8(&w->plain,
                (uint32_t)note->loudness - 1 + (ticks > UINT8_MAX ? FLYI_CUE_LONG_NOTE : 0));
    (ticks > UINT8_MAX ? buffer_add16 : buffer_add8)(&w->plain, ticks);
    return index < FLYI_MAX_TIMBRES;
}

static bool add_ticks(cue_writer *w, uint32_t first, uint32_t end) {
    const heard_module *heard = w->heard;
    uint32_t waited = 0; // by the last event
    for (uint32_t tick = first; tick < end; tick++) {
        size_t size = w->plain.size;
        if (tick == first || heard->tick_times[tick] != heard->tick_times[tick - 1]) {
            buffer_add8(&w->plain, FLYI_CUE_TEMPO);
            buffer_add16(&w->plain, heard->tick_times[tick]);
        }
        while (w->next_note < heard->note_count && heard->notes[w->next_note].start == tick) {
            if (!add_note(w, &heard->notes[w->next_note++])) {
                return false;
            }
        }
        if (w->plain.size != size || waited == LONGEST_WAIT) {
            buffer_add8(&w->plain, FLYI_CUE_WAIT);
            waited = 1;
        } else {
            w->plain.bytes[size - 1]++;
            waited++;
        }
    }
    return true;
}

// The most bytes of whole events, up to `size`, that the output already has in a row at `*start`.
static uint32_t longest_match(const cue_writer *w, const uint8_t *cues, size_t size,
                              uint32_t *start) {
    const buffer *out = &w->out->cues;
    uint32_t longest = 0;
    uint32_t link = size < SHORTEST_REPEAT ? 0 : w->latest[bucket_of(cues, SHORTEST_REPEAT)];
    for (int tries = TRIES; link && tries;
         tries--, link = flyi_word_at(w->earlier.bytes, link - 1)) {
        uint32_t same = 0;
        while (same < size) {
            uint32_t more = flyi_cue_size(cues + same);
            if (same + more > UINT8_MAX || link - 1 + same + more > out->size ||
                memcmp(out->bytes + link - 1 + same, cues + same, more) != 0) {
                break;
            }
            same += more;
        }
        *start = same > longest ? link - 1 : *start;
        longest = same > longest ? same : longest;
    }
    return longest;
}

// Moves the plain events to the output.
static void add_with_repeats(cue_writer *w) {
    buffer *out = &w->out->cues;
    size_t size = w->plain.size;
    buffer_add(&w->plain, NULL, SHORTEST_REPEAT);
    for (size_t at = 0; at < size;) {
        const uint8_t *cue = w->plain.bytes + at;
        uint32_t start = 0;
        uint32_t same = longest_match(w, cue, size - at, &start);
        if (same >= SHORTEST_REPEAT) {
            buffer_add8(out, FLYI_CUE_REPEAT);
            buffer_add32(out, start << 8 | same);
            at += same;
        } else {
            uint32_t *latest = &w->latest[bucket_of(cue, SHORTEST_REPEAT)];
            buffer_add(&w->earlier, NULL, 4 * out->size - w->earlier.size);
            buffer_add32(&w->earlier, *latest);
            *latest = (uint32_t)out->size + 1;
            buffer_add(out, cue, flyi_cue_size(cue));
            at += flyi_cue_size(cue);
        }
    }
    w->plain.size = 0;
}

bool encode_cues(const heard_module *heard, module_cues *out) {
    region memory = {0};
    cue_writer *w = region_alloc(&memory, 1, sizeof *w);
    w->heard = heard;
    w->out = out;
    bool fits = add_ticks(w, 0, heard->loop_tick);
    if (fits) {
        add_with_repeats(w);
        out->loop_event = (uint32_t)out->cues.size;
        fits = add_ticks(w, heard->loop_tick, heard->ticks);
    }
    if (fits) {
        add_with_repeats(w);
    }
    buffer_free(&w->plain);
    buffer_free(&w->earlier);
    region_free(&memory);
    return fits;
}
