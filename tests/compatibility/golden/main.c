// Prints what a player would see of every trial, given the pack of courses.
#include "trial.h"

#include <stdio.h>
#include <string.h>

// Physics by itself must show what a game shows, so it is printed only if it differs.
static void print_trial(const trial *each, const fly_pack *pack) {
    report in_game = {0};
    report alone = {0};
    trial_run_in_game(each, pack, &in_game);
    trial_run_alone(each, pack, &alone);
    printf("%s\n%s", each->name, in_game.text);
    if (!alone.text[0] || strncmp(in_game.text, alone.text, strlen(alone.text)) != 0) {
        printf("  but without the engine:\n%s", alone.text);
    }
    printf("\n");
}

int main(int count, char **arguments) {
    static _Alignas(8) uint8_t bytes[16384];
    const fly_pack *pack = (const void *)bytes;
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    size_t size = 0;
    if (file) {
        size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
    }
    if (fly_pack_check(pack, size, NULL) != FLY_OK) {
        fprintf(stderr, "usage: %s courses.flypack\n", arguments[0]);
        return 2;
    }
    const trial_list lists[] = {body_trials, character_trials, platform_trials, query_trials};
    for (size_t list = 0; list < FLY_COUNT(lists); list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            print_trial(&lists[list].items[i], pack);
        }
    }
    return 0;
}
