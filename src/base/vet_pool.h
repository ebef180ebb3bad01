// Checking a pool that came from elsewhere.
#ifndef FLY_BASE_VET_POOL_H
#define FLY_BASE_VET_POOL_H

#include "base/slots.h"

// Whether a pool has the shape of `model`, its counts and free list agree with its slots, and every
// item that is not live is zero.
bool flyi_pool_valid(const fly_pool *pool, const fly_pool *model);

#endif
