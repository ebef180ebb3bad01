// The game's description.
#include "quest.h"

static const fly_scene_type *const scenes[] = {
    [TITLE] = &title_scene,   [SLOTS] = &slots_scene, [NAMING] = &naming_scene,
    [LEVEL] = &level_scene,   [TALK] = &talk_scene,   [BAG] = &bag_scene,
    [ENDING] = &ending_scene,
};

static const fly_entity_type *const entities[] = {
    [HERO] = &hero_type,   [SLASH] = &slash_type, [SLIME] = &slime_type,   [CRAB] = &crab_type,
    [BAT] = &bat_type,     [MOTH] = &moth_type,   [DUST] = &dust_type,     [COIN] = &coin_type,
    [HEART] = &heart_type, [PRIZE] = &prize_type, [PERSON] = &person_type, [SIGN] = &sign_type,
    [CHEST] = &chest_type, [LEVER] = &lever_type, [GATE] = &gate_type,     [DOOR] = &door_type,
    [BUSH] = &bush_type,   [DECOR] = &decor_type, [GLOW] = &glow_type,
};

static const fly_save_type saves[] = {
    {.name = "slot1", .version = 1, .size = sizeof(progress)},
    {.name = "slot2", .version = 1, .size = sizeof(progress)},
    {.name = "slot3", .version = 1, .size = sizeof(progress)},
    [SETTINGS] = {.name = "language", .version = 1, .size = sizeof(uint32_t)},
};

// An adventure replaces this. It is for starting in a level, with --scene level.
static void init(fly_engine *fly, void *state) {
    (void)fly;
    *(progress *)state = (progress){.name = DEFAULT_NAME, .hearts = FIRST_HEARTS};
}

// The transitions are all irises, which send only their rim to the panel. A fade, like a shake,
// would send every pixel in every frame.
FLY_GAME(.title = "Quest", .width = WIDTH, .height = HEIGHT, .pack = assets_pack,
         .scenes = FLY_POINTERS(scenes), .entities = FLY_POINTERS(entities),
         .saves = FLY_LIST(saves), .state_size = sizeof(progress), .init = init,
         .transition_ms = 350, .transition_color = INK,
         .pad_buttons = FLY_BUTTON_DIRECTIONS | FLY_BUTTON_A,
         .capacity = {.entities = 72,
                      .bodies = 40,
                      .contacts = 24,
                      .timers = 8,
                      .tile_edits = FLY_NONE,
                      .scenes = 3,
                      .voices = 10,
                      .draw_list_bytes = 6144})
