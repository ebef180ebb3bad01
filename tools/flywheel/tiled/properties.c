// Custom properties, and the defaults and types that a project gives classes.
#include <math.h>
#include <string.h>

#include "reader.h"
#include "support/files.h"
#include "tiled.h"

static char *member_key(region *memory, const char *class_name, const char *name) {
    return region_format(memory, "%s\n%s", class_name, name);
}

void read_project(map_reader *map) {
    const char *named = option_text(map->in, "project");
    place from = named ? option_place(map->in, "project") : at_file(map->in->file.path);
    const char *path = named ? path_resolve(map->memory, from, named) : find_project(map->in);
    const node *project = path ? load_document(map, from, path, "project") : NULL;
    for (const node *type = first_child(project, "class"); type; type = next_sibling(type)) {
        const char *name = text_of(type, "name", "");
        const node *list = first_child(type, "properties");
        *lookup_place(&map->classes, map->memory, name, strlen(name)) = (void *)list;
        for (const node *item = list ? list->child : NULL; item; item = item->next) {
            const char *key = member_key(map->memory, name, text_of(item, "name", ""));
            *lookup_place(&map->members, map->memory, key, strlen(key)) = (void *)item;
        }
    }
}

// The element that gives a property its type. JSON stores a class's members without theirs, so the
// project's word wins over the guess that was made from the value.
static const node *typed_by(map_reader *map, const node *element, const char *class_name) {
    if (!text_of(element, "guessed", NULL)) {
        return element;
    }
    region scratch = {0};
    const char *key = member_key(&scratch, class_name, text_of(element, "name", ""));
    const node *declared = lookup_get(&map->members, key, strlen(key));
    region_free(&scratch);
    // A value from before the member's type was changed keeps its own.
    static const char *const families[] = {"string color file", "int float object", "class"};
    for (size_t i = 0; declared && i < FLY_COUNT(families); i++) {
        if (strstr(families[i], text_of(element, "type", "?")) &&
            strstr(families[i], text_of(declared, "type", "?"))) {
            return declared;
        }
    }
    return element;
}

static void read_value(map_reader *map, property *item, const node *element, const char *type) {
    if (strcmp(type, "int") == 0 || strcmp(type, "object") == 0 || strcmp(type, "float") == 0) {
        set_number(item, number_of(map, element, "value", HUGE_VAL, 0), *type != 'f');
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
        const char *folder = path_folder(map->memory, element->at.path);
        item->file = *item->text ? path_join(map->memory, folder, item->text) : NULL;
    } else if (item->text && strcmp(type, "string") != 0) {
        warning(element->at, "property \"%s\" has the unknown type \"%s\"; it is kept as a string",
                item->name, type);
    }
}

// Where a list of properties lies: in a property of some class, or at the top.
typedef struct property_scope {
    const char *prefix, *class_name;
    int depth;
} property_scope;

static void add_members(map_reader *map, property_set *set, const node *list, property_scope scope);

static void add_property(map_reader *map, property_set *set, const node *element, const char *name,
                         property_scope scope) {
    const node *typed = typed_by(map, element, scope.class_name);
    const char *type = text_of(typed, "type", "string");
    size_t size =
        sizeof(property) + strlen(name) + strlen(text_of(element, "value", element->text));
    if (scope.depth == MAX_NESTING) {
        map_error(map, element->at, "classes nest more than %d deep", MAX_NESTING);
    }
    if (!spend_text(map, element, size)) {
        return;
    }
    if (strcmp(type, "class") == 0) {
        property_scope inner = {region_format(map->memory, "%s.", name),
                                text_of(typed, "propertytype", ""), scope.depth + 1};
        add_members(map, set, lookup_get(&map->classes, inner.class_name, strlen(inner.class_name)),
                    inner);
        add_members(map, set, first_child(element, "properties"), inner);
    } else if (strcmp(type, "list") == 0) {
        int index = 0;
        for (const node *item = first_child(element, "item"); item && !map->out.failed;
             item = next_sibling(item)) {
            add_property(map, set, item, region_format(map->memory, "%s.%d", name, index++),
                         (property_scope){"", "", scope.depth + 1});
        }
    } else {
        property item = {.name = name, .at = element->at};
        read_value(map, &item, element, type);
        put_property(set, item);
    }
}

static void add_members(map_reader *map, property_set *set, const node *list,
                        property_scope scope) {
    for (const node *item = list ? list->child : NULL; item && !map->out.failed;
         item = item->next) {
        const char *name = text_of(item, "name", "");
        name = *scope.prefix ? region_format(map->memory, "%s%s", scope.prefix, name) : name;
        add_property(map, set, item, name, scope);
    }
}

void add_property_list(map_reader *map, property_set *set, const node *list) {
    add_members(map, set, list, (property_scope){"", "", 0});
}

void add_properties(map_reader *map, property_set *set, const node *element) {
    add_property_list(map, set, first_child(element, "properties"));
}

void add_class_defaults(map_reader *map, property_set *set, const char *class_name) {
    add_property_list(map, set, lookup_get(&map->classes, class_name, strlen(class_name)));
}
