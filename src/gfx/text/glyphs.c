#include "gfx/text/glyphs.h"

#include "gfx/paint/pixel.h"

#define BUILTIN_REPLACEMENT 95

// The characters that take no room, in rising order: Unicode's default ignorables, and the
// non-spacing marks of the scripts that can be read without shaping.
static const struct {
    uint16_t first;
    uint8_t count, role;
} roomless[] = {
    {'\r', 1, FLYI_UNSEEN},   {0x00AD, 1, FLYI_UNSEEN},  {0x0300, 79, FLYI_MARK},
    {0x034F, 1, FLYI_UNSEEN}, {0x0350, 32, FLYI_MARK},   {0x0483, 7, FLYI_MARK},
    {0x0591, 45, FLYI_MARK},  {0x05BF, 1, FLYI_MARK},    {0x05C1, 2, FLYI_MARK},
    {0x061C, 1, FLYI_UNSEEN}, {0x064B, 21, FLYI_MARK},   {0x0E31, 1, FLYI_MARK},
    {0x0E34, 7, FLYI_MARK},   {0x0E47, 8, FLYI_MARK},    {0x0EB1, 1, FLYI_MARK},
    {0x0EB4, 9, FLYI_MARK},   {0x0EC8, 7, FLYI_MARK},    {0x180B, 5, FLYI_UNSEEN},
    {0x1AB0, 80, FLYI_MARK},  {0x1DC0, 64, FLYI_MARK},   {0x200B, 5, FLYI_UNSEEN},
    {0x202A, 5, FLYI_UNSEEN}, {0x2060, 16, FLYI_UNSEEN}, {0x20D0, 48, FLYI_MARK},
    {0x302A, 4, FLYI_MARK},   {0x3099, 2, FLYI_MARK},    {0xFE00, 16, FLYI_UNSEEN},
    {0xFE20, 16, FLYI_MARK},  {0xFEFF, 1, FLYI_UNSEEN},
};

// What U+00E0 to U+00FF are made of: a letter, and a mark counted from U+0300. Their capitals are
// 0x20 lower.
static const char latin1_letters[32] = "aaaaaa\0ceeeeiiii\0nooooo\0\0uuuuy\0y";
static const uint8_t latin1_marks[32] = {0, 1, 2, 3, 8, 10, 0, 39, 0, 1, 2, 8, 0, 1, 2, 8,
                                         0, 3, 0, 1, 2, 3,  8, 0,  0, 0, 1, 2, 8, 1, 0, 8};

static flyi_role role_of(uint32_t character) {
    size_t low = 0;
    for (size_t high = FLY_COUNT(roomless); high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(character < roomless[middle].first ? &high : &low) = middle;
    }
    return character - roomless[low].first < roomless[low].count ? (flyi_role)roomless[low].role
           : character >> 12 == 0xE0                             ? FLYI_UNSEEN // tags and selectors
                                                                 : FLYI_SPACING;
}

FLYI_HOT uint32_t replacement_of(const flyi_font *font) {
    return font ? 0 : BUILTIN_REPLACEMENT;
}

static uint32_t find_builtin(uint32_t character) {
    return flyi_is_printable_ascii(character) ? character - ' '
           : character - 0xA0 < 96            ? character - 0xA0 + 96
                                              : BUILTIN_REPLACEMENT;
}

static uint32_t find_stored(const flyi_font *font, uint32_t character) {
    const flyi_font_range *ranges = flyi_font_ranges(font);
    uint32_t low = 0;
    uint32_t high = font->range_count;
    // Most text is in the first range, so the search starts there.
    for (uint32_t at = 0; low < high; at = (low + high) / 2) {
        if (character < ranges[at].first) {
            high = at;
        } else if (character - ranges[at].first < ranges[at].count) {
            return ranges[at].glyph + character - ranges[at].first;
        } else {
            low = at + 1;
        }
    }
    return 0;
}

FLYI_HOT uint32_t find(const flyi_font *font, uint32_t character) {
    return font ? find_stored(font, character) : find_builtin(character);
}

uint32_t flyi_find_glyph(const flyi_font *font, uint32_t character) {
    return find(font, character);
}

// The glyph of a letter and a mark together, or the replacement. A font lists the pairs that it
// has beyond Latin-1's.
FLYI_HOT uint32_t compose(const flyi_font *font, const flyi_letter *letter, uint32_t mark) {
    const flyi_font_extras *extras = font ? flyi_font_get_extras(font) : NULL;
    for (uint32_t low = 0, high = extras ? extras->composition_count : 0; low < high;) {
        const uint32_t middle = (low + high) / 2;
        const flyi_font_composition *pair = flyi_font_compositions(extras) + middle;
        if (pair->base == letter->glyph && pair->mark == mark) {
            return pair->glyph;
        }
        if (pair->base < letter->glyph || (pair->base == letter->glyph && pair->mark < mark)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (uint32_t i = 0; i < FLY_COUNT(latin1_marks); i++) {
        uint32_t composed = 0xC0 + i + (letter->character & 0x20);
        if (mark - 0x300 == latin1_marks[i] &&
            (letter->character | 0x20) == (uint8_t)latin1_letters[i] && composed != 0xDF) {
            return find(font, composed);
        }
    }
    return replacement_of(font);
}

FLYI_HOT void take_letter(const flyi_font *font, const char **text, flyi_letter *letter) {
    const uint32_t character = flyi_next_character(text), none = replacement_of(font);
    letter->character = character;
    letter->glyph = find(font, character == '\t' ? ' ' : character);
    letter->role = role_of(character);
    // A font of icons numbers them as it likes, and may have one where the soft hyphen belongs.
    if (font && character == FLYI_SOFT_HYPHEN && letter->glyph != none && find(font, '-') == none) {
        letter->role = FLYI_SPACING;
    }
    letter->missing = letter->glyph == none && letter->role != FLYI_UNSEEN;
    if (letter->missing && letter->role == FLYI_MARK) {
        letter->role = FLYI_UNSEEN;
    }
    for (flyi_letter base = *letter; base.role == FLYI_SPACING && flyi_may_combine(*text);) {
        const char *after = *text;
        const uint32_t mark = flyi_next_character(&after);
        base.glyph = role_of(mark) == FLYI_MARK ? compose(font, &base, mark) : none;
        if (base.glyph == none) {
            return;
        }
        base.character = FLYI_REPLACEMENT; // no longer a bare letter
        letter->glyph = base.glyph;
        letter->missing = false;
        *text = after;
    }
}

void flyi_take_builtin_letter(const char **text, flyi_letter *letter) {
    take_letter(NULL, text, letter);
}

void flyi_take_letter(const flyi_font *font, const char **text, flyi_letter *letter) {
    if (font) {
        take_letter(font, text, letter);
    } else {
        flyi_take_builtin_letter(text, letter);
    }
}
