// Guards that let AddressSanitizer catch an entity that overruns its state, at the line that does.
//
// While a step runs, all from the end of each state to the end of its slot is poisoned, and slots
// are longer to make room for that. Without the sanitizer's runtime there are no guards.
#ifndef FLY_WORLD_GUARD_H
#define FLY_WORLD_GUARD_H

#include "world/entities/actor.h"

// The build sets it where references can be weak, so that a plain library guards a sanitized game.
#ifndef FLYI_WITH_GUARDS
#ifdef __SANITIZE_ADDRESS__
#define FLYI_WITH_GUARDS 1
#else
#define FLYI_WITH_GUARDS 0
#endif
#endif

#if FLYI_WITH_GUARDS

// The bytes that each slot gains.
size_t flyi_guard_bytes(void);

// Poisons what follows an entity's state; and takes the poison off any memory.
void flyi_guard(const fly_engine *fly, const flyi_actor *actor);
void flyi_unguard(const void *memory, size_t size);

// The same for every entity.
void flyi_guard_all(fly_engine *fly);
void flyi_unguard_all(fly_engine *fly);

// The pool as it would be without guards, as flyi_feature asks.
size_t flyi_export_entities(const fly_engine *fly, uint8_t *bytes);
void flyi_import_entities(fly_engine *fly, const uint8_t *bytes);

#else

#define flyi_guard_bytes() 0
#define flyi_guard(fly, actor) ((void)0)
#define flyi_unguard(memory, size) ((void)0)
#define flyi_guard_all NULL
#define flyi_unguard_all NULL
#define flyi_export_entities NULL
#define flyi_import_entities NULL

#endif

#endif
