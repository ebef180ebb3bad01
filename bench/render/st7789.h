// The real driver on a simulated ST7789, mounted so that it scrolls sideways.
#ifndef BENCH_RENDER_ST7789_H
#define BENCH_RENDER_ST7789_H

#include <flywheel/display.h>

fly_display st7789_start(void);

// What the eye sees on its glass, as RGB565.
void st7789_look(uint16_t *pixels);

#endif
