// Plays whole contests of duel between two peers, with the computer in the other two seats.
#include <flywheel/net.h>

#include <string.h>

#include "engine/match/match.h"
#include "render/meter.h"
#include "thumbs.h"

#define SAMPLE_RATE 8000
#define MOST_FRAMES (10 * 60 * 60)
#define IN_FLIGHT 64
#define DEPTH 8 // of the rollback that is measured

typedef struct datagram {
    uint32_t due, size;
    uint8_t bytes[FLY_MAX_PACKET];
} datagram;

typedef struct peer {
    fly_engine *fly;
    thumbs player;
    datagram inbox[IN_FLIGHT];
    uint32_t posted, taken, bytes_sent;
    uint64_t memory[32768 / 8], net_memory[32768 / 8];
} peer;

static peer peers[2];
static uint32_t frame, delay_frames;
static uint32_t worst, rollbacks, deep_rollbacks;

// The linker sends the engine's call here. Besides going back and running the ticks again, it takes
// the new input, runs and hashes the ticks that are now agreed, and runs one new tick.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses these names
void __real_flyi_match_advance(flyi_host *host);
// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __wrap_flyi_match_advance(flyi_host *host) {
    const uint32_t before = meter.instructions, rollbacks_before = host->match->rollbacks;
    meter_start();
    __real_flyi_match_advance(host);
    meter_stop();
    const uint32_t spent = meter.instructions - before;
    worst = spent > worst ? spent : worst;
    if (host->match->rollbacks != rollbacks_before) {
        rollbacks++;
        deep_rollbacks += fly_net_get_status(host->world).predicted > DEPTH;
    }
}

static void send_datagram(void *user, const fly_address *to, const void *bytes, size_t size) {
    peer *own = user, *other = &peers[own == peers];
    (void)to;
    require(other->posted - other->taken < IN_FLIGHT, "the link is full");
    datagram *sent = &other->inbox[other->posted++ % IN_FLIGHT];
    sent->due = frame + delay_frames;
    sent->size = size;
    memcpy(sent->bytes, bytes, size);
    own->bytes_sent += size;
}

static size_t receive_datagram(void *user, fly_address *from, void *bytes, size_t capacity) {
    peer *own = user;
    const datagram *next = &own->inbox[own->taken % IN_FLIGHT];
    if (own->taken == own->posted || next->due > frame) {
        return 0;
    }
    const size_t size = next->size < capacity ? next->size : capacity;
    own->taken++;
    *from = (fly_address){{own == peers ? 2 : 1}};
    memcpy(bytes, next->bytes, size);
    return size;
}

static void give_input(void *user, fly_engine *fly) {
    peer *own = user;
    if (!meter.running) {
        return;
    }
    meter_stop(); // the player's thinking is no part of the game
    move_thumbs(&own->player, fly, own - peers);
    meter_start();
}

static void forbid_warnings(void *user, fly_log_level level, const char *line) {
    (void)user;
    require(level == FLY_LOG_INFO, line);
}

static void seat(peer *own, uint32_t prediction) {
    memset(own, 0, sizeof *own);
    const uint32_t number = 1 + (uint32_t)(own - peers);
    const fly_port port = {.logger.write = forbid_warnings,
                           .seed = 1,
                           .sample_rate = SAMPLE_RATE,
                           .user = own,
                           .before_update = give_input};
    const fly_net_desc desc = {
        .link = {own, send_datagram, receive_datagram}, .secret = number, .prediction = prediction};
    fly_random_seed(&own->player.mind.random, number);
    require(!fly_engine_init(&own->fly, &fly_main_game, &port, own->memory, sizeof own->memory) &&
                !fly_net_attach(own->fly, &desc, own->net_memory, sizeof own->net_memory),
            "no engine");
}

// Returns the most bytes that either peer sent in one second of play.
static uint32_t play_contest(uint32_t one_way_frames, uint32_t prediction) {
    uint32_t most_bytes = 0;
    delay_frames = one_way_frames;
    worst = rollbacks = deep_rollbacks = 0;
    seat(&peers[0], prediction);
    seat(&peers[1], prediction);
    fly_net_host(peers[0].fly, 2);
    fly_net_join(peers[1].fly, &(fly_address){{1}}, false);
    for (frame = 0; fly_current_scene(peers[0].fly) != VICTORY; frame++) {
        require(frame < MOST_FRAMES, "nobody won");
        for (peer *own = peers; own < peers + 2; own++) {
            int16_t samples[SAMPLE_RATE / 60];
            fly_engine_frame(own->fly, frame * 50000ULL / 3);
            fly_audio_mix(fly_engine_audio(own->fly), samples, FLY_COUNT(samples));
            if (frame % 60 == 59) {
                most_bytes = own->bytes_sent > most_bytes ? own->bytes_sent : most_bytes;
                own->bytes_sent = 0;
            }
        }
    }
    const fly_net_status status = fly_net_get_status(peers[1].fly);
    require(status.phase == FLY_NET_PLAYING && !status.desyncs, "the match broke up");
    require(rollbacks > frame / 4, "too few rollbacks for real play");
    return most_bytes;
}

int main(void) {
    profile_begin();
    play_contest(11, 16); // a link so slow that a rollback goes back DEPTH ticks or more
    require(deep_rollbacks > rollbacks * 9 / 10, "the rollbacks were too short");
    report("net", "rollback_instructions", worst);
    profile_report("net", 2 * frame);
    report("net", "ram", fly_net_size(peers[0].fly));
    report("net", "bytes_a_second", play_contest(3, 0)); // a round trip of 100 ms
    return 0;
}
