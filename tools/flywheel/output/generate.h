// The C files and the depfile that go with a pack.
#ifndef TOOL_GENERATE_H
#define TOOL_GENERATE_H

#include "output/names.h"

// Whether a file is C that the tool did not write, and so must not be overwritten.
bool is_handwritten(source file);

// The text of NAME.h and NAME.c.
void generate_header(buffer *out, const pack_writer *writer, const char *name);
void generate_source(buffer *out, const fly_pack *pack, const char *name);

// A rule in make's syntax: `target` depends on `paths`.
void generate_depfile(buffer *out, const char *target, const char *const *paths, size_t count);

#endif
