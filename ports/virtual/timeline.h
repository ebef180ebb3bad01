// How long frames take on a board, whose processor paints one strip while the wire carries another.
#ifndef PORTS_VIRTUAL_TIMELINE_H
#define PORTS_VIRTUAL_TIMELINE_H

#include "chips.h"
#include "circuit.h"

typedef struct flyi_frame_time {
    uint32_t total_us; // until the processor is free for the next, or `wire_us` if that is more
    uint32_t wire_us;  // with the gaps that commands and the chip's driver leave
    uint32_t bytes;
    bool late;
} flyi_frame_time;

typedef struct flyi_timeline {
    flyi_panel_link link;
    uint64_t period_ns;
    uint64_t now_ns, wire_free_ns; // from the start of this frame
    uint64_t wire_ns;
    uint32_t bytes;
    bool after_command;
} flyi_timeline;

flyi_timeline flyi_timeline_for(const flyi_preset *preset, uint32_t frame_rate);

// The processor is busy for so long; or it uses the circuit.
void flyi_timeline_work(flyi_timeline *line, uint64_t duration_ns);
void flyi_timeline_hear(flyi_timeline *line, flyi_traffic_kind kind, uint32_t amount);

// Ends a frame. The next starts on time, or at once if this one is late.
flyi_frame_time flyi_timeline_end_frame(flyi_timeline *line);

#endif
