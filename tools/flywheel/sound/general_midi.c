// General MIDI's programs and drums, as near as one oscillator each can come.
#include "sound/midi.h"

#define PULSE .wave = FLY_WAVE_PULSE
#define TRIANGLE .wave = FLY_WAVE_TRIANGLE
#define SAW .wave = FLY_WAVE_SAW
#define SINE .wave = FLY_WAVE_SINE
#define NOISE .wave = FLY_WAVE_NOISE

// Each serves the programs from its own, counted from 0, up to the next row's.
static const struct {
    uint8_t first;
    fly_tone tone;
} programs[] = {
    {0, {PULSE, .duty = 35, .softness = 20, .decay_ms = 1800, .sustain = 12, .release_ms = 120}},
    {6, {PULSE, .duty = 15, .decay_ms = 1000, .sustain = 10, .release_ms = 80}}, // harpsichord
    {8, {SINE, .decay_ms = 1300, .release_ms = 500}},                            // bells, mallets
    {16, {PULSE, .softness = 45, .attack_ms = 10, .release_ms = 60, .volume = 80}},  // organs
    {24, {SAW, .softness = 25, .decay_ms = 1300, .sustain = 10, .release_ms = 100}}, // guitars
    {29, {SAW, .decay_ms = 900, .sustain = 60, .release_ms = 60, .volume = 90}},     // overdriven
    {32, {SAW, .softness = 65, .decay_ms = 900, .sustain = 50, .release_ms = 50, .volume = 125}},
    {40, {SAW, .softness = 15, .attack_ms = 40, .release_ms = 150, .vibrato_cents = 10}}, // violins
    {45, {TRIANGLE, .decay_ms = 700, .release_ms = 300}},              // pizzicato, harp
    {47, {TRIANGLE, .sweep = -2, .decay_ms = 800, .release_ms = 500}}, // timpani
    {48, {SAW, .softness = 25, .attack_ms = 60, .release_ms = 250, .volume = 80}}, // strings
    {52, {TRIANGLE, .attack_ms = 60, .release_ms = 250, .vibrato_cents = 12, .volume = 85}},
    {55, {SAW, .attack_ms = 15, .decay_ms = 300, .sustain = 70, .release_ms = 80}},   // brass
    {64, {PULSE, .duty = 28, .softness = 10, .attack_ms = 15, .release_ms = 60}},     // reeds
    {71, {PULSE, .softness = 25, .attack_ms = 20, .release_ms = 60, .volume = 85}},   // clarinet
    {72, {TRIANGLE, .attack_ms = 30, .release_ms = 90, .vibrato_cents = 8}},          // pipes
    {80, {PULSE, .release_ms = 40, .volume = 85}},                                    // square lead
    {81, {SAW, .release_ms = 40, .volume = 90}},                                      // other leads
    {88, {PULSE, .softness = 60, .attack_ms = 120, .release_ms = 400, .volume = 80}}, // pads
    {104, {PULSE, .duty = 20, .decay_ms = 900, .sustain = 15, .release_ms = 120}},    // plucked
    {109, {PULSE, .duty = 20, .attack_ms = 15, .release_ms = 60}},                    // bagpipe
    {112, {SINE, .decay_ms = 400, .release_ms = 200}},                                // percussive
    {119, {NOISE, .hz = 3000, .attack_ms = 100, .release_ms = 250, .volume = 60}},    // effects
};

const fly_tone *midi_program_tone(uint8_t program) {
    size_t row = FLY_COUNT(programs) - 1;
    while (programs[row].first > program) {
        row--;
    }
    return &programs[row].tone;
}

// A drum has a time of its own: its note-off means nothing.
#define DRUM(time) .ms = (time), .decay_ms = (time)

enum { KICK, SNARE, STICK, TOM, HAT, OPEN_HAT, CRASH, RIDE, BELL, SHAKER, WHISTLE };

static const fly_tone drums[] = {
    [KICK] = {TRIANGLE, DRUM(160), .hz = 150, .sweep = -170, .volume = 160},
    [SNARE] = {NOISE, DRUM(190), .hz = 4500, .sweep = -40, .volume = 130},
    [STICK] = {TRIANGLE, DRUM(50), .hz = 900},
    [TOM] = {TRIANGLE, DRUM(260), .hz = 160, .sweep = -35, .volume = 130},
    [HAT] = {NOISE, DRUM(55), .hz = 11000, .volume = 55},
    [OPEN_HAT] = {NOISE, DRUM(280), .hz = 11000, .volume = 55},
    [CRASH] = {NOISE, DRUM(1000), .hz = 8000, .volume = 80},
    [RIDE] = {NOISE, DRUM(450), .hz = 10000, .volume = 45},
    [BELL] = {PULSE, DRUM(180), .hz = 800, .softness = 40, .volume = 70},
    [SHAKER] = {NOISE, .ms = 90, .attack_ms = 15, .decay_ms = 75, .hz = 9000, .volume = 55},
    [WHISTLE] = {SINE, DRUM(300), .hz = 2300, .volume = 60},
};

#define FIRST_DRUM 35

// Each note from FIRST_DRUM: a drum, and the semitones to shift it by.
static const int8_t kit[][2] = {
    {KICK, -2},   {KICK, 0},     {STICK, -5},   {SNARE, 0},    {SNARE, -6},   {SNARE, 3},    // 35
    {TOM, -9},    {HAT, 0},      {TOM, -6},     {HAT, -5},     {TOM, -2},     {OPEN_HAT, 0}, // 41
    {TOM, 1},     {TOM, 4},      {CRASH, 0},    {TOM, 7},      {RIDE, 0},     {CRASH, -6},   // 47
    {BELL, 19},   {SHAKER, 3},   {CRASH, 4},    {BELL, -5},    {CRASH, -2},   {SNARE, -14},  // 53
    {RIDE, -2},   {STICK, -10},  {STICK, -15},  {STICK, -17},  {TOM, 12},     {TOM, 6},      // 59
    {TOM, 16},    {TOM, 10},     {BELL, 4},     {BELL, -2},    {SHAKER, 0},   {SHAKER, 2},   // 65
    {WHISTLE, 2}, {WHISTLE, -2}, {SHAKER, -14}, {SHAKER, -17}, {STICK, 17},   {STICK, 3},    // 71
    {STICK, -2},  {TOM, 22},     {TOM, 15},     {STICK, 28},   {WHISTLE, 12},                // 77
};

const fly_tone *midi_drum_tone(uint8_t note, uint8_t *key) {
    size_t row = (size_t)note - FIRST_DRUM;
    if (row >= FLY_COUNT(kit)) {
        // Other kits add clicks below General MIDI's drums, and shakers above.
        *key = FLYI_CONCERT_KEY;
        return &drums[note < FIRST_DRUM ? STICK : SHAKER];
    }
    *key = (uint8_t)(FLYI_CONCERT_KEY + kit[row][1]);
    return &drums[kit[row][0]];
}
