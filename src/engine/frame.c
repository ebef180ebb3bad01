// The phases of a frame, which the loop calls in order: input, ticks, draw, present.
#include "engine/host.h"

static void begin_phase(flyi_host *host, fly_phase phase) {
    if (host->port.trace) {
        host->port.trace(host->port.user, phase);
    }
    host->phase = phase;
    flyi_run_services(host, FLYI_AT_PHASE);
}

static void tell_port(flyi_host *host, void (*callback)(void *user, fly_engine *fly)) {
    if (callback) {
        callback(host->port.user, host->world);
    }
}

void flyi_fail(flyi_host *host, fly_result failure) {
    host->failure = host->failure ? host->failure : failure;
    fly_loop_quit(host->loop);
}

void flyi_simulate(flyi_host *host, flyi_step *step) {
    host->step = step;
    flyi_run_services(host, FLYI_BEFORE_STEP);
    if (step) {
        flyi_world_update(host->world, step);
        begin_phase(host, FLY_PHASE_PHYSICS);
        flyi_world_advance(host->world, step);
    } else {
        flyi_world_start(host->world);
    }
    flyi_run_services(host, FLYI_AFTER_STEP);
    flyi_run_services(host, FLYI_AT_NEW_STATE);
}

// Ends the loop if the game, the port or a replay has come to its end.
static bool go_on(flyi_host *host) {
    host->over = host->progress->quit || host->progress->ticks >= host->stop_at;
    flyi_run_services(host, FLYI_BETWEEN_STEPS);
    if (host->over) {
        fly_loop_quit(host->loop);
    }
    return !host->over;
}

void flyi_gather_input(flyi_host *host, flyi_step *step) {
    flyi_run_services(host, FLYI_BEFORE_INPUT);
    host->step = step;
    tell_port(host, host->port.before_update);
    step->input = fly_latch_next(host->latch);
    flyi_run_services(host, FLYI_AT_INPUT);
    uint32_t left = host->stop_at - host->progress->ticks;
    step->ticks = step->ticks < left ? step->ticks : left;
    tell_port(host, host->see_step);
}

static void run_step(flyi_host *host, fly_fix delta, uint32_t ticks) {
    flyi_step step = {.delta = delta, .ticks = ticks};
    begin_phase(host, FLY_PHASE_UPDATE);
    bool was_driven = host->driven;
    flyi_run_services(host, FLYI_AT_TICK);
    if (!was_driven && !host->driven && host->progress->started) {
        flyi_gather_input(host, &step);
        flyi_simulate(host, &step);
    }
    tell_port(host, host->port.after_update);
    go_on(host);
}

static void input(void *user) {
    flyi_host *host = user;
    begin_phase(host, FLY_PHASE_INPUT);
    tell_port(host, host->port.poll);
    if (!host->progress->started && !host->driven) {
        flyi_simulate(host, NULL);
    }
    go_on(host);
}

static void fixed_tick(void *user) {
    flyi_host *host = user;
    run_step(host, fly_delta(host->world), 1);
}

static void variable_update(void *user, const fly_frame *frame) {
    flyi_host *host = user;
    if ((frame->delta_us || frame->ticks) && go_on(host)) {
        run_step(host, frame->delta, frame->ticks);
    }
}

static void draw(void *user, const fly_frame *frame) {
    flyi_host *host = user;
    begin_phase(host, FLY_PHASE_DRAW);
    if (FLY_WITH_AUDIO && host->audio) {
        flyi_mixer.follow(host->audio, flyi_world_music(host->shown));
    }
    flyi_world_frame(host->shown, frame);
    host->canvas = fly_renderer_begin(host->renderer, 0);
    host->fraction = host->stalled ? FLY_ONE : frame->fraction;
    flyi_world_draw(host->shown, host->canvas, host->fraction);
    fly_canvas_begin_top(host->canvas);
    flyi_run_services(host, FLYI_AT_DRAW);
    // Painting is work, so it stays out of the loop's `present`, which may be a wait for vsync. A
    // display's failure is logged and counted by the renderer, whose next frame repairs it.
    begin_phase(host, FLY_PHASE_PRESENT);
    fly_renderer_end(host->renderer);
    flyi_run_services(host, FLYI_AFTER_PAINT);
}

static void present(void *user) {
    flyi_host *host = user;
    if (host->port.vsync) {
        begin_phase(host, FLY_PHASE_PACE);
    }
    tell_port(host, host->port.present);
    if (!host->port.vsync) {
        begin_phase(host, FLY_PHASE_PACE);
    }
}

void flyi_describe_phases(const fly_game *game, fly_loop_desc *desc) {
    desc->input = input;
    desc->update = game->variable_step ? variable_update : NULL;
    desc->tick = game->variable_step ? NULL : fixed_tick;
    desc->draw = draw;
    desc->present = present;
}

bool fly_engine_frame(fly_engine *fly, uint64_t now_us) {
    return fly_loop_frame(flyi_host_of(fly)->loop, now_us);
}

fly_result fly_engine_run(fly_engine *fly) {
    fly_result result = fly_loop_run(flyi_host_of(fly)->loop);
    return result ? result : fly_engine_finish(fly);
}

fly_result fly_engine_finish(fly_engine *fly) {
    flyi_host *host = flyi_host_of(fly);
    flyi_run_services(host, FLYI_AT_RUN_END);
    flyi_run_services(host, FLYI_AT_FINISH);
    fly_renderer_wait(host->renderer);
    return host->failure;
}

void fly_engine_stop_at(fly_engine *fly, uint32_t ticks) {
    flyi_host_of(fly)->stop_at = ticks;
}

uint32_t fly_engine_ticks(const fly_engine *fly) {
    return flyi_world_progress(fly)->ticks;
}

void flyi_state_replaced(flyi_host *host) {
    flyi_world_restored(host->world);
    flyi_run_services(host, FLYI_AT_RESTORE);
}
