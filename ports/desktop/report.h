// Messages for the person at the terminal. All go to standard error, after the program's name.
#ifndef PORTS_DESKTOP_REPORT_H
#define PORTS_DESKTOP_REPORT_H

#include <flywheel/base.h>

enum { FLYI_EXIT_FAILURE = 1, FLYI_EXIT_USAGE = 2 };

// Takes the name from the path by which the program was started, which must last.
void flyi_set_program(const char *path);
const char *flyi_program(void);

// Prints one line. It returns false, so that a function can fail with `return flyi_tell(...)`.
bool flyi_tell(const char *format, ...) FLY_PRINTF(1, 2);

// Reports a file and what `errno` says about it.
bool flyi_tell_errno(const char *path, const char *action);

// A logger that reports each line, after the file name that `*subject` then points to, if any.
fly_logger flyi_terminal_logger(const char **subject);

// Resizes a block, or makes a zeroed one. These end the program if there is no memory.
void *flyi_resize(void *block, size_t size);
void *flyi_allocate(size_t size);

#endif
