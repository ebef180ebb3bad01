#include "trace.h"

#include <string.h>

#include "system.h"

static const char *const phase_names[FLY_PHASE_COUNT] = {"input", "update",  "physics",
                                                         "draw",  "present", "pace"};

static void write_text(flyi_trace *trace, const char *text) {
    flyi_output_write(&trace->output, text, strlen(text));
}

// In microseconds, and without floating point so that the locale has no say.
static void write_time(flyi_trace *trace, const char *key, uint64_t time_ns) {
    char text[48];
    snprintf(text, sizeof text, ",\"%s\":%llu.%03u", key, (unsigned long long)(time_ns / 1000),
             (unsigned)(time_ns % 1000));
    write_text(trace, text);
}

// Leaves the event's object open.
static void begin_event(flyi_trace *trace, const char *name, char kind, uint64_t time_ns) {
    char text[80];
    fly_format(text, sizeof text, ",\n{\"name\":\"%s\",\"ph\":\"%c\",\"pid\":1,\"tid\":1", name,
               kind);
    write_text(trace, text);
    write_time(trace, "ts", time_ns - trace->origin_ns);
}

static void write_span(flyi_trace *trace, const char *name, uint64_t from_ns, uint64_t to_ns) {
    begin_event(trace, name, 'X', from_ns);
    write_time(trace, "dur", to_ns - from_ns);
    write_text(trace, "}");
}

static void write_counter(flyi_trace *trace, const char *name, unsigned long value) {
    char text[48];
    fly_format(text, sizeof text, ",\"args\":{\"value\":%lu}}", value);
    begin_event(trace, name, 'C', trace->frame_ns);
    write_text(trace, text);
}

bool flyi_trace_open(flyi_trace *trace, const char *path) {
    *trace = (flyi_trace){.origin_ns = flyi_now_ns()};
    flyi_output_open(&trace->output, path);
    write_text(trace, "{\"traceEvents\":[\n{\"name\":\"thread_name\",\"ph\":\"M\",\"pid\":1,"
                      "\"tid\":1,\"ts\":0,\"args\":{\"name\":\"game\"}}");
    flyi_output_flush(&trace->output);
    return !trace->output.failed;
}

void flyi_trace_phase(flyi_trace *trace, fly_engine *fly, fly_phase phase) {
    uint64_t now_ns = flyi_now_ns();
    if (trace->in_frame) {
        write_span(trace, phase_names[trace->phase], trace->phase_ns, now_ns);
    }
    if (phase == FLY_PHASE_INPUT) {
        if (trace->in_frame) {
            write_span(trace, "frame", trace->frame_ns, now_ns);
            write_counter(trace, "ticks", fly_engine_ticks(fly));
            write_counter(trace, "bytes_sent",
                          fly_renderer_get_stats(fly_engine_renderer(fly))->bytes_sent);
        }
        trace->in_frame = true;
    }
    // The time that writing took belongs to no phase.
    trace->phase = phase;
    trace->phase_ns = flyi_now_ns();
    trace->frame_ns = phase == FLY_PHASE_INPUT ? trace->phase_ns : trace->frame_ns;
}

bool flyi_trace_close(flyi_trace *trace, fly_engine *fly) {
    if (trace->in_frame) {
        flyi_trace_phase(trace, fly, FLY_PHASE_INPUT);
    }
    write_text(trace, "\n]}\n");
    return flyi_output_close(&trace->output);
}
