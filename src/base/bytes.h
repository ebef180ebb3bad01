// Little-endian fields at any alignment.
#ifndef FLY_BASE_BYTES_H
#define FLY_BASE_BYTES_H

#include <stdint.h>
#include <string.h>

static inline uint16_t flyi_get16(const uint8_t *at) {
    return (uint16_t)(at[0] | at[1] << 8);
}

static inline uint32_t flyi_get32(const uint8_t *at) {
    return flyi_get16(at) | (uint32_t)flyi_get16(at + 2) << 16;
}

// The nth 32-bit word of memory that is aligned to 4 and may hold any types.
static inline uint32_t flyi_word_at(const void *memory, size_t nth) {
    // A memcpy would be a real call at -Os, on processors that need alignment.
    typedef uint32_t __attribute__((may_alias)) any_word;
    return ((const any_word *)memory)[nth];
}

static inline void flyi_put16(uint8_t *at, uint32_t value) {
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
}

static inline void flyi_put32(uint8_t *at, uint32_t value) {
    flyi_put16(at, value);
    flyi_put16(at + 2, value >> 16);
}

#endif
