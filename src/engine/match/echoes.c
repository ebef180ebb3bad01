// Makes each sound, burst and rumble happen once, however often its tick runs.
//
// The shown world notes what it does. When it runs a tick again, or the agreed world gets there, an
// effect that matches a note is passed over. One that a wrong guess had hidden has no note, and so
// happens late rather than never.
#include "engine/match/match.h"

#include "base/hash.h"

// A rollback may move an effect by this many ticks, and it is still the same one.
#define SLACK 8

static int32_t distance(const flyi_echo *echo, uint32_t tick) {
    return (int16_t)(echo->tick - tick);
}

static flyi_echo *nearest(flyi_match *match, uint32_t key, uint32_t tick, bool claimed_too) {
    flyi_echo *best = NULL;
    int32_t least = SLACK + 1;
    for (flyi_echo *echo = match->echoes; echo < match->echoes + match->echo_count; echo++) {
        if (echo->key == key && (claimed_too || !echo->claimed) &&
            fly_abs(distance(echo, tick)) < least) {
            best = echo;
            least = fly_abs(distance(echo, tick));
        }
    }
    return best;
}

static uint32_t key_of(flyi_effect effect, uint32_t which) {
    return flyi_mix(flyi_mix(1, effect), which);
}

// Whether the shown world has since left the scene of this tick.
static bool scene_was_left(const flyi_match *match, uint32_t tick) {
    const uint32_t key = key_of(FLYI_EFFECT_SCENE_LEFT, 0);
    for (uint32_t i = 0; i < match->echo_count; i++) {
        if (match->echoes[i].key == key && distance(&match->echoes[i], tick) > 0) {
            return true;
        }
    }
    return false;
}

static bool is_new(flyi_match *match, uint32_t key, uint32_t tick, bool agreed) {
    flyi_echo *echo = nearest(match, key, tick, agreed);
    if (agreed) {
        if (echo) {
            *echo = match->echoes[--match->echo_count];
        }
        return !echo;
    }
    bool first = !echo;
    if (first && match->echo_count == FLYI_MAX_ECHOES) {
        return false; // with no note, it is left to the agreed world
    }
    echo = first ? &match->echoes[match->echo_count++] : echo;
    *echo = (flyi_echo){key, (uint16_t)tick, true};
    return first;
}

bool flyi_filter_effect(const fly_engine *fly, flyi_effect effect, uint32_t which) {
    flyi_match *match = flyi_host_of(fly)->match;
    if (!match->stepping) {
        return true;
    }
    // A burst that comes too late for its scene would show in the next, or clear that one's own.
    uint32_t tick = fly_engine_ticks(fly);
    return is_new(match, key_of(effect, which), tick, fly != match->ahead) &&
           !(effect == FLYI_EFFECT_BURST && scene_was_left(match, tick));
}

void flyi_unclaim_echoes(flyi_match *match) {
    for (uint32_t i = 0; i < match->echo_count; i++) {
        match->echoes[i].claimed = false;
    }
}

void flyi_expire_echoes(flyi_match *match) {
    for (uint32_t i = match->echo_count; i--;) {
        if (distance(&match->echoes[i], match->session.confirmed) < -SLACK) {
            match->echoes[i] = match->echoes[--match->echo_count];
        }
    }
}
