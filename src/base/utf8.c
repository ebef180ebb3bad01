#include "base/utf8.h"

uint32_t flyi_next_character(const char **text) {
    uint32_t first = (uint8_t) * (*text)++;
    if (first < 0xC2 || first > 0xF4) {
        return first < 0x80 ? first : FLYI_REPLACEMENT;
    }
    int more = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
    uint32_t character = first & (0x3FU >> more);

    // The second byte's range rules out overlong forms, surrogates and all above U+10FFFF.
    uint32_t low = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    uint32_t high = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    for (; more; more--, low = 0x80, high = 0xBF) {
        uint32_t next = (uint8_t)(*text)[0];
        if (next < low || next > high) {
            return FLYI_REPLACEMENT;
        }
        character = character << 6 | (next & 0x3F);
        ++*text;
    }
    return character;
}

size_t flyi_whole_characters(const char *text, size_t length) {
    for (int backed = 0; backed < 3 && length && (text[length] & 0xC0) == 0x80; backed++) {
        length--;
    }
    return length;
}

uint32_t flyi_count_characters(const char *text, const char *end) {
    uint32_t count = 0;
    for (; (!end || text < end) && *text; count++) {
        if ((uint8_t)*text < 0x80) {
            text++;
        } else {
            flyi_next_character(&text);
        }
    }
    return count;
}
