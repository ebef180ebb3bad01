// Draws images and maps with the engine's renderer, and saves what it paints as a PNG.
#include <png.h>

#include <flywheel/renderer.h>
#include <flywheel/shapes.h>

#include "commands/render.h"
#include "support/report.h"

#define PART_WIDTH 1024
#define PART_HEIGHT 128

typedef struct snapshot {
    const render_request *request;
    void (*draw)(fly_canvas *canvas, const render_request *request);
    fly_renderer *renderer;
    int width, height;
    uint16_t *part;
    uint8_t *band; // a row of parts, as RGB
} snapshot;

static void append(png_structp png, png_bytep bytes, size_t size) {
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static void flush(png_structp png) {
    (void)png;
}

// Each part is a frame of its own, so neither the screen's size nor the display list's is a limit.
static bool paint_part(const snapshot *shot, fly_area part) {
    fly_canvas *canvas = fly_renderer_begin(shot->renderer, 0);
    fly_clear(canvas, shot->request->background);
    fly_canvas_set_origin(canvas, fly_xy(-part.x, -part.y));
    shot->draw(canvas, shot->request);
    fly_result result = fly_renderer_end(shot->renderer);
    if (result == FLY_OK) {
        result = fly_renderer_read(shot->renderer, (fly_area){0, 0, part.width, part.height},
                                   shot->part);
    }
    if (result == FLY_OK && fly_renderer_get_stats(shot->renderer)->dropped_commands) {
        result = FLY_ERROR_FULL;
    }
    const uint16_t *pixel = shot->part;
    for (int y = 0; y < part.height; y++) {
        uint8_t *to = shot->band + 3 * (y * shot->width + part.x);
        for (int x = 0; x < part.width; x++, pixel++) {
            *to++ = (uint8_t)((*pixel >> 8 & 0xF8) | *pixel >> 13);
            *to++ = (uint8_t)((*pixel >> 3 & 0xFC) | (*pixel >> 9 & 3));
            *to++ = (uint8_t)((*pixel << 3 & 0xF8) | (*pixel >> 2 & 7));
        }
    }
    return result == FLY_OK ||
           refuse(at_file(shot->request->path), "cannot draw it: %s", fly_result_string(result));
}

static bool write_rows(png_structp png, const snapshot *shot) {
    for (int y = 0; y < shot->height; y++) {
        for (int x = 0; y % PART_HEIGHT == 0 && x < shot->width; x += PART_WIDTH) {
            fly_area part = {x, y, fly_min(PART_WIDTH, shot->width - x),
                             fly_min(PART_HEIGHT, shot->height - y)};
            if (!paint_part(shot, part)) {
                return false;
            }
        }
        png_write_row(png, shot->band + 3 * (y % PART_HEIGHT * shot->width));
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
    if (width > INT16_MAX || height > INT16_MAX) {
        return refuse(at_file(request->path), "the picture would be %dx%d; the limit is %d a side",
                      width, height, INT16_MAX);
    }
    fly_renderer_desc desc = {
        .width = fly_min(width, PART_WIDTH),
        .height = fly_min(height, PART_HEIGHT),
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
        shot.part = region_alloc(&memory, PART_WIDTH * PART_HEIGHT, sizeof *shot.part);
        shot.band = region_alloc(&memory, (size_t)width * PART_HEIGHT, 3);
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
    fly_canvas_translate(canvas, fly_xy(-request->map_frame.x, -request->map_frame.y));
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
