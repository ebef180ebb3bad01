#include "rigs.h"

#include "drivers/wiring.h"

test_bench *test_bench_build(int rig) {
    static test_bench bench;
    bench = (test_bench){.board = *test_rigs[rig].board,
                         .circuit = sim_circuit_build(&test_rigs[rig].schematic)};
    bench.board.panel.logger = test_logger(&bench.log);
    return &bench;
}

fly_result test_bench_try(test_bench *bench) {
    const fly_hardware *hardware = &bench->circuit->hardware;
    for (const fly_pin *pin = bench->board.hold_high; *pin; pin++) {
        hardware->set_pin(hardware->user, *pin, FLY_PIN_HIGH);
    }
    FLYI_TRY(
        flyi_power_init(&bench->power, &bench->board.power, hardware, &bench->board.panel.logger));
    fly_result result = fly_panel_init(&bench->panel, &bench->board.panel, hardware, bench->memory,
                                       sizeof bench->memory);
    bench->display = fly_panel_display(bench->panel);
    return result;
}

void test_bench_start(test_bench *bench) {
    fly_result result = test_bench_try(bench);
    assert_string_equal(bench->log.text, "");
    assert_int_equal(result, FLY_OK);
    assert_no_fault(bench);
}

int test_pattern(const fly_display *display, int x, int y) {
    uint32_t noise = (uint32_t)(x * 7919 + y * 104729 + x * y) * 2654435761U >> 16;
    if (display->format == FLY_MONO_PAGES) {
        return noise & 256 ? 0xFFFF : 0;
    }
    if (display->format == FLY_RGB444) {
        noise &= 0xF79E;
        noise |= (noise >> 4 & 0x0861);
    }
    return (int)noise;
}

static void put_pixel(uint8_t *bytes, fly_pixel_format format, int width, int x, int y, int color) {
    int at = y * width + x;
    if (format == FLY_MONO_PAGES) {
        bytes[x] |= (uint8_t)((color == 0xFFFF) << y);
    } else if (format == FLY_RGB444) {
        const int nibbles[] = {color >> 12, color >> 7 & 15, color >> 1 & 15};
        for (int i = 0; i < 3; i++) {
            bytes[(at * 3 + i) / 2] |= (uint8_t)(nibbles[i] << ((at * 3 + i) % 2 ? 0 : 4));
        }
    } else {
        bytes[at * 2] = (uint8_t)(color >> 8);
        bytes[at * 2 + 1] = (uint8_t)color;
    }
}

fly_result test_bench_fill(test_bench *bench, fly_area window, int color) {
    static _Alignas(4) uint8_t buffers[2][480 * 8 * 2];
    static int turn;
    const fly_display *display = &bench->display;
    int bits = display->format == FLY_MONO_PAGES ? 1 : display->format == FLY_RGB444 ? 12 : 16;
    fly_result result = FLY_OK;
    for (int top = window.y; top < window.y + window.height && result == FLY_OK; top += 8) {
        int height = fly_min(8, window.y + window.height - top);
        uint8_t *bytes = buffers[turn ^= 1];
        fly_strip strip = {window, top, height, bytes, (size_t)(window.width * height * bits / 8)};
        memset(bytes, 0, strip.size);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < window.width; x++) {
                put_pixel(bytes, display->format, window.width, x, y,
                          color < 0 ? test_pattern(display, window.x + x, top + y) : color);
            }
        }
        result = display->write(display->user, &strip);
    }
    return result;
}

int test_bench_pixel(const test_bench *bench, int x, int y) {
    return sim_panel_turned_pixel(&bench->circuit->panel, bench->board.panel.rotation, x, y);
}

void test_bench_touch(test_bench *bench, int x, int y) {
    sim_circuit *circuit = bench->circuit;
    const sim_glass *glass = &circuit->schematic.glass;
    const int turned[] = {x, glass->width - 1 - y, glass->width - 1 - x, y};
    const int down[] = {y, x, glass->height - 1 - y, glass->height - 1 - x};
    const int point[1][3] = {
        {0, turned[bench->board.panel.rotation], down[bench->board.panel.rotation]}};
    bool touches = x >= 0;
    sim_capacitive_report(&circuit->capacitive, touches, point);
    circuit->gt911.registers[0x0E] = 0;
    sim_gt911_report(&circuit->gt911, 0x80 | touches, point);
    // A CYD's overlay runs from right to left.
    int across = circuit->schematic.touch_interrupt ? glass->width - point[0][1] : point[0][1];
    circuit->xpt2046.x = 300 + across * 3550 / glass->width;
    circuit->xpt2046.y = 250 + point[0][2] * 3500 / glass->height;
    circuit->xpt2046.pressure = touches ? 900 : 0;
}
