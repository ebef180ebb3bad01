// A PNG with each row in a stored deflate block: large, but a game then needs no library for it.
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "report.h"
#include "screen.h"

enum { BLOCK_HEAD = 5, ADLER_MODULUS = 65521 };

_Static_assert(3 * FLY_SCREEN_MAX_SIDE < UINT16_MAX, "a row fits in a block");

static void put_big32(uint8_t *bytes, uint32_t value) {
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
    }
}

static void write_chunk(flyi_out_file *output, const char *type, const void *data, size_t size) {
    uint8_t word[4];
    put_big32(word, (uint32_t)size);
    flyi_output_write(output, word, sizeof word);
    flyi_output_write(output, type, 4);
    flyi_output_write(output, data, size);
    put_big32(word, flyi_crc32(flyi_crc32(0, type, 4), data, size));
    flyi_output_write(output, word, sizeof word);
}

static uint32_t add_to_adler(uint32_t adler, const uint8_t *bytes, size_t size) {
    uint32_t low = adler & 0xFFFF;
    uint32_t high = adler >> 16;
    for (size_t i = 0; i < size; i++) {
        low = (low + bytes[i]) % ADLER_MODULUS;
        high = (high + low) % ADLER_MODULUS;
    }
    return high << 16 | low;
}

static void write_pixels(const flyi_screen *screen, flyi_out_file *output) {
    size_t row_size = 1 + 3 * (size_t)screen->width; // it starts with its filter, none
    size_t size = 2 + (BLOCK_HEAD + row_size) * (size_t)screen->height + 4;
    uint8_t *stream = flyi_allocate(size);
    uint8_t *at = stream;
    *at++ = 0x78;
    *at++ = 0x01;
    uint32_t adler = 1;
    const uint32_t *pixel = screen->pixels;
    for (int32_t y = 0; y < screen->height; y++) {
        const uint8_t head[BLOCK_HEAD] = {y == screen->height - 1, (uint8_t)row_size,
                                          (uint8_t)(row_size >> 8), (uint8_t)~row_size,
                                          (uint8_t)(~row_size >> 8)};
        memcpy(at, head, sizeof head);
        at += sizeof head + 1;
        for (int32_t x = 0; x < screen->width; x++, pixel++) {
            *at++ = (uint8_t)(*pixel >> 16);
            *at++ = (uint8_t)(*pixel >> 8);
            *at++ = (uint8_t)*pixel;
        }
        adler = add_to_adler(adler, at - row_size, row_size);
    }
    put_big32(at, adler);
    write_chunk(output, "IDAT", stream, size);
    free(stream);
}

void flyi_write_png(const flyi_screen *screen, flyi_out_file *output) {
    uint8_t header[13] = {[8] = 8, [9] = 2}; // 8 bits a channel, RGB
    put_big32(header, (uint32_t)screen->width);
    put_big32(header + 4, (uint32_t)screen->height);
    flyi_output_write(output, "\x89PNG\r\n\x1A\n", 8);
    write_chunk(output, "IHDR", header, sizeof header);
    write_pixels(screen, output);
    write_chunk(output, "IEND", "", 0);
}
