// The constants that assets get in the generated header.
#ifndef TOOL_NAMES_H
#define TOOL_NAMES_H

#include "job/import.h"

// A name as part of a C identifier: "Héros 2" gives HEROS_2.
char *identifier_of(region *memory, const char *name);

// The constant of an asset that has a name, such as IMAGE_HERO.
char *constant_of(region *memory, fly_asset_kind kind, const char *name);

// A kind in a word, such as "image".
const char *kind_name(fly_asset_kind kind);

// Reports each pair of assets that would get the same constant, and then returns false.
bool check_constants(const pack_writer *writer);

#endif
