// Writing frames and their phases in Chrome's trace event format. Times are real, even headless.
#ifndef PORTS_DESKTOP_TRACE_H
#define PORTS_DESKTOP_TRACE_H

#include "files.h"

typedef struct flyi_trace {
    flyi_out_file output;
    uint64_t origin_ns, frame_ns, phase_ns; // when each began
    fly_phase phase;
    bool in_frame;
} flyi_trace;

// These two behave as those of flyi_out_file do.
bool flyi_trace_open(flyi_trace *trace, const char *path);
bool flyi_trace_close(flyi_trace *trace, fly_engine *fly);

// A phase starts now.
void flyi_trace_phase(flyi_trace *trace, fly_engine *fly, fly_phase phase);

#endif
