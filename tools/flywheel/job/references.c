#include "job/references.h"

#include <string.h>

#include "assets/pack.h"
#include "job/inputs.h"
#include "support/files.h"

typedef struct reference {
    place at;
    const char *text, *path;
    int index;
    uint32_t string;
    bool resolved;
} reference;

typedef struct reference_site {
    reference *link;
    uint32_t offset;
} reference_site;

typedef struct resolver {
    job *work;
    lookup by_name[FLYI_ASSET_KINDS]; // packed_asset *, for each kind
    lookup by_file;                   // packed_asset *, by its index and its file's identity
} resolver;

reference *job_reference(import *in, place at, const char *text, const char *path, int index) {
    job *work = in->job;
    region scratch = {0};
    const char *key = region_format(&scratch, "%d\n%s\n%s", index, path, text);
    reference *link = lookup_get(&work->references, key, strlen(key));
    if (!link) {
        link = region_alloc(&work->memory, 1, sizeof *link);
        link->at = at_line(region_format(&work->memory, "%s", at.path), at.line);
        link->text = region_format(&work->memory, "%s", text);
        link->path = region_format(&work->memory, "%s", path);
        link->index = index;
        link->string = writer_own_blob(work->pack, text, strlen(text) + 1);
        key = region_format(&work->memory, "%s", key);
        *lookup_place(&work->references, &work->memory, key, strlen(key)) = link;
    }
    region_free(&scratch);
    return link;
}

uint32_t reference_string(const reference *link) {
    return link->string;
}

void note_reference_at(job *work, reference *link, uint32_t site) {
    buffer_add(&work->reference_sites, &(reference_site){link, site}, sizeof(reference_site));
}

// As fly_asset_find does it, but in constant time.
static const packed_asset *find(const lookup *by_name, const char *text) {
    const packed_asset *found = lookup_get(by_name, text, strlen(text));
    const char *dot = strrchr(path_name(text), '.');
    for (const char *start = text; !found && dot && start < dot; start += strcspn(start, "/") + 1) {
        found = lookup_get(by_name, start, (size_t)(dot - start));
    }
    return found;
}

static const input *file_of(job *work, const reference *link) {
    const input *file = input_at(work, link->path);
    if (!file && !is_file(link->path)) {
        file = input_at(work, path_resolve(&work->memory, link->at, link->text));
    }
    while (file && file->original) {
        file = file->original;
    }
    return file;
}

static const packed_asset *target_of(const resolver *names, const reference *link) {
    const input *file = file_of(names->work, link);
    if (!file || !file->asset) {
        return NULL;
    }
    const char *key = region_format(&names->work->memory, "%d\n%s", link->index, file->identity);
    return lookup_get(&names->by_file, key, strlen(key));
}

static void resolve(const resolver *names, reference *link) {
    const packed_asset *target = target_of(names, link);
    if (target && find(&names->by_name[target->kind], link->text) != target) {
        link->string = writer_string(names->work->pack, target->name);
    }
    const file_type *type = file_type_of(link->path);
    for (size_t kind = 0; !target && type && kind < FLY_COUNT(names->by_name); kind++) {
        const packed_asset *other = find(&names->by_name[kind], link->text);
        if (other && type == file_type_of(other->source) && is_file(link->path)) {
            warning(link->at, "%s is not in the pack, so fly_asset_find will give %s for it",
                    link->path, other->source);
        }
    }
    link->resolved = true;
}

static void index_assets(resolver *names) {
    job *work = names->work;
    size_t count;
    const packed_asset *assets = writer_assets(work->pack, &count);
    for (size_t i = 0; i < count; i++) {
        const char *name = assets[i].name;
        input *file = ((asset_owner *)work->owners.bytes)[i].file;
        if (*name) {
            const char *key =
                region_format(&work->memory, "%d\n%s", file->assets_indexed++, file->identity);
            *lookup_place(&names->by_file, &work->memory, key, strlen(key)) = (void *)&assets[i];
            *lookup_place(&names->by_name[assets[i].kind], &work->memory, name, strlen(name)) =
                (void *)&assets[i];
        }
    }
}

void resolve_references(job *work) {
    const reference_site *sites = (const reference_site *)work->reference_sites.bytes;
    resolver names = {.work = work};
    if (sites) {
        index_assets(&names);
    }
    for (size_t i = 0; sites && i < work->reference_sites.size / sizeof *sites; i++) {
        if (!sites[i].link->resolved) {
            resolve(&names, sites[i].link);
        }
        writer_change(work->pack, sites[i].offset, &sites[i].link->string, sizeof(uint32_t));
    }
}
