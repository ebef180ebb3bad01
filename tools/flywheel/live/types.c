#include "live/types.h"

#ifdef __linux__
#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "support/files.h"

typedef struct type_lister {
    buffer *text;
    GHashTable *listed; // a header's types come once for each file that includes it
    const char *file;   // that declares the type in hand
} type_lister;

static Dwarf_Word number_of(Dwarf_Die *die, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(die, name, &attribute), &number);
    return number;
}

// Names count too, or two fields of one type could change places unseen.
static uint32_t hash_type(uint32_t hash, Dwarf_Die *die) {
    static const unsigned numbers[] = {
        DW_AT_byte_size, DW_AT_data_member_location, DW_AT_bit_size, DW_AT_data_bit_offset,
        DW_AT_encoding,  DW_AT_upper_bound,          DW_AT_count};
    const char *name = dwarf_diename(die);
    int tag = dwarf_tag(die);
    hash = flyi_fnv(flyi_mix(hash, (uint32_t)tag), name ? name : "", name ? strlen(name) : 0);
    for (size_t i = 0; i < FLY_COUNT(numbers); i++) {
        hash = flyi_mix(hash, (uint32_t)number_of(die, numbers[i]));
    }
    Dwarf_Die other;
    for (int end = dwarf_child(die, &other); !end; end = dwarf_siblingof(&other, &other)) {
        int kind = dwarf_tag(&other);
        if (kind == DW_TAG_member || kind == DW_TAG_subrange_type || kind == DW_TAG_inheritance) {
            hash = hash_type(hash, &other);
        }
    }
    Dwarf_Attribute type;
    bool holds = tag != DW_TAG_pointer_type && tag != DW_TAG_reference_type &&
                 !dwarf_hasattr(die, DW_AT_declaration);
    return holds && dwarf_formref_die(dwarf_attr(die, DW_AT_type, &type), &other)
               ? hash_type(hash, &other)
               : hash;
}

static bool is_new(type_lister *lister, const char *kind, const char *name) {
    return name && g_ascii_strncasecmp(name, "fly_", 4) != 0 &&
           g_hash_table_add(lister->listed, g_strjoin(" ", kind, name, lister->file, NULL));
}

static void list_type(type_lister *lister, Dwarf_Die *die, const char *kind) {
    const char *name = dwarf_diename(die);
    Dwarf_Word size;
    if (dwarf_aggregate_size(die, &size) == 0 && size && is_new(lister, kind, name)) {
        buffer_format(lister->text, "%lu\tthe %s %s in %s\t%08x\n", (unsigned long)size, kind, name,
                      lister->file, hash_type(FLYI_FNV_START, die));
    }
}

// A constant that has both moved and changed was renumbered, and the state may hold the old number.
// One that has only changed was tuned. A count at the end grows whenever one is added before it.
static void list_constants(type_lister *lister, Dwarf_Die *die) {
    Dwarf_Die each;
    int end = dwarf_child(die, &each);
    for (unsigned position = 0; !end; position++) {
        const char *name = dwarf_diename(&each);
        Dwarf_Word value = number_of(&each, DW_AT_const_value);
        end = dwarf_siblingof(&each, &each);
        if (is_new(lister, "constant", name) &&
            !(end && g_regex_match_simple("COUNT|NUM|TOTAL|MAX", name, 0, 0))) {
            buffer_format(lister->text, "0\tthe number of %s in %s\t%lu\t%u\n", name, lister->file,
                          (unsigned long)value, position);
        }
    }
}

static void list_unit(type_lister *lister, Dwarf_Die *unit) {
    Dwarf_Die die;
    for (int end = dwarf_child(unit, &die); !end; end = dwarf_siblingof(&die, &die)) {
        const char *path = dwarf_decl_file(&die);
        path = path ? path : dwarf_diename(unit);
        if (!path || g_str_has_prefix(path, "/usr/")) {
            continue;
        }
        lister->file = path_name(path);
        int tag = dwarf_tag(&die);
        if (tag == DW_TAG_enumeration_type) {
            list_constants(lister, &die);
        } else if (tag == DW_TAG_typedef) {
            list_type(lister, &die, "type");
        } else if (tag == DW_TAG_structure_type || tag == DW_TAG_class_type) {
            list_type(lister, &die, "struct");
        }
    }
}

void describe_types(buffer *text, const char *module) {
    int descriptor = open(module, O_RDONLY);
    if (descriptor < 0) {
        return;
    }
    Dwarf *dwarf = dwarf_begin(descriptor, DWARF_C_READ);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    type_lister lister = {text, listed, NULL};
    Dwarf_Die unit;
    for (Dwarf_CU *at = NULL; dwarf_get_units(dwarf, at, &at, NULL, NULL, &unit, NULL) == 0;) {
        list_unit(&lister, &unit);
    }
    dwarf_end(dwarf);
    close(descriptor);
}
#else
// Modules are made only on Linux.
void describe_types(buffer *text, const char *module) {
    (void)text, (void)module;
}
#endif
