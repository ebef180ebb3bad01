// How like libxmp's own rendering of a module some sound is.
#ifndef TESTS_AUDIO_LIKENESS_H
#define TESTS_AUDIO_LIKENESS_H

#include <stddef.h>
#include <stdint.h>

// The two are cut into windows of 93 ms. Their phases differ, so spectra are compared.
typedef struct likeness {
    double correlation; // of all the spectra's magnitudes; 1 is the same
    double level_db;    // by which the sound is louder
} likeness;

// The sound is at 22,050 Hz, and may run on through the module's loop.
likeness compare_with_libxmp(const void *module, size_t size, const int16_t *sound, size_t count);

#endif
