// Where the engine is, judging by where this program is.
#ifndef TOOL_PREFIX_H
#define TOOL_PREFIX_H

#include "support/region.h"

// The absolute path of the installation or build folder that holds the program which was started as
// `program`. Null if find_package would not find the engine there.
char *find_prefix(region *memory, const char *program);

#endif
