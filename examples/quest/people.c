// People and signs. What someone says first depends on what the hero has done.
#include "script.h"

#include <string.h>

static int32_t gran_says(const progress *game) {
    return game->items[SWORD] ? GRAN_SOUP : GRAN_SWORD;
}

static int32_t keeper_says(const progress *game) {
    if (!game->items[KEY]) {
        return KEEPER_NEWS;
    }
    return game->items[FLAME] ? KEEPER_HURRY : game->items[LANTERN] ? KEEPER_WINGS : KEEPER_HINT;
}

static int32_t mab_says(const progress *game) {
    return game->items[FLAME] ? MAB_GOSSIP : MAB_OFFER;
}

static int32_t pip_says(const progress *game) {
    return game->story & CAT_IS_HOME ? PIP_HAPPY : game->items[CAT] ? PIP_THANKS : PIP_ASK;
}

static int32_t cat_says(const progress *game) {
    return game->story & CAT_IS_HOME ? CAT_HOME : CAT_LOST;
}

static int32_t lamp_says(const progress *game) {
    return game->items[FLAME] ? LAMP_ASK : LAMP_COLD;
}

static bool cat_is_home(const progress *game) {
    return game->story & CAT_IS_HOME;
}

static bool cat_is_lost(const progress *game) {
    return !cat_is_home(game) && !game->items[CAT];
}

typedef struct role {
    const char *who; // in LDtk's enum Who
    fly_asset sprite;
    int32_t (*says)(const progress *game);
    bool (*is_there)(const progress *game); // null for always
} role;

static const role cast[] = {
    {"Gran", ANIM_PEOPLE_GRAN, gran_says, NULL},
    {"Keeper", ANIM_PEOPLE_KEEPER, keeper_says, NULL},
    {"Mab", ANIM_PEOPLE_MAB, mab_says, NULL},
    {"Pip", ANIM_PEOPLE_PIP, pip_says, NULL},
    {"Cat", ANIM_PEOPLE_CAT, cat_says, cat_is_lost},
    {"Cat_at_home", ANIM_PEOPLE_CAT, cat_says, cat_is_home},
    {"Lamp", 0, lamp_says, NULL}, // its picture is in the level's tiles
};

typedef struct person {
    uint32_t role;
} person;

static const role *role_of(const fly_engine *fly, fly_entity entity) {
    const person *self = fly_read_state(fly, entity, PERSON);
    return &cast[self->role];
}

void talk_to(fly_engine *fly, fly_entity entity) {
    say(fly, role_of(fly, entity)->says(fly_game_state(fly)));
}

static void take_cue(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    const role *part = role_of(fly, entity);
    if (part->is_there) {
        bool there = part->is_there(fly_game_state(fly));
        fly_set_visible(fly, entity, there);
        fly_set_enabled(fly, entity, there);
    }
}

void update_cast(fly_engine *fly) {
    FLY_EACH (fly, PERSON, entity) {
        take_cue(fly, entity, NULL);
    }
}

static void init(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    person *self = state;
    const char *who = fly_property_string(object->properties, "who", "");
    for (uint32_t i = 0; i < FLY_COUNT(cast); i++) {
        if (strcmp(who, cast[i].who) == 0) {
            self->role = i;
            fly_set_sprite(fly, entity, cast[i].sprite);
            return;
        }
    }
    fly_log(fly, "people.c has no part for \"%s\"", who);
    fly_remove(fly, entity);
}

const fly_entity_type person_type = {.name = "Person",
                                     .state_size = sizeof(person),
                                     .init = init,
                                     .ready = take_cue,
                                     FILLS_CELL(USABLE_LAYER)};

void read_sign(fly_engine *fly, fly_entity entity) {
    const char *key = fly_property_string(fly_object_of(fly, entity).properties, "says", "");
    narrate(fly, fly_asset_find(fly_pack_of(fly), FLY_ASSET_STRING, key));
}

const fly_entity_type sign_type = {
    .name = "Sign", .sprite = ANIM_THINGS_SIGN, FILLS_CELL(USABLE_LAYER)};
