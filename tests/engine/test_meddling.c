// A game whose every callback makes random calls, with handles that are live, stale or paused.
// Whatever they do, the engine must keep its promises: who is called, what leaks, and that the run
// is the same in the sync test's twin, in a replay at another frame rate, and after a rewind.
//
// `engine_meddling FIRST COUNT` tries other seeds.
#include "rig.h"

enum { TICKS = 150, KEPT = 16, CALLS_A_TICK = 40, SCENES = 4, QUIET = 3, TYPES = 5, MODES = 3 };

typedef struct memory {
    fly_entity entities[KEPT];
    fly_handle timers[KEPT];
    int32_t calls_left, stopped;
} memory;

static uint32_t first_seed = 1, seed_count = 24;

// Each kind of callback sets its bit, so that the test knows that it reached them all.
static uint32_t reached;

static int32_t any(fly_engine *fly, int32_t count) {
    return fly_roll(fly, 0, count - 1);
}

// Mostly from 0 to `count` - 1, but now and then just outside, or anything at all.
static int32_t wild(fly_engine *fly, int32_t count) {
    static const int32_t extremes[] = {INT32_MIN, INT32_MAX, -1, 255, 256, 65535, 65536};
    int32_t choice = any(fly, 100);
    return choice < (int32_t)FLY_COUNT(extremes) ? extremes[choice]
                                                 : any(fly, count + (choice < 12));
}

static fly_vec2 somewhere(fly_engine *fly) {
    fly_fix x = wild(fly, FLY_FIX(128));
    return fly_vec2_of(x, wild(fly, FLY_FIX(64)));
}

static fly_entity someone(fly_engine *fly, fly_entity self) {
    const memory *game = fly_game_state(fly);
    return any(fly, 3) ? game->entities[any(fly, KEPT)] : self;
}

static void meddle_with_life(fly_engine *fly, fly_entity entity, fly_entity other) {
    memory *game = fly_game_state(fly);
    int32_t choice = any(fly, 12);
    int32_t kept = any(fly, KEPT);
    fly_vec2 at = somewhere(fly);
    if (choice < 4) {
        game->entities[kept] = fly_spawn(fly, wild(fly, TYPES), at);
    } else if (choice < 6) {
        fly_remove(fly, entity);
        assert_false(fly_exists(fly, entity));
    } else if (choice < 8) {
        fly_attach(fly, entity, other);
    } else if (choice < 10) {
        fly_set_enabled(fly, entity, any(fly, 3));
    } else {
        fly_set_mode(fly, entity, wild(fly, MODES));
    }
}

static void meddle_with_motion(fly_engine *fly, fly_entity entity) {
    fly_vec2 at = somewhere(fly);
    switch (any(fly, 8)) {
    case 0:
        fly_set_position(fly, entity, at);
        break;
    case 1:
        fly_teleport(fly, entity, at);
        break;
    case 2:
        fly_follow(fly, entity);
        break;
    case 3:
        fly_drag(fly, entity);
        break;
    case 4:
        fly_body_destroy(fly_physics_of(fly), any(fly, 4) ? 0 : fly_body_of(fly, entity));
        break;
    case 5:
        fly_body_move_and_slide(fly_physics_of(fly), fly_body_of(fly, entity), at);
        break;
    default:
        fly_set_velocity(fly, entity, fly_vec2_sub(at, fly_xy(64, 32)));
    }
}

static void meddle_with_looks(fly_engine *fly, fly_entity entity) {
    fly_vec2 at = somewhere(fly);
    switch (any(fly, 6)) {
    case 0:
        fly_set_sprite(fly, entity, (fly_asset)wild(fly, ANIM_PUFF_BURST + 1));
        break;
    case 1:
        fly_set_frame(fly, entity, wild(fly, 3));
        break;
    case 2:
        fly_set_layer(fly, entity, wild(fly, 3));
        break;
    case 3:
        fly_set_visible(fly, entity, any(fly, 3));
        break;
    case 4:
        fly_emit(fly, &fly_burst_sparks, at);
        break;
    default:
        fly_shake_screen(fly, at.x, at.y);
    }
}

static void meddle_with_time(fly_engine *fly, fly_entity entity) {
    memory *game = fly_game_state(fly);
    fly_handle *timer = &game->timers[any(fly, KEPT)];
    fly_fix seconds = wild(fly, FLY_FIX(0.1));
    int32_t choice = any(fly, 4);
    if (choice < 2) {
        *timer = (choice ? fly_after : fly_every)(fly, any(fly, 3) ? entity : 0, seconds, 0);
    } else {
        fly_cancel_timer(fly, *timer);
    }
}

static void meddle_with_scenes(fly_engine *fly) {
    int32_t choice = any(fly, 100);
    int32_t scene = wild(fly, QUIET - 1);
    int32_t column = wild(fly, 8);
    int32_t row = wild(fly, 4);
    int32_t layer = wild(fly, 3);
    if (choice < 1) {
        fly_switch_scene(fly, scene, (fly_transition_kind)any(fly, 3));
    } else if (choice < 4) {
        fly_push_scene(fly, scene);
    } else if (choice < 7) {
        fly_pop_scene(fly);
    } else if (choice < 11) {
        fly_load_map(fly, (fly_asset)any(fly, MAP_ROOM + 2));
    } else if (choice < 20) {
        (choice % 2 ? fly_save : fly_erase_save)(fly, layer);
    } else {
        fly_tile tile = (fly_tile)wild(fly, 4);
        bool set = fly_set_tile(fly, layer, column, row, tile) == FLY_OK;
        assert_true(!set || fly_get_tile(fly, layer, column, row) == tile);
    }
}

static void meddle(fly_engine *fly, fly_entity self, int callback) {
    memory *game = fly_game_state(fly);
    reached |= 1U << callback;
    while (!game->stopped && game->calls_left > 0 && any(fly, 2)) {
        game->calls_left--;
        fly_entity entity = someone(fly, self);
        int32_t choice = any(fly, 8);
        if (choice < 3) {
            meddle_with_life(fly, entity, someone(fly, 0));
        } else if (choice < 5) {
            meddle_with_motion(fly, entity);
        } else if (choice == 5) {
            meddle_with_looks(fly, entity);
        } else if (choice == 6) {
            meddle_with_time(fly, entity);
        } else {
            meddle_with_scenes(fly);
        }
    }
}

// ---- Callbacks ----

enum { GAME, SCENE_UPDATE, SCENE_CHANGE, SCENE_TIMER, INIT, MODE, UPDATE, CONTACT, EVENT, KINDS };

static bool in_this_scene(const fly_engine *fly, fly_entity entity) {
    bool found = false;
    FLY_EACH (fly, FLY_ANY_TYPE, each) {
        found |= each == entity;
    }
    return found;
}

static void take_turn(fly_engine *fly, fly_entity self, void *state, int callback) {
    assert_true(fly_enabled(fly, self) && in_this_scene(fly, self));
    assert_int_equal(*(fly_entity *)state, self);
    meddle(fly, self, callback);
}

static void init(fly_engine *fly, fly_entity self, void *state, const fly_object *object) {
    assert_int_equal(*(fly_entity *)state, 0);
    *(fly_entity *)state = self;
    meddle(fly, self, INIT);
}

static void update(fly_engine *fly, fly_entity self, void *state) {
    take_turn(fly, self, state, UPDATE);
}

static void change_mode(fly_engine *fly, fly_entity self, void *state) {
    assert_ptr_equal(fly_state(fly, self, FLY_ANY_TYPE), state);
    meddle(fly, self, MODE);
}

static void contact(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                    const fly_contact *met) {
    assert_true(!other || (fly_enabled(fly, other) && in_this_scene(fly, other)));
    take_turn(fly, self, state, CONTACT);
}

static void event(fly_engine *fly, fly_entity self, void *state, int32_t number) {
    take_turn(fly, self, state, EVENT);
}

static void draw(fly_canvas *canvas, fly_entity self, const void *state) {
    assert_true(fly_visible(fly_view(canvas), self) && in_this_scene(fly_view(canvas), self));
    fly_draw_sprite(canvas, self, NULL);
}

static void init_game(fly_engine *fly, void *state) {
    ((memory *)state)->calls_left = CALLS_A_TICK;
    for (int i = 0; i < 8; i++) {
        meddle(fly, 0, GAME);
    }
}

static void update_scene(fly_engine *fly, void *state) {
    memory *game = fly_game_state(fly);
    game->calls_left = CALLS_A_TICK;
    FLY_EACH (fly, FLY_ANY_TYPE, each) {
        fly_entity parent = fly_parent(fly, each);
        assert_true(!parent || in_this_scene(fly, parent));
        assert_true(fly_enabled(fly, each) || !fly_body_of(fly, each));
    }
    if (fly_held(fly, FLY_BUTTON_SELECT) && !game->stopped) {
        game->stopped = true;
        fly_switch_scene(fly, QUIET, FLY_TRANSITION_NONE);
    }
    meddle(fly, 0, SCENE_UPDATE);
    meddle(fly, 0, SCENE_UPDATE);
}

static void change_scene(fly_engine *fly, void *state) {
    assert_ptr_equal(fly_scene_state(fly), state);
    meddle(fly, 0, SCENE_CHANGE);
    meddle(fly, 0, SCENE_CHANGE);
}

static void scene_timer(fly_engine *fly, void *state, int32_t number) {
    meddle(fly, 0, SCENE_TIMER);
}

static const fly_mode modes[MODES] = {
    {change_mode, update, change_mode}, {change_mode, NULL, change_mode}, {NULL, update, NULL}};

#define MEDDLER                                                                                    \
    .state_size = sizeof(fly_entity), .modes = FLY_LIST(modes), .init = init, .update = update,    \
    .contact_enter = contact, .contact_stay = contact, .contact_exit = contact, .timer = event,    \
    .animate = event

static const fly_entity_type types[TYPES] = {
    {MEDDLER, .sprite = ANIM_PUFF, .draw = draw},
    {MEDDLER, .name = "crate", .body.kind = FLY_BODY_RIGID},
    {MEDDLER, .sprite = ANIM_BLINK, .body.kind = FLY_BODY_KINEMATIC},
    {MEDDLER, .body = {.kind = FLY_BODY_SENSOR, .radius = FLY_FIX(12)}},
    {MEDDLER, .sprite = IMAGE_BLINK, .body.kind = FLY_BODY_PLATFORM},
};

#define STAGE                                                                                      \
    .init = change_scene, .pause = change_scene, .resume = change_scene, .exit = change_scene,     \
    .update = update_scene, .timer = scene_timer

static const fly_scene_type scenes[SCENES] = {
    {STAGE, .map = MAP_ROOM, .gravity = {0, FLY_FIX(300)}, .state_size = 12, .sort_by_y = true},
    {STAGE, .see_through = true, .state_size = 40},
    {STAGE, .map = MAP_ROOM},
    [QUIET] = {0},
};

static const fly_save_type saves[] = {{"one", 1, 4, 0}, {"two", 1, 12, 0}};

static fly_game meddlers(uint32_t seed) {
    return (fly_game){.width = 64,
                      .height = 32,
                      .pack = fixture_pack,
                      .scenes = FLY_LIST(scenes),
                      .entities = FLY_LIST(types),
                      .saves = FLY_LIST(saves),
                      .state_size = sizeof(memory),
                      .init = init_game,
                      .variable_step = seed % 3 == 0,
                      .transition_ms = 40,
                      .capacity = {.entities = 24, .bodies = 14, .timers = 8, .tile_edits = 5}};
}

// ---- The runs ----

static uint8_t tape[1 << 16];
static uint32_t hashes[4 * TICKS], updates;

// Fingers wander, and now and then land as far off the screen as a recording can say.
static void touch_about(void *user, fly_engine *fly) {
    uint32_t noise = fly_engine_state_hash(fly);
    if (noise % 5) {
        fly_latch_touch(fly_engine_latch(fly), noise >> 4 & 1,
                        noise % 13 ? (int32_t)(noise >> 8 & 63) : INT16_MIN, noise >> 16 & 31);
    } else {
        fly_latch_lose_focus(fly_engine_latch(fly));
    }
}

static void note_hash(void *user, fly_engine *fly) {
    assert_true(updates < FLY_COUNT(hashes));
    hashes[updates++] = fly_engine_state_hash(fly);
}

static void assert_nothing_is_left(rig *test) {
    for (int i = 0; i < 20 && fly_current_scene(test->fly) != QUIET; i++) {
        rig_hold(test, FLY_BUTTON_SELECT);
        rig_run(test, 1);
    }
    for (int32_t i = 0; strcmp(fly_engine_usage(test->fly, i).name, "particles") != 0; i++) {
        assert_int_equal(fly_engine_usage(test->fly, i).count, 0);
    }
}

static void play_twice_over(const fly_game *game, uint32_t seed, fly_buffer *recording) {
    rig test = {.port = {.seed = seed,
                         .frame_rate = seed % 2 ? 100 : 25,
                         .before_update = touch_about,
                         .after_update = note_hash}};
    fly_engine *fly = rig_start(&test, game);
    void *twin = malloc(fly_sync_test_size(fly));
    assert_int_equal(fly_sync_test_start(fly, twin, fly_sync_test_size(fly)), FLY_OK);
    assert_int_equal(fly_record_start(fly, fly_buffer_sink(recording), 1), FLY_OK);
    updates = 0;
    fly_engine_stop_at(fly, TICKS);
    if (fly_engine_run(fly) != FLY_OK) {
        fail_msg("seed %u: %s", seed, test.log.text);
    }
    free(twin);
    rig_free(&test);
}

static void replay_with_rewinds(const fly_game *game, uint32_t seed, fly_buffer *recording) {
    static uint64_t past[1 << 14];
    rig test = {0};
    fly_engine *fly = rig_start(&test, game);
    assert_int_equal(fly_replay_start(fly, fly_buffer_source(recording)), FLY_OK);
    assert_int_equal(fly_rewind_start(fly, past, sizeof past), FLY_OK);
    for (uint32_t frame = 1; rig_frame(&test); frame++) {
        if (frame % 17 == 0) {
            assert_int_equal(fly_rewind(fly, 1 + frame % 5), 1 + frame % 5);
        }
    }
    if (fly_engine_finish(fly) != FLY_OK) {
        fail_msg("seed %u: %s", seed, test.log.text);
    }
    assert_int_equal(fly_engine_state_hash(fly), hashes[updates - 1]);

    // Another engine takes it up from a snapshot, with none of the optional parts linked yet.
    rig heir = {0};
    assert_int_equal(fly_snapshot_save(fly, past, sizeof past), FLY_OK);
    assert_int_equal(fly_snapshot_restore(rig_start(&heir, game), past, sizeof past), FLY_OK);
    assert_nothing_is_left(&heir);
    rig_free(&heir);
    rig_free(&test);
}

static void any_call_from_any_callback_is_safe_and_repeatable(void **state) {
    for (uint32_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        fly_game game = meddlers(seed);
        fly_buffer recording = {tape, 0, sizeof tape};
        play_twice_over(&game, seed, &recording);
        replay_with_rewinds(&game, seed, &recording);
    }
    assert_int_equal(reached, (1U << KINDS) - 1);
}

int main(int argc, char **argv) {
    if (argc == 3) {
        first_seed = (uint32_t)strtoul(argv[1], NULL, 10);
        seed_count = (uint32_t)strtoul(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_call_from_any_callback_is_safe_and_repeatable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
