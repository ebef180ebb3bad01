#include "sound/words.h"

#include <stdlib.h>
#include <string.h>

#include "support/text.h"

// What editors put in place of spaces and hyphens, and the signs of written music.
static const struct {
    uint32_t code;
    char plain;
} lookalikes[] = {{'\t', ' '},   {'\f', ' '},   {0x1A, ' '},   {0xA0, ' '},   {0x2009, ' '},
                  {0x200B, ' '}, {0x202F, ' '}, {0x3000, ' '}, {0xFEFF, ' '}, {0x2013, '-'},
                  {0x2212, '-'}, {0x266D, 'b'}, {0x266F, '#'}};

// Everything that has a meaning is ASCII. Other characters belong in comments.
static char plain_letter(uint32_t code) {
    for (size_t i = 0; i < FLY_COUNT(lookalikes); i++) {
        if (lookalikes[i].code == code) {
            return lookalikes[i].plain;
        }
    }
    if (code == '\n') {
        return '\n';
    }
    return (char)(code < ' ' || code > '~' ? '~' : code >= 'A' && code <= 'Z' ? code + 32 : code);
}

bool words_open(import *in, words *text) {
    source file;
    if (!decode_text(&in->memory, in->file, &file)) {
        return false;
    }
    char *plain = region_alloc(&in->memory, file.size + 2, 1);
    *text = (words){.path = file.path, .at = plain};
    *plain++ = '\n';
    for (const char *at = (const char *)file.bytes; *at;) {
        *plain++ = plain_letter(next_character(&at));
    }
    return true;
}

void words_next(words *text) {
    text->at += strspn(text->at, " ");
    if (*text->at == '#') {
        text->at += strcspn(text->at, "\n");
    }
    size_t length = strcspn(text->at, " \n:=|[]()");
    length += !length && *text->at && *text->at != '\n';
    size_t kept = length < MAX_WORD ? length : MAX_WORD;
    memcpy(text->word, text->at, kept);
    memcpy(text->word + kept, kept < length ? "..." : "\0\0\0", 4);
    text->at += length;
}

bool words_next_line(words *text) {
    while (*text->at == '\n') {
        text->at++;
        text->line++;
        words_next(text);
        if (*text->word) {
            return true;
        }
    }
    return false;
}

bool words_is(const words *text, const char *word) {
    return !strcmp(text->word, word);
}

bool words_take(words *text, const char *word) {
    bool found = words_is(text, word);
    if (found) {
        words_next(text);
    }
    return found;
}

bool words_expected(const words *text, const char *wanted) {
    if (strchr(text->word, '~')) {
        return refuse(words_place(text), "expected %s, not \"%s\" (~ is any unusual character)",
                      wanted, text->word);
    }
    return *text->word
               ? refuse(words_place(text), "expected %s, not \"%s\"", wanted, text->word)
               : refuse(words_place(text), "expected %s before the end of the line", wanted);
}

bool words_int(words *text, const char *what, long low, long high, long *value) {
    char *end;
    *value = strtol(text->word, &end, 10);
    if (*end || end == text->word || *value < low || *value > high) {
        char wanted[128];
        snprintf(wanted, sizeof wanted, "a whole number from %ld to %ld for %s", low, high, what);
        return words_expected(text, wanted);
    }
    words_next(text);
    return true;
}
