// Collect every gem without touching a drone. The map, assets/level.tmx, says where things start.
#include <flywheel/flywheel.h>

#include "assets.h"

enum { TITLE, PLAY, WON, LOST }; // scenes
enum { SHIP, GEM, DRONE };       // entity types

#define INK FLY_RGB(16, 12, 33)

// ---- Entities ----

static void steer(fly_engine *fly, fly_entity ship, void *state) {
    fly_set_velocity(fly, ship, fly_vec2_scale(fly_direction(fly), FLY_FIX(80))); // pixels a second
}

static void meet(fly_engine *fly, fly_entity ship, void *state, fly_entity other,
                 const fly_contact *contact) {
    if (fly_type_of(fly, other) == GEM) {
        fly_play_sound(fly, SOUND_GEM, NULL);
        fly_emit(fly, &fly_burst_sparks, fly_position(fly, other));
        fly_remove(fly, other);
    } else if (fly_type_of(fly, other) == DRONE) {
        fly_play_tone(fly, &fly_tone_explosion, NULL);
        fly_emit(fly, &fly_burst_explosion, fly_position(fly, ship));
        fly_shake_screen(fly, FLY_FIX(4), FLY_FIX(0.4));
        fly_remove(fly, ship);
    }
}

static const fly_entity_type entities[] = {
    [SHIP] = {.name = "ship",
              .sprite = ANIM_SHIP,
              .body = {.kind = FLY_BODY_KINEMATIC, .radius = FLY_FIX(5)},
              .update = steer,
              .contact_enter = meet},
    [GEM] = {.name = "gem", .sprite = ANIM_GEM, .body.kind = FLY_BODY_SENSOR},
    [DRONE] = {.name = "drone",
               .sprite = ANIM_DRONE,
               .body = {.kind = FLY_BODY_RIGID,
                        .radius = FLY_FIX(6),
                        .velocity = FLY_VEC2(34, 26),
                        .restitution = FLY_ONE}},
};

// ---- Scenes ----

static void draw_banner(fly_canvas *canvas, const char *heading) {
    fly_text_style style = {.align = FLY_ALIGN_CENTER, .outline = INK, .wrap_width = 220};
    fly_draw_text(canvas, fly_xy(120, 132), &style, "Press Enter, or tap");
    style.scale = 2;
    style.color = FLY_RGB(255, 195, 57);
    style.vertical_align = FLY_ALIGN_END;
    fly_draw_text(canvas, fly_xy(120, 124), &style, "%s", heading);
}

static void wait_for_start(fly_engine *fly, void *state) {
    if (fly_pressed(fly, FLY_BUTTON_START | FLY_BUTTON_A) ||
        fly_touched(fly, FLY_TOUCH_TAP, NULL)) {
        fly_play_music(fly, MUSIC_THEME, NULL);
        fly_switch_scene(fly, PLAY, FLY_TRANSITION_FADE);
    }
}

static void draw_title(fly_canvas *canvas, const void *state) {
    draw_banner(canvas, fly_main_game.title);
}

static void draw_win(fly_canvas *canvas, const void *state) {
    draw_banner(canvas, "You win!");
}

static void draw_loss(fly_canvas *canvas, const void *state) {
    draw_banner(canvas, "Game over");
}

static void judge(fly_engine *fly, void *state) {
    if (fly_count(fly, GEM) == 0) {
        fly_push_scene(fly, WON);
    } else if (fly_count(fly, SHIP) == 0) {
        fly_push_scene(fly, LOST);
    }
}

static void draw_score(fly_canvas *canvas, const void *state) {
    int gems = fly_count(fly_view(canvas), GEM);
    fly_draw_text(canvas, fly_xy(4, 4), &(fly_text_style){.outline = INK}, "Gems left: %d", gems);
}

static const fly_scene_type scenes[] = {
    [TITLE] = {.map = MAP_LEVEL,
               .manual_spawn = true, // the map is only a backdrop
               .update = wait_for_start,
               .draw_ui = draw_title},
    [PLAY] = {.map = MAP_LEVEL, .update = judge, .draw_ui = draw_score},
    [WON] = {.see_through = true, .update = wait_for_start, .draw_ui = draw_win},
    [LOST] = {.see_through = true, .update = wait_for_start, .draw_ui = draw_loss},
};

FLY_GAME(.title = "@NAME@", .pack = assets_pack, .scenes = FLY_LIST(scenes),
         .entities = FLY_LIST(entities), .pad_buttons = FLY_BUTTON_DIRECTIONS)
