// What the two controllers share.
#ifndef FLY_PHYSICS_CONTROLLER_H
#define FLY_PHYSICS_CONTROLLER_H

#include <flywheel/controllers.h>

#include "physics/embed.h"
#include "physics/state.h"

#define FLYI_CORNER_CORRECTION 4

// A positive setting, or else a default in whole numbers.
static inline fly_fix flyi_setting(fly_fix value, int32_t fallback) {
    return value > 0 ? value : fallback * FLY_ONE;
}

// Finds a controller's body, and gives it a corner correction if it has no setting of its own.
static inline fly_result flyi_take_control(fly_physics *physics, fly_body handle,
                                           flyi_body **body) {
    *body = flyi_body_of(physics, handle);
    if (!*body) {
        return FLY_ERROR_STALE;
    }
    if ((*body)->kind != FLY_BODY_KINEMATIC) {
        flyi_report(physics, FLYI_BAD_ARGUMENT, "a controller needs a kinematic body");
        return FLY_ERROR_ARGUMENT;
    }
    if (!(*body)->corner_correction) {
        (*body)->corner_correction = FLYI_CORNER_CORRECTION;
    }
    return FLY_OK;
}

#endif
