#include "network.h"

#include <stdlib.h>
#include <string.h>

#include "report.h"
#include "system.h"

enum { DEFAULT_PLAYERS = 2 };

static bool is_attended(const flyi_options *options) {
    return !options->headless && !flyi_is_scripted(options);
}

// A desync is of no use without the run that led to it.
static void keep_evidence(flyi_network *network) {
    uint32_t desyncs = fly_net_get_status(network->fly).desyncs;
    if (desyncs == network->desyncs) {
        return;
    }
    network->desyncs = desyncs;
    if (!network->latest.size) {
        flyi_tell("this peer joined in progress, so the recording of the desync is the host's");
        return;
    }
    char path[256];
    fly_format(path, sizeof path, "desync-%lu-%lu.flyrec", flyi_process_id(),
               (unsigned long)desyncs);
    flyi_out_file output;
    bool is_recorded = flyi_is_networked(network->options) && network->options->record;
    flyi_output_open(&output, is_recorded ? NULL : path);
    flyi_output_write(&output, network->latest.bytes, network->latest.size);
    if (flyi_output_close(&output)) {
        flyi_tell("the match is recorded in %s", is_recorded ? network->options->record : path);
    }
}

static void begin_recording(flyi_network *network) {
    keep_evidence(network);
    network->latest.size = 0;
    flyi_out_file *file = network->recording;
    if (file->file && ftell(file->file) > 0 && flyi_output_close(file)) {
        flyi_output_open(file, file->path);
    }
}

static fly_result write_recording(void *user, const void *bytes, size_t size) {
    flyi_network *network = user;
    fly_buffer *latest = &network->latest;
    if (!size) {
        begin_recording(network);
        return FLY_OK;
    }
    if (latest->capacity - latest->size < size) {
        latest->capacity = 2 * latest->capacity + size;
        latest->bytes = flyi_resize(latest->bytes, latest->capacity);
    }
    memcpy((char *)latest->bytes + latest->size, bytes, size);
    latest->size += size;
    flyi_output_write(network->recording, bytes, size);
    flyi_output_flush(network->recording);
    return network->recording->failed ? FLY_ERROR_IO : FLY_OK;
}

static bool attach(flyi_network *network, fly_link link) {
    flyi_number delay = network->options->input_delay;
    fly_net_desc desc = {.link = link,
                         .input_delay = delay.given && !delay.value ? FLY_NONE : delay.value,
                         .recording = {network, write_recording}};
    if (!flyi_system_random(&desc.secret)) {
        return flyi_tell_errno("the system's random numbers", "read them");
    }
    size_t size = fly_net_size(network->fly);
    network->memory = flyi_allocate(size);
    return fly_net_attach(network->fly, &desc, network->memory, size) == FLY_OK;
}

// Gives the address at which a guest finds its host.
static bool open_link(flyi_network *network, const fly_logger *logger, fly_address *host) {
    const flyi_options *options = network->options;
    if (!flyi_socket_resolve(options->peer_name, options->peer_port, host)) {
        return flyi_tell("cannot find the address of \"%s\"", options->peer_name);
    }
    fly_link link = flyi_udp_link(&network->udp);
    bool opened = options->host && !options->room
                      ? flyi_udp_listen(&network->udp, host, options->host)
                      : flyi_udp_reach(&network->udp, host);
    if (options->room) {
        network->room =
            (flyi_room){.fly = network->fly, .logger = *logger, .carrier = link, .relay = *host};
        flyi_room_set_code(&network->room, options->room);
        link = flyi_room_link(&network->room);
        *host = FLYI_ROOM_HOST;
    }
    return opened && attach(network, link);
}

bool flyi_network_start(flyi_network *network, fly_engine *fly, const fly_game *game,
                        const fly_logger *logger) {
    const flyi_options *options = network->options;
    network->fly = fly;
    if (!flyi_is_networked(options)) {
        flyi_udp_serve_lobby(&network->udp, fly);
        return !is_attended(options) || !fly_net_size(fly) ||
               attach(network, flyi_udp_link(&network->udp));
    }
    if (!fly_net_size(fly)) {
        return flyi_tell("%s needs a game with %s", options->host ? "--host" : "--join",
                         game->players < 2 ? "`players` of 2 or more" : "a fixed step");
    }
    fly_address host;
    int32_t players = options->players.given ? (int32_t)options->players.value : DEFAULT_PLAYERS;
    return open_link(network, logger, &host) &&
           (options->host ? fly_net_host(fly, players)
                          : fly_net_join(fly, &host, options->watch)) == FLY_OK;
}

// From here the link is the lobby's: through the same room, or else on the local network.
static void rest(flyi_network *network) {
    keep_evidence(network);
    network->latest.size = 0;
    if (network->options->room) {
        flyi_room_leave(&network->room);
        return;
    }
    flyi_udp_close(&network->udp);
    if (is_attended(network->options)) {
        flyi_udp_serve_lobby(&network->udp, network->fly);
    }
}

// Someone at a window plays on alone. Any other run was for the match, and ends with it.
static void end_with_match(flyi_network *network, fly_result why) {
    const flyi_options *options = network->options;
    uint32_t ticks = fly_engine_ticks(network->fly);
    bool cut_short = why == FLY_ERROR_IO &&
                     (!network->played || (options->ticks.given && ticks < options->ticks.value));
    if (cut_short && !network->failed) {
        flyi_tell("the match ended early, at tick %lu", (unsigned long)ticks);
    }
    network->failed |= cut_short || network->room.failed || (why && why != FLY_ERROR_IO);
    if (!is_attended(options) || options->ticks.given || !network->played) {
        fly_loop_quit(fly_engine_loop(network->fly));
    }
}

void flyi_network_update(flyi_network *network) {
    fly_net_status status = fly_net_get_status(network->fly);
    bool networked = flyi_is_networked(network->options);
    if (status.phase == FLY_NET_PLAYING && !network->played && network->options->record &&
        !network->latest.size) {
        flyi_tell("warning: a match that is joined in progress cannot be recorded");
    }
    network->played |= status.phase == FLY_NET_PLAYING;
    if (networked && status.desyncs) {
        fly_loop_quit(fly_engine_loop(network->fly));
    } else if (networked && status.phase == FLY_NET_IDLE) {
        end_with_match(network, status.ended);
    }
    // A game that leaves is idle at once, but says its farewells in the next tick.
    if (network->idle && status.phase == FLY_NET_IDLE) {
        rest(network);
    }
    network->idle = status.phase == FLY_NET_IDLE;
}

bool flyi_network_finish(flyi_network *network) {
    if (network->fly) {
        rest(network);
    }
    flyi_udp_close(&network->udp);
    free(network->latest.bytes);
    return !network->failed;
}
