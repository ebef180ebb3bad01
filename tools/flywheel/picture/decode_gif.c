// GIF, through giflib, with each frame put together as a browser shows it.
#include <gif_lib.h>
#include <string.h>

#include "picture/picture.h"

#define BROWSER_DELAY_MS 100 // what browsers make of a delay under 20 ms

typedef struct gif_reader {
    source file;
    size_t at;
    GifFileType *gif;
    GraphicsControlBlock control; // of the next frame
    picture screen;               // as the next frame finds it
    buffer pixels, durations;
    long long decoded;
    region scratch;
} gif_reader;

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int take_bytes(GifFileType *gif, GifByteType *to, int wanted) {
    gif_reader *reader = gif->UserData;
    size_t left = reader->file.size - reader->at;
    size_t size = (size_t)wanted < left ? (size_t)wanted : left;
    memcpy(to, reader->file.bytes + reader->at, size);
    reader->at += size;
    return (int)size;
}

static bool fail(const gif_reader *reader, int error) {
    place at = at_byte(reader->file.path, reader->at);
    const char *cause = GifErrorString(error);
    return reader->at == reader->file.size
               ? refuse(at, "the GIF is cut short")
               : refuse(at, "the GIF is damaged: %s", cause ? cause : "it cannot be decoded");
}

static bool read_extension(gif_reader *reader) {
    int code;
    GifByteType *block;
    int status = DGifGetExtension(reader->gif, &code, &block);
    if (status == GIF_OK && block && code == GRAPHICS_EXT_FUNC_CODE) {
        status = DGifExtensionToGCB(block[0], block + 1, &reader->control);
    }
    while (status == GIF_OK && block) {
        status = DGifGetExtensionNext(reader->gif, &block);
    }
    return status == GIF_OK || fail(reader, reader->gif->Error);
}

static void paint_row(const gif_reader *reader, const GifPixelType *indexes, int y, rgba *frame) {
    const GifImageDesc *image = &reader->gif->Image;
    const ColorMapObject *colors = image->ColorMap ? image->ColorMap : reader->gif->SColorMap;
    picture screen = reader->screen;
    for (int x = 0; y < screen.height && x < image->Width && image->Left + x < screen.width; x++) {
        int index = indexes[x];
        if (index != reader->control.TransparentColor) {
            GifColorType color =
                colors && index < colors->ColorCount ? colors->Colors[index] : (GifColorType){0};
            frame[y * screen.width + image->Left + x] =
                (rgba){color.Red, color.Green, color.Blue, 255};
        }
    }
}

static bool paint_rows(gif_reader *reader, rgba *frame) {
    static const int interlaced[][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}}; // first rows and steps
    GifPixelType indexes[MAX_IMAGE_SIDE];
    const GifImageDesc *image = &reader->gif->Image;
    for (int pass = 0; pass < (image->Interlace ? 4 : 1); pass++) {
        for (int y = interlaced[pass][0]; y < image->Height;
             y += image->Interlace ? interlaced[pass][1] : 1) {
            if (DGifGetLine(reader->gif, indexes, image->Width) != GIF_OK) {
                return fail(reader, reader->gif->Error);
            }
            paint_row(reader, indexes, image->Top + y, frame);
        }
    }
    return true;
}

// Leaves the screen as the frame says that the next one should find it.
static void dispose(gif_reader *reader, const rgba *frame) {
    const GifImageDesc *image = &reader->gif->Image;
    picture screen = reader->screen;
    if (reader->control.DisposalMode != DISPOSE_PREVIOUS) {
        memcpy(screen.pixels, frame, (size_t)screen.width * (size_t)screen.height * sizeof *frame);
    }
    int width = fly_min(image->Width, screen.width - image->Left);
    int end = fly_min(image->Top + image->Height, screen.height);
    for (int y = image->Top;
         reader->control.DisposalMode == DISPOSE_BACKGROUND && width > 0 && y < end; y++) {
        memset(&screen.pixels[y * screen.width + image->Left], 0, (size_t)width * sizeof *frame);
    }
}

static bool read_frame(gif_reader *reader, int index) {
    place at = at_byte(reader->file.path, reader->at);
    GifFileType *gif = reader->gif;
    picture *screen = &reader->screen;
    if (DGifGetImageHeader(gif) != GIF_OK) {
        return fail(reader, gif->Error);
    }
    if (index == 0) { // it may be larger than the screen that the file declares
        screen->width = fly_max(gif->SWidth, gif->Image.Left + gif->Image.Width);
        screen->height = fly_max(gif->SHeight, gif->Image.Top + gif->Image.Height);
    }
    reader->decoded += (long long)gif->Image.Width * gif->Image.Height;
    if (!check_picture_size(at, screen->width, screen->height, index + 1) ||
        !check_picture_size(at, gif->Image.Width, gif->Image.Height, 1)) {
        return false;
    }
    if (reader->decoded > MAX_PIXELS) {
        return refuse(at, "the frames have over %d pixels in all", MAX_PIXELS);
    }
    size_t size = (size_t)screen->width * (size_t)screen->height * sizeof(rgba);
    screen->pixels = index ? screen->pixels : region_alloc(&reader->scratch, size, 1);
    rgba *frame = buffer_add(&reader->pixels, screen->pixels, size);
    if (!paint_rows(reader, frame)) {
        return false;
    }
    int delay_ms =
        reader->control.DelayTime < 2 ? BROWSER_DELAY_MS : 10 * reader->control.DelayTime;
    buffer_add(&reader->durations, &delay_ms, sizeof delay_ms);
    dispose(reader, frame);
    reader->control = no_control;
    return true;
}

static bool read_frames(gif_reader *reader, int most, int *count) {
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (*count < most && type != TERMINATE_RECORD_TYPE) {
        if (DGifGetRecordType(reader->gif, &type) != GIF_OK) {
            return fail(reader, reader->gif->Error);
        }
        if ((type == EXTENSION_RECORD_TYPE && !read_extension(reader)) ||
            (type == IMAGE_DESC_RECORD_TYPE && !read_frame(reader, (*count)++))) {
            return false;
        }
    }
    return *count || refuse(at_byte(reader->file.path, reader->at), "the GIF has no frame");
}

bool decode_gif(region *memory, source file, int most, sheet *frames) {
    gif_reader reader = {.file = file, .control = no_control};
    int error = 0;
    reader.gif = DGifOpen(&reader, take_bytes, &error);
    if (!reader.gif) {
        return fail(&reader, error);
    }
    *frames = (sheet){0};
    bool done = read_frames(&reader, most, &frames->frame_count);
    DGifCloseFile(reader.gif, &error);
    region_free(&reader.scratch);
    frames->width = reader.screen.width;
    frames->height = reader.screen.height;
    frames->pixels = buffer_keep(&reader.pixels, memory);
    frames->durations_ms = buffer_keep(&reader.durations, memory);
    return done;
}
