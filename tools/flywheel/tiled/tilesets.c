// Tile sets, and the pictures that tiles are cut from. An image is read when it is first needed.
#include <stdlib.h>
#include <string.h>

#include "job/job.h"
#include "reader.h"
#include "support/files.h"

// The global ids of a tile set run from `first` up to the next range's.
typedef struct gid_range {
    uint32_t first;
    tileset *set;
} gid_range;

static bool has_picture(const node *image) {
    return *text_of(image, "source", "") || first_child(image, "data");
}

static bool read_image_file(map_reader *map, const node *image, source *file) {
    const node *data = first_child(image, "data");
    if (!data) {
        return import_read(map->in, image->at, file->path, file);
    }
    file->bytes = decode_base64(map, data, &file->size);
    return file->bytes;
}

static picture load_image(map_reader *map, const node *image) {
    picture *known = lookup_get(&map->pictures_by_element, NODE_KEY(image));
    if (known || map->out.failed) {
        return known ? *known : (picture){0};
    }
    source file = {
        .path = first_child(image, "data")
                    ? region_format(map->memory, "%s:%ld: image %zu", image->at.path,
                                    image->at.line, map->pictures.count + 1)
                    : path_resolve(map->memory, image->at, text_of(image, "source", "")),
    };
    const char *identity = path_identity(map->memory, file.path);
    void **shared = lookup_place(&map->pictures, map->memory, identity, strlen(identity));
    if (!*shared) {
        picture *decoded = *shared = region_alloc(map->memory, 1, sizeof *decoded);
        if (!read_image_file(map, image, &file) || !decode_picture(map->memory, file, decoded)) {
            map->out.failed = true;
            *decoded = (picture){0};
        }
        spend(map, image->at, &map->decoded_pixels, (long long)decoded->width * decoded->height,
              MAX_PIXELS, "pixels in all its images");
    }
    *lookup_place(&map->pictures_by_element, map->memory, NODE_KEY(image)) = *shared;
    return *(picture *)*shared;
}

picture cut_image(map_reader *map, const node *image, fly_area area) {
    picture whole = has_picture(image) ? load_image(map, image) : (picture){0};
    area.width = area.width ? area.width : whole.width - area.x;
    area.height = area.height ? area.height : whole.height - area.y;
    if (!whole.pixels) {
        return whole;
    }
    if (area.width < 1 || area.height < 1 || area.x + area.width > whole.width ||
        area.y + area.height > whole.height) {
        map_error(map, image->at, "the tile reaches beyond its image, which is %dx%d", whole.width,
                  whole.height);
    }
    if (map->out.failed || !spend_pixels(map, image, (long long)area.width * area.height)) {
        return (picture){0};
    }
    picture part = crop_picture(map->memory, whole, area);
    fly_color key = color_of(map, image, "trans", 0);
    for (rgba *pixel = part.pixels; pixel < part.pixels + part.width * part.height; pixel++) {
        if (!pixel->a || FLY_RGBA(pixel->r, pixel->g, pixel->b, pixel->a) == key) {
            *pixel = (rgba){0};
        }
    }
    return part;
}

// As in Tiled, the image decides how many tiles there are, whatever the file says.
static void measure_sheet(map_reader *map, tileset *set) {
    picture whole = load_image(map, set->sheet);
    set->columns =
        fly_max(0, whole.width - set->margin + set->spacing) / (set->tile_width + set->spacing);
    set->rows =
        fly_max(0, whole.height - set->margin + set->spacing) / (set->tile_height + set->spacing);
    long long saved = integer_of(map, set->element, "columns", -1, INT32_MAX, 0);
    if (!map->out.failed && saved > 0 && saved != set->columns) {
        warning(set->sheet->at,
                "the image has %d columns of tiles, but had %lld when the tile set was saved; open "
                "the map in Tiled, which can renumber them",
                set->columns, saved);
    }
    set->measured = true;
}

static tile *add_tile(map_reader *map, tileset *set, uint32_t id) {
    tile *added = lookup_get(&set->tiles, &id, sizeof id);
    if (!added) {
        added = region_copy(
            map->memory,
            &(tile){.set = set, .id = id, .offset_x = set->offset_x, .offset_y = set->offset_y},
            sizeof *added);
        *lookup_place(&set->tiles, map->memory, &added->id, sizeof id) = added;
    }
    return added;
}

tile *tile_in(map_reader *map, tileset *set, uint32_t id) {
    if (set->missing) {
        load_document(map, set->element->at, set->missing, "tileset");
        return NULL;
    }
    if (!set->sheet) {
        tile *listed = lookup_get(&set->tiles, &id, sizeof id);
        return listed && has_picture(first_child(listed->element, "image")) ? listed : NULL;
    }
    if (!set->measured) {
        measure_sheet(map, set);
    }
    bool exists = id < (uint32_t)(set->columns * set->rows);
    if (exists && set->tiles.count > 64 * FLY_TILE_NUMBER) {
        map_error(map, set->element->at, "the map uses more than %d different tiles",
                  FLY_TILE_NUMBER);
    }
    return exists && !map->out.failed ? add_tile(map, set, id) : NULL;
}

tile *tile_of_gid(map_reader *map, uint32_t gid) {
    const gid_range *ranges = (const gid_range *)map->ranges.bytes;
    size_t low = 0;
    for (size_t high = map->ranges.size / sizeof *ranges; low < high;) {
        size_t middle = (low + high) / 2;
        if (ranges[middle].first <= (gid & GID_ID)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low ? tile_in(map, ranges[low - 1].set, (gid & GID_ID) - ranges[low - 1].first) : NULL;
}

picture tile_picture(map_reader *map, tile *item) {
    const tileset *set = item->set;
    if (item->picture.pixels) {
        return item->picture;
    }
    if (set->sheet) {
        int column = (int)item->id % set->columns;
        int row = (int)item->id / set->columns;
        fly_area area = {set->margin + column * (set->tile_width + set->spacing),
                         set->margin + row * (set->tile_height + set->spacing), set->tile_width,
                         set->tile_height};
        item->picture = cut_image(map, set->sheet, area);
    } else {
        fly_area area;
        area.x = (int32_t)integer_of(map, item->element, "x", 0, MAX_IMAGE_SIDE, 0);
        area.y = (int32_t)integer_of(map, item->element, "y", 0, MAX_IMAGE_SIDE, 0);
        area.width = (int32_t)integer_of(map, item->element, "width", 0, MAX_IMAGE_SIDE, 0);
        area.height = (int32_t)integer_of(map, item->element, "height", 0, MAX_IMAGE_SIDE, 0);
        item->picture = cut_image(map, first_child(item->element, "image"), area);
    }
    return item->picture;
}

static void describe_tiles(map_reader *map, tileset *set) {
    for (const node *element = first_child(set->element, "tile"); element && !map->out.failed;
         element = next_sibling(element)) {
        tile *item = add_tile(map, set, (uint32_t)required_of(map, element, "id", 0, GID_ID));
        if (!item->element) {
            item->element = element;
            buffer_add(&map->described, &item, sizeof(tile *));
        } else if (!item->more) {
            // The one with the picture and the class goes first.
            bool first = first_child(element, "properties") == NULL;
            item->more = first ? item->element : element;
            item->element = first ? element : item->element;
        } else {
            map_error(map, element->at, "tile %u is described more than once", item->id);
        }
    }
}

static void read_tileset(map_reader *map, tileset *set) {
    const node *element = set->element;
    const node *image = first_child(element, "image");
    const node *offset = first_child(element, "tileoffset");
    set->offset_x = (int)integer_of(map, offset, "x", -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, 0);
    set->offset_y = (int)integer_of(map, offset, "y", -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, 0);
    if (has_picture(image)) {
        set->sheet = image;
        set->tile_width = required_of(map, element, "tilewidth", 1, MAX_IMAGE_SIDE);
        set->tile_height = required_of(map, element, "tileheight", 1, MAX_IMAGE_SIDE);
        set->margin = (int)integer_of(map, element, "margin", 0, MAX_IMAGE_SIDE, 0);
        set->spacing = (int)integer_of(map, element, "spacing", 0, MAX_IMAGE_SIDE, 0);
        job_note_tile_sheet(map->in->job,
                            path_resolve(map->memory, image->at, text_of(image, "source", "")));
    }
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    set->fills_cell = choice_of(map, element, "tilerendersize", sizes);
    set->keeps_shape = choice_of(map, element, "fillmode", fills);
    set->properties = first_child(element, "properties");
    describe_tiles(map, set);
}

tileset *open_tileset(map_reader *map, const node *element) {
    const char *file = text_of(element, "source", "");
    const char *path = *file ? path_resolve(map->memory, element->at, file) : NULL;
    bool missing = path && !is_file(path);
    if (path && !missing) {
        element = load_document(map, element->at, path, "tileset");
    }
    if (!element || map->out.failed) {
        return NULL;
    }
    tileset *set = lookup_get(&map->tilesets, NODE_KEY(element));
    if (!set) {
        set = region_alloc(map->memory, 1, sizeof *set);
        *set = (tileset){
            .element = element, .missing = missing ? path : NULL, .order = map->tilesets.count};
        *lookup_place(&map->tilesets, map->memory, NODE_KEY(element)) = set;
        read_tileset(map, set);
    }
    return map->out.failed ? NULL : set;
}

static int compare_ranges(const void *first, const void *second) {
    const gid_range *a = first;
    const gid_range *b = second;
    if (a->first != b->first) {
        return a->first < b->first ? -1 : 1;
    }
    return (a->set->order > b->set->order) - (a->set->order < b->set->order);
}

// Of two sets with the same first id the later counts, as an empty set leaves its ids to the next.
void read_tilesets(map_reader *map) {
    for (const node *element = first_child(map->root, "tileset"); element && !map->out.failed;
         element = next_sibling(element)) {
        gid_range range = {.first = (uint32_t)required_of(map, element, "firstgid", 1, GID_ID)};
        range.set = open_tileset(map, element);
        if (range.set) {
            buffer_add(&map->ranges, &range, sizeof range);
        }
    }
    if (map->ranges.size) {
        qsort(map->ranges.bytes, map->ranges.size / sizeof(gid_range), sizeof(gid_range),
              compare_ranges);
    }
}

void warn_of_missing_tilesets(const map_reader *map) {
    const gid_range *ranges = (const gid_range *)map->ranges.bytes;
    for (size_t i = 0; i < map->ranges.size / sizeof *ranges; i++) {
        if (ranges[i].set->missing) {
            warning(ranges[i].set->element->at, "%s is missing, but none of its tiles is needed",
                    ranges[i].set->missing);
        }
    }
}
