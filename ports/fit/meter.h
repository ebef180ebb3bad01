// Writes down what a frame does, and how the run ends. What it keeps lies above the stack, so that
// it is not counted among the game's memory.
#ifndef PORTS_FIT_METER_H
#define PORTS_FIT_METER_H

#include "exchange.h"

// Call it first. Gives the outcome, for the caller to fill in.
flyi_fit_outcome *flyi_meter_start(void);

// Outside a frame, events are dropped. A frame begins with FLYI_FIT_SOUND.
void flyi_meter_begin_frame(void);
void flyi_meter_note(uint32_t kind, uint32_t amount);
void flyi_meter_end_frame(uint32_t ticks);

// The most stack that has been used.
uint32_t flyi_meter_stack(void);

// Completes the files, and stops the emulator.
_Noreturn void flyi_meter_finish(flyi_fit_ending ending);

// Fills in the outcome's pools.
void flyi_suggest_capacities(flyi_fit_outcome *outcome, const fly_engine *fly,
                             const fly_game *game);

#endif
