// Hashes and checksums. Stored files hold their values, so they can never change.
#ifndef FLY_BASE_HASH_H
#define FLY_BASE_HASH_H

#include <flywheel/base.h>

#define FLYI_FNV_START 2166136261U

// Continues a 32-bit FNV-1a hash.
uint32_t flyi_fnv(uint32_t hash, const void *bytes, size_t size);

// Continues the CRC-32 of zlib and PNG, which starts from 0.
uint32_t flyi_crc32(uint32_t crc, const void *bytes, size_t size);

// Continues a hash with the words that are not zero, and their places, so that unused room counts
// for nothing. `bytes` is aligned to 4, and `size` is a multiple of 4.
uint32_t flyi_hash_live(uint32_t hash, const void *bytes, size_t size);

// Folds a word into an order-sensitive hash. Changing any one word always changes the result.
static inline uint32_t flyi_mix(uint32_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9E3779B1U;
    return hash ^ hash >> 15;
}

#endif
