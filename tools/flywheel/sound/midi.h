// MIDI in three stages: midi_file.c reads a Standard MIDI File into timed messages, midi.c plays
// them on a few voices, and general_midi.c says what each program and drum sounds like.
#ifndef TOOL_SOUND_MIDI_H
#define TOOL_SOUND_MIDI_H

#include "sound/score.h"

#define MIDI_PORTS 8
#define MIDI_CHANNELS (16 * MIDI_PORTS)

// The high half of a channel message's status byte, and what other events are turned into.
enum {
    MIDI_TEMPO, // `value` is microseconds a quarter note
    MIDI_LOOP,  // the place to loop back to
    MIDI_LOOP_END,
    MIDI_DRUM_PART, // `value` is whether the channel plays drums
    MIDI_NOTE_OFF = 0x80,
    MIDI_NOTE_ON = 0x90,
    MIDI_KEY_PRESSURE = 0xA0,
    MIDI_CONTROL = 0xB0,
    MIDI_PROGRAM = 0xC0,
    MIDI_PRESSURE = 0xD0,
    MIDI_BEND = 0xE0,
    MIDI_END = 0xFF, // of a track
};

typedef struct midi_message {
    uint64_t tick;
    double ms;
    uint32_t byte; // where it is in the file
    uint32_t value;
    uint8_t kind;
    uint8_t channel; // 16 × port + channel
    uint8_t data[2];
} midi_message;

// Gives the messages of all tracks in order of time. They last as long as the import.
bool midi_read(import *in, midi_message **messages, size_t *count);

// midi_loop.c: sets a piece's loop from the marks among its messages.
void midi_find_loop(import *in, const midi_message *messages, size_t count, score *piece);
bool midi_marks_loop(uint8_t controller);

const fly_tone *midi_program_tone(uint8_t program);

// A drum's tone, and the key to play it at.
const fly_tone *midi_drum_tone(uint8_t note, uint8_t *key);

#endif
