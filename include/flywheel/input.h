// Buttons and touches, from a port's events to what one tick sees.
//
//     events -> fly_latch -> fly_input_frame -> fly_input -> the game
//
// The latch lives outside the simulation and keeps each edge until a tick takes it. A frame is all
// that enters the simulation, and all that a recording stores. A fly_input is simulation state:
// edges and gestures, worked out from frames alone. Nothing here may be called from an interrupt.
#ifndef FLY_INPUT_H
#define FLY_INPUT_H

#include "geometry.h"

FLY_BEGIN_DECLS

// A set of buttons.
typedef uint16_t fly_buttons;

enum {
    FLY_BUTTON_UP = 1 << 0,
    FLY_BUTTON_DOWN = 1 << 1,
    FLY_BUTTON_LEFT = 1 << 2,
    FLY_BUTTON_RIGHT = 1 << 3,
    FLY_BUTTON_A = 1 << 4,
    FLY_BUTTON_B = 1 << 5,
    FLY_BUTTON_X = 1 << 6,
    FLY_BUTTON_Y = 1 << 7,
    FLY_BUTTON_START = 1 << 8,
    FLY_BUTTON_SELECT = 1 << 9,
    FLY_BUTTON_DIRECTIONS = 0x00F,
    FLY_BUTTON_ANY = 0x3FF,
};

// Buttons that only a fly_player has. Their names are "l", "r" and "mouse_right". The mouse's left
// button is a touch.
enum { FLY_BUTTON_L = 1 << 10, FLY_BUTTON_R = 1 << 11, FLY_BUTTON_MOUSE_RIGHT = 1 << 12 };

#define FLY_BUTTON_COUNT 10
#define FLY_MAX_TOUCHES 5

// "up", "down", "left", "right", "a", "b", "x", "y", "start" or "select"; null unless the set is
// exactly one button.
const char *fly_button_name(fly_buttons button);

// The button of that name, or 0.
fly_buttons fly_button_named(const char *name);

// A whole pixel of the logical screen.
typedef struct fly_point {
    int16_t x, y;
} fly_point;

// One tick's input: 24 bytes with no padding. All zero is no input.
typedef struct fly_input_frame {
    fly_buttons buttons;
    uint8_t touching;                  // bit n: touch n is down
    uint8_t cancelled;                 // bit n: touch n ends now, and not by the player's choice
    fly_point points[FLY_MAX_TOUCHES]; // where each is, or has just been lifted; otherwise zero
} fly_input_frame;

// ---- For ports: the latch ----

// Says that a key or pad code holds some buttons. The port numbers its codes as it likes.
typedef struct fly_binding {
    uint16_t code;
    fly_buttons buttons;
} fly_binding;

typedef struct fly_latch_desc {
    fly_logger logger;
} fly_latch_desc;

typedef struct fly_latch fly_latch;

// The bytes that fly_latch_init needs.
size_t fly_latch_size(const fly_latch_desc *desc);

// Makes a latch in `memory`, which is aligned to 8 bytes.
fly_result fly_latch_init(fly_latch **latch, const fly_latch_desc *desc, void *memory, size_t size);

// Sets the remapping table, which is not copied and may change at any time: a key that is down
// keeps the buttons that it pressed.
void fly_latch_bind(fly_latch *latch, const fly_binding *bindings, size_t count);

// A key or pad button went down or up. Repeats and unbound codes are ignored. `device` is any
// number that tells one keyboard or pad from another. A button is down while anything holds it.
void fly_latch_key(fly_latch *latch, uint32_t device, uint16_t code, bool down);

// All that a polled device holds now, apart from its keys and its stick.
void fly_latch_buttons(fly_latch *latch, uint32_t device, fly_buttons held);

// A device's stick, from -FLY_ONE to FLY_ONE with y down. It holds one of eight directions, with
// a dead zone and hysteresis.
void fly_latch_stick(fly_latch *latch, uint32_t device, fly_vec2 tilt);

// A finger is at a pixel of the logical screen; an `id` that is not down starts a touch.
void fly_latch_touch(fly_latch *latch, uint32_t id, int32_t x, int32_t y);

// A finger has left. An unknown `id` is ignored.
void fly_latch_lift(fly_latch *latch, uint32_t id);

// In a game with `players`: says that a player has come or gone. Going releases all that the latch
// holds.
void fly_latch_set_present(fly_latch *latch, bool present);

// The right stick, as fly_latch_stick takes the left. It holds no buttons.
void fly_latch_right_stick(fly_latch *latch, fly_vec2 tilt);

// For the first player's latch: where the mouse is on the logical screen, and its wheel's notches.
void fly_latch_mouse(fly_latch *latch, int32_t x, int32_t y);
void fly_latch_wheel(fly_latch *latch, int32_t notches);

// Releases what a device held.
void fly_latch_unplug(fly_latch *latch, uint32_t device);

// Releases every button and cancels every touch.
void fly_latch_lose_focus(fly_latch *latch);

// The next tick's frame. Each button and touch changes at most once a tick; later edges wait.
fly_input_frame fly_latch_next(fly_latch *latch);

// Events that found no room: past 16 keys held, 5 fingers, or a backlog of 127 presses of a button
// or 10 touches. The first is logged. A press is refused whole, so nothing sticks.
uint32_t fly_latch_refused(const fly_latch *latch);

// ---- The on-screen pad ----

#define FLY_TOUCH_PAD_CONTROLS 7

// A round button; or a direction pad, if `buttons` is FLY_BUTTON_DIRECTIONS; or unused, if 0.
typedef struct fly_touch_control {
    fly_point center;
    uint16_t radius; // as drawn; fingers count a quarter further out
    fly_buttons buttons;
} fly_touch_control;

// Plain data. A touch that starts on a control is taken, and holds buttons instead.
typedef struct fly_touch_pad {
    fly_touch_control controls[FLY_TOUCH_PAD_CONTROLS];
} fly_touch_pad;

// A layout of `buttons` for a screen: directions at the bottom left, a, b, x and y at the bottom
// right, select and start in the top corners.
fly_touch_pad fly_touch_pad_layout(int32_t width, int32_t height, fly_buttons buttons);

// ---- For games: one tick's view ----

// What is true of a touch on this tick.
enum {
    FLY_TOUCH_HELD = 1 << 0,
    FLY_TOUCH_PRESSED = 1 << 1,
    FLY_TOUCH_RELEASED = 1 << 2,
    FLY_TOUCH_CANCELLED = 1 << 3,  // with RELEASED: focus was lost or the UI took it; no gesture
    FLY_TOUCH_TAP = 1 << 4,        // with RELEASED: it was neither a drag nor a long press
    FLY_TOUCH_DOUBLE_TAP = 1 << 5, // with TAP: the second of two
    FLY_TOUCH_LONG_PRESS = 1 << 6, // once, while held still
    FLY_TOUCH_DRAG_START = 1 << 7, // once, on moving further than `slop`
    FLY_TOUCH_DRAG = 1 << 8,       // from then on, the tick of release included
    FLY_TOUCH_SWIPE = 1 << 9,      // with RELEASED: a quick, long drag
};

typedef struct fly_touch {
    uint16_t flags;           // 0 if there is no touch; the rest is then zero too
    fly_buttons swipe;        // with FLY_TOUCH_SWIPE, the nearest of the four directions
    uint32_t ticks;           // since it was pressed; stops at 65,535
    fly_vec2 position, start; // on the screen
    fly_vec2 moved;           // since the last tick
} fly_touch;

// Times are turned into whole ticks.
typedef struct fly_input_desc {
    uint32_t tick_rate;       // default 60
    uint16_t slop;            // pixels that a tap may wander; default 8
    uint16_t long_press_ms;   // default 500
    uint16_t double_tap_ms;   // from one release to the next press; default 300
    uint16_t swipe_distance;  // at least this many pixels, default 24 ...
    uint16_t swipe_ms;        // ... in at most this long, default 400
    const fly_touch_pad *pad; // null for none
} fly_input_desc;

// Private.
typedef struct fly_finger_ {
    fly_point at, before, start;
    uint16_t ticks, flags;
} fly_finger_;

// Plain data that starts all zero. Read the first three fields as you like; the rest are private.
typedef struct fly_input {
    fly_buttons down, was_down; // on this tick and the last, taken or not
    fly_buttons pad;            // those that the on-screen pad holds
    fly_buttons taken, seen;
    uint16_t tap_age;
    fly_point tap_at;
    fly_finger_ fingers[FLY_MAX_TOUCHES];
} fly_input;

// Starts a tick. Any bytes are a valid frame. `desc` may be null.
void fly_input_step(fly_input *input, const fly_input_frame *frame, const fly_input_desc *desc);

// Whether any of the buttons is down, went down on this tick, or came up on it.
bool fly_input_held(const fly_input *input, fly_buttons buttons);
bool fly_input_pressed(const fly_input *input, fly_buttons buttons);
bool fly_input_released(const fly_input *input, fly_buttons buttons);

// The held directions as a unit vector, or zero. Opposites cancel.
fly_vec2 fly_input_direction(const fly_input *input);

// A touch, from 0 to FLY_MAX_TOUCHES - 1. It keeps its index until it is released.
fly_touch fly_input_touch(const fly_input *input, int32_t index);

// The first touch with any of `flags`: fly_input_find_touch(input, FLY_TOUCH_TAP).flags != 0.
fly_touch fly_input_find_touch(const fly_input *input, uint32_t flags);

// Hides those of the buttons that are down, until they are next pressed. One that the game saw
// held on the last tick reads as released, once.
void fly_input_take_buttons(fly_input *input, fly_buttons buttons);

// Hides the rest of a touch. If the game saw it on the last tick, it reads as cancelled, once.
void fly_input_take_touch(fly_input *input, int32_t index);

// A touch, taken or not, for whoever takes them. The on-screen pad's stay hidden.
fly_touch fly_input_peek_touch(const fly_input *input, int32_t index);

FLY_END_DECLS

#endif
