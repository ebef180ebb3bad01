// Into a match and out of it.
//
// Those who are there at the start get only the host's seed and saves, and start the game for
// themselves. Those who come later get its whole state.
#include "engine/match/match.h"

#include "base/bytes.h"
#include "base/hash.h"

#define SEED_BYTES 4

static size_t save_bytes(const fly_game *game, size_t save) {
    return sizeof(flyi_save) + flyi_save_room(&game->saves.items[save]);
}

size_t flyi_saves_size(const fly_game *game) {
    size_t size = 0;
    for (size_t i = 0; i < game->saves.count; i++) {
        size += save_bytes(game, i);
    }
    return size;
}

static void copy_saves_out(const flyi_host *host, uint8_t *bytes) {
    for (size_t i = 0; i < host->game->saves.count; bytes += save_bytes(host->game, i++)) {
        memcpy(bytes, flyi_save_at(host->world, (int32_t)i), save_bytes(host->game, i));
    }
}

static void copy_saves_in(const flyi_host *host, const uint8_t *bytes) {
    for (size_t i = 0; i < host->game->saves.count; bytes += save_bytes(host->game, i++)) {
        flyi_save *save = flyi_save_at(host->world, (int32_t)i);
        memcpy(save, bytes, save_bytes(host->game, i));
        save->request = 0;
    }
}

static bool refuse_effect(const fly_engine *fly, flyi_effect effect, uint32_t which) {
    (void)fly, (void)effect, (void)which;
    return false;
}

// Loading them again would lose the defaults and the migration that `init` gave them. For the same
// reason, a game that a port joined before its first frame is started, in silence.
static void set_own_saves_aside(flyi_host *host) {
    if (!host->progress->started && host->game->saves.count) {
        flyi_world_set_filter(host->world, refuse_effect);
        flyi_world_start(host->world);
        flyi_world_set_filter(host->world, NULL);
    }
    copy_saves_out(host, host->match->own_saves);
    int32_t save = flyi_calibration_save(host->game);
    if (save >= 0) {
        host->match->calibration = *(const fly_calibration *)fly_read_save_data(host->world, save);
    }
}

// What was being saved or recorded belongs to the run that ends here.
static void start_afresh(flyi_host *host) {
    flyi_run_services(host, FLYI_AT_RUN_END);
    flyi_world_reset(host->world);
    flyi_run_services(host, FLYI_AT_RESTORE);
}

static void start_as_guest(flyi_host *host) {
    if (!host->guest) {
        set_own_saves_aside(host);
    }
    start_afresh(host);
    host->guest = true;
}

static void enter(flyi_host *host) {
    flyi_match *match = host->match;
    host->driven = host->in_match = true;
    host->shown = match->ahead;
    match->echo_count = match->lingered = match->start_held = 0;
    flyi_world_set_filter(host->world, flyi_filter_effect);
    flyi_world_copy(match->ahead, host->world);
    flyi_session_play(&match->session, host->progress->ticks, flyi_state_hash(host->world));
}

static void start_game(flyi_host *host) {
    const fly_sink *sink = &host->match->recording;
    flyi_world_seed(host->world, host->port.seed);
    if (sink->write) {
        sink->write(sink->user, "", 0);
        fly_record_start(host->world, *sink, 1);
    }
    flyi_simulate(host, NULL);
    enter(host);
}

void flyi_match_begin(flyi_host *host) {
    flyi_session *session = &host->match->session;
    start_afresh(host);
    flyi_run_services(host, FLYI_AT_LOAD);
    flyi_put32(session->parcel.bytes, host->port.seed);
    copy_saves_out(host, session->parcel.bytes + SEED_BYTES);
    flyi_session_post(session, SEED_BYTES + flyi_saves_size(host->game));
    start_game(host);
}

void flyi_match_post_state(flyi_host *host) {
    flyi_session *session = &host->match->session;
    flyi_session_post(session, flyi_export_state(host->world, session->parcel.bytes));
}

static bool take_start(flyi_host *host, const flyi_parcel *parcel) {
    if (parcel->size != SEED_BYTES + flyi_saves_size(host->game)) {
        return false;
    }
    start_as_guest(host);
    host->port.seed = flyi_get32(parcel->bytes);
    copy_saves_in(host, parcel->bytes + SEED_BYTES);
    start_game(host);
    return true;
}

// It is tried in the second world, so that a bad one leaves the game as it was.
static bool take_state(flyi_host *host, const flyi_parcel *parcel) {
    fly_engine *trial = host->match->ahead;
    flyi_world_copy(trial, host->world);
    if (!flyi_import_state(trial, parcel->bytes, parcel->size) ||
        !flyi_state_valid(trial, host->world) || fly_engine_ticks(trial) != parcel->tick) {
        flyi_world_copy(trial, host->world);
        return false;
    }
    start_as_guest(host);
    flyi_world_copy(host->world, trial);
    flyi_run_services(host, FLYI_AT_NEW_STATE);
    enter(host);
    return true;
}

bool flyi_match_take_parcel(flyi_host *host) {
    const flyi_parcel *parcel = &host->match->session.parcel;
    return parcel->tick ? take_state(host, parcel) : take_start(host, parcel);
}

void flyi_match_end(flyi_host *host) {
    if (host->in_match) {
        flyi_run_services(host, FLYI_AT_RUN_END);
        flyi_world_set_filter(host->world, NULL);
        fly_loop_set_time_scale(host->loop, FLY_ONE);
        host->port.seed = flyi_mix(host->port.seed + 1, 1); // so that the next match differs
    }
    // A game that has come to its end keeps the state that every peer has.
    if (host->guest && !flyi_match_finished(host)) {
        flyi_run_services(host, FLYI_AT_LOAD);
        if (host->in_match) {
            copy_saves_in(host, host->match->own_saves);
        }
        host->guest = false;
    }
    host->driven = host->in_match = host->stalled = false;
    host->shown = host->world;
}
