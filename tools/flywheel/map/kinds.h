// What makes a layer, tile, object or shape block: its properties, its class, or the option
// `collision`. A kind here is a fly_tile_kind, or NO_KIND where nothing says.
#ifndef TOOL_MAP_KINDS_H
#define TOOL_MAP_KINDS_H

#include "map/properties.h"
#include "support/lookup.h"

#define NO_KIND (-1)

// The option's names, and those that it might have been meant to hold.
typedef struct collision_rules {
    import *in;
    bool given, used;
    lookup kinds;     // collision_rule *, by a name's identifier
    lookup suggested; // the names in `suggestion`
    char *suggestion;
    place first_suggested;
} collision_rules;

// Reads the option. Reports an error and returns false if it is malformed.
bool read_collision_rules(import *in, collision_rules *rules);

// The kind that a word such as "one_way" or "One way" names.
int kind_named(const char *word);

// The kind that the option gives to a name.
int kind_by_rule(collision_rules *rules, const char *name);

// The kind that properties give, and the same or else the one that a class gives.
int kind_of_properties(collision_rules *rules, const property_set *set);
int collision_kind(collision_rules *rules, const property_set *set, const char *class_name);

// The kind that a name such as "Walls" hints at. A `sure` hint leaves out words such as
// "platform", which may as well name entities.
int kind_hinted(const char *name, bool sure);

// Notes a name that blocks nothing, although it hints at a kind. `kind` may be NO_KIND.
void suggest_rule(collision_rules *rules, place at, const char *name, int kind);

// Suggests the option's line for those names, or warns if the option named nothing in the file.
void report_collision_rules(const collision_rules *rules);

static inline bool is_slope_kind(int kind) {
    return kind >= FLY_TILE_SLOPE_UP && kind <= FLY_TILE_SLOPE_DOWN_LOW;
}

#endif
