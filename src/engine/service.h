// A service is to the engine what a feature is to the world: one constant table, linked only if it
// is used. Services are no part of the simulation. They feed it, watch it or draw over it.
//
// To add one, write its file here and give it a line in services.c.
#ifndef FLY_ENGINE_SERVICE_H
#define FLY_ENGINE_SERVICE_H

#include "base/link.h"
#include "world/embed.h"

typedef enum flyi_occasion {
    FLYI_AT_LOAD,  // saves are wanted: at start-up, and as a match begins or ends
    FLYI_AT_TICK,  // the loop asks for a step, which `driven` keeps the engine from running
    FLYI_AT_PHASE, // `phase` has begun
    FLYI_BEFORE_INPUT,
    FLYI_AT_INPUT,    // `step` may be changed
    FLYI_BEFORE_STEP, // for these two, `step` is null as the game starts
    FLYI_AFTER_STEP,
    FLYI_AT_NEW_STATE,  // a step or a snapshot has moved the game on
    FLYI_AT_RESTORE,    // the state was overwritten
    FLYI_BETWEEN_STEPS, // setting `over` ends the game
    FLYI_AT_DRAW,       // over the game, on `canvas`
    FLYI_AFTER_PAINT,
    FLYI_AT_RUN_END, // no more steps follow from these: the engine finishes, or a match begins or
                     // ends
    FLYI_AT_FINISH,
    FLYI_OCCASION_COUNT,
} flyi_occasion;

typedef struct flyi_service {
    void (*take)(flyi_host *host, flyi_arena *memory); // also runs to measure
    void (*on[FLYI_OCCASION_COUNT])(flyi_host *host);
} flyi_service;

// Give each service its turn.
void flyi_take_services(flyi_host *host, flyi_arena *memory);
void flyi_run_services(flyi_host *host, flyi_occasion occasion);

#endif
