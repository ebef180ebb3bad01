// Haunt: find three keys in a haunted castle, and take the crown from the Ghost King.
//
// This is what its files share. Start reading at main.c, and then castle.c.
#ifndef HAUNT_H
#define HAUNT_H

#include <flywheel/flywheel.h>

#include "assets.h"

// Scenes, entity types and saves: see the tables in main.c.
enum { TITLE, CASTLE, PAUSE, SETTINGS, GAME_OVER, VICTORY, DEMO };
enum { HERO, SPARK, GHOST, KING, BAT, DOOR, PUFF, COIN, GEM, HEART, KEY, CROWN };
enum { HIGH_SCORE, VOLUMES };

// Collision layers.
enum { HERO_LAYER = 1, SPARK_LAYER = 2, MONSTER_LAYER = 4, LOOT_LAYER = 8, DOOR_LAYER = 16 };

// The values of the property "lock", which keys and doors have.
enum { GOLD_LOCK, JADE_LOCK, RUBY_LOCK, LOCKS };

// What the HUD can say. The messages for keys and doors are in the locks' order.
enum { NO_MESSAGE, QUEST, KING_WAKES, KING_FALLS, FOUND_KEY, LOCKED = FOUND_KEY + LOCKS };

enum { MAX_HEARTS = 5, HUD_HEIGHT = 16 };

// From examples/palette.gpl.
#define INK FLY_RGB(16, 12, 33)
#define DUSK FLY_RGB(57, 44, 90)
#define STONE FLY_RGB(115, 113, 165)
#define MIST FLY_RGB(165, 170, 206)
#define WHITE FLY_RGB(255, 251, 239)
#define RED FLY_RGB(222, 65, 74)
#define PINK FLY_RGB(255, 142, 156)
#define ORANGE FLY_RGB(247, 125, 41)
#define GOLD FLY_RGB(255, 195, 57)
#define LEMON FLY_RGB(255, 239, 140)
#define MINT FLY_RGB(140, 239, 214)

// One attempt on the castle. It is the game's state, so that the endings can show it.
typedef struct quest {
    int32_t score;
    uint8_t hearts;
    uint8_t keys;   // a bit for each lock
    uint8_t record; // whether it has ended with a new high score
    uint8_t unused;
} quest;

// Objects of the map, as a bit for each id.
typedef struct object_set {
    uint8_t bits[32];
} object_set;

// The state of the scenes CASTLE and DEMO.
typedef struct castle {
    FLY_PATH(180) chase; // one search towards the hero, shared by all ghosts
    fly_entity hero;
    fly_rect room;       // the one that he is in, or is entering
    fly_vec2 last_room;  // the top left corner of the one before
    fly_tween slide;     // of the view, from that to this
    object_set taken;    // treasure and doors, which are gone for good
    object_set banished; // monsters, which are gone until he finds another key
    fly_handle message_timer;
    uint8_t room_object; // the room's index among the map's objects
    uint8_t message;
    uint8_t waypoint; // of the demo
    uint8_t unused;
} castle;

// What the player, or the demo, asks of the hero.
typedef struct orders {
    fly_vec2 walk, aim; // unit vectors, or zero
    bool shoot;
} orders;

static inline fly_vec2 direction_to(fly_vec2 from, fly_vec2 to) {
    return fly_vec2_normalize(fly_vec2_sub(to, from));
}

// Whether something stopped its latest move.
static inline bool blocked(const fly_engine *fly, fly_entity entity) {
    return fly_status(fly, entity) & (FLY_ON_WALL | FLY_ON_FLOOR | FLY_ON_CEILING);
}

// main.c

// Keeps a high score, and leaves the castle. The demo always goes back to the title.
void end_quest(fly_engine *fly, int32_t next_scene, fly_transition_kind transition);
void add_score(fly_engine *fly, int32_t points);
int32_t high_score(const fly_engine *fly);

// castle.c
extern const fly_scene_type castle_scene, demo_scene;
void add_object(const fly_engine *fly, object_set *set, int32_t id);
bool changing_room(const fly_engine *fly); // whether the view is sliding
fly_rect room_floor(const fly_engine *fly);
fly_vec2 hero_position(const fly_engine *fly);
void show_message(fly_engine *fly, int32_t message);

// hud.c
void draw_hud(fly_canvas *canvas, const void *state);

// hero.c
extern const fly_entity_type hero_type, spark_type;

// The nearest that the hero can see and a spark can reach, in a cone about `facing`; or null.
fly_entity nearest_monster(const fly_engine *fly, fly_vec2 facing, fly_fix min_cosine);

// ghost.c and bat.c
extern const fly_entity_type ghost_type, king_type, bat_type;

// treasure.c
extern const fly_entity_type coin_type, gem_type, heart_type, key_type, crown_type;
extern const fly_entity_type door_type, puff_type;
// Removes a monster in a puff of smoke. `id` is that of its object in the map.
void banish(fly_engine *fly, fly_entity monster, int32_t id, int32_t points);

// demo.c
orders demo_orders(fly_engine *fly);

// screens.c
extern const fly_scene_type title_scene, game_over_scene, victory_scene;

// menus.c
typedef struct volumes {
    int32_t music, effects, wind; // from 0 to 10
} volumes;

extern const fly_scene_type pause_scene, settings_scene;
fly_ui *begin_menu(fly_engine *fly, fly_ui *ui);
void load_volumes(fly_engine *fly);

#endif
