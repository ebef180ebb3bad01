// Aseprite files: an image of flattened frames, its slices, and an animation for each tag.
#ifndef TOOL_ASEPRITE_ASEPRITE_H
#define TOOL_ASEPRITE_ASEPRITE_H

#include "job/import.h"

importer import_aseprite;

#endif
