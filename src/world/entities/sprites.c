// The image or animation that an entity shows.
#include "world/entities/actor.h"

static bool is_animation(const fly_engine *fly, fly_asset asset) {
    return fly_asset_kind_of(fly->pack, asset) == FLY_ASSET_ANIMATION;
}

flyi_pose flyi_pose_at(const fly_pack *pack, fly_asset animation, uint32_t time_ms) {
    return (flyi_pose){fly_animation_get(pack, animation).image,
                       fly_animation_frame(pack, animation, time_ms)};
}

flyi_pose flyi_actor_pose(const fly_engine *fly, const flyi_actor *actor) {
    if (!(actor->flags & FLYI_ANIMATED)) {
        return (flyi_pose){actor->sprite, (int32_t)actor->sprite_ticks};
    }
    return flyi_pose_at(fly->pack, actor->sprite, flyi_ticks_to_ms(fly, actor->sprite_ticks));
}

fly_rect flyi_sprite_box(const fly_engine *fly, const flyi_actor *actor) {
    fly_asset image = fly_animation_get(fly->pack, actor->sprite).image;
    fly_image_info info = fly_image_get(fly->pack, image ? image : actor->sprite);
    int32_t left = actor->flags & FLYI_FLIP_X ? info.width - info.pivot_x : info.pivot_x;
    int32_t above = actor->flags & FLYI_FLIP_Y ? info.height - info.pivot_y : info.pivot_y;
    return fly_xywh(-left, -above, info.width, info.height);
}

fly_result fly_set_sprite(fly_engine *fly, fly_entity entity, fly_asset sprite) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    if (sprite && fly_asset_kind_of(fly->pack, sprite) != FLY_ASSET_IMAGE &&
        !is_animation(fly, sprite)) {
        return flyi_complain(fly, FLYI_BAD_SPRITE, FLY_ERROR_NOT_FOUND,
                             "asset %d is not an image or animation of the game's pack", sprite);
    }
    if (actor->sprite != sprite) {
        actor->sprite = sprite;
        flyi_set_flag(actor, FLYI_ANIMATED, is_animation(fly, sprite));
        actor->sprite_ticks = 0;
    }
    return FLY_OK;
}

fly_asset fly_sprite(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? actor->sprite : 0;
}

fly_result fly_set_frame(fly_engine *fly, fly_entity entity, int32_t frame) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    if (frame < 0 || (frame && frame >= fly_image_get(fly->pack, actor->sprite).frame_count)) {
        return flyi_complain(fly, FLYI_BAD_FRAME, FLY_ERROR_ARGUMENT,
                             "sprite \"%s\" cannot be set to frame %d",
                             fly_asset_name(fly->pack, actor->sprite), (int)frame);
    }
    actor->sprite_ticks = (uint32_t)frame;
    return FLY_OK;
}

int32_t fly_frame_of(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? flyi_actor_pose(fly, actor).frame : 0;
}

static bool finished(const fly_engine *fly, const flyi_actor *actor) {
    return fly_animation_finished(fly->pack, actor->sprite,
                                  flyi_ticks_to_ms(fly, actor->sprite_ticks));
}

bool fly_sprite_finished(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor && actor->flags & FLYI_ANIMATED && finished(fly, actor);
}

fly_result fly_set_flip(fly_engine *fly, fly_entity entity, bool flip_x, bool flip_y) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    flyi_set_flag(actor, FLYI_FLIP_X, flip_x);
    flyi_set_flag(actor, FLYI_FLIP_Y, flip_y);
    return FLY_OK;
}

void flyi_animate(fly_engine *fly, fly_entity entity, flyi_actor *actor) {
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    if (!type->animate || finished(fly, actor)) {
        actor->sprite_ticks++;
        return;
    }
    int32_t before = flyi_actor_pose(fly, actor).frame;
    actor->sprite_ticks++;
    int32_t now = finished(fly, actor) ? FLY_ANIMATION_END : flyi_actor_pose(fly, actor).frame;
    if (now != before) {
        type->animate(fly, entity, flyi_actor_state(fly, actor), now);
    }
}

static void draw_pose(fly_canvas *canvas, flyi_pose pose, fly_vec2 at, uint32_t flags,
                      const fly_image_style *style) {
    if (!style && !pose.frame && !(flags & (FLYI_FLIP_X | FLYI_FLIP_Y))) {
        fly_draw_image(canvas, pose.image, at, NULL);
        return;
    }
    fly_image_style whole = style ? *style : (fly_image_style){0};
    whole.frame = pose.frame;
    whole.flip_x ^= (flags & FLYI_FLIP_X) != 0;
    whole.flip_y ^= (flags & FLYI_FLIP_Y) != 0;
    fly_draw_image(canvas, pose.image, at, &whole);
}

void flyi_draw_actor(const fly_engine *fly, fly_canvas *canvas, const flyi_actor *actor,
                     fly_vec2 at, const fly_image_style *style) {
    draw_pose(canvas, flyi_actor_pose(fly, actor), at, actor->flags, style);
}

void fly_draw_sprite(fly_canvas *canvas, fly_entity entity, const fly_image_style *style) {
    const fly_engine *fly = fly_view(canvas);
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    if (actor && actor->sprite) {
        flyi_draw_actor(fly, canvas, actor, fly_xy(0, 0), style);
    }
}

void fly_draw_animation(fly_canvas *canvas, fly_asset animation, fly_vec2 at,
                        const fly_image_style *style) {
    flyi_pose pose = flyi_pose_at(fly_canvas_pack(canvas), animation, fly_canvas_time_ms(canvas));
    if (pose.image) {
        draw_pose(canvas, pose, at, 0, style);
    } else {
        fly_draw_image(canvas, animation, at, style);
    }
}
