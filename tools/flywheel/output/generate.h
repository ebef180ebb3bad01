// The C files and the depfile that go with a pack.
#ifndef TOOL_GENERATE_H
#define TOOL_GENERATE_H

#include "job/import.h"

// A name as part of a C identifier: "Héros 2" gives HEROS_2.
char *identifier_of(region *memory, const char *name);

// The constant of an asset that has a name, such as IMAGE_HERO.
char *constant_of(region *memory, fly_asset_kind kind, const char *name);

// A kind in a word, such as "image".
const char *kind_name(fly_asset_kind kind);

// Reports each pair of assets that would get the same constant, and then returns false.
bool check_constants(const pack_writer *writer);

// Whether a file is C that the tool did not write, and so must not be overwritten.
bool is_handwritten(source file);

// The text of NAME.h and NAME.c.
void generate_header(buffer *out, const pack_writer *writer, const char *name);
void generate_source(buffer *out, const fly_pack *pack, const char *name);

// A rule in make's syntax: `target` depends on `paths`.
void generate_depfile(buffer *out, const char *target, const char *const *paths, size_t count);

#endif
