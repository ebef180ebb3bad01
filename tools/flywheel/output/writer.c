#include "output/writer.h"

#include <string.h>

#include "assets/pack.h"
#include "base/hash.h"
#include "output/identity.h"
#include "support/bounds.h"
#include "support/lookup.h"
#include "support/report.h"

typedef struct blob {
    uint32_t offset;
    uint8_t bytes[];
} blob;

struct pack_writer {
    region memory; // holds the writer itself, too
    buffer bytes;
    buffer assets;
    lookup blobs;
    id_plan plan;
    size_t charged; // the size of the pack when the last asset was added
    bool too_large;
};

pack_writer *writer_create(void) {
    region memory = {0};
    pack_writer *writer = region_alloc(&memory, 1, sizeof *writer);
    writer->memory = memory;
    buffer_add(&writer->bytes, NULL, sizeof(fly_pack));
    writer->charged = writer->bytes.size;
    return writer;
}

void writer_destroy(pack_writer *writer) {
    buffer_free(&writer->bytes);
    buffer_free(&writer->assets);
    region memory = writer->memory;
    region_free(&memory);
}

void writer_follow(pack_writer *writer, id_plan plan) {
    writer->plan = plan;
}

static void align(buffer *bytes) {
    buffer_add(bytes, NULL, -bytes->size % 4);
}

uint32_t writer_own_blob(pack_writer *writer, const void *bytes, size_t size) {
    if (size > MAX_PACK_BYTES - writer->bytes.size) {
        writer->too_large = true;
        return 0;
    }
    uint32_t offset = (uint32_t)writer->bytes.size;
    buffer_add(&writer->bytes, bytes, size);
    align(&writer->bytes);
    return offset;
}

uint32_t writer_blob(pack_writer *writer, const void *bytes, size_t size) {
    if (size == 0) {
        return 0;
    }
    blob *stored = lookup_get(&writer->blobs, bytes, size);
    uint32_t offset = stored ? stored->offset : writer_own_blob(writer, bytes, size);
    if (!stored && offset) {
        stored = region_alloc(&writer->memory, 1, sizeof *stored + size);
        stored->offset = offset;
        memcpy(stored->bytes, bytes, size);
        *lookup_place(&writer->blobs, &writer->memory, stored->bytes, size) = stored;
    }
    return offset;
}

void writer_change(pack_writer *writer, uint32_t offset, const void *bytes, size_t size) {
    if (!writer->too_large) {
        memcpy(writer->bytes.bytes + offset, bytes, size);
    }
}

uint32_t writer_string(pack_writer *writer, const char *text) {
    return text && *text ? writer_blob(writer, text, strlen(text) + 1) : 0;
}

fly_asset writer_asset(pack_writer *writer, fly_asset_kind kind, const char *name,
                       const char *source, uint32_t record) {
    size_t count = writer->assets.size / sizeof(packed_asset);
    if (count == MAX_ASSETS) {
        report_error(at_file(source), "a pack holds at most %d assets", MAX_ASSETS);
        return 0;
    }
    writer_string(writer, name);
    id_plan plan = writer->plan;
    packed_asset asset = {
        .id =
            count < plan.count ? plan.ids[count] : (fly_asset)(count + 1 + plan.total - plan.count),
        .kind = kind,
        .name = region_format(&writer->memory, "%s", name),
        .source = region_format(&writer->memory, "%s", source),
        .record = record,
        .size = writer->bytes.size - writer->charged + sizeof(flyi_entry),
    };
    writer->charged = writer->bytes.size;
    buffer_add(&writer->assets, &asset, sizeof asset);
    return asset.id;
}

void writer_rename(pack_writer *writer, size_t index, const char *name) {
    writer_string(writer, name);
    ((packed_asset *)writer->assets.bytes)[index].name = region_format(&writer->memory, "%s", name);
}

void writer_withhold_constant(pack_writer *writer, size_t index) {
    ((packed_asset *)writer->assets.bytes)[index].by_name_only = true;
}

const packed_asset *writer_assets(const pack_writer *writer, size_t *count) {
    *count = writer->assets.size / sizeof(packed_asset);
    return (const packed_asset *)writer->assets.bytes;
}

const packed_asset *writer_find(const pack_writer *writer, fly_asset id) {
    const packed_asset *asset = (const packed_asset *)writer->assets.bytes;
    asset += writer->plan.count ? 0 : id - 1;
    while (asset->id != id) {
        asset++;
    }
    return asset;
}

// With an empty one wherever the plan leaves a gap.
static const packed_asset *assets_by_id(pack_writer *writer, size_t *total) {
    size_t count;
    const packed_asset *assets = writer_assets(writer, &count);
    *total = count + writer->plan.total - writer->plan.count;
    *total = *total > writer->plan.total ? *total : writer->plan.total;
    packed_asset *sorted = region_alloc(&writer->memory, *total, sizeof *sorted);
    uint32_t nothing = *total > count ? writer_own_blob(writer, NULL, sizeof(flyi_data) + 1) : 0;
    for (size_t i = 0; i < *total; i++) {
        sorted[i] = (packed_asset){.kind = FLY_ASSET_DATA, .name = "", .record = nothing};
    }
    for (size_t i = 0; i < count; i++) {
        sorted[assets[i].id - 1] = assets[i];
    }
    return sorted;
}

static void seal(fly_pack *pack) {
    uint32_t start = offsetof(fly_pack, version);
    pack->crc = flyi_crc32(0, flyi_pack_at(pack, start), pack->size - start);
}

const fly_pack *writer_finish(pack_writer *writer, const char *path) {
    if (writer->too_large) {
        report_error(at_file(path), "the pack is over the limit of %d MiB", MAX_PACK_BYTES >> 20);
        return NULL;
    }
    size_t count;
    const packed_asset *assets = assets_by_id(writer, &count);
    fly_pack header = {
        .magic = FLYI_PACK_MAGIC,
        .version = FLYI_PACK_VERSION,
        .asset_count = (uint16_t)count,
        .layout = FLYI_FNV_START,
        .entries = (uint32_t)writer->bytes.size,
    };
    // The last entry's kind ends in the zero byte that a pack must end in.
    for (size_t i = 0; i < count; i++) {
        flyi_entry entry = {writer_string(writer, assets[i].name), assets[i].record,
                            (uint32_t)assets[i].size, (uint32_t)assets[i].kind};
        buffer_add(&writer->bytes, &entry, sizeof entry);
        header.layout = flyi_fnv(header.layout, &entry.kind, 1);
        header.layout = flyi_fnv(header.layout, assets[i].name, strlen(assets[i].name) + 1);
    }
    if (count == 0) {
        buffer_add32(&writer->bytes, 0);
    }
    header.size = (uint32_t)writer->bytes.size;
    fly_pack *pack = memcpy(writer->bytes.bytes, &header, sizeof header);
    // The identity is read from a pack that has passed the check, and the checksum covers it.
    fly_logger logger = report_logger(path);
    seal(pack);
    if (fly_pack_check(pack, pack->size, &logger) != FLY_OK) {
        return NULL;
    }
    pack->identity = hash_for_play(pack);
    seal(pack);
    return pack;
}
