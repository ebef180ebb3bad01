// The camera, and the effects that are only for show.
#include "world/actor.h"

static void move_camera(fly_engine *fly, bool cut) {
    flyi_scene *scene = fly->scene;
    fly_vec2 place = fly_position(fly, scene->followed);
    const fly_vec2 *target = fly_exists(fly, scene->followed) ? &place : NULL;
    if (cut) {
        fly_camera_cut(&scene->camera, target);
    } else {
        fly_camera_step(&scene->camera, target, 1000000 / fly->tick_rate);
    }
}

void flyi_link_camera(fly_engine *fly) {
    fly->optional.move_camera = move_camera;
    fly->optional.camera_view = fly_camera_view;
}

fly_camera *fly_camera_of(fly_engine *fly) {
    if (!flyi_need_scene(fly, "the camera")) {
        return NULL;
    }
    flyi_link_camera(fly);
    fly->scene->camera_flags |= FLYI_CAMERA_USED;
    return &fly->scene->camera;
}

void fly_follow(fly_engine *fly, fly_entity entity) {
    if (fly_camera_of(fly)) {
        fly->scene->followed = entity;
    }
}

void flyi_step_camera(fly_engine *fly) {
    fly->scene->camera_flags &= (uint8_t)~FLYI_CAMERA_HELD;
    if (fly->scene->camera_flags & FLYI_CAMERA_USED) {
        fly->optional.move_camera(fly, false);
    }
}

void flyi_cut_camera(fly_engine *fly) {
    if (fly->scene->camera_flags & FLYI_CAMERA_USED && fly->scene->camera_flags & FLYI_CAMERA_CUT) {
        fly->optional.move_camera(fly, true);
    }
    fly->scene->camera_flags &= (uint8_t)~FLYI_CAMERA_CUT;
}

static fly_vec2 camera_corner(const fly_engine *fly, fly_fix fraction) {
    const flyi_scene *scene = fly->scene;
    if (!scene || !(scene->camera_flags & FLYI_CAMERA_USED)) {
        return fly_xy(0, 0);
    }
    return fly->optional.camera_view(&scene->camera,
                                     scene->camera_flags & FLYI_CAMERA_HELD ? FLY_ONE : fraction);
}

fly_vec2 fly_to_world(const fly_engine *fly, fly_vec2 on_screen) {
    return fly_vec2_add(on_screen, camera_corner(fly, fly->fraction));
}

fly_vec2 flyi_view_corner(const fly_engine *fly, fly_fix fraction) {
    return fly_vec2_add(camera_corner(fly, fraction), fly_shake_offset(&fly->cosmetics->shake));
}

void *fly_cosmetic_state(const fly_engine *fly) {
    return fly->cosmetics->state;
}

void fly_emit(const fly_engine *fly, const fly_burst *burst, fly_vec2 at) {
    flyi_cosmetics *cosmetics = fly->cosmetics;
    if (!cosmetics->particles) {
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
