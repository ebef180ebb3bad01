#include "match.h"

flyi_side flyi_side_wanted(const fly_engine *fly, flyi_side had) {
    switch (fly_net_get_status(fly).phase) {
    case FLY_NET_HOSTING:
        return FLYI_HOST_SIDE;
    case FLY_NET_FINDING:
    case FLY_NET_JOINING:
        return FLYI_GUEST_SIDE;
    case FLY_NET_PLAYING:
        return had;
    default:
        return FLYI_NO_SIDE;
    }
}

bool flyi_is_online(const fly_engine *fly) {
    return fly_net_get_status(fly).phase > FLY_NET_IDLE;
}

void flyi_format_stats(fly_engine *fly, char text[FLYI_STATS_BYTES]) {
    size_t brace = fly_engine_format_stats(fly, text, FLYI_STATS_BYTES) - 1;
    fly_net_status net = fly_net_get_status(fly);
    if (net.phase != FLY_NET_NO_LINK) {
        fly_format(text + brace, FLYI_STATS_BYTES - brace,
                   ",\"rollbacks\":%lu,\"desyncs\":%lu,\"stalls\":%lu,\"net_bytes_sent\":%lu,"
                   "\"dropped_packets\":%lu}",
                   (unsigned long)net.rollbacks, (unsigned long)net.desyncs,
                   (unsigned long)net.stalls, (unsigned long)net.bytes_sent,
                   (unsigned long)net.dropped_packets);
    }
}
