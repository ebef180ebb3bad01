// What the lobby does. Its calls to the network are effects: their results decide no state.
#include "engine/lobby.h"

#include "engine/host.h"

#define MAX_ROW_WIDTH 208
#define MAX_ROW_HEIGHT 36

const fly_scene_type fly_lobby_scene = FLY_LOBBY_SCENE;

flyi_lobby_buttons flyi_lobby_buttons_of(const flyi_lobby *lobby) {
    switch (lobby->page) {
    case FLYI_LOBBY_CHOOSING:
        return (flyi_lobby_buttons){FLYI_ROW_HOST, 4};
    case FLYI_LOBBY_HOSTING:
        return (flyi_lobby_buttons){FLYI_ROW_START, 2};
    case FLYI_LOBBY_FINDING:
        return (flyi_lobby_buttons){FLYI_ROW_FIRST_OFFER, FLY_MAX_OFFERS + 1};
    default:
        return (flyi_lobby_buttons){FLYI_ROW_BACK, 1};
    }
}

fly_area flyi_lobby_row(const fly_engine *fly, int32_t row) {
    int32_t screen_width = fly_fix_floor(fly_screen_size(fly).x);
    int32_t screen_height = fly_fix_floor(fly_screen_size(fly).y);
    int32_t width = fly_min(screen_width - 4, MAX_ROW_WIDTH);
    int32_t height = fly_min(screen_height / FLYI_LOBBY_ROWS, MAX_ROW_HEIGHT);
    int32_t top = (screen_height - FLYI_LOBBY_ROWS * height) / 2;
    return (fly_area){(screen_width - width) / 2, top + row * height, width, height};
}

// Pops the scene; or if it is the only one, starts the game's first other.
static void close_lobby(fly_engine *fly) {
    if (flyi_world_progress(fly)->depth > 1) {
        fly_pop_scene(fly);
    } else {
        fly_switch_scene(fly, fly_current_scene(fly) == 0, FLY_TRANSITION_NONE);
    }
}

static void turn_to(fly_engine *fly, flyi_lobby *self, flyi_lobby_page page) {
    self->page = (uint8_t)page;
    self->cursor = 0;
    if (page == FLYI_LOBBY_CHOOSING) {
        fly_net_leave(fly);
    } else if (page == FLYI_LOBBY_HOSTING) {
        fly_net_host(fly, 0);
    } else if (page == FLYI_LOBBY_FINDING) {
        fly_net_find(fly);
    }
}

static void go_back(fly_engine *fly, flyi_lobby *self) {
    if (self->page == FLYI_LOBBY_CHOOSING) {
        close_lobby(fly);
    } else {
        turn_to(fly, self,
                self->page == FLYI_LOBBY_JOINING ? FLYI_LOBBY_FINDING : FLYI_LOBBY_CHOOSING);
    }
}

static void press(fly_engine *fly, flyi_lobby *self) {
    flyi_lobby_buttons buttons = flyi_lobby_buttons_of(self);
    int32_t row = buttons.first + self->cursor;
    if (self->cursor == buttons.count - 1) {
        go_back(fly, self);
    } else if (self->page == FLYI_LOBBY_CHOOSING) {
        self->only_watch = row == FLYI_ROW_WATCH;
        turn_to(fly, self, row == FLYI_ROW_HOST ? FLYI_LOBBY_HOSTING : FLYI_LOBBY_FINDING);
    } else if (self->page == FLYI_LOBBY_HOSTING) {
        fly_net_begin(fly);
    } else {
        self->offer = self->cursor;
        turn_to(fly, self, FLYI_LOBBY_JOINING);
    }
}

// Moves the cursor to the button that a finger is on. Returns whether it has lifted there.
static bool follow_finger(const fly_engine *fly, flyi_lobby *self) {
    flyi_lobby_buttons buttons = flyi_lobby_buttons_of(self);
    fly_touch touch;
    if (!fly_touched(fly, FLY_TOUCH_HELD | FLY_TOUCH_RELEASED, &touch) ||
        touch.ticks > fly_ticks(fly)) { // it came down in the scene before
        return false;
    }
    for (int32_t i = 0; i < buttons.count; i++) {
        fly_area row = flyi_lobby_row(fly, buttons.first + i);
        fly_rect rect = fly_xywh(row.x, row.y, row.width, row.height);
        if (fly_rect_contains(rect, touch.start) && fly_rect_contains(rect, touch.position)) {
            self->cursor = (uint8_t)i;
            return (touch.flags & (FLY_TOUCH_RELEASED | FLY_TOUCH_CANCELLED)) == FLY_TOUCH_RELEASED;
        }
    }
    return false;
}

// A row that was empty when it was chosen stands for the first match that comes to fill it.
static void join_when_offered(const fly_engine *fly, const flyi_lobby *self) {
    fly_net_status status = fly_net_get_status(fly);
    if (status.phase == FLY_NET_FINDING && self->offer < status.offer_count) {
        fly_net_join(fly, &status.offers[self->offer].address, self->only_watch);
    }
}

void fly_lobby_update_(fly_engine *fly, void *state) {
    flyi_lobby *self = state;
    if (fly_in_match(fly)) { // as when the lobby is the game's first scene
        close_lobby(fly);
        return;
    }
    int32_t count = flyi_lobby_buttons_of(self).count;
    int32_t step = fly_pressed(fly, FLY_BUTTON_DOWN) - fly_pressed(fly, FLY_BUTTON_UP);
    self->cursor = (uint8_t)((self->cursor + count + step) % count);
    if (follow_finger(fly, self) || fly_pressed(fly, FLY_BUTTON_A | FLY_BUTTON_START)) {
        press(fly, self);
    } else if (fly_pressed(fly, FLY_BUTTON_B)) {
        go_back(fly, self);
    }
    if (self->page == FLYI_LOBBY_JOINING) {
        join_when_offered(fly, self);
    }
}
