#include "output/ids.h"

#include <glib.h>
#include <string.h>

#include "output/names.h"
#include "support/bounds.h"
#include "support/files.h"
#include "support/lookup.h"

// An asset with no name is part of the next that has one.
static const char **name_assets(region *memory, const packed_asset *assets, size_t count) {
    const char **keys = (const char **)region_alloc(memory, count, sizeof *keys);
    const char *owner = "";
    for (size_t i = count, part = 0; i-- > 0;) {
        if (assets[i].by_name_only) {
            char *name = g_strescape(assets[i].name, NULL);
            keys[i] = region_format(memory, "\"%s\"", name);
            g_free(name);
        } else if (*assets[i].name) {
            keys[i] = owner = constant_of(memory, assets[i].kind, assets[i].name);
            part = 0;
        } else {
            keys[i] = region_format(memory, "%s part %zu", owner, ++part);
        }
    }
    return keys;
}

static size_t add_key(region *memory, lookup *ids, buffer *text, const char *key, size_t id) {
    *lookup_place(ids, memory, key, strlen(key)) = region_copy(memory, &id, sizeof id);
    buffer_format(text, "%s\n", key);
    return id;
}

id_plan plan_ids(region *memory, const pack_writer *writer, const char *path, source *list) {
    lookup known = {0};
    buffer text = {0};
    id_plan plan = {0};
    source old;
    char *lines =
        try_read_file(memory, path, &old) ? NULL : region_copy(memory, old.bytes, old.size);
    for (char *end; lines && (end = strchr(lines, '\n')) != NULL; lines = end + 1) {
        *end = 0;
        add_key(memory, &known, &text, lines, ++plan.total);
    }
    const packed_asset *assets = writer_assets(writer, &plan.count);
    const char **keys = name_assets(memory, assets, plan.count);
    fly_asset *ids = region_alloc(memory, plan.count, sizeof *ids);
    for (size_t i = 0; i < plan.count; i++) {
        const size_t *id = lookup_get(&known, keys[i], strlen(keys[i]));
        ids[i] = (fly_asset)(id ? *id : add_key(memory, &known, &text, keys[i], ++plan.total));
    }
    plan.ids = ids;
    *list = (source){.path = path, .size = text.size};
    list->bytes = buffer_keep(&text, memory);
    return plan;
}

bool is_usual_plan(id_plan plan) {
    bool usual = plan.total == plan.count;
    for (size_t i = 0; i < plan.count; i++) {
        usual &= plan.ids[i] == i + 1;
    }
    return usual || plan.total > MAX_ASSETS;
}
