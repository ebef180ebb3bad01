// Watching a project's folders, from GLib's main loop.
#ifndef TOOL_WATCHER_H
#define TOOL_WATCHER_H

#include <gio/gio.h>

typedef struct watcher {
    GSourceFunc on_change; // called once for changes that come close together
    void *user;

    GHashTable *changed;  // the paths since the caller last emptied it
    GHashTable *monitors; // by folder
    guint timer;
} watcher;

// Starts, or starts again to find new folders: watches `top` and all in it, but for hidden folders
// and those of builds.
void watch_tree(watcher *files, const char *top);

// Adds one folder.
void watch_folder(watcher *files, const char *folder);

void watcher_free(watcher *files);

#endif
