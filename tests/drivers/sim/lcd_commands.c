// The commands that each colour controller has, and how many parameters they take. The ILI9488's
// and the GC9107's are those that the PicoCalc's and the Thumby Color's makers send.
#include "panel.h"

typedef struct command_shape {
    int command, parameters;
} command_shape;

#define END                                                                                        \
    { 0, -1 }

// clang-format off
static const command_shape shared[] = {
    {0x01, 0}, {0x10, 0}, {0x11, 0}, {0x13, 0}, {0x20, 0}, {0x21, 0}, {0x26, 1}, {0x28, 0},
    {0x29, 0}, {0x2A, 4}, {0x2B, 4}, {0x2C, 0}, {0x34, 0}, {0x35, 1}, {0x36, 1}, {0x3A, 1}, END};

static const command_shape *const own[] = {
    [SIM_ST7789] = (const command_shape[]){
        {0x33, 6}, {0x37, 2}, {0xB2, 5}, {0xB7, 1}, {0xBB, 1}, {0xC0, 1}, {0xC2, 1}, {0xC3, 1},
        {0xC4, 1}, {0xC6, 1}, {0xD0, 2}, {0xD6, 1}, {0xE0, 14}, {0xE1, 14}, END},
    [SIM_ILI9341] = (const command_shape[]){{0x2D, 128}, {0x33, 6}, {0x37, 2}, {0xB6, 2}, END},
    [SIM_ILI9342] = (const command_shape[]){{0xB6, 2}, END},
    [SIM_ST7735] = (const command_shape[]){END},
    [SIM_ST7796] = (const command_shape[]){
        {0x33, 6}, {0x37, 2}, {0xB4, 1}, {0xB7, 1}, {0xC1, 1}, {0xC2, 1}, {0xC5, 1}, {0xE0, 14},
        {0xE1, 14}, {0xE8, 8}, {0xF0, 1}, END},
    [SIM_ILI9488] = (const command_shape[]){
        {0xB0, 1}, {0xB1, 1}, {0xB4, 1}, {0xB6, 3}, {0xB7, 1}, {0xC0, 2}, {0xC1, 1}, {0xC5, 3},
        {0xE0, 15}, {0xE1, 15}, {0xE9, 1}, {0xF7, 4}, END},
    [SIM_GC9A01] = (const command_shape[]){
        {0x62, 12}, {0x63, 12}, {0x64, 7}, {0x66, 10}, {0x67, 10}, {0x70, 9}, {0x74, 7}, {0x84, 1},
        {0x85, 1}, {0x86, 1}, {0x87, 1}, {0x88, 1}, {0x89, 1}, {0x8A, 1}, {0x8B, 1}, {0x8C, 1},
        {0x8D, 1}, {0x8E, 1}, {0x8F, 1}, {0x90, 4}, {0x98, 2}, {0xAE, 1}, {0xB6, 2}, {0xBC, 1},
        {0xBD, 1}, {0xBE, 1}, {0xC3, 1}, {0xC4, 1}, {0xC9, 1}, {0xCD, 1}, {0xDF, 3}, {0xE1, 2},
        {0xE8, 1}, {0xEB, 1}, {0xED, 2}, {0xEF, 0}, {0xF0, 6}, {0xF1, 6}, {0xF2, 6}, {0xF3, 6},
        {0xFE, 0}, {0xFF, 3}, END},
    [SIM_GC9107] = (const command_shape[]){
        {0xA8, 1}, {0xAB, 1}, {0xAC, 1}, {0xB0, 1}, {0xB1, 1}, {0xB2, 1}, {0xB3, 1}, {0xB4, 1},
        {0xB6, 1}, {0xB7, 1}, {0xB8, 1}, {0xC6, 1}, {0xC7, 1}, {0xE7, 1}, {0xE8, 1}, {0xE9, 1},
        {0xEA, 1}, {0xEF, 0}, {0xF0, 14}, {0xF1, 14}, {0xFE, 0}, END},
};
// clang-format on

static int look_up(const command_shape *shape, int command) {
    while (shape->parameters >= 0 && shape->command != command) {
        shape++;
    }
    return shape->parameters;
}

int sim_lcd_parameter_count(sim_chip chip, uint8_t command) {
    int count = look_up(shared, command);
    return count >= 0 ? count : look_up(own[chip], command);
}
