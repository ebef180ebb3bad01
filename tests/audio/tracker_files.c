#include "tracker_files.h"

#include <flywheel/fixed.h>

#include <math.h>
#include <string.h>

#include "base/bytes.h"

static const struct {
    uint32_t length, loop_start, loop_end;
} samples[] = {[SAW] = {32, 0, 32}, [DRUM] = {1200, 0, 0}, [HUM] = {1600, 400, 1000}};

static const int envelope[3][2] = {{0, 64}, {6, 40}, {60, 0}}; // ticks and heights

// Each effect's number in MOD and XM, and its letter in S3M and IT.
static const uint8_t numbers[] = {0, 0, 1, 3, 4, 9, 0xA, 0xB, 0xD, 0xF, 0xF};
static const char letters[] = "@JFGHODBCAT";

static int value_at(int instrument, uint32_t at) {
    double noise = (int8_t)(at * at * 2654435761U >> 24);
    return (int)(instrument == SAW    ? at * 6.0 - 96
                 : instrument == DRUM ? noise * exp(at / -300.0)
                                      : 90 * sin(at * at / 9000.0 + at / 4.0));
}

static void add_values(buffer *file, int instrument, int bias) {
    for (uint32_t at = 0; at < samples[instrument].length; at++) {
        buffer_add8(file, (uint8_t)(value_at(instrument, at) + bias));
    }
}

// Adds zeroed room that starts with some text, and gives its offset.
static size_t add_room(buffer *file, const char *text, size_t size) {
    memcpy(buffer_add(file, NULL, size), text, strlen(text));
    return file->size - size;
}

static void add_big16(buffer *file, uint32_t value) {
    buffer_add16(file, value >> 8 | (value & 255) << 8);
}

#define EACH_CELL(music, pattern, at)                                                              \
    for (const cell *(at) = (const cell *)(music)->cells[pattern],                                 \
                    *end = (at) + (size_t)ROWS * CHANNELS;                                         \
         (at) != end; (at)++)

void write_mod(buffer *file, const tune *music) {
    add_room(file, "test", 20);
    for (int i = 1; i <= 31; i++) {
        int known = i <= INSTRUMENTS ? i : 0;
        add_room(file, "", 22);
        add_big16(file, samples[known].length / 2);
        add_big16(file, 64);
        add_big16(file, samples[known].loop_start / 2);
        add_big16(file, fly_max(1, (int)(samples[known].loop_end - samples[known].loop_start) / 2));
    }
    buffer_add16(file, music->order_count | 127 << 8);
    buffer_add(file, music->orders, 128);
    buffer_add(file, "M.K.", 4);
    for (int pattern = 0; pattern < music->pattern_count; pattern++) {
        EACH_CELL(music, pattern, at) {
            add_big16(file, at->note > 0 ? lround(856 / exp2((at->note - 1) / 12.0)) : 0);
            add_big16(file, at->instrument << 12 | numbers[at->effect] << 8 | at->value);
        }
    }
    for (int i = 1; i <= INSTRUMENTS; i++) {
        add_values(file, i, 0);
    }
}

static void add_xm_instrument(buffer *file, const tune *music, int i) {
    size_t start = add_room(file, "", 263 + 40);
    uint8_t *head = file->bytes + start;
    flyi_put32(head, 263);
    head[27] = 1;
    head[29] = 40;
    for (size_t point = 0; point < 3; point++) {
        flyi_put32(head + 129 + 4 * point, envelope[point][0] | envelope[point][1] << 16);
    }
    head[225] = 3;
    head[233] = music->fancy;
    uint8_t *sample = head + 263;
    flyi_put32(sample, 2 * samples[i].length);
    flyi_put32(sample + 4, 2 * samples[i].loop_start);
    flyi_put32(sample + 8, 2 * (samples[i].loop_end - samples[i].loop_start));
    sample[12] = 64;
    sample[14] = 0x10 | (!samples[i].loop_end ? 0 : i == HUM && music->fancy ? 2 : 1);
    sample[15] = 128;
    for (uint32_t at = 0; at < samples[i].length; at++) {
        buffer_add16(file, (uint16_t)((value_at(i, at) - (at ? value_at(i, at - 1) : 0)) * 255));
    }
}

void write_xm(buffer *file, const tune *music) {
    add_room(file, "Extended Module: test", 37);
    add_room(file,
             "\x1A"
             "FastTracker v2.00   \4\1",
             23);
    const uint16_t counts[] = {
        276, 0, music->order_count, 0, CHANNELS, music->pattern_count, INSTRUMENTS, 1, 6, 125};
    buffer_add(file, counts, sizeof counts);
    buffer_add(file, music->orders, 128);
    add_room(file, "", 128);
    for (int pattern = 0; pattern < music->pattern_count; pattern++) {
        size_t start = add_room(file, "\11", 9);
        EACH_CELL(music, pattern, at) {
            const uint8_t fields[] = {0x9B,
                                      at->note == KEY_OFF ? 97
                                      : at->note          ? at->note + 36
                                                          : 0,
                                      at->instrument, numbers[at->effect], at->value};
            buffer_add(file, at->note || at->effect ? fields : (const uint8_t *)"\x80",
                       at->note || at->effect ? 5 : 1);
        }
        flyi_put32(file->bytes + start + 5, ROWS | (file->size - start - 9) << 16);
    }
    for (int i = 1; i <= INSTRUMENTS; i++) {
        add_xm_instrument(file, music, i);
    }
}

// S3M and IT pack their rows alike.
static void add_packed_rows(buffer *file, const tune *music, int pattern, bool impulse) {
    size_t start = add_room(file, "", impulse ? 8 : 2);
    int index = 0;
    EACH_CELL(music, pattern, at) {
        int key = at->note + 35;
        if (impulse && (at->note || at->effect)) {
            buffer_add16(file, (0x81 + index % CHANNELS) |
                                   (8 + (at->note != 0) + 2 * (at->instrument != 0)) << 8);
            const uint8_t fields[] = {at->note == KEY_OFF ? 255 : key + 12, at->instrument};
            buffer_add(file, fields, (at->note != 0) + (at->instrument != 0));
        } else if (at->note || at->effect) {
            buffer_add8(file, 0xA0 + index % CHANNELS);
            buffer_add16(file, (at->note > 0 ? key / 12 * 16 + key % 12 : 255 + at->note) |
                                   at->instrument << 8);
        }
        if (at->note || at->effect) {
            buffer_add16(file, (letters[at->effect] - '@') | at->value << 8);
        }
        if (++index % CHANNELS == 0) {
            buffer_add8(file, 0);
        }
    }
    flyi_put16(file->bytes + start, file->size - start - (impulse ? 8 : 0));
    if (impulse) {
        file->bytes[start + 2] = ROWS;
    }
}

// Starts a new paragraph, and writes its number at `pointer`.
static void point_s3m(buffer *file, size_t pointer) {
    buffer_add(file, NULL, -file->size % 16);
    flyi_put16(file->bytes + pointer, file->size / 16);
}

void write_s3m(buffer *file, const tune *music) {
    add_room(file, "test", 28);
    const uint16_t counts[] = {0x101A, 0, music->order_count, INSTRUMENTS, music->pattern_count, 0,
                               0x1320, 2};
    buffer_add(file, counts, sizeof counts);
    add_room(file, "SCRM\x40\6\x7D\x30", 20);
    for (int i = 0; i < 32; i++) {
        buffer_add8(file, i < CHANNELS ? i : 255);
    }
    buffer_add(file, music->orders, music->order_count);
    size_t pointer = add_room(file, "", 2 * (size_t)(INSTRUMENTS + music->pattern_count));
    for (int i = 1; i <= INSTRUMENTS; i++, pointer += 2) {
        point_s3m(file, pointer);
        size_t start = add_room(file, "\1", 16);
        const uint32_t fields[] = {samples[i].length, samples[i].loop_start, samples[i].loop_end,
                                   64 | (samples[i].loop_end != 0) << 24, 8363};
        buffer_add(file, fields, sizeof fields);
        add_room(file, "", 40);
        add_room(file, "SCRS", 4);
        point_s3m(file, start + 14);
        add_values(file, i, 128);
    }
    for (int pattern = 0; pattern < music->pattern_count; pattern++, pointer += 2) {
        point_s3m(file, pointer);
        add_packed_rows(file, music, pattern, false);
    }
}

static void add_it_instrument(buffer *file, const tune *music, int i) {
    size_t start = add_room(file, "IMPI", 554);
    uint8_t *head = file->bytes + start;
    head[17] = music->rings_on;
    head[24] = 128;
    head[25] = 160;
    head[58] = music->filtered ? 0xA0 : 0;
    for (int key = 0; key < 120; key++) {
        head[64 + 2 * key] = key;
        head[65 + 2 * key] = i;
    }
    head[304] = music->fancy;
    head[305] = 3;
    for (int point = 0; point < 3; point++) {
        head[310 + 3 * point] = envelope[point][1];
        head[311 + 3 * point] = envelope[point][0];
    }
}

// Blocks that switch to two bits a value, and then rise and fall by one at a time.
static void add_squeezed_sample(buffer *file) {
    enum { BLOCK = 0x8000, BLOCKS = 4, BYTES = BLOCK / 4 + 2 };
    add_room(file, "IMPS", 17);
    add_room(file, "\x40\x09\x40", 29);
    buffer_add16(file, 1);
    const uint32_t fields[] = {BLOCK * BLOCKS, 0, 0, 8363, 0, 0, file->size + 32, 0};
    buffer_add(file, fields, sizeof fields);
    for (int block = 0; block < BLOCKS; block++) {
        buffer_add16(file, BYTES);
        uint8_t *bits = buffer_add(file, NULL, BYTES);
        bits[0] = bits[1] = 1;
        for (int at = 0; at < BLOCK; at++) {
            int bit = 9 + 2 * at;
            bits[bit / 8] |= 1 << bit % 8;
            bits[(bit + 1) / 8] |= (at + 32) / 64 % 2 << (bit + 1) % 8;
        }
    }
}

static void add_it_sample(buffer *file, const tune *music, int i) {
    if (i == HUM && music->squeezed) {
        add_squeezed_sample(file);
        return;
    }
    int loop = !samples[i].loop_end ? 0
               : i != HUM           ? 0x10
               : music->sustains    ? 0x20
               : music->fancy       ? 0x50
                                    : 0x10;
    add_room(file, "IMPS", 17);
    buffer_add(file, (uint8_t[]){64, 1 | loop, 64}, 3);
    add_room(file, "", 26);
    buffer_add16(file, 1);
    const uint32_t fields[] = {
        samples[i].length,     samples[i].loop_start, samples[i].loop_end, 8363,
        samples[i].loop_start, samples[i].loop_end,   file->size + 32,     0};
    buffer_add(file, fields, sizeof fields);
    add_values(file, i, 0);
}

void write_it(buffer *file, const tune *music) {
    add_room(file, "IMPMtest", 32);
    const uint16_t counts[] = {
        music->order_count, INSTRUMENTS, INSTRUMENTS, music->pattern_count, 0x214, 0x214, 0x0D, 0};
    buffer_add(file, counts, sizeof counts);
    add_room(file, "\x80\x30\6\x7D\x80", 16);
    memset(buffer_add(file, NULL, 64), 32, 64);
    memset(buffer_add(file, NULL, 64), 64, 64);
    buffer_add(file, music->orders, music->order_count);
    int parts = 2 * INSTRUMENTS + music->pattern_count;
    size_t pointer = add_room(file, "", 4 * (size_t)parts);
    for (int i = 0; i < parts; i++, pointer += 4) {
        flyi_put32(file->bytes + pointer, file->size);
        if (i < INSTRUMENTS) {
            add_it_instrument(file, music, i + 1);
        } else if (i < 2 * INSTRUMENTS) {
            add_it_sample(file, music, i - INSTRUMENTS + 1);
        } else {
            add_packed_rows(file, music, i - 2 * INSTRUMENTS, true);
        }
    }
}
