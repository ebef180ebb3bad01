// `flywheel info`.
#include <flywheel/replay.h>

#include <string.h>

#include "assets/map.h"
#include "assets/sprite.h"
#include "commands/cli.h"
#include "font/font.h"
#include "output/generate.h"
#include "sound/sound.h"
#include "strings/catalog.h"
#include "support/files.h"

static void describe_image(FILE *out, const fly_pack *pack, fly_asset image) {
    fly_image_info info = fly_image_get(pack, image);
    fprintf(out, "%dx%d, %d frame%s, pivot (%d, %d)", info.width, info.height, info.frame_count,
            info.frame_count == 1 ? "" : "s", info.pivot_x, info.pivot_y);
    const flyi_sprite *sprite = flyi_sprite_of(pack, image);
    const flyi_slice *keys = flyi_pack_at(pack, sprite->slices);
    for (uint32_t i = 0; i < sprite->slice_count; i++) {
        if (i == 0 || keys[i].name != keys[i - 1].name) {
            fprintf(out, ", slice \"%s\"", flyi_pack_string(pack, keys[i].name));
        }
    }
}

static void describe_animation(FILE *out, const fly_pack *pack, fly_asset animation) {
    const flyi_animation *record = flyi_pack_asset(pack, animation, FLY_ASSET_ANIMATION);
    fprintf(out, "%u steps in %u ms, ", record->step_count, record->duration_ms);
    fprintf(out,
            record->repeat == 0   ? "loops"
            : record->repeat == 1 ? "once"
                                  : "%d times",
            record->repeat);
}

static void describe_map(FILE *out, const fly_pack *pack, fly_asset map) {
    static const char *const kinds[] = {"", "tile", "image", "object"};
    fly_map_info info = fly_map_get(pack, map);
    fprintf(out, "%dx%d cells of %dx%d, %d tiles, %d objects%s", info.columns, info.rows,
            info.tile_width, info.tile_height, info.tile_count, info.object_count,
            fly_map_terrain(pack, map).kinds ? "" : ", no collision");
    const char *world =
        flyi_pack_string(pack, flyi_map_extension_of(flyi_map_of(pack, map))->world);
    if (*world) {
        fprintf(out, "\n%27sat (%d, %d) in \"%s\"", "", info.world_x, info.world_y, world);
    }
    for (int32_t i = 0; i < info.neighbor_count; i++) {
        fprintf(out, "%s\"%s\"", i ? ", " : ", beside ", fly_asset_name(pack, info.neighbors[i]));
    }
    for (int32_t i = 0; i < info.layer_count; i++) {
        fly_layer_info layer = fly_map_layer(pack, map, i);
        fprintf(out, "\n%27s%s layer %d \"%s\"%s", "", kinds[layer.kind], i, layer.name,
                layer.visible ? "" : ", hidden");
    }
}

static void describe_data(FILE *out, const fly_pack *pack, fly_asset data) {
    size_t size;
    fly_asset_data(pack, data, &size);
    fprintf(out, "%zu bytes", size);
}

// Each prints the particulars of an asset, with no newline at the end.
static void (*const describers[FLYI_ASSET_KINDS])(FILE *, const fly_pack *, fly_asset) = {
    [FLY_ASSET_IMAGE] = describe_image, [FLY_ASSET_ANIMATION] = describe_animation,
    [FLY_ASSET_MAP] = describe_map,     [FLY_ASSET_SOUND] = describe_sound,
    [FLY_ASSET_MUSIC] = describe_sound, [FLY_ASSET_FONT] = describe_font,
    [FLY_ASSET_DATA] = describe_data,   [FLY_ASSET_LANGUAGE] = describe_language,
};

// An asset is charged with what it added to the pack, so shared data counts for its first user.
// Unnamed assets are part of the next that has a name.
static void describe_pack(arguments *given, const fly_pack *pack) {
    const flyi_entry *entries = flyi_pack_at(pack, pack->entries);
    fprintf(given->out, "%5s %9s  %-10s%s\n", "id", "flash", "kind", "constant");
    size_t size = 0, strings = 0, strings_size = 0;
    for (uint32_t id = 1; id <= pack->asset_count; id++) {
        fly_asset_kind kind = fly_asset_kind_of(pack, (fly_asset)id);
        const char *name = fly_asset_name(pack, (fly_asset)id);
        if (kind == FLY_ASSET_STRING) {
            strings++;
            strings_size += entries[id - 1].size;
            continue;
        }
        size += entries[id - 1].size;
        if (!*name) {
            continue;
        }
        fprintf(given->out, "%5u %9zu  %-10s%-24s ", id, size, kind_name(kind),
                constant_of(&given->memory, kind, name));
        if (describers[kind]) {
            describers[kind](given->out, pack, (fly_asset)id);
        }
        fputc('\n', given->out);
        size = 0;
    }
    if (strings) {
        fprintf(given->out, "%5s %9zu  %-10s%-24s the keys and index of %zu\n", "", strings_size,
                "strings", "STRING_...", strings);
    }
    fprintf(given->out, "%5s %9u  bytes of flash in all\n", "", pack->size);
}

static bool describe_pack_file(arguments *given, source file) {
    fly_logger logger = report_logger(file.path);
    const fly_pack *pack = (const fly_pack *)file.bytes;
    if (fly_pack_check(pack, file.size, &logger) != FLY_OK) {
        return false;
    }
    fprintf(given->out, "%s: an asset pack, format %d, identity %08x\n", file.path, pack->version,
            fly_pack_identity(pack));
    describe_pack(given, pack);
    return true;
}

static bool describe_recording(arguments *given, source file) {
    fly_logger logger = report_logger(file.path);
    fly_buffer stored = {(void *)file.bytes, file.size, file.size};
    fly_recording_info info;
    if (fly_recording_inspect(fly_buffer_source(&stored), &info, &logger) != FLY_OK) {
        return false;
    }
    fprintf(given->out, "%s: a recording, format %u, %zu bytes\n", file.path, info.format_version,
            file.size);
    fprintf(given->out, "  game \"%s\", version %u; simulation version %u\n", info.title,
            info.game_version, info.simulation_version);
    fprintf(given->out, "  %u ticks at %u a second%s; seed %u; %u saves\n", info.ticks,
            info.tick_rate, info.complete ? "" : ", cut short", info.seed, info.saves);
    return true;
}

static bool describe_save(arguments *given, source file) {
    fly_save_info info;
    fly_result result = fly_save_inspect(file.bytes, file.size, &info);
    if (result != FLY_OK) {
        return refuse(at_file(file.path), "the save cannot be read: %s", fly_result_string(result));
    }
    fprintf(given->out, "%s: a save of %zu bytes, holding %u bytes of a game's version %u\n",
            file.path, file.size, info.size, info.version);
    return true;
}

// The engine's own files, known by their first bytes or, should those be damaged, their extension.
static const struct {
    const char *magic, *extension;
    bool (*describe)(arguments *given, source file);
} stored_files[] = {
    {"FLYP", "flypack", describe_pack_file},
    {"FLYR", "flyrec", describe_recording},
    {"FLYS", "sav", describe_save},
};

static bool describe_sources(arguments *given) {
    job work = {.pack = writer_create()};
    const fly_pack *pack = build_pack(&work, given, given->paths[0]);
    if (pack) {
        describe_pack(given, pack);
    }
    writer_destroy(work.pack);
    job_free(&work);
    return pack;
}

static bool describe(arguments *given) {
    const char *path = given->paths[0];
    if (given->path_count > 1 || is_folder(path)) {
        return describe_sources(given);
    }
    source file;
    if (!read_file(&given->memory, at_file(path), path, &file)) {
        return false;
    }
    for (size_t i = 0; i < FLY_COUNT(stored_files); i++) {
        const char *magic = stored_files[i].magic;
        if (strncmp((const char *)file.bytes, magic, strlen(magic)) == 0 ||
            strcmp(path_extension(path), stored_files[i].extension) == 0) {
            return stored_files[i].describe(given, file);
        }
    }
    return describe_sources(given);
}

int run_info(arguments *given) {
    return describe(given) ? STATUS_OK : STATUS_FAILED;
}
