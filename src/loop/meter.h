// Measures what frames cost, and sets the quality level from that.
#ifndef FLY_LOOP_METER_H
#define FLY_LOOP_METER_H

#include <flywheel/loop.h>

typedef struct flyi_meter {
    uint64_t elapsed_us, busy_us; // these four cover the second being gathered
    uint32_t frames, worst_us;
    uint32_t last_us; // the cost of the last frame
} flyi_meter;

// Records the cost of a frame that has just ended.
void flyi_meter_cost(flyi_meter *meter, fly_loop_stats *stats, uint32_t cost_us,
                     uint32_t budget_us);

// Records the time from that frame's start to the next one's.
void flyi_meter_interval(flyi_meter *meter, fly_loop_stats *stats, uint64_t elapsed_us);

typedef struct flyi_quality {
    uint32_t over_us, under_us; // how long the cost has been too high, or comfortably low
    uint32_t trial_us;          // what is left of the time in which a fall undoes the last rise
    uint8_t failures;           // rises in a row that were undone
    bool pinned;
} flyi_quality;

// Moves `stats->quality` by at most one level.
void flyi_quality_adapt(flyi_quality *quality, fly_loop_stats *stats, uint64_t elapsed_us,
                        uint32_t budget_us);

#endif
