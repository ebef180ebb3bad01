// Projects from LDtk. Each level becomes a map.
#ifndef TOOL_LDTK_H
#define TOOL_LDTK_H

#include "job/import.h"

importer import_ldtk;

// A level's own file. Its project brings it in, so this packs it only when it is named.
importer import_ldtk_level;

#endif
