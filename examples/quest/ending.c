// The ending: the lamp is lit, and the boat comes home. The moths come too, if they have the
// lantern.
#include "script.h"

enum { LIGHT_TICK = 50, FIRST_WORDS_TICK = 150, LAST_WORDS_TICK = 480, END_TICK = 540 };

typedef struct ending {
    fly_tween boat_x;
} ending;

static bool was_kind(const fly_engine *fly) {
    const progress *game = fly_read_game_state(fly);
    return game->story & MOTH_HAS_LANTERN;
}

static void init(fly_engine *fly, void *state) {
    ending *self = state;
    self->boat_x = fly_tween_start(fly, FLY_FIX(370), FLY_FIX(170), FLY_FIX(9), FLY_EASE_OUT_SINE);
    fly_play_music(fly, MUSIC_THEME, &(fly_music_style){.fade_ms = 1000});
}

static void update(fly_engine *fly, void *state) {
    (void)state;
    uint32_t ticks = fly_ticks(fly);
    if (ticks == LIGHT_TICK) {
        fly_play_sound(fly, SOUND_TREASURE, NULL);
    } else if (ticks == FIRST_WORDS_TICK) {
        say(fly, END_LIGHT);
    } else if (ticks == LAST_WORDS_TICK) {
        say(fly, was_kind(fly) ? END_KIND : END_PLAIN);
    } else if (ticks > END_TICK && (fly_pressed(fly, FLY_BUTTON_START | FLY_BUTTON_A) ||
                                    fly_touched(fly, FLY_TOUCH_TAP, NULL))) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_IRIS);
    }
}

// The beam reaches out from the lamp, a little further in each tick.
static void draw_light(fly_canvas *canvas, int32_t ticks) {
    fly_draw_image(canvas, IMAGE_LIT_LAMP, fly_xy(64, 58), NULL);
    fly_area whole =
        fly_canvas_clip(canvas, fly_xywh(0, 0, fly_min(64 + 6 * ticks, WIDTH), HEIGHT));
    fly_draw_image(canvas, IMAGE_BEAM, fly_xy(200, 58), &(fly_image_style){.blend = FLY_BLEND_ADD});
    fly_canvas_set_clip(canvas, whole);
}

static void draw_moths(fly_canvas *canvas, fly_vec2 boat, uint32_t ticks) {
    for (int32_t i = 0; i < 4; i++) {
        fly_angle angle = (int32_t)(ticks % 128) * FLY_ONE / 128 + i * FLY_DEGREES(100);
        fly_vec2 offset = fly_vec2_of(FLY_FIX(-26) - i * FLY_FIX(9) + 4 * fly_cos(angle),
                                      FLY_FIX(-14) + 8 * fly_sin(angle));
        fly_draw_animation(canvas, ANIM_LITTLE_MOTH, fly_vec2_add(boat, offset), NULL);
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    const ending *self = state;
    const fly_engine *fly = fly_view(canvas);
    uint32_t ticks = fly_ticks(fly);
    fly_vec2 boat = fly_vec2_of(fly_tween_value(fly, &self->boat_x), FLY_FIX(166));
    draw_coast(canvas);
    fly_draw_image(canvas, IMAGE_BOAT, boat, NULL);
    if (was_kind(fly)) {
        draw_moths(canvas, boat, ticks);
    }
    if (ticks > LIGHT_TICK) {
        draw_light(canvas, (int32_t)(ticks < END_TICK ? ticks : END_TICK) - LIGHT_TICK);
    }
    if (ticks > END_TICK) {
        draw_heading(canvas, fly_xy(230, 200), words(fly, STRING_THE_END));
    }
}

const fly_scene_type ending_scene = {.name = "ending",
                                     .state_size = sizeof(ending),
                                     .hide_pad = true,
                                     .init = init,
                                     .update = update,
                                     .draw = draw};
