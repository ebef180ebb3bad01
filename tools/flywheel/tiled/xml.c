#include <expat.h>
#include <string.h>

#include "document.h"

typedef struct xml_reader {
    XML_Parser parser;
    region *memory;
    const char *path;
    node *root;
    node *open[MAX_NESTING];
    int depth;
    bool in_cell; // inside a <tile> of a layer's data, which gets no node
    buffer text;
    long items;
    bool failed;
} xml_reader;

static place here(const xml_reader *reader) {
    return at_line(reader->path, (long)XML_GetCurrentLineNumber(reader->parser));
}

static void stop(xml_reader *reader) {
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static const char *keep(xml_reader *reader, const char *text) {
    return region_copy(reader->memory, text, strlen(text));
}

// An element for each cell would take a hundred times the memory, so they become CSV.
static void add_cell(xml_reader *reader, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    buffer_add(&reader->text, gid, strlen(gid));
    buffer_add8(&reader->text, ',');
    reader->in_cell = true;
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes) {
    xml_reader *reader = user;
    node *parent = reader->depth ? reader->open[reader->depth - 1] : NULL;
    if (reader->failed) {
        return;
    }
    if (reader->in_cell) {
        report_error(here(reader), "a cell cannot hold <%s>", name);
        stop(reader);
        return;
    }
    if (parent && strcmp(name, "tile") == 0 &&
        (is_named(parent, "data") || is_named(parent, "chunk"))) {
        add_cell(reader, attributes);
        return;
    }
    reader->items += 1 + XML_GetSpecifiedAttributeCount(reader->parser) / 2;
    if (reader->depth == MAX_NESTING || reader->items > MAX_DOCUMENT_ITEMS) {
        report_error(here(reader), "over the limit of %d %s",
                     reader->depth == MAX_NESTING ? MAX_NESTING : MAX_DOCUMENT_ITEMS,
                     reader->depth == MAX_NESTING ? "levels of nesting"
                                                  : "elements and attributes");
        stop(reader);
        return;
    }
    node *element = add_node(reader->memory, parent, keep(reader, name), here(reader));
    int given = XML_GetSpecifiedAttributeCount(reader->parser);
    for (int i = 0; i < given; i += 2) {
        add_attribute(reader->memory, element, keep(reader, attributes[i]),
                      keep(reader, attributes[i + 1]));
    }
    reader->root = parent ? reader->root : element;
    reader->open[reader->depth++] = element;
    reader->text.size = 0;
}

static void XMLCALL on_end(void *user, const char *name) {
    xml_reader *reader = user;
    (void)name;
    if (reader->in_cell || reader->failed) {
        reader->in_cell = false;
        return;
    }
    node *element = reader->open[--reader->depth];
    if (!element->child && reader->text.size) {
        element->text = region_copy(reader->memory, reader->text.bytes, reader->text.size);
    }
    reader->text.size = 0;
}

static void XMLCALL on_text(void *user, const char *text, int length) {
    buffer_add(&((xml_reader *)user)->text, text, (size_t)length);
}

// Entities can make a small file enormous, and no map has any.
static void XMLCALL on_doctype(void *user, const char *name, const char *system, const char *public,
                               int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations) {
        report_error(here(user), "a DOCTYPE that declares entities is not supported");
        stop(user);
    }
}

node *parse_xml(region *memory, source file) {
    xml_reader reader = {.parser = XML_ParserCreate(NULL), .memory = memory, .path = file.path};
    if (!reader.parser) {
        report_error(at_file(file.path), "expat cannot start");
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    bool done = XML_Parse(reader.parser, (const char *)file.bytes, (int)file.size, XML_TRUE) ==
                XML_STATUS_OK;
    if (!done && !reader.failed) {
        enum XML_Error code = XML_GetErrorCode(reader.parser);
        report_error(here(&reader), "bad XML at column %lu: %s",
                     (unsigned long)XML_GetCurrentColumnNumber(reader.parser) + 1,
                     code == XML_ERROR_NO_ELEMENTS ? "the file is cut short"
                                                   : XML_ErrorString(code));
    }
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    return done ? reader.root : NULL;
}
