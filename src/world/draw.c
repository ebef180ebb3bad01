// A frame: its cosmetic work, and drawing the scenes that show, each back to front.
#include "gfx/list/command.h"
#include "world/world.h"

const fly_engine *fly_view(const fly_canvas *canvas) {
    return canvas->owner;
}

void flyi_look_from(fly_canvas *canvas, fly_vec2 origin) {
    fly_canvas_set_origin(canvas, origin);
    fly_canvas_set_clip(canvas, (fly_area){0, 0, canvas->width, canvas->height});
}

static fly_vec2 camera_corner(const fly_engine *fly, const flyi_scene *scene, fly_fix fraction) {
    bool used = scene && scene->camera_flags & FLYI_CAMERA_USED;
    return used ? flyi_camera_corner(fly, scene, fraction) : fly_xy(0, 0);
}

fly_vec2 fly_to_world(const fly_engine *fly, fly_vec2 on_screen) {
    return fly_vec2_add(on_screen, camera_corner(fly, fly->scene, fly->fraction));
}

fly_vec2 flyi_scene_corner(const fly_engine *fly, const flyi_scene *scene, fly_fix fraction) {
    fly_vec2 corner = camera_corner(fly, scene, fraction);
    return fly->shake && scene ? flyi_shaken_corner(fly, scene, corner) : corner;
}

fly_vec2 flyi_view_corner(const fly_engine *fly, fly_fix fraction) {
    return flyi_scene_corner(fly, fly->scene, fraction);
}

void flyi_world_frame(fly_engine *fly, const fly_frame *frame) {
    if (!fly->scene) {
        return;
    }
    fly->frame = frame;
    flyi_run_features(fly, FLYI_ON_FRAME);
    if (flyi_scene_type(fly)->frame) {
        flyi_scene_type(fly)->frame(fly, fly_read_scene_state(fly), frame);
    }
}

static void draw_scene(fly_engine *fly, fly_canvas *canvas) {
    const fly_scene_type *type = flyi_scene_type(fly);
    fly_color background = type->background ? type->background : fly->map_background;
    fly_vec2 origin = fly_vec2_sub(fly_xy(0, 0), flyi_view_corner(fly, fly->fraction));
    flyi_look_from(canvas, origin);
    if (background) {
        fly_clear(canvas, background);
    }
    if (type->draw) {
        type->draw(canvas, fly_read_scene_state(fly));
        flyi_look_from(canvas, origin);
    }
    flyi_run_features(fly, FLYI_ON_DRAW);
    flyi_run_features(fly, FLYI_ON_DRAW_FRONT);
    fly_canvas_begin_top(canvas);
    if (type->draw_ui) {
        type->draw_ui(canvas, fly_read_scene_state(fly));
    }
}

void flyi_world_draw(fly_engine *fly, fly_canvas *canvas, fly_fix fraction) {
    flyi_scene *top = fly->scene;
    if (!top) {
        return; // it is waiting for a match
    }
    flyi_scene *scene = top;
    while (scene > fly->scenes && flyi_scene_type_at(fly->game, scene->type)->see_through) {
        scene--;
    }
    canvas->owner = fly;
    fly->canvas = canvas;
    for (; scene <= top; scene++) {
        if (scene != fly->scene) {
            flyi_enter_scene(fly, scene);
        }
        // A scene that stands still would otherwise shiver between its last two ticks.
        fly->fraction = scene == top && !fly->core->transition.closing ? fraction : FLY_ONE;
        canvas->time_ms = flyi_ticks_to_ms(fly, scene->ticks);
        draw_scene(fly, canvas);
    }
    fly->fraction = fraction;
    flyi_run_features(fly, FLYI_ON_DRAW_OVER);
    fly->fraction = FLY_ONE;
}
