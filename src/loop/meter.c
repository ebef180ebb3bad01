#include "loop/meter.h"

#include "loop/lock.h"

enum {
    SMOOTHING = 8, // frames, roughly
    FALL_ABOVE_PERCENT = 90,
    RISE_BELOW_PERCENT = 70,
    FALL_AFTER_US = FLYI_SECOND_US / 2,
    RISE_AFTER_US = 2 * FLYI_SECOND_US, // doubled by each failure
    TRIAL_US = 5 * FLYI_SECOND_US,
    MAX_FAILURES = 6,
    MAX_STEP_US = FLYI_SECOND_US / 10, // so that one stall is never half a second of evidence
};

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

void flyi_meter_cost(flyi_meter *meter, fly_loop_stats *stats, uint32_t cost_us,
                     uint32_t budget_us) {
    meter->last_us = cost_us;
    // One stall, such as loading a level, says little about the frames that follow.
    uint64_t smoothed = stats->cost_us;
    uint64_t sample = smaller(cost_us, 2 * (smoothed + budget_us));
    uint64_t towards_sample = sample > smoothed ? SMOOTHING - 1 : 0;
    stats->cost_us = (uint32_t)((smoothed * (SMOOTHING - 1) + sample + towards_sample) / SMOOTHING);
}

void flyi_meter_interval(flyi_meter *meter, fly_loop_stats *stats, uint64_t elapsed_us) {
    meter->elapsed_us += elapsed_us;
    meter->busy_us += smaller(meter->last_us, elapsed_us);
    meter->worst_us = meter->last_us > meter->worst_us ? meter->last_us : meter->worst_us;
    meter->frames += meter->frames < FLYI_SECOND_US;
    if (meter->elapsed_us >= FLYI_SECOND_US) {
        uint64_t fps = (uint64_t)meter->frames * FLYI_SECOND_US * FLY_ONE / meter->elapsed_us;
        stats->fps = (fly_fix)smaller(fps, FLY_FIX_MAX);
        stats->load = (fly_fix)(meter->busy_us * FLY_ONE / meter->elapsed_us);
        stats->worst_cost_us = meter->worst_us;
        *meter = (flyi_meter){0};
    }
}

static void watch_trial(flyi_quality *quality, uint32_t step_us) {
    if (quality->trial_us && quality->trial_us <= step_us) {
        quality->failures = 0;
    }
    quality->trial_us -= (uint32_t)smaller(quality->trial_us, step_us);
}

// Two thresholds are not enough: a level can be cheap while the one above it is too dear. So each
// rise that has to be undone doubles the wait for the next.
void flyi_quality_adapt(flyi_quality *quality, fly_loop_stats *stats, uint64_t elapsed_us,
                        uint32_t budget_us) {
    if (quality->pinned) {
        return;
    }
    uint32_t step_us = (uint32_t)smaller(elapsed_us, MAX_STEP_US);
    bool over = stats->quality > 0 && stats->cost_us > budget_us * FALL_ABOVE_PERCENT / 100;
    bool under =
        stats->quality < FLY_QUALITY_MAX && stats->cost_us < budget_us * RISE_BELOW_PERCENT / 100;
    quality->over_us = over ? quality->over_us + step_us : 0;
    quality->under_us = under ? quality->under_us + step_us : 0;
    watch_trial(quality, step_us);
    if (quality->over_us >= FALL_AFTER_US) {
        stats->quality--;
        if (quality->trial_us && quality->failures < MAX_FAILURES) {
            quality->failures++;
        }
        quality->over_us = 0;
        quality->trial_us = 0;
    } else if (quality->under_us >= (uint32_t)RISE_AFTER_US << quality->failures) {
        stats->quality++;
        quality->under_us = 0;
        quality->trial_us = TRIAL_US;
    }
}
