// The calls of net.h.
#include "engine/match/match.h"

#include <string.h>

#include "base/text.h"

extern const flyi_service flyi_match_service;
FLYI_NEEDS(flyi_match_service);

static bool playable(const fly_game *game) {
    return game->players >= 2 && !game->variable_step;
}

// With no match to fill, it only measures.
static void lay_out(const fly_engine *fly, flyi_arena *memory, flyi_match *match) {
    flyi_arena_take(memory, 1, sizeof *match);
    flyi_stream *streams =
        flyi_arena_take(memory, flyi_world_game(fly)->players, sizeof(flyi_stream));
    size_t capacity = flyi_export_state(fly, NULL);
    uint8_t *parcel = flyi_arena_take(memory, 1, capacity);
    uint8_t *own_saves = flyi_arena_take(memory, 1, flyi_saves_size(flyi_world_game(fly)));
    fly_engine *ahead = flyi_world_take_double(memory, fly);
    if (match) {
        match->session.streams = streams;
        match->session.parcel = (flyi_parcel){.bytes = parcel, .capacity = (uint32_t)capacity};
        match->own_saves = own_saves;
        match->ahead = ahead;
        flyi_world_set_filter(ahead, flyi_filter_effect);
    }
}

size_t fly_net_size(const fly_engine *fly) {
    flyi_arena memory = {0};
    if (playable(flyi_world_game(fly))) {
        lay_out(fly, &memory, NULL);
    }
    return memory.used;
}

static flyi_identity identity_of(const fly_engine *fly) {
    const fly_game *game = flyi_world_game(fly);
    const char *title = flyi_title(game);
    flyi_identity identity = {.title = flyi_title_hash(title),
                              .game_version = game->version,
                              .simulation = FLYI_SIMULATION_VERSION,
                              .pack = fly_pack_identity(fly_pack_of(fly)),
                              .layout = flyi_state_identity(fly)};
    memcpy(identity.name, title, flyi_length(title, sizeof identity.name - 1));
    return identity;
}

static const char *fault_in(const flyi_host *host, const fly_net_desc *desc) {
    if (!playable(host->game)) {
        return "a game with `players` of 2 or more, and no variable step";
    }
    if (!desc || !desc->link.send || !desc->link.receive || host->match) {
        return "one link, which sends and receives";
    }
    if ((desc->input_delay > FLYI_MAX_DELAY && desc->input_delay != FLY_NONE) ||
        desc->prediction > FLYI_MAX_PREDICTION || desc->timeout_ms > 600000) {
        return "an input_delay of at most 8, a prediction of 30 and a timeout_ms of 600000";
    }
    return NULL;
}

fly_result fly_net_attach(fly_engine *fly, const fly_net_desc *desc, void *memory, size_t size) {
    flyi_host *host = flyi_host_of(fly);
    const char *fault = fault_in(host, desc);
    if (fault) {
        fly_log_to(&host->port.logger, FLY_LOG_ERROR, "network play needs %s", fault);
        return FLY_ERROR_ARGUMENT;
    }
    fly_result result =
        flyi_check_memory(memory, size, fly_net_size(fly), "network play", &host->port.logger);
    if (result) {
        return result;
    }
    flyi_match *match = host->match = memory;
    lay_out(fly, &(flyi_arena){memory, 0}, match);
    host->ram_bytes += fly_net_size(fly);
    match->recording = desc->recording;
    match->delay = desc->input_delay == FLY_NONE ? 0 : desc->input_delay ? desc->input_delay : 2;
    match->prediction = desc->prediction ? desc->prediction : 8;
    match->session.link = desc->link;
    match->session.logger = &host->port.logger;
    match->session.secret = desc->secret;
    match->session.seats = host->game->players;
    match->session.timeout =
        (desc->timeout_ms ? desc->timeout_ms : 5000) * fly_tick_rate(fly) / 1000;
    return FLY_OK;
}

uint32_t fly_engine_input_tick_(const fly_engine *fly) {
    const flyi_host *host = flyi_host_of(fly);
    int32_t seat = host->in_match ? flyi_session_seat(&host->match->session) : FLYI_NO_SEAT;
    return seat == FLYI_NO_SEAT ? fly_engine_ticks(fly) : host->match->session.streams[seat].next;
}

// Null if there is no link. A replay reaches no network, and a tick that is only a guess asks for
// nothing: the agreed world will ask if it comes true.
static flyi_match *listening(const fly_engine *fly) {
    const flyi_host *host = flyi_host_of(fly);
    flyi_match *match = host->replaying ? NULL : host->match;
    return match && match->stepping && fly == match->ahead ? NULL : match;
}

static flyi_match *wish_for(const fly_engine *fly, flyi_wish wish) {
    flyi_host *host = flyi_host_of(fly);
    flyi_match *match = listening(fly);
    if (match) {
        match->wish = wish;
        host->driven |= wish >= FLYI_TO_HOST && !host->progress->started;
    }
    if (match && !host->in_match) {
        match->session.identity = identity_of(fly); // the pack may have been swapped
    }
    return match;
}

fly_result fly_net_host(const fly_engine *fly, int32_t players) {
    uint32_t seats = flyi_world_game(fly)->players;
    if ((uint32_t)players > seats) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_ERROR,
                   "a match cannot wait for %d players: the game has %d", (int)players, (int)seats);
        return FLY_ERROR_ARGUMENT;
    }
    flyi_match *match = wish_for(fly, FLYI_TO_HOST);
    if (match) {
        match->players_wanted = players ? (uint32_t)players : seats;
    }
    return match ? FLY_OK : FLY_ERROR_NOT_FOUND;
}

fly_result fly_net_begin(const fly_engine *fly) {
    flyi_match *match = listening(fly);
    if (match) {
        match->players_wanted = 1;
    }
    return match ? FLY_OK : FLY_ERROR_NOT_FOUND;
}

fly_result fly_net_find(const fly_engine *fly) {
    return wish_for(fly, FLYI_TO_FIND) ? FLY_OK : FLY_ERROR_NOT_FOUND;
}

fly_result fly_net_join(const fly_engine *fly, const fly_address *host, bool only_watch) {
    if (!host) {
        return FLY_ERROR_ARGUMENT;
    }
    flyi_match *match = wish_for(fly, FLYI_TO_JOIN);
    if (match) {
        match->address = *host;
        match->only_watch = only_watch;
    }
    return match ? FLY_OK : FLY_ERROR_NOT_FOUND;
}

void fly_net_leave(const fly_engine *fly) {
    wish_for(fly, FLYI_TO_LEAVE);
}

// A wish that waits for the next tick counts as granted.
static fly_net_phase phase_of(const flyi_match *match) {
    static const fly_net_phase wished[] = {[FLYI_TO_LEAVE] = FLY_NET_IDLE,
                                           [FLYI_TO_FIND] = FLY_NET_FINDING,
                                           [FLYI_TO_HOST] = FLY_NET_HOSTING,
                                           [FLYI_TO_JOIN] = FLY_NET_JOINING};
    static const fly_net_phase roles[] = {[FLYI_IDLE] = FLY_NET_IDLE,
                                          [FLYI_FINDER] = FLY_NET_FINDING,
                                          [FLYI_HOST] = FLY_NET_HOSTING,
                                          [FLYI_GUEST] = FLY_NET_JOINING};
    return match->wish              ? wished[match->wish]
           : match->session.playing ? FLY_NET_PLAYING
                                    : roles[match->session.role];
}

fly_net_status fly_net_get_status(const fly_engine *fly) {
    const flyi_match *match = flyi_host_of(fly)->match;
    if (!match) {
        return (fly_net_status){.phase = FLY_NET_NO_LINK};
    }
    const flyi_session *session = &match->session;
    fly_net_status status = {.phase = phase_of(match),
                             .ended = match->ended,
                             .code = session->code,
                             .players = (int32_t)session->players,
                             .offer_count = (int32_t)session->offer_count,
                             .round_trip_ms =
                                 flyi_session_round_trip(session) * 1000 / fly_tick_rate(fly),
                             .predicted = session->present - session->confirmed,
                             .rollbacks = match->rollbacks,
                             .stalls = match->stalls,
                             .desyncs = session->desyncs,
                             .bytes_sent = session->bytes_sent,
                             .dropped_packets = session->dropped};
    memcpy(status.offers, session->offers, session->offer_count * sizeof(fly_net_offer));
    return status;
}
