// What a real keyboard types, on its way to the text field that has the focus. A step takes one
// character, so a recording holds them like any other input.
#ifndef PORTS_COMMON_TYPIST_H
#define PORTS_COMMON_TYPIST_H

#include <flywheel/port.h>

// All zero is an empty queue.
typedef struct flyi_typist {
    uint16_t waiting[256];
    size_t count;
} flyi_typist;

// Whether keys should now type, instead of being buttons. They never do in a network match, whose
// peers share only buttons and sticks.
bool flyi_wants_typing(const fly_engine *fly);

// Adds a character, or one of the FLYI_TYPED_ codes of input/embed.h. It is logged and left out if
// the queue is full or it is beyond U+FFFF.
void flyi_typist_add(flyi_typist *typist, const fly_engine *fly, uint32_t character);

// From the port's `before_update`: gives the step the next character.
void flyi_typist_feed(flyi_typist *typist, fly_engine *fly);

#endif
