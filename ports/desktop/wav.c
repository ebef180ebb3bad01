#include "wav.h"

#include "base/bytes.h"
#include "report.h"

enum { HEADER_SIZE = 44, MAX_SAMPLES = (UINT32_MAX - HEADER_SIZE) / 2, BATCH = 512 };

static void write_header(flyi_out_file *output, uint32_t samples) {
    uint8_t header[HEADER_SIZE + 1] = "RIFF....WAVEfmt ....................data....";
    flyi_put32(header + 4, HEADER_SIZE - 8 + 2 * samples);
    flyi_put32(header + 16, 16);
    flyi_put16(header + 20, 1); // PCM
    flyi_put16(header + 22, 1); // channels
    flyi_put32(header + 24, FLYI_SAMPLE_RATE);
    flyi_put32(header + 28, 2 * FLYI_SAMPLE_RATE);
    flyi_put16(header + 32, 2);
    flyi_put16(header + 34, 16);
    flyi_put32(header + 40, 2 * samples);
    flyi_output_write(output, header, HEADER_SIZE);
    flyi_output_flush(output);
}

// Until it is closed the file claims the greatest length, so a pipe or a crash leaves it playable.
bool flyi_wav_open(flyi_wav *wav, const char *path) {
    wav->samples = 0;
    flyi_output_open(&wav->output, path);
    write_header(&wav->output, MAX_SAMPLES);
    return !wav->output.failed;
}

void flyi_wav_write(flyi_wav *wav, const int16_t *samples, size_t count) {
    if (!wav->output.file) {
        return;
    }
    wav->samples += count;
    if (wav->samples > MAX_SAMPLES && !wav->output.failed) {
        flyi_tell("%s: cannot write it: a WAV file holds at most 4 GB", wav->output.path);
        wav->output.failed = true;
    }
    while (count) {
        uint8_t bytes[2 * BATCH];
        size_t size = 0;
        for (; count && size < sizeof bytes; count--, size += 2) {
            flyi_put16(bytes + size, (uint16_t)*samples++);
        }
        flyi_output_write(&wav->output, bytes, size);
    }
}

void flyi_wav_mix(flyi_wav *wav, fly_audio *audio, uint64_t count) {
    while (count) {
        int16_t batch[BATCH];
        size_t size = count < BATCH ? (size_t)count : BATCH;
        fly_audio_mix(audio, batch, size);
        flyi_wav_write(wav, batch, size);
        count -= size;
    }
}

bool flyi_wav_close(flyi_wav *wav) {
    flyi_output_flush(&wav->output);
    if (wav->output.file && fseek(wav->output.file, 0, SEEK_SET) == 0) {
        write_header(&wav->output, (uint32_t)wav->samples);
    }
    return flyi_output_close(&wav->output);
}
