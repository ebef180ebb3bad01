// Memory that is freed all at once, and bytes that grow. Running out ends the program with status
// 1, so nothing here gives null; hold sizes that come from a file to bounds.h first.
#ifndef TOOL_REGION_H
#define TOOL_REGION_H

#include <flywheel/base.h>

#include <stdarg.h>

// Zero is an empty region.
typedef struct region {
    struct region_block *blocks;
} region;

// Zeroed room for `count` items.
void *region_alloc(region *memory, size_t count, size_t item_size);

// A copy of some bytes, with a zero after them.
void *region_copy(region *memory, const void *bytes, size_t size);

char *region_format(region *memory, const char *format, ...) FLY_PRINTF(2, 3);

// Has `release` called on something that a library allocated, when the region is freed.
void region_adopt(region *memory, void *thing, void (*release)(void *));

void region_free(region *memory);

// Zero is an empty buffer. It serves as an array of any one type, too.
typedef struct buffer {
    uint8_t *bytes;
    size_t size, capacity;
} buffer;

// Appends bytes, or zeros if `bytes` is null. Returns where they are until the next addition.
void *buffer_add(buffer *to, const void *bytes, size_t size);

// Append little-endian fields.
void buffer_add8(buffer *to, uint32_t value);
void buffer_add16(buffer *to, uint32_t value);
void buffer_add32(buffer *to, uint32_t value);

// Appends text. A zero byte follows it, which `size` leaves out.
void buffer_format(buffer *to, const char *format, ...) FLY_PRINTF(2, 3);
void buffer_vformat(buffer *to, const char *format, va_list arguments) FLY_PRINTF(2, 0);

// Moves a buffer's bytes into a region, and leaves the buffer empty.
void *buffer_keep(buffer *from, region *memory);

void buffer_free(buffer *bytes);

#endif
