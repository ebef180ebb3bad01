// Builds a pack in memory. Identical blobs are stored once.
#ifndef TOOL_WRITER_H
#define TOOL_WRITER_H

#include <flywheel/assets.h>

#include "support/region.h"

typedef struct pack_writer pack_writer;

typedef struct packed_asset {
    fly_asset id;
    fly_asset_kind kind;
    const char *name;   // "" for one that only other assets refer to
    const char *source; // the file that it came from
    uint32_t record;
    size_t size; // the bytes that it added to the pack
    bool by_name_only;
} packed_asset;

static inline bool has_constant(const packed_asset *asset) {
    return *asset->name && !asset->by_name_only;
}

// The id for each of so many assets, in the order in which they come. Those up to `total` that are
// left over get an empty asset with no name.
typedef struct id_plan {
    const fly_asset *ids;
    size_t count, total;
} id_plan;

pack_writer *writer_create(void);
void writer_destroy(pack_writer *writer);

// Before the first asset, for ids that do not simply count from 1. The plan must last.
void writer_follow(pack_writer *writer, id_plan plan);

// Stores bytes at an offset that is a multiple of 4, and returns it; 0 if `size` is. Write what a
// record points to first, then the record. A pack that grows too large fails in writer_finish.
uint32_t writer_blob(pack_writer *writer, const void *bytes, size_t size);

// The same for bytes that nothing else will share, so that they can be changed later.
uint32_t writer_own_blob(pack_writer *writer, const void *bytes, size_t size);

// Overwrites bytes that were stored. Everything that shares them sees the change.
void writer_change(pack_writer *writer, uint32_t offset, const void *bytes, size_t size);

// Stores a string; 0 for a null or empty one.
uint32_t writer_string(pack_writer *writer, const char *text);

// Gives a record the next id, and charges it with all that was stored since the last asset.
// Reports an error and returns 0 if there are too many.
fly_asset writer_asset(pack_writer *writer, fly_asset_kind kind, const char *name,
                       const char *source, uint32_t record);

void writer_rename(pack_writer *writer, size_t index, const char *name);

// Leaves an asset out of the generated header.
void writer_withhold_constant(pack_writer *writer, size_t index);

// The assets so far, in the order in which they came.
const packed_asset *writer_assets(const pack_writer *writer, size_t *count);

const packed_asset *writer_find(const pack_writer *writer, fly_asset id);

// Completes the pack and checks it as the runtime will. It lasts as long as the writer. Reports
// an error about `path` and returns null on failure.
const fly_pack *writer_finish(pack_writer *writer, const char *path);

#endif
