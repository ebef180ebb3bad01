// A swing of the sword: a sensor in front of the hero, for as long as its animation lasts.
#include "quest.h"

typedef struct slash {
    fly_vec2 way;
} slash;

#define REACH FLY_FIX(12)

void swing_sword(fly_engine *fly, fly_entity hero, fly_vec2 facing) {
    fly_vec2 waist = fly_vec2_add(fly_position(fly, hero), fly_xy(0, -6));
    fly_entity entity = fly_spawn(fly, SLASH, fly_vec2_add(waist, fly_vec2_scale(facing, REACH)));
    slash *self = fly_state(fly, entity, SLASH);
    if (self) {
        self->way = facing;
        fly_attach(fly, entity, hero);
        fly_play_sound(fly, SOUND_SWING, NULL);
    }
}

static void animate(fly_engine *fly, fly_entity entity, void *state, int32_t frame) {
    (void)state;
    if (frame == FLY_ANIMATION_END) {
        fly_remove(fly, entity);
    }
}

// The picture points right, and turns about the hero.
static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    const slash *self = state;
    fly_image_style style = {.frame = fly_frame_of(fly_view(canvas), entity),
                             .flip_x = self->way.x<0, .quarter_turns = self->way.y> 0 ? 1
                                       : self->way.y < 0                              ? 3
                                                                                      : 0};
    fly_draw_image(canvas, IMAGE_SLASH, fly_vec2_scale(self->way, -REACH), &style);
}

const fly_entity_type slash_type = {
    .name = "Slash",
    .state_size = sizeof(slash),
    .sprite = ANIM_SLASH_SWING,
    .body = {.kind = FLY_BODY_SENSOR,
             .radius = FLY_FIX(12),
             .layer = SLASH_LAYER,
             .mask = MONSTER_LAYER | SCENERY_LAYER,
             .ignores_tiles = true},
    .animate = animate,
    .draw = draw,
};
