#include "rigs.h"

#include "drivers/buttons.h"

#include <flywheel/input.h>

static flyi_buttons buttons;
static test_bench *bench;

static fly_result start(void) {
    return flyi_buttons_init(&buttons, &bench->board, &bench->circuit->hardware,
                             &bench->board.panel.logger);
}

static uint32_t next_frame(void) {
    bench->circuit->now_us += 16667;
    uint32_t held = flyi_buttons_read(&buttons, 0);
    assert_no_fault(bench);
    return held;
}

// From the top left, as M5Stack's library has them. A tilde is a key with no character.
static void press_on_cardputer(int cap) {
    static const char *const rows[] = {"`1234567890-=\b", "\tqwertyuiop[]\\", "~~asdfghjkl;'\n",
                                       "~~~zxcvbnm,./ "};
    static const int inputs[] = {13, 15, 3, 4, 5, 6, 7};
    for (int y = 0; y < 4; y++) {
        const char *found = strchr(rows[y], cap);
        int x = found ? (int)(found - rows[y]) : 0;
        bench->circuit->grid[3 - y + (x % 2 ? 0 : 4)] |= (uint64_t)(found != NULL) << inputs[x / 2];
    }
}

static void each_key_of_a_preset_holds_its_button(void **state) {
    static const int rigs[] = {RIG_CARDPUTER, RIG_T_DECK, RIG_PICOCALC};
    static const char *const caps[] = {";.,/zxas\n\b", "wsadlkoi\n\b", "\xB5\xB6\xB4\xB7][=-\n\b"};
    for (int i = 0; i < 3; i++) {
        bench = test_bench_build(rigs[i]);
        assert_int_equal(start(), FLY_OK);
        assert_int_equal(next_frame(), 0);
        for (int button = 0; button < FLY_BUTTON_COUNT; button++) {
            int cap = (uint8_t)caps[i][button];
            if (i) {
                sim_keyboard_set(&bench->circuit->keyboard, 'q', true);
                sim_keyboard_set(&bench->circuit->keyboard, cap, true);
            } else {
                press_on_cardputer('q');
                press_on_cardputer(cap);
            }
            assert_int_equal(next_frame(), (2 << button) - 1);
        }
    }
}

static void a_matrix_tells_apart_keys_on_one_input(void **state) {
    bench = test_bench_build(RIG_T_DISPLAY);
    bench->board.keyboard = (fly_board_keyboard){&fly_keys_matrix, {FLY_GPIO(25), FLY_GPIO(26)}};
    memcpy(bench->circuit->schematic.key_lines, bench->board.keyboard.lines, 2 * sizeof(fly_pin));
    bench->board.buttons.left = (fly_board_button){FLY_GPIO(32), .key = FLY_KEY(0)};
    bench->board.buttons.right = (fly_board_button){FLY_GPIO(32), .key = FLY_KEY(1)};
    assert_int_equal(start(), FLY_OK);
    for (int held = 0; held < 4; held++) {
        bench->circuit->grid[0] = (uint64_t)(held & 1) << 32;
        bench->circuit->grid[1] = (uint64_t)(held >> 1) << 32;
        bench->circuit->inputs[35] = 0;
        assert_int_equal(next_frame(), FLY_BUTTON_A | held * FLY_BUTTON_LEFT);
    }
}

static void a_pin_expander_holds_a_button_with_a_zero(void **state) {
    bench = test_bench_build(RIG_T_DECK);
    bench->circuit->keyboard.kind = SIM_PCF8574;
    bench->board.keyboard.wiring.address = 0x20;
    bench->board.keyboard.size = 1;
    bench->board.keyboard.start.count = 0;
    bench->board.buttons = (fly_board_buttons){.a.key = FLY_KEY(0), .b.key = FLY_KEY(7)};
    assert_int_equal(start(), FLY_OK);
    sim_keyboard_set(&bench->circuit->keyboard, '7', true);
    assert_int_equal(next_frame(), FLY_BUTTON_B);
}

static void two_taps_between_polls_are_both_seen(void **state) {
    bench = test_bench_build(RIG_PICOCALC);
    assert_int_equal(start(), FLY_OK);
    for (int i = 0; i < 4; i++) {
        sim_keyboard_set(&bench->circuit->keyboard, ']', i % 2 == 0);
    }
    for (int i = 0; i < 6; i++) {
        assert_int_equal(next_frame(), i == 0 || i == 2 ? FLY_BUTTON_A : 0);
    }
}

static void a_keyboard_that_fails_lets_go_and_is_set_up_again(void **state) {
    bench = test_bench_build(RIG_T_DECK);
    sim_keyboard *keyboard = &bench->circuit->keyboard;
    assert_int_equal(start(), FLY_OK);
    sim_keyboard_set(keyboard, 'w', true);
    assert_int_equal(next_frame(), FLY_BUTTON_UP);
    keyboard->dead = true;
    keyboard->transfers = 0;
    for (int frame = 0; frame < 70; frame++) {
        assert_int_equal(next_frame(), 0);
    }
    assert_int_equal(keyboard->transfers, 3);
    assert_int_equal(bench->log.lines, 1);
    keyboard->dead = false;
    bench->circuit->now_us += 500000;
    assert_int_equal(next_frame(), FLY_BUTTON_UP);
}

#define assert_refused(rig, change, words)                                                         \
    do {                                                                                           \
        bench = test_bench_build(rig);                                                             \
        bench->board.change;                                                                       \
        assert_int_equal(start(), FLY_ERROR_ARGUMENT);                                             \
        assert_logged(&bench->log, words);                                                         \
    } while (0)

static void a_wrong_setting_is_named(void **state) {
    assert_refused(RIG_CARDPUTER, buttons.x.key = 5, "buttons.x: a key is written as FLY_KEY");
    assert_refused(RIG_CARDPUTER, keyboard.driver = NULL, "needs keyboard.driver");
    assert_refused(RIG_CARDPUTER, buttons.y.key = FLY_KEY(8),
                   "buttons.y: this keyboard needs a key below 8");
    assert_refused(RIG_CARDPUTER, buttons.y.pin = 0, "and a pin");
    assert_refused(RIG_CARDPUTER, keyboard.lines[1] = FLY_GPIO(77), "keyboard.lines");
    assert_refused(RIG_T_DECK, keyboard.size = 9, "keyboard.size");
    assert_refused(RIG_T_DECK, keyboard.size = 4, "buttons.a: this keyboard needs a key below 32");
    assert_refused(RIG_PICOCALC, keyboard.wiring.address = 0, "needs an address");
    assert_refused(RIG_CORE2, buttons.a.printed = 4, "buttons.a: printed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_of_a_preset_holds_its_button),
        cmocka_unit_test(a_matrix_tells_apart_keys_on_one_input),
        cmocka_unit_test(a_pin_expander_holds_a_button_with_a_zero),
        cmocka_unit_test(two_taps_between_polls_are_both_seen),
        cmocka_unit_test(a_keyboard_that_fails_lets_go_and_is_set_up_again),
        cmocka_unit_test(a_wrong_setting_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
