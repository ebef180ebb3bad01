// Prints the quickest of some winning games as an input script:
//
//     build/tests/bin/bricks_script 200 > tests/games/bricks.script
#include "player.h"

#include <stdlib.h>

// The ticks that a win took, or `limit`.
static uint32_t play(uint32_t style, uint32_t limit, FILE *script) {
    player self = {.script = script};
    fly_random_seed(&self.style, style);
    fly_port port = {.seed = 1, .user = &self, .before_update = play_by_touch};
    size_t size = fly_engine_size(&fly_main_game, &port);
    void *memory = malloc(size);
    fly_engine *fly;
    uint32_t ticks = limit;
    if (fly_engine_init(&fly, &fly_main_game, &port, memory, size) == FLY_OK) {
        for (uint64_t now_us = 0; fly_engine_ticks(fly) < ticks; now_us += 66000) {
            fly_engine_frame(fly, now_us);
            ticks = fly_current_scene(fly) == WON ? fly_engine_ticks(fly) : ticks;
        }
    }
    free(memory);
    return ticks;
}

int main(int count, char **arguments) {
    const uint32_t never = 40000;
    uint32_t tries = count > 1 ? (uint32_t)strtoul(arguments[1], NULL, 10) : 1;
    uint32_t best = 0;
    uint32_t least = never;
    for (uint32_t style = 0; style < tries; style++) {
        uint32_t ticks = play(style, least, NULL);
        best = ticks < least ? style : best;
        least = ticks < least ? ticks : least;
    }
    if (least == never) {
        fputs("no game was won\n", stderr);
        return 1;
    }
    printf("# ticks %u\n# scene %d\n", least + 90, WON);
    puts("# Wins by touch alone. Made by tests/bricks/write_script.c.");
    play(best, never, stdout);
    return 0;
}
