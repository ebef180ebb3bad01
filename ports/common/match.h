// What the desktop and the browser both ask about network play.
#ifndef PORTS_COMMON_MATCH_H
#define PORTS_COMMON_MATCH_H

#include <flywheel/net.h>
#include <flywheel/port.h>

// Where a lobby's host listens, on desktops and on boards.
#define FLYI_LOBBY_PORT 47460

#define FLYI_STATS_BYTES 640

typedef enum flyi_side { FLYI_NO_SIDE, FLYI_GUEST_SIDE, FLYI_HOST_SIDE } flyi_side;

// The side that a link must now take. During a match that is the one that it had.
flyi_side flyi_side_wanted(const fly_engine *fly, flyi_side had);

// Whether other peers may be waiting for this one, so that it must not pause.
bool flyi_is_online(const fly_engine *fly);

// The engine's line of JSON, with the link's counts if it has one.
void flyi_format_stats(fly_engine *fly, char text[FLYI_STATS_BYTES]);

#endif
