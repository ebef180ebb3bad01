// A link through a room of the relay, over any carrier that reaches the relay: UDP on the desktop,
// a WebSocket in the browser. docs/links.md describes the messages.
#ifndef PORTS_COMMON_ROOM_H
#define PORTS_COMMON_ROOM_H

#include "match.h"

#define FLYI_ROOM_CODE_MAX 16

// The host of any room.
#define FLYI_ROOM_HOST ((fly_address){{1}})

typedef struct flyi_room {
    // Set by the port.
    const fly_engine *fly;
    fly_logger logger;
    fly_link carrier;
    fly_address relay;
    char code[FLYI_ROOM_CODE_MAX + 1];

    flyi_side side;
    bool entered;
    bool failed; // the relay refused or did not answer, which was logged
    uint8_t cookie[8];
    uint32_t until_entry, silence; // in ticks
} flyi_room;

// Takes a code of 4 to 16 letters and digits, in either case; false for any other.
bool flyi_room_set_code(flyi_room *room, const char *code);

// The room must outlive the link.
fly_link flyi_room_link(flyi_room *room);

// Gives up this peer's place, if it has one. The link takes another when it is next used.
void flyi_room_leave(flyi_room *room);

#endif
