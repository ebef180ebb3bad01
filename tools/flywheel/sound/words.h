// Cuts the text notation into lines and words.
#ifndef TOOL_SOUND_WORDS_H
#define TOOL_SOUND_WORDS_H

#include "job/import.h"

#define MAX_WORD 31

typedef struct words {
    const char *path;
    const char *at;
    long line;
    // The current word in lower case; "" at the end of a line. Each of `:=|[]()` is a word. One
    // that is too long ends in "...", and so means nothing.
    char word[MAX_WORD + 4];
} words;

// Takes UTF-8, or UTF-16 with a byte-order mark. Reports an error if the file is not text.
bool words_open(import *in, words *text);

// Moves to the first word of the next line that has one; false at the end of the file.
bool words_next_line(words *text);

void words_next(words *text);

// Whether the current word is this one. `words_take` moves past it if so.
bool words_is(const words *text, const char *word);
bool words_take(words *text, const char *word);

// Takes a whole number in a range, or reports an error that names it `what`.
bool words_int(words *text, const char *what, long low, long high, long *value);

// Reports that the current word is not `wanted`. Always false.
bool words_expected(const words *text, const char *wanted);

static inline place words_place(const words *text) {
    return at_line(text->path, text->line);
}

#endif
