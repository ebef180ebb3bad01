// One peer of a match, whose link is two named pipes. The peers swap what they have sent once a
// frame, and hold it for some frames more. It prints its hash and its rollbacks at the end.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/arena.h"

enum { LATENCY = 5, TICKS = 400, FRAMES = 600, BATCH = 4000 };

// Datagrams, each behind its size.
typedef struct batch {
    uint32_t size;
    uint8_t bytes[BATCH];
} batch;

static batch sent, heard[LATENCY];
static uint32_t frame, taken;

static void send_datagram(void *user, const fly_address *to, const void *bytes, size_t size) {
    (void)user, (void)to;
    if (sent.size + 1 + size <= BATCH) {
        sent.bytes[sent.size] = (uint8_t)size;
        memcpy(sent.bytes + sent.size + 1, bytes, size);
        sent.size += 1 + (uint32_t)size;
    }
}

static size_t receive_datagram(void *user, fly_address *from, void *bytes, size_t capacity) {
    (void)user, (void)capacity;
    const batch *due = &heard[frame % LATENCY];
    size_t size = taken < due->size ? due->bytes[taken] : 0;
    if (size) {
        memcpy(bytes, due->bytes + taken + 1, size);
        taken += 1 + (uint32_t)size;
    }
    *from = (fly_address){{1}};
    return size;
}

static void play(void *user, fly_engine *fly) {
    (void)user;
    arena_play(fly_engine_latch(fly), IS_HOST, fly_engine_input_tick_(fly));
}

static void swap(FILE *in, FILE *out) {
    batch *next = &heard[frame % LATENCY];
    if (fwrite(&sent, sizeof sent, 1, out) != 1 || fflush(out) ||
        fread(next, sizeof *next, 1, in) != 1) {
        exit(1);
    }
    sent.size = taken = 0;
}

int main(void) {
    static _Alignas(8) uint8_t memory[40000];
    static _Alignas(8) uint8_t net_memory[30000];
    const fly_game game = arena_game();
    const fly_net_desc desc = {.link = {NULL, send_datagram, receive_datagram}, .secret = IS_HOST};
    FILE *to_guest = fopen("to_guest", IS_HOST ? "wb" : "rb");
    FILE *to_host = fopen("to_host", IS_HOST ? "rb" : "wb");
    fly_engine *fly;
    if (!to_guest || !to_host ||
        fly_engine_init(&fly, &game, &(fly_port){.before_update = play}, memory, sizeof memory) ||
        fly_net_attach(fly, &desc, net_memory, sizeof net_memory) ||
        (IS_HOST ? fly_net_host(fly, 2) : fly_net_join(fly, &(fly_address){{1}}, false))) {
        exit(1);
    }
    fly_engine_stop_at(fly, TICKS);
    for (; frame < FRAMES; frame++) {
        fly_engine_frame(fly, frame * 50000ULL / 3);
        swap(IS_HOST ? to_host : to_guest, IS_HOST ? to_guest : to_host);
    }
    printf("%lu %08lx %lu\n", (unsigned long)fly_engine_ticks(fly),
           (unsigned long)fly_engine_state_hash(fly),
           (unsigned long)fly_net_get_status(fly).rollbacks);
    return fly_engine_finish(fly) != FLY_OK;
}
