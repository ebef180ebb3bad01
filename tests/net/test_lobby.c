// The ready lobby, as people use it: by buttons and touches, reading what the screen says.
#include "table.h"

#include <flywheel/flywheel.h>

enum { TITLE, LOBBY, MATCH };
enum { MOST_WIDTH = 320, MOST_HEIGHT = 240, MOST_SCREENS = 3, LINE = 7 };

// Which pixels are light, as on a screen of one colour.
typedef struct screen {
    int width, height;
    bool light[MOST_HEIGHT][MOST_WIDTH];
} screen;

static screen screens[MOST_SCREENS];

static fly_result take_strip(void *user, const fly_strip *strip) {
    screen *glass = user;
    const uint8_t *pixel = strip->pixels;
    for (int y = strip->y; y < strip->y + strip->height; y++) {
        for (int x = 0; x < strip->window.width; x++, pixel += 2) {
            glass->light[y][strip->window.x + x] = pixel[0] & 4; // the top bit of green
        }
    }
    return FLY_OK;
}

static fly_display display_of(screen *glass, int width, int height) {
    *glass = (screen){.width = width, .height = height};
    return (fly_display){.user = glass, .width = width, .height = height, .write = take_strip};
}

static fly_engine *start_alone(const fly_game *game, const fly_port *port, void **memory) {
    fly_engine *fly;
    size_t size = fly_engine_size(game, port);
    *memory = malloc(size);
    assert_int_equal(fly_engine_init(&fly, game, port, *memory, size), FLY_OK);
    return fly;
}

// ---- Reading a screen ----

static const char *sought;
static uint8_t sought_scale;

static void draw_sought(fly_canvas *canvas, const void *state) {
    fly_draw_text(canvas, fly_xy(0, 0), &(fly_text_style){.scale = sought_scale}, "%s", sought);
}

static bool lies_at(const screen *glass, const screen *words, int left, int top) {
    bool inverted = glass->light[top][left] != words->light[0][0];
    for (int y = 0; y < words->height; y++) {
        for (int x = 0; x < words->width; x++) {
            if ((glass->light[top + y][left + x] != words->light[y][x]) != inverted) {
                return false;
            }
        }
    }
    return true;
}

// Whether the whole of some text shows, and where its middle is.
static bool find(const screen *glass, const char *text, fly_point *middle) {
    static const fly_scene_type scenes[] = {{.draw = draw_sought}};
    static screen words;
    sought = text;
    for (sought_scale = 1; sought_scale <= 2; sought_scale++) {
        int width = (6 * (int)strlen(text) - 1) * sought_scale;
        fly_game game = {.width = width, .height = LINE * sought_scale, .scenes = FLY_LIST(scenes)};
        void *memory;
        fly_port port = {.display = display_of(&words, game.width, game.height)};
        fly_engine_frame(start_alone(&game, &port, &memory), 0);
        free(memory);
        for (int y = 0; y + words.height <= glass->height; y++) {
            for (int x = 0; x + width <= glass->width; x++) {
                if (lies_at(glass, &words, x, y)) {
                    *middle = (fly_point){(int16_t)(x + width / 2), (int16_t)(y + LINE / 2)};
                    return true;
                }
            }
        }
    }
    return false;
}

static bool shows(int index, const char *text) {
    return find(&screens[index], text, &(fly_point){0});
}

// ---- A game with a lobby, and someone who plays it ----

static void update_title(fly_engine *fly, void *state) {
    if (fly_in_match(fly)) {
        fly_switch_scene(fly, MATCH, FLY_TRANSITION_NONE);
    } else if (fly_pressed(fly, FLY_BUTTON_A)) {
        fly_push_scene(fly, LOBBY);
    }
}

static void update_match(fly_engine *fly, void *state) {
    if (!fly_in_match(fly)) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_NONE);
    }
}

static fly_game lobby_game(int width, int height) {
    static const fly_scene_type scenes[] = {
        {.update = update_title}, FLY_LOBBY_SCENE, {.update = update_match}};
    return (fly_game){.title = "Lobby",
                      .width = width,
                      .height = height,
                      .players = 3,
                      .scenes = FLY_LIST(scenes)};
}

static void press(table *net, int index, fly_buttons button) {
    fly_latch_buttons(fly_engine_latch(net->peers[index].fly), 0, button);
    fly_latch_buttons(fly_engine_latch(net->peers[index].fly), 0, 0);
    table_run(net, 60);
}

// Presses the button that is so many below the cursor.
static void choose(table *net, int index, int below) {
    for (int i = 0; i < below; i++) {
        press(net, index, FLY_BUTTON_DOWN);
    }
    press(net, index, FLY_BUTTON_A);
}

static void put_finger(table *net, int index, const char *text) {
    fly_point at = {0};
    assert_true(find(&screens[index], text, &at));
    fly_latch_touch(fly_engine_latch(net->peers[index].fly), 0, at.x, at.y);
    table_run(net, 40);
}

static void tap(table *net, int index, const char *text) {
    put_finger(net, index, text);
    fly_latch_lift(fly_engine_latch(net->peers[index].fly), 0);
    table_run(net, 40);
}

static fly_engine *seat(table *net, int index, fly_game game) {
    peer *own = &net->peers[index];
    own->game = game;
    own->hands_off = true;
    own->display = display_of(&screens[index], game.width, game.height);
    return table_seat(net, index);
}

static void open_lobby(table *net, int index, fly_game game) {
    seat(net, index, game);
    press(net, index, FLY_BUTTON_A);
}

// So many, on the smallest screens, of whom the first is hosting.
static table *gather(int count) {
    table *net = table_make((weather){.delay_ms = 20}, 1);
    for (int i = 0; i < count; i++) {
        open_lobby(net, i, lobby_game(128, 64));
    }
    choose(net, 0, 0);
    return net;
}

static void join_first(table *net, int index, bool only_watch) {
    choose(net, index, 1 + only_watch);
    choose(net, index, 0);
    table_run(net, 1000);
}

static int scene_of(const table *net, int index) {
    return fly_current_scene(net->peers[index].fly);
}

// ---- Tests ----

static void it_leaves_the_network_alone_until_the_player_chooses(void **state) {
    table *net = table_make((weather){0}, 1);
    open_lobby(net, 0, lobby_game(128, 64));
    press(net, 0, FLY_BUTTON_B);
    assert_int_equal(scene_of(net, 0), TITLE);
    press(net, 0, FLY_BUTTON_A);
    press(net, 0, FLY_BUTTON_UP);
    table_run(net, 500);
    assert_int_equal(scene_of(net, 0), LOBBY);
    press(net, 0, FLY_BUTTON_A);
    assert_int_equal(scene_of(net, 0), TITLE);
    assert_int_equal(net->peers[0].link_calls, 0);
    table_free(net);
}

static void buttons_host_join_watch_and_start_a_match(void **state) {
    table *net = gather(3);
    join_first(net, 1, false);
    join_first(net, 2, true);
    assert_true(shows(1, "Waiting for the host"));
    assert_int_equal(table_status(net, 0).players, 2);
    assert_int_equal(scene_of(net, 0), LOBBY);
    choose(net, 0, 0);
    table_run(net, 1000);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(scene_of(net, i), MATCH);
        assert_int_equal(fly_local_player(net->peers[i].fly), i < 2 ? i : -1);
    }
    table_free(net);
}

static void touch_sets_up_a_match_on_screens_of_every_size(void **state) {
    static const fly_point sizes[] = {{128, 64}, {160, 128}, {135, 240}, {320, 240}};
    for (const fly_point *size = sizes; size < sizes + FLY_COUNT(sizes); size++) {
        table *net = table_make((weather){.delay_ms = 5}, 1);
        open_lobby(net, 0, lobby_game(size->x, size->y));
        open_lobby(net, 1, lobby_game(size->x, size->y));
        tap(net, 0, "Host a match");
        tap(net, 1, "Join a match");
        table_run(net, 100);
        char text[32];
        snprintf(text, sizeof text, "%04d  1/3  waiting", table_status(net, 0).code);
        tap(net, 1, text);
        table_run(net, 400);
        snprintf(text, sizeof text, "Match %04d", table_status(net, 0).code);
        assert_true(shows(0, text) && shows(1, text) && shows(1, "Waiting for the host"));
        tap(net, 0, "Start");
        table_run(net, 400);
        assert_int_equal(scene_of(net, 1), MATCH);
        table_free(net);
    }
}

static void a_finger_that_slides_off_a_button_presses_nothing(void **state) {
    table *net = table_make((weather){0}, 1);
    open_lobby(net, 0, lobby_game(128, 64));
    put_finger(net, 0, "Host a match");
    tap(net, 0, "Join a match");
    assert_int_equal(table_status(net, 0).phase, FLY_NET_IDLE);
    table_free(net);
}

static void an_empty_row_joins_the_match_that_comes_to_fill_it(void **state) {
    table *net = table_make((weather){.delay_ms = 20}, 1);
    open_lobby(net, 0, lobby_game(128, 64));
    open_lobby(net, 1, lobby_game(128, 64));
    join_first(net, 1, false);
    assert_true(shows(1, "Looking for a match"));
    choose(net, 0, 0);
    table_run(net, 2000);
    assert_int_equal(table_status(net, 0).players, 2);
    table_free(net);
}

static void going_back_gives_up_a_seat_and_ends_a_match(void **state) {
    table *net = gather(3);
    join_first(net, 1, false);
    press(net, 1, FLY_BUTTON_B);
    table_run(net, 500);
    assert_int_equal(table_status(net, 1).phase, FLY_NET_FINDING);
    assert_int_equal(table_status(net, 0).players, 1);
    join_first(net, 2, false);
    choose(net, 0, 1);
    table_run(net, 500);
    assert_int_equal(table_status(net, 0).phase, FLY_NET_IDLE);
    assert_true(shows(2, "The host has left"));
    table_free(net);
}

static void it_says_why_a_join_was_refused(void **state) {
    table *net = gather(1);
    fly_game newer = lobby_game(128, 64);
    newer.version = 2;
    open_lobby(net, 1, newer);
    join_first(net, 1, false);
    assert_true(shows(1, "Not the same version"));
    table_free(net);
}

static void it_says_why_the_last_match_was_lost(void **state) {
    table *net = gather(2);
    join_first(net, 1, false);
    choose(net, 0, 0);
    table_run(net, 500);
    net->peers[0].cut_off = true;
    table_run(net, 6000);
    assert_int_equal(scene_of(net, 1), TITLE);
    press(net, 1, FLY_BUTTON_A);
    assert_true(shows(1, "The host went silent"));
    table_free(net);
}

static void it_says_when_there_is_no_link(void **state) {
    fly_game game = lobby_game(128, 64);
    void *memory;
    fly_engine *fly =
        start_alone(&game, &(fly_port){.display = display_of(&screens[0], 128, 64)}, &memory);
    for (uint64_t frame = 0; frame < 12; frame++) {
        fly_latch_buttons(fly_engine_latch(fly), 0, frame % 4 == 1 ? FLY_BUTTON_A : 0);
        fly_engine_frame(fly, frame * 16667);
        assert_int_equal(shows(0, "No network here"), frame > 0);
    }
    free(memory);
}

static size_t fail_to_open(void *user, fly_address *from, void *bytes, size_t capacity) {
    fly_net_leave(*(fly_engine **)user);
    return 0;
}

static void send_nothing(void *user, const fly_address *to, const void *bytes, size_t size) {}

// As when another program has the port, a radio cannot start or a relay refuses.
static void it_says_when_the_link_cannot_open(void **state) {
    fly_game game = lobby_game(128, 64);
    for (int finds = 0; finds < 2; finds++) {
        void *memory;
        fly_engine *fly =
            start_alone(&game, &(fly_port){.display = display_of(&screens[0], 128, 64)}, &memory);
        void *net_memory = malloc(fly_net_size(fly));
        fly_net_desc desc = {.link = {&fly, send_nothing, fail_to_open}};
        assert_int_equal(fly_net_attach(fly, &desc, net_memory, fly_net_size(fly)), FLY_OK);
        const fly_buttons presses[16] = {
            [1] = FLY_BUTTON_A, [5] = finds ? FLY_BUTTON_DOWN : 0, [9] = FLY_BUTTON_A};
        for (uint64_t frame = 0; frame < FLY_COUNT(presses); frame++) {
            assert_true(frame != 8 || !shows(0, "Could not connect"));
            fly_latch_buttons(fly_engine_latch(fly), 0, presses[frame]);
            fly_engine_frame(fly, frame * 16667);
        }
        assert_true(shows(0, "Could not connect"));
        free(net_memory);
        free(memory);
    }
}

static void as_the_first_scene_it_gives_way_to_the_match(void **state) {
    static const fly_scene_type plain = {0};
    static const fly_scene_type *const scenes[] = {&fly_lobby_scene, &plain};
    fly_game game = {.title = "First", .width = 128, .height = 64, .players = 2};
    game.scenes.pointers = scenes;
    game.scenes.count = 2;
    table *net = table_make((weather){0}, 1);
    seat(net, 0, game);
    choose(net, 0, 0);
    choose(net, 0, 0);
    table_run(net, 200);
    assert_true(fly_in_match(net->peers[0].fly));
    assert_int_equal(scene_of(net, 0), 1);
    table_free(net);
}

static void a_visit_passes_the_sync_test_and_replays_with_no_network(void **state) {
    static uint8_t bytes[1 << 14];
    fly_buffer tape = {bytes, 0, sizeof bytes};
    table *net = gather(1);
    fly_engine *visitor = seat(net, 1, lobby_game(128, 64));
    void *scratch = malloc(fly_sync_test_size(visitor));
    assert_int_equal(fly_sync_test_start(visitor, scratch, fly_sync_test_size(visitor)), FLY_OK);
    assert_int_equal(fly_record_start(visitor, fly_buffer_sink(&tape), 1), FLY_OK);
    press(net, 1, FLY_BUTTON_A);
    join_first(net, 1, false);
    assert_int_equal(table_status(net, 0).players, 2);
    press(net, 1, FLY_BUTTON_B);
    press(net, 1, FLY_BUTTON_DOWN);
    assert_int_equal(fly_engine_finish(visitor), FLY_OK);

    void *memory;
    fly_engine *replay = start_alone(&net->peers[1].game, &(fly_port){0}, &memory);
    assert_int_equal(fly_replay_start(replay, fly_buffer_source(&tape)), FLY_OK);
    for (uint64_t now_us = 0; fly_engine_frame(replay, now_us); now_us += 66667) {
    }
    assert_int_equal(fly_engine_finish(replay), FLY_OK);
    assert_int_equal(fly_engine_state_hash(replay), fly_engine_state_hash(visitor));
    free(memory);
    free(scratch);
    table_free(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_leaves_the_network_alone_until_the_player_chooses),
        cmocka_unit_test(buttons_host_join_watch_and_start_a_match),
        cmocka_unit_test(touch_sets_up_a_match_on_screens_of_every_size),
        cmocka_unit_test(a_finger_that_slides_off_a_button_presses_nothing),
        cmocka_unit_test(an_empty_row_joins_the_match_that_comes_to_fill_it),
        cmocka_unit_test(going_back_gives_up_a_seat_and_ends_a_match),
        cmocka_unit_test(it_says_why_a_join_was_refused),
        cmocka_unit_test(it_says_why_the_last_match_was_lost),
        cmocka_unit_test(it_says_when_there_is_no_link),
        cmocka_unit_test(it_says_when_the_link_cannot_open),
        cmocka_unit_test(as_the_first_scene_it_gives_way_to_the_match),
        cmocka_unit_test(a_visit_passes_the_sync_test_and_replays_with_no_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
