// JSON files, through cJSON, with limits and with a line for each value.
#ifndef TOOL_JSON_H
#define TOOL_JSON_H

#include <cJSON.h>

#include "job/import.h"

// The root of a file, which is an object or an array and lasts as long as `memory`. Each item's
// `valueint` is its line, so read numbers from `valuedouble`. Null after an error.
const cJSON *read_json(region *memory, source file);

// A member of an object. Null if there is none, if it is JSON's null, or if `object` is no object.
const cJSON *json_member(const cJSON *object, const char *key);

// A file whose members are being read. The first error sets `failed`, later ones are not reported,
// and the functions below then give harmless values.
typedef struct json_file {
    const char *path;
    bool failed;
} json_file;

place json_place(const json_file *file, const cJSON *item);
void json_error(json_file *file, const cJSON *item, const char *format, ...) FLY_PRINTF(3, 4);

// Members. One that is absent gives `fallback`; one of the wrong type or out of range fails.
double json_number(json_file *file, const cJSON *object, const char *key, double limit,
                   double fallback);
int json_int(json_file *file, const cJSON *object, const char *key, int low, int high,
             int fallback);
bool json_flag(json_file *file, const cJSON *object, const char *key, bool fallback);
const char *json_text(json_file *file, const cJSON *object, const char *key, const char *fallback);

// An integer that must be there.
int json_required(json_file *file, const cJSON *object, const char *key, int low, int high);

// The first item of a member that is an array; null if it is absent or empty.
const cJSON *json_items(json_file *file, const cJSON *object, const char *key);

// Reads a member that must be an array of `count` numbers within ±limit.
void json_numbers(json_file *file, const cJSON *object, const char *key, double limit,
                  double *numbers, int count);

#endif
