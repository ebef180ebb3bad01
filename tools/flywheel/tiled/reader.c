#include "reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "support/files.h"

void map_error(map_reader *map, place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_first_error(&map->out.failed, at, format, arguments);
    va_end(arguments);
}

bool spend(map_reader *map, place at, long long *total, long long amount, long long limit,
           const char *what) {
    if (amount > limit - *total) {
        map_error(map, at, "the map is over the limit of %lld %s", limit, what);
    } else {
        *total += amount;
    }
    return !map->out.failed;
}

bool spend_pixels(map_reader *map, const node *element, long long count) {
    return spend(map, element->at, &map->cut_pixels, count, MAX_PIXELS, "pixels in all its tiles");
}

bool spend_text(map_reader *map, const node *element, size_t size) {
    return spend(map, element->at, &map->text_bytes, (long long)size, MAX_MAP_TEXT,
                 "bytes of properties, names and points");
}

const char *scan_number(const char *text, double *number) {
    text += strspn(text, " \t\r\n");
    char *end;
    *number = strtod(text, &end);
    // strtod takes hexadecimal, "inf" and "nan" as well.
    bool decimal = end > text && end <= text + strspn(text, "0123456789+-.eE");
    return decimal && isfinite(*number) ? end + strspn(end, " \t\r\n") : NULL;
}

const char *scan_point(const char *text, double point[2]) {
    const char *comma = scan_number(text, &point[0]);
    return comma && *comma == ',' ? scan_number(comma + 1, &point[1]) : NULL;
}

static bool is_number(const char *text, double *number) {
    const char *rest = scan_number(text, number);
    return rest && !*rest;
}

static void reject(map_reader *map, const node *element, const char *name, const char *wanted) {
    map_error(map, element->at, "the %s's %s must be %s, not \"%.40s\"", element->name, name,
              wanted, text_of(element, name, ""));
}

double number_of(map_reader *map, const node *element, const char *name, double limit,
                 double fallback) {
    const char *text = text_of(element, name, "");
    double number = fallback;
    if (*text && !is_number(text, &number)) {
        reject(map, element, name,
               strchr(text, ',') ? "a number with a decimal point" : "a number");
    } else if (fabs(number) > limit) {
        reject(map, element, name, region_format(map->memory, "within ±%.0f", limit));
    } else {
        return number;
    }
    return fallback;
}

long long integer_of(map_reader *map, const node *element, const char *name, long long low,
                     long long high, long long fallback) {
    const char *text = text_of(element, name, "");
    double number;
    if (!*text) {
        return fallback;
    }
    if (is_number(text, &number) && number >= (double)low && number <= (double)high &&
        number == floor(number)) {
        return (long long)number;
    }
    reject(map, element, name,
           region_format(map->memory, "a whole number from %lld to %lld", low, high));
    return fallback;
}

int required_of(map_reader *map, const node *element, const char *name, int low, int high) {
    if (!*text_of(element, name, "")) {
        map_error(map, element->at, "the %s has no %s", element->name, name);
    }
    return (int)integer_of(map, element, name, low, high, low);
}

int choice_of(map_reader *map, const node *element, const char *name, const char *const *choices) {
    const char *text = text_of(element, name, "");
    buffer all = {0};
    for (int i = 0; choices[i]; i++) {
        if (!*text || strcasecmp(choices[i], text) == 0) {
            return i;
        }
    }
    for (int i = 0; choices[i]; i++) {
        buffer_format(&all, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    }
    reject(map, element, name, buffer_keep(&all, map->memory));
    return 0;
}

bool flag_of(map_reader *map, const node *element, const char *name, bool fallback) {
    static const char *const words[] = {"0", "1", "false", "true", NULL};
    return *text_of(element, name, "") ? choice_of(map, element, name, words) % 2 : fallback;
}

fly_color color_of(map_reader *map, const node *element, const char *name, fly_color fallback) {
    const char *text = text_of(element, name, "");
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (!text[digits] && (digits == 6 || digits == 8)) {
        return (fly_color)strtoul(text, NULL, 16) | (digits == 6 ? FLY_BLACK : 0);
    }
    if (*text) {
        reject(map, element, name, "#RRGGBB or #AARRGGBB");
    }
    return fallback;
}

const char *class_of(const node *element) {
    // Tiles and objects call it "type", except in Tiled 1.9. In JSON, a layer's type is its kind.
    bool has_type = element && (is_named(element, "tile") || is_named(element, "object"));
    const char *name = text_of(element, "class", "");
    return *name || !has_type ? name : text_of(element, "type", "");
}

fly_fix fix_of(map_reader *map, const node *element, double pixels) {
    if (!(fabs(pixels) <= INT16_MAX)) {
        map_error(map, element->at,
                  "the %s reaches %.0f pixels from the map's corner; the limit is %d",
                  element->name, pixels, INT16_MAX);
        return 0;
    }
    return (fly_fix)lround(pixels * FLY_ONE);
}

uint32_t store_string(map_reader *map, const node *element, const char *text) {
    return !map->out.failed && spend_text(map, element, strlen(text))
               ? writer_string(map->in->pack, text)
               : 0;
}

const node *load_document(map_reader *map, place from, const char *path, const char *expected) {
    const char *identity = path_identity(map->memory, path);
    const node *root = lookup_get(&map->documents, identity, strlen(identity));
    source file;
    if (!root && !map->out.failed && import_read(map->in, from, path, &file)) {
        root = parse_document(map->memory, file, expected);
        *lookup_place(&map->documents, map->memory, identity, strlen(identity)) = (void *)root;
    }
    if (root && !is_named(root, expected)) {
        map_error(map, from, "%s is a %s, not a %s", path, root->name, expected);
    }
    map->out.failed |= !root;
    return map->out.failed ? NULL : root;
}
