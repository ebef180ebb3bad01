// Packets as bytes, as docs/formats/packets.md sets them out.
#ifndef FLY_NET_WIRE_H
#define FLY_NET_WIRE_H

#include <flywheel/datagram.h>

#include "base/pad_frame.h"

#define FLYI_PROTOCOL 1

typedef enum flyi_packet_type {
    // Between strangers
    FLYI_FIND = 1,
    FLYI_OFFER,
    FLYI_JOIN,
    FLYI_CHALLENGE,
    FLYI_REFUSAL,

    // Between a host and a guest, numbered and under their own key
    FLYI_SEAT,
    FLYI_CHUNK,
    FLYI_RECEIPT,
    FLYI_INPUT,
    FLYI_CHECKED_INPUT,
    FLYI_FAREWELL,
} flyi_packet_type;

#define FLYI_STRANGERS_KEY 0x4D594C46U // "FLYM"

// A packet that is being written or read. Running past its end only sets `spoiled`, and reads
// zeros.
typedef struct flyi_packet {
    uint32_t at, end;
    bool spoiled;
    uint8_t bytes[FLY_MAX_PACKET + 1]; // one more, so that a longer datagram shows
} flyi_packet;

void flyi_packet_begin(flyi_packet *packet, flyi_packet_type type);

// Numbers of 1 to 4 bytes.
void flyi_packet_put(flyi_packet *packet, uint32_t value, uint32_t size);
uint32_t flyi_packet_get(flyi_packet *packet, uint32_t size);

void flyi_packet_put_bytes(flyi_packet *packet, const void *bytes, uint32_t size);
void flyi_packet_get_bytes(flyi_packet *packet, void *bytes, uint32_t size);

static inline uint32_t flyi_packet_left(const flyi_packet *packet) {
    return packet->end - packet->at;
}

// A count is sent as its low 16 bits. This gives the one that is nearest to `near`.
uint32_t flyi_widen(uint32_t low, uint32_t near);

// A frame is written as its difference from the one before, in at most this many bytes.
#define FLYI_FRAME_BYTES 7
void flyi_packet_put_frame(flyi_packet *packet, flyi_pad_frame frame, flyi_pad_frame before);
flyi_pad_frame flyi_packet_get_frame(flyi_packet *packet, flyi_pad_frame before);

// Adds the number and the checksum, and returns the whole size. The checksum covers the key and all
// of the number, though neither is sent.
size_t flyi_packet_seal(flyi_packet *packet, uint32_t key, uint32_t number);

// Checks a datagram of `size` bytes, and readies it for reading. `number` comes in as the last that
// was heard, and goes out as this one's.
bool flyi_packet_open(flyi_packet *packet, size_t size, uint32_t key, uint32_t *number);

#endif
