// A sound for the synthesiser, as games describe one and as packs store their instruments.
#ifndef FLY_TONE_H
#define FLY_TONE_H

#include "base.h"

typedef enum fly_wave {
    FLY_WAVE_PULSE,
    FLY_WAVE_TRIANGLE,
    FLY_WAVE_SAW,
    FLY_WAVE_SINE,
    FLY_WAVE_NOISE, // `hz` is its brightness: 200 rumbles, 8000 hisses
} fly_wave;

// All zero is a short beep.
//
// Its level rises for `attack_ms`, falls to `sustain` over `decay_ms`, and from `ms` after the
// start dies away over `release_ms`. No edge is sharper than about 3 ms, so none clicks.
typedef struct fly_tone {
    uint16_t hz; // default 440
    uint16_t ms; // default: attack and decay, or attack and 100 if there is no decay
    uint16_t attack_ms;
    uint16_t decay_ms; // 0 stays at full level
    uint16_t release_ms;
    int16_t sweep;          // semitones a second, up or down
    uint16_t vibrato_cents; // to either side; 100 cents make a semitone
    uint16_t vibrato_ms;    // one cycle; default 180
    uint16_t jump_ms;       // when `jump` happens
    int8_t jump;            // one step in pitch, in semitones
    uint8_t wave;           // a fly_wave
    uint8_t volume;         // percent, up to 200; default 100
    uint8_t sustain;        // percent of full level
    uint8_t duty;           // a pulse's width in percent; default 50
    uint8_t softness;       // 0 to 100: takes the edge off a pulse or saw
} fly_tone;

#endif
