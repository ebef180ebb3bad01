// The ready lobby. What the network says differs between runs, so the state follows from the
// player's input alone: every page has the same buttons, whoever is there.
#ifndef FLY_ENGINE_LOBBY_H
#define FLY_ENGINE_LOBBY_H

#include <flywheel/menu.h>
#include <flywheel/net.h>
#include <flywheel/world.h>

typedef enum flyi_lobby_page {
    FLYI_LOBBY_CHOOSING,
    FLYI_LOBBY_HOSTING,
    FLYI_LOBBY_FINDING,
    FLYI_LOBBY_JOINING,
} flyi_lobby_page;

// A page is a column of rows: its heading, and then its buttons and news.
enum {
    FLYI_ROW_HOST = 1,
    FLYI_ROW_JOIN,
    FLYI_ROW_WATCH,
    FLYI_ROW_LEAVE,
    FLYI_ROW_FIRST_OFFER = 1,
    FLYI_ROW_START = 4,
    FLYI_ROW_BACK = 5,
    FLYI_LOBBY_ROWS,
};

_Static_assert(FLYI_ROW_FIRST_OFFER + FLY_MAX_OFFERS == FLYI_ROW_BACK, "each offer has a row");

typedef struct flyi_lobby {
    uint8_t page;
    uint8_t cursor; // counts from the page's first button
    uint8_t offer;  // that was chosen
    uint8_t only_watch;
} flyi_lobby;

_Static_assert(sizeof(flyi_lobby) == 4, "FLY_LOBBY_SCENE gives its size");

// The rows that are buttons.
typedef struct flyi_lobby_buttons {
    int32_t first, count;
} flyi_lobby_buttons;

flyi_lobby_buttons flyi_lobby_buttons_of(const flyi_lobby *lobby);

// The place of a row on the screen, with the gap beneath it.
fly_area flyi_lobby_row(const fly_engine *fly, int32_t row);

#endif
