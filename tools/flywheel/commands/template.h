// The files of a new project: the folder template/, which the build embeds.
#ifndef TOOL_TEMPLATE_H
#define TOOL_TEMPLATE_H

#include "job/import.h"

// Paths are relative to the project. A zero follows each file's bytes.
extern const source template_files[];
extern const size_t template_file_count;

#endif
