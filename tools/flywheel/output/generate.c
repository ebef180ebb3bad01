#include "output/generate.h"

#include <ctype.h>
#include <string.h>

#include "support/lookup.h"
#include "support/report.h"

#define BANNER "// Made by `flywheel pack`; do not edit.\n"

static const struct {
    const char *name, *prefix;
} kinds[] = {
    [FLY_ASSET_NONE] = {"none", "NONE"},           [FLY_ASSET_IMAGE] = {"image", "IMAGE"},
    [FLY_ASSET_ANIMATION] = {"animation", "ANIM"}, [FLY_ASSET_MAP] = {"map", "MAP"},
    [FLY_ASSET_FONT] = {"font", "FONT"},           [FLY_ASSET_SOUND] = {"sound", "SOUND"},
    [FLY_ASSET_MUSIC] = {"music", "MUSIC"},        [FLY_ASSET_DATA] = {"data", "DATA"},
};

const char *kind_name(fly_asset_kind kind) {
    return kinds[kind].name;
}

// Takes a character from UTF-8. A byte that starts no valid one is taken for Latin-1.
static uint32_t next_character(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : bytes[0] >= 0xC0;
    uint32_t code = more ? bytes[0] & 0x3FU >> more : bytes[0];
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            *text += 1;
            return bytes[0];
        }
        code = code << 6 | (bytes[i] & 0x3F);
    }
    *text += 1 + more;
    return code;
}

// The capital or digit that stands for a character; 0 if none does.
static char plain_letter(uint32_t code) {
    static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOO_OUUUUYTSAAAAAAACEEEEIIIIDNOOOOO_OUUUUYTY"
                                "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIIIIIJJKKKLLLLLLL"
                                "LLLNNNNNNNNNOOOOOOOORRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS";
    if (code >= 0xC0 && code - 0xC0 < sizeof latin - 1) {
        return latin[code - 0xC0];
    }
    if (code >= 'a' && code <= 'z') {
        return (char)(code - 'a' + 'A');
    }
    return (char)((code >= 'A' && code <= 'Z') || (code >= '0' && code <= '9') ? code : 0);
}

char *identifier_of(region *memory, const char *name) {
    buffer id = {0};
    bool gap = false;
    while (*name) {
        uint32_t code = next_character(&name);
        char letter = plain_letter(code);
        if (code >= 0x300 && code < 0x370) {
            continue; // an accent by itself, as macOS stores them
        }
        if (letter == '_' || (!letter && code < 0xC0)) {
            gap = id.size > 0;
            continue;
        }
        buffer_format(&id, "%s", gap ? "_" : "");
        gap = false;
        if (letter) {
            buffer_add8(&id, (uint8_t)letter);
        } else {
            buffer_format(&id, "U%04X", (unsigned)code);
        }
    }
    return buffer_keep(&id, memory);
}

char *constant_of(region *memory, fly_asset_kind kind, const char *name) {
    return region_format(memory, "%s_%s", kinds[kind].prefix, identifier_of(memory, name));
}

bool check_constants(const pack_writer *writer) {
    size_t count;
    const packed_asset *assets = writer_assets(writer, &count);
    region memory = {0};
    lookup taken = {0};
    bool distinct = true;
    for (const packed_asset *asset = assets; count--; asset++) {
        const char *constant = constant_of(&memory, asset->kind, asset->name);
        void **owner = lookup_place(&taken, &memory, constant, strlen(constant));
        if (*asset->name && *owner) {
            const packed_asset *first = *owner;
            distinct = refuse(at_file(asset->source),
                              "\"%s\" and \"%s\" of %s would both be %s; rename one, or give it a "
                              "`name` in assets.ini",
                              asset->name, first->name, first->source, constant);
        } else if (*asset->name) {
            *owner = (void *)asset;
        }
    }
    region_free(&memory);
    return distinct;
}

bool is_handwritten(source file) {
    const char *text = (const char *)file.bytes;
    return strncmp(text, BANNER, strlen(BANNER) - 1) != 0 && strpbrk(text, "#;");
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
    for (size_t i = 0; i < count; i++) {
        if (*assets[i].name) {
            buffer_format(out, "    %s = %zu, // ",
                          constant_of(&memory, assets[i].kind, assets[i].name), i + 1);
            add_quoted(out, assets[i].name);
            buffer_add8(out, '\n');
        }
    }
    buffer_format(out, "};\n\n#endif\n");
    region_free(&memory);
}

void generate_source(buffer *out, const fly_pack *pack, const char *name) {
    region memory = {0};
    const char *symbol = symbol_of(&memory, name);
    size_t count = fly_pack_size(pack) / 4;
    buffer_format(out,
                  BANNER "#include <stdint.h>\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
                         "extern const uint32_t %s_pack_words[];\n#ifdef __cplusplus\n}\n#endif\n\n"
                         "const uint32_t %s_pack_words[%zu] = {",
                  symbol, symbol, count);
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
