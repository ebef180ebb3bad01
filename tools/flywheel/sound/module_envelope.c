// An Impulse Tracker instrument's volume envelope and fade-out.
#include "sound/module.h"

#define WHOLE 65536

static int point_time(const struct xmp_envelope *shape, int point) {
    return shape->data[2 * (size_t)fly_clamp(point, 0, shape->npt - 1)];
}

static double height_at(const struct xmp_envelope *shape, int time) {
    const short *point = shape->data;
    for (const short *last = point + 2 * (size_t)(shape->npt - 1); point != last; point += 2) {
        if (time < point[2] && point[0] < point[2]) {
            return point[1] +
                   (point[3] - point[1]) * (double)(time - point[0]) / (point[2] - point[0]);
        }
    }
    return point[1];
}

double envelope_advance(note_envelope *envelope) {
    const struct xmp_envelope *shape = &envelope->instrument->aei;
    bool shaped =
        shape->flg & XMP_ENVELOPE_ON && shape->npt > 0 && shape->npt <= XMP_MAX_ENV_POINTS;
    bool loops = shaped && shape->flg & XMP_ENVELOPE_LOOP;
    envelope->fading |= envelope->released && (!shaped || loops);
    if (envelope->fading) {
        envelope->faded = fly_clamp(envelope->faded + envelope->instrument->rls, 0, WHOLE);
    }
    double share = 1 - (double)envelope->faded / WHOLE;
    if (!shaped) {
        return share;
    }
    if (shape->flg & XMP_ENVELOPE_SUS && !envelope->released) {
        if (envelope->time > point_time(shape, shape->sue)) {
            envelope->time = point_time(shape, shape->sus);
        }
    } else if (loops && envelope->time > point_time(shape, shape->lpe)) {
        envelope->time = point_time(shape, shape->lps);
    }
    envelope->fading |= envelope->time > point_time(shape, shape->npt - 1);
    return share * height_at(shape, envelope->time++) / 64;
}
