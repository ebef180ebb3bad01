// Draws images and maps with the engine's renderer, and saves what it paints as a PNG.
#include <png.h>

#include <flywheel/renderer.h>
#include <flywheel/shapes.h>

#include "render.h"
#include "report.h"

#define BAND_ROWS 64

typedef struct snapshot {
    const render_request *request;
    void (*draw)(fly_canvas *canvas, const render_request *request);
    fly_renderer *renderer;
    int width, height;
    uint16_t *band;
    uint8_t *row;
} snapshot;

static void append(png_structp png, png_bytep bytes, size_t size) {
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static void flush(png_structp png) {
    (void)png;
}

// Each band of rows is a frame of its own, clipped, so that the display list holds only its part.
static bool paint_band(const snapshot *shot, fly_area band) {
    fly_canvas *canvas = fly_renderer_begin(shot->renderer, 0);
    fly_canvas_set_clip(canvas, band);
    fly_clear(canvas, shot->request->background);
    shot->draw(canvas, shot->request);
    fly_result result = fly_renderer_end(shot->renderer);
    result = result == FLY_OK ? fly_renderer_read(shot->renderer, band, shot->band) : result;
    if (result == FLY_OK && fly_renderer_get_stats(shot->renderer)->dropped_commands) {
        result = FLY_ERROR_FULL;
    }
    return result == FLY_OK ||
           refuse(at_file(shot->request->path), "cannot draw it: %s", fly_result_string(result));
}

static bool write_rows(png_structp png, const snapshot *shot) {
    for (int y = 0; y < shot->height; y++) {
        fly_area band = {0, y, shot->width, fly_min(BAND_ROWS, shot->height - y)};
        if (y % BAND_ROWS == 0 && !paint_band(shot, band)) {
            return false;
        }
        uint8_t *to = shot->row;
        for (int x = 0; x < shot->width; x++) {
            unsigned pixel = shot->band[y % BAND_ROWS * shot->width + x];
            *to++ = (uint8_t)((pixel >> 8 & 0xF8) | pixel >> 13);
            *to++ = (uint8_t)((pixel >> 3 & 0xFC) | (pixel >> 9 & 3));
            *to++ = (uint8_t)((pixel << 3 & 0xF8) | (pixel >> 2 & 7));
        }
        png_write_row(png, shot->row);
    }
    png_write_end(png, NULL);
    return true;
}

static bool write_png(png_structp png, png_infop info, const snapshot *shot, buffer *out) {
    if (setjmp(png_jmpbuf(png))) {
        return refuse(at_file(shot->request->path), "cannot encode the picture");
    }
    png_set_write_fn(png, out, append, flush);
    png_set_IHDR(png, info, (uint32_t)shot->width, (uint32_t)shot->height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Game art repeats itself, so it needs neither filters nor a long search.
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    return write_rows(png, shot);
}

bool render_picture(const render_request *request, int width, int height,
                    void (*draw)(fly_canvas *canvas, const render_request *request), buffer *out) {
    fly_renderer_desc desc = {
        .width = width,
        .height = height,
        .pack = request->pack,
        .draw_list_bytes = FLY_DRAW_LIST_MAX,
        .logger = report_logger(request->path),
    };
    region memory = {0};
    snapshot shot = {request, draw, NULL, width, height, NULL, NULL};
    size_t size = fly_renderer_size(&desc);
    bool done =
        fly_renderer_init(&shot.renderer, &desc, region_alloc(&memory, size, 1), size) == FLY_OK;
    if (done) {
        shot.band = region_alloc(&memory, (size_t)width * BAND_ROWS, sizeof *shot.band);
        shot.row = region_alloc(&memory, (size_t)width, 3);
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
        png_infop info = png_create_info_struct(png);
        done = info ? write_png(png, info, &shot, out)
                    : refuse(at_file(request->path), "libpng cannot start");
        png_destroy_write_struct(&png, &info);
    }
    region_free(&memory);
    return done;
}

static void draw_image(fly_canvas *canvas, const render_request *request) {
    fly_image_style style = {.frame = request->frame, .from_corner = true};
    fly_draw_image(canvas, request->asset, fly_xy(0, 0), &style);
}

bool render_image(const render_request *request, buffer *out) {
    fly_image_info image = fly_image_get(request->pack, request->asset);
    if (request->frame >= image.frame_count) {
        return refuse(at_file(request->path), "there is no frame %d; the last is %d",
                      request->frame, image.frame_count - 1);
    }
    return render_picture(request, image.width, image.height, draw_image, out);
}

static void draw_tile_object(fly_canvas *canvas, const fly_object *object, fly_color tint) {
    fly_image_info image = fly_image_get(fly_canvas_pack(canvas), object->image);
    bool flip_x = object->tile & FLY_TILE_FLIP_X;
    bool flip_y = object->tile & FLY_TILE_FLIP_Y;
    // Swapping x and y is a flip and a quarter turn, after which the other flips change places.
    bool turned = object->tile & FLY_TILE_FLIP_DIAGONAL;
    fly_image_style style = {.flip_x = turned ? flip_y : flip_x,
                             .flip_y = turned ? !flip_x : flip_y,
                             .quarter_turns = (int8_t)turned,
                             .from_corner = true,
                             .tint = tint};
    fly_rect box = object->bounds;
    fly_vec2 scale = {box.width / (turned ? image.height : image.width),
                      box.height / (turned ? image.width : image.height)};
    fly_vec2 corner =
        fly_vec2_sub(object->center,
                     fly_vec2_rotate(fly_vec2_of(box.width / 2, box.height / 2), object->rotation));
    fly_draw_image_transformed(canvas, object->image, corner, object->rotation, scale, &style);
}

// Of objects it draws those that are tiles. Other shapes are there for the game to read.
static void draw_map(fly_canvas *canvas, const render_request *request) {
    fly_canvas_set_origin(canvas, fly_xy(-request->map_frame.x, -request->map_frame.y));
    for (int32_t i = 0; i < fly_map_get(request->pack, request->asset).layer_count; i++) {
        fly_layer_info layer = fly_map_layer(request->pack, request->asset, i);
        if (!layer.visible || !layer.tint) {
            continue;
        }
        fly_draw_layer(canvas, request->asset, i, NULL);
        for (int32_t n = 0; n < layer.object_count; n++) {
            fly_object object =
                fly_map_object(request->pack, request->asset, layer.first_object + n);
            if (object.visible && object.image) {
                draw_tile_object(canvas, &object, layer.tint);
            }
        }
    }
}

bool render_map(const render_request *request, buffer *out) {
    fly_area frame = request->map_frame;
    return render_picture(request, frame.width, frame.height, draw_map, out);
}
