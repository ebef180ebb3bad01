#include "support/region.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct region_block {
    struct region_block *next;
    void (*release)(void *); // if set, `items` is a pointer to give it
    max_align_t items[];
} region_block;

static void *must_exist(void *memory) {
    if (!memory) {
        fputs("flywheel: error: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

// Each allocation is a block of its own, so that the sanitizers see every overrun.
void *region_alloc(region *memory, size_t count, size_t item_size) {
    bool fits = item_size == 0 || count <= SIZE_MAX / 2 / item_size;
    region_block *block = must_exist(fits ? calloc(1, sizeof *block + count * item_size) : NULL);
    block->next = memory->blocks;
    memory->blocks = block;
    return block->items;
}

void *region_copy(region *memory, const void *bytes, size_t size) {
    void *copy = region_alloc(memory, size + 1, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *region_format(region *memory, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    return buffer_keep(&text, memory);
}

void region_adopt(region *memory, void *thing, void (*release)(void *)) {
    region_copy(memory, &thing, sizeof thing);
    memory->blocks->release = release;
}

void region_free(region *memory) {
    while (memory->blocks) {
        region_block *next = memory->blocks->next;
        if (memory->blocks->release) {
            void *thing;
            memcpy(&thing, memory->blocks->items, sizeof thing);
            memory->blocks->release(thing);
        }
        free(memory->blocks);
        memory->blocks = next;
    }
}

void *buffer_add(buffer *to, const void *bytes, size_t size) {
    if (!to->bytes || size > to->capacity - to->size) {
        bool fits = size < SIZE_MAX / 4 && to->size < SIZE_MAX / 4;
        to->capacity = 2 * to->size + size + 64;
        to->bytes = must_exist(fits ? realloc(to->bytes, to->capacity) : NULL);
    }
    uint8_t *room = to->bytes + to->size;
    to->size += size;
    return bytes ? memcpy(room, bytes, size) : memset(room, 0, size);
}

void buffer_add8(buffer *to, uint32_t value) {
    uint8_t byte = (uint8_t)value;
    buffer_add(to, &byte, 1);
}

void buffer_add16(buffer *to, uint32_t value) {
    buffer_add8(to, value);
    buffer_add8(to, value >> 8);
}

void buffer_add32(buffer *to, uint32_t value) {
    buffer_add16(to, value);
    buffer_add16(to, value >> 16);
}

void buffer_format(buffer *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(to, format, arguments);
    va_end(arguments);
}

void buffer_vformat(buffer *to, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    vsnprintf(buffer_add(to, NULL, size), size, format, arguments);
    to->size--;
}

void *buffer_keep(buffer *from, region *memory) {
    void *kept = region_copy(memory, from->bytes, from->size);
    buffer_free(from);
    return kept;
}

void buffer_free(buffer *bytes) {
    free(bytes->bytes);
    *bytes = (buffer){0};
}
