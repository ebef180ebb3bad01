// The ready effects.
#include <flywheel/audio.h>

const fly_tone fly_tone_coin = {.hz = 988, .jump = 5, .jump_ms = 70, .decay_ms = 420};

const fly_tone fly_tone_jump = {.hz = 262, .sweep = 110, .duty = 25, .ms = 90, .release_ms = 110};

const fly_tone fly_tone_hit = {
    .wave = FLY_WAVE_NOISE, .hz = 3200, .sweep = -300, .decay_ms = 170, .volume = 160};

const fly_tone fly_tone_explosion = {
    .wave = FLY_WAVE_NOISE, .hz = 1500, .sweep = -50, .decay_ms = 900, .volume = 200};

const fly_tone fly_tone_laser = {.wave = FLY_WAVE_SAW, .hz = 1760, .sweep = -170, .decay_ms = 240};

const fly_tone fly_tone_blip = {
    .hz = 880, .ms = 30, .release_ms = 30, .softness = 15, .volume = 80};
