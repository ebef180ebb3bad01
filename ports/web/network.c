// Network play through a room of the relay. page/relay.js carries the bytes.
#include "common/room.h"
#include "web.h"

IMPORT(send) void host_send(const void *bytes, size_t size);
IMPORT(receive) size_t host_receive(void *bytes, size_t capacity);

// A negative delay is the default.
EXPORT(useRoom) fly_result web_use_room(const char *code, uint32_t secret, int32_t delay);
EXPORT(host) fly_result web_host(int32_t players);
EXPORT(join) fly_result web_join(bool only_watch);
EXPORT(online) bool web_online(void);
EXPORT(leave) void web_leave(void);

// FLY_GAME names this in a game with `players`, and so brings this file in: see CMakeLists.txt.
const char flyi_web_players_linked_ = 0;

static fly_engine *engine;
static flyi_room room;

static void send(void *user, const fly_address *to, const void *bytes, size_t size) {
    (void)user;
    (void)to;
    host_send(bytes, size);
}

static size_t receive(void *user, fly_address *from, void *bytes, size_t capacity) {
    (void)user;
    *from = room.relay;
    return host_receive(bytes, capacity);
}

static void open_network(fly_engine *fly, const fly_logger *logger) {
    engine = fly;
    room = (flyi_room){.fly = fly, .logger = *logger, .carrier = {NULL, send, receive}};
}

// A game that leaves is idle at once, but says its farewells in the next tick.
static void after_update(void *user, fly_engine *fly) {
    static bool was_online;
    (void)user;
    if (!was_online && !flyi_is_online(fly)) {
        flyi_room_leave(&room);
    }
    was_online = flyi_is_online(fly);
    flyi_web_update_input(fly_net_get_status(fly).phase == FLY_NET_PLAYING);
}

const flyi_web_networking flyi_web_network = {open_network, after_update, flyi_format_stats};

fly_result web_use_room(const char *code, uint32_t secret, int32_t delay) {
    if (!flyi_room_set_code(&room, code)) {
        fly_log_to(&room.logger, FLY_LOG_ERROR, "room= needs 4 to %d letters and digits",
                   FLYI_ROOM_CODE_MAX);
        return FLY_ERROR_ARGUMENT;
    }
    fly_net_desc desc = {.link = flyi_room_link(&room),
                         .secret = secret,
                         .recording = flyi_web_tape,
                         .input_delay = delay ? (uint32_t)fly_max(delay, 0) : FLY_NONE};
    size_t size = fly_net_size(engine);
    return fly_net_attach(engine, &desc, web_allocate(size), size);
}

fly_result web_host(int32_t players) {
    return fly_net_host(engine, players);
}

fly_result web_join(bool only_watch) {
    return fly_net_join(engine, &FLYI_ROOM_HOST, only_watch);
}

bool web_online(void) {
    return flyi_is_online(engine);
}

void web_leave(void) {
    flyi_room_leave(&room);
}
