// The scene in which the game is played. The castle is one map, but only the room on the screen is
// alive: its objects are spawned as the hero walks in, and removed once he has left.
#include "haunt.h"

#include <string.h>

enum { SLIDE_OVER, MESSAGE_OVER }; // timers

#define SLIDE_SECONDS FLY_FIX(0.5)

void add_object(const fly_engine *fly, object_set *set, int32_t id) {
    if (id / 8 < (int32_t)sizeof set->bits) {
        set->bits[id / 8] |= (uint8_t)(1 << id % 8);
    } else {
        fly_log(fly, "the map's object %d will come back: make object_set larger", (int)id);
    }
}

static bool has_object(const object_set *set, int32_t id) {
    return id / 8 < (int32_t)sizeof set->bits && set->bits[id / 8] >> id % 8 & 1;
}

bool changing_room(const fly_engine *fly) {
    const castle *self = fly_read_scene_state(fly);
    return !fly_tween_finished(fly, &self->slide);
}

// The room without its walls, of which the far one is three tiles high.
fly_rect room_floor(const fly_engine *fly) {
    fly_rect room = ((const castle *)fly_read_scene_state(fly))->room;
    return (fly_rect){room.x + FLY_FIX(16), room.y + FLY_FIX(48), room.width - FLY_FIX(32),
                      room.height - FLY_FIX(64)};
}

fly_vec2 hero_position(const fly_engine *fly) {
    const castle *self = fly_read_scene_state(fly);
    return fly_position(fly, self->hero);
}

void show_message(fly_engine *fly, int32_t message) {
    castle *self = fly_scene_state(fly);
    fly_cancel_timer(fly, self->message_timer);
    self->message = (uint8_t)message;
    self->message_timer = fly_after(fly, 0, FLY_FIX(3), MESSAGE_OVER);
}

// Makes the room that the hero stands in the current one, and brings it to life.
static void enter_room(fly_engine *fly, castle *self) {
    const fly_pack *pack = fly_pack_of(fly);
    int32_t count = fly_map_get(pack, MAP_CASTLE).object_count;
    for (int32_t i = 0; i < count; i++) {
        fly_object object = fly_map_object(pack, MAP_CASTLE, i);
        if (strcmp(object.class_name, "room") == 0 &&
            fly_rect_contains(object.bounds, hero_position(fly))) {
            self->room = object.bounds;
            self->room_object = (uint8_t)i;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        fly_object object = fly_map_object(pack, MAP_CASTLE, i);
        if (fly_rect_contains(self->room, object.center) &&
            strcmp(object.class_name, "hero") != 0 && !has_object(&self->taken, object.id) &&
            !has_object(&self->banished, object.id)) {
            fly_spawn_object(fly, &object);
        }
    }
}

static void clear_other_rooms(fly_engine *fly, const castle *self) {
    FLY_EACH (fly, FLY_ANY_TYPE, each) {
        if (fly_type_of(fly, each) != HERO &&
            !fly_rect_contains(self->room, fly_position(fly, each))) {
            fly_remove(fly, each);
        }
    }
}

// Bounds no larger than the view leave the camera no choice, so sliding them slides it.
static void aim_camera(fly_engine *fly, const castle *self) {
    fly_vec2 corner = {self->room.x, self->room.y};
    if (changing_room(fly)) {
        corner = fly_vec2_lerp(self->last_room, corner, fly_tween_value(fly, &self->slide));
    }
    fly_camera *camera = fly_camera_of(fly);
    camera->bounds =
        (fly_rect){corner.x, corner.y - FLY_FIX(HUD_HEIGHT), camera->size.x, camera->size.y};
}

static void init(fly_engine *fly, void *state) {
    castle *self = state;
    *(quest *)fly_game_state(fly) = (quest){.hearts = MAX_HEARTS};

    const fly_pack *pack = fly_pack_of(fly);
    fly_object start =
        fly_map_object(pack, MAP_CASTLE, fly_map_find_object(pack, MAP_CASTLE, "start"));
    self->hero = fly_spawn_object(fly, &start);
    fly_follow(fly, self->hero);
    enter_room(fly, self);
    aim_camera(fly, self);
    // Nowhere in the castle are more than 163 cells within this range.
    FLY_PATH_INIT(self->chase, &(fly_path_desc){.range = 10, .diagonal = true});
    fly_play_music(fly, MUSIC_THEME, &(fly_music_style){.fade_ms = 800});
    show_message(fly, QUEST);
}

// Changes room when he has crossed into another, and keeps the camera and the ghosts on him.
static void track_hero(fly_engine *fly, castle *self) {
    if (!changing_room(fly) && !fly_rect_contains(self->room, hero_position(fly))) {
        self->last_room = fly_vec2_of(self->room.x, self->room.y);
        self->slide = fly_tween_start(fly, 0, FLY_ONE, SLIDE_SECONDS, FLY_EASE_IN_OUT_QUAD);
        // A tick early, so that nothing of the old room is left when the next slide can start.
        fly_after(fly, 0, SLIDE_SECONDS - fly_delta(fly), SLIDE_OVER);
        enter_room(fly, self);
    }
    aim_camera(fly, self);
    fly_path_update(&self->chase.path, fly_terrain_of(fly), hero_position(fly), fly_logger_of(fly));
}

static void update(fly_engine *fly, void *state) {
    if (fly_pressed(fly, FLY_BUTTON_START)) {
        fly_push_scene(fly, PAUSE);
    }
    track_hero(fly, state);
}

static void init_demo(fly_engine *fly, void *state) {
    init(fly, state);
    quest *progress = fly_game_state(fly);
    progress->keys = 1 << GOLD_LOCK | 1 << RUBY_LOCK; // so that it gets to the king
}

static void update_demo(fly_engine *fly, void *state) {
    if (fly_pressed(fly, FLY_BUTTON_START) || fly_touched(fly, FLY_TOUCH_TAP, NULL)) {
        fly_switch_scene(fly, CASTLE, FLY_TRANSITION_IRIS);
    } else if (fly_pressed(fly, FLY_BUTTON_ANY)) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_FADE);
    }
    track_hero(fly, state);
}

static void timer(fly_engine *fly, void *state, int32_t event) {
    castle *self = state;
    if (event == SLIDE_OVER) {
        clear_other_rooms(fly, self);
    } else {
        self->message = NO_MESSAGE;
    }
}

const fly_scene_type castle_scene = {
    .name = "castle",
    .state_size = sizeof(castle),
    .map = MAP_CASTLE,
    .manual_spawn = true,
    .sort_by_y = true,
    .init = init,
    .update = update,
    .timer = timer,
    .draw_ui = draw_hud,
};

const fly_scene_type demo_scene = {
    .name = "demo",
    .state_size = sizeof(castle),
    .map = MAP_CASTLE,
    .manual_spawn = true,
    .sort_by_y = true,
    .init = init_demo,
    .update = update_demo,
    .timer = timer,
    .draw_ui = draw_hud,
};
