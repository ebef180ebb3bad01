// From the ST7789VW, ILI9341, ST7735, ST7796S and GC9A01A datasheets.
#include "panel.h"

#include <string.h>

static bool is_galaxycore(const sim_panel *panel) {
    return panel->glass.chip == SIM_GC9A01 || panel->glass.chip == SIM_GC9107;
}

static uint64_t busy_us(const sim_panel *panel) {
    return panel->glass.chip == SIM_ST7735 ? 120000 : 5000;
}

void sim_lcd_reset(sim_panel *panel, uint64_t now_us) {
    panel->was_reset = true;
    panel->awake = panel->on = panel->invert = panel->tear_on = panel->sources_reversed = false;
    panel->madctl = 0;
    panel->scrolling = false;
    panel->unlocked = panel->fixed_top = panel->scroll_start = 0;
    panel->scroll_height = panel->glass.memory_height;
    memset(panel->seen, 0, sizeof panel->seen);
    panel->format = 0x66;
    panel->first_column = panel->first_row = 0;
    panel->last_column = panel->glass.memory_width - 1;
    panel->last_row = panel->glass.memory_height - 1;
    panel->expected = panel->received = 0;
    panel->pixels_left = 0;
    panel->quiet_until = now_us + busy_us(panel);
    panel->no_sleep_change_until = now_us + 120000;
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
    if (is_galaxycore(panel) && !panel->rows_are_new) {
        sim_fault(panel->fault, "a window without its rows, which public drivers always send");
    }
    panel->rows_are_new = false;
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
    if (awake && is_galaxycore(panel) && !(panel->seen[0xF0] && panel->seen[0xE8])) {
        sim_fault(panel->fault, "woken before the maker's settings");
    }
    panel->awake = awake;
    panel->quiet_until = now_us + busy_us(panel);
    panel->no_sleep_change_until = now_us + 120000;
}

static void define_scrolling(sim_panel *panel) {
    const uint8_t *p = panel->parameters;
    panel->fixed_top = p[0] * 256 + p[1];
    panel->scroll_height = p[2] * 256 + p[3];
    if (panel->fixed_top + panel->scroll_height + p[4] * 256 + p[5] != panel->glass.memory_height) {
        sim_fault(panel->fault, "the scrolling and fixed areas are not the whole memory");
    }
}

static void start_scrolling(sim_panel *panel) {
    panel->scroll_start = panel->parameters[0] * 256 + panel->parameters[1];
    panel->scrolling = true;
    int into = panel->scroll_start - panel->fixed_top;
    if (into < 0 || into >= panel->scroll_height || panel->madctl & 0x10) {
        sim_fault(panel->fault, "scrolling from line %d, in a fixed area", panel->scroll_start);
    }
}

// GalaxyCore's registers, and the ST7796's, are locked until two commands have come in turn.
static void execute_makers(sim_panel *panel) {
    int value = panel->parameters[0];
    bool locks = is_galaxycore(panel) || panel->glass.chip == SIM_ST7796;
    if (is_galaxycore(panel) && !panel->expected) {
        panel->unlocked = panel->command == 0xFE ? 1 : panel->unlocked ? 2 : 0;
    } else if (panel->glass.chip == SIM_ST7796 && panel->command == 0xF0) {
        panel->unlocked = value == 0xC3 ? 1 : value == 0x96 && panel->unlocked ? 2 : 0;
    } else if (locks && panel->unlocked != 2) {
        sim_fault(panel->fault, "register %02X is locked", panel->command);
    } else if (panel->command == 0xB6 && panel->expected > 1) {
        panel->sources_reversed = panel->parameters[1] & 0x20;
    } else if (panel->glass.chip == SIM_ST7789 && panel->command == 0xC0 && value != 0x2C) {
        sim_fault(panel->fault, "LCMCTRL %02X changes what MADCTL means", value);
    }
}

static void execute(sim_panel *panel, uint64_t now_us) {
    const uint8_t *p = panel->parameters;
    panel->seen[panel->command] = true;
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
        panel->rows_are_new = true;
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
    case 0x13:
        panel->scrolling = false;
        break;
    case 0x33:
        define_scrolling(panel);
        break;
    case 0x37:
        start_scrolling(panel);
        break;
    default:
        if (panel->command > 0x50) {
            execute_makers(panel);
        }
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

// The ILI9488 takes only three bytes a pixel on SPI, and only Sitronix's small ones have 12 bits.
static int pixel_bits(sim_panel *panel) {
    sim_chip chip = panel->glass.chip;
    int code = panel->format & 7;
    if (code == 3 && (chip == SIM_ST7789 || chip == SIM_ST7735)) {
        return 12;
    }
    if (code != (chip == SIM_ILI9488 ? 6 : 5)) {
        sim_fault(panel->fault, "pixels in format %02X", panel->format);
    }
    return code == 6 ? 24 : 16;
}

static void receive_pixel_byte(sim_panel *panel, uint8_t byte) {
    if (panel->pixel_bytes < 2) {
        panel->first_pixel[panel->pixel_bytes] = byte;
    }
    panel->pixel_bytes++;
    int depth = pixel_bits(panel);
    panel->bits = panel->bits << 8 | byte;
    panel->bit_count += 8;
    if (panel->bit_count >= depth) {
        panel->bit_count -= depth;
        uint32_t value = panel->bits >> panel->bit_count;
        if (depth == 12) {
            uint32_t r = value >> 8 & 15, g = value >> 4 & 15, b = value & 15;
            value = (r * 17 >> 3) << 11 | (g * 17 >> 2) << 5 | b * 17 >> 3;
        } else if (depth == 24) {
            value = (value >> 19 & 31) << 11 | (value >> 10 & 63) << 5 | (value >> 3 & 31);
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
    panel->expected = sim_lcd_parameter_count(panel->glass.chip, byte);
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
    if (!panel->awake || !panel->on || (glass->needs && !panel->seen[glass->needs])) {
        return -1;
    }
    int source = glass->x + (glass->mirrored ? glass->width - 1 - x : x);
    source = panel->sources_reversed ? glass->memory_width - 1 - source : source;
    int line = glass->y + y;
    int into = line - panel->fixed_top;
    if (panel->scrolling && into >= 0 && into < panel->scroll_height) {
        line = panel->fixed_top +
               (into + panel->scroll_start - panel->fixed_top) % panel->scroll_height;
    }
    int pixel = panel->memory[line][source];
    if (glass->bgr != ((panel->madctl & 0x08) != 0)) {
        pixel = (pixel & 31) << 11 | (pixel & 0x07E0) | pixel >> 11;
    }
    return glass->inverted != panel->invert ? pixel ^ 0xFFFF : pixel;
}
