#include "output/generate.h"

#include <ctype.h>
#include <string.h>

#include "encode/encode.h"
#include "sound/sound.h"

#define BANNER "// Made by `flywheel pack`; do not edit.\n"

// Any mark of code or of a comment counts. In UTF-16 it comes after zero bytes.
bool is_handwritten(source file) {
    bool has_code = false;
    for (const char *mark = "#;(/"; *mark && !has_code; mark++) {
        has_code = memchr(file.bytes, *mark, file.size) != NULL;
    }
    return has_code && strncmp((const char *)file.bytes, BANNER, strlen(BANNER) - 1) != 0;
}

// Writes text as a string literal that is harmless inside any comment too.
static void add_quoted(buffer *out, const char *text) {
    buffer_add8(out, '"');
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++) {
        bool plain = *byte >= ' ' && *byte < 0x7F && !strchr("\"\\?*", *byte);
        buffer_format(out, plain ? "%c" : "\\%03o", *byte);
    }
    buffer_add8(out, '"');
}

// The stem of the pack's own symbols, which keeps the case of NAME.
static char *symbol_of(region *memory, const char *name) {
    char *symbol =
        region_format(memory, "%s%s", isalpha((unsigned char)*name) ? "" : "assets_", name);
    for (char *at = symbol; *at; at++) {
        *at = isalnum((unsigned char)*at) ? *at : (char)'_';
    }
    return symbol;
}

void generate_header(buffer *out, const pack_writer *writer, const char *name) {
    region memory = {0};
    const char *symbol = symbol_of(&memory, name);
    const char *guard = identifier_of(&memory, symbol);
    buffer_format(out,
                  BANNER "#ifndef %s_FLYPACK_H\n#define %s_FLYPACK_H\n\n"
                         "#include <flywheel/assets.h>\n\n"
                         "FLY_BEGIN_DECLS\nextern const uint32_t %s_pack_words[];\n"
                         "FLY_END_DECLS\n\n"
                         "#define %s_pack ((const fly_pack *)%s_pack_words)\n\nenum {\n",
                  guard, guard, symbol, symbol, symbol);
    size_t count;
    const packed_asset *assets = writer_assets(writer, &count);
    bool has_map = false;
    for (size_t i = 0; i < count; i++) {
        has_map |= assets[i].kind == FLY_ASSET_MAP;
        if (has_constant(&assets[i])) {
            buffer_format(out, "    %s = %d, // ",
                          constant_of(&memory, assets[i].kind, assets[i].name), assets[i].id);
            add_quoted(out, assets[i].name);
            buffer_add8(out, '\n');
        }
    }
    buffer_format(out, "};\n\n");
    if (!has_map) {
        buffer_format(
            out,
            "// Lets FLY_GAME leave out the code for maps.\n#undef FLY_PACK_WITHOUT_MAPS_\n"
            "#define FLY_PACK_WITHOUT_MAPS_ %s_pack\n\n",
            symbol);
    }
    buffer_format(out, "#endif\n");
    region_free(&memory);
}

static void add_need(void *out, const char *symbol) {
    buffer_format(out,
                  "extern const char %s[];\n"
                  "__attribute__((used)) static const void *const needs_%s = %s;\n",
                  symbol, symbol, symbol);
}

// Names the parts of the engine that the pack needs, as FLYI_NEEDS of base/link.h does. Defining
// flyi_pack_painters and flyi_pack_players keeps out the library's own, which need them all.
static void add_needs(buffer *out, const fly_pack *pack) {
    buffer_format(out, "#if defined(FLY_LINK_BY_USE) && FLY_LINK_BY_USE\n"
                       "extern const char flyi_pack_painters __attribute__((weak));\n"
                       "const char flyi_pack_painters = 0;\n"
                       "extern const char flyi_pack_players __attribute__((weak));\n"
                       "const char flyi_pack_players = 0;\n");
    name_painters(pack, add_need, out);
    name_players(pack, add_need, out);
    buffer_format(out, "#endif\n");
}

void generate_source(buffer *out, const fly_pack *pack, const char *name) {
    region memory = {0};
    const char *symbol = symbol_of(&memory, name);
    size_t count = fly_pack_size(pack) / 4;
    buffer_format(out,
                  BANNER "#include <stdint.h>\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
                         "extern const uint32_t %s_pack_words[];\n",
                  symbol);
    add_needs(out, pack);
    buffer_format(out, "#ifdef __cplusplus\n}\n#endif\n\nconst uint32_t %s_pack_words[%zu] = {",
                  symbol, count);
    const uint32_t *words = (const uint32_t *)pack;
    for (size_t i = 0; i < count; i++) {
        // By hand, because printf would take most of the time that a large pack needs.
        char item[] = "\n0x00000000,";
        for (int digit = 0; digit < 8; digit++) {
            item[10 - digit] = "0123456789abcdef"[words[i] >> 4 * digit & 15];
        }
        size_t skip = i % 8 != 0;
        buffer_add(out, item + skip, sizeof item - 1 - skip);
    }
    buffer_format(out, "\n};\n");
    region_free(&memory);
}

static void add_make_path(buffer *out, const char *path) {
    for (; *path; path++) {
        const char *escape = *path == '$' ? "$" : *path == ' ' || *path == '#' ? "\\" : "";
        buffer_format(out, "%s%c", escape, *path);
    }
}

void generate_depfile(buffer *out, const char *target, const char *const *paths, size_t count) {
    add_make_path(out, target);
    buffer_add8(out, ':');
    for (size_t i = 0; i < count; i++) {
        buffer_format(out, " \\\n  ");
        add_make_path(out, paths[i]);
    }
    buffer_add8(out, '\n');
}
