// Writes down what a player would see of a trial.
#include "trial.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define SAMPLES 4

void report_add(report *self, const char *format, ...) {
    size_t used = strlen(self->text);
    va_list arguments;
    va_start(arguments, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it errs when it checks several files
    vsnprintf(self->text + used, sizeof self->text - used, format, arguments);
    va_end(arguments);
}

// In hundredths, as whole numbers, so that no C library rounds differently or writes -0.00.
static double hundredths(fly_fix value) {
    int64_t rounded = ((int64_t)value * 100 + (value < 0 ? -FLY_ONE : FLY_ONE) / 2) / FLY_ONE;
    return (double)rounded / 100;
}

void report_add_vector(report *self, const char *label, fly_vec2 vector) {
    report_add(self, " %s %.2f,%.2f", label, hundredths(vector.x), hundredths(vector.y));
}

int trial_index_of(const trial_run *run, fly_body body) {
    for (int i = 0; body && i < TRIAL_BODIES; i++) {
        if (run->bodies[i] == body) {
            return i;
        }
    }
    return -1;
}

// The order of the contacts within a step is no promise, so only totals and ticks are kept.
void trial_note_contact(trial_run *run, const fly_contact *contact) {
    int body = trial_index_of(run, contact->body);
    if (run->contacts[body].count[contact->phase]++ == 0) {
        run->contacts[body].first[contact->phase] = run->tick + 1;
    }
    run->contacts[body].last[contact->phase] = run->tick + 1;
    run->contacts[body].crushed += contact->crushed;
    if (contact->phase == FLY_CONTACT_ENTER) {
        int32_t other = trial_index_of(run, contact->other) + 8 * contact->tile;
        int32_t side = contact->normal.x / (FLY_ONE / 4) + 16 * (contact->normal.y / (FLY_ONE / 4));
        run->path += (uint32_t)((other * 256 + side) * (body + 1));
    }
}

static void describe_body(trial_run *run, int body, fly_vec2 position, uint32_t status) {
    static const char *const states[] = {"floor",   "ceiling", "left_wall", "right_wall",
                                         "crushed", "stuck",   "asleep"};
    report_add(run->report, "  tick %u: body %d", (unsigned)run->tick, body);
    report_add_vector(run->report, "at", position);
    report_add_vector(run->report, "moving", trial_velocity(run, body));
    for (size_t bit = 0; bit < FLY_COUNT(states); bit++) {
        if (status >> bit & 1) {
            report_add(run->report, " %s", states[bit]);
        }
    }
    int floor = trial_index_of(run, fly_body_floor(run->physics, run->bodies[body]));
    if (floor >= 0) {
        report_add(run->report, " on body %d", floor);
    }
    report_add(run->report, "\n");
}

static void describe_contacts(trial_run *run, int body) {
    static const char *const phases[] = {"enter", "stay", "exit"};
    if (run->contacts[body].count[FLY_CONTACT_ENTER] == 0) {
        return;
    }
    report_add(run->report, "  contacts of body %d:", body);
    for (size_t phase = 0; phase < FLY_COUNT(phases); phase++) {
        if (run->contacts[body].count[phase]) {
            report_add(run->report, " %u %s (ticks %u-%u)",
                       (unsigned)run->contacts[body].count[phase], phases[phase],
                       (unsigned)run->contacts[body].first[phase],
                       (unsigned)run->contacts[body].last[phase]);
        }
    }
    report_add(run->report, run->contacts[body].crushed ? " crushed\n" : "\n");
}

static void follow_body(trial_run *run, int body) {
    fly_vec2 position = run->fly ? fly_position(run->fly, run->entities[body])
                                 : fly_body_position(run->physics, run->bodies[body]);
    uint32_t status = run->fly ? fly_status(run->fly, run->entities[body])
                               : fly_body_status(run->physics, run->bodies[body]);
    const int32_t seen[] = {fly_fix_round(position.x), fly_fix_round(position.y),
                            (int32_t)(status & FLY_ON_ANY_SIDE)};
    for (size_t i = 0; i < FLY_COUNT(seen); i++) {
        run->path = (run->path ^ (uint32_t)seen[i]) * 16777619u;
    }
    bool still = run->trial->bodies[body].kind == FLY_BODY_STATIC;
    if (!still && run->tick % (run->trial->ticks / SAMPLES) == 0) {
        describe_body(run, body, position, status);
    }
}

void trial_note_step(trial_run *run) {
    run->tick++;
    for (int body = 0; body < TRIAL_BODIES; body++) {
        if (fly_body_exists(run->physics, run->bodies[body])) {
            follow_body(run, body);
        }
    }
    if (run->tick == run->trial->ticks) {
        for (int body = 0; body < TRIAL_BODIES; body++) {
            describe_contacts(run, body);
        }
        report_add(run->report, "  path %08x\n", (unsigned)run->path);
    }
}
