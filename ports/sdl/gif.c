// giflib is loaded only when a GIF is asked for, so a game neither links it nor needs it to start.
#include "gif.h"

#include "desktop/report.h"

#if __has_include(<giflib/gif_lib.h>)

#include <giflib/gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/system.h"
#include "gif_colors.h"

#if defined(_WIN32)
#define GIFLIB "libgif-7.dll"
#elif defined(__APPLE__)
#define GIFLIB "libgif.7.dylib"
#else
#define GIFLIB "libgif.so.7"
#endif

// clang-format off
#define GIFLIB_CALLS(X) \
    X(EGifOpen) X(EGifSetGifVersion) X(EGifPutScreenDesc) X(EGifPutExtensionLeader) \
    X(EGifPutExtensionBlock) X(EGifPutExtensionTrailer) X(EGifPutExtension) X(EGifPutImageDesc) \
    X(EGifPutLine) X(EGifCloseFile)
// clang-format on

// Sites blur a picture that they enlarge, so a small one is enlarged here, up to this size.
enum { ENLARGED_SIDE = 512, NOT_SHOWN = -1 };

typedef struct writer {
#define DECLARE(name) __typeof__(name) *(name);
    GIFLIB_CALLS(DECLARE)
    GifFileType *file;
    int width, height, scale;
    uint16_t *picture; // what the frame should show
    int32_t *shown;    // what the frames so far do show
    GifPixelType *line;
    flyi_gif_colors colors;
} writer;

static bool load_calls(writer *gif, void *library) {
#define ENTRY(name) {#name, &gif->name},
    const struct {
        const char *name;
        void *place;
    } calls[] = {GIFLIB_CALLS(ENTRY)};
    for (size_t i = 0; i < FLY_COUNT(calls); i++) {
        void *address = SDL_LoadFunction(library, calls[i].name);
        if (!address) {
            return false;
        }
        memcpy(calls[i].place, &address, sizeof address);
    }
    return true;
}

static int write_bytes(GifFileType *file, const GifByteType *bytes, int size) {
    flyi_out_file *output = file->UserData;
    flyi_output_write(output, bytes, (size_t)size);
    return output->failed ? 0 : size;
}

static bool put_header(const writer *gif) {
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    gif->EGifSetGifVersion(gif->file, true);
    return gif->EGifPutScreenDesc(gif->file, gif->width * gif->scale, gif->height * gif->scale, 8,
                                  0, NULL) &&
           gif->EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
           gif->EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0") &&
           gif->EGifPutExtensionBlock(gif->file, sizeof loop_for_ever, loop_for_ever) &&
           gif->EGifPutExtensionTrailer(gif->file);
}

// Counts the colours of the pixels that must change, and gives their bounds: one pixel at least.
static SDL_Rect survey(writer *gif) {
    int left = gif->width - 1, top = gif->height - 1, right = 0, bottom = 0;
    for (int y = 0, at = 0; y < gif->height; y++) {
        for (int x = 0; x < gif->width; x++, at++) {
            if (gif->shown[at] != gif->picture[at]) {
                gif->colors.uses[gif->picture[at]]++;
                left = fly_min(left, x);
                right = fly_max(right, x);
                top = fly_min(top, y);
                bottom = y;
            }
        }
    }
    return (SDL_Rect){left, top, fly_max(right - left + 1, 1), fly_max(bottom - top + 1, 1)};
}

static GifColorType widen(uint16_t color) {
    int red = color >> 11, green = color >> 5 & 63, blue = color & 31;
    return (GifColorType){(GifByteType)(red << 3 | red >> 2),
                          (GifByteType)(green << 2 | green >> 4),
                          (GifByteType)(blue << 3 | blue >> 2)};
}

static bool put_description(const writer *gif, SDL_Rect area, uint64_t delay_cs) {
    GifColorType table[FLY_COUNT(gif->colors.chosen)] = {{0}};
    ColorMapObject map = {.ColorCount = 2, .BitsPerPixel = 1, .Colors = table};
    for (; map.ColorCount < gif->colors.count; map.BitsPerPixel++) {
        map.ColorCount *= 2;
    }
    for (int i = 1; i < gif->colors.count; i++) {
        table[i] = widen(gif->colors.chosen[i]);
    }
    // The frame stays under the next, and its colour 0 is transparent.
    const GifByteType control[] = {DISPOSE_DO_NOT << 2 | 1, (GifByteType)delay_cs,
                                   (GifByteType)(delay_cs >> 8), 0};
    return gif->EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
           gif->EGifPutImageDesc(gif->file, area.x * gif->scale, area.y * gif->scale,
                                 area.w * gif->scale, area.h * gif->scale, false, &map);
}

// The index to write for a pixel; 0 leaves it as it is.
static uint8_t show_pixel(writer *gif, int at) {
    uint8_t index = gif->colors.index[gif->picture[at] & gif->colors.mask];
    if (gif->shown[at] == gif->picture[at] || gif->shown[at] == gif->colors.chosen[index]) {
        return 0;
    }
    gif->shown[at] = gif->colors.chosen[index];
    return index;
}

static bool put_frame(writer *gif, uint64_t delay_cs) {
    SDL_Rect area = survey(gif);
    flyi_gif_choose_colors(&gif->colors);
    bool ok = put_description(gif, area, delay_cs);
    for (int y = area.y; ok && y < area.y + area.h; y++) {
        GifPixelType *to = gif->line;
        for (int x = area.x; x < area.x + area.w; x++, to += gif->scale) {
            memset(to, show_pixel(gif, y * gif->width + x), (size_t)gif->scale);
        }
        for (int copy = 0; ok && copy < gif->scale; copy++) {
            ok = gif->EGifPutLine(gif->file, gif->line, area.w * gif->scale);
        }
    }
    return ok;
}

// A frame in which nothing changed only lengthens the one before it.
static bool put_frames(writer *gif, const flyi_clip *clip) {
    const flyi_clip_frame *end = clip->frames + clip->count;
    for (const flyi_clip_frame *frame = clip->frames, *next; frame < end; frame = next) {
        for (next = frame + 1; next < end && !next->rows;) {
            next++;
        }
        flyi_clip_paint(clip, frame, gif->picture);
        uint64_t until_cs = next < end ? next->time_cs : end[-1].time_cs + FLYI_CLIP_STEP_CS;
        if (!put_frame(gif, until_cs - frame->time_cs)) {
            return false;
        }
    }
    return true;
}

static bool put_clip(writer *gif, const flyi_clip *clip) {
    size_t count = (size_t)clip->width * (size_t)clip->height;
    gif->width = clip->width;
    gif->height = clip->height;
    gif->scale = fly_max(ENLARGED_SIDE / fly_max(clip->width, clip->height), 1);
    gif->line = flyi_allocate((size_t)gif->width * (size_t)gif->scale);
    gif->picture = flyi_allocate(count * sizeof *gif->picture);
    gif->shown = flyi_allocate(count * sizeof *gif->shown);
    for (size_t i = 0; i < count; i++) {
        gif->picture[i] = clip->start[i];
        gif->shown[i] = NOT_SHOWN;
    }
    bool ok = put_header(gif) && put_frames(gif, clip);
    free(gif->line);
    free(gif->picture);
    free(gif->shown);
    return ok;
}

static bool write_file(writer *gif, const flyi_clip *clip, const char *path) {
    flyi_out_file output;
    if (!flyi_output_open(&output, path)) {
        return false;
    }
    int error = 0;
    gif->file = gif->EGifOpen(&output, write_bytes, &error);
    bool ok = gif->file && put_clip(gif, clip);
    if (gif->file) {
        error = gif->file->Error;
        ok = gif->EGifCloseFile(gif->file, NULL) && ok;
    }
    if (!ok && !output.failed) {
        flyi_tell("%s: cannot write it: giflib gave error %d", path, error);
    }
    if (!flyi_output_close(&output) || !ok) {
        flyi_remove(path);
        return false;
    }
    return true;
}

bool flyi_write_gif(const flyi_clip *clip, const char *path) {
    if (!clip->count) {
        return flyi_tell("there is no play to save yet");
    }
    writer *gif = flyi_allocate(sizeof *gif);
    void *library = SDL_LoadObject(GIFLIB);
    bool ok = library && load_calls(gif, library)
                  ? write_file(gif, clip, path)
                  : flyi_tell("saving a GIF needs giflib 5: %s", SDL_GetError());
    SDL_UnloadObject(library);
    free(gif);
    return ok;
}

#else

bool flyi_write_gif(const flyi_clip *clip, const char *path) {
    (void)clip;
    return flyi_tell("%s: cannot write it: install giflib (libgif-dev) and build the game again",
                     path);
}

#endif
