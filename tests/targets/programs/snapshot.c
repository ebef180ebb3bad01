// snapshot.c plays a game. If there is no file "snapshot", it writes one halfway; if there is, it
// starts from that. Either way it prints the state's hash at the end.
#include <flywheel/flywheel.h>
#include <flywheel/replay.h>

#include <stdio.h>

enum { HALF = 100 };

static void bounce(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                   const fly_contact *contact) {
    (void)fly, (void)self, (void)contact;
    *(fly_entity *)state = other;
}

static void update(fly_engine *fly, void *state) {
    fly_entity *newest = state;
    if (fly_ticks(fly) % 9 == 0) {
        fly_remove(fly, fly_count(fly, 0) > 5 ? fly_next(fly, 0, 0) : 0);
        *newest = fly_spawn(fly, 0, fly_xy(0, 0));
        fly_set_velocity(fly, *newest, fly_xy(fly_roll(fly, -20, 20), 0));
    }
}

static const fly_entity_type types[] = {{.state_size = sizeof(fly_entity),
                                         .body = {.kind = FLY_BODY_RIGID, .radius = FLY_FIX(4)},
                                         .contact_enter = bounce}};
static const fly_scene_type scenes[] = {{.state_size = sizeof(fly_entity), .update = update}};

FLY_GAME(.width = 32, .height = 32, .scenes = FLY_LIST(scenes), .entities = FLY_LIST(types))

static void run_to(fly_engine *fly, uint32_t ticks) {
    static uint64_t frames;
    while (fly_engine_ticks(fly) < ticks) {
        fly_engine_frame(fly, frames++ * 50000 / 3);
    }
}

int main(void) {
    static _Alignas(8) uint8_t memory[100000];
    static uint8_t snapshot[50000];
    fly_engine *fly;
    if (fly_engine_init(&fly, &fly_main_game, &(fly_port){0}, memory, sizeof memory)) {
        return 1;
    }
    FILE *file = fopen("snapshot", "rb");
    if (file) {
        size_t size = fread(snapshot, 1, sizeof snapshot, file);
        if (fly_snapshot_restore(fly, snapshot, size) || fly_engine_ticks(fly) != HALF) {
            return 1;
        }
    } else {
        run_to(fly, HALF);
        file = fopen("snapshot", "wb");
        if (!file || fly_snapshot_save(fly, snapshot, sizeof snapshot)) {
            return 1;
        }
        fwrite(snapshot, 1, fly_snapshot_size(fly), file);
    }
    fclose(file);
    run_to(fly, 2 * HALF);
    printf("%08lx\n", (unsigned long)fly_engine_state_hash(fly));
    return 0;
}
