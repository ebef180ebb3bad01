#include "support/json.h"

#include <math.h>
#include <string.h>

#include "support/text.h"

// cJSON keeps no places. This finds the line of each opening bracket, and applies the limits
// before any memory is spent.
static bool survey(source file, buffer *lines) {
    place at = at_line(file.path, 1);
    int depth = 0;
    long values = 0;
    bool quoted = false;
    uint8_t previous = 0;
    for (size_t i = 0; i < file.size; i++) {
        uint8_t byte = file.bytes[i];
        at.line += byte == '\n';
        if (quoted || byte <= ' ') {
            i += byte == '\\';
            quoted = quoted && byte != '"';
            continue;
        }
        bool opens = byte == '{' || byte == '[';
        bool closes = byte == '}' || byte == ']';
        if (closes && previous == ',') {
            return refuse(at, "bad JSON: a comma comes last before %c", byte);
        }
        previous = byte;
        quoted = byte == '"';
        depth += opens - closes;
        // A cell of a layer takes far less memory than anything that has a name.
        values += byte == ',' ? 1 : byte == ':' || opens ? 4 : 0;
        if (opens) {
            buffer_add(lines, &(int){(int)at.line}, sizeof(int));
        }
        if (depth > 2 * MAX_NESTING) {
            return refuse(at, "over the limit of %d levels of nesting", MAX_NESTING);
        }
        if (values > 4L * MAX_DOCUMENT_ITEMS) {
            return refuse(at, "over the limit of %ld values; save the layers as base64",
                          4L * MAX_DOCUMENT_ITEMS);
        }
    }
    return depth <= 0 ||
           refuse(at, "bad JSON: the file is cut short, or a bracket or quote is missing");
}

// Keeps in each item's `valueint` its line, or that of the array or object that it is in.
static const int *mark_lines(cJSON *item, const int *next_line, int outer_line) {
    item->valueint = cJSON_IsObject(item) || cJSON_IsArray(item) ? *next_line++ : outer_line;
    for (cJSON *inner = item->child; inner; inner = inner->next) {
        next_line = mark_lines(inner, next_line, item->valueint);
    }
    return next_line;
}

static void report_syntax(source file, const char *stop) {
    place at = at_line(file.path, 1);
    const char *line = (const char *)file.bytes;
    for (const char *byte = line; byte < stop; byte++) {
        at.line += *byte == '\n';
        line = *byte == '\n' ? byte + 1 : line;
    }
    report_error(at, "bad JSON at column %ld: \"%.*s\"", (long)(stop - line) + 1,
                 fly_min(20, (int)strcspn(stop, "\r\n")), stop);
}

static void delete_tree(void *root) {
    cJSON_Delete(root);
}

const cJSON *read_json(region *memory, source file) {
    buffer lines = {0};
    cJSON *root = NULL;
    if (decode_text(memory, file, &file) && survey(file, &lines)) {
        const char *stop = (const char *)file.bytes;
        root = lines.size ? cJSON_ParseWithOpts(stop, &stop, true) : NULL;
        if (root) {
            region_adopt(memory, root, delete_tree);
            mark_lines(root, (const int *)lines.bytes, 1);
        } else if (file.size) {
            report_syntax(file, stop);
        } else {
            report_error(at_line(file.path, 1), "the file is empty");
        }
    }
    buffer_free(&lines);
    return root;
}

const cJSON *json_member(const cJSON *object, const char *key) {
    const cJSON *item =
        cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(item) ? NULL : item;
}

place json_place(const json_file *file, const cJSON *item) {
    return at_line(file->path, item ? item->valueint : 0);
}

void json_error(json_file *file, const cJSON *item, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_first_error(&file->failed, json_place(file, item), format, arguments);
    va_end(arguments);
}

// A member that passes a test; null if it is absent or fails.
static const cJSON *member_that(json_file *file, const cJSON *object, const char *key,
                                cJSON_bool (*test)(const cJSON *), const char *wanted) {
    const cJSON *item = json_member(object, key);
    if (item && !test(item)) {
        json_error(file, item, "\"%s\" must be %s", key, wanted);
        return NULL;
    }
    return item;
}

double json_number(json_file *file, const cJSON *object, const char *key, double limit,
                   double fallback) {
    const cJSON *item = member_that(file, object, key, cJSON_IsNumber, "a number");
    if (item && !(fabs(item->valuedouble) <= limit)) {
        json_error(file, item, "\"%s\" must be within ±%.0f, not %g", key, limit,
                   item->valuedouble);
        return fallback;
    }
    return item ? item->valuedouble : fallback;
}

int json_int(json_file *file, const cJSON *object, const char *key, int low, int high,
             int fallback) {
    const cJSON *item = member_that(file, object, key, cJSON_IsNumber, "a number");
    if (!item) {
        return fallback;
    }
    double number = item->valuedouble;
    if (number >= low && number <= high && number == floor(number)) {
        return (int)number;
    }
    json_error(file, item, "\"%s\" must be a whole number from %d to %d, not %.12g", key, low, high,
               number);
    return fallback;
}

int json_required(json_file *file, const cJSON *object, const char *key, int low, int high) {
    if (!json_member(object, key)) {
        json_error(file, object, "\"%s\" is missing", key);
    }
    return json_int(file, object, key, low, high, fly_clamp(0, low, high));
}

bool json_flag(json_file *file, const cJSON *object, const char *key, bool fallback) {
    const cJSON *item = member_that(file, object, key, cJSON_IsBool, "true or false");
    return item ? cJSON_IsTrue(item) : fallback;
}

const char *json_text(json_file *file, const cJSON *object, const char *key, const char *fallback) {
    const cJSON *item = member_that(file, object, key, cJSON_IsString, "a string");
    return item ? item->valuestring : fallback;
}

const cJSON *json_items(json_file *file, const cJSON *object, const char *key) {
    const cJSON *list = member_that(file, object, key, cJSON_IsArray, "a list");
    return list ? list->child : NULL;
}

void json_numbers(json_file *file, const cJSON *object, const char *key, double limit,
                  double *numbers, int count) {
    const cJSON *item = json_items(file, object, key);
    for (int i = 0; i < count; i++, item = item ? item->next : NULL) {
        bool sound = item && cJSON_IsNumber(item) && fabs(item->valuedouble) <= limit;
        numbers[i] = sound ? item->valuedouble : 0;
        if (!sound) {
            json_error(file, object, "\"%s\" must be a list of %d numbers within ±%.0f", key, count,
                       limit);
        }
    }
}
