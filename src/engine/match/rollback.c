// Moving the two worlds on.
#include "engine/match/match.h"

// A peer that has this many known ticks in hand is catching up, and runs so many in a call.
#define CATCH_UP (FLYI_MAX_DELAY + 2)

#define SECONDS_TO_LEAVE 3

// Every save succeeds as far as the game can tell, since only the host could know otherwise.
static flyi_step step_at(const flyi_host *host, uint32_t tick) {
    const flyi_session *session = &host->match->session;
    flyi_step step = {.delta = fly_delta(host->world), .ticks = 1};
    for (uint32_t seat = 0; seat < session->seats; seat++) {
        step.pads[seat] = flyi_session_input(session, seat, tick);
    }
    step.pads[0].buttons |= FLYI_PAD_PRESENT | FLYI_PAD_IN_MATCH;
    step.input.buttons = step.pads[0].buttons & FLY_BUTTON_ANY;
    return step;
}

static bool can_step(const flyi_host *host, const fly_engine *world) {
    const flyi_progress *progress = flyi_world_progress(world);
    return !progress->quit && progress->ticks < host->stop_at;
}

bool flyi_match_finished(const flyi_host *host) {
    return !can_step(host, host->world);
}

// A tick cannot tell who is local, and never sees a spectator, so the engine offers the way out.
static flyi_pad_frame read_pad(flyi_host *host) {
    flyi_match *match = host->match;
    flyi_step step = {0};
    flyi_gather_input(host, &step);
    match->start_held = step.pads[0].buttons & FLY_BUTTON_START ? match->start_held + 1 : 0;
    if (match->start_held == SECONDS_TO_LEAVE * fly_tick_rate(host->world)) {
        fly_log_to(&host->port.logger, FLY_LOG_INFO, "start was held, which leaves the match");
        fly_net_leave(host->world);
    }
    return step.pads[0];
}

// A spectator's is read too, or its presses would wait in the latch until the match was over.
static void gather_input(flyi_host *host) {
    flyi_match *match = host->match;
    if (host->local_player == FLYI_NO_SEAT) {
        read_pad(host);
    }
    while (flyi_session_wants_input(&match->session, match->session.present + match->delay)) {
        flyi_session_add_input(&match->session, read_pad(host));
    }
}

static void confirm(flyi_host *host, uint32_t end) {
    flyi_match *match = host->match;
    flyi_session *session = &match->session;
    uint32_t known = flyi_session_known(session);
    while (session->confirmed < known && session->confirmed < end && can_step(host, host->world)) {
        flyi_step step = step_at(host, session->confirmed);
        flyi_run_services(host, FLYI_BEFORE_INPUT);
        match->stepping = true;
        flyi_simulate(host, &step);
        match->stepping = false;
        flyi_session_confirm(session, flyi_state_hash(host->world));
    }
    flyi_expire_echoes(match);
}

// Brings the shown world up to the present.
static void predict(flyi_host *host) {
    flyi_match *match = host->match;
    match->stepping = true;
    while (fly_engine_ticks(match->ahead) < match->session.present &&
           can_step(host, match->ahead)) {
        flyi_step step = step_at(host, fly_engine_ticks(match->ahead));
        flyi_world_update(match->ahead, &step);
        flyi_world_advance(match->ahead, &step);
    }
    match->stepping = false;
}

static void roll_back(flyi_host *host) {
    flyi_match *match = host->match;
    match->session.mispredicted = false;
    match->rollbacks++;
    flyi_unclaim_echoes(match);
    flyi_world_copy(match->ahead, host->world);
}

// A spectator has no input to answer, so it shows only what is known.
static uint32_t ticks_to_show(const flyi_match *match) {
    const flyi_session *session = &match->session;
    uint32_t known = flyi_session_known(session);
    if (known > session->present + CATCH_UP) {
        return CATCH_UP;
    }
    bool plays = flyi_session_seat(session) != FLYI_NO_SEAT;
    return session->present < known + (plays ? match->prediction : 0);
}

// 2% slower for each tick that this peer is ahead, and at most 10%.
static void keep_pace(const flyi_host *host) {
    int32_t ahead = flyi_session_advantage(&host->match->session);
    fly_fix slowing = ahead < 192 ? 0 : fly_min(ahead * (FLY_ONE / 256) / 50, FLY_ONE / 10);
    fly_loop_set_time_scale(host->loop, FLY_ONE - slowing);
}

void flyi_match_advance(flyi_host *host) {
    flyi_match *match = host->match;
    flyi_session *session = &match->session;
    host->local_player = flyi_session_seat(session);
    gather_input(host);
    confirm(host, session->present);
    if (session->mispredicted) {
        roll_back(host);
    }
    uint32_t ticks = session->present < host->stop_at ? ticks_to_show(match) : 0;
    session->present += ticks;
    host->stalled = !ticks;
    match->stalls += !ticks && session->present < host->stop_at;
    predict(host);
    keep_pace(host);
}

void flyi_match_drain(flyi_host *host) {
    confirm(host, UINT32_MAX);
}
