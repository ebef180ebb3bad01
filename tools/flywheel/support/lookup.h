// A hash table from bytes to pointers.
#ifndef TOOL_LOOKUP_H
#define TOOL_LOOKUP_H

#include "support/region.h"

// Zero is an empty table. It lives in the region that every call on it is given.
typedef struct lookup {
    struct lookup_slot *slots;
    size_t count, capacity;
} lookup;

// Where the value of a key is, until the next call; a new key's is null. The key is not copied.
void **lookup_place(lookup *table, region *memory, const void *key, size_t size);

// The value of a key, or null.
void *lookup_get(const lookup *table, const void *key, size_t size);

#endif
