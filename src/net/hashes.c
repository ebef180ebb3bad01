// Peers tell each other the hash of their latest final state, so that a desync is found at once.
#include "net/talk.h"

void flyi_session_confirm(flyi_session *session, uint32_t hash) {
    session->hashes[++session->confirmed % FLYI_HASH_RING] = hash;
    FLYI_EACH_PEER (session, peer) {
        flyi_compare_hash(session, peer);
    }
}

void flyi_put_hash(const flyi_session *session, flyi_packet *packet) {
    flyi_packet_put(packet, session->confirmed, 2);
    flyi_packet_put(packet, session->hashes[session->confirmed % FLYI_HASH_RING], 4);
}

// One that is ahead of this peer is kept until its tick comes, or it would always be ahead.
void flyi_hear_hash(const flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    uint32_t tick = flyi_widen(flyi_packet_get(packet, 2), session->confirmed);
    uint32_t hash = flyi_packet_get(packet, 4);
    if (!packet->spoiled && (!peer->hash_waiting || tick < peer->hash_tick)) {
        peer->hash_tick = tick;
        peer->hash = hash;
        peer->hash_waiting = true;
    }
}

void flyi_report_desync(flyi_session *session, uint32_t tick, uint32_t agreed_tick) {
    session->desyncs++;
    fly_log_to(session->logger, FLY_LOG_ERROR,
               "a peer's game differs at tick %lu; they last agreed at tick %lu. Play the match's "
               "recording with --sync-test",
               (unsigned long)tick, (unsigned long)agreed_tick);
}

void flyi_compare_hash(flyi_session *session, flyi_peer *peer) {
    uint32_t tick = peer->hash_tick;
    if (!peer->hash_waiting || tick > session->confirmed) {
        return;
    }
    peer->hash_waiting = false;
    if (tick < session->first_hashed || session->confirmed - tick >= FLYI_HASH_RING) {
        return;
    }
    if (peer->hash == session->hashes[tick % FLYI_HASH_RING]) {
        peer->agreed_tick = tick > peer->agreed_tick ? tick : peer->agreed_tick;
    } else {
        flyi_report_desync(session, tick, peer->agreed_tick);
        flyi_dismiss_peer(session, peer, FLY_ERROR_DIVERGED);
    }
}
