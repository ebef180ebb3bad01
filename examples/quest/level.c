// The scene in which the game is played. Each LDtk level is one screen, so the picture stands still
// until the hero walks off its side. The view then glides, which a panel does by hardware
// scrolling.
#include "script.h"

#define GLIDE_SECONDS FLY_FIX(0.6)

enum { CAPTION_TICKS = 150 };

typedef struct level {
    uint32_t entered; // a tick
} level;

void go_to(fly_engine *fly, arrival place) {
    fly_switch_scene(fly, LEVEL, FLY_TRANSITION_IRIS);
    fly_pass(fly, &place, sizeof place);
}

static void welcome(fly_engine *fly, level *self) {
    const fly_pack *pack = fly_pack_of(fly);
    fly_asset map = fly_current_map(fly);
    progress *game = fly_game_state(fly);
    const char *music = fly_property_string(fly_map_get(pack, map).properties, "music", "");
    fly_play_music(fly, fly_asset_find(pack, FLY_ASSET_MUSIC, music),
                   &(fly_music_style){.fade_ms = 700});
    fly_format(game->level, sizeof game->level, "%s", fly_asset_name(pack, map));
    game->at = fly_position(fly, the_hero(fly));
    mark_visited(fly);
    self->entered = fly_ticks(fly);
}

static void init(fly_engine *fly, void *state) {
    arrival place = {.level = MAP_WORLD_VILLAGE, .at = FLY_VEC2(160, 144)}; // for --scene level
    fly_receive(fly, &place, sizeof place);
    fly_load_map(fly, place.level);
    spawn_hero(fly, place.at, place.facing);
    welcome(fly, state);
    if (place.line) {
        say(fly, place.line);
    }
}

static void update(fly_engine *fly, void *state) {
    progress *game = fly_game_state(fly);
    if (fly_cross_edge(fly, the_hero(fly), GLIDE_SECONDS)) {
        welcome(fly, state);
    }
    game->ticks++;
    if (game->hearts && (fly_pressed(fly, FLY_BUTTON_START) || bag_is_tapped(fly))) {
        fly_push_scene(fly, BAG);
    }
}

static void resume(fly_engine *fly, void *state) {
    (void)state;
    uint8_t deed;
    if (fly_receive(fly, &deed, sizeof deed)) {
        do_deed(fly, deed);
        update_cast(fly);
    }
}

static void draw_ui(fly_canvas *canvas, const void *state) {
    const level *self = state;
    const fly_engine *fly = fly_view(canvas);
    draw_darkness(canvas);
    draw_hud(canvas);
    if (fly_ticks(fly) - self->entered < CAPTION_TICKS) {
        draw_caption(canvas, fly_xy(WIDTH / 2, 5), name_of_level(fly, fly_current_map(fly)));
    }
}

const fly_scene_type level_scene = {
    .name = "level",
    .state_size = sizeof(level),
    .background = INK,
    .sort_by_y = true,
    .init = init,
    .update = update,
    .resume = resume,
    .draw_ui = draw_ui,
};
