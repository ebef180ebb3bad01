// Records whose bytes all follow from one value, so that a mixture of two is noticed.
#ifndef TESTS_SAVE_VALUE_H
#define TESTS_SAVE_VALUE_H

#include <flywheel/save.h>

enum { ABSENT = -1, VALUE_MAX_SIZE = 40000 };

// Stores a value from 0 to 255 over a record of any size, or removes the record for ABSENT.
fly_result value_put(const fly_storage *storage, const char *name, int value, uint32_t size);

// The value, or ABSENT. Any other outcome fails the test.
int value_get(const fly_storage *storage, const char *name);

#endif
