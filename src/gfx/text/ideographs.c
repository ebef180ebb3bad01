// Japanese and Chinese are written without spaces, and may break anywhere but beside certain marks.
#include "gfx/text/layout.h"

// Closing brackets, stops, small kana, and the marks that repeat or lengthen a sound.
static const uint16_t never_first[] = {
    '!',    '"',    '%',    '\'',   ')',    ',',    '-',    '.',    ':',    ';',    '?',    ']',
    '}',    0x00A0, 0x00B0, 0x00B7, 0x00BB, 0x2010, 0x2013, 0x2014, 0x2015, 0x2019, 0x201D, 0x2025,
    0x2026, 0x202F, 0x2030, 0x2032, 0x2033, 0x203C, 0x2047, 0x2048, 0x2049, 0x2103, 0x3001, 0x3002,
    0x3005, 0x3009, 0x300B, 0x300D, 0x300F, 0x3011, 0x3015, 0x3017, 0x3019, 0x301B, 0x301C, 0x301E,
    0x301F, 0x303B, 0x3041, 0x3043, 0x3045, 0x3047, 0x3049, 0x3063, 0x3083, 0x3085, 0x3087, 0x308E,
    0x3095, 0x3096, 0x309B, 0x309C, 0x309D, 0x309E, 0x30A0, 0x30A1, 0x30A3, 0x30A5, 0x30A7, 0x30A9,
    0x30C3, 0x30E3, 0x30E5, 0x30E7, 0x30EE, 0x30F5, 0x30F6, 0x30FB, 0x30FC, 0x30FD, 0x30FE, 0xFF01,
    0xFF05, 0xFF09, 0xFF0C, 0xFF0E, 0xFF1A, 0xFF1B, 0xFF1F, 0xFF3D, 0xFF5D, 0xFF5E, 0xFF60, 0xFF61,
    0xFF63, 0xFF64, 0xFF65, 0xFF9E, 0xFF9F,
};

// Opening brackets and quotes, and the signs that come before an amount.
static const uint16_t never_last[] = {
    '"',    '$',    '\'',   '(',    '[',    '{',    0x00A0, 0x00A3, 0x00A5, 0x00AB, 0x2018,
    0x201C, 0x202F, 0x3008, 0x300A, 0x300C, 0x300E, 0x3010, 0x3014, 0x3016, 0x3018, 0x301A,
    0x301D, 0xFF04, 0xFF08, 0xFF3B, 0xFF5B, 0xFF5F, 0xFF62, 0xFFE1, 0xFFE5,
};

static bool is_listed(const uint16_t *list, size_t count, uint32_t character) {
    if (character - 0x3100 < 0xFF00 - 0x3100) { // the ideographs themselves
        return false;
    }
    while (count > 1) {
        size_t half = count / 2;
        list += list[half] <= character ? half : 0;
        count -= half;
    }
    return *list == character;
}

static bool is_within(uint32_t character, uint32_t first, uint32_t last) {
    return character >= first && character <= last;
}

// Korean is not among these, since it has spaces between its words.
static bool is_unspaced(uint32_t character) {
    return is_within(character, 0x2E80, 0x9FFF) || is_within(character, 0xF900, 0xFAFF) ||
           is_within(character, 0xFF01, 0xFF9F) || is_within(character, 0xFFE0, 0xFFE6) ||
           is_within(character, 0x20000, 0x3FFFF);
}

static bool is_never_first(uint32_t character) {
    return is_listed(never_first, FLY_COUNT(never_first), character) ||
           is_within(character, 0x31F0, 0x31FF) || is_within(character, 0xFF67, 0xFF70);
}

bool flyi_breaks_between(uint32_t before, uint32_t after) {
    return (is_unspaced(before) || is_unspaced(after)) && !is_never_first(after) &&
           !is_listed(never_last, FLY_COUNT(never_last), before);
}

bool flyi_clings_to_last(uint32_t character) {
    return is_unspaced(character) && is_never_first(character);
}
