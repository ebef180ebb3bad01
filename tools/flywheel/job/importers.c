#include "job/importers.h"

#include <string.h>
#include <strings.h>

#include "aseprite/aseprite.h"
#include "assets/pack.h"
#include "font/font.h"
#include "job/job.h"
#include "ldtk/ldtk.h"
#include "picture/json_sheet.h"
#include "sound/sound.h"
#include "support/files.h"
#include "tiled/tiled.h"

static importer import_document, import_text;

// Maps come first in each round, so that it is known which images are only their tile sheets.
static const file_type types[] = {
    {"tmx tmj", import_tiled, false},
    {"json xml", import_document, false},
    {"png jpg jpeg", import_picture, false},
    {"aseprite ase", import_aseprite, false},
    {"bdf ttf otf ttc", import_font, false},
    {"wav wave ogg oga opus flac mp3 aif aiff aifc au snd caf voc w64 rf64 8svx", import_sample,
     false},
    {"mid midi smf kar rmi", import_midi, false},
    {"song", import_song, false},
    {"sfx", import_effect, false},
    {"bin dat", import_data, false},
    {"tsx tsj tx tj tiled-project tiled-session ini gpl md c h d flypack", NULL, false},
    {"ldtk", import_ldtk, true},
    {"ldtkl", import_ldtk_level, true},
    {"fnt", import_font, true},
    {"txt", import_text, true},
    {"mod xm s3m it", import_module, true},
    {"bmp dib gif webp", import_picture, true},
    {"world", import_tiled_world, true},
    {"svg ico icns", import_picture, true},
    {"csv tsv", import_string_table, true},
    {"po pot", import_po, true},
};

// A word's place in a list, or -1.
static int index_in(const char *words, const char *word) {
    for (int index = 0; *words; index++) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && strncasecmp(words, word, length) == 0) {
            return index;
        }
        words += length + (words[length] != 0);
    }
    return -1;
}

const file_type *file_type_of(const char *path) {
    for (size_t i = 0; i < FLY_COUNT(types); i++) {
        if (index_in(types[i].extensions, path_extension(path)) >= 0) {
            return &types[i];
        }
    }
    return NULL;
}

int early_rank(const file_type *type) {
    // Release 1 knew .world as a file that is no asset, and no other late type at all.
    type = type && type->run == import_tiled_world ? file_type_of(OPTIONS_FILE) : type;
    return type && !type->late ? (int)(type - types) : -1;
}

bool holds_strings(const file_type *type) {
    return type && (type->run == import_string_table || type->run == import_po);
}

int source_rank(const char *path) {
    int rank =
        index_in("aseprite ase tmx tmj ldtk png bmp gif wav aiff aif flac ogg ttf otf sfx song",
                 path_extension(path));
    return rank < 0 ? INT16_MAX : rank;
}

char *known_extensions(region *memory) {
    buffer text = {0};
    for (size_t i = 0; i < FLY_COUNT(types); i++) {
        if (types[i].run) {
            buffer_format(&text, "%s%s", text.size ? " " : "", types[i].extensions);
        }
    }
    return buffer_keep(&text, memory);
}

bool import_data(import *in) {
    size_t size = sizeof(flyi_data) + in->file.size + 1;
    flyi_data *data = region_alloc(&in->memory, size, 1);
    data->size = (uint32_t)in->file.size;
    memcpy(data + 1, in->file.bytes, in->file.size);
    return import_add(in, FLY_ASSET_DATA, writer_blob(in->pack, data, size));
}

bool import_unknown(import *in) {
    place at = at_file(in->file.path);
    if (!job_is_named(in)) {
        warning(at, "not a known type of file; in " OPTIONS_FILE " give it `skip = yes`, or "
                    "`data = yes` to pack its bytes");
        return true;
    }
    return import_read(in, at, in->file.path, &in->file) &&
           refuse(at, "not a known type of file (%s); `--set data=yes` packs its bytes",
                  known_extensions(&in->memory));
}

static bool import_text(import *in) {
    return is_bitmap_font(in->file) ? import_font(in) : import_unknown(in);
}

static bool import_other_document(import *in, bool may_be_sheet) {
    if (is_bitmap_font(in->file)) {
        job_defer(in, import_font);
        return true;
    }
    bool is_sheet = false;
    if (may_be_sheet && !note_json_sheet(in, &is_sheet)) {
        return false;
    }
    if (!is_sheet) {
        warning(at_file(in->file.path),
                "not a Tiled map, a sheet or a font; in " OPTIONS_FILE " give it `skip = yes`, "
                "or `data = yes` to pack its bytes");
    }
    return true;
}

// Whether text has a word that each of our formats has. A game's own files are often not strict
// JSON, and must not fail a folder for that.
static bool may_be_ours(source file) {
    static const char *const words[] = {"\"layers\"",   "\"tilewidth\"", "\"frames\"",
                                        "\"template\"", "\"tileset\"",   "\"compressionlevel\"",
                                        "<map",         "<tileset",      "<template"};
    const char *text = (const char *)file.bytes;
    bool found = strlen(text) != file.size; // UTF-16, perhaps
    for (size_t i = 0; !found && i < FLY_COUNT(words); i++) {
        found = strstr(text, words[i]) != NULL;
    }
    return found;
}

static bool import_document(import *in) {
    if (!job_is_named(in) && !may_be_ours(in->file)) {
        return import_other_document(in, false);
    }
    bool is_tiled = false;
    bool is_json = strcasecmp(path_extension(in->file.path), "json") == 0;
    return import_if_tiled(in, &is_tiled) && (is_tiled || import_other_document(in, is_json));
}
