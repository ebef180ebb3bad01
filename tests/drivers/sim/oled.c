// From the SSD1306 datasheet, and what the SH1106 is known to share with it.
#include "panel.h"

void sim_oled_reset(sim_panel *panel) {
    panel->on = panel->invert = panel->pump = false;
    panel->segments_reversed = panel->rows_reversed = false;
    panel->page_mode = true;
    panel->multiplex = 64;
    panel->row_pins = 0x12;
    panel->contrast = 0x7F;
    panel->column = panel->row = panel->expected = 0;
}

static void receive_parameter(sim_panel *panel, uint8_t byte) {
    switch (panel->command) {
    case 0x20:
        panel->page_mode = byte == 2;
        break;
    case 0x81:
        panel->contrast = byte;
        break;
    case 0x8D:
        panel->pump = byte == 0x14;
        break;
    case 0xAD:
        panel->pump = byte == 0x8B;
        break;
    case 0xA8:
        panel->multiplex = byte + 1;
        break;
    case 0xDA:
        panel->row_pins = byte;
        break;
    case 0xD3:
        if (byte) {
            sim_fault(panel->fault, "a display offset moves the picture");
        }
        break;
    default:
        break;
    }
}

static bool takes_parameter(const sim_panel *panel, uint8_t byte) {
    bool ssd1306 = panel->glass.chip == SIM_SSD1306;
    return byte == 0x81 || byte == 0xA8 || byte == 0xD3 || byte == 0xD5 || byte == 0xD9 ||
           byte == 0xDA || byte == 0xDB || (ssd1306 ? byte == 0x20 || byte == 0x8D : byte == 0xAD);
}

static void receive_command(sim_panel *panel, uint8_t byte) {
    panel->command = byte;
    if (takes_parameter(panel, byte)) {
        panel->expected = 1;
    } else if (byte < 0x10) {
        panel->column = (panel->column & 0xF0) | byte;
    } else if (byte < 0x20) {
        panel->column = (panel->column & 0x0F) | (byte & 15) << 4;
    } else if ((byte & 0xF8) == 0xB0) {
        panel->row = (byte & 7) * 8;
    } else if ((byte & 0xFE) == 0xA0) {
        panel->segments_reversed = byte & 1;
    } else if ((byte & 0xF7) == 0xC0) {
        panel->rows_reversed = byte & 8;
    } else if ((byte & 0xFE) == 0xA6) {
        panel->invert = byte & 1;
    } else if ((byte & 0xFE) == 0xAE) {
        panel->on = byte & 1;
        if (panel->on && !panel->pump) {
            sim_fault(panel->fault, "switched on without the charge pump");
        }
    } else if (byte != 0x40 && byte != 0xA4 && (byte != 0x2E || panel->glass.chip != SIM_SSD1306)) {
        sim_fault(panel->fault, "unknown command %02X", byte);
    }
}

void sim_oled_receive(sim_panel *panel, bool is_data, uint8_t byte) {
    int columns = panel->glass.memory_width;
    if (!is_data && panel->expected) {
        panel->expected = 0;
        receive_parameter(panel, byte);
    } else if (!is_data) {
        receive_command(panel, byte);
    } else if (panel->expected || !panel->page_mode || panel->column >= columns) {
        sim_fault(panel->fault, "data as a parameter, outside page mode or past the last column");
    } else {
        // The segment order applies as data is written, and the row order as it is shown.
        int segment = panel->segments_reversed ? columns - 1 - panel->column : panel->column;
        for (int bit = 0; bit < 8; bit++) {
            panel->memory[panel->row + bit][segment] = byte >> bit & 1;
        }
        panel->column++;
    }
}

// Held upright, a module has its first segment at the right and its first row at the bottom.
int sim_oled_pixel(const sim_panel *panel, int x, int y) {
    const sim_glass *glass = &panel->glass;
    bool wide_and_low = glass->width >= 96 && glass->height <= 32;
    if (!panel->on || panel->multiplex != glass->height ||
        panel->row_pins != (wide_and_low ? 0x02 : 0x12)) {
        return -1;
    }
    int segment = glass->memory_width - 1 - glass->x - x;
    int row = panel->rows_reversed ? y : glass->height - 1 - y;
    return panel->memory[row][segment] != panel->invert ? 0xFFFF : 0;
}
