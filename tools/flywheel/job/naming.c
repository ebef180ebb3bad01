// Two files that would give one constant get longer names: with their folders, or failing that
// with an extension or a number. A name that clashes only with late assets stays as release 1 gave
// it.
#include <string.h>
#include <strings.h>

#include "job/inputs.h"
#include "output/names.h"
#include "support/files.h"

#define MAX_ROUNDS (2 * MAX_NESTING)

// The assets that would get one constant.
typedef struct name_clash {
    size_t count;
    const asset_owner *keeper; // has the best claim
    bool mixed, early_mixed;   // they, or the early ones, are in more than one folder
    int numbered;
} name_clash;

typedef struct namer {
    const packed_asset *assets;
    asset_owner *owners;
    size_t count;
    int round;
    region memory; // of the round
} namer;

static size_t folder_length(const input *file) {
    return (size_t)(path_name(file->identity) - file->identity);
}

static bool are_beside(const input *a, const input *b) {
    return folder_length(a) == folder_length(b) &&
           memcmp(a->identity, b->identity, folder_length(a)) == 0;
}

static const char *name_of(namer *names, size_t index) {
    const asset_owner *owner = &names->owners[index];
    const input *file = owner->file;
    const char *name = names->assets[index].name;
    size_t length = strlen(file->name);
    if (!*name || strncmp(name, file->name, length) != 0) {
        return name;
    }
    const char *end = path_name(file->identity);
    const char *start = end;
    for (int left = file->folders_in_name; left && start > file->identity + 1; left--) {
        for (start--; start > file->identity && start[-1] != '/';) {
            start--;
        }
    }
    bool dotted = file->extension_in_name;
    name =
        region_format(&names->memory, "%.*s%s%s%s%s", (int)(end - start), start, file->name,
                      dotted ? "." : "", dotted ? path_extension(file->path) : "", name + length);
    return owner->number ? region_format(&names->memory, "%s_%d", name, owner->number) : name;
}

// Of two files that clash, the one that a person edits keeps the short name.
static bool has_better_claim(const asset_owner *a, const asset_owner *b) {
    if (a->late != b->late) {
        return b->late;
    }
    if (a->inner != b->inner) {
        return b->inner;
    }
    if (a->file->name_given != b->file->name_given) {
        return a->file->name_given;
    }
    if (a->file->folders_in_name != b->file->folders_in_name) {
        return a->file->folders_in_name < b->file->folders_in_name;
    }
    return source_rank(a->file->path) < source_rank(b->file->path);
}

static void join(name_clash *clash, const asset_owner *owner) {
    if (clash->keeper && !are_beside(clash->keeper->file, owner->file)) {
        clash->mixed = true;
        clash->early_mixed |= !owner->late; // early assets come first, so the keeper is one too
    }
    if (!clash->keeper || has_better_claim(owner, clash->keeper)) {
        clash->keeper = owner;
    }
    clash->count++;
}

// Each asset's clash; null for one that has no name.
static name_clash **find_clashes(namer *names) {
    name_clash **clashes = region_alloc(&names->memory, names->count, sizeof(name_clash *));
    lookup by_constant = {0};
    for (size_t i = 0; i < names->count; i++) {
        if (*names->assets[i].name) {
            const char *constant =
                constant_of(&names->memory, names->assets[i].kind, name_of(names, i));
            void **known = lookup_place(&by_constant, &names->memory, constant, strlen(constant));
            clashes[i] = *known =
                *known ? *known : region_alloc(&names->memory, 1, sizeof **clashes);
            join(clashes[i], &names->owners[i]);
        }
    }
    return clashes;
}

// Renaming a file renames all its assets, so a late one cannot do that to early ones.
static bool may_rename_file(const asset_owner *owner) {
    return !owner->file->name_given && !(owner->late && owner->file->has_early_assets);
}

static bool add_folder_to_name(const namer *names, asset_owner *owner, name_clash *clash) {
    input *file = owner->file;
    if (!(owner->late ? clash->mixed : clash->early_mixed) || !may_rename_file(owner) ||
        file->folders_in_name == file->depth || file->renamed_in_round == names->round) {
        return false;
    }
    file->folders_in_name++;
    file->renamed_in_round = names->round;
    return true;
}

static bool add_ending_to_name(const namer *names, asset_owner *owner, name_clash *clash) {
    input *file = owner->file;
    const input *keeper = clash->keeper->file;
    if (owner == clash->keeper || file->renamed_in_round == names->round) {
        return false;
    }
    bool alike = are_beside(file, keeper) &&
                 strcasecmp(path_extension(file->path), path_extension(keeper->path)) == 0;
    if (may_rename_file(owner) && !file->extension_in_name && !alike && !owner->inner) {
        file->extension_in_name = true;
        file->renamed_in_round = names->round;
        return true;
    }
    // Two files of one kind whose names differ only in punctuation are left for check_constants.
    if (!owner->late && !owner->inner) {
        return false;
    }
    owner->number += ++clash->numbered + !owner->number;
    return true;
}

static bool lengthen(namer *names, name_clash *const *clashes,
                     bool (*add)(const namer *, asset_owner *, name_clash *)) {
    bool changed = false;
    for (size_t i = 0; i < names->count; i++) {
        if (clashes[i] && clashes[i]->count > 1) {
            changed |= add(names, &names->owners[i], clashes[i]);
        }
    }
    return changed;
}

void settle_names(job *work) {
    namer names = {.owners = (asset_owner *)work->owners.bytes};
    names.assets = writer_assets(work->pack, &names.count);
    bool changed = true;
    for (names.round = 1; changed && names.round <= MAX_ROUNDS; names.round++) {
        name_clash *const *clashes = find_clashes(&names);
        changed = lengthen(&names, clashes, add_folder_to_name) ||
                  lengthen(&names, clashes, add_ending_to_name);
        region_free(&names.memory);
    }
    for (size_t i = 0; i < names.count; i++) {
        const char *name = name_of(&names, i);
        if (strcmp(name, names.assets[i].name) != 0) {
            if (names.owners[i].number) {
                warning(at_file(names.assets[i].source),
                        "\"%s\" is taken, so this is packed as \"%s\"", names.assets[i].name, name);
            }
            writer_rename(work->pack, i, name);
        }
    }
    region_free(&names.memory);
}
