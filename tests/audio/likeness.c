#include "likeness.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xmp.h>

#define RATE 22050
#define WINDOW 2048
#define HOP (WINDOW / 2)
#define TURN 6.283185307179586

// libxmp rounds each tick down to whole samples, and so gains time. `starts` gets the place in its
// rendering at which each window truly starts.
static int16_t *render(const void *module, size_t size, size_t count, size_t *starts) {
    int16_t *samples = calloc(count + XMP_MAX_FRAMESIZE, sizeof *samples);
    xmp_context player = xmp_create_context();
    xmp_load_module_from_memory(player, module, (long)size);
    xmp_start_player(player, RATE, XMP_FORMAT_MONO);
    double time = 0;
    for (size_t at = 0, next = 0; at < count && xmp_play_frame(player) == 0;) {
        struct xmp_frame_info frame;
        xmp_get_frame_info(player, &frame);
        memcpy(samples + at, frame.buffer, (size_t)frame.buffer_size);
        at += (size_t)frame.buffer_size / 2;
        time += (frame.frame_time + 0.5) * RATE / 1e6;
        for (; (double)next < time && next < count; next += HOP) {
            starts[next / HOP] = (size_t)fmax(0, round((double)(next + at) - time));
        }
    }
    xmp_free_context(player);
    return samples;
}

// Stockham's fast Fourier transform, of a window with soft ends.
static void take_spectrum(const int16_t *samples, double *magnitudes) {
    static double complex rooms[2][WINDOW];
    double complex *from = rooms[0];
    double complex *to = rooms[1];
    for (int i = 0; i < WINDOW; i++) {
        from[i] = samples[i] * (1 - cos(TURN * i / WINDOW));
    }
    for (int half = WINDOW / 2, stride = 1; half; half /= 2, stride *= 2) {
        for (int p = 0; p < half; p++) {
            double complex twiddle = cexp(-I * TURN * p / (2 * half));
            for (int at = p * stride; at < (p + 1) * stride; at++) {
                to[at + p * stride] = from[at] + from[at + WINDOW / 2];
                to[at + (p + 1) * stride] = (from[at] - from[at + WINDOW / 2]) * twiddle;
            }
        }
        double complex *done = to;
        to = from;
        from = done;
    }
    for (int i = 0; i < WINDOW / 2; i++) {
        magnitudes[i] = cabs(from[i]);
    }
}

likeness compare_with_libxmp(const void *module, size_t size, const int16_t *sound, size_t count) {
    size_t *starts = calloc(count / HOP + 1, sizeof *starts);
    int16_t *reference = render(module, size, count, starts);
    double product = 0;
    double powers[2] = {0};
    for (size_t at = 0; at + WINDOW <= count; at += HOP) {
        double spectra[2][WINDOW / 2];
        take_spectrum(sound + at, spectra[0]);
        take_spectrum(reference + starts[at / HOP], spectra[1]);
        for (int i = 0; i < WINDOW / 2; i++) {
            product += spectra[0][i] * spectra[1][i];
            powers[0] += spectra[0][i] * spectra[0][i];
            powers[1] += spectra[1][i] * spectra[1][i];
        }
    }
    free(reference);
    free(starts);
    return (likeness){product / sqrt(powers[0] * powers[1]), 10 * log10(powers[0] / powers[1])};
}
