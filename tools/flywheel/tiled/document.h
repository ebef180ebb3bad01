// A Tiled file as a tree. JSON is put into the shape that XML has, so one importer serves both.
#ifndef TOOL_TILED_DOCUMENT_H
#define TOOL_TILED_DOCUMENT_H

#include "job/import.h"

typedef struct attribute {
    const char *name, *value;
    struct attribute *next;
} attribute;

typedef struct node {
    const struct node *self; // its own address, as a key for tables
    const char *name;
    place at;
    attribute *attributes;
    const char *text; // never null
    struct node *child, *last_child, *next;
} node;

#define NODE_KEY(element) &(element)->self, sizeof(void *)

// Reads XML or JSON, whichever the bytes are. A JSON root that does not say what it is gets the
// name `expected`. Warns of all that the importer will ignore. Null after an error.
const node *parse_document(region *memory, source file, const char *expected);

// The two halves of that.
node *parse_xml(region *memory, source file);
node *parse_json(region *memory, source file, const char *expected);

// Builds a tree. `parent` may be null. The strings are not copied.
node *add_node(region *memory, node *parent, const char *name, place at);
void add_attribute(region *memory, node *to, const char *name, const char *value);

bool is_named(const node *element, const char *name);

// The first child with a name, and the next one after it; null if there is none. `parent` may be
// null.
const node *first_child(const node *parent, const char *name);
const node *next_sibling(const node *element);

// An attribute's value, or `fallback`. `element` may be null.
const char *text_of(const node *element, const char *name, const char *fallback);

#endif
