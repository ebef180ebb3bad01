// `flywheel render`.
#include "commands/render.h"

#include <stdlib.h>
#include <string.h>

#include "assets/pack.h"
#include "commands/cli.h"
#include "output/generate.h"
#include "sound/sound.h"
#include "support/files.h"

static renderer *const renderers[FLYI_ASSET_KINDS] = {
    [FLY_ASSET_IMAGE] = render_image, [FLY_ASSET_MAP] = render_map,
    [FLY_ASSET_SOUND] = render_sound, [FLY_ASSET_MUSIC] = render_sound,
    [FLY_ASSET_FONT] = render_font,
};

static bool read_index(const char *flag, const char *text, int *index) {
    text = text ? text : "0";
    if (!*text || text[strspn(text, "0123456789")] || strlen(text) > 9) {
        return refuse(at_file(NULL), "%s takes a number from 0, not \"%s\"", flag, text);
    }
    *index = (int)strtol(text, NULL, 10);
    return true;
}

static bool read_flags(const arguments *given, render_request *request, int *level) {
    const char *color = given->background ? given->background : "000000";
    color += *color == '#';
    if (strlen(color) != 6 || strspn(color, "0123456789abcdefABCDEF") != 6) {
        return refuse(at_file(NULL), "--background takes RRGGBB, not \"%s\"", color);
    }
    request->background = FLY_BLACK | (fly_color)strtoul(color, NULL, 16);
    if (!read_index("--frame", given->frame, &request->frame) ||
        !read_index("--level", given->level, level)) {
        return false;
    }
    return !is_folder(request->path) ||
           refuse(at_file(request->path), "render takes a file, not a folder");
}

static bool render_asset(const arguments *given, render_request *request) {
    // The file's own asset is the first that has a name.
    for (request->asset = 1; !*fly_asset_name(request->pack, request->asset); request->asset++) {
    }
    fly_asset_kind kind = fly_asset_kind_of(request->pack, request->asset);
    place at = at_file(request->path);
    if (!renderers[kind]) {
        return refuse(at, "%s cannot be drawn or played", kind_name(kind));
    }
    if (request->frame && kind != FLY_ASSET_IMAGE) {
        warning(at, "--frame is for images; ignored");
    }
    if (request->text && kind != FLY_ASSET_FONT) {
        warning(at, "--text is for fonts; ignored");
    }
    if (request->tile_layers && kind != FLY_ASSET_MAP) {
        warning(at, "--tile-layers is for maps; ignored");
    }
    buffer out = {0};
    bool done = renderers[kind](request, &out) &&
                write_files(&(source){given->output, out.bytes, out.size}, 1);
    buffer_free(&out);
    return done;
}

static const char *real_identity(region *memory, const char *path) {
    return path_identity(memory, path_target(memory, path));
}

static bool spares(arguments *given, const char *input) {
    region *memory = &given->memory;
    return strcmp(real_identity(memory, input), real_identity(memory, given->output)) != 0 ||
           refuse(at_file(given->output),
                  "the output would overwrite the input; give -o another name");
}

// A map is often named as its tile sheet is, and a sheet as its picture.
static bool spares_all_that_was_read(arguments *given, const job *work) {
    const char *const *paths = (const char *const *)work->dependencies.bytes;
    for (size_t i = 0; i < work->dependencies.size / sizeof *paths; i++) {
        if (!spares(given, paths[i])) {
            return false;
        }
    }
    return true;
}

int run_render(arguments *given) {
    render_request request = {
        .path = given->paths[0], .text = given->text, .tile_layers = given->tile_layers != NULL};
    int level;
    if (!read_flags(given, &request, &level)) {
        return STATUS_USAGE;
    }
    if (!spares(given, request.path)) {
        return STATUS_USAGE;
    }
    job work = {.pack = writer_create(),
                .still = true,
                .tile_layers_only = request.tile_layers,
                .one_level = true,
                .level = level};
    request.pack = build_pack(&work, given, request.path);
    if (request.pack && given->level && !work.has_levels) {
        warning(at_file(request.path), "--level is for LDtk projects; ignored");
    }
    request.map_frame = work.map_frame;
    bool done =
        request.pack && spares_all_that_was_read(given, &work) && render_asset(given, &request);
    writer_destroy(work.pack);
    job_free(&work);
    return done ? STATUS_OK : STATUS_FAILED;
}
