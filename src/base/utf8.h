// All that the core knows of UTF-8.
#ifndef FLY_BASE_UTF8_H
#define FLY_BASE_UTF8_H

#include <flywheel/base.h>

#define FLYI_REPLACEMENT 0xFFFDU

// Takes one character. Each longest piece of a broken sequence gives one FLYI_REPLACEMENT, as
// Unicode recommends, so a zero byte is never swallowed.
uint32_t flyi_next_character(const char **text);

// The most bytes, up to `length`, at which a string that is at least so long can be cut without
// splitting a character.
size_t flyi_whole_characters(const char *text, size_t length);

// The characters from `text` up to `end`, or with null up to the zero byte.
uint32_t flyi_count_characters(const char *text, const char *end);

#endif
