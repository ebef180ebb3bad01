// The camera, and the effects that are only for show.
#include "world/actor.h"

fly_camera *fly_camera_of(fly_engine *fly) {
    return flyi_need_scene(fly, "fly_camera_of") ? &fly->scene->camera : NULL;
}

void fly_follow(fly_engine *fly, fly_entity entity) {
    if (flyi_need_scene(fly, "fly_follow")) {
        fly->scene->followed = entity;
    }
}

fly_vec2 fly_to_world(const fly_engine *fly, fly_vec2 on_screen) {
    return fly->scene ? fly_vec2_add(on_screen, fly_camera_view(&fly->scene->camera, fly->fraction))
                      : on_screen;
}

static const fly_vec2 *find_target(const fly_engine *fly, fly_vec2 *target) {
    *target = fly_position(fly, fly->scene->followed);
    return fly_exists(fly, fly->scene->followed) ? target : NULL;
}

void flyi_step_camera(fly_engine *fly, uint32_t step_us) {
    fly_vec2 target;
    fly_camera_step(&fly->scene->camera, find_target(fly, &target), step_us);
}

void flyi_cut_camera(fly_engine *fly) {
    fly_vec2 target;
    if (fly->scene->cut) {
        fly->scene->cut = false;
        fly_camera_cut(&fly->scene->camera, find_target(fly, &target));
    }
}

fly_vec2 flyi_view_corner(const fly_engine *fly, fly_fix fraction) {
    return fly_vec2_add(fly_camera_view(&fly->scene->camera, fraction),
                        fly_shake_offset(&fly->cosmetics->shake));
}

void *fly_cosmetic_state(const fly_engine *fly) {
    return fly->cosmetics->state;
}

void fly_emit(const fly_engine *fly, const fly_burst *burst, fly_vec2 at) {
    flyi_cosmetics *cosmetics = fly->cosmetics;
    if (!cosmetics->particles) {
        flyi_complain(fly, FLYI_NO_PARTICLES, FLY_ERROR_FULL, "raise capacity.particles");
        return;
    }
    if (cosmetics->particle_scene != fly->scene) {
        cosmetics->particle_scene = fly->scene;
        fly_particles_clear(cosmetics->particles);
    }
    cosmetics->advance_particles = fly_particles_advance;
    cosmetics->draw_particles = fly_draw_particles;
    fly_particles_emit(cosmetics->particles, burst, at);
}

void fly_shake_screen(const fly_engine *fly, fly_fix pixels, fly_fix seconds) {
    uint32_t ms = (uint32_t)fly_clamp(seconds, 0, FLY_FIX(60)) * 1000 >> 16;
    fly_shake_start(&fly->cosmetics->shake, pixels, ms);
}

void flyi_world_frame(fly_engine *fly, const fly_frame *frame) {
    flyi_cosmetics *cosmetics = fly->cosmetics;
    fly_shake_advance(&cosmetics->shake, frame->delta_us);
    fly_particles_set_quality(cosmetics->particles,
                              FLY_ONE * (frame->quality + 1) / (FLY_QUALITY_MAX + 1));
    if (cosmetics->particle_scene == fly->scene) {
        cosmetics->advance_particles(cosmetics->particles, frame->delta_us);
    }
    if (flyi_scene_type(fly)->frame) {
        flyi_scene_type(fly)->frame(fly, fly_read_scene_state(fly), frame);
    }
}
