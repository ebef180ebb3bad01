// The scene in which the game is played: how a level starts, and the ways in which it ends.
#include "ledge.h"

enum { HIDE_BANNER, COME_BACK, MOVE_ON }; // timers

enum { PAR_SECONDS = 90, POINTS_A_SECOND = 20, POINTS_A_LIFE = 1000 };

#define HEADROOM FLY_FIX(96) // of sky that the view may show above the map

static const fly_asset maps[] = {MAP_MEADOW, MAP_CANYON, MAP_SUMMIT};

static void slide_banner(fly_engine *fly, level *self, bool in) {
    fly_fix hidden = FLY_FIX(-40);
    fly_fix shown = FLY_FIX(44);
    self->banner = fly_tween_start(fly, in ? hidden : shown, in ? shown : hidden, FLY_FIX(0.5),
                                   in ? FLY_EASE_OUT_BACK : FLY_EASE_IN_BACK);
}

// A body needs no entity. It lasts as long as the scene.
static void add_wall(fly_engine *fly, int32_t x) {
    fly_body_create(fly_physics_of(fly), &(fly_body_desc){.kind = FLY_BODY_STATIC,
                                                          .position = fly_xy(x, 0),
                                                          .size = FLY_VEC2(8, 1024)});
}

static void set_up_camera(fly_camera *camera) {
    camera->smoothing_ms = 120;
    camera->dead_zone = fly_xy(0, 56); // so that a jump does not bob the view
    camera->offset = fly_xy(0, -28);
    camera->bounds.y -= HEADROOM;
    camera->bounds.height += HEADROOM - FLY_FIX(5); // a shake must not show what is under the map
}

static void init(fly_engine *fly, void *state) {
    level *self = state;
    const journey *progress = fly_game_state(fly);
    fly_load_map(fly, maps[progress->level]);
    set_up_camera(fly_camera_of(fly));
    add_wall(fly, 0);
    add_wall(fly, fly_map_get(fly_pack_of(fly), fly_current_map(fly)).width);
    fly_entity hero = fly_next(fly, HERO, 0);
    fly_follow(fly, hero);
    self->restart = fly_position(fly, hero);

    slide_banner(fly, self, true);
    fly_after(fly, 0, FLY_FIX(2), HIDE_BANNER);
    fly_play_music(fly, MUSIC_THEME, &(fly_music_style){.tempo = 100 + 6 * progress->level});
}

void lose_life(fly_engine *fly) {
    journey *progress = fly_game_state(fly);
    progress->lives--;
    fly_after(fly, 0, FLY_FIX(1.2), COME_BACK);
}

static void come_back(fly_engine *fly, const level *self) {
    const journey *progress = fly_game_state(fly);
    if (fly_current_scene(fly) == DEMO) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_IRIS);
    } else if (progress->lives) {
        fly_follow(fly, fly_spawn(fly, HERO, self->restart));
        fly_camera_cut(fly_camera_of(fly), &self->restart);
        fly_spawn(fly, PUFF, self->restart);
    } else {
        end_journey(fly);
        fly_push_scene(fly, GAME_OVER);
    }
}

void clear_level(fly_engine *fly) {
    level *self = fly_scene_state(fly);
    journey *progress = fly_game_state(fly);
    int32_t seconds = (int32_t)(fly_ticks(fly) / fly_tick_rate(fly));
    self->cleared = true;
    self->bonus = POINTS_A_SECOND * fly_max(PAR_SECONDS - seconds, 0);
    progress->score += self->bonus;
    slide_banner(fly, self, true);
    fly_after(fly, 0, FLY_FIX(3), MOVE_ON);
    fly_play_music(fly, MUSIC_WIN, &(fly_music_style){.once = true});
}

static void move_on(fly_engine *fly) {
    journey *progress = fly_game_state(fly);
    if (fly_current_scene(fly) == DEMO) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_IRIS);
    } else if (++progress->level < FLY_COUNT(maps)) {
        fly_switch_scene(fly, LEVEL, FLY_TRANSITION_IRIS);
    } else {
        progress->score += POINTS_A_LIFE * progress->lives;
        end_journey(fly);
        fly_switch_scene(fly, VICTORY, FLY_TRANSITION_IRIS);
    }
}

static void timer(fly_engine *fly, void *state, int32_t event) {
    switch (event) {
    case HIDE_BANNER:
        slide_banner(fly, state, false);
        break;
    case COME_BACK:
        come_back(fly, state);
        break;
    default:
        move_on(fly);
    }
}

static void update(fly_engine *fly, void *state) {
    const level *self = state;
    if (fly_pressed(fly, FLY_BUTTON_START) && fly_count(fly, HERO) && !self->cleared) {
        fly_push_scene(fly, PAUSE);
    }
}

static void update_demo(fly_engine *fly, void *state) {
    (void)state;
    if (fly_pressed(fly, FLY_BUTTON_ANY) || fly_touched(fly, FLY_TOUCH_TAP, NULL)) {
        start_journey(fly, LEVEL);
    }
}

const fly_scene_type level_scene = {
    .name = "level",
    .state_size = sizeof(level),
    .init = init,
    .update = update,
    .timer = timer,
    .draw_ui = draw_hud,
};

const fly_scene_type demo_scene = {
    .name = "demo",
    .state_size = sizeof(level),
    .hide_pad = true,
    .init = init,
    .update = update_demo,
    .timer = timer,
    .draw_ui = draw_hud,
};
