#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

#include "picture/picture.h"

#define MAX_SCANS 256 // each costs a pass over the whole picture; encoders write about ten

typedef struct jpeg_input {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    source file;
} jpeg_input;

static place position(const jpeg_input *input) {
    size_t left = input->jpeg.src ? input->jpeg.src->bytes_in_buffer : input->file.size;
    return at_byte(input->file.path, left < input->file.size ? input->file.size - left : 0);
}

static void on_error(j_common_ptr common) {
    jpeg_input *input = common->client_data;
    char cause[JMSG_LENGTH_MAX];
    common->err->format_message(common, cause);
    report_error(position(input), "cannot read the JPEG: %s", cause);
    longjmp(input->escape, 1);
}

// libjpeg calls it a warning when it makes up the pixels that a damaged file lacks.
static void on_message(j_common_ptr common, int level) {
    int code = common->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_NOT_SEQUENTIAL) {
        on_error(common);
    }
}

static void on_progress(j_common_ptr common) {
    jpeg_input *input = common->client_data;
    if (input->jpeg.input_scan_number > MAX_SCANS) {
        report_error(position(input), "the JPEG is over the limit of %d scans", MAX_SCANS);
        longjmp(input->escape, 1);
    }
}

static bool read_pixels(jpeg_input *input, region *memory, picture *decoded) {
    struct jpeg_decompress_struct *jpeg = &input->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &input->progress;
    jpeg_mem_src(jpeg, input->file.bytes, (unsigned long)input->file.size);
    jpeg_read_header(jpeg, TRUE);
    if (!check_picture_size(position(input), jpeg->image_width, jpeg->image_height, 1)) {
        return false;
    }
    if (jpeg->out_color_space == JCS_CMYK) {
        return refuse(position(input), "the JPEG is in CMYK; save it as RGB");
    }
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    size_t width = jpeg->output_width;
    *decoded = (picture){(int)width, (int)jpeg->output_height,
                         region_alloc(memory, width * jpeg->output_height, sizeof(rgba))};
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = (JSAMPROW)&decoded->pixels[jpeg->output_scanline * width];
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    return true;
}

static bool read_guarded(jpeg_input *input, region *memory, picture *decoded) {
    if (setjmp(input->escape)) {
        return false;
    }
    return read_pixels(input, memory, decoded);
}

bool decode_jpeg(region *memory, source file, picture *decoded) {
    jpeg_input input = {.file = file, .progress.progress_monitor = on_progress};
    input.jpeg.client_data = &input;
    input.jpeg.err = jpeg_std_error(&input.errors);
    input.errors.error_exit = on_error;
    input.errors.emit_message = on_message;
    bool done = read_guarded(&input, memory, decoded);
    jpeg_destroy_decompress(&input.jpeg);
    return done;
}
