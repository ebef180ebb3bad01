// The other tests mean something only if the simulators do catch these mistakes.
#include "rigs.h"

static test_bench *bench;
static fly_bus bus;

static int start(void **state) {
    bench = test_bench_build(RIG_SHARED_BUS);
    test_bench_start(bench);
    fly_wiring wiring = bench->board.panel.wiring;
    wiring.hz = 1000000;
    return bench->circuit->hardware.open_bus(bench->circuit, &wiring, &bus) != FLY_OK;
}

static void send(uint8_t command, const char *parameters, size_t size) {
    bus.command(bus.user, command, (const uint8_t *)parameters, size);
}

static void assert_caught(const char *words) {
    assert_non_null(strstr(sim_circuit_fault(bench->circuit), words));
}

static void a_missed_delay_is_caught(void **state) {
    send(0x01, NULL, 0);
    bench->circuit->now_us += 100000;
    send(0x11, NULL, 0);
    assert_caught("a missed delay");
}

static void an_exclusive_end_is_caught(void **state) {
    send(0x2A, "\x00\x00\x00\xF0", 4);
    send(0x2C, NULL, 0);
    assert_caught("a bad window");
}

static void too_few_pixels_are_caught(void **state) {
    send(0x2C, "ab", 2);
    send(0x29, NULL, 0);
    assert_caught("cut short");
}

static void too_many_pixels_are_caught(void **state) {
    send(0x2A, "\0\0\0\0", 4);
    send(0x2B, "\0\0\0\0", 4);
    send(0x2C, "abcd", 4);
    assert_caught("more pixels");
}

static void a_reused_buffer_is_caught(void **state) {
    _Alignas(4) uint8_t pixels[4] = {0};
    send(0x2C, NULL, 0);
    bus.write(bus.user, pixels, sizeof pixels);
    pixels[3] = 1;
    bus.wait(bus.user);
    assert_caught("reused");
}

static void two_chip_selects_are_caught(void **state) {
    static const _Alignas(4) uint8_t zeros[4];
    fly_wiring wiring = bench->board.touch.wiring;
    wiring.hz = 1000000;
    fly_bus touch;
    bench->circuit->hardware.open_bus(bench->circuit, &wiring, &touch);
    bus.write(bus.user, zeros, sizeof zeros);
    touch.transfer(touch.user, 0, zeros, 1, NULL, 0);
    assert_caught("two chip selects");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_missed_delay_is_caught, start),
        cmocka_unit_test_setup(an_exclusive_end_is_caught, start),
        cmocka_unit_test_setup(too_few_pixels_are_caught, start),
        cmocka_unit_test_setup(too_many_pixels_are_caught, start),
        cmocka_unit_test_setup(a_reused_buffer_is_caught, start),
        cmocka_unit_test_setup(two_chip_selects_are_caught, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
