// A JSON list of characters and their widths. The glyphs stand in that order along one picture,
// `margin` apart. They are drawn a pixel apart, or with none after those listed as compactable.
#include "atlas.h"
#include "support/text.h"

static int character_in(json_file *file, const cJSON *owner, const cJSON *item) {
    const char *text = cJSON_IsString(item) ? item->valuestring : "";
    const uint32_t character = *text ? next_character(&text) : 0;
    if (!character || *text) {
        json_error(file, owner, "expected one character between quotes");
    }
    return (int)character;
}

bool read_font_strip(atlas *self, const char *path, const cJSON *root) {
    json_file file = {.path = path};
    const int height = json_required(&file, root, "characterHeight", 1, UINT8_MAX);
    self->draft->line_height = height;
    self->draft->baseline = height * 3 / 4;
    self->pages[0].at = json_place(&file, root);
    self->pages[0].name = json_text(&file, root, "image", NULL);
    const int margin = json_int(&file, root, "margin", 0, MAX_GLYPH_SIDE, 1);
    int x = 0;
    for (const cJSON *item = json_items(&file, root, "characterMapping"); item && !file.failed;
         item = item->next) {
        const int width = json_required(&file, item, "width", 0, MAX_GLYPH_SIDE);
        const atlas_glyph glyph = {.at = json_place(&file, item),
                                   .id = character_in(&file, item, json_member(item, "char")),
                                   .x = x,
                                   .width = width,
                                   .height = height,
                                   .advance = width + 1};
        x += width + margin;
        file.failed = file.failed || !add_atlas_glyph(self, &glyph);
        for (const cJSON *before = json_items(&file, item, "compactablePrecursors");
             before && !file.failed; before = before->next) {
            const int first = character_in(&file, before, before);
            file.failed = file.failed || !add_atlas_pair(self, glyph.at, first, glyph.id, -1);
        }
    }
    return !file.failed;
}
