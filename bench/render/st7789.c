#include "st7789.h"

#include <flywheel/board.h>

#include "../../tests/drivers/sim/circuit.h"
#include "meter.h"
#include "scenes.h"

static sim_circuit *circuit;

fly_display st7789_start(void) {
    static uint64_t memory[128];
    const fly_panel_desc desc = {.controller = FLY_ST7789,
                                 .wiring = {.clock = FLY_GPIO(1),
                                            .data = FLY_GPIO(2),
                                            .select = FLY_GPIO(3),
                                            .data_command = FLY_GPIO(4)},
                                 .width = SCREEN_SIDE,
                                 .height = SCREEN_SIDE,
                                 .rotation = 1,
                                 .scrolling = &fly_hardware_scrolling};
    circuit = sim_circuit_build(&(sim_schematic){
        .glass = {SIM_ST7789, 240, 320, .width = SCREEN_SIDE, .height = SCREEN_SIDE},
        .max_hz = 62500000,
        .clock = desc.wiring.clock,
        .data = desc.wiring.data,
        .select = desc.wiring.select,
        .data_command = desc.wiring.data_command});
    fly_panel *panel;
    require(!fly_panel_init(&panel, &desc, &circuit->hardware, memory, sizeof memory), "no panel");
    return fly_panel_display(panel);
}

void st7789_look(uint16_t *pixels) {
    require(!*sim_circuit_fault(circuit), sim_circuit_fault(circuit));
    for (int at = 0; at < SCREEN_SIDE * SCREEN_SIDE; at++) {
        pixels[at] = (uint16_t)sim_panel_turned_pixel(&circuit->panel, 1, at % SCREEN_SIDE,
                                                      at / SCREEN_SIDE);
    }
}
