#include "document.h"

#include <string.h>

#define LAYER                                                                                      \
    "id name class type x y width height opacity visible tintcolor offsetx offsety "               \
    "parallaxx parallaxy mode locked "
#define MOST_CHILD_NAMES 8 // that one element reads
#define LAYERS "layer+ objectgroup+ imagelayer+ group+ "

// What each element may hold; a plus marks a child that may come more than once. The words after a
// bar only concern the editor, or say again what is known otherwise, and are passed over in silence
// with all that they hold.
static const struct {
    const char *name, *attributes, *children;
} schema[] = {
    {"map",
     "orientation renderorder width height tilewidth tileheight infinite backgroundcolor class "
     "parallaxoriginx parallaxoriginy | type version tiledversion compressionlevel nextlayerid "
     "nextobjectid hexsidelength staggeraxis staggerindex xmlns xmlns:xsi xsi:schemaLocation",
     LAYERS "tileset+ properties | editorsettings"},
    {"tileset",
     "firstgid source name class tilewidth tileheight spacing margin columns objectalignment "
     "tilerendersize fillmode | type version tiledversion tilecount backgroundcolor",
     "image tileoffset tile+ properties | grid terraintypes terrains wangsets transformations "
     "editorsettings"},
    {"tileoffset", "x y", ""},
    {"image", "source trans | format width height id", "data"},
    {"tile", "id type class x y width height | terrain probability",
     "image animation properties objectgroup | terrain"},
    {"animation", "", "frame+"},
    {"frame", "tileid duration", ""},
    {"layer", LAYER "| startx starty", "data properties"},
    {"data", "encoding compression", "chunk+"},
    {"chunk", "x y width height", ""},
    {"imagelayer", LAYER "repeatx repeaty", "image properties"},
    {"group", LAYER, LAYERS "properties"},
    {"objectgroup", LAYER "draworder | color", "object+ properties"},
    {"object", "id name type class x y width height rotation gid visible template opacity",
     "properties ellipse point polygon polyline text"},
    {"polygon", "points", ""},
    {"polyline", "points", ""},
    {"text", "", ""},
    {"properties", "", "property+"},
    {"property", "name type propertytype value guessed", "properties item+"},
    {"item", "type propertytype value guessed", "properties item+"},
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

typedef enum standing { UNKNOWN, READ, REPEATED, PASSED_OVER } standing;

// Sets `index` to the word's place in the list.
static standing standing_in(const char *words, const char *word, size_t *index) {
    size_t wanted = strlen(word);
    bool passed_over = false;
    for (*index = 0; *words; ++*index) {
        size_t length = strcspn(words, "+ ");
        if (length == wanted && memcmp(words, word, length) == 0) {
            return passed_over ? PASSED_OVER : words[length] == '+' ? REPEATED : READ;
        }
        passed_over |= *words == '|';
        words += length + strspn(words + length, "+ ");
    }
    return UNKNOWN;
}

static void prune_attributes(node *element, const char *known) {
    for (attribute **link = &element->attributes; *link;) {
        size_t index;
        standing found = standing_in(known, (*link)->name, &index);
        if (found == UNKNOWN) {
            warning(element->at, "the %s's \"%s\" is ignored", element->name, (*link)->name);
        }
        if (found == READ) {
            link = &(*link)->next;
        } else {
            *link = (*link)->next;
        }
    }
}

static void prune_children(node *element, const char *known) {
    node *first[MOST_CHILD_NAMES] = {0};
    for (node **link = &element->child; *link;) {
        node *child = *link;
        size_t index;
        standing found = standing_in(known, child->name, &index);
        if (found == REPEATED || (found == READ && !first[index])) {
            first[index] = child;
            link = &child->next;
            continue;
        }
        *link = child->next;
        if (found == READ && is_named(child, "properties")) {
            // Tiled joins them.
            node *earlier = first[index];
            *(earlier->child ? &earlier->last_child->next : &earlier->child) = child->child;
            earlier->last_child = child->child ? child->last_child : earlier->last_child;
        } else if (found != PASSED_OVER) {
            warning(child->at, "%s\"%s\" in the %s is ignored", found == READ ? "a second " : "",
                    child->name, element->name);
        }
    }
}

// Drops what is not read, so that searches stay short however much of it a file holds.
static void prune(node *element) {
    for (size_t row = 0; row < FLY_COUNT(schema); row++) {
        if (is_named(element, schema[row].name)) {
            prune_attributes(element, schema[row].attributes);
            prune_children(element, schema[row].children);
            for (node *child = element->child; child; child = child->next) {
                prune(child);
            }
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
    // expat reads UTF-16 by itself, so only JSON needs telling apart.
    bool wide = file.size > 3 && (memcmp(file.bytes, "\xFF\xFE{", 3) == 0 ||
                                  memcmp(file.bytes, "\xFE\xFF\0{", 4) == 0);
    bool is_json = wide || *start == '{' || *start == '[';
    if (!is_json && !strchr("<\xFE\xFF", *start)) {
        report_error(at_line(file.path, 1),
                     "the file starts with \"%.*s\", as neither XML nor JSON does",
                     fly_min(24, (int)strcspn(start, "\r\n")), start);
        return NULL;
    }
    node *root = is_json ? parse_json(memory, file, expected) : parse_xml(memory, file);
    if (root && is_named(root, expected)) {
        prune(root);
    }
    return root;
}
