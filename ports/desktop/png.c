// Screenshots. stb_image_write is all in a header, so a game has no more libraries to link.
#include "report.h"
#include "screen.h"

#if __has_include(<stb/stb_image_write.h>)

#include <stdlib.h>

// Static, so that a game may have a copy of its own.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_MALLOC(size) flyi_resize(NULL, size)
#define STBIW_REALLOC flyi_resize
#define STBIW_FREE free
#include <stb/stb_image_write.h>

static void write_bytes(void *output, void *bytes, int size) {
    flyi_output_write(output, bytes, (size_t)size);
}

void flyi_write_png(const flyi_screen *screen, flyi_out_file *output) {
    size_t count = (size_t)screen->width * (size_t)screen->height;
    uint8_t *rgb = flyi_allocate(3 * count);
    for (size_t i = 0; i < 3 * count; i++) {
        rgb[i] = (uint8_t)(screen->pixels[i / 3] >> (16 - i % 3 * 8));
    }
    stbi_write_force_png_filter = 0; // flat colours pack best as they are
    // It fails only for lack of memory, and then flyi_resize has ended the program.
    stbi_write_png_to_func(write_bytes, output, screen->width, screen->height, 3, rgb, 0);
    free(rgb);
}

#else

void flyi_write_png(const flyi_screen *screen, flyi_out_file *output) {
    (void)screen;
    flyi_tell("%s: cannot write it: install stb (libstb-dev) and build the game again",
              output->path);
    output->failed = true;
}

#endif
