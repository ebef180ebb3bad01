// The string functions that the core needs and may not take from libc.
#ifndef FLY_BASE_TEXT_H
#define FLY_BASE_TEXT_H

#include <flywheel/base.h>

#include <stdarg.h>

// The length of a string, or `limit` if it is longer.
size_t flyi_length(const char *text, size_t limit);

// Whether two strings are equal. A null string equals nothing.
bool flyi_same(const char *a, const char *b);

// fly_format and fly_log_to for a caller that has its own `...`.
size_t flyi_vformat(char *text, size_t size, const char *format, va_list arguments)
    FLY_PRINTF(3, 0);
void flyi_vlog(const fly_logger *logger, fly_log_level level, const char *format, va_list arguments)
    FLY_PRINTF(3, 0);

#endif
