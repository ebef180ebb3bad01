// Turns what is drawn on a canvas into strips for a display, with no framebuffer. Only the cells
// that differ from the last frame are painted and sent. The engine runs one; it also works alone:
//
//     fly_renderer_desc desc = {.display = panel, .pack = game_pack};
//     fly_renderer *renderer;
//     fly_renderer_init(&renderer, &desc, memory, sizeof memory);
//     for (;;) {
//         draw(fly_renderer_begin(renderer, now_ms()));
//         fly_renderer_end(renderer);
//     }
#ifndef FLY_RENDERER_H
#define FLY_RENDERER_H

#include "canvas.h"

FLY_BEGIN_DECLS

typedef struct fly_renderer fly_renderer;

#define FLY_CELL_SIZE 8           // the side of the squares in which changes are tracked
#define FLY_SCREEN_MAX_SIDE 16384 // logical or physical
#define FLY_DRAW_LIST_MAX 262136  // bytes

typedef enum fly_scaling {
    FLY_SCALE_WHOLE, // the largest whole multiple that fits; as FLY_SCALE_FIT if not even 1 does
    FLY_SCALE_FIT,   // as large as fits, keeping its shape, by nearest neighbour
} fly_scaling;

typedef struct fly_renderer_desc {
    // With no `write`, frames are still compared and counted, but not painted. With no size, it
    // takes the logical one.
    fly_display display;

    int32_t width, height; // logical; by default the display's, once turned
    fly_scaling scaling;   // the picture is centred between black borders
    int32_t quarter_turns; // clockwise, of the picture on the display

    const fly_pack *pack; // checked already; may be null

    // The display list. An image counts for 32 bytes, and the same frames fit on every processor.
    // The default is 4,096, or 1,536 for a screen of at most 128×64 pixels.
    size_t draw_list_bytes;
    size_t top_layer_bytes; // of those, kept for the top layer; by default an eighth

    // How many full rows a strip holds; by default 8. At the display's height it is a framebuffer.
    int32_t strip_rows;

    // Optional: a block for the strips, aligned to 8, for chips on which DMA cannot reach all RAM.
    void *dma_memory;
    size_t dma_size;

    fly_logger logger;

    size_t extra_top_bytes; // more room for the top layer, on top of draw_list_bytes
} fly_renderer_desc;

typedef struct fly_renderer_stats {
    // Of the last frame. Bytes count each window's 11 bytes of commands.
    uint32_t bytes_sent, windows, dirty_cells;
    uint32_t commands, list_bytes;

    uint32_t list_capacity, list_high_water;

    // Since the start.
    uint32_t dropped_commands; // for want of room in the list
    uint32_t invalid_commands; // for naming what does not exist
    uint32_t failed_frames;    // given up because the display failed
    uint64_t total_bytes_sent;
} fly_renderer_stats;

// The bytes that fly_renderer_init needs, which leave out the strips if `dma_memory` is set; and
// the bytes that `dma_memory` needs. Both are 0 for a description that is not valid.
size_t fly_renderer_size(const fly_renderer_desc *desc);
size_t fly_renderer_dma_size(const fly_renderer_desc *desc);

// Sets up a renderer in `memory`, aligned to 8. Gives FLY_ERROR_ARGUMENT or FLY_ERROR_MEMORY, and
// logs which setting is wrong or how much is needed.
fly_result fly_renderer_init(fly_renderer **renderer, const fly_renderer_desc *desc, void *memory,
                             size_t size);

// Starts a frame, in which animated tiles show `time_ms`. The canvas is the same every time.
fly_canvas *fly_renderer_begin(fly_renderer *renderer, uint32_t time_ms);

// Sends what changed. The last strip may still be on its way. If the display fails, this gives its
// result, and the next frame is sent whole.
fly_result fly_renderer_end(fly_renderer *renderer);

// Waits until the display has the last strip. Call it before the renderer's memory goes away.
fly_result fly_renderer_wait(fly_renderer *renderer);

// Sends the next frame whole, borders included: for when something else has drawn on the display.
void fly_renderer_invalidate(fly_renderer *renderer);

// Turns damage tracking off, so that every frame is sent whole, or on again.
void fly_renderer_set_full_redraw(fly_renderer *renderer, bool full_redraw);

// Changes the pack, or says that its bytes changed, between frames. Forgets the last frame.
void fly_renderer_set_pack(fly_renderer *renderer, const fly_pack *pack);

// The figures, which fly_renderer_end brings up to date. The pointer lasts as the renderer does.
const fly_renderer_stats *fly_renderer_get_stats(const fly_renderer *renderer);

// Turns a point of the display, such as a touch, into the logical pixel shown there. A point in the
// borders gives false, and the nearest pixel.
bool fly_renderer_to_logical(const fly_renderer *renderer, int32_t *x, int32_t *y);

// Paints an area of the last frame again, as logical RGB565 pixels with no gaps between rows. One
// row at a time needs no framebuffer. Call it before the next frame begins, while the tile edits
// and bitmaps that were drawn still exist. An area beyond the screen is FLY_ERROR_ARGUMENT.
fly_result fly_renderer_read(fly_renderer *renderer, fly_area area, uint16_t *pixels);

FLY_END_DECLS

#endif
