// Where a MIDI file loops. The standard has no way to say, so each family of games made its own.
#include "sound/midi.h"

enum {
    PAIR_START = 110,  // with this before it, the next ends a loop, as in HMI's files;
    LONE_START = 111,  // alone it starts one, as in RPG Maker's
    TRACK_START = 116, // XMI and EMIDI
    TRACK_END = 117,
    SONG_START = 118, // EMIDI
    SONG_END = 119,
};

// The first of each mark, or null. Every track may carry its own copy.
typedef struct loop_marks {
    const midi_message *start, *end;
} loop_marks;

bool midi_marks_loop(uint8_t controller) {
    return controller == PAIR_START || controller == LONE_START ||
           (controller >= TRACK_START && controller <= SONG_END);
}

// Marks are controllers, or kinds of message, which are all below those.
static bool is_mark(const midi_message *message, int mark) {
    return mark < PAIR_START ? message->kind == mark
                             : message->kind == MIDI_CONTROL && message->data[0] == mark;
}

static loop_marks find_pair(const midi_message *messages, size_t count, int start, int end) {
    loop_marks found = {0};
    for (const midi_message *message = messages; message != messages + count; message++) {
        found.start = !found.start && is_mark(message, start) ? message : found.start;
        found.end = !found.end && is_mark(message, end) ? message : found.end;
    }
    return found;
}

static loop_marks find_marks(const midi_message *messages, size_t count) {
    static const uint8_t pairs[][2] = {
        {MIDI_LOOP, MIDI_LOOP_END}, {SONG_START, SONG_END}, {TRACK_START, TRACK_END}};
    for (size_t i = 0; i < FLY_COUNT(pairs); i++) {
        loop_marks found = find_pair(messages, count, pairs[i][0], pairs[i][1]);
        if (found.start || found.end) {
            return found;
        }
    }
    loop_marks found = find_pair(messages, count, PAIR_START, LONE_START);
    if (!found.end || (found.start && found.start->tick < found.end->tick)) {
        return found;
    }
    // Of several lone starts, the last that is passed holds.
    const midi_message *last = messages + count - 1;
    while (!is_mark(last, LONE_START)) {
        last--;
    }
    return (loop_marks){.start = last};
}

void midi_find_loop(import *in, const midi_message *messages, size_t count, score *piece) {
    loop_marks marks = find_marks(messages, count);
    piece->loop_ms = marks.start ? marks.start->ms : 0;
    piece->loop_end_ms = messages[count - 1].ms;
    if (marks.end && marks.end->ms > piece->loop_ms) {
        piece->loop_end_ms = marks.end->ms;
    } else if (marks.end) {
        warning(at_byte(in->file.path, marks.end->byte),
                "ignored a loop's end that is not after its start");
    }
}
