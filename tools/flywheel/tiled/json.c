// Tiled's JSON, of every version, as the tree that the same file in XML would give.
#include <string.h>

#include "document.h"
#include "support/json.h"
#include "support/lookup.h"

typedef struct json_reader {
    region *memory;
    const char *path;
    bool failed;
} json_reader;

static bool expect(json_reader *reader, const cJSON *item, bool right, const char *what) {
    if (!right && !reader->failed) {
        report_error(at_line(reader->path, item->valueint), "%.60s should be %s",
                     item->string ? item->string : "an item of the list", what);
        reader->failed = true;
    }
    return right;
}

// A value as XML would spell it; null for an object, an array or none.
static const char *scalar(json_reader *reader, const cJSON *item) {
    if (cJSON_IsString(item)) {
        return region_copy(reader->memory, item->valuestring, strlen(item->valuestring));
    }
    if (cJSON_IsNumber(item)) {
        return region_format(reader->memory, "%.17g", item->valuedouble);
    }
    return cJSON_IsTrue(item) ? "true" : cJSON_IsFalse(item) ? "false" : NULL;
}

static node *open_node(json_reader *reader, node *parent, const char *name, const cJSON *item) {
    return add_node(reader->memory, parent, name, at_line(reader->path, item->valueint));
}

static const char *key_of(json_reader *reader, const cJSON *item) {
    return region_format(reader->memory, "%s", item->string ? item->string : "");
}

static void copy_scalar(json_reader *reader, node *to, const char *name, const cJSON *item) {
    const char *value = scalar(reader, item);
    if (value) {
        add_attribute(reader->memory, to, name, value);
    }
}

// The members of a class are stored without their types.
static const char *guess_type(const cJSON *value) {
    if (cJSON_IsNumber(value)) {
        double number = value->valuedouble;
        return number > -2e9 && number < 2e9 && number == (int)number ? "int" : "float";
    }
    const char *text = cJSON_IsString(value) ? value->valuestring : "";
    bool is_color = *text == '#' && strlen(text) == 9 && strspn(text + 1, "0123456789abcdef") == 8;
    return cJSON_IsBool(value)     ? "bool"
           : cJSON_IsObject(value) ? "class"
           : cJSON_IsArray(value)  ? "list"
           : is_color              ? "color"
                                   : "string";
}

static void convert_properties(json_reader *reader, node *parent, const cJSON *list,
                               const cJSON *types);
static void convert_typed(json_reader *reader, node *property, const cJSON *item);

static void convert_value(json_reader *reader, node *property, const cJSON *value,
                          const cJSON *type) {
    add_attribute(reader->memory, property, "type",
                  cJSON_IsString(type) ? scalar(reader, type) : guess_type(value));
    if (!cJSON_IsString(type)) {
        add_attribute(reader->memory, property, "guessed", "");
    }
    copy_scalar(reader, property, "value", value);
    if (cJSON_IsObject(value)) {
        convert_properties(reader, property, value, NULL);
    }
    for (const cJSON *item = cJSON_IsArray(value) ? value->child : NULL; item; item = item->next) {
        convert_typed(reader, open_node(reader, property, "item", item), item);
    }
}

static void convert_typed(json_reader *reader, node *property, const cJSON *item) {
    copy_scalar(reader, property, "propertytype", json_member(item, "propertytype"));
    copy_scalar(reader, property, "propertytype", json_member(item, "propertyType"));
    convert_value(reader, property, cJSON_IsObject(item) ? json_member(item, "value") : item,
                  json_member(item, "type"));
}

// An array of {name, type, value}; or, before Tiled 1.2 and in classes, an object.
static void convert_properties(json_reader *reader, node *parent, const cJSON *list,
                               const cJSON *types) {
    node *properties = open_node(reader, parent, "properties", list);
    expect(reader, list, cJSON_IsArray(list) || cJSON_IsObject(list), "a list");
    lookup by_name = {0};
    for (cJSON *type = types && cJSON_IsObject(types) ? types->child : NULL; type;
         type = type->next) {
        *lookup_place(&by_name, reader->memory, type->string, strlen(type->string)) = type;
    }
    for (const cJSON *item = list->child; item; item = item->next) {
        node *property = open_node(reader, properties, "property", item);
        if (item->string) {
            add_attribute(reader->memory, property, "name", key_of(reader, item));
            convert_value(reader, property, item,
                          lookup_get(&by_name, item->string, strlen(item->string)));
        } else if (expect(reader, item, cJSON_IsObject(item), "an object")) {
            copy_scalar(reader, property, "name", json_member(item, "name"));
            convert_typed(reader, property, item);
        }
    }
}

// printf would take most of the time that a large map needs, so it gets only what is no id.
static void add_cell(buffer *text, double number) {
    if (!(number >= 0 && number <= UINT32_MAX) || number != (uint32_t)number) {
        buffer_format(text, "%.17g,", number);
        return;
    }
    char digits[12];
    buffer_add(text, digits, fly_format(digits, sizeof digits, "%u,", (unsigned)number));
}

static void convert_cells(json_reader *reader, node *to, const cJSON *data) {
    if (cJSON_IsString(data)) {
        to->text = scalar(reader, data);
        return;
    }
    buffer text = {0};
    expect(reader, data, cJSON_IsArray(data), "a list of tile ids, or base64");
    for (const cJSON *cell = data->child; cell; cell = cell->next) {
        if (expect(reader, cell, cJSON_IsNumber(cell), "a tile id")) {
            add_cell(&text, cell->valuedouble);
        }
    }
    to->text = buffer_keep(&text, reader->memory);
}

static void convert_points(json_reader *reader, node *to, const cJSON *points) {
    buffer text = {0};
    expect(reader, points, cJSON_IsArray(points), "a list of points");
    for (const cJSON *point = points->child; point; point = point->next) {
        const cJSON *x = json_member(point, "x");
        const cJSON *y = json_member(point, "y");
        if (expect(reader, point, cJSON_IsNumber(x) && cJSON_IsNumber(y), "a point")) {
            buffer_format(&text, "%.17g,%.17g ", x->valuedouble, y->valuedouble);
        }
    }
    add_attribute(reader->memory, to, "points", buffer_keep(&text, reader->memory));
}

static node *convert(json_reader *reader, node *parent, const char *name, const cJSON *object);

// Each item of an array, or of an object whose keys are ids, becomes a child.
static void convert_list(json_reader *reader, node *parent, const char *name, const cJSON *list) {
    expect(reader, list, cJSON_IsArray(list) || cJSON_IsObject(list), "a list");
    for (const cJSON *item = list->child; item; item = item->next) {
        const char *type = name ? name : scalar(reader, json_member(item, "type"));
        if (expect(reader, item, type, "a layer with a type")) {
            node *child =
                convert(reader, parent, strcmp(type, "tilelayer") == 0 ? "layer" : type, item);
            if (item->string) {
                add_attribute(reader->memory, child, "id", key_of(reader, item));
            }
        }
    }
}

static bool is_one_of(const char *word, const char *const *words) {
    while (*words && strcmp(*words, word) != 0) {
        words++;
    }
    return *words;
}

#define ONE_OF(word, ...) is_one_of(word, (const char *const[]){__VA_ARGS__, NULL})

static bool convert_if_list(json_reader *reader, node *element, const cJSON *item) {
    static const char *const lists[][2] = {
        {"layers", NULL},  {"tilesets", "tileset"},    {"objects", "object"},
        {"tiles", "tile"}, {"propertyTypes", "class"},
    };
    for (size_t i = 0; i < FLY_COUNT(lists); i++) {
        if (strcmp(item->string, lists[i][0]) == 0) {
            convert_list(reader, element, lists[i][1], item);
            return true;
        }
    }
    return false;
}

// Members that XML keeps in a child element, and that draw on their neighbours.
static bool convert_if_moved(json_reader *reader, node *element, const cJSON *object,
                             const cJSON *item) {
    const char *key = item->string;
    if (ONE_OF(key, "data") && is_named(element, "chunk")) {
        convert_cells(reader, element, item);
    } else if (ONE_OF(key, "data", "chunks")) {
        node *data = open_node(reader, element, "data", item);
        copy_scalar(reader, data, "encoding", json_member(object, "encoding"));
        copy_scalar(reader, data, "compression", json_member(object, "compression"));
        if (*key == 'c') {
            convert_list(reader, data, "chunk", item);
        } else {
            convert_cells(reader, data, item);
        }
    } else if (ONE_OF(key, "image")) {
        node *image = open_node(reader, element, "image", item);
        copy_scalar(reader, image, "source", item);
        copy_scalar(reader, image, "trans", json_member(object, "transparentcolor"));
    } else if (ONE_OF(key, "properties", "members")) {
        convert_properties(reader, element, item, json_member(object, "propertytypes"));
    } else if (ONE_OF(key, "tileproperties")) {
        const cJSON *types = json_member(object, "tilepropertytypes");
        types = types && cJSON_IsObject(types) ? types->child : NULL; // in step with the properties
        for (const cJSON *list = item->child; list; list = list->next) {
            node *tile = open_node(reader, element, "tile", list);
            bool in_step = types && list->string && strcmp(types->string, list->string) == 0;
            add_attribute(reader->memory, tile, "id", key_of(reader, list));
            convert_properties(reader, tile, list, in_step ? types : NULL);
            types = in_step ? types->next : types;
        }
    } else {
        return ONE_OF(key, "encoding", "compression", "transparentcolor", "imagewidth",
                      "imageheight", "propertytypes", "tilepropertytypes");
    }
    return true;
}

static void convert_member(json_reader *reader, node *element, const cJSON *item) {
    const char *key = key_of(reader, item);
    if (ONE_OF(key, "animation")) {
        convert_list(reader, open_node(reader, element, key, item), "frame", item);
    } else if (ONE_OF(key, "polygon", "polyline")) {
        convert_points(reader, open_node(reader, element, key, item), item);
    } else if (ONE_OF(key, "ellipse", "point", "capsule")) {
        if (cJSON_IsTrue(item)) {
            open_node(reader, element, key, item);
        }
    } else if (ONE_OF(key, "text") && is_named(element, "text") && cJSON_IsString(item)) {
        element->text = scalar(reader, item);
    } else if (ONE_OF(key, "tileoffset", "text", "objectgroup", "object", "tileset")) {
        convert(reader, element, key, item);
    } else if (scalar(reader, item)) {
        copy_scalar(reader, element, key, item);
    } else if (item->child || is_named(element, "tile")) {
        open_node(reader, element, key, item);
    }
}

static node *convert(json_reader *reader, node *parent, const char *name, const cJSON *object) {
    node *element = open_node(reader, parent, name, object);
    if (!expect(reader, object, cJSON_IsObject(object), "an object")) {
        return element;
    }
    lookup seen = {0};
    for (cJSON *item = object->child; item && !reader->failed; item = item->next) {
        void **earlier = lookup_place(&seen, reader->memory, item->string, strlen(item->string));
        expect(reader, item, !*earlier, "given only once");
        *earlier = item;
        if (!cJSON_IsNull(item) && !convert_if_list(reader, element, item) &&
            !convert_if_moved(reader, element, object, item)) {
            convert_member(reader, element, item);
        }
    }
    return element;
}

// Files from before Tiled 1.0 have no "type".
static const char *root_name(json_reader *reader, const cJSON *root, const char *expected) {
    const char *type = scalar(reader, json_member(root, "type"));
    if (type && ONE_OF(type, "map", "tileset", "template")) {
        return type;
    }
    if (strcmp(expected, "map") != 0 ||
        (json_member(root, "layers") && json_member(root, "tilewidth"))) {
        return expected;
    }
    return json_member(root, "tilewidth") ? "tileset" : "other";
}

node *parse_json(region *memory, source file, const char *expected) {
    region scratch = {0};
    const cJSON *root = read_json(&scratch, file);
    json_reader reader = {memory, file.path, !root};
    node *tree = NULL;
    if (root) {
        const char *name = root_name(&reader, root, expected);
        tree = strcmp(name, expected) == 0 ? convert(&reader, NULL, name, root)
                                           : open_node(&reader, NULL, name, root);
    }
    region_free(&scratch);
    return reader.failed ? NULL : tree;
}
