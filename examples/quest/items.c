// The things that go in the bag, and the prize that shows over the hero's head on finding one.
#include "script.h"

#include <string.h>

const item_info items[ITEM_COUNT] = {
    [SWORD] = {"Sword", STRING_SWORD, STRING_SWORD_ABOUT},
    [LANTERN] = {"Lantern", STRING_LANTERN, STRING_LANTERN_ABOUT},
    [KEY] = {"Key", STRING_KEY, STRING_KEY_ABOUT},
    [TONIC] = {"Tonic", STRING_TONIC, STRING_TONIC_ABOUT},
    [CAT] = {"Cat", STRING_CAT, STRING_CAT_ABOUT},
    [FLAME] = {"Flame", STRING_FLAME, STRING_FLAME_ABOUT},
    [CHARM] = {"Charm", STRING_CHARM, STRING_CHARM_ABOUT},
};

typedef struct prize {
    int32_t item, coins; // one or the other
} prize;

int32_t item_named(const char *value) {
    for (int32_t item = SWORD; item < ITEM_COUNT; item++) {
        if (strcmp(value, items[item].value) == 0) {
            return item;
        }
    }
    return NO_ITEM;
}

static void show_prize(fly_engine *fly, prize won, fly_fix seconds) {
    fly_entity entity =
        fly_spawn(fly, PRIZE, fly_vec2_add(fly_position(fly, the_hero(fly)), fly_xy(0, -31)));
    prize *self = fly_state(fly, entity, PRIZE);
    if (self) {
        *self = won;
        fly_after(fly, entity, seconds, 0);
    }
    fly_play_sound(fly, SOUND_TREASURE, NULL);
}

void give_item(fly_engine *fly, int32_t item) {
    progress *game = fly_game_state(fly);
    game->items[item]++;
    if (item == CHARM) {
        game->hearts = (uint8_t)most_hearts(game);
    }
    show_prize(fly, (prize){.item = item}, FLY_FIX(0.1)); // its timer waits while the talk lasts
    narrate(fly, items[item].about);
}

void give_coins(fly_engine *fly, int32_t coins) {
    add_coins(fly_game_state(fly), coins);
    show_prize(fly, (prize){.coins = coins}, FLY_ONE);
}

static void vanish(fly_engine *fly, fly_entity entity, void *state, int32_t event) {
    (void)state, (void)event;
    fly_remove(fly, entity);
}

static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    (void)entity;
    const prize *self = state;
    if (self->item) {
        fly_draw_image(canvas, IMAGE_ITEMS, fly_xy(0, 0), &(fly_image_style){.frame = self->item});
    } else {
        fly_text_style style = {.font = FONT_STORY, .color = GOLD, .outline = INK};
        fly_draw_animation(canvas, ANIM_PICKUPS_COIN, fly_xy(-8, 7), NULL);
        fly_draw_text(canvas, fly_xy(-1, -6), &style, "+%d", (int)self->coins);
    }
}

const fly_entity_type prize_type = {
    .name = "Prize", .state_size = sizeof(prize), .layer = 1, .timer = vanish, .draw = draw};
