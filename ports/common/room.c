#include "room.h"

#include <flywheel/world.h>

#include <string.h>

enum { ENTER = 1, COOKIE, ENTERED, REFUSED, DATA, LEAVE };
enum { DATA_HEADER = 3, LONGEST_REASON = 80, PATIENCE_SECONDS = 10 };

// In one call, so that a flood of other messages takes a bounded time.
enum { MOST_MESSAGES = 64, MOST_STALE = 256 };

bool flyi_room_set_code(flyi_room *room, const char *code) {
    size_t length = strlen(code);
    if (length < 4 || length > FLYI_ROOM_CODE_MAX) {
        return false;
    }
    memset(room->code, 0, sizeof room->code);
    for (size_t i = 0; i < length; i++) {
        int c = code[i] >= 'a' && code[i] <= 'z' ? code[i] - 'a' + 'A' : code[i];
        if ((c < 'A' || c > 'Z') && (c < '0' || c > '9')) {
            return false;
        }
        room->code[i] = (char)c;
    }
    return true;
}

static void tell_relay(const flyi_room *room, const uint8_t *message, size_t size) {
    room->carrier.send(room->carrier.user, &room->relay, message, size);
}

void flyi_room_leave(flyi_room *room) {
    if (room->side) {
        uint8_t message[1 + sizeof room->cookie] = {LEAVE};
        memcpy(message + 1, room->cookie, sizeof room->cookie);
        tell_relay(room, message, sizeof message);
    }
    room->side = FLYI_NO_SIDE;
    room->entered = false;
    room->until_entry = room->silence = 0;
}

static void fail(flyi_room *room, const char *reason) {
    fly_log_to(&room->logger, FLY_LOG_ERROR, "cannot use room %s: %s", room->code, reason);
    room->failed = true;
    flyi_room_leave(room);
    fly_net_leave(room->fly);
}

// It is repeated for as long as the room is wanted, which keeps a path through a router open.
static void keep_place(flyi_room *room) {
    uint32_t second = fly_tick_rate(room->fly);
    if (++room->silence > PATIENCE_SECONDS * second) {
        fail(room, "no answer came from the relay");
    } else if (!room->until_entry--) {
        uint8_t message[2 + sizeof room->cookie + FLYI_ROOM_CODE_MAX] = {ENTER, room->side ==
                                                                                    FLYI_HOST_SIDE};
        memcpy(message + 2, room->cookie, sizeof room->cookie);
        memcpy(message + 2 + sizeof room->cookie, room->code, FLYI_ROOM_CODE_MAX);
        tell_relay(room, message, sizeof message);
        room->until_entry = room->entered ? second : second / 4;
    }
}

// The relay's words go to a terminal, so only printable ones are kept.
static void hear_refusal(flyi_room *room, const uint8_t *words, size_t size) {
    char reason[LONGEST_REASON + 1] = "";
    for (size_t i = 0; i < size && i < LONGEST_REASON; i++) {
        reason[i] = (char)(words[i] >= ' ' && words[i] <= '~' ? words[i] : '?');
    }
    fail(room, reason);
}

static void hear_relay(flyi_room *room, const uint8_t *message, size_t size) {
    if (message[0] == COOKIE && size == 1 + sizeof room->cookie) {
        memcpy(room->cookie, message + 1, sizeof room->cookie);
        room->until_entry = 0;
    } else if (message[0] == ENTERED) {
        room->entered = true;
        room->silence = 0;
    } else if (message[0] == REFUSED) {
        hear_refusal(room, message + 1, size - 1);
    }
}

// What is still waiting was meant for the old side, and a refusal among it would end the new one.
static void change_side(flyi_room *room, flyi_side side) {
    flyi_room_leave(room);
    room->side = side;
    fly_address from;
    uint8_t stale;
    for (int i = 0; i < MOST_STALE; i++) {
        if (!room->carrier.receive(room->carrier.user, &from, &stale, 1)) {
            break;
        }
    }
}

static size_t receive(void *user, fly_address *from, void *bytes, size_t capacity) {
    flyi_room *room = user;
    flyi_side side = flyi_side_wanted(room->fly, room->side);
    if (side != room->side) {
        change_side(room, side);
    }
    for (int i = 0; room->side && i < MOST_MESSAGES; i++) {
        uint8_t message[DATA_HEADER + FLY_MAX_PACKET + 1];
        size_t size = room->carrier.receive(room->carrier.user, from, message, sizeof message);
        if (!size) {
            keep_place(room); // the engine reads until there is nothing, once a tick
            break;
        }
        if (memcmp(from, &room->relay, sizeof *from) != 0) {
            continue;
        }
        if (message[0] == DATA && size > DATA_HEADER && (message[1] || message[2])) {
            size = size - DATA_HEADER < capacity ? size - DATA_HEADER : capacity;
            *from = (fly_address){{message[1], message[2]}};
            memcpy(bytes, message + DATA_HEADER, size);
            return size;
        }
        hear_relay(room, message, size);
    }
    return 0;
}

static void send(void *user, const fly_address *to, const void *bytes, size_t size) {
    const flyi_room *room = user;
    uint8_t message[DATA_HEADER + FLY_MAX_PACKET] = {DATA, to->bytes[0], to->bytes[1]};
    if (room->entered && size <= FLY_MAX_PACKET) {
        memcpy(message + DATA_HEADER, bytes, size);
        tell_relay(room, message, DATA_HEADER + size);
    }
}

fly_link flyi_room_link(flyi_room *room) {
    return (fly_link){room, send, receive};
}
