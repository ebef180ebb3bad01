// The structs and constants of a build, by which a game can tell that its state has a new layout
// even where the size is the same.
#ifndef TOOL_TYPES_H
#define TOOL_TYPES_H

#include "support/region.h"

// Appends the lines that ports/desktop/past/layout.h sets out, from a module's debugging
// information. Without any, it adds nothing, and the game has only sizes to go by.
void describe_types(buffer *text, const char *module);

#endif
