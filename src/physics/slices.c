// Takes the bodies whose paths may cross through a tick, halving it for those that are crowded.
#include "physics/crossing.h"
#include "physics/step.h"

#include <string.h>

// In the notes: a body's one neighbour, FLYI_NONE, or this.
#define SEVERAL (FLYI_NONE - 1)

typedef enum company { CROWDED, PAIRED, ALONE } company;

void flyi_take_slice(fly_physics *physics, uint16_t *bodies, uint32_t count, fly_fix span) {
    flyi_sort_indices(bodies, count);
    physics->span = span;
    for (uint32_t i = 0; i < count; i++) {
        flyi_body *body = &physics->bodies[bodies[i]];
        body->flags |= FLYI_SLICED;
        body->still_ticks = 0; // slices must not count as ticks of rest
    }
    for (uint32_t i = 0; physics->platforms && i < count; i++) {
        flyi_move_platforms(physics, bodies[i], bodies[i] + 1U);
    }
    for (uint32_t i = 0; i < count; i++) {
        flyi_move_bodies(physics, bodies[i], bodies[i] + 1U);
    }
    for (uint32_t i = 0; i < count; i++) {
        flyi_body *body = &physics->bodies[bodies[i]];
        body->flags = (uint16_t)((body->flags & ~FLYI_SLICED) | FLYI_RESUMED);
    }
}

static void note_neighbour(uint16_t *note, uint32_t index) {
    *note = (uint16_t)(*note == FLYI_NONE || *note == index ? index : SEVERAL);
}

// Notes who is within a body's reach. Returns whether the span is too long for it and any of them.
static bool note_neighbours(fly_physics *physics, uint32_t index, fly_fix span) {
    const flyi_body *body = &physics->bodies[index];
    uint16_t *notes = physics->notes;
    bool too_long = false;
    for (uint32_t found = flyi_search_reach(physics, body, span); found--;) {
        uint32_t near = physics->grid.found[found];
        const flyi_body *other = &physics->bodies[near];
        // In a crowd, most neighbours could tell nothing new.
        if (!(other->flags & FLYI_SLICED) ||
            (too_long && notes[index] == SEVERAL && notes[near] == SEVERAL) ||
            !flyi_within_reach(physics, body, other, span)) {
            continue;
        }
        note_neighbour(&notes[index], near);
        note_neighbour(&notes[near], index);
        too_long = too_long || flyi_is_too_long(physics, body, other, span);
    }
    return too_long;
}

// Fills the notes of some bodies. Returns whether the span is too long for any two of them.
static bool survey(fly_physics *physics, const uint16_t *bodies, uint32_t count, fly_fix span) {
    for (uint32_t i = 0; i < count; i++) {
        flyi_body *body = &physics->bodies[bodies[i]];
        body->flags |= FLYI_SLICED;
        bool in_vehicle = false; // its parts take the same slices, however far apart they are
        for (uint32_t j = 0; body->kind == FLY_BODY_PLATFORM && !in_vehicle && j < count; j++) {
            in_vehicle = flyi_move_as_one(body, &physics->bodies[bodies[j]]);
        }
        physics->notes[bodies[i]] = in_vehicle ? SEVERAL : FLYI_NONE;
    }
    bool too_long = false;
    for (uint32_t i = 0; i < count; i++) {
        too_long |= note_neighbours(physics, bodies[i], span);
    }
    return too_long;
}

static company company_of(const uint16_t *notes, uint32_t index) {
    uint32_t near = notes[index];
    return near == FLYI_NONE ? ALONE : near != SEVERAL && notes[near] == index ? PAIRED : CROWDED;
}

// Orders surveyed bodies by their company, with partners side by side, and says where each sort
// ends.
static void sort_by_company(fly_physics *physics, uint16_t *bodies, uint32_t count,
                            uint32_t ends[3]) {
    uint16_t *sorted = physics->grid.found;
    uint32_t end = 0;
    for (company wanted = CROWDED; wanted <= ALONE; wanted++) {
        for (uint32_t i = 0; i < count; i++) {
            uint16_t index = bodies[i];
            physics->bodies[index].flags &= (uint16_t)~FLYI_SLICED;
            if (company_of(physics->notes, index) != wanted) {
                continue;
            }
            if (wanted != PAIRED) {
                sorted[end++] = index;
            } else if (index < physics->notes[index]) {
                sorted[end++] = index;
                sorted[end++] = physics->notes[index];
            }
        }
        ends[wanted] = end;
    }
    memcpy(bodies, sorted, count * sizeof *bodies);
}

// It recurses no more than eight deep: a 256th of a tick is never too long.
static void advance(fly_physics *physics, uint16_t *bodies, uint32_t count, fly_fix from,
                    fly_fix span) {
    uint32_t ends[3];
    bool too_long = survey(physics, bodies, count, span);
    sort_by_company(physics, bodies, count, ends);
    for (uint32_t at = ends[CROWDED]; at < ends[PAIRED]; at += 2) {
        physics->clock = from;
        flyi_move_pair(physics, &bodies[at], span);
    }
    physics->clock = from;
    flyi_take_slice(physics, &bodies[ends[PAIRED]], count - ends[PAIRED], span);
    if (too_long && ends[CROWDED]) {
        advance(physics, bodies, ends[CROWDED], from, span / 2);
        advance(physics, bodies, ends[CROWDED], from + span / 2, span / 2);
    } else {
        flyi_take_slice(physics, bodies, ends[CROWDED], span);
    }
}

void flyi_use_whole_ticks(fly_physics *physics) {
    physics->turn_flags = FLYI_AWAKE;
    physics->clock = 0;
    physics->span = FLY_ONE;
    // At four ticks a second or more, the speed limit keeps a motion short enough.
    physics->plain_rate = physics->tick_rate >= 4 ? physics->tick_rate : 0;
}

// Forces act once, as in any tick, so a path is the same whether or not it is cut.
void flyi_move_crossing(fly_physics *physics, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        flyi_body *body = &physics->bodies[physics->crossing[i]];
        body->flags &= (uint16_t)~FLYI_STARTED;
        flyi_accelerate(physics, body);
        flyi_leave_walls(physics, body);
    }
    physics->turn_flags = FLYI_AWAKE | FLYI_SLICED;
    physics->plain_rate = 0;
    advance(physics, physics->crossing, count, 0, FLY_ONE);
    flyi_use_whole_ticks(physics);
    for (uint32_t i = 0; i < count; i++) {
        flyi_body *body = &physics->bodies[physics->crossing[i]];
        body->flags = (uint16_t)((body->flags & ~(FLYI_CROSSING | FLYI_RESUMED)) | FLYI_STARTED);
        body->still_ticks = 0;
    }
}
