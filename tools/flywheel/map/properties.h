// The custom properties of a map, layer, tile or object, on their way into a pack.
#ifndef TOOL_MAP_PROPERTIES_H
#define TOOL_MAP_PROPERTIES_H

#include "assets/map.h"
#include "job/import.h"

typedef struct property {
    const char *name;
    place at;
    uint32_t type; // FLYI_PROPERTY_INT and so on
    int32_t value;
    const char *text; // of a string
    // If set, the text must lead fly_asset_find to this file's asset: see job_reference.
    const char *file;
    int index_in_file;
    size_t order;
} property;

// Zero is an empty set.
typedef struct property_set {
    buffer items;
} property_set;

// What is added later wins. The strings are not copied.
void put_property(property_set *set, property item);

// Gives a property a number, as an int if it is `whole` or too large for a fly_fix.
void set_number(property *item, double number, bool whole);

// Stores a set, and frees it. Returns the offset of its list.
uint32_t store_properties(import *in, property_set *set);

#endif
