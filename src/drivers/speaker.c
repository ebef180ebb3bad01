#include "drivers/speaker.h"

#include <flywheel/fixed.h>

#define FULL 65535

// Samples this near zero start no cycle, and a peak of LOUD gives the longest pulse.
#define HUSH 64
#define LOUD_BITS 14

uint16_t flyi_buzzer_level(flyi_speaker *speaker, int16_t sample) {
    // It sinks too slowly to be heard: from the top in a third of a second, at 22,050 Hz.
    speaker->bias = fly_max(fly_max(speaker->bias - 4, 0), -sample);
    return (uint16_t)(speaker->bias + sample);
}

// The PicoSystem's makers found loudness to need the power 1.8, to which (7x² + x) / 8 is close.
static int32_t pulse_for(int32_t peak, uint32_t rate) {
    int32_t volume = fly_min(peak, 1 << LOUD_BITS);
    int32_t share = (7 * (volume * volume >> LOUD_BITS) + volume) >> 3;
    return share * (int32_t)(rate / 100) / 100 * (1 << (16 - LOUD_BITS));
}

uint16_t flyi_piezo_level(flyi_speaker *speaker, int16_t sample, uint32_t rate) {
    speaker->peak = fly_max(speaker->peak, fly_abs(sample));
    if (sample < -HUSH) {
        speaker->below = true;
    } else if (sample > HUSH && speaker->below) {
        *speaker = (flyi_speaker){.pulse = pulse_for(speaker->peak, rate)};
    }
    int32_t level = fly_min(speaker->pulse, FULL);
    speaker->pulse -= level;
    return (uint16_t)level;
}
