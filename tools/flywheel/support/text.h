// Text as editors save it.
#ifndef TOOL_TEXT_H
#define TOOL_TEXT_H

#include "job/import.h"

// A copy of a file as UTF-8 with no byte order mark, whose lines end in \n. The file is UTF-8, or
// UTF-16 with a mark. Reports an error and returns false if it is damaged or holds a zero.
bool decode_text(region *memory, source file, source *text);

// The line, from 1, of a place in a text.
long line_at(source text, const char *at);

// Takes a character from UTF-8 that has not ended. A byte that starts none stands for itself.
uint32_t next_character(const char **text);

#endif
