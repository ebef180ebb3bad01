// BDF fonts. Whatever precedes the first '|' is taken as the `characters` option.
#include <string.h>

#include "font/font.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    region memory = {0};
    const uint8_t *bar = size ? memchr(data, '|', size) : NULL;
    size_t skipped = bar ? (size_t)(bar + 1 - data) : 0;
    char *options = NULL;
    if (bar) {
        char *list = region_copy(&memory, data, skipped - 1);
        list[strcspn(list, "\r\n")] = '\0'; // a second option could name any file
        options = region_format(&memory, "characters=%s", list);
    }
    fuzz_import(import_font, "fuzzed.bdf", options, data + skipped, size - skipped);
    region_free(&memory);
    return 0;
}
