// Conversations. script.c has the lines, talk.c shows them, and deeds.c does what comes of them.
#ifndef SCRIPT_H
#define SCRIPT_H

#include "quest.h"

enum { NARRATOR, GRAN, KEEPER, MAB, PIP, BISCUIT, THE_MOTH }; // speakers

// clang-format off
enum { // lines
    NO_LINE,
    SLOT_ASK, ERASE_ASK, ERASE_UNREADABLE, QUIT_ASK,
    GRAN_WAKE, GRAN_BOAT, GRAN_SCOLD, GRAN_SWORD, GRAN_SOUP, GRAN_FED, GRAN_RESCUE,
    KEEPER_NEWS, KEEPER_WINGS, KEEPER_MAGIC, KEEPER_KEY, KEEPER_HINT, KEEPER_HURRY,
    MAB_OFFER, MAB_POOR, MAB_ENOUGH, MAB_GOSSIP,
    PIP_ASK, PIP_HOPE, PIP_SULK, PIP_THANKS, PIP_HAPPY, CAT_LOST, CAT_HOME,
    MOTH_WARN, MOTH_YIELD, MOTH_ASK, MOTH_THANKS, MOTH_SAD,
    LAMP_COLD, LAMP_ASK,
    END_LIGHT, END_KIND, END_PLAIN, END_MOTHER,
    LINE_COUNT
};

enum { // deeds
    NO_DEED,
    CONTINUE_GAME, ERASE_GAME, QUIT_GAME,
    EAT_SOUP, TAKE_KEY, BUY_LANTERN, BUY_TONIC, TAKE_CAT, RETURN_CAT,
    TAKE_FLAME, SWAP_LANTERN, LIGHT_LAMP
};
// clang-format on

enum { MOST_ANSWERS = 3 };

// It leads to the next line. If there is none, the talk ends with its deed.
typedef struct answer {
    fly_asset text;
    uint8_t next, deed;
} answer;

typedef struct line {
    uint16_t speaker;
    fly_asset text;               // a %s in it is the hero's name
    answer answers[MOST_ANSWERS]; // if the first has no text, there is no choice
} line;

extern const line script[LINE_COUNT];

// These push the talk's scene. When it ends, the scene beneath can fly_receive a uint8_t deed.
void say(fly_engine *fly, int32_t first_line);
void narrate(fly_engine *fly, fly_asset text);

void do_deed(fly_engine *fly, uint8_t deed);

#endif
