#include "commands/advice.h"

#include <stdlib.h>

#include "assets/sound.h"
#include "output/names.h"

#define LARGEST_SHOWN 4

// The room for a program and its pack.
static const struct {
    int kib;
    const char *what;
} rooms[] = {
    {1024, "the 1 MiB that ESP-IDF gives a program by default"},
    {2048 - 128, "the 2 MiB of a Raspberry Pi Pico, less its saves"},
    {4096, "the 4 MiB of most ESP32 boards"},
};

typedef struct asset_cost {
    fly_asset id;
    size_t size;
} asset_cost;

static int compare_costs(const void *first, const void *second) {
    const asset_cost *a = first;
    const asset_cost *b = second;
    return a->size != b->size ? (a->size < b->size) - (a->size > b->size) : a->id - b->id;
}

static const char *advice_for(job *work, const fly_pack *pack, const packed_asset *asset) {
    if (asset->kind == FLY_ASSET_IMAGE && job_is_tile_sheet(work, asset->source)) {
        return "a map, sheet or font has its own copy of this, so `skip = yes` may do";
    }
    if (asset->kind == FLY_ASSET_SOUND || asset->kind == FLY_ASSET_MUSIC) {
        const flyi_sound *sound = flyi_pack_at(pack, asset->record);
        return sound->encoding == FLYI_SOUND_PCM || sound->encoding == FLYI_SOUND_PCM8
                   ? "`encoding = adpcm` takes a quarter, and `rate = 11025` less again"
               : sound->encoding == FLYI_SOUND_ADPCM
                   ? "a lower `rate` takes less, and a MIDI file or a module far less"
                   : "a shorter tune, or smaller samples, would take less";
    }
    switch (asset->kind) {
    case FLY_ASSET_IMAGE:
        return "16 colours or fewer, with no soft edges, take least; so does cutting it into tiles";
    case FLY_ASSET_MAP:
        return "each tile layer takes two bytes a cell, and an image layer takes its whole picture";
    case FLY_ASSET_FONT:
        return "`characters` can name only those that the game shows";
    default:
        return "`skip = yes` leaves it out";
    }
}

static void list_largest(job *work, const fly_pack *pack) {
    size_t count;
    const packed_asset *assets = writer_assets(work->pack, &count);
    asset_cost *costs = region_alloc(&work->memory, count + 1, sizeof *costs);
    size_t named = 0;
    // An asset with no name is part of the next that has one.
    for (size_t i = 0; i < count; i++) {
        costs[named].id = assets[i].id;
        costs[named].size += assets[i].size;
        named += *assets[i].name != 0;
    }
    qsort(costs, named, sizeof *costs, compare_costs);
    for (size_t i = 0; i < named && i < LARGEST_SHOWN; i++) {
        const packed_asset *asset = writer_find(work->pack, costs[i].id);
        report_note(at_file(asset->source), "%s takes %zu KiB; %s",
                    constant_of(&work->memory, asset->kind, asset->name),
                    (costs[i].size + 1023) >> 10, advice_for(work, pack, asset));
    }
}

void warn_if_too_large(job *work, const fly_pack *pack, const char *label) {
    int kib = (int)((fly_pack_size(pack) + 1023) >> 10);
    const char *room = NULL;
    for (size_t i = 0; !work->flash_kib && i < FLY_COUNT(rooms); i++) {
        room = kib > rooms[i].kib ? rooms[i].what : room;
    }
    if (work->flash_kib && kib > work->flash_kib) {
        room = region_format(&work->memory, "the %d KiB that the option gives", work->flash_kib);
    }
    if (room) {
        warning(at_file(label),
                "the pack takes %d KiB of flash, and will not fit %s; in " OPTIONS_FILE
                ", `flash = 16M` or `flash = none` says what room there is",
                kib, room);
        list_largest(work, pack);
    }
}
