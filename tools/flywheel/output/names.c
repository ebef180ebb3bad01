#include "output/names.h"

#include <string.h>

#include "support/lookup.h"
#include "support/text.h"

static const struct {
    const char *name, *prefix;
} kinds[] = {
    [FLY_ASSET_NONE] = {"none", "NONE"},
    [FLY_ASSET_IMAGE] = {"image", "IMAGE"},
    [FLY_ASSET_ANIMATION] = {"animation", "ANIM"},
    [FLY_ASSET_MAP] = {"map", "MAP"},
    [FLY_ASSET_FONT] = {"font", "FONT"},
    [FLY_ASSET_SOUND] = {"sound", "SOUND"},
    [FLY_ASSET_MUSIC] = {"music", "MUSIC"},
    [FLY_ASSET_DATA] = {"data", "DATA"},
    [FLY_ASSET_LANGUAGE] = {"language", "LANGUAGE"},
    [FLY_ASSET_STRING] = {"string", "STRING"},
};

const char *kind_name(fly_asset_kind kind) {
    return kinds[kind].name;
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
        if (has_constant(asset) && *owner) {
            const packed_asset *first = *owner;
            distinct = refuse(at_file(asset->source),
                              "\"%s\" and \"%s\" of %s would both be %s; rename one, or give it a "
                              "`name` in assets.ini",
                              asset->name, first->name, first->source, constant);
        } else if (has_constant(asset)) {
            *owner = (void *)asset;
        }
    }
    region_free(&memory);
    return distinct;
}
