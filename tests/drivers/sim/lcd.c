// From the ST7789VW, ILI9341 and ST7735 datasheets.
#include "panel.h"

static bool is_ilitek(const sim_panel *panel) {
    return panel->glass.chip == SIM_ILI9341 || panel->glass.chip == SIM_ILI9342;
}

static uint64_t busy_us(const sim_panel *panel) {
    return panel->glass.chip == SIM_ST7735 ? 120000 : 5000;
}

void sim_lcd_reset(sim_panel *panel, uint64_t now_us) {
    panel->was_reset = true;
    panel->awake = panel->on = panel->invert = panel->tear_on = panel->sources_reversed = false;
    panel->madctl = 0;
    panel->format = 0x66;
    panel->first_column = panel->first_row = 0;
    panel->last_column = panel->glass.memory_width - 1;
    panel->last_row = panel->glass.memory_height - 1;
    panel->expected = panel->received = 0;
    panel->pixels_left = 0;
    panel->quiet_until = now_us + busy_us(panel);
    panel->no_sleep_change_until = now_us + 120000;
}

// -1 for a command that the controller does not have.
static int parameter_count(const sim_panel *panel, uint8_t command) {
    static const uint8_t known[][2] = {
        {0x01, 0}, {0x10, 0}, {0x11, 0}, {0x13, 0}, {0x20, 0}, {0x21, 0}, {0x26, 1}, {0x28, 0},
        {0x29, 0}, {0x2A, 4}, {0x2B, 4}, {0x2C, 0}, {0x34, 0}, {0x35, 1}, {0x36, 1}, {0x3A, 1}};
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++) {
        if (known[i][0] == command) {
            return known[i][1];
        }
    }
    return command == 0xB6 && is_ilitek(panel) ? 2 : -1;
}

static void start_write(sim_panel *panel) {
    bool swapped = panel->madctl & 0x20;
    int columns = swapped ? panel->glass.memory_height : panel->glass.memory_width;
    int rows = swapped ? panel->glass.memory_width : panel->glass.memory_height;
    if (panel->first_column > panel->last_column || panel->last_column >= columns ||
        panel->first_row > panel->last_row || panel->last_row >= rows) {
        sim_fault(panel->fault, "a bad window: %d..%d, %d..%d", panel->first_column,
                  panel->last_column, panel->first_row, panel->last_row);
        return;
    }
    panel->column = panel->first_column;
    panel->row = panel->first_row;
    panel->pixels_left = (long)(panel->last_column - panel->first_column + 1) *
                         (panel->last_row - panel->first_row + 1);
    panel->bit_count = 0;
    panel->pixel_bytes = 0;
}

static void change_sleep(sim_panel *panel, bool awake, uint64_t now_us) {
    if (now_us < panel->no_sleep_change_until) {
        sim_fault(panel->fault, "a missed delay: sleep changed too soon");
    }
    panel->awake = awake;
    panel->quiet_until = now_us + busy_us(panel);
    panel->no_sleep_change_until = now_us + 120000;
}

static void execute(sim_panel *panel, uint64_t now_us) {
    const uint8_t *p = panel->parameters;
    switch (panel->command) {
    case 0x01:
        sim_lcd_reset(panel, now_us);
        break;
    case 0x10:
    case 0x11:
        change_sleep(panel, panel->command & 1, now_us);
        break;
    case 0x20:
    case 0x21:
        panel->invert = panel->command & 1;
        break;
    case 0x28:
    case 0x29:
        panel->on = panel->command & 1;
        break;
    case 0x2A:
        panel->first_column = p[0] * 256 + p[1];
        panel->last_column = p[2] * 256 + p[3];
        break;
    case 0x2B:
        panel->first_row = p[0] * 256 + p[1];
        panel->last_row = p[2] * 256 + p[3];
        break;
    case 0x2C:
        start_write(panel);
        break;
    case 0x34:
    case 0x35:
        panel->tear_on = panel->command & 1;
        break;
    case 0x36:
        panel->madctl = p[0];
        break;
    case 0x3A:
        panel->format = p[0];
        break;
    case 0xB6:
        panel->sources_reversed = p[1] & 0x20;
        break;
    default:
        break;
    }
}

static void store(sim_panel *panel, uint16_t pixel) {
    if (!panel->pixels_left) {
        sim_fault(panel->fault, "more pixels than the window holds");
        return;
    }
    int x = panel->madctl & 0x20 ? panel->row : panel->column;
    int y = panel->madctl & 0x20 ? panel->column : panel->row;
    x = panel->madctl & 0x40 ? panel->glass.memory_width - 1 - x : x;
    y = panel->madctl & 0x80 ? panel->glass.memory_height - 1 - y : y;
    panel->memory[y][x] = pixel;
    panel->pixels_left--;
    if (panel->column++ == panel->last_column) {
        panel->column = panel->first_column;
        panel->row++;
    }
}

static void receive_pixel_byte(sim_panel *panel, uint8_t byte) {
    if (panel->pixel_bytes < 2) {
        panel->first_pixel[panel->pixel_bytes] = byte;
    }
    panel->pixel_bytes++;
    int depth = (panel->format & 7) == 3 && !is_ilitek(panel) ? 12 : 16;
    if (depth == 16 && (panel->format & 7) != 5) {
        sim_fault(panel->fault, "pixels in format %02X", panel->format);
    }
    panel->bits = panel->bits << 8 | byte;
    panel->bit_count += 8;
    if (panel->bit_count >= depth) {
        panel->bit_count -= depth;
        uint32_t value = panel->bits >> panel->bit_count;
        if (depth == 12) {
            uint32_t r = value >> 8 & 15, g = value >> 4 & 15, b = value & 15;
            value = (r * 17 >> 3) << 11 | (g * 17 >> 2) << 5 | b * 17 >> 3;
        }
        store(panel, (uint16_t)value);
    }
}

static void receive_command(sim_panel *panel, uint8_t byte, uint64_t now_us) {
    if (!panel->was_reset && byte != 0x01) {
        sim_fault(panel->fault, "command %02X before any reset", byte);
    } else if (now_us < panel->quiet_until) {
        sim_fault(panel->fault, "a missed delay before command %02X", byte);
    } else if (!panel->interrupted && (panel->received < panel->expected || panel->pixels_left)) {
        sim_fault(panel->fault, "command %02X was cut short", panel->command);
    }
    panel->interrupted = false;
    panel->pixels_left = 0;
    panel->command = byte;
    panel->received = 0;
    panel->expected = parameter_count(panel, byte);
    if (panel->expected < 0) {
        sim_fault(panel->fault, "unknown command %02X", byte);
    } else if (!panel->expected) {
        execute(panel, now_us);
    }
}

void sim_lcd_receive(sim_panel *panel, bool is_data, uint8_t byte, uint64_t now_us) {
    if (!is_data) {
        receive_command(panel, byte, now_us);
    } else if (panel->command == 0x2C) {
        receive_pixel_byte(panel, byte);
    } else if (panel->received >= panel->expected) {
        sim_fault(panel->fault, "too many parameters for command %02X", panel->command);
    } else {
        panel->parameters[panel->received++] = byte;
        if (panel->received == panel->expected) {
            execute(panel, now_us);
        }
    }
}

int sim_lcd_pixel(const sim_panel *panel, int x, int y) {
    const sim_glass *glass = &panel->glass;
    if (!panel->awake || !panel->on) {
        return -1;
    }
    int source = glass->x + (glass->mirrored ? glass->width - 1 - x : x);
    source = panel->sources_reversed ? glass->memory_width - 1 - source : source;
    int pixel = panel->memory[glass->y + y][source];
    if (glass->bgr != ((panel->madctl & 0x08) != 0)) {
        pixel = (pixel & 31) << 11 | (pixel & 0x07E0) | pixel >> 11;
    }
    return glass->inverted != panel->invert ? pixel ^ 0xFFFF : pixel;
}
