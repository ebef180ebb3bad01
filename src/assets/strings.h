// The stored records of translated strings and of their languages.
#ifndef FLY_ASSETS_STRINGS_H
#define FLY_ASSETS_STRINGS_H

#include "assets/pack.h"

#define FLYI_MAX_LANGUAGES 128

typedef struct flyi_language {
    uint32_t column; // of each string's texts; 0 is the source language
} flyi_language;

// The offsets of so many texts follow, one for each column. A missing translation's is 0.
typedef struct flyi_string {
    uint32_t count; // at least 1
} flyi_string;

static inline const uint32_t *flyi_string_texts(const flyi_string *string) {
    return (const uint32_t *)(string + 1);
}

bool flyi_check_language(const fly_pack *pack, uint32_t record);
bool flyi_check_translations(const fly_pack *pack, uint32_t record);

// What one conversion of a format has fly_format read.
typedef struct flyi_conversion {
    char kind; // d, u, x, X, c or s; 0 once there are no more
    char size; // l, z or 0
    uint8_t stars;
    bool precise; // it has a precision, so a string need not end
} flyi_conversion;

// Moves past the next conversion that takes an argument. Like fly_format, it stops at one that it
// does not know.
flyi_conversion flyi_next_conversion(const char **format);

// Whether a format takes the arguments that `like` does, or only the first of them.
bool flyi_conversions_fit(const char *format, const char *like);

#endif
