#include <flywheel/save.h>

#include "base/text.h"

#include <string.h>

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Windows opens a device for these, in any folder and with any extension.
static bool is_device(const char *name, size_t length) {
    if (length == 3) {
        return !memcmp(name, "con", 3) || !memcmp(name, "prn", 3) || !memcmp(name, "aux", 3) ||
               !memcmp(name, "nul", 3);
    }
    return length == 4 && is_digit(name[3]) && (!memcmp(name, "com", 3) || !memcmp(name, "lpt", 3));
}

bool fly_save_name_valid(const char *name) {
    size_t length = name ? flyi_length(name, FLY_SAVE_NAME_MAX + 1) : 0;
    if (!length || length > FLY_SAVE_NAME_MAX || name[0] == '-') {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        char c = name[i];
        if (!(c >= 'a' && c <= 'z') && !is_digit(c) && c != '_' && c != '-') {
            return false;
        }
    }
    return !is_device(name, length);
}
