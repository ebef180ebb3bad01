// Rewind keeps one copy of the state, and a ring of what each update overwrote.
//
// An entry is its length, some runs, and its length again, so that it can be taken from either end.
// A run is a word with its place and count, followed by the old words.
#include "engine/host.h"

#include <string.h>

#include "base/bytes.h"

#define MAX_RUN 255
#define MAX_WORDS (1UL << 24) // a run's place has 24 bits

typedef struct flyi_history {
    uint32_t *copy, *ring;
    size_t words;                 // in the copy
    size_t capacity, first, used; // words of the ring
    bool started;                 // whether the copy is of a game that has started
    bool told;                    // that it cannot run while recording
} history;

static uint32_t *ring_at(const history *past, size_t index) {
    index += past->first;
    return &past->ring[index < past->capacity ? index : index - past->capacity];
}

// The ring holds the largest entry that there can be, so the oldest is never the one in hand.
static void push(history *past, uint32_t word) {
    if (past->used == past->capacity) {
        size_t oldest = *ring_at(past, 0);
        past->first = (size_t)(ring_at(past, oldest) - past->ring);
        past->used -= oldest;
    }
    *ring_at(past, past->used++) = word;
}

static void remember(flyi_host *host) {
    history *past = host->history;
    const uint8_t *now = (const uint8_t *)host->tape;
    uint32_t length = 2;
    if (!past) {
        return;
    }
    // The past begins once the game has started, so that its `init` never runs again.
    if (!past->started) {
        past->started = host->progress->started;
        memcpy(past->copy, now, past->words * 4);
        return;
    }
    push(past, 0);
    for (size_t at = 0; at < past->words; at++) {
        uint32_t count = 0;
        while (count < MAX_RUN && at + count < past->words &&
               flyi_word_at(now, at + count) != past->copy[at + count]) {
            count++;
        }
        if (count) {
            push(past, (uint32_t)at << 8 | count);
            for (size_t end = at + count; at < end; at++) {
                push(past, past->copy[at]);
                past->copy[at] = flyi_word_at(now, at);
            }
            at--;
            length += count + 1;
        }
    }
    push(past, length);
    *ring_at(past, past->used - length) = length;
}

static void undo_newest(history *past) {
    size_t end = past->used - 1;
    past->used -= *ring_at(past, end);
    for (size_t index = past->used + 1; index < end;) {
        uint32_t run = *ring_at(past, index++);
        for (uint32_t i = 0; i < (run & MAX_RUN); i++) {
            past->copy[(run >> 8) + i] = *ring_at(past, index++);
        }
    }
}

fly_result fly_rewind_start(fly_engine *fly, void *memory, size_t size) {
    flyi_host *host = flyi_host_of(fly);
    fly_result result =
        flyi_check_memory(memory, size, 3 * fly_snapshot_size(fly), "rewind", fly_logger_of(fly));
    if (result) {
        return result;
    }
    size_t words = (sizeof(flyi_tape) + flyi_state_size(fly)) / 4;
    if (words > MAX_WORDS) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_ERROR, "rewind cannot keep a state of over 64 MB");
        return FLY_ERROR_ARGUMENT;
    }
    history *past = memory;
    *past = (history){
        .copy = (uint32_t *)(past + 1), .words = words, .started = host->progress->started};
    past->ring = past->copy + past->words;
    past->capacity = (size - sizeof *past) / 4 - past->words;
    memcpy(past->copy, host->tape, past->words * 4);
    host->history = past;
    return FLY_OK;
}

uint32_t fly_rewind(fly_engine *fly, uint32_t updates) {
    flyi_host *host = flyi_host_of(fly);
    history *past = host->history;
    if (!past) {
        return 0;
    }
    if (host->recording || host->driven) {
        if (!past->told) {
            fly_log_to(fly_logger_of(fly), FLY_LOG_WARNING,
                       "a game cannot rewind while it is recorded, or in a match");
        }
        past->told = true;
        return 0;
    }
    uint32_t undone = 0;
    for (; undone < updates && past->used; undone++) {
        undo_newest(past);
    }
    if (undone) {
        memcpy(host->tape, past->copy, past->words * 4);
        flyi_state_replaced(host);
    }
    return undone;
}

// The past holds the saves that were loaded then, and after a match those are another peer's.
static void forget(flyi_host *host) {
    if (host->history) {
        host->history->used = 0;
        host->history->started = false;
    }
}

const flyi_service flyi_rewind_service = {
    .on = {[FLYI_AT_LOAD] = forget, [FLYI_AT_NEW_STATE] = remember}};
