#include <png.h>
#include <string.h>

#include "picture/picture.h"

typedef struct png_input {
    source file;
    size_t at;
} png_input;

static place position(png_structp png) {
    const png_input *input = png_get_error_ptr(png);
    return at_byte(input->file.path, input->at);
}

static void on_error(png_structp png, const char *cause) {
    report_error(position(png), "damaged PNG: %s", cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *cause) {
    warning(position(png), "%s", cause);
}

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    png_input *input = png_get_io_ptr(png);
    if (size > input->file.size - input->at) {
        input->at = input->file.size;
        png_error(png, "the file is cut short");
    }
    memcpy(to, input->file.bytes + input->at, size);
    // Seen here because libpng is told to skip every chunk that has no bearing on the pixels.
    if (size == 8 && memcmp(to + 4, "acTL", 4) == 0) {
        warning(position(png), "an animated PNG; only its first picture is read");
    }
    input->at += size;
}

// Widens a byte for each pixel, at the start of each row, in place. libpng would show an index
// beyond the palette as black.
static bool apply_palette(png_structp png, png_infop info, picture *decoded) {
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int color_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colors, &color_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int y = 0; y < decoded->height; y++) {
        rgba *row = &decoded->pixels[y * decoded->width];
        for (int x = decoded->width - 1; x >= 0; x--) {
            int index = ((const uint8_t *)row)[x];
            if (index >= color_count) {
                return refuse(at_file(position(png).path),
                              "pixel (%d, %d) has colour %d, but the palette holds only %d", x, y,
                              index, color_count);
            }
            row[x] = (rgba){colors[index].red, colors[index].green, colors[index].blue,
                            index < alpha_count ? alphas[index] : 255};
        }
    }
    return true;
}

static bool read_pixels(png_structp png, png_infop info, region *memory, picture *decoded) {
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    if (!check_picture_size(at_byte(position(png).path, 16), width, height, 1)) {
        return false;
    }
    bool indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    if (indexed) {
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    }
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    *decoded = (picture){(int)width, (int)height,
                         region_alloc(memory, (size_t)width * height, sizeof(rgba))};
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < height; y++) {
            png_read_row(png, (png_bytep)&decoded->pixels[y * width], NULL);
        }
    }
    png_read_end(png, NULL);
    return !indexed || apply_palette(png, info, decoded);
}

static bool read_guarded(png_structp png, png_infop info, region *memory, picture *decoded) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return read_pixels(png, info, memory, decoded);
}

bool decode_png(region *memory, source file, picture *decoded) {
    png_input input = {file, 0};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &input, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &input, read_bytes);
    bool done = info ? read_guarded(png, info, memory, decoded)
                     : refuse(at_file(file.path), "libpng cannot start");
    png_destroy_read_struct(&png, &info, NULL);
    return done;
}
