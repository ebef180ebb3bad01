// What each panel controller is like, and the checks of a description against that.
#include "drivers/panel.h"

// GalaxyCore's controllers start from settings that suit no glass, and most of these registers are
// undocumented. FE and EF unlock them. The values are those that the modules' makers give.
// clang-format off
static const uint8_t gc9a01_table[] = {
    0xFE, 0, 0xEF, 0, 0xEB, 1, 0x14,
    0x84, 1, 0x40, 0x85, 1, 0xFF, 0x86, 1, 0xFF, 0x87, 1, 0xFF, 0x8E, 1, 0xFF, 0x8F, 1, 0xFF,
    0x88, 1, 0x0A, 0x89, 1, 0x21, 0x8A, 1, 0x00, 0x8B, 1, 0x80, 0x8C, 1, 0x01, 0x8D, 1, 0x01,
    0x90, 4, 0x08, 0x08, 0x08, 0x08, 0xBD, 1, 0x06, 0xBC, 1, 0x00, 0xFF, 3, 0x60, 0x01, 0x04,
    0xC3, 1, 0x13, 0xC4, 1, 0x13, 0xC9, 1, 0x22, 0xBE, 1, 0x11, // voltages
    0xE1, 2, 0x10, 0x0E, 0xDF, 3, 0x21, 0x0C, 0x02,
    0xF0, 6, 0x45, 0x09, 0x08, 0x08, 0x26, 0x2A, 0xF1, 6, 0x43, 0x70, 0x72, 0x36, 0x37, 0x6F, // gamma
    0xF2, 6, 0x45, 0x09, 0x08, 0x08, 0x26, 0x2A, 0xF3, 6, 0x43, 0x70, 0x72, 0x36, 0x37, 0x6F,
    0xED, 2, 0x1B, 0x0B, 0xAE, 1, 0x77, 0xCD, 1, 0x63,
    0x70, 9, 0x07, 0x07, 0x04, 0x0E, 0x0F, 0x09, 0x07, 0x08, 0x03, 0xE8, 1, 0x34,
    0x62, 12, 0x18, 0x0D, 0x71, 0xED, 0x70, 0x70, 0x18, 0x0F, 0x71, 0xEF, 0x70, 0x70,
    0x63, 12, 0x18, 0x11, 0x71, 0xF1, 0x70, 0x70, 0x18, 0x13, 0x71, 0xF3, 0x70, 0x70,
    0x64, 7, 0x28, 0x29, 0xF1, 0x01, 0xF1, 0x00, 0x07,
    0x66, 10, 0x3C, 0x00, 0xCD, 0x67, 0x45, 0x45, 0x10, 0x00, 0x00, 0x00,
    0x67, 10, 0x00, 0x3C, 0x00, 0x00, 0x00, 0x01, 0x54, 0x10, 0x32, 0x98,
    0x74, 7, 0x10, 0x68, 0x80, 0x00, 0x00, 0x4E, 0x00, 0x98, 2, 0x3E, 0x07};

static const uint8_t gc9107_table[] = {
    0xFE, 0, 0xEF, 0,
    0xB0, 1, 0xC0, 0xB1, 1, 0x80, 0xB2, 1, 0x2F, 0xB3, 1, 0x03, 0xB7, 1, 0x01, 0xB6, 1, 0x19,
    0xAC, 1, 0xC8, 0xAB, 1, 0x0F, 0xB4, 1, 0x04, 0xA8, 1, 0x07, 0xB8, 1, 0x08,
    0xE7, 1, 0x5A, 0xE8, 1, 0x23, 0xE9, 1, 0x47, 0xEA, 1, 0x99, // voltages
    0xC6, 1, 0x30, 0xC7, 1, 0x1F,
    0xF0, 14, 0x05, 0x1D, 0x51, 0x2F, 0x85, 0x2A, 0x11, 0x62, 0x00, 0x07, 0x07, 0x0F, 0x08, 0x1F,
    0xF1, 14, 0x2E, 0x41, 0x62, 0x56, 0xA5, 0x3A, 0x3F, 0x60, 0x0F, 0x07, 0x0A, 0x18, 0x18, 0x1D};
// clang-format on

#define GALAXYCORE(list) .forgets_rows = true, .table_size = sizeof(list), .table = (list)

static const flyi_controller controllers[] = {
    [FLY_ST7789] = {240, 320, 40, 0x55, .twelve_bit = true, .scrolls = true},
    [FLY_ILI9341] = {240, 320, 40, 0x55, .scrolls = true},
    [FLY_ILI9342] = {320, 240, 40, .sixteen_bit = 0x55},
    [FLY_ST7735] = {128, 160, 15, 0x05, .twelve_bit = true},
    [FLY_SSD1306] = {128, 64, 8, .oled = true},
    [FLY_SH1106] = {128, 64, 2, .oled = true},
    [FLY_ST7796] = {320, 480, 40, 0x55, .scrolls = true},
    [FLY_ILI9488] = {320, 480, 20, .sixteen_bit = 0x55},
    [FLY_GC9A01] = {240, 240, 40, 0x55, GALAXYCORE(gc9a01_table)},
    [FLY_GC9107] = {128, 128, 40, 0x05, GALAXYCORE(gc9107_table)},
};

const flyi_controller *flyi_controller_of(const fly_panel_desc *desc) {
    return &controllers[(size_t)desc->controller < FLY_COUNT(controllers) ? desc->controller : 0];
}

static void fill_defaults(fly_panel_desc *desc) {
    flyi_controller memory = *flyi_controller_of(desc);
    desc->width = desc->width ? desc->width : memory.width;
    desc->height = desc->height ? desc->height : memory.height;
    if (desc->controller == FLY_SH1106) {
        memory.width = 132;
        desc->offset_x = desc->offset_x || desc->width > 128 ? desc->offset_x : 2;
    }
    if (desc->controller == FLY_GC9107) {
        memory.height = 160;
    }
    // Straps set an ST7735's memory size. Modules with a row offset have one of the larger two.
    if (desc->controller == FLY_ST7735 && desc->offset_y) {
        memory.width = 132;
        memory.height = desc->height == 128 ? 132 : 162;
    }
    desc->memory_width = desc->memory_width ? desc->memory_width : memory.width;
    desc->memory_height = desc->memory_height ? desc->memory_height : memory.height;
}

static bool is_whole(const uint8_t *list, size_t size) {
    size_t at = 0;
    while (list && at + 1 < size) {
        at += 2U + list[at + 1];
    }
    return at == size;
}

static const char *check_shape(const fly_panel_desc *desc, bool oled) {
    if (desc->rotation > 3) {
        return "rotation counts quarter turns, from 0 to 3";
    }
    if (desc->offset_x + desc->width > desc->memory_width ||
        desc->offset_y + desc->height > desc->memory_height ||
        desc->memory_width > (oled ? 132 : 1024) || desc->memory_height > (oled ? 64 : 1024)) {
        return "width, height and the offsets overrun the controller's memory; give them as they "
               "are before rotation";
    }
    if (oled && (desc->height % 8 || desc->height < 16 || desc->offset_y || desc->tear ||
                 (desc->rotation & 1 && desc->width % 8))) {
        return "height of an OLED is a multiple of 8 from 16, and it has no offset_y or tear";
    }
    return NULL;
}

const char *flyi_panel_complete(fly_panel_desc *desc) {
    const flyi_controller *controller = flyi_controller_of(desc);
    if (!controller->width) {
        return "controller is not set";
    }
    fill_defaults(desc);
    // Not an error: a copy of a preset may have been given another controller.
    desc->scrolling = controller->scrolls ? desc->scrolling : NULL;
    if (desc->twelve_bit && !controller->twelve_bit) {
        return "twelve_bit needs an ST7789 or an ST7735";
    }
    if (!controller->oled && desc->wiring.kind == FLY_BUS_I2C) {
        return "wiring.kind: colour controllers have no I2C";
    }
    if (!is_whole(desc->commands.items, desc->commands.count)) {
        return "commands ends in the middle of one";
    }
    if (!is_whole(desc->early_commands.items, desc->early_commands.count)) {
        return "early_commands ends in the middle of one";
    }
    return check_shape(desc, controller->oled);
}

void flyi_panel_measure(const fly_panel_desc *desc, int32_t *width, int32_t *height) {
    fly_panel_desc full = *desc;
    (void)flyi_panel_complete(&full);
    *width = (full.rotation & 1 ? full.height : full.width) & (full.twelve_bit ? ~1 : ~0);
    *height = full.rotation & 1 ? full.width : full.height;
}
