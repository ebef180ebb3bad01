// Custom properties, the defaults that a project gives classes, and collision kinds.
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bytes.h"
#include "reader.h"
#include "support/files.h"

typedef struct property {
    const char *name;
    const node *element;
    size_t order;
    uint32_t type;
    int32_t value;
    const char *text;
} property;

// The one project file beside the map; null if there is not exactly one.
static const char *project_beside(map_reader *map) {
    const char *folder = path_folder(map->memory, map->in->file.path);
    const char *found = NULL;
    for (char **name = list_folder(map->memory, folder); name && *name; name++) {
        if (strcasecmp(path_extension(*name), "tiled-project") != 0) {
            continue;
        }
        if (found) {
            warning(map->root->at, "several project files are beside the map; none is used until "
                                   "the option `project` names one");
            return NULL;
        }
        found = path_join(map->memory, folder, *name);
    }
    return found;
}

void read_project(map_reader *map) {
    const char *named = option_text(map->in, "project");
    place from = named ? option_place(map->in, "project") : at_file(map->in->file.path);
    const char *path = named ? path_resolve(map->memory, from, named) : project_beside(map);
    const node *project = path ? load_document(map, from, path, "project") : NULL;
    for (const node *type = first_child(project, "class"); type; type = next_sibling(type)) {
        const char *name = text_of(type, "name", "");
        *lookup_place(&map->classes, map->memory, name, strlen(name)) =
            (void *)first_child(type, "properties");
    }
}

// An int or a float, in whichever form holds it.
static void read_number(map_reader *map, property *item, bool whole) {
    double number = number_of(map, item->element, "value", HUGE_VAL, 0);
    whole = whole && number == floor(number);
    if (!whole && fabs(number) < INT16_MAX) {
        item->type = FLYI_PROPERTY_FIX;
        item->value = (int32_t)lround(number * FLY_ONE);
        return;
    }
    item->type = FLYI_PROPERTY_INT;
    item->value = (int32_t)lround(fmax(INT32_MIN, fmin(INT32_MAX, number)));
    if (!whole || item->value != number) {
        warning(item->element->at, "property \"%s\" is too large; it is kept as the int %d",
                item->name, item->value);
    }
}

static void read_value(map_reader *map, property *item, const char *type) {
    const node *element = item->element;
    if (strcmp(type, "int") == 0 || strcmp(type, "object") == 0 || strcmp(type, "float") == 0) {
        read_number(map, item, *type != 'f');
    } else if (strcmp(type, "bool") == 0) {
        item->type = FLYI_PROPERTY_BOOL;
        item->value = flag_of(map, element, "value", false);
    } else if (strcmp(type, "color") == 0) {
        item->type = FLYI_PROPERTY_COLOR;
        item->value = (int32_t)color_of(map, element, "value", 0);
    } else {
        item->type = FLYI_PROPERTY_STRING;
        item->text = text_of(element, "value", element->text);
    }
    if (strcmp(type, "file") == 0) {
        item->text = forward_slashes(map->memory, item->text);
    } else if (item->text && strcmp(type, "string") != 0) {
        warning(element->at, "property \"%s\" has the unknown type \"%s\"; it is kept as a string",
                item->name, type);
    }
}

static void add_members(map_reader *map, property_set *set, const node *list, const char *prefix,
                        int depth);

static void add_property(map_reader *map, property_set *set, const node *element, const char *name,
                         int depth) {
    const char *type = text_of(element, "type", "string");
    size_t size =
        sizeof(property) + strlen(name) + strlen(text_of(element, "value", element->text));
    if (depth == MAX_NESTING) {
        map_error(map, element->at, "classes nest more than %d deep", MAX_NESTING);
    }
    if (!spend_text(map, element, size)) {
        return;
    }
    if (strcmp(type, "class") == 0) {
        const char *prefix = region_format(map->memory, "%s.", name);
        const char *class_name = text_of(element, "propertytype", "");
        add_members(map, set, lookup_get(&map->classes, class_name, strlen(class_name)), prefix,
                    depth + 1);
        add_members(map, set, first_child(element, "properties"), prefix, depth + 1);
    } else if (strcmp(type, "list") == 0) {
        int index = 0;
        for (const node *item = first_child(element, "item"); item && !map->failed;
             item = next_sibling(item)) {
            add_property(map, set, item, region_format(map->memory, "%s.%d", name, index++),
                         depth + 1);
        }
    } else {
        property item = {.name = name, .element = element, .order = set->items.size};
        read_value(map, &item, type);
        buffer_add(&set->items, &item, sizeof item);
    }
}

static void add_members(map_reader *map, property_set *set, const node *list, const char *prefix,
                        int depth) {
    for (const node *item = list ? list->child : NULL; item && !map->failed; item = item->next) {
        const char *name = text_of(item, "name", "");
        add_property(map, set, item,
                     *prefix ? region_format(map->memory, "%s%s", prefix, name) : name, depth);
    }
}

void add_property_list(map_reader *map, property_set *set, const node *list) {
    add_members(map, set, list, "", 0);
}

void add_properties(map_reader *map, property_set *set, const node *element) {
    add_property_list(map, set, first_child(element, "properties"));
}

void add_class_defaults(map_reader *map, property_set *set, const char *class_name) {
    add_property_list(map, set, lookup_get(&map->classes, class_name, strlen(class_name)));
}

// "One way" and "one-way" are "one_way" too.
static int kind_named(const char *name) {
    static const char *const names[] = {
        "none",           "solid",        "one_way",       "slope_up",
        "slope_down",     "slope_up_low", "slope_up_high", "slope_down_high",
        "slope_down_low", "ladder",       "hazard",
    };
    char plain[20] = {0};
    for (size_t i = 0; name[i] && i < sizeof plain - 1; i++) {
        plain[i] = (char)(name[i] == '-' || name[i] == ' ' ? '_' : tolower((unsigned char)name[i]));
    }
    for (int kind = 0; kind < (int)FLY_COUNT(names); kind++) {
        if (strcmp(plain, names[kind]) == 0) {
            return kind;
        }
    }
    return -1;
}

static int kind_of(const property *item) {
    double number = item->type == FLYI_PROPERTY_FIX ? item->value / (double)FLY_ONE : item->value;
    if (item->text) {
        const char *rest = scan_number(item->text, &number);
        if (strcasecmp(item->text, "true") == 0 || strcasecmp(item->text, "false") == 0) {
            return strcasecmp(item->text, "true") == 0;
        }
        if (!rest || *rest) {
            return kind_named(item->text);
        }
    }
    bool custom = number >= FLY_TILE_CUSTOM && number <= UINT8_MAX && number == floor(number);
    return custom || number == FLY_TILE_EMPTY || number == FLY_TILE_SOLID ? (int)number : -1;
}

int collision_kind(const property_set *set, const char *class_name) {
    const property *items = (const property *)set->items.bytes;
    for (size_t i = set->items.size / sizeof *items; i-- > 0;) {
        if (strcasecmp(items[i].name, "collision") != 0) {
            continue;
        }
        if (kind_of(&items[i]) >= 0) {
            return kind_of(&items[i]);
        }
        warning(items[i].element->at, "this collision is not a kind such as solid, one_way or "
                                      "slope_up, nor a number from 32 to 255; it blocks nothing");
        break;
    }
    return kind_named(class_name);
}

static int compare_properties(const void *first, const void *second) {
    const property *a = first;
    const property *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

uint32_t store_properties(map_reader *map, property_set *set) {
    property *items = (property *)set->items.bytes;
    size_t count = set->items.size / sizeof *items;
    if (!count) {
        return 0;
    }
    qsort(items, count, sizeof *items, compare_properties);
    pack_writer *pack = map->in->pack;
    buffer list = {0};
    buffer_add32(&list, 0);
    for (size_t i = 0; i < count; i++) {
        if (i + 1 == count || strcmp(items[i].name, items[i + 1].name) != 0) {
            buffer_add32(&list, writer_string(pack, items[i].name));
            buffer_add32(&list, items[i].type);
            buffer_add32(&list, items[i].text ? writer_string(pack, items[i].text)
                                              : (uint32_t)items[i].value);
        }
    }
    flyi_put32(list.bytes, (uint32_t)(list.size / sizeof(flyi_property)));
    uint32_t offset = writer_blob(pack, list.bytes, list.size);
    buffer_free(&list);
    buffer_free(&set->items);
    return offset;
}
