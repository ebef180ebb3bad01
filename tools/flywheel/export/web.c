// For the web: the page's files, or all of them in one.
#include <glib.h>
#include <string.h>

#include "export/platform.h"
#include "support/files.h"

#define PAGE "index.html"
#define MODULE "game.wasm.gz"

static const char *text_of(const bundle *files, const char *name) {
    const bundle_file *file = bundle_find(files, name);
    return file ? (const char *)file->contents.bytes : "";
}

// Puts `with` in place of the first match for a pattern in the page.
static bool replace(const bundle *files, const char *pattern, const char *with) {
    const char *text = text_of(files, PAGE);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start, end;
    if (!g_regex_match(regex, text, 0, &match) || !g_match_info_fetch_pos(match, 0, &start, &end)) {
        return refuse(at_file(PAGE), "the engine's page has no %s; is it another version's?",
                      pattern);
    }
    const char *page = region_format(files->memory, "%.*s%s%s", start, text, with, text + end);
    bundle_find(files, PAGE)->contents = (source){PAGE, (const uint8_t *)page, strlen(page)};
    return true;
}

// The script shows the game's own title once it runs. This one is for previews of links.
static bool set_title(const bundle *files, const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *title = g_markup_printf_escaped("<title>%s</title>", valid);
    return replace(files, "<title>.*</title>", title);
}

static bool add_licence(const bundle *files, const project *game) {
    const char *path = path_join(files->memory, game->engine, "LICENSE");
    source licence;
    return read_file(files->memory, at_file(path), path, &licence) &&
           replace(files, "</head>",
                   region_format(files->memory,
                                 "<!-- Made with the Flywheel engine.\n\n%s--></head>",
                                 (const char *)licence.bytes));
}

static bool gather(bundle *files, const project *game, const project_build *build) {
    const char *page = region_format(files->memory, "%s/web/%s", build->folder, build->game_target);
    files->mark = MODULE;
    return bundle_add_folder(files, "", page) && add_licence(files, game) &&
           set_title(files, build->game_name);
}

// esbuild has made the script and the style safe to stand between tags.
bool write_page(const bundle *files, const char *path) {
    region *memory = files->memory;
    const bundle_file *module = bundle_find(files, MODULE);
    if (!module) {
        return refuse(at_file(MODULE), "the build did not make this file");
    }
    g_autofree char *base64 = g_base64_encode(module->contents.bytes, module->contents.size);
    const char *style = region_format(memory, "<style>%s</style>", text_of(files, "style.css"));
    const char *scripts = region_format(
        memory, "<script id=\"module\" type=\"application/gzip\">%s</script>\n<script>%s</script>",
        base64, text_of(files, "page.js"));
    if (!replace(files, "<script src=\"page.js\".*</script>", scripts) ||
        !replace(files, "<link .*href=\"style.css\".*>", style)) {
        return false;
    }
    source page = bundle_find(files, PAGE)->contents;
    return write_with_folders(memory, (source){path, page.bytes, page.size});
}

const platform web_platform = {
    .name = "web",
    .toolchain = "wasm.cmake",
    .programs = {{"clang", "clang"},
                 {"wasm-ld", "lld"},
                 {"llvm-ar", "llvm"},
                 {"esbuild", "esbuild"}},
    .gather = gather,
};
