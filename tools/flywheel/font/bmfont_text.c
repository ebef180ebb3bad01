// The forms of a bitmap font's description that are text. Each of BMFont's is put into the shape
// that its XML has, so that one reader serves them all.
#include "atlas.h"
#include "support/files.h"
#include "support/json.h"
#include "support/text.h"
#include "tiled/document.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
#define MAX_VALUES 64 // on one line

typedef struct tag_reader {
    atlas *font;
    bool failed, has_common;
    int declared; // characters
} tag_reader;

// ---- Lines of the form: tag key=value key="value" ----

// A quoted value ends at a quote before a blank, since programs write letter=""" for that letter.
static char *end_of_value(char *value) {
    if (*value != '"') {
        return value + strcspn(value, BLANKS);
    }
    char *close = strchr(value + 1, '"');
    while (close && !strchr(BLANKS, close[1])) {
        close = strchr(close + 1, '"');
    }
    return close;
}

// Cuts the line up in place.
static bool parse_line(region *memory, node *root, place at, char *line) {
    line += strspn(line, BLANKS);
    if (!*line) {
        return true;
    }
    node *tag = add_node(memory, root, line, at);
    char *end = line + strcspn(line, BLANKS);
    for (int count = 0; *end; count++) {
        *end++ = '\0';
        char *key = end + strspn(end, BLANKS);
        end = key + strcspn(key, BLANKS "=");
        if (count == MAX_VALUES) {
            return refuse(at, "a line may have at most %d values", MAX_VALUES);
        }
        if (*end == '=') {
            char *value = end + 1;
            *end = '\0';
            end = end_of_value(value);
            if (!end) {
                return refuse(at, "the value of %s has no closing quote", key);
            }
            add_attribute(memory, tag, key, value + (*value == '"'));
        }
    }
    return true;
}

static node *parse_lines(region *memory, source text) {
    node *root = add_node(memory, NULL, "font", at_file(text.path));
    char *line = region_copy(memory, text.bytes, text.size);
    for (long number = 1; line; number++) {
        char *end = strchr(line, '\n');
        if (end) {
            *end = '\0';
        }
        if (number > MAX_ATLAS_GLYPHS + MAX_KERNING_PAIRS) {
            report_error(at_line(text.path, number), "a font may have at most %ld lines",
                         number - 1);
            return NULL;
        }
        if (!parse_line(memory, root, at_line(text.path, number), line)) {
            return NULL;
        }
        line = end ? end + 1 : NULL;
    }
    return root;
}

// ---- BMFont's JSON ----

static node *add_object(region *memory, node *root, const char *name, const cJSON *object) {
    node *tag = add_node(memory, root, name, at_line(root->at.path, object->valueint));
    for (const cJSON *member = object->child; member && member->string; member = member->next) {
        if (cJSON_IsString(member)) {
            add_attribute(memory, tag, member->string, member->valuestring);
        } else if (cJSON_IsNumber(member)) {
            add_attribute(memory, tag, member->string,
                          region_format(memory, "%.10g", member->valuedouble));
        }
    }
    return tag;
}

static node *tags_of_json(region *memory, const char *path, const cJSON *json) {
    static const char *const lists[][2] = {
        {"pages", "page"}, {"chars", "char"}, {"kernings", "kerning"}};
    node *root = add_node(memory, NULL, "font", at_file(path));
    if (json_member(json, "common")) {
        add_object(memory, root, "common", json_member(json, "common"));
    }
    for (size_t i = 0; i < FLY_COUNT(lists); i++) {
        const cJSON *list = json_member(json, lists[i][0]);
        int index = 0;
        for (const cJSON *item = list ? list->child : NULL; item; item = item->next, index++) {
            node *tag = add_object(memory, root, lists[i][1], item);
            if (cJSON_IsString(item)) {
                add_attribute(memory, tag, "id", region_format(memory, "%d", index));
                add_attribute(memory, tag, "file", item->valuestring);
            }
        }
    }
    return root;
}

// ---- Tags ----

// Reads numbers with blanks between them. Some programs write fractions, which are rounded.
static void read_numbers(tag_reader *self, const node *tag, const char *key, int count,
                         int *numbers) {
    const char *text = text_of(tag, key, NULL);
    bool sound = text != NULL;
    for (int i = 0; sound && i < count; i++) {
        char *end = NULL;
        const double number = strtod(text, &end);
        sound = end != text && number >= -MAX_ATLAS_NUMBER && number <= 1 << 24;
        numbers[i] = sound ? (int)(number + (number < 0 ? -0.5 : 0.5)) : 0;
        text = end;
    }
    if (!self->failed && (!sound || text[strspn(text, BLANKS)])) {
        report_error(tag->at, "%s needs %s, as %d number%s from %d to %d", tag->name, key, count,
                     count == 1 ? "" : "s", -MAX_ATLAS_NUMBER, 1 << 24);
        self->failed = true;
    }
}

static int number_of(tag_reader *self, const node *tag, const char *key) {
    int number = 0;
    read_numbers(self, tag, key, 1, &number);
    return number;
}

static int number_or(tag_reader *self, const node *tag, const char *key, int fallback) {
    return text_of(tag, key, NULL) ? number_of(self, tag, key) : fallback;
}

static bool read_char(tag_reader *self, const node *tag) {
    atlas_glyph glyph = {.at = tag->at};
    // BMFont writes the replacement's -1 as signed or as unsigned.
    glyph.id = strcmp(text_of(tag, "id", ""), "4294967295") ? number_of(self, tag, "id") : -1;
    glyph.x = number_of(self, tag, "x");
    glyph.y = number_of(self, tag, "y");
    glyph.width = number_of(self, tag, "width");
    glyph.height = number_of(self, tag, "height");
    glyph.left = number_or(self, tag, "xoffset", 0);
    glyph.top = number_or(self, tag, "yoffset", 0);
    glyph.advance = number_of(self, tag, "xadvance");
    glyph.page = number_or(self, tag, "page", 0);
    glyph.channels = number_or(self, tag, "chnl", 15);
    return !self->failed && add_atlas_glyph(self->font, &glyph);
}

static bool read_page(tag_reader *self, const node *tag) {
    const int id = number_or(self, tag, "id", 0);
    if (id < 0 || id >= MAX_FONT_PAGES || !text_of(tag, "file", NULL)) {
        return refuse(tag->at, "a page needs a file, and an id below %d", MAX_FONT_PAGES);
    }
    self->font->pages[id].at = tag->at;
    self->font->pages[id].name = text_of(tag, "file", NULL);
    return true;
}

static bool read_tag(tag_reader *self, const node *tag) {
    atlas *font = self->font;
    if (is_named(tag, "char")) {
        return read_char(self, tag);
    }
    if (is_named(tag, "page")) {
        return read_page(self, tag);
    }
    if (is_named(tag, "kerning")) {
        const int first = number_of(self, tag, "first"), second = number_of(self, tag, "second");
        return add_atlas_pair(font, tag->at, first, second, number_of(self, tag, "amount"));
    }
    if (is_named(tag, "common")) {
        self->has_common = true;
        font->draft->line_height = number_of(self, tag, "lineHeight");
        font->draft->baseline = number_or(self, tag, "base", font->draft->line_height);
        font->packed = number_or(self, tag, "packed", 0);
        font->alpha_holds = number_or(self, tag, "alphaChnl", HOLDS_GLYPH);
    } else if (is_named(tag, "chars")) {
        self->declared = number_or(self, tag, "count", 0);
    } else if (is_named(tag, "info") && !strcmp(text_of(tag, "unicode", ""), "0")) {
        const char *set = text_of(tag, "charset", "");
        if (*set && strcasecmp(set, "ANSI") != 0) {
            warning(tag->at, "the character set %s is not Unicode; its codes are taken as they are",
                    set);
        }
    }
    return true;
}

static bool read_tags(atlas *font, const node *root) {
    tag_reader self = {.font = font};
    for (const node *tag = root->child; tag; tag = tag->next) {
        bool read = read_tag(&self, tag) && !self.failed;
        for (const node *inner = tag->child; read && inner; inner = inner->next) {
            read = read_tag(&self, inner) && !self.failed;
        }
        if (!read) {
            return false;
        }
    }
    const int count = (int)(font->glyphs.size / sizeof(atlas_glyph));
    // Hiero counts one too many or too few, so only a larger gap is a sign of damage.
    if (count < self.declared - 1) {
        warning(root->at, "%d of %d characters are there, so the file may be cut short", count,
                self.declared);
    }
    return self.has_common ||
           refuse(root->at, "this is not a BMFont file, which has `common` and `char` entries");
}

// ---- FontBuilder's Divo XML ----

static int character_of(tag_reader *self, const node *tag, const char *key) {
    const char *text = text_of(tag, key, "");
    const uint32_t character = *text ? next_character(&text) : 0;
    if (!self->failed && (!character || *text)) {
        report_error(tag->at, "%s needs one character as its %s", tag->name, key);
        self->failed = true;
    }
    return (int)character;
}

// It names no picture: that is the PNG of the same name.
static bool read_divo(atlas *font, const node *root) {
    tag_reader self = {.font = font};
    region *memory = &font->draft->in->memory;
    font->pages[0].at = root->at;
    font->pages[0].name = region_format(memory, "%s.png", path_stem(memory, root->at.path));
    font->draft->line_height = number_of(&self, root, "height");
    font->draft->baseline = font->draft->line_height * 3 / 4;
    for (const node *tag = first_child(root, "Char"); tag; tag = next_sibling(tag)) {
        int box[4] = {0}, offset[2] = {0};
        read_numbers(&self, tag, "rect", 4, box);
        read_numbers(&self, tag, "offset", 2, offset);
        const int id = character_of(&self, tag, "code"), advance = number_of(&self, tag, "width");
        const atlas_glyph glyph = {tag->at,   id,        box[0],  box[1], box[2], box[3],
                                   offset[0], offset[1], advance, 0,      15};
        if (self.failed || !add_atlas_glyph(font, &glyph)) {
            return false;
        }
        for (const node *pair = first_child(tag, "Kerning"); pair; pair = next_sibling(pair)) {
            const int second = character_of(&self, pair, "id");
            if (!add_atlas_pair(font, pair->at, id, second, number_of(&self, pair, "advance"))) {
                return false;
            }
        }
    }
    return !self.failed;
}

bool read_font_description(atlas *self, source text) {
    region *memory = &self->draft->in->memory;
    const char first = (char)text.bytes[strspn((const char *)text.bytes, BLANKS "\n")];
    const cJSON *json = first == '{' ? read_json(memory, text) : NULL;
    if (json_member(json, "characterMapping")) {
        return read_font_strip(self, text.path, json);
    }
    const node *root = first == '<'   ? parse_xml(memory, self->draft->in->file)
                       : first != '{' ? parse_lines(memory, text)
                       : json         ? tags_of_json(memory, text.path, json)
                                      : NULL;
    return root && (first_child(root, "Char") ? read_divo(self, root) : read_tags(self, root));
}
