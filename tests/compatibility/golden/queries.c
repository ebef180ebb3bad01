// Queries, and moves that are made at once.
#include "trial.h"

static void add_hit(trial_run *run, const char *label, bool found, const fly_hit *hit) {
    report_add(run->report, "  %s:", label);
    if (!found) {
        report_add(run->report, " nothing\n");
        return;
    }
    if (hit->body) {
        report_add(run->report, " body %d", trial_index_of(run, hit->body));
    } else {
        report_add(run->report, " kind %d in cell %d,%d", hit->tile, (int)hit->column,
                   (int)hit->row);
    }
    report_add_vector(run->report, "at", hit->position);
    report_add_vector(run->report, "normal", hit->normal);
    report_add(run->report, " after %d%%\n", (int)fly_fix_round(hit->fraction * 100));
}

static void ray(trial_run *run, const char *label, fly_vec2 from, fly_vec2 to, fly_filter filter) {
    fly_hit hit;
    add_hit(run, label, fly_query_ray(run->physics, from, to, &filter, &hit), &hit);
}

static void cast(trial_run *run) {
    if (run->tick != 1) {
        return;
    }
    fly_vec2 left = fly_xy(20, 30);
    fly_vec2 right = fly_xy(250, 33);
    ray(run, "ray", left, right, (fly_filter){0});
    ray(run, "ray for sensors", left, right, (fly_filter){.sensors = true});
    ray(run, "ray for a layer", left, right, (fly_filter){.mask = 2});
    ray(run, "ray past a body", left, right, (fly_filter){.ignore = run->bodies[1]});
    ray(run, "ray for tiles", left, right, (fly_filter){.no_bodies = true});
    ray(run, "ray down at a one-way floor", fly_xy(56, 50), fly_xy(56, 100), (fly_filter){0});
    ray(run, "ray up at a one-way floor", fly_xy(56, 100), fly_xy(56, 50), (fly_filter){0});
    fly_hit hit;
    bool found = fly_query_sweep(run->physics, fly_xywh(20, 20, 6, 6), fly_xy(200, 0), NULL, &hit);
    add_hit(run, "sweep", found, &hit);
}

static void add_overlaps(trial_run *run, const char *label, const fly_hit *hits, size_t count) {
    report_add(run->report, "  %s:", label);
    for (size_t i = 0; i < count; i++) {
        if (hits[i].body) {
            report_add(run->report, " body %d", trial_index_of(run, hits[i].body));
        } else {
            report_add(run->report, " cell %d,%d", (int)hits[i].column, (int)hits[i].row);
        }
    }
    report_add(run->report, "\n");
}

static void overlap(trial_run *run) {
    if (run->tick != 1) {
        return;
    }
    fly_hit hits[128 + TRIAL_BODIES]; // every cell and body
    const fly_physics *physics = run->physics;
    const fly_filter all = {.sensors = true};
    add_overlaps(run, "point", hits,
                 fly_query_point(physics, fly_xy(81, 31), NULL, hits, FLY_COUNT(hits)));
    add_overlaps(run, "box", hits,
                 fly_query_box(physics, fly_xywh(45, 20, 80, 35), &all, hits, FLY_COUNT(hits)));
    add_overlaps(
        run, "circle", hits,
        fly_query_circle(physics, fly_xy(150, 36), FLY_FIX(15), NULL, hits, FLY_COUNT(hits)));
}

static void move_now(trial_run *run) {
    fly_hit hit;
    if (run->tick == 0) {
        fly_body_move_and_slide(run->physics, run->bodies[0], fly_xy(20, 200));
    } else if (run->tick == 2) {
        bool found = fly_body_move_and_collide(run->physics, run->bodies[0], fly_xy(100, -4), &hit);
        add_hit(run, "collided", found, &hit);
    }
}

#define TARGETS                                                                                    \
    {                                                                                              \
        {BOX(SENSOR, 8, 8), AT(50, 30)}, {BOX(STATIC, 10, 16), AT(80, 30)},                        \
            {CIRCLE(STATIC, 8), AT(140, 27)}, {                                                    \
            BOX(STATIC, 10, 16), AT(190, 30), .layer = 2                                           \
        }                                                                                          \
    }

static const trial trials[] = {
    {"rays and sweeps find the first thing", "tower", 4, .bodies = TARGETS, .act = cast},
    {"shapes find what they overlap", "tower", 4, .bodies = TARGETS, .act = overlap},
    {"a body is moved at once", "hills", 4, .bodies = {{HERO, AT(22, 30)}}, .act = move_now},
};

const trial_list query_trials = FLY_LIST(trials);
