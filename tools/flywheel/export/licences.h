// The notices that must go with copies of a Linux system's libraries.
#ifndef TOOL_LICENCES_H
#define TOOL_LICENCES_H

#include "export/bundle.h"

// Adds, in `folder`, the notice of each Debian package that one of the bundle's libraries is from,
// and a list of their sources. Warns of the libraries that are from none.
bool add_library_licences(bundle *files, const char *folder);

#endif
