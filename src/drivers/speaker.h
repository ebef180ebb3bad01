// Sound through one pin: from the mixer's samples to the share of each sample's time for which the
// pin is high, from 0 to 65,535. The pin rests low in silence, so that no current flows.
#ifndef FLY_DRIVERS_SPEAKER_H
#define FLY_DRIVERS_SPEAKER_H

#include <flywheel/base.h>

// All zero is at rest.
typedef struct flyi_speaker {
    int32_t bias;  // a buzzer's resting level
    int32_t peak;  // a piezo's: of this cycle
    int32_t pulse; // and what is left to send, in 65,536ths of a sample
    bool below;    // the sound has been below zero since the last pulse
} flyi_speaker;

// For a buzzer: the sound itself, lifted by as much as its troughs need.
uint16_t flyi_buzzer_level(flyi_speaker *speaker, int16_t sample);

// For a bare piezo disc, which a fast carrier hardly moves. Each cycle of the sound becomes one
// pulse of up to 100 µs, which is shorter for a quieter one: the disc then bends only part way.
uint16_t flyi_piezo_level(flyi_speaker *speaker, int16_t sample, uint32_t rate);

#endif
