// The drawing order, which the world keeps from frame to frame, against one worked out afresh.
#include "rig.h"

enum { MOST = 120 };

typedef struct note {
    int32_t scene, layer, born;
    fly_fix y;
} note;

static note drawn[MOST];
static int drawn_count;

static void note_drawing(fly_canvas *canvas, fly_entity self, const void *state) {
    const fly_engine *fly = fly_view(canvas);
    drawn[drawn_count] = *(const note *)state;
    drawn[drawn_count++].y = fly_current_scene(fly) ? 0 : fly_position(fly, self).y;
}

static void stir(fly_engine *fly, void *state) {
    int32_t *births = fly_game_state(fly);
    FLY_EACH (fly, 0, each) {
        int32_t roll = fly_roll(fly, 0, 40);
        if (roll == 0) {
            fly_remove(fly, each);
        } else if (roll == 1) {
            note *own = fly_state(fly, each, 0);
            own->layer = fly_roll(fly, -2, 2);
            fly_set_layer(fly, each, own->layer);
        } else if (roll < 6) {
            fly_set_position(fly, each, fly_xy(0, fly_roll(fly, -9, 9)));
        }
    }
    for (int32_t i = fly_roll(fly, 0, 3); i > 0 && fly_count(fly, 0) < MOST / 4; i--) {
        note *own = fly_state(fly, fly_spawn(fly, 0, fly_xy(0, fly_roll(fly, -9, 9))), 0);
        *own = (note){.scene = fly_current_scene(fly), .born = ++*births};
    }
    if (fly_chance(fly, FLY_FIX(0.05))) {
        fly_current_scene(fly) ? fly_pop_scene(fly) : fly_push_scene(fly, 1);
    }
}

static int64_t key_of(note of) {
    return ((of.scene * 8LL + of.layer) * 64 + of.y / FLY_ONE) * 100000 + of.born;
}

static void entities_go_by_scene_layer_height_and_age(void **state) {
    static const fly_entity_type types[] = {{.state_size = sizeof(note), .draw = note_drawing}};
    static const fly_scene_type scenes[] = {{.sort_by_y = true, .update = stir},
                                            {.see_through = true, .update = stir}};
    const fly_game game = {.width = 16,
                           .height = 16,
                           .state_size = 4,
                           .scenes = FLY_LIST(scenes),
                           .entities = FLY_LIST(types),
                           .capacity.entities = MOST};
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    size_t size = fly_snapshot_size(fly);
    void *snapshot = malloc(size);
    for (int frame = 0; frame < 1000; frame++) {
        if (frame % 50 == 10) {
            fly_snapshot_save(fly, snapshot, size);
        } else if (frame % 50 == 20) {
            assert_int_equal(fly_snapshot_restore(fly, snapshot, size), FLY_OK);
        }
        drawn_count = 0;
        rig_frame(&test);
        assert_int_equal(drawn_count, fly_engine_usage(fly, 0).count);
        for (int i = 1; i < drawn_count; i++) {
            assert_true(key_of(drawn[i - 1]) < key_of(drawn[i]));
        }
    }
    free(snapshot);
    rig_free(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(entities_go_by_scene_layer_height_and_age)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
