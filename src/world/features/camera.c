// Each scene's camera, which may follow an entity.
#include "world/entities/actor.h"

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

fly_camera *fly_camera_of(fly_engine *fly) {
    if (!flyi_need_scene(fly, "the camera")) {
        return NULL;
    }
    fly->scene->camera_flags |= FLYI_CAMERA_USED;
    return &fly->scene->camera;
}

void fly_follow(fly_engine *fly, fly_entity entity) {
    if (fly_camera_of(fly)) {
        fly->scene->followed = entity;
    }
}

fly_vec2 flyi_camera_corner(const fly_engine *fly, const flyi_scene *scene, fly_fix fraction) {
    fraction = scene->camera_flags & FLYI_CAMERA_HELD ? FLY_ONE : fraction;
    fly_vec2 corner = fly_camera_view(&scene->camera, fraction);
    return fly->glides ? flyi_gliding_corner(fly, scene, corner, fraction) : corner;
}

static void step(fly_engine *fly) {
    fly->scene->camera_flags &= (uint8_t)~FLYI_CAMERA_HELD;
    if (fly->scene->camera_flags & FLYI_CAMERA_USED) {
        move_camera(fly, false);
    }
}

static void cut(fly_engine *fly) {
    if (fly->scene->camera_flags & FLYI_CAMERA_USED) {
        move_camera(fly, true);
    }
    fly->scene->camera_flags &= (uint8_t)~FLYI_CAMERA_CUT;
}

static void cut_if_due(fly_engine *fly) {
    if (fly->scene->camera_flags & FLYI_CAMERA_CUT) {
        cut(fly);
    }
}

// A camera that is not in use leaves no mark on the state, or linking it would change the hash.
static void hold(fly_engine *fly) {
    if (fly->scene->camera_flags & FLYI_CAMERA_USED) {
        fly->scene->camera_flags |= FLYI_CAMERA_HELD;
    }
}

const flyi_feature flyi_camera_feature = {
    .on =
        {
            [FLYI_ON_AGE] = step,
            [FLYI_ON_SETTLED] = cut_if_due,
            [FLYI_AFTER_SCENE_INIT] = cut,
            [FLYI_ON_SCENE_PAUSED] = hold,
        },
};
