// A best-first search over moves, which prints the first win as a script for seed 1.
#include "finder.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    START_TICK = 60,   // at which start is pressed on the title screen
    ENDING_TICKS = 90, // for which the script goes on after the win
    MAX_WAIT = 2000,   // ticks
    MAX_ATTEMPTS = 200000,
    PLACES = 1 << 20,
    REVISIT_COST = 2,
};

typedef struct attempt {
    const struct attempt *before;
    fly_buttons move;
    int32_t promise;
    void *snapshot; // of its outcome, once it has been gone on from
} attempt;

static fly_game game;
static fly_engine *fly;
static fly_buttons held;
static uint64_t now_us;
static FILE *script;

static attempt attempts[MAX_ATTEMPTS];
static size_t attempt_count;

static void feed(void *user, fly_engine *engine) {
    (void)user;
    fly_latch_buttons(fly_engine_latch(engine), 0, held);
}

static void write_changes(fly_buttons buttons) {
    static const char *const names[] = {"up", "down", "left", "right", "a", "b", "x", "y", "start"};
    for (size_t bit = 0; bit < FLY_COUNT(names); bit++) {
        if ((buttons ^ held) >> bit & 1) {
            fprintf(script, "%u %s %s\n", (unsigned)fly_engine_ticks(fly),
                    buttons >> bit & 1 ? "press" : "release", names[bit]);
        }
    }
}

// In one frame, since drawing costs more than the ticks do.
static void hold(fly_buttons buttons, uint32_t ticks) {
    if (script) {
        write_changes(buttons);
    }
    held = buttons;
    for (uint32_t end = fly_engine_ticks(fly) + ticks; fly_engine_ticks(fly) < end;) {
        uint32_t due = end - fly_engine_ticks(fly);
        now_us += (uint64_t)due * 1000000 / fly_tick_rate(fly);
        fly_engine_frame(fly, now_us);
    }
}

static verdict wait_for_control(void) {
    verdict now = the_finder.judge(fly);
    for (int waited = 0; now.kind == VERDICT_WAITING; waited++) {
        hold(0, 1);
        now = waited < MAX_WAIT ? the_finder.judge(fly) : (verdict){.kind = VERDICT_LOST};
    }
    return now;
}

static verdict make_move(fly_buttons move) {
    hold(move, the_finder.move_ticks);
    return wait_for_control();
}

static void start_game(void *memory, const fly_port *port) {
    if (fly_engine_init(&fly, &game, port, memory, fly_engine_size(&game, port))) {
        fputs("the game does not start\n", stderr);
        exit(1);
    }
    held = 0;
    hold(0, START_TICK);
    hold(FLY_BUTTON_START, 2);
    wait_for_control();
}

static void return_to(const attempt *past) {
    fly_snapshot_restore(fly, past->snapshot, fly_snapshot_size(fly));
}

static void keep(attempt *outcome) {
    outcome->snapshot = malloc(fly_snapshot_size(fly));
    fly_snapshot_save(fly, outcome->snapshot, fly_snapshot_size(fly));
}

// Tries every move. Gives the attempt that wins, if one does.
static const attempt *go_on_from(const attempt *past) {
    static uint16_t visits[PLACES];
    for (size_t i = 0; i < the_finder.moves.count; i++) {
        return_to(past);
        verdict result = make_move(the_finder.moves.items[i]);
        if (result.kind != VERDICT_LOST) {
            int32_t promise = result.progress - REVISIT_COST * visits[result.place % PLACES]++;
            attempts[attempt_count++] = (attempt){past, the_finder.moves.items[i], promise, NULL};
        }
        if (result.kind == VERDICT_WON) {
            return &attempts[attempt_count - 1];
        }
    }
    return NULL;
}

static attempt *most_promising(void) {
    attempt *best = NULL;
    for (attempt *each = attempts; each < attempts + attempt_count; each++) {
        best = !each->snapshot && (!best || each->promise > best->promise) ? each : best;
    }
    return best;
}

static const attempt *search(void) {
    keep(&attempts[attempt_count++]);
    const attempt *win = go_on_from(attempts);
    for (attempt *next; !win && attempt_count + the_finder.moves.count <= MAX_ATTEMPTS &&
                        (next = most_promising());) {
        return_to(next->before);
        make_move(next->move);
        keep(next);
        win = go_on_from(next);
    }
    return win;
}

// Plays from the start to the end of an attempt, with no snapshots.
static verdict play_through(const attempt *last, void *memory, const fly_port *port) {
    static fly_buttons moves[MAX_ATTEMPTS];
    size_t count = 0;
    for (const attempt *each = last; each->before; each = each->before) {
        moves[count++] = each->move;
    }
    start_game(memory, port);
    verdict result = {0};
    while (count) {
        result = make_move(moves[--count]);
    }
    hold(0, ENDING_TICKS);
    return result;
}

int main(void) {
    game = fly_main_game;
    game.max_ticks = START_TICK;
    game.strict_time = true;
    fly_port port = {.seed = 1, .before_update = feed};
    void *memory = malloc(fly_engine_size(&game, &port));
    start_game(memory, &port);
    const attempt *win = search();
    bool won = win && play_through(win, memory, &port).kind == VERDICT_WON;
    if (won) {
        printf("# ticks %u\n# scene %d\n# %s Made by tests/games/finders.\n",
               (unsigned)fly_engine_ticks(fly), (int)fly_current_scene(fly), the_finder.summary);
        script = stdout;
        play_through(win, memory, &port);
    } else {
        fprintf(stderr, "no win was found in %zu attempts\n", attempt_count);
    }
    free(memory);
    return !won;
}
