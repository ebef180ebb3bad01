// Takes the input for packets to a host or a guest, or for changes to the state that a late guest
// is sent. Packets are sealed as a real peer's are, so that they reach the readers behind the
// checksum.
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "../net/arena.h"
#include "base/bytes.h"
#include "engine/match/match.h"
#include "net/wire.h"

enum { HOST, GUEST, BACKLOG = 64, TICKS_AFTER = 12 };

typedef struct side {
    _Alignas(8) uint8_t memory[30000], net_memory[24000];
    fly_engine *fly;
    uint64_t frames;
    flyi_packet inbox[BACKLOG];
    uint32_t waiting, taken;
} side;

// Every input starts from one of these: as the guest greets the host, and in the midst of play.
static side sides[2], greeting[2], playing[2];
static fly_game game;

static void post(side *to, const void *bytes, size_t size) {
    if (to->waiting - to->taken < BACKLOG && size) {
        flyi_packet *packet = &to->inbox[to->waiting++ % BACKLOG];
        memcpy(packet->bytes, bytes, packet->end = (uint32_t)size);
    }
}

static void send_across(void *user, const fly_address *to, const void *bytes, size_t size) {
    (void)to;
    if (size > FLY_MAX_PACKET) {
        abort();
    }
    post(&sides[user == sides], bytes, size);
}

static size_t receive(void *user, fly_address *from, void *bytes, size_t capacity) {
    side *own = user;
    if (own->taken == own->waiting) {
        return 0;
    }
    const flyi_packet *packet = &own->inbox[own->taken++ % BACKLOG];
    size_t size = packet->end < capacity ? packet->end : capacity;
    memcpy(bytes, packet->bytes, size);
    *from = (fly_address){{1}};
    return size;
}

static void play(void *user, fly_engine *fly) {
    arena_play(fly_engine_latch(fly), user == sides, fly_engine_input_tick_(fly));
}

static void run(int frames) {
    for (int i = 0; i < 2 * frames; i++) {
        side *own = &sides[i % 2];
        int16_t samples[8];
        fly_engine_frame(own->fly, own->frames++ * 50000 / 3);
        fly_audio_mix(fly_engine_audio(own->fly), samples, FLY_COUNT(samples));
    }
}

static void set_up(void) {
    game = arena_game();
    for (side *own = sides; own < sides + 2; own++) {
        fly_port port = {.user = own, .before_update = play, .sample_rate = 8000};
        fly_net_desc desc = {.link = {own, send_across, receive}, .secret = own == sides};
        if (fly_engine_init(&own->fly, &game, &port, own->memory, sizeof own->memory) ||
            fly_net_attach(own->fly, &desc, own->net_memory, sizeof own->net_memory)) {
            abort();
        }
    }
    fly_net_host(sides[HOST].fly, 2);
    fly_net_join(sides[GUEST].fly, &(fly_address){{1}}, false);
    run(2);
    memcpy(greeting, sides, sizeof sides);
    run(60);
    memcpy(playing, sides, sizeof sides);
    if (fly_net_get_status(sides[GUEST].fly).phase != FLY_NET_PLAYING) {
        abort();
    }
}

static flyi_match *match_of(int who) {
    return flyi_host_of(sides[who].fly)->match;
}

// `bytes` is a type and a body.
static void forge(int victim, const uint8_t *bytes, size_t size) {
    flyi_peer *writer = match_of(!victim)->session.peers;
    flyi_packet packet;
    flyi_packet_begin(&packet, bytes[0] % 13);
    flyi_packet_put_bytes(&packet, bytes + 1, (uint32_t)size - 1);
    size_t whole = packet.bytes[0] <= FLYI_REFUSAL
                       ? flyi_packet_seal(&packet, FLYI_STRANGERS_KEY, 0)
                       : flyi_packet_seal(&packet, victim == GUEST ? writer->key : ~writer->key,
                                          ++writer->sent);
    post(&sides[victim], packet.bytes, whole);
}

// Each packet comes after two bytes: its size; and bits for the victim, no seal, and frames to
// wait.
static void send_packets(const uint8_t *data, size_t size) {
    for (int count = 0; size > 2 && count < 24; count++) {
        size_t length = data[0] % FLY_MAX_PACKET + 1U;
        length = length < size - 2 ? length : size - 2;
        if (data[1] & 2) {
            post(&sides[data[1] & 1], data + 2, length);
        } else {
            forge(data[1] & 1, data + 2, length);
        }
        run(data[1] >> 6);
        data += 2 + length;
        size -= 2 + length;
    }
}

// Each change is an offset in two bytes, and a new byte.
static void send_changed_state(const uint8_t *data, size_t size) {
    flyi_parcel *parcel = &match_of(GUEST)->session.parcel;
    parcel->size = (uint32_t)flyi_export_state(sides[HOST].fly, parcel->bytes);
    parcel->tick = fly_engine_ticks(sides[HOST].fly);
    parcel->arrived = true;
    for (; size >= 3; data += 3, size -= 3) {
        parcel->bytes[flyi_get16(data) % parcel->size] = data[2];
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!game.title) {
        set_up();
    }
    if (size) {
        memcpy(sides, data[0] % 3 ? playing : greeting, sizeof sides);
        if (data[0] % 6 == 3) { // only one who is looking for a match reads offers
            fly_net_find(sides[GUEST].fly);
        }
        (data[0] % 3 == 2 ? send_changed_state : send_packets)(data + 1, size - 1);
        run(TICKS_AFTER);
    }
    return 0;
}
