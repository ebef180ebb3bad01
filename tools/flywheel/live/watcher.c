#include "live/watcher.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"
#include "support/report.h"

// Long enough for an editor to rename its draft, or to save several files.
enum { SETTLE_MS = 50 };

static gboolean settle(void *user) {
    watcher *files = user;
    files->timer = 0;
    files->on_change(files->user);
    return G_SOURCE_REMOVE;
}

static bool is_open_as(const char *path, int descriptor) {
    struct stat named, opened;
    return stat(path, &named) == 0 && fstat(descriptor, &opened) == 0 && named.st_ino &&
           named.st_ino == opened.st_ino && named.st_dev == opened.st_dev;
}

// An editor's drafts change at each key. A log of this run changes with each error that it shows.
static bool is_noise(const char *path) {
    const char *name = path_name(path);
    return *name == '.' || *name == '#' || g_str_has_suffix(name, "~") ||
           is_open_as(path, STDOUT_FILENO) || is_open_as(path, STDERR_FILENO);
}

// A file that is still open for writing counts once it is closed.
static void notice(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                   void *user) {
    watcher *files = user;
    (void)monitor, (void)other;
    if (event != G_FILE_MONITOR_EVENT_CHANGED && !is_noise(g_file_peek_path(file))) {
        g_hash_table_add(files->changed, g_file_get_path(file));
        files->timer = files->timer ? files->timer : g_timeout_add(SETTLE_MS, settle, files);
    }
}

static void drop_monitor(void *monitor) {
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

void watch_folder(watcher *files, const char *folder) {
    if (g_hash_table_contains(files->monitors, folder)) {
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, &error);
    if (!monitor) {
        warning(at_file(folder), "changes here will be missed: %s", error->message);
        return;
    }
    g_signal_connect(monitor, "changed", G_CALLBACK(notice), files);
    g_hash_table_insert(files->monitors, g_strdup(folder), monitor);
}

// A link may lead anywhere, even in a circle. What the build reads through one is added later.
static bool is_worth_watching(const char *path, const char *name) {
    g_autofree char *cache = g_build_filename(path, "CMakeCache.txt", NULL);
    return *name != '.' && strcmp(name, "build") != 0 && strcmp(name, "node_modules") != 0 &&
           g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
           !g_file_test(cache, G_FILE_TEST_EXISTS);
}

static void watch_below(watcher *files, const char *folder) {
    watch_folder(files, folder);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (is_worth_watching(path, name)) {
            watch_below(files, path);
        }
    }
}

// Every monitor is made anew, since a folder may have been replaced by another of the same name.
void watch_tree(watcher *files, const char *top) {
    g_autoptr(GHashTable) old = files->monitors;
    files->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, drop_monitor);
    if (!files->changed) {
        files->changed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    g_autoptr(GList) folders = old ? g_hash_table_get_keys(old) : NULL;
    for (const GList *each = folders; each; each = each->next) {
        if (g_file_test(each->data, G_FILE_TEST_IS_DIR)) {
            watch_folder(files, each->data);
        }
    }
    watch_below(files, top);
}

void watcher_free(watcher *files) {
    g_clear_handle_id(&files->timer, g_source_remove);
    g_clear_pointer(&files->monitors, g_hash_table_unref);
    g_clear_pointer(&files->changed, g_hash_table_unref);
}
