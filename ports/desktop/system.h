// What standard C lacks, once for POSIX and once for Windows. Failures set `errno`.
#ifndef PORTS_DESKTOP_SYSTEM_H
#define PORTS_DESKTOP_SYSTEM_H

#include <flywheel/base.h>

#include <stdio.h>

// A monotonic clock, and a sleep that a signal may cut short.
uint64_t flyi_now_ns(void);
void flyi_sleep_us(uint32_t duration_us);

// Turns SIGINT and SIGTERM into a request to stop. The third ends the program at once, in case the
// game is stuck; not the second, because `timeout` sends its signal twice.
void flyi_catch_signals(void);
bool flyi_stop_requested(void);

// This process; and whether one is running, whoever owns it.
unsigned long flyi_process_id(void);
bool flyi_process_exists(unsigned long id);

// A number that nobody can guess.
bool flyi_system_random(uint32_t *number);

// As fopen and remove, with paths in UTF-8.
FILE *flyi_open(const char *path, const char *mode);
bool flyi_remove(const char *path);

// Makes one folder. It is no failure if it is there already.
bool flyi_make_folder(const char *path);

// Visits the name of each thing in a folder, if it can be listed. `visit` may remove that thing.
void flyi_each_file(const char *folder, void (*visit)(const char *folder, const char *name));

// Returns once all that was written to the file is on the disk.
bool flyi_commit(FILE *file);

// Renames a file over another in one step, and makes that last. Both are in `folder`.
bool flyi_replace(const char *from, const char *to, const char *folder);

// Whether a value of `errno` means that there is no room.
bool flyi_means_full(int error);

// A number that changes when the file does; 0 if there is no such file.
uint64_t flyi_file_stamp(const char *path);

#endif
