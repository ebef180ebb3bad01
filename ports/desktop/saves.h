// A storage that keeps each record as NAME.sav in one folder.
#ifndef PORTS_DESKTOP_SAVES_H
#define PORTS_DESKTOP_SAVES_H

#include <flywheel/save.h>

// Makes the folder and those above it, or reports why not, and clears what killed games left half
// written there. `folder` must outlive the storage.
bool flyi_storage_in_folder(fly_storage *storage, const char *folder);

#endif
