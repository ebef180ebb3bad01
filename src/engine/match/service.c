// A match's life, from the wish to host or join to the last farewell.
#include "engine/match/match.h"

#include <flywheel/text.h>

static void log_ending(const flyi_host *host, fly_result why) {
    const flyi_parcel *parcel = &host->match->session.parcel;
    if (why == FLY_ERROR_TIMEOUT && parcel->edition && !host->in_match) {
        fly_log_to(&host->port.logger, FLY_LOG_ERROR,
                   "the host's state of %lu bytes did not arrive in time: join before the match "
                   "begins, or over a faster link",
                   (unsigned long)parcel->size);
    } else if (why == FLY_ERROR_TIMEOUT) {
        fly_log_to(&host->port.logger, FLY_LOG_ERROR, "%s",
                   host->in_match ? "the match was lost: the link to the host timed out"
                                  : "no answer came from the host");
    } else if (why == FLY_ERROR_IO && !flyi_match_finished(host)) {
        fly_log_to(&host->port.logger, FLY_LOG_INFO, "the host has left");
    }
}

static void close_session(flyi_host *host, fly_result why) {
    host->match->ended = why;
    log_ending(host, why);
    flyi_session_close(&host->match->session);
    flyi_match_end(host);
}

static void grant_wish(flyi_host *host) {
    flyi_match *match = host->match;
    flyi_wish wish = match->wish;
    match->wish = FLYI_NO_WISH;
    close_session(host, FLY_OK);
    if (wish == FLYI_TO_FIND) {
        flyi_session_find(&match->session);
    } else if (wish == FLYI_TO_HOST) {
        flyi_session_host(&match->session);
    } else if (wish == FLYI_TO_JOIN) {
        flyi_session_join(&match->session, &match->address, match->only_watch);
    }
    host->driven = wish >= FLYI_TO_HOST && !host->progress->started;
}

static void pass_parcels(flyi_host *host) {
    flyi_match *match = host->match;
    flyi_session *session = &match->session;
    if (session->role == FLYI_HOST && !session->playing &&
        session->players >= match->players_wanted) {
        flyi_match_begin(host);
    } else if (session->parcel.wanted) {
        flyi_match_post_state(host);
    } else if (session->parcel.arrived && !session->over && !flyi_match_take_parcel(host)) {
        fly_log_to(&host->port.logger, FLY_LOG_ERROR, "the host sent a state that cannot be run");
        close_session(host, FLY_ERROR_DAMAGED);
    }
}

static void tick(flyi_host *host) {
    flyi_match *match = host->match;
    if (!match) {
        return;
    }
    flyi_session *session = &match->session;
    if (match->wish) {
        grant_wish(host);
    }
    flyi_session_receive(session);
    pass_parcels(host);
    if (session->playing && !session->over) {
        flyi_match_advance(host);
    } else if (host->driven && !host->in_match) {
        fly_latch_next(host->latch); // what is pressed while waiting is not meant for the match
    }
    flyi_session_send(session);
    if (session->over) {
        fly_result why = session->ended;
        if (session->playing && why == FLY_ERROR_IO) {
            flyi_match_drain(host);
        }
        close_session(host, why);
    }
    if (session->desyncs && !host->failure) {
        host->failure = FLY_ERROR_DIVERGED;
    }
}

// The others cannot reach the end until they have this peer's input, so it stays until they do.
static void linger(flyi_host *host) {
    flyi_match *match = host->match;
    if (host->over && host->in_match) {
        host->over = flyi_session_delivered(&match->session) ||
                     match->session.calls - match->lingered > match->session.timeout;
    } else if (match) {
        match->lingered = match->session.calls;
    }
    if (host->over && host->in_match) {
        close_session(host, FLY_OK);
    }
}

static void finish(flyi_host *host) {
    if (host->match) {
        flyi_session_close(&host->match->session);
    }
}

static void draw(flyi_host *host) {
    static const fly_text_style centred = {.align = FLY_ALIGN_CENTER,
                                           .vertical_align = FLY_ALIGN_CENTER};
    if (host->driven && !host->progress->started) {
        fly_draw_text(host->canvas, fly_vec2_scale(fly_screen_size(host->world), FLY_ONE / 2),
                      &centred, "%s",
                      host->match->session.code ? "Waiting for players" : "Joining");
    }
}

const flyi_service flyi_match_service = {
    .on =
        {
            [FLYI_AT_TICK] = tick,
            [FLYI_BETWEEN_STEPS] = linger,
            [FLYI_AT_DRAW] = draw,
            [FLYI_AT_FINISH] = finish,
        },
};
