#include "layout.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "journal.h"

enum { MAX_LINE = 320 };

static void add_line(fly_buffer *text, const char *format, ...) FLY_PRINTF(2, 3);

static void add_line(fly_buffer *text, const char *format, ...) {
    char line[MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    flyi_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    flyi_append(text, line, strlen(line));
    flyi_append(text, "\n", 1);
}

static void add_type(fly_buffer *text, const char *kind, size_t index, const char *name,
                     size_t state_size) {
    add_line(text, "the size of the state of %s %zu\t%zu", kind, index, state_size);
    if (name) {
        add_line(text, "the number of the %s \"%.200s\"\t%zu", kind, name, index);
    }
}

static void add_states(fly_buffer *text, const fly_game *game) {
    add_line(text, "the game's version\t%lu", (unsigned long)game->version);
    add_line(text, "the size of the game's state\t%zu", game->state_size);
    for (size_t i = 0; i < game->scenes.count; i++) {
        const fly_scene_type *type = flyi_scene_type_at(game, i);
        add_type(text, "scene", i, type->name, type->state_size);
    }
    for (size_t i = 0; i < game->entities.count; i++) {
        const fly_entity_type *type = flyi_entity_type_at(game, i);
        add_type(text, "entity type", i, type->name, type->state_size);
    }
    for (size_t i = 0; i < game->saves.count; i++) {
        const fly_save_type *type = &game->saves.items[i];
        add_type(text, "save", i, type->name, type->size);
        add_line(text, "the version of save %zu\t%lu", i, (unsigned long)type->version);
    }
}

static void add_assets(fly_buffer *text, const fly_pack *pack) {
    for (fly_asset id = 1; fly_asset_kind_of(pack, id); id++) {
        if (*fly_asset_name(pack, id)) {
            add_line(text, "the id of the asset \"%.200s\" of kind %d\t%d",
                     fly_asset_name(pack, id), (int)fly_asset_kind_of(pack, id), (int)id);
        }
    }
}

static bool is_state_size(const fly_game *game, size_t size) {
    bool found = size == game->state_size || size == game->cosmetic_size;
    for (size_t i = 0; i < game->scenes.count; i++) {
        found |= size == flyi_scene_type_at(game, i)->state_size;
    }
    for (size_t i = 0; i < game->entities.count; i++) {
        found |= size == flyi_entity_type_at(game, i)->state_size;
    }
    for (size_t i = 0; i < game->saves.count; i++) {
        found |= size == game->saves.items[i].size;
    }
    return found;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line != 0);
}

char *flyi_describe_layout(const fly_game *game, const fly_pack *pack, const char *types) {
    fly_buffer text = {0};
    for (const char *line = types; line && *line; line = next_line(line)) {
        char *rest;
        size_t size = strtoul(line, &rest, 10);
        if (*rest == '\t' && (!size || is_state_size(game, size))) {
            flyi_append(&text, rest + 1, (size_t)(next_line(rest) - rest - 1));
        }
    }
    add_states(&text, game);
    add_assets(&text, pack);
    flyi_append(&text, NULL, 1);
    return text.bytes;
}

// The line with the same phrase, or null. Lines mostly keep their order, so it looks from `hint`.
static const char *find_line(const char *text, const char *hint, const char *line) {
    size_t length = strcspn(line, "\t\n") + 1;
    const char *at = hint;
    do {
        if (strncmp(at, line, length) == 0) {
            return at;
        }
        at = *at ? next_line(at) : text;
    } while (at != hint);
    return NULL;
}

static bool values_all_differ(const char *a, const char *b) {
    bool differ = false;
    for (;;) {
        a += strcspn(a, "\t\n");
        b += strcspn(b, "\t\n");
        if (*a++ != '\t' || *b++ != '\t') {
            return differ;
        }
        size_t length = strcspn(a, "\t\n");
        differ = length != strcspn(b, "\t\n") || strncmp(a, b, length) != 0;
        if (!differ) {
            return false;
        }
    }
}

bool flyi_layout_changed(const char *before, const char *after, char *what, size_t size) {
    const char *hint = after;
    for (const char *line = before; *line; line = next_line(line)) {
        const char *other = find_line(after, hint, line);
        if (other && values_all_differ(line, other)) {
            fly_format(what, size, "%.*s", (int)strcspn(line, "\t"), line);
            return true;
        }
        hint = other ? other : hint;
    }
    return false;
}
