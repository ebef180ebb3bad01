// A journal is stored as a recording, with its checkpoint as one more save, which no game has.
#include "journal.h"

#include <string.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "desktop/report.h"

static const char checkpoint_name[FLYI_AT_RESULT] = "@checkpoint";

static void write_checkpoint(fly_buffer *out, const flyi_checkpoint *checkpoint) {
    size_t layout_size = strlen(checkpoint->layout);
    uint8_t *head = flyi_append(out, NULL, FLYI_SAVE_HEAD_BYTES + 4);
    memcpy(head, checkpoint_name, sizeof checkpoint_name);
    flyi_put32(head + FLYI_AT_VERSION, checkpoint->steps);
    flyi_put32(head + FLYI_AT_SIZE, (uint32_t)(4 + checkpoint->state.size + layout_size));
    flyi_put32(head + FLYI_SAVE_HEAD_BYTES, (uint32_t)checkpoint->state.size);
    flyi_append(out, checkpoint->state.bytes, checkpoint->state.size);
    flyi_append(out, checkpoint->layout, layout_size);
}

static void write_header(flyi_scribe *scribe, const flyi_journal *journal, const flyi_host *host) {
    fly_buffer *out = &scribe->bytes;
    flyi_append(out, NULL, FLYI_HEADER_BYTES);
    flyi_append(out, journal->saves.bytes, journal->saves.size);
    if (journal->checkpoint.layout) {
        write_checkpoint(out, &journal->checkpoint);
    }
    uint8_t *header = out->bytes;
    flyi_fill_header(host, (uint32_t)out->size, header);
    flyi_put32(header + FLYI_AT_SEED, journal->seed);
    flyi_put32(header + FLYI_AT_SAVES, journal->save_count + (journal->checkpoint.layout != NULL));
    scribe->crc = flyi_crc32(0, header, out->size);
    flyi_put32(flyi_append(out, NULL, 4), scribe->crc);
}

// An entry of some items, and of all that has changed in the step.
static void write_entry(flyi_scribe *scribe, const uint8_t *step, const uint8_t *items,
                        size_t size) {
    uint8_t body[FLYI_MAX_BODY] = {(uint8_t)scribe->gap};
    memcpy(body + 1, items, size++);
    for (uint8_t i = 0; i < FLYI_STEP_BYTES; i++) {
        if (step[i] != scribe->step[i]) {
            body[size++] = i;
            body[size++] = scribe->step[i] = step[i];
        }
    }
    scribe->crc = flyi_crc32(scribe->crc, body, size);
    scribe->gap = 1;
    flyi_append(&scribe->bytes, (const uint8_t[]){(uint8_t)size, (uint8_t)~size}, 2);
    flyi_append(&scribe->bytes, body, size);
    flyi_put16(flyi_append(&scribe->bytes, NULL, 2), (uint16_t)scribe->crc);
}

void flyi_scribe_begin(flyi_scribe *scribe, const flyi_journal *journal, const flyi_host *host) {
    *scribe = (flyi_scribe){.bytes = {scribe->bytes.bytes, 0, scribe->bytes.capacity}};
    write_header(scribe, journal, host);
    uint32_t last = flyi_journal_steps(journal) - 1;
    for (uint32_t i = 0, at = 0; i < journal->count; i++) {
        const flyi_stretch *stretch = &journal->stretches[i];
        for (uint32_t first = at; at < stretch->end; at++) {
            // A recording with no end plays as far as its last entry.
            if (at == first || at == last || scribe->gap == UINT8_MAX) {
                write_entry(scribe, stretch->step, stretch->step, 0);
            } else {
                scribe->gap++;
            }
        }
    }
}

void flyi_scribe_step(flyi_scribe *scribe, const uint8_t step[FLYI_STEP_BYTES], uint32_t hash) {
    uint8_t item[5] = {FLYI_ITEM_HASH};
    flyi_put32(item + 1, hash);
    write_entry(scribe, step, item, sizeof item);
}

void flyi_scribe_end(flyi_scribe *scribe) {
    write_entry(scribe, scribe->step, (const uint8_t[]){FLYI_ITEM_END}, 1);
}

// One that does not add up is passed over, and the steps then play from the start.
static void read_checkpoint(flyi_checkpoint *checkpoint, const uint8_t *head) {
    const uint8_t *data = head + FLYI_SAVE_HEAD_BYTES;
    uint32_t size = flyi_get32(head + FLYI_AT_SIZE);
    if (size < 4 || flyi_get32(data) > size - 4 || checkpoint->layout) {
        return;
    }
    uint32_t state_size = flyi_get32(data);
    size_t layout_size = size - 4 - state_size;
    checkpoint->steps = flyi_get32(head + FLYI_AT_VERSION);
    flyi_append(&checkpoint->state, data + 4, state_size);
    checkpoint->layout = memcpy(flyi_allocate(layout_size + 1), data + 4 + state_size, layout_size);
}

static void read_saves(flyi_journal *journal, const uint8_t *head, uint32_t count) {
    for (size_t size; count--; head += size) {
        size = FLYI_SAVE_HEAD_BYTES + (size_t)flyi_get32(head + FLYI_AT_SIZE);
        if (memcmp(head, checkpoint_name, sizeof checkpoint_name) == 0) {
            read_checkpoint(&journal->checkpoint, head);
        } else {
            flyi_append(&journal->saves, head, size);
            journal->save_count++;
        }
    }
}

// Returns the place at the checkpoint.
static flyi_tape read_steps(flyi_journal *journal, fly_source source, flyi_tape tape) {
    flyi_tape marked = tape;
    for (flyi_entry_read entry; flyi_read_entry(source, &tape, &entry) == FLY_OK;) {
        for (bool taken = false; !taken; tape.gap++) {
            taken = tape.gap >= entry.gap;
            if (taken && entry.end) {
                return marked;
            }
            tape = taken ? entry.after : tape;
            flyi_journal_add(journal, tape.step);
            if (flyi_journal_steps(journal) == journal->checkpoint.steps) {
                marked = tape;
                marked.gap++;
            }
        }
    }
    return marked;
}

bool flyi_journal_read(flyi_journal *journal, fly_buffer *recording, flyi_tape *tape,
                       const fly_logger *logger) {
    fly_source source = fly_buffer_source(recording);
    fly_recording_info info;
    flyi_tape start;
    if (flyi_check_recording(source, &info, &journal->title_hash, &start, logger) != FLY_OK) {
        return false;
    }
    journal->seed = info.seed;
    read_saves(journal, (const uint8_t *)recording->bytes + flyi_header_bytes(info.format_version),
               info.saves);
    flyi_tape marked = read_steps(journal, source, start);
    if (journal->checkpoint.steps > flyi_journal_steps(journal)) {
        flyi_checkpoint_free(&journal->checkpoint);
    }
    if (tape) {
        *tape = marked;
    }
    return true;
}
