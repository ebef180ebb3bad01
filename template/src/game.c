// Collect every gem without touching a drone. The map, assets/level.tmx, says where things start.
#include <flywheel/flywheel.h>

#include "assets.h"

enum { TITLE, PLAY, WON, LOST }; // scenes
enum { SHIP, GEM, DRONE };       // entity types

#define INK FLY_RGB(16, 12, 33)

// ---- Entities ----

typedef struct {
    uint8_t has_arrows; // the player has pressed up or down
} game_state;

// Where there is no direction pad, a pointer circles the ship, and holding A flies that way.
typedef struct {
    fly_angle pointer;
} ship_state;

static void launch(fly_engine *fly, fly_entity ship, void *state, const fly_object *object) {
    fly_follow(fly, ship); // for screens that are smaller than the map
}

static void steer(fly_engine *fly, fly_entity ship, void *state) {
    ship_state *self = state;
    game_state *game = fly_game_state(fly);
    fly_vec2 heading = fly_direction(fly);
    game->has_arrows |= heading.y != 0;
    if (fly_held(fly, FLY_BUTTON_A) && !game->has_arrows) {
        heading = fly_vec2_from_angle(self->pointer);
    } else {
        self->pointer = (self->pointer + FLY_DEGREES(4)) % FLY_DEGREES(360);
    }
    fly_set_velocity(fly, ship, fly_vec2_scale(heading, FLY_FIX(80))); // pixels a second
}

static void draw_ship(fly_canvas *canvas, fly_entity ship, const void *state) {
    const ship_state *self = state;
    const game_state *game = fly_read_game_state(fly_view(canvas));
    fly_draw_sprite(canvas, ship, NULL);
    if (!game->has_arrows) {
        fly_vec2 ahead = fly_vec2_scale(fly_vec2_from_angle(self->pointer), FLY_FIX(14));
        fly_fill_circle(canvas, ahead, FLY_FIX(2), FLY_WHITE);
    }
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
              .state_size = sizeof(ship_state),
              .sprite = ANIM_SHIP,
              .body = {.kind = FLY_BODY_KINEMATIC, .radius = FLY_FIX(5)},
              .init = launch,
              .update = steer,
              .contact_enter = meet,
              .draw = draw_ship},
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
    int32_t width = fly_canvas_width(canvas);
    int32_t middle = fly_canvas_height(canvas) / 2;
    fly_text_style style = {.align = FLY_ALIGN_CENTER, .outline = INK, .wrap_width = width - 8};
    fly_draw_text(canvas, fly_xy(width / 2, middle + 12), &style, "Press Enter or Start, or tap");
    style.scale = 2;
    style.color = FLY_RGB(255, 195, 57);
    style.vertical_align = FLY_ALIGN_END;
    fly_draw_text(canvas, fly_xy(width / 2, middle + 4), &style, "%s", heading);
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
    [TITLE] = {.name = "title",
               .map = MAP_LEVEL,
               .manual_spawn = true, // the map is only a backdrop
               .update = wait_for_start,
               .draw_ui = draw_title},
    [PLAY] = {.name = "play", .map = MAP_LEVEL, .update = judge, .draw_ui = draw_score},
    [WON] = {.name = "won", .see_through = true, .update = wait_for_start, .draw_ui = draw_win},
    [LOST] = {.name = "lost", .see_through = true, .update = wait_for_start, .draw_ui = draw_loss},
};

// It is 240 pixels each way. A board with a smaller screen shows less of the map.
FLY_GAME(.title = "@NAME@", .pack = assets_pack, .scenes = FLY_LIST(scenes),
         .entities = FLY_LIST(entities), .state_size = sizeof(game_state),
         .pad_buttons = FLY_BUTTON_DIRECTIONS, .min_width = 128, .min_height = 64)
