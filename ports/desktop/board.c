#include "board.h"

#include <stdlib.h>
#include <string.h>

#include "board/device.h"
#include "drivers/panel.h"
#include "glass.h"
#include "input/latch.h"
#include "report.h"
#include "virtual/recorded_size.h"
#include "virtual/timeline.h"

struct flyi_board {
    flyi_launch *run;
    flyi_preset preset;
    flyi_circuit circuit;
    flyi_glass glass;
    flyi_timeline timeline;
    fly_device *device;
    void *blocks[8]; // what the device has allocated
    size_t block_count;

    bool between_frames;
    uint64_t frame_began_us;
    uint32_t late_frames, worst_frame_bytes;

    fly_buttons buttons;  // its own, and those of the on-screen pad
    fly_buttons lamented; // the others that have been pressed
    bool lamented_touch;
};

static flyi_board *starting; // a device's `allocate` has no `user`

static void *allocate(size_t size, bool for_dma) {
    (void)for_dma;
    if (starting->block_count == FLY_COUNT(starting->blocks)) {
        return NULL;
    }
    return starting->blocks[starting->block_count++] = flyi_allocate(size);
}

static uint64_t now_us(void *user) {
    const fly_clock *clock = &((const flyi_board *)user)->run->port.clock;
    return clock->now_us(clock->user);
}

// A headless run cannot sleep.
static void sleep_us(const flyi_board *board, uint32_t duration_us) {
    const fly_clock *clock = &board->run->port.clock;
    if (clock->sleep_us) {
        clock->sleep_us(clock->user, duration_us);
    }
}

static void hear(void *user, const flyi_traffic *traffic) {
    flyi_board *board = user;
    if (traffic->kind == FLYI_TRAFFIC_PAUSE && board->between_frames) {
        sleep_us(board, traffic->amount);
        return;
    }
    flyi_glass_hear(&board->glass, traffic);
    flyi_timeline_hear(&board->timeline, traffic->kind, traffic->amount);
}

static void follow_phase(void *user, fly_phase phase) {
    const flyi_launch *run = user;
    run->board->between_frames = phase == FLY_PHASE_PACE;
    if (phase == FLY_PHASE_INPUT) {
        run->board->frame_began_us = now_us(run->board);
    }
    if (run->port.trace) {
        run->port.trace(user, phase);
    }
}

// A window shows a frame once the wire would have carried it.
static void present(void *user, fly_engine *fly) {
    const flyi_launch *run = user;
    flyi_board *board = run->board;
    flyi_frame_time frame = flyi_timeline_end_frame(&board->timeline);
    board->late_frames += frame.late;
    if (frame.bytes > board->worst_frame_bytes) {
        board->worst_frame_bytes = frame.bytes;
    }
    if (run->port.present) {
        flyi_board_show(board);
        uint64_t spent_us = now_us(board) - board->frame_began_us;
        if (spent_us < frame.total_us) {
            sleep_us(board, frame.total_us - (uint32_t)spent_us);
        }
        run->port.present(user, fly);
    }
}

// The board chooses the game's size, unless a recording has.
static fly_game game_to_lay_out(const flyi_launch *run, const fly_game *own) {
    fly_game game =
        run->options->replay ? flyi_at_recorded_size(own, run->game.width, run->game.height) : *own;
    game.tick_rate = run->game.tick_rate;
    return game;
}

static bool start_device(flyi_board *board, const fly_game *game) {
    fly_device_desc desc = {.game = game,
                            .board = board->preset.board,
                            .hardware = &board->circuit.hardware,
                            .allocate = allocate,
                            .port = board->run->port};
    desc.port.strip_rows = 0;
    desc.port.trace = follow_phase;
    desc.port.present = present;
    starting = board;
    return fly_device_start(&board->device, &desc) == FLY_OK;
}

bool flyi_board_start(flyi_launch *run) {
    const fly_game *game = run->described;
    const flyi_options *options = run->options;
    flyi_board *board = run->board = flyi_allocate(sizeof *board);
    board->run = run;
    flyi_find_preset(options->board, &board->preset); // the options have been checked
    const flyi_timeline idle = flyi_timeline_for(
        &board->preset, options->fps.given ? options->fps.value : run->game.tick_rate);
    board->timeline = idle;
    flyi_glass_open(&board->glass, &board->preset.board->panel);
    flyi_circuit_init(&board->circuit,
                      &(flyi_circuit_desc){board->preset.board, idle.link.hz, idle.link.window_cost,
                                           board, now_us, hear});
    fly_game laid_out = game_to_lay_out(run, game);
    if (!start_device(board, &laid_out)) {
        return false;
    }
    const fly_device *device = board->device;
    board->timeline = idle; // start-up is no part of the first frame
    board->buttons = (fly_buttons)~flyi_lacked_buttons(device, FLY_BUTTON_ANY) & FLY_BUTTON_ANY;
    board->buttons |= device->has_touch ? game->pad_buttons & FLY_BUTTON_ANY : 0;
    run->fly = device->engine;
    run->game = *device->game;
    flyi_screen_open(&run->screen, device->panel->width, device->panel->height);
    return true;
}

// Random input tries everything, which nobody need hear about.
static bool should_lament(const flyi_board *board) {
    return !board->run->options->random_input.given;
}

static void limit_buttons(flyi_board *board, fly_latch *latch) {
    for (unsigned i = 0; i < FLYI_LATCH_BUTTONS; i++) {
        fly_buttons button = (fly_buttons)(1U << i);
        if (board->buttons & button || !latch->edges[i]) {
            continue;
        }
        latch->edges[i] = 0;
        if (button & FLY_BUTTON_ANY & ~board->lamented && should_lament(board)) {
            flyi_tell("warning: %s has no %s button%s", board->preset.name, fly_button_name(button),
                      board->device->has_touch ? "; add it to .pad_buttons to get one on screen"
                                               : "");
        }
        board->lamented |= button;
    }
}

static void limit_touches(flyi_board *board, fly_latch *latch) {
    const fly_device *device = board->device;
    if (!device->has_touch && latch->contact_count && !board->lamented_touch &&
        should_lament(board)) {
        board->lamented_touch = true;
        flyi_tell("warning: %s has no touch screen", board->preset.name);
    }
    uint8_t kept = 0;
    for (size_t i = 0; device->has_touch && i < latch->contact_count; i++) {
        if (latch->contacts[i].index == 0 || flyi_tells_fingers_apart(device)) {
            latch->contacts[kept++] = latch->contacts[i];
        }
    }
    latch->contact_count = kept;
}

// No preset has an analogue stick, a mouse, or controls for a second player.
void flyi_board_limit_input(flyi_board *board) {
    if (!board) {
        return;
    }
    fly_engine *fly = board->run->fly;
    fly_latch *latch = fly_engine_latch(fly);
    limit_buttons(board, latch);
    limit_touches(board, latch);
    latch->sticks[0] = latch->sticks[1] = latch->mouse = (fly_point){0};
    latch->wheel = 0;
    for (int32_t player = 1; player < (int32_t)board->run->game.players; player++) {
        fly_latch *other = fly_engine_player_latch(fly, player);
        fly_latch_set_present(other, false);
        memset(other->edges, 0, sizeof other->edges);
    }
}

void flyi_board_touch_to_game(const flyi_board *board, int *x, int *y) {
    int32_t at[] = {*x, *y};
    if (board) {
        flyi_touch_to_logical(board->device, &at[0], &at[1]);
    }
    *x = at[0];
    *y = at[1];
}

void flyi_board_show(flyi_board *board) {
    if (board) {
        flyi_glass_show(&board->glass, board->device->panel, &board->run->screen);
    }
}

void flyi_board_add_stats(const flyi_board *board, char *json, size_t size) {
    size_t brace = strlen(json) - 1;
    if (board) {
        fly_format(json + brace, size - brace, ",\"late_frames\":%lu,\"worst_frame_bytes\":%lu}",
                   (unsigned long)board->late_frames, (unsigned long)board->worst_frame_bytes);
    }
}

void flyi_board_free(flyi_board *board) {
    if (!board) {
        return;
    }
    for (size_t i = 0; i < board->block_count; i++) {
        free(board->blocks[i]);
    }
    flyi_glass_close(&board->glass);
    free(board);
}
