// Reading a text file as lines of words, however an editor saved it: UTF-8 with or without a mark,
// or UTF-16 with one; any line ending; any case. `#` starts a comment. Text in quotes keeps its
// case and its `#`.
#ifndef PORTS_DESKTOP_LINES_H
#define PORTS_DESKTOP_LINES_H

#include <flywheel/input.h>

typedef struct flyi_words {
    const char *path;
    unsigned long number; // from 1
    char *rest;           // what has not been taken yet, in lower case
} flyi_words;

typedef bool flyi_line_fn(void *user, flyi_words *line);

// Calls `take` for each line that has a word, until that fails. Reports a file that is unreadable.
bool flyi_read_lines(const char *path, flyi_line_fn *take, void *user);

// The line's next word, which is empty at its end.
const char *flyi_next_word(flyi_words *line);

// Takes the name of a button; or reports that it is none, and gives 0.
fly_buttons flyi_next_button(flyi_words *line);

// Reports that `expected` should stand where `found` does, and returns false.
bool flyi_expected(const flyi_words *line, const char *expected, const char *found);

// Reads a whole decimal number within a range.
bool flyi_parse_number(const char *text, int64_t least, int64_t most, int64_t *number);

#endif
