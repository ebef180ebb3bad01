// A run's network play: the link that its options or its lobby need, and its matches' recordings.
#ifndef PORTS_DESKTOP_NETWORK_H
#define PORTS_DESKTOP_NETWORK_H

#include "common/room.h"
#include "files.h"
#include "options.h"
#include "udp.h"

typedef struct flyi_network {
    // Set before the start.
    const flyi_options *options;
    flyi_out_file *recording; // of --record, which need not be open yet

    fly_engine *fly;
    void *memory; // the engine's, so whoever frees the engine frees it; null without a link
    flyi_udp udp;
    flyi_room room;

    fly_buffer latest; // the latest match, in case it desyncs
    uint32_t desyncs;  // that have been dealt with
    bool played, idle, failed;
} flyi_network;

// Hosts or joins if the options say so, and otherwise gives a game that someone is playing in a
// window a link for its lobby. Reports a failure.
bool flyi_network_start(flyi_network *network, fly_engine *fly, const fly_game *game,
                        const fly_logger *logger);

// After each tick: closes a link that is no longer used, and ends a run whose match is over.
void flyi_network_update(flyi_network *network);

// After fly_engine_finish. Returns whether the run had the match that its options asked for.
bool flyi_network_finish(flyi_network *network);

#endif
