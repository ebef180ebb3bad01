// Runs a description that is not FLY_GAME's, and that needs more. It prints the log and the result.
#include <flywheel/flywheel.h>

#include <stdio.h>

static const fly_scene_type scenes[] = {{.name = "only"}};
static const fly_entity_type types[] = {{.body = {.kind = FLY_BODY_RIGID, .radius = FLY_ONE}}};
static const fly_game second = {.scenes = FLY_LIST(scenes), .entities = FLY_LIST(types)};

#ifndef WITHOUT_FLY_GAME
FLY_GAME(.scenes = FLY_LIST(scenes))
#endif

#ifdef WITH_LINK_ALL
FLY_LINK_ALL
#endif

static void print(void *user, fly_log_level level, const char *line) {
    (void)user, (void)level;
    puts(line);
}

int main(void) {
    static _Alignas(8) uint8_t memory[100000];
    fly_engine *fly;
    fly_port port = {.logger.write = print};
    puts(fly_engine_init(&fly, &second, &port, memory, sizeof memory) ? "refused" : "started");
    return 0;
}
