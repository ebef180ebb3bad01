// The record of what touches what, from which enter, stay and exit are told.
//
// Moves begin contacts, and a review after each step ends them. Nothing that blocks a body depends
// on this record, so a full pool loses reports and no more.
#ifndef FLY_PHYSICS_CONTACTS_H
#define FLY_PHYSICS_CONTACTS_H

#include "physics/scan.h"

// Notes that a body has met an obstacle. `flags` is 0, FLYI_PASSING or FLYI_CRUSHING.
void flyi_touch(fly_physics *physics, const flyi_body *body, const flyi_obstacle *obstacle,
                fly_vec2 normal, uint32_t flags);

// Whether a contact's body is still with an obstacle. If so, it brings normal and depth up to date.
bool flyi_is_still_with(const flyi_body *body, const flyi_obstacle *obstacle,
                        flyi_contact *contact);

// Measures the contacts that no move renewed, and marks those that have ended.
void flyi_review_contacts(fly_physics *physics);

// Takes a body that is being destroyed out of its contacts.
void flyi_forget_contacts(fly_physics *physics, uint32_t index);

// Suspends the contacts of frozen bodies and resumes the others.
void flyi_suspend_contacts(fly_physics *physics);

// Drops the contacts that have ended and been told so.
void flyi_compact_contacts(fly_physics *physics);

// How many chains serve a number of contacts: a power of two, and at least half as many.
uint32_t flyi_chains_for(uint32_t contacts);

// Rebuilds the chains by which contacts are found. Its cost follows their count, not the capacity.
void flyi_index_contacts(fly_physics *physics);

#endif
