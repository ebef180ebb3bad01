#include <flywheel/camera.h>

// Smoothing alone would creep up on a target for ever. This ends the approach.
#define LEAST_STEP (FLY_ONE / 16)

typedef struct fly_camera_track_ camera_track;

// One axis of a camera's settings.
typedef struct axis {
    fly_fix size, offset, dead_zone, start, length;
} axis;

static fly_fix in_world(int64_t x) {
    return fly_clamp(fly_fix_saturate(x), -32767 * FLY_ONE, 32767 * FLY_ONE);
}

static fly_fix follow(const axis *on, fly_fix position, fly_fix target, fly_fix share) {
    int64_t gap = (int64_t)target + on->offset - on->size / 2 - position;
    int64_t slack = fly_max(on->dead_zone, 0) / 2;
    int64_t distance = (gap < 0 ? -gap : gap) - slack;
    if (distance <= 0) {
        return position;
    }
    int64_t step = distance * share >> 16;
    step = step > LEAST_STEP ? step : distance < LEAST_STEP ? distance : LEAST_STEP;
    return in_world(position + (gap < 0 ? -step : step));
}

// The limits are whole pixels, so that no snapping can show anything beyond them.
static fly_fix confine(const axis *on, fly_fix position) {
    if (on->length <= 0) {
        return position;
    }
    int64_t spare = (int64_t)on->length - on->size;
    fly_fix low = fly_fix_ceil(in_world(on->start)) * FLY_ONE;
    fly_fix high = fly_fix_floor(in_world(on->start + spare)) * FLY_ONE;
    if (high < low) {
        return fly_fix_round(in_world(on->start + spare / 2)) * FLY_ONE;
    }
    return fly_clamp(position, low, high);
}

// Rounding the position itself would make the target wobble, as the two round at different
// moments. Rounding the distance between them keeps it still.
static int32_t snap(fly_fix position, fly_fix target) {
    return fly_fix_round(target) - (int32_t)(((int64_t)target - position + FLY_ONE / 2) >> 16);
}

static void step_axis(camera_track *self, const axis *on, fly_fix *position, const fly_fix *target,
                      fly_fix share) {
    fly_fix now = in_world(*position);
    now = confine(on, target ? follow(on, now, *target, share) : now);
    self->target_before = self->target;
    self->target = target ? *target : now;
    self->pixel_before = self->pixel;

    // While that distance changes, its rounding could move the view backwards.
    int32_t pixel = snap(now, self->target);
    if (now > self->position ? pixel > self->pixel : now < self->position && pixel < self->pixel) {
        self->pixel = (int16_t)pixel;
    }
    self->position = now;
    *position = now;
}

static void step_both(fly_camera *camera, const fly_vec2 *target, fly_fix share, bool cut) {
    const fly_rect *bounds = &camera->bounds;
    axis axes[2] = {
        {camera->size.x, camera->offset.x, camera->dead_zone.x, bounds->x, bounds->width},
        {camera->size.y, camera->offset.y, camera->dead_zone.y, bounds->y, bounds->height},
    };
    for (int i = 0; i < 2; i++) {
        camera_track *self = &camera->track_[i];
        const fly_fix *aim = !target ? NULL : i ? &target->y : &target->x;
        axes[i].dead_zone = cut ? 0 : axes[i].dead_zone;
        step_axis(self, &axes[i], i ? &camera->position.y : &camera->position.x, aim, share);
        if (cut) {
            self->pixel = (int16_t)snap(self->position, self->target);
            self->pixel_before = self->pixel;
            self->target_before = self->target;
        }
    }
}

void fly_camera_step(fly_camera *camera, const fly_vec2 *target, uint32_t step_us) {
    fly_fix share = FLY_ONE;
    if (camera->smoothing_ms) {
        share = fly_fix_div(fly_fix_saturate(step_us),
                            fly_fix_saturate((int64_t)camera->smoothing_ms * 1000 + step_us));
    }
    step_both(camera, target, share, false);
}

void fly_camera_cut(fly_camera *camera, const fly_vec2 *target) {
    step_both(camera, target, FLY_ONE, true);
}

static int32_t view_axis(const camera_track *self, fly_fix fraction) {
    int32_t distance = fly_fix_round(self->target) - self->pixel;
    if (distance == fly_fix_round(self->target_before) - self->pixel_before) {
        return fly_fix_round(fly_lerp(self->target_before, self->target, fraction)) - distance;
    }
    return fly_fix_round(fly_lerp(self->pixel_before * FLY_ONE, self->pixel * FLY_ONE, fraction));
}

fly_vec2 fly_camera_view(const fly_camera *camera, fly_fix fraction) {
    fraction = fly_clamp(fraction, 0, FLY_ONE);
    return fly_xy(view_axis(&camera->track_[0], fraction), view_axis(&camera->track_[1], fraction));
}
