// The order in which a tag shows its frames.
#ifndef TOOL_TAGS_H
#define TOOL_TAGS_H

#include "picture/picture.h"

// The tags that change how others play: those with a repeat count. Zero holds none.
typedef struct repeated_tags {
    const sheet_tag **starting_at, **ending_at; // by frame: the first of a list
    const sheet_tag *tags;
    const sheet_tag **next_starting, **next_ending; // by tag
} repeated_tags;

repeated_tags find_repeated_tags(region *memory, const sheet *frames);

static inline bool bounces(const sheet_tag *tag) {
    return tag->last > tag->first && tag->direction >= SHEET_PING_PONG;
}

// Appends the frames of one pass, each a uint16_t; of a ping-pong that stops, those of all its
// passes. Returns false once that has used up `steps_left`.
bool play_tag(const sheet_tag *tag, const repeated_tags *inner, buffer *order,
              long long *steps_left);

#endif
