// A bundle as one file, through libarchive. No entry names the user or the machine.
#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <time.h>

#include "export/bundle.h"
#include "support/files.h"

static la_ssize_t collect(struct archive *archive, void *bytes, const void *more, size_t size) {
    (void)archive;
    buffer_add(bytes, more, size);
    return (la_ssize_t)size;
}

static bool add_entry(struct archive *archive, const bundle *files, const bundle_file *file) {
    source contents = file->contents;
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(
        entry, files->top ? path_join(files->memory, files->top, contents.path) : contents.path);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_perm(entry, file->executable ? 0755 : 0644);
    archive_entry_set_size(entry, (la_int64_t)contents.size);
    archive_entry_set_mtime(entry, time(NULL), 0);
    bool added = archive_write_header(archive, entry) == ARCHIVE_OK &&
                 archive_write_data(archive, contents.bytes, contents.size) >= 0;
    archive_entry_free(entry);
    return added;
}

static bool write_archive(const bundle *files, const char *path, const char *extension) {
    buffer bytes = {0};
    struct archive *archive = archive_write_new();
    bool done = archive_write_set_format_filter_by_ext(archive, extension) == ARCHIVE_OK &&
                archive_write_set_bytes_in_last_block(archive, 1) == ARCHIVE_OK &&
                archive_write_open(archive, &bytes, NULL, collect, NULL) == ARCHIVE_OK;
    for (const bundle_file *file = files->first; done && file; file = file->next) {
        done = add_entry(archive, files, file);
    }
    if (!done || archive_write_close(archive) != ARCHIVE_OK) {
        done = refuse(at_file(path), "cannot make the archive: %s", archive_error_string(archive));
    }
    archive_write_free(archive);
    done = done && write_with_folders(files->memory, (source){path, bytes.bytes, bytes.size});
    buffer_free(&bytes);
    return done;
}

// libarchive takes the encoding of names from the locale, which the tool otherwise never sets.
static bool write_in_utf8(const bundle *files, const char *path, const char *extension) {
    setlocale(LC_CTYPE, "C.UTF-8");
    bool done = write_archive(files, path, extension);
    setlocale(LC_CTYPE, "C");
    return done;
}

bool write_zip(const bundle *files, const char *path) {
    return write_in_utf8(files, path, ".zip");
}

bool write_tar_gz(const bundle *files, const char *path) {
    return write_in_utf8(files, path, ".tar.gz");
}
