#include "panel.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void sim_fault(char fault[160], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!fault[0]) {
        vsnprintf(fault, 160, format, arguments);
    }
    va_end(arguments);
}

static bool is_oled(const sim_panel *panel) {
    return panel->glass.chip >= SIM_SSD1306;
}

void sim_panel_init(sim_panel *panel, sim_glass glass) {
    memset(panel, 0, sizeof *panel);
    panel->glass = glass;
    for (int y = 0; y < 480; y++) {
        for (int x = 0; x < 320; x++) {
            panel->memory[y][x] = (uint16_t)(is_oled(panel) ? (x ^ y) & 1 : x * 7919 + y * 31 + 1);
        }
    }
    if (is_oled(panel)) {
        sim_oled_reset(panel);
        panel->page_mode = glass.chip == SIM_SH1106; // as an earlier program may have left it
    }
}

void sim_panel_set_reset(sim_panel *panel, bool high, uint64_t now_us) {
    if (!high && !panel->in_reset) {
        panel->reset_at = now_us;
    } else if (high && panel->in_reset) {
        if (now_us - panel->reset_at < 10) {
            sim_fault(panel->fault, "a reset pulse under 10 us");
        }
        if (is_oled(panel)) {
            sim_oled_reset(panel);
        } else {
            sim_lcd_reset(panel, now_us);
        }
    }
    panel->in_reset = !high;
}

void sim_panel_receive(sim_panel *panel, bool is_data, uint8_t byte, uint64_t now_us) {
    panel->bytes++;
    if (panel->in_reset) {
        sim_fault(panel->fault, "a byte during reset");
    } else if (is_oled(panel)) {
        sim_oled_receive(panel, is_data, byte);
    } else {
        sim_lcd_receive(panel, is_data, byte, now_us);
    }
}

void sim_panel_receive_i2c(sim_panel *panel, const uint8_t *bytes, size_t size, uint64_t now_us) {
    for (size_t at = 0; at < size;) {
        uint8_t control = bytes[at++];
        if (control & 0x3F || at == size) {
            sim_fault(panel->fault, "a bad control byte, %02X", control);
            return;
        }
        for (size_t end = control & 0x80 ? at + 1 : size; at < end; at++) {
            sim_panel_receive(panel, control & 0x40, bytes[at], now_us);
        }
    }
}

bool sim_panel_tear(const sim_panel *panel, uint64_t now_us) {
    return panel->tear_on && panel->awake && now_us % 16600 < 1200;
}

int sim_panel_pixel(const sim_panel *panel, int x, int y) {
    return is_oled(panel) ? sim_oled_pixel(panel, x, y) : sim_lcd_pixel(panel, x, y);
}

int sim_panel_turned_pixel(const sim_panel *panel, int turns, int x, int y) {
    int right = panel->glass.width - 1;
    int bottom = panel->glass.height - 1;
    switch (turns) {
    case 1: // the picture's top left is at the glass's top right
        return sim_panel_pixel(panel, right - y, x);
    case 2:
        return sim_panel_pixel(panel, right - x, bottom - y);
    case 3:
        return sim_panel_pixel(panel, y, bottom - x);
    default:
        return sim_panel_pixel(panel, x, y);
    }
}
