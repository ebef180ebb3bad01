#include "runtime.h"

#define UART_DATA 0x40034000U
#define VECTOR_TABLE 0xE000ED08U
#define FIRST_INTERRUPT 16

static void write_line(void *user, fly_log_level level, const char *line) {
    (void)user, (void)level;
    for (; *line; line++) {
        REG(UART_DATA) = (uint8_t)*line;
    }
    REG(UART_DATA) = '\n';
}

const fly_logger emulator_logger = {write_line, NULL};

fly_board emulator_board(int32_t width, int32_t height) {
    fly_board board = fly_board_picosystem;
    bool wide = width > 240;
    board.name = "rp2040js";
    board.panel.tear = 0;
    board.panel.rotation = wide;
    board.panel.width = (uint16_t)(wide ? height : width);
    board.panel.height = (uint16_t)(wide ? width : height);
    return board;
}

int main(void) {
    static _Alignas(256) void (*const vectors[])(void) = {
        [FIRST_INTERRUPT] = flyi_rp2040_on_sleep_alarm, flyi_rp2040_on_sound_alarm};
    REG(VECTOR_TABLE) = (uint32_t)(uintptr_t)vectors;
    flyi_rp2040 = (flyi_rp2040_resources){
        .system_hz = 125000000, .peripheral_hz = 125000000, .sound_channel = 1, .sound_alarm = 1};
    if (emulator_main() == 0) {
        __asm__ volatile("bkpt 0");
    }
    __asm__ volatile("bkpt 1");
    return 0;
}
