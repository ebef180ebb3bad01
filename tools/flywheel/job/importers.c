#include "job/importers.h"

#include <string.h>
#include <strings.h>

#include "aseprite/aseprite.h"
#include "assets/pack.h"
#include "font/font.h"
#include "picture/picture.h"
#include "sound/sound.h"
#include "support/files.h"
#include "tiled/tiled.h"

// Maps come first, so that it is known which images are only their tile sheets.
static const file_type types[] = {
    {"tmx tmj", import_tiled},
    {"json xml", import_if_tiled},
    {"png jpg jpeg", import_picture},
    {"aseprite ase", import_aseprite},
    {"bdf ttf otf ttc", import_font},
    {"wav wave ogg oga opus flac mp3 aif aiff aifc au snd caf voc w64 rf64 8svx", import_sample},
    {"mid midi smf kar rmi", import_midi},
    {"song", import_song},
    {"sfx", import_effect},
    {"bin dat", import_data},
    {"tsx tsj tx tj tiled-project tiled-session world ini gpl md c h d flypack", NULL},
};

static bool lists(const char *words, const char *word) {
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && strncasecmp(words, word, length) == 0) {
            return true;
        }
        words += length + (words[length] != 0);
    }
    return false;
}

const file_type *file_type_of(const char *path) {
    for (size_t i = 0; i < FLY_COUNT(types); i++) {
        if (lists(types[i].extensions, path_extension(path))) {
            return &types[i];
        }
    }
    return NULL;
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
