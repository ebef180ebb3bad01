// Several engines in one process, each with its own clock, joined by a seeded and unkind link.
#ifndef TESTS_NET_TABLE_H
#define TESTS_NET_TABLE_H

#include "support/test.h"

#include "arena.h"

enum { MOST_PEERS = 9, MOST_TICKS = 2000, MOST_IN_FLIGHT = 4096 };

typedef struct weather {
    int delay_ms, jitter_ms; // one way; jitter reorders
    int loss, repeats;       // percent
    int burst_ms;            // of total loss, once a second
} weather;

typedef struct peer {
    struct table *table;
    fly_engine *fly;
    fly_game game;
    fly_net_desc desc; // fields that are set before table_seat are kept
    fly_display display;
    bool hands_off; // the test gives its input
    int skew_ppm;
    bool running, cut_off;
    uint64_t next_frame_us;
    uint32_t frames, link_calls, bangs, compared;
    uint32_t hashes[MOST_TICKS + 1]; // of the agreed state after so many ticks; 0 if not seen
    test_log log;
    fly_storage storage;
    uint8_t disk[FLY_MEMORY_STORAGE_SIZE(1, 4)];
    fly_buffer tape;
    uint8_t tape_bytes[1 << 17];
    void *memory, *net_memory;
} peer;

typedef struct datagram {
    int from, to;
    uint64_t due_us;
    size_t size;
    uint8_t bytes[300];
} datagram;

typedef struct table {
    weather weather;
    fly_random random;
    uint64_t now_us;
    peer peers[MOST_PEERS];
    int in_flight;
    datagram datagrams[MOST_IN_FLIGHT];
    void (*tap)(struct table *table, datagram *sent); // sees, and may change, each as it is sent
} table;

table *table_make(weather weather, uint32_t seed);
void table_free(table *self);

// Starts a peer's engine, with arena_game unless its `game` is set, and with 100 + its index saved.
fly_engine *table_seat(table *self, int index);
fly_address table_address(int index);

// Seats so many, of whom the first hosts and the rest join.
void table_gather(table *self, int players);

void table_post(table *self, const datagram *sent);

// Lets time pass; and runs until every peer has stopped at a tick.
void table_run(table *self, int ms);
void table_finish(table *self, uint32_t tick);

// Holds a peer's hashes to an offline replay of another's recording, and returns how many it had.
int table_check_against_replay(table *self, int index, int recorder);

fly_net_status table_status(const table *self, int index);
const arena_state *table_state(const table *self, int index);
uint32_t table_saved(const table *self, int index);

#endif
