#include "net/wire.h"

#include "base/bytes.h"
#include "base/hash.h"

enum { HEAD_BYTES = 3, SUM_BYTES = 4, FRAME_FIELDS = 6 };

void flyi_packet_begin(flyi_packet *packet, flyi_packet_type type) {
    packet->bytes[0] = (uint8_t)type;
    packet->at = HEAD_BYTES;
    packet->end = FLY_MAX_PACKET - SUM_BYTES;
    packet->spoiled = false;
}

// The next `size` bytes, or null.
static uint8_t *take(flyi_packet *packet, uint32_t size) {
    if (size > flyi_packet_left(packet)) {
        packet->spoiled = true;
        return NULL;
    }
    packet->at += size;
    return packet->bytes + packet->at - size;
}

void flyi_packet_put_bytes(flyi_packet *packet, const void *bytes, uint32_t size) {
    uint8_t *to = take(packet, size);
    if (to) {
        memcpy(to, bytes, size);
    }
}

void flyi_packet_get_bytes(flyi_packet *packet, void *bytes, uint32_t size) {
    const uint8_t *from = take(packet, size);
    if (from) {
        memcpy(bytes, from, size);
    } else {
        memset(bytes, 0, size);
    }
}

void flyi_packet_put(flyi_packet *packet, uint32_t value, uint32_t size) {
    uint8_t bytes[4];
    flyi_put32(bytes, value);
    flyi_packet_put_bytes(packet, bytes, size);
}

uint32_t flyi_packet_get(flyi_packet *packet, uint32_t size) {
    uint8_t bytes[4] = {0};
    flyi_packet_get_bytes(packet, bytes, size);
    return flyi_get32(bytes);
}

uint32_t flyi_widen(uint32_t low, uint32_t near) {
    return near + (((low - near) & 0xFFFF) ^ 0x8000) - 0x8000;
}

static void spell_frame(flyi_pad_frame frame, uint8_t bytes[FRAME_FIELDS]) {
    flyi_put16(bytes, frame.buttons);
    memcpy(bytes + 2, frame.sticks, sizeof frame.sticks);
}

void flyi_packet_put_frame(flyi_packet *packet, flyi_pad_frame frame, flyi_pad_frame before) {
    uint8_t now[FRAME_FIELDS];
    uint8_t was[FRAME_FIELDS];
    uint8_t changes[FLYI_FRAME_BYTES] = {0};
    uint32_t size = 1;
    spell_frame(frame, now);
    spell_frame(before, was);
    for (uint32_t i = 0; i < FRAME_FIELDS; i++) {
        if (now[i] != was[i]) {
            changes[0] |= (uint8_t)(1U << i);
            changes[size++] = now[i];
        }
    }
    flyi_packet_put_bytes(packet, changes, size);
}

flyi_pad_frame flyi_packet_get_frame(flyi_packet *packet, flyi_pad_frame before) {
    uint8_t bytes[FRAME_FIELDS];
    spell_frame(before, bytes);
    uint32_t changed = flyi_packet_get(packet, 1);
    for (uint32_t i = 0; i < FRAME_FIELDS; i++) {
        if (changed >> i & 1) {
            flyi_packet_get_bytes(packet, &bytes[i], 1);
        }
    }
    flyi_pad_frame frame = {.buttons = flyi_get16(bytes)};
    memcpy(frame.sticks, bytes + 2, sizeof frame.sticks);
    return frame;
}

static uint32_t sum_of(const flyi_packet *packet, size_t size, uint32_t key, uint32_t number) {
    uint8_t unsent[8];
    flyi_put32(unsent, key);
    flyi_put32(unsent + 4, number);
    return flyi_crc32(flyi_crc32(0, unsent, sizeof unsent), packet->bytes, size);
}

size_t flyi_packet_seal(flyi_packet *packet, uint32_t key, uint32_t number) {
    flyi_put16(packet->bytes + 1, number);
    flyi_put32(packet->bytes + packet->at, sum_of(packet, packet->at, key, number));
    return packet->at + SUM_BYTES;
}

bool flyi_packet_open(flyi_packet *packet, size_t size, uint32_t key, uint32_t *number) {
    if (size < HEAD_BYTES + SUM_BYTES || size > FLY_MAX_PACKET) {
        return false;
    }
    *number = flyi_widen(flyi_get16(packet->bytes + 1), *number);
    packet->at = HEAD_BYTES;
    packet->end = (uint32_t)size - SUM_BYTES;
    packet->spoiled = false;
    return flyi_get32(packet->bytes + packet->end) == sum_of(packet, packet->end, key, *number);
}
