// Quest: the lighthouse has gone out, and your mother's boat is at sea.
//
// This is what its files share. Start reading at main.c, and then level.c.
#ifndef QUEST_H
#define QUEST_H

#define FLY_UI_BYTES 768 // for a full bag; every file must see this before it sees Flywheel

#include <flywheel/flywheel.h>

#include "assets.h"

// Scenes, entity types and saves: see the tables in main.c.
enum { TITLE, SLOTS, NAMING, LEVEL, TALK, BAG, ENDING };
enum {
    HERO,
    SLASH,
    SLIME,
    CRAB,
    BAT,
    MOTH,
    DUST,
    COIN,
    HEART,
    PRIZE,
    PERSON,
    SIGN,
    CHEST,
    LEVER,
    GATE,
    DOOR,
    BUSH,
    DECOR,
    GLOW
};
enum { SLOT_COUNT = 3, SETTINGS = SLOT_COUNT }; // each slot is a save

extern const fly_scene_type title_scene, slots_scene, naming_scene, level_scene, talk_scene,
    bag_scene, ending_scene;
extern const fly_entity_type hero_type, slash_type, slime_type, crab_type, bat_type, moth_type,
    dust_type, coin_type, heart_type, prize_type, person_type, sign_type, chest_type, lever_type,
    gate_type, door_type, bush_type, decor_type, glow_type;

// Collision layers. What is on the last can be used by pressing A in front of it.
enum { HERO_LAYER = 1, SLASH_LAYER = 2, MONSTER_LAYER = 4, SCENERY_LAYER = 8, USABLE_LAYER = 16 };

// For something that fills a cell, and whose picture stands on that cell's lower edge.
#define FILLS_CELL(on_layer)                                                                       \
    .body = {.kind = FLY_BODY_STATIC, .size = FLY_VEC2(16, 16), .layer = (on_layer)},              \
    .body_offset = FLY_VEC2(0, -8)

enum { WIDTH = 320, HEIGHT = 240 }; // of the screen, and of each level

// From examples/palette.gpl.
#define INK FLY_RGB(16, 12, 33)
#define NIGHT FLY_RGB(33, 28, 57)
#define DUSK FLY_RGB(57, 44, 90)
#define STONE FLY_RGB(115, 113, 165)
#define WHITE FLY_RGB(255, 251, 239)
#define RED FLY_RGB(222, 65, 74)
#define PINK FLY_RGB(255, 142, 156)
#define SAND FLY_RGB(231, 170, 107)
#define GOLD FLY_RGB(255, 195, 57)
#define LEAF FLY_RGB(66, 166, 82)
#define LIME FLY_RGB(156, 219, 74)

// ---- progress.c: what a saved game holds ----

// Each item's number is also its frame of art/items.png.
enum { NO_ITEM, SWORD, LANTERN, KEY, TONIC, CAT, FLAME, CHARM, ITEM_COUNT };

// What has happened, as bits.
enum { CAT_IS_HOME = 1, MOTH_HAS_LANTERN = 2 };

enum { NAME_SIZE = 12, FIRST_HEARTS = 4, MOST_COINS = 999 };

#define DEFAULT_NAME "Robin"

// It is the game's state, and each slot keeps a copy.
typedef struct progress {
    char name[NAME_SIZE];
    char level[24];   // a name, since an asset's id changes when files are added
    fly_vec2 at;      // where the hero came into it, which no bush will have grown over
    uint32_t opened;  // a bit for each chest, lever and lock: its field `flag` in LDtk
    uint32_t visited; // a bit for each level: see minimap.c
    uint32_t ticks;   // of play
    uint16_t coins;
    uint8_t hearts, story;
    uint8_t items[ITEM_COUNT]; // how many of each
    uint32_t slot;
} progress;

int32_t most_hearts(const progress *game);
void add_coins(progress *game, int32_t coins);
bool was_opened(const fly_engine *fly, fly_entity entity);
void remember_opened(fly_engine *fly, fly_entity entity);
void start_game(fly_engine *fly, int32_t slot, const char *name);
void load_game(fly_engine *fly, int32_t slot);
void save_game(fly_engine *fly);

// ---- words.c: the language ----

const char *words(const fly_engine *fly, fly_asset string);
const char *name_of_level(const fly_engine *fly, fly_asset level);
fly_asset language(const fly_engine *fly);
void next_language(fly_engine *fly);

// ---- style.c: how menus and text look ----

fly_ui *begin_menu(fly_engine *fly, fly_ui *ui);
void draw_caption(fly_canvas *canvas, fly_vec2 at, const char *text);
void draw_heading(fly_canvas *canvas, fly_vec2 at, const char *text);

// ---- level.c, door.c ----

// What the level's scene is started with.
typedef struct arrival {
    fly_vec2 at, facing;
    fly_asset level;
    uint16_t line; // of the script, to be said there
} arrival;

void go_to(fly_engine *fly, arrival place);
void go_to_bed(fly_engine *fly, uint16_t line);

// ---- What is drawn over a level ----

void draw_darkness(fly_canvas *canvas);
void draw_hud(fly_canvas *canvas);
void draw_minimap(fly_canvas *canvas, fly_vec2 corner);
void mark_visited(fly_engine *fly);
bool bag_is_tapped(const fly_engine *fly);

// ---- hero.c ----

void spawn_hero(fly_engine *fly, fly_vec2 at, fly_vec2 way);
fly_entity the_hero(const fly_engine *fly);
fly_vec2 way_to_hero(const fly_engine *fly, fly_entity from); // a unit vector
void swing_sword(fly_engine *fly, fly_entity hero, fly_vec2 facing);

// ---- monsters.c, moth.c ----

bool is_harmful(const fly_engine *fly, fly_entity entity);
bool moth_is_angry(const fly_engine *fly, fly_entity entity);

// ---- What pressing A does ----

void talk_to(fly_engine *fly, fly_entity entity);
void read_sign(fly_engine *fly, fly_entity entity);
void open_chest(fly_engine *fly, fly_entity entity);
void pull_lever(fly_engine *fly, fly_entity entity);
void try_gate(fly_engine *fly, fly_entity entity);

// ---- gate.c, people.c ----

// Opens the gate that an entity's field `gate` points to, at once or with a rattle.
void open_gate_of(fly_engine *fly, fly_entity owner, bool at_once);
void update_cast(fly_engine *fly);

// ---- items.c, pickups.c ----

typedef struct item_info {
    const char *value; // in LDtk's enum Item
    fly_asset name, about;
} item_info;

extern const item_info items[ITEM_COUNT];

int32_t item_named(const char *value);
void give_item(fly_engine *fly, int32_t item);
void give_coins(fly_engine *fly, int32_t coins);
void drop_loot(fly_engine *fly, fly_vec2 at);

// ---- title.c ----

void draw_coast(fly_canvas *canvas);

#endif
