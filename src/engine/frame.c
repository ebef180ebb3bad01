// The phases of a frame, which the loop calls in order: input, ticks, draw, present.
#include "engine/host.h"

#include <string.h>

void flyi_begin_phase(flyi_host *host, fly_phase phase) {
    if (host->port.trace) {
        host->port.trace(host->port.user, phase);
    }
    if (FLY_WITH_OVERLAY && host->overlay && host->overlay->time) {
        host->overlay->time(host, phase);
    }
}

static void tell_port(flyi_host *host, void (*callback)(void *user, fly_engine *fly)) {
    if (callback) {
        callback(host->port.user, &host->world);
    }
}

void flyi_fail(flyi_host *host, fly_result failure) {
    host->failure = host->failure ? host->failure : failure;
    fly_loop_quit(host->loop);
}

void flyi_simulate(flyi_host *host, const flyi_step *step) {
    if (!step) {
        flyi_world_start(&host->world);
        return;
    }
    flyi_world_update(&host->world, step);
    flyi_begin_phase(host, FLY_PHASE_PHYSICS);
    flyi_world_advance(&host->world, step);
}

static void simulate(flyi_host *host, const flyi_step *step) {
    (host->run_twice ? host->run_twice : flyi_simulate)(host, step);
    host->saves_due = true;
}

static void flush_saves(flyi_host *host) {
    if (host->saves_due && host->write_saves) {
        host->write_saves(host);
    }
    host->saves_due = false;
}

// Ends the loop if the game, the port or the replay has come to its end.
static bool go_on(flyi_host *host) {
    const flyi_core *core = host->world.core;
    if ((host->player.read && !host->player.read(host, NULL)) || core->quit ||
        core->ticks >= host->stop_at) {
        fly_loop_quit(host->loop);
        return false;
    }
    return true;
}

static void gather_input(flyi_host *host, flyi_step *step) {
    // However many ticks a frame has, a save's result comes with the very next one.
    flush_saves(host);
    tell_port(host, host->port.before_update);
    step->input = fly_latch_next(host->latch);
    if (FLY_WITH_TOUCH && !flyi_scene_type(&host->world)->raw_touches) {
        flyi_calibrate(&host->world, &step->input);
    }
    if (FLY_WITH_TOUCH && host->pad && host->pad->filter) {
        host->pad->filter(host, &step->input);
    }
    memcpy(step->save_results, host->save_results, sizeof step->save_results);
    memset(host->save_results, 0, sizeof host->save_results);
    if (host->player.read) {
        host->player.read(host, step);
    }
    uint32_t left = host->stop_at - host->world.core->ticks;
    if (step->ticks > left) {
        step->ticks = left;
        host->player.checked = false; // a recording has no hash for a part of a step
    }
}

static void remember(flyi_host *host) {
    if (host->remember) {
        host->remember(host);
    }
}

static void run_step(flyi_host *host, fly_fix delta, uint32_t ticks) {
    flyi_step step = {.delta = delta, .ticks = ticks};
    flyi_begin_phase(host, FLY_PHASE_UPDATE);
    gather_input(host, &step);
    if (host->recorder.write) {
        host->recorder.write(host, &step);
    }
    simulate(host, &step);
    remember(host);
    tell_port(host, host->port.after_update);
    go_on(host);
}

static void input(void *user) {
    flyi_host *host = user;
    flyi_begin_phase(host, FLY_PHASE_INPUT);
    tell_port(host, host->port.poll);
    if (!host->world.core->started) {
        simulate(host, NULL);
        remember(host);
    }
    go_on(host);
}

static void fixed_tick(void *user) {
    flyi_host *host = user;
    run_step(host, host->world.delta, 1);
}

static void variable_update(void *user, const fly_frame *frame) {
    flyi_host *host = user;
    if ((frame->delta_us || frame->ticks) && go_on(host)) {
        run_step(host, frame->delta, frame->ticks);
    }
}

static void draw(void *user, const fly_frame *frame) {
    flyi_host *host = user;
    flyi_begin_phase(host, FLY_PHASE_DRAW);
    if (FLY_WITH_AUDIO) {
        fly_audio_follow(host->world.audio, &host->world.core->audio);
    }
    flyi_world_frame(&host->world, frame);
    fly_canvas *canvas = fly_renderer_begin(host->renderer, 0);
    flyi_world_draw(&host->world, canvas, frame->fraction);
    fly_canvas_begin_top(canvas);
    if (FLY_WITH_TOUCH && host->pad && host->pad->draw) {
        host->pad->draw(host, canvas);
    }
    if (FLY_WITH_OVERLAY && host->overlay->draw) {
        host->overlay->draw(host, canvas, frame->fraction);
    }
    // Painting is work, so it stays out of the loop's `present`, which may be a wait for vsync. A
    // display's failure is logged and counted by the renderer, whose next frame repairs it.
    flyi_begin_phase(host, FLY_PHASE_PRESENT);
    fly_renderer_end(host->renderer);
    flush_saves(host);
}

static void present(void *user) {
    flyi_host *host = user;
    if (host->port.vsync) {
        flyi_begin_phase(host, FLY_PHASE_PACE);
    }
    tell_port(host, host->port.present);
    if (!host->port.vsync) {
        flyi_begin_phase(host, FLY_PHASE_PACE);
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
    flush_saves(host);
    if (host->recorder.write) {
        host->recorder.write(host, NULL);
    }
    fly_renderer_wait(host->renderer);
    return host->failure;
}

void fly_engine_stop_at(fly_engine *fly, uint32_t ticks) {
    flyi_host_of(fly)->stop_at = ticks;
}

void flyi_state_replaced(flyi_host *host) {
    flyi_world_restored(&host->world);
    host->world.cosmetics->particle_scene = NULL;
    host->saves_due = false;
    host->twin_current = false;
}
