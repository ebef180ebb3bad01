// Quest needs no search: a player follows a list of errands, fights what comes near, and gives the
// first answer to every question. It tries again, a little later each time, until it never falls.
#include "quest.h"
#include "finder.h"

#include <stdio.h>

enum { MOST_TICKS = 30000, READING_TICKS = 50, CELL = 16 };

typedef enum errand_kind { USE, LEAVE, FIGHT, SAVE } errand_kind;

typedef struct errand {
    errand_kind kind;
    int32_t column, row;
} errand;

// clang-format off
#define WEST {LEAVE, 0, 9}
#define EAST {LEAVE, 19, 9}
#define OUT {LEAVE, 10, 12}

static const errand errands[] = {
    {USE, 13, 5}, OUT, {USE, 14, 10}, WEST,                      // the sword, and Pip
    {USE, 11, 7}, {USE, 4, 5}, {LEAVE, 8, 7}, {USE, 15, 8}, OUT, // the key, and coins
    EAST, EAST, {USE, 18, 13}, EAST,
    {USE, 3, 4}, {USE, 11, 4}, {USE, 16, 4}, WEST,               // the lever, and the cat
    {LEAVE, 11, 6}, {USE, 10, 7}, OUT, {SAVE, 0, 0}, EAST, EAST, // the lantern
    {USE, 3, 4}, {USE, 12, 6}, {LEAVE, 12, 5},
    {USE, 17, 4}, {LEAVE, 4, 3}, {USE, 9, 7}, {LEAVE, 11, 2},    // the cave and the lake
    {USE, 16, 4}, {USE, 3, 10}, {LEAVE, 4, 3},
    {FIGHT, 0, 0}, {LEAVE, 14, 2},
    {USE, 14, 10}, WEST, {USE, 11, 7}, {LEAVE, 8, 7}, {USE, 10, 7}, // the cat's home, and the lamp
};
// clang-format on

static char script[1 << 17];

static struct player {
    size_t length, errand;
    fly_buttons held;
    fly_asset level;
    uint32_t delay, rest_until;
    bool fell;
} player;

static void hold(fly_engine *fly, fly_buttons wanted) {
    for (fly_buttons button = 1; button & FLY_BUTTON_ANY; button <<= 1) {
        if ((wanted ^ player.held) & button) {
            player.length +=
                (size_t)snprintf(script + player.length, sizeof script - player.length,
                                 "%u %s %s\n", fly_engine_ticks(fly),
                                 wanted & button ? "press" : "release", fly_button_name(button));
        }
    }
    player.held = wanted;
    fly_latch_buttons(fly_engine_latch(fly), 0, wanted);
}

static fly_vec2 centre_of(const fly_engine *fly, fly_entity entity) {
    fly_rect box = fly_bounds(fly, entity);
    return fly_vec2_of(box.x + box.width / 2, box.y + box.height / 2);
}

static fly_buttons towards(fly_vec2 way) {
    if (fly_abs(way.x) > fly_abs(way.y)) {
        return way.x < 0 ? FLY_BUTTON_LEFT : FLY_BUTTON_RIGHT;
    }
    return way.y < 0 ? FLY_BUTTON_UP : FLY_BUTTON_DOWN;
}

// Towards the middle of the neighbouring cell that is nearest to the goal. Bushes are no obstacle.
static fly_buttons walk(const fly_engine *fly, fly_vec2 from, fly_vec2 goal) {
    fly_rect shut[16];
    size_t count = 0;
    FLY_EACH (fly, FLY_ANY_TYPE, each) {
        int32_t type = fly_type_of(fly, each);
        if (type >= PERSON && type <= GATE && fly_enabled(fly, each)) {
            shut[count++] = fly_bounds(fly, each);
        }
    }
    static const fly_vec2 steps[] = {FLY_VEC2(16, 0), FLY_VEC2(-16, 0), FLY_VEC2(0, 16),
                                     FLY_VEC2(0, -16)};
    fly_vec2 cell =
        fly_xy(fly_fix_floor(from.x) / CELL * CELL + 8, fly_fix_floor(from.y) / CELL * CELL + 8);
    fly_vec2 best = goal;
    int32_t least = fly_vec2_distance(cell, goal) <= FLY_FIX(CELL) ? 0 : INT32_MAX;
    for (size_t i = 0; i < FLY_COUNT(steps); i++) {
        fly_vec2 next = fly_vec2_add(cell, steps[i]);
        bool open = fly_terrain_kind(fly_terrain_of(fly), fly_fix_floor(next.x) / CELL,
                                     fly_fix_floor(next.y) / CELL) != FLY_TILE_SOLID;
        for (size_t j = 0; j < count; j++) {
            open = open && !fly_rect_contains(shut[j], next);
        }
        int32_t distance = open ? walking_distance(fly, next, goal, shut, count) : -1;
        if (distance >= 0 && distance < least) {
            least = distance;
            best = next;
        }
    }
    return towards(fly_vec2_sub(best, from));
}

static fly_buttons strike(const fly_engine *fly, fly_vec2 from, fly_buttons heading) {
    FLY_EACH (fly, FLY_ANY_TYPE, each) {
        fly_vec2 way = fly_vec2_sub(centre_of(fly, each), from);
        int32_t type = fly_type_of(fly, each);
        bool in_the_way =
            type == BUSH && towards(way) == heading && fly_vec2_length(way) < FLY_FIX(17);
        bool near = (is_harmful(fly, each) || type == MOTH) && fly_vec2_length(way) < FLY_FIX(30);
        if (in_the_way || (near && !((const progress *)fly_read_game_state(fly))->items[FLAME])) {
            return towards(way) | FLY_BUTTON_A;
        }
    }
    return 0;
}

static fly_buttons run_errand(fly_engine *fly, const errand *now) {
    const progress *game = fly_read_game_state(fly);
    fly_vec2 from = centre_of(fly, the_hero(fly));
    fly_vec2 goal = fly_xy(now->column * CELL + 8, now->row * CELL + 8);
    if (now->kind == SAVE || (now->kind == FIGHT && game->items[FLAME])) {
        player.errand++;
        return now->kind == SAVE ? FLY_BUTTON_START : 0;
    }
    if (now->kind == FIGHT) {
        goal = centre_of(fly, fly_next(fly, MOTH, 0));
    }
    fly_vec2 way = fly_vec2_sub(goal, from);
    fly_buttons heading = now->kind == FIGHT ? towards(way) : walk(fly, from, goal);
    if (now->row == 9 && fly_abs(way.x) < FLY_FIX(10)) {
        heading = now->column ? FLY_BUTTON_RIGHT : FLY_BUTTON_LEFT;
    }
    fly_buttons blow = game->items[SWORD] ? strike(fly, from, heading) : 0;
    if (blow) {
        return blow & ~(player.held & FLY_BUTTON_A);
    }
    if (now->kind == USE && fly_vec2_length(way) < FLY_FIX(17) && player.held == towards(way) &&
        fly_mode_of(fly, the_hero(fly)) == 0) {
        player.errand++;
        player.rest_until = fly_engine_ticks(fly) + 20;
        return FLY_BUTTON_A;
    }
    return heading;
}

static fly_buttons explore(fly_engine *fly) {
    const progress *game = fly_read_game_state(fly);
    player.fell |= !game->hearts;
    if (player.level && player.level != fly_current_map(fly)) {
        player.errand++;
    }
    player.level = fly_current_map(fly);
    if (player.errand >= FLY_COUNT(errands) || fly_engine_ticks(fly) < player.rest_until) {
        return 0;
    }
    return run_errand(fly, &errands[player.errand]);
}

// The buttons of a list, one after another, at the pace of someone who reads.
static fly_buttons tap(const fly_engine *fly, const fly_buttons *buttons, uint32_t pace) {
    uint32_t ticks = fly_ticks(fly);
    for (uint32_t i = 0; buttons[i]; i++) {
        if (ticks / 2 == (i + 1) * pace / 2) {
            return buttons[i];
        }
    }
    return 0;
}

static fly_buttons decide(fly_engine *fly) {
    enum {
        A = FLY_BUTTON_A,
        B = FLY_BUTTON_B,
        START = FLY_BUTTON_START,
        UP = FLY_BUTTON_UP,
        DOWN = FLY_BUTTON_DOWN,
        RIGHT = FLY_BUTTON_RIGHT,
        LEFT = FLY_BUTTON_LEFT
    };
    static const fly_buttons first[] = {A, 0};
    static const fly_buttons ada[] = {A,    UP,   A,    DOWN, RIGHT, RIGHT, A,
                                      LEFT, LEFT, LEFT, A,    START, 0};
    static const fly_buttons save[] = {UP, RIGHT, A, B, 0};
    switch (fly_current_scene(fly)) {
    case TITLE:
    case SLOTS:
        return tap(fly, first, 40 + 2 * player.delay);
    case NAMING:
        return tap(fly, ada, 12);
    case BAG:
        return tap(fly, save, 40);
    case TALK:
        return fly_ticks(fly) % (2 * READING_TICKS) / 2 == READING_TICKS - 1 ? A : 0;
    case LEVEL:
        return explore(fly);
    default:
        return 0;
    }
}

static void play(void *user, fly_engine *fly) {
    if (fly_engine_ticks(fly) % 2 == 0) {
        hold(fly, decide(fly));
    }
}

// The ticks that the adventure took, or 0 if it went wrong.
static uint32_t attempt(uint32_t delay) {
    static uint64_t memory[16384];
    fly_engine *fly;
    player = (struct player){.delay = delay};
    if (fly_engine_init(&fly, &fly_main_game, &(fly_port){.seed = 1, .before_update = play}, memory,
                        sizeof memory)) {
        return 0;
    }
    for (uint64_t now_us = 0; fly_engine_ticks(fly) < MOST_TICKS && !player.fell; now_us += 66667) {
        fly_engine_frame(fly, now_us);
        if (fly_current_scene(fly) == ENDING && fly_ticks(fly) > 600) {
            return fly_engine_ticks(fly);
        }
    }
    fprintf(stderr, "%s in errand %zu, at tick %u\n", player.fell ? "fell" : "stuck", player.errand,
            fly_engine_ticks(fly));
    return 0;
}

int main(void) {
    for (uint32_t delay = 0; delay < 20; delay++) {
        uint32_t ticks = attempt(delay);
        if (ticks) {
            printf(
                "# ticks %u\n# scene %d\n# Wins as Ada: sees every level, saves once, brings the "
                "cat home and gives up the lantern. Made by tests/games/finders/quest.c.\n%s",
                ticks, ENDING, script);
            return 0;
        }
    }
    return 1;
}
