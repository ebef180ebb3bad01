// From the page's keys, pads, mouse and fingers to the players' latches.
#include "common/seats.h"
#include "common/typist.h"
#include "input/latch.h"
#include "web.h"

// Devices from here on take seats; those before are the first player's. See page/buttons.js.
#define FIRST_SEATED_DEVICE 32

IMPORT(rumble) void host_rumble(int32_t latch, double strength, uint32_t ms);

EXPORT(plug) void web_plug(uint32_t device, uint32_t identity);
EXPORT(claim) void web_claim(uint32_t device, uint32_t identity);
EXPORT(unplug) void web_unplug(uint32_t device);
EXPORT(feeds) bool web_feeds(uint32_t device, int32_t latch);
EXPORT(keyboardShared) bool web_keyboard_shared(void);
EXPORT(buttons) void web_buttons(uint32_t device, uint32_t held);
EXPORT(stick) void web_stick(uint32_t device, double x, double y);
EXPORT(rightStick) void web_right_stick(uint32_t device, double x, double y);
EXPORT(touch) void web_touch(uint32_t id, int32_t x, int32_t y);
EXPORT(lift) void web_lift(uint32_t id);
EXPORT(cancelTouches) void web_cancel_touches(void);
EXPORT(mouse) void web_mouse(int32_t x, int32_t y);
EXPORT(wheel) void web_wheel(int32_t notches);
EXPORT(loseFocus) void web_lose_focus(void);
EXPORT(wantsTyping) bool web_wants_typing(void);
EXPORT(type) void web_type(uint32_t character);

static flyi_seats seats;
static flyi_typist typist;

static void rumble(void *user, int32_t latch, fly_fix strength, uint32_t ms) {
    (void)user;
    host_rumble(latch, (double)strength / FLY_ONE, ms);
}

void flyi_web_open_input(fly_engine *fly) {
    flyi_seats_open(&seats, fly, &fly_main_game);
    fly_engine_on_rumble(fly, rumble, NULL);
}

void flyi_web_update_input(bool in_match) {
    flyi_seats_update(&seats, in_match);
}

// Null for a device that has no seat.
static fly_latch *latch_of(uint32_t device) {
    return device < FIRST_SEATED_DEVICE ? fly_engine_latch(seats.fly)
                                        : flyi_seats_latch(&seats, device);
}

void web_plug(uint32_t device, uint32_t identity) {
    flyi_seats_plug(&seats, (flyi_controller){device, identity});
}

void web_claim(uint32_t device, uint32_t identity) {
    flyi_seats_claim(&seats, (flyi_controller){device, identity});
}

void web_unplug(uint32_t device) {
    if (device < FIRST_SEATED_DEVICE) {
        fly_latch_unplug(latch_of(device), device);
    } else {
        flyi_seats_unplug(&seats, device);
    }
}

bool web_feeds(uint32_t device, int32_t latch) {
    return latch_of(device) == fly_engine_player_latch(seats.fly, latch);
}

bool web_keyboard_shared(void) {
    return flyi_seats_keyboard_shared(&seats);
}

void web_buttons(uint32_t device, uint32_t held) {
    if (latch_of(device)) {
        fly_latch_buttons(latch_of(device), device, (fly_buttons)held);
    }
}

static fly_vec2 tilt_of(double x, double y) {
    return fly_vec2_of((fly_fix)(x * FLY_ONE), (fly_fix)(y * FLY_ONE));
}

void web_stick(uint32_t device, double x, double y) {
    if (latch_of(device)) {
        fly_latch_stick(latch_of(device), device, tilt_of(x, y));
    }
}

void web_right_stick(uint32_t device, double x, double y) {
    if (latch_of(device)) {
        fly_latch_right_stick(latch_of(device), tilt_of(x, y));
    }
}

void web_touch(uint32_t id, int32_t x, int32_t y) {
    fly_latch_touch(fly_engine_latch(seats.fly), id, x, y);
}

void web_lift(uint32_t id) {
    fly_latch_lift(fly_engine_latch(seats.fly), id);
}

void web_cancel_touches(void) {
    if (FLY_WITH_TOUCH) {
        flyi_latch_cancel_touches(fly_engine_latch(seats.fly));
    }
}

void web_mouse(int32_t x, int32_t y) {
    fly_latch_mouse(fly_engine_latch(seats.fly), x, y);
}

void web_wheel(int32_t notches) {
    fly_latch_wheel(fly_engine_latch(seats.fly), notches);
}

bool web_wants_typing(void) {
    return flyi_wants_typing(seats.fly);
}

void web_type(uint32_t character) {
    flyi_typist_add(&typist, seats.fly, character);
}

void flyi_web_feed_typing(void *user, fly_engine *fly) {
    (void)user;
    flyi_typist_feed(&typist, fly);
}

void web_lose_focus(void) {
    flyi_seats_lose_focus(&seats);
}
