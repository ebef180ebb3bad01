// Sending the state to guests in chunks, while the match goes on.
#include "net/talk.h"

#include <string.h>

#define CHUNK_BYTES 224
#define WINDOW 32 // chunks that a receipt speaks of
#define CHUNKS_A_CALL 6

static uint32_t chunks_in(const flyi_parcel *parcel) {
    return (parcel->size + CHUNK_BYTES - 1) / CHUNK_BYTES;
}

static uint32_t size_of_chunk(const flyi_parcel *parcel, uint32_t chunk) {
    uint32_t left = parcel->size - chunk * CHUNK_BYTES;
    return left < CHUNK_BYTES ? left : CHUNK_BYTES;
}

static void aim_at_parcel(const flyi_session *session, flyi_peer *peer) {
    peer->chunk = peer->chunks_beyond = 0;
    peer->hash_waiting = false;
    peer->present = peer->agreed_tick = session->parcel.tick;
    for (uint32_t seat = 0; seat < FLYI_MAX_SEATS; seat++) {
        peer->acked[seat] = session->parcel.tick;
    }
}

// The input since a parcel's tick must still be there once a guest has it.
void flyi_start_loading(flyi_session *session, flyi_peer *peer) {
    flyi_parcel *parcel = &session->parcel;
    peer->stage = FLYI_LOADING;
    aim_at_parcel(session, peer);
    parcel->wanted |= session->confirmed > parcel->tick + FLYI_INPUT_RING / 8;
}

void flyi_session_post(flyi_session *session, size_t size) {
    flyi_parcel *parcel = &session->parcel;
    parcel->size = (uint32_t)size;
    parcel->tick = session->confirmed;
    parcel->edition++;
    parcel->wanted = false;
    FLYI_EACH_PEER (session, peer) {
        if (peer->stage == FLYI_LOADING) {
            aim_at_parcel(session, peer);
        }
    }
}

// Zeros at the end are left out, since most of a state is unused room.
static void send_chunk(flyi_session *session, flyi_peer *peer, uint32_t chunk) {
    const flyi_parcel *parcel = &session->parcel;
    const uint8_t *bytes = parcel->bytes + (size_t)chunk * CHUNK_BYTES;
    uint32_t size = size_of_chunk(parcel, chunk);
    while (size && !bytes[size - 1]) {
        size--;
    }
    flyi_packet packet;
    flyi_packet_begin(&packet, FLYI_CHUNK);
    flyi_packet_put(&packet, parcel->edition, 4);
    flyi_packet_put(&packet, parcel->tick, 4);
    flyi_packet_put(&packet, parcel->size, 4);
    flyi_packet_put(&packet, chunk, 4);
    flyi_packet_put_bytes(&packet, bytes, size);
    flyi_tell_peer(session, peer, &packet);
}

// It goes round the chunks that are missing, so that a loss costs no wait for a receipt.
void flyi_send_chunks(flyi_session *session, flyi_peer *peer) {
    uint32_t sent = 0;
    for (uint32_t tries = 0; tries < WINDOW && sent < CHUNKS_A_CALL; tries++) {
        uint32_t place = (peer->chunk_turn++ - peer->chunk) % WINDOW;
        if (peer->chunk + place < chunks_in(&session->parcel) &&
            !(peer->chunks_beyond >> place & 1)) {
            send_chunk(session, peer, peer->chunk + place);
            sent++;
        }
    }
}

static void note_progress(flyi_peer *peer) {
    if (peer->chunk > peer->chunk_best) {
        flyi_forgive(peer, peer->chunk - peer->chunk_best);
        peer->chunk_best = peer->chunk;
    }
}

static void store_chunk(flyi_parcel *parcel, flyi_peer *peer, uint32_t chunk, flyi_packet *packet) {
    uint8_t *bytes = parcel->bytes + (size_t)chunk * CHUNK_BYTES;
    memset(bytes, 0, size_of_chunk(parcel, chunk));
    flyi_packet_get_bytes(packet, bytes, flyi_packet_left(packet));
    peer->chunks_beyond |= UINT32_C(1) << (chunk - peer->chunk);
    for (; peer->chunks_beyond & 1; peer->chunks_beyond >>= 1) {
        peer->chunk++;
    }
    note_progress(peer);
    parcel->arrived = peer->chunk == chunks_in(parcel);
}

bool flyi_hear_chunk(flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    flyi_parcel *parcel = &session->parcel;
    flyi_parcel said = {.bytes = parcel->bytes, .capacity = parcel->capacity};
    said.edition = flyi_packet_get(packet, 4);
    said.tick = flyi_packet_get(packet, 4);
    said.size = flyi_packet_get(packet, 4);
    uint32_t chunk = flyi_packet_get(packet, 4);
    if (packet->spoiled || said.size > parcel->capacity || chunk >= chunks_in(&said) ||
        flyi_packet_left(packet) > size_of_chunk(&said, chunk) || said.tick > INT32_MAX) {
        return false;
    }
    if (said.edition > parcel->edition) {
        *parcel = said;
        peer->stage = FLYI_LOADING;
        aim_at_parcel(session, peer);
    }
    if (said.edition == parcel->edition && said.size == parcel->size &&
        chunk - peer->chunk < WINDOW) {
        store_chunk(parcel, peer, chunk, packet);
    }
    peer->receipt_due = true;
    return true;
}

void flyi_send_receipt(flyi_session *session, flyi_peer *peer) {
    flyi_packet packet;
    flyi_packet_begin(&packet, FLYI_RECEIPT);
    flyi_packet_put(&packet, session->parcel.edition, 4);
    flyi_packet_put(&packet, peer->chunk, 4);
    flyi_packet_put(&packet, peer->chunks_beyond, 4);
    flyi_tell_peer(session, peer, &packet);
    peer->receipt_due = false;
}

bool flyi_hear_receipt(flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    uint32_t edition = flyi_packet_get(packet, 4);
    uint32_t chunk = flyi_packet_get(packet, 4);
    uint32_t beyond = flyi_packet_get(packet, 4);
    if (packet->spoiled || peer->stage != FLYI_LOADING || edition != session->parcel.edition ||
        chunk < peer->chunk) {
        return !packet->spoiled;
    }
    if (chunk > chunks_in(&session->parcel)) {
        return false;
    }
    peer->chunks_beyond = beyond | (chunk == peer->chunk ? peer->chunks_beyond : 0);
    peer->chunk = chunk;
    note_progress(peer);
    if (chunk == chunks_in(&session->parcel)) {
        peer->stage = FLYI_PLAYING;
    }
    return true;
}
