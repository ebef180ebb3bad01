#include "document.h"

#include <string.h>

#define LAYER                                                                                      \
    "id name class type x y width height opacity visible tintcolor offsetx offsety "               \
    "parallaxx parallaxy mode locked "
#define LAYERS "layer objectgroup imagelayer group "

// What each element may hold. The words after a bar only concern the editor, or say again what is
// known otherwise, and are passed over in silence with all that they hold.
static const struct {
    const char *name, *attributes, *children;
} schema[] = {
    {"map",
     "orientation renderorder width height tilewidth tileheight infinite backgroundcolor class "
     "parallaxoriginx parallaxoriginy | type version tiledversion compressionlevel nextlayerid "
     "nextobjectid hexsidelength staggeraxis staggerindex xmlns xmlns:xsi xsi:schemaLocation",
     LAYERS "tileset properties | editorsettings"},
    {"tileset",
     "firstgid source name class tilewidth tileheight spacing margin columns objectalignment "
     "tilerendersize fillmode | type version tiledversion tilecount backgroundcolor",
     "image tileoffset tile properties | grid terraintypes terrains wangsets transformations "
     "editorsettings"},
    {"tileoffset", "x y", ""},
    {"image", "source trans | format width height id", "data"},
    {"tile", "id type class x y width height | terrain probability",
     "image animation properties objectgroup | terrain"},
    {"animation", "", "frame"},
    {"frame", "tileid duration", ""},
    {"layer", LAYER "| startx starty", "data properties"},
    {"data", "encoding compression", "chunk"},
    {"chunk", "x y width height", ""},
    {"imagelayer", LAYER "repeatx repeaty", "image properties"},
    {"group", LAYER, LAYERS "properties"},
    {"objectgroup", LAYER "draworder | color", "object properties"},
    {"object", "id name type class x y width height rotation gid visible template opacity",
     "properties ellipse point polygon polyline text"},
    {"polygon", "points", ""},
    {"polyline", "points", ""},
    {"text", "", ""},
    {"properties", "", "property"},
    {"property", "name type propertytype value", "properties item"},
    {"item", "type propertytype value", "properties item"},
    {"template", "| type", "tileset object"},
};

node *add_node(region *memory, node *parent, const char *name, place at) {
    node *added = region_alloc(memory, 1, sizeof *added);
    *added = (node){.self = added, .name = name, .at = at, .text = ""};
    if (parent) {
        *(parent->child ? &parent->last_child->next : &parent->child) = added;
        parent->last_child = added;
    }
    return added;
}

void add_attribute(region *memory, node *to, const char *name, const char *value) {
    attribute added = {name, value, to->attributes};
    to->attributes = region_copy(memory, &added, sizeof added);
}

bool is_named(const node *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

static const node *find_from(const node *element, const char *name) {
    while (element && !is_named(element, name)) {
        element = element->next;
    }
    return element;
}

const node *first_child(const node *parent, const char *name) {
    return parent ? find_from(parent->child, name) : NULL;
}

const node *next_sibling(const node *element) {
    return find_from(element->next, element->name);
}

const char *text_of(const node *element, const char *name, const char *fallback) {
    for (const attribute *item = element ? element->attributes : NULL; item; item = item->next) {
        if (strcmp(item->name, name) == 0) {
            return item->value;
        }
    }
    return fallback;
}

typedef enum standing { UNKNOWN, READ, PASSED_OVER } standing;

static standing standing_in(const char *words, const char *word) {
    size_t wanted = strlen(word);
    for (standing found = READ; *words;) {
        size_t length = strcspn(words, " ");
        if (length == wanted && memcmp(words, word, length) == 0) {
            return found;
        }
        found = *words == '|' ? PASSED_OVER : found;
        words += length + (words[length] != 0);
    }
    return UNKNOWN;
}

// Drops what is not read, so that searches stay short however much of it a file holds.
static void prune(node *element) {
    size_t row = 0;
    while (row < FLY_COUNT(schema) && !is_named(element, schema[row].name)) {
        row++;
    }
    if (row == FLY_COUNT(schema)) {
        return;
    }
    for (attribute **link = &element->attributes; *link;) {
        standing found = standing_in(schema[row].attributes, (*link)->name);
        if (found == UNKNOWN) {
            warning(element->at, "the %s's \"%s\" is ignored", element->name, (*link)->name);
        }
        if (found == READ) {
            link = &(*link)->next;
        } else {
            *link = (*link)->next;
        }
    }
    for (node **link = &element->child; *link;) {
        standing found = standing_in(schema[row].children, (*link)->name);
        if (found == UNKNOWN) {
            warning((*link)->at, "\"%s\" in the %s is ignored", (*link)->name, element->name);
        }
        if (found == READ) {
            prune(*link);
            link = &(*link)->next;
        } else {
            *link = (*link)->next;
        }
    }
}

const node *parse_document(region *memory, source file, const char *expected) {
    const char *start = (const char *)file.bytes;
    start += strncmp(start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    start += strspn(start, " \t\r\n");
    if (start == (const char *)file.bytes + file.size) {
        report_error(at_line(file.path, 1), "the file is empty");
        return NULL;
    }
    if (file.size > 3 &&
        (memcmp(file.bytes, "\xFF\xFE{", 3) == 0 || memcmp(file.bytes, "\xFE\xFF\0{", 4) == 0)) {
        report_error(at_line(file.path, 1), "the JSON is in UTF-16; save it as UTF-8");
        return NULL;
    }
    bool is_json = *start == '{' || *start == '[';
    node *root = is_json ? parse_json(memory, file, expected) : parse_xml(memory, file);
    if (root && is_named(root, expected)) {
        prune(root);
    }
    return root;
}
