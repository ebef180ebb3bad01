#include "base/hash.h"

#include "base/bytes.h"

uint32_t flyi_fnv(uint32_t hash, const void *bytes, size_t size) {
    const uint8_t *byte = bytes;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ byte[i]) * 16777619U;
    }
    return hash;
}

uint32_t flyi_crc32(uint32_t crc, const void *bytes, size_t size) {
    // Four bits at a time: a sixteenth of the usual table's flash.
    static const uint32_t table[16] = {
        0x00000000, 0x1DB71064, 0x3B6E20C8, 0x26D930AC, 0x76DC4190, 0x6B6B51F4,
        0x4DB26158, 0x5005713C, 0xEDB88320, 0xF00F9344, 0xD6D6A3E8, 0xCB61B38C,
        0x9B64C2B0, 0x86D3D2D4, 0xA00AE278, 0xBDBDF21C,
    };
    const uint8_t *byte = bytes;
    crc = ~crc;
    for (size_t i = 0; i < size; i++) {
        crc ^= byte[i];
        crc = crc >> 4 ^ table[crc & 15];
        crc = crc >> 4 ^ table[crc & 15];
    }
    return ~crc;
}

uint32_t flyi_hash_live(uint32_t hash, const void *bytes, size_t size) {
    for (uint32_t i = 0; i < size / 4; i++) {
        uint32_t word = flyi_word_at(bytes, i);
        hash = word ? flyi_mix(flyi_mix(hash, i + 1), word) : hash;
    }
    return hash;
}
