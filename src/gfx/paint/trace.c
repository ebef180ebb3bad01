#include "base/hot.h"

#include "gfx/paint/trace.h"

#include "base/root.h"
#include "gfx/paint/painters.h"

// Pixels of a row: from `first` up to but not including `end`.
typedef struct pixel_range {
    int32_t first, end;
} pixel_range;

// The steps that it takes to cover a distance; `most` if more than that.
static FLYI_NOINLINE int32_t steps(int64_t distance, uint32_t step, int32_t most) {
    if (distance <= 0 || distance > (int64_t)step * most) {
        return distance <= 0 ? 0 : most;
    }
    return 1 + (int32_t)(distance > UINT32_MAX ? flyi_divide(distance - 1, step)
                                               : ((uint32_t)distance - 1) / step);
}

// Narrows a range to the pixels n at which `start` + n × `step` lies in a picture that has `size`
// pixels on that axis. What is left may be empty.
static FLYI_NOINLINE pixel_range narrow(pixel_range range, int64_t start, int32_t step,
                                        int32_t size) {
    const int32_t limit = size << 16;
    const int64_t from = step < 0 ? limit - 1 - start : start;
    const uint32_t pace = step < 0 ? 0U - (uint32_t)step : (uint32_t)step;
    return (pixel_range){fly_max(range.first, steps(-from, pace, range.end)),
                         steps(limit - from, pace, range.end)};
}

FLYI_HOT flyi_line line_of(flyi_pixel *to, uint32_t u, uint32_t v, const flyi_ray *ray,
                           pixel_range inside) {
    const uint32_t step_u = (uint32_t)ray->step_u, step_v = (uint32_t)ray->step_v;
    return (flyi_line){to + inside.first,
                       to + inside.end,
                       u + (uint32_t)inside.first * step_u,
                       v + (uint32_t)inside.first * step_v,
                       step_u,
                       step_v};
}

FLYI_NOINLINE bool flyi_clip_ray(const flyi_ray *ray, int32_t width, int32_t height,
                                 flyi_line *line) {
    pixel_range inside = {0, ray->count};
    inside = narrow(inside, ray->u, ray->step_u, width);
    inside = narrow(inside, ray->v, ray->step_v, height);
    if (inside.first < inside.end) {
        *line = line_of(ray->to, (uint32_t)ray->u, (uint32_t)ray->v, ray, inside);
    }
    return inside.first < inside.end;
}

static void trace_slowly(const flyi_picture *picture, const flyi_line *lines,
                         const flyi_line *end) {
    for (; lines != end; lines++) {
        for (flyi_line at = *lines; at.to != at.end; at.u += at.step_u, at.v += at.step_v) {
            const uint8_t *row = picture->pixels + (at.v >> 16) * (uint32_t)picture->stride;
            flyi_put_texel(at.to++, 1, picture->ink,
                           flyi_texel_at(picture, row, (int32_t)(at.u >> 16)));
        }
    }
}

#define TRACER(table) (FLYI_PAINTER_LINKED(table) ? (table) : trace_slowly)

FLYI_NOINLINE void flyi_trace(const flyi_picture *picture, const flyi_line *lines,
                              const flyi_line *end) {
    const uint32_t format = picture->format;
    flyi_tracer *trace = format == FLYI_INDEX4   ? TRACER(flyi_nibble_tracer)
                         : format < FLYI_INDEX4  ? TRACER(flyi_index_tracer)
                         : format == FLYI_INDEX8 ? TRACER(flyi_byte_tracer)
                         : format == FLYI_RGB565 ? TRACER(flyi_color_tracer)
                                                 : TRACER(flyi_soft_tracer);
    if (lines != end) {
        trace(picture, lines, end);
    }
}

// Whether a sheet's next batch of rows keeps to numbers that narrow_small can take.
FLYI_HOT bool is_small(int64_t start, int32_t step, int32_t down, int32_t size) {
    const uint32_t most = 1U << 25;
    return (uint64_t)(start + 8 * most) < 16 * most && (uint32_t)step + most < 2 * most &&
           (uint32_t)down + most < 2 * most && size < 4096;
}

// narrow in 32 bits. Where a quotient is negative, which way it rounds does not matter.
FLYI_HOT pixel_range narrow_small(pixel_range range, int32_t start, int32_t step, int32_t limit) {
    if (step == 0) {
        return (uint32_t)start < (uint32_t)limit ? range : (pixel_range){0, 0};
    }
    const int32_t before = step < 0 ? limit + step - start : step - 1 - start;
    const int32_t after = step < 0 ? before - limit : before + limit;
    return (pixel_range){fly_max(range.first, before / step), fly_min(range.end, after / step)};
}

static FLYI_NOINLINE flyi_line *clip_small(const flyi_sheet *sheet, const flyi_picture *picture,
                                           int32_t rows, flyi_line *next) {
    const flyi_ray ray = sheet->first;
    const int32_t width = picture->width << 16, height = picture->height << 16;
    const int32_t down_u = sheet->down_u, down_v = sheet->down_v, stride = sheet->stride;
    int32_t u = (int32_t)ray.u, v = (int32_t)ray.v;
    for (int32_t at = 0, end = rows * stride; at != end; at += stride, u += down_u, v += down_v) {
        pixel_range inside = narrow_small((pixel_range){0, ray.count}, u, ray.step_u, width);
        inside = narrow_small(inside, v, ray.step_v, height);
        if (inside.first < inside.end) {
            *next++ = line_of(ray.to + at, (uint32_t)u, (uint32_t)v, &ray, inside);
        }
    }
    return next;
}

void flyi_trace_sheet(flyi_sheet *sheet, const flyi_picture *picture) {
    flyi_ray *ray = &sheet->first;
    for (flyi_line lines[FLYI_LINE_BATCH];;) {
        const bool small = is_small(ray->u, ray->step_u, sheet->down_u, picture->width) &&
                           is_small(ray->v, ray->step_v, sheet->down_v, picture->height);
        const int32_t rows = small ? fly_min(sheet->rows, FLYI_LINE_BATCH) : 1;
        flyi_trace(picture, lines,
                   small ? clip_small(sheet, picture, rows, lines)
                         : lines + flyi_clip_ray(ray, picture->width, picture->height, lines));
        sheet->rows -= rows;
        if (sheet->rows == 0) {
            return;
        }
        ray->to += rows * sheet->stride;
        ray->u += (int64_t)rows * sheet->down_u;
        ray->v += (int64_t)rows * sheet->down_v;
    }
}
