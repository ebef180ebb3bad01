#include "map/properties.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "job/references.h"

void put_property(property_set *set, property item) {
    item.order = set->items.size;
    buffer_add(&set->items, &item, sizeof item);
}

void set_number(property *item, double number, bool whole) {
    whole = whole && number == floor(number);
    if (!whole && fabs(number) < INT16_MAX) {
        item->type = FLYI_PROPERTY_FIX;
        item->value = (int32_t)lround(number * FLY_ONE);
        return;
    }
    item->type = FLYI_PROPERTY_INT;
    item->value = (int32_t)lround(fmax(INT32_MIN, fmin(INT32_MAX, number)));
    if (!whole || item->value != number) {
        warning(item->at, "property \"%s\" is too large; it is kept as the int %d", item->name,
                item->value);
    }
}

static int compare_properties(const void *first, const void *second) {
    const property *a = first;
    const property *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

// Sorts by name and drops what was overridden. Returns how many are left.
static size_t keep_winners(property *items, size_t count) {
    qsort(items, count, sizeof *items, compare_properties);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + 1 == count || strcmp(items[i].name, items[i + 1].name) != 0) {
            items[kept++] = items[i];
        }
    }
    return kept;
}

static struct reference *reference_of(import *in, const property *item) {
    return item->file ? job_reference(in, item->at, item->text, item->file, item->index_in_file)
                      : NULL;
}

uint32_t store_properties(import *in, property_set *set) {
    property *items = (property *)set->items.bytes;
    if (!items) {
        return 0;
    }
    size_t count = keep_winners(items, set->items.size / sizeof *items);
    buffer list = {0};
    buffer_add32(&list, (uint32_t)count);
    for (const property *item = items; item < items + count; item++) {
        buffer_add32(&list, writer_string(in->pack, item->name));
        buffer_add32(&list, item->type);
        buffer_add32(&list, item->file   ? reference_string(reference_of(in, item))
                            : item->text ? writer_string(in->pack, item->text)
                                         : (uint32_t)item->value);
    }
    uint32_t offset = writer_blob(in->pack, list.bytes, list.size);
    for (size_t i = 0; offset && i < count; i++) {
        size_t field = 4 + i * sizeof(flyi_property) + offsetof(flyi_property, value);
        if (items[i].file) {
            note_reference_at(in->job, reference_of(in, &items[i]), offset + (uint32_t)field);
        }
    }
    buffer_free(&list);
    buffer_free(&set->items);
    return offset;
}
