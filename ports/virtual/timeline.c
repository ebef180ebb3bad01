#include "timeline.h"

#define SECOND_NS 1000000000U

static uint64_t later(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static uint32_t to_us(uint64_t ns) {
    return ns / 1000 < UINT32_MAX ? (uint32_t)(ns / 1000) : UINT32_MAX;
}

flyi_timeline flyi_timeline_for(const flyi_preset *preset, uint32_t frame_rate) {
    return (flyi_timeline){.link = flyi_link_of(preset), .period_ns = SECOND_NS / frame_rate};
}

void flyi_timeline_work(flyi_timeline *line, uint64_t duration_ns) {
    line->now_ns += duration_ns;
}

// Waits for the wire, and starts a transfer.
static void send(flyi_timeline *line, uint32_t bytes, uint32_t setup_ns) {
    uint64_t bytes_ns = (uint64_t)bytes * line->link.clocks_a_byte * SECOND_NS / line->link.hz;
    line->now_ns = later(line->now_ns, line->wire_free_ns) + setup_ns;
    line->wire_free_ns = line->now_ns + bytes_ns;
    line->wire_ns += setup_ns + bytes_ns;
    line->bytes += bytes;
}

void flyi_timeline_hear(flyi_timeline *line, flyi_traffic_kind kind, uint32_t amount) {
    bool small = line->after_command && amount <= line->link.small_write;
    line->after_command = kind == FLYI_TRAFFIC_COMMAND;
    if (kind == FLYI_TRAFFIC_PAUSE) {
        flyi_timeline_work(line, (uint64_t)amount * 1000);
    } else if (kind == FLYI_TRAFFIC_WRITE && !small) {
        send(line, amount, line->link.write_ns);
    } else {
        bool command = kind == FLYI_TRAFFIC_COMMAND;
        send(line, amount + command, command ? line->link.command_ns : 0);
        line->now_ns = line->wire_free_ns;
    }
}

flyi_frame_time flyi_timeline_end_frame(flyi_timeline *line) {
    uint64_t total_ns = later(line->now_ns, line->wire_ns);
    flyi_frame_time frame = {to_us(total_ns), to_us(line->wire_ns), line->bytes,
                             total_ns > line->period_ns};
    uint64_t next_ns = later(line->now_ns, line->period_ns);
    *line = (flyi_timeline){.link = line->link,
                            .period_ns = line->period_ns,
                            .wire_free_ns = later(line->wire_free_ns, next_ns) - next_ns};
    return frame;
}
