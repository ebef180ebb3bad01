// What a game draws on. Later calls cover earlier ones.
//
// A call only adds a command to a list, and the renderer works out what changed, so draw everything
// in every frame. Arguments are copied unless a contract says otherwise. Whatever lies outside the
// clip costs next to nothing. Positions and sizes are each rounded to whole pixels.
//
//     fly_clear(canvas, FLY_RGB(24, 20, 37));
//     fly_draw_map(canvas, MAP_CAVE, NULL);
//     fly_draw_image(canvas, IMAGE_HERO, at, &(fly_image_style){.frame = 2, .flip_x = true});
#ifndef FLY_CANVAS_H
#define FLY_CANVAS_H

#include "assets.h"

FLY_BEGIN_DECLS

typedef struct fly_canvas fly_canvas;

// The logical size, in pixels.
int32_t fly_canvas_width(const fly_canvas *canvas);
int32_t fly_canvas_height(const fly_canvas *canvas);

// The pack that ids refer to, and the time by which this frame's tiles are animated.
const fly_pack *fly_canvas_pack(const fly_canvas *canvas);
uint32_t fly_canvas_time_ms(const fly_canvas *canvas);

// Where on the screen (0, 0) is drawn. A frame starts with it at the top left corner. Each of
// these rounds its argument by itself, so things that move together stay the same distance apart.
fly_vec2 fly_canvas_origin(const fly_canvas *canvas);
void fly_canvas_set_origin(fly_canvas *canvas, fly_vec2 origin);
void fly_canvas_translate(fly_canvas *canvas, fly_vec2 by);

// Narrows the clip to a rectangle, which is relative to the origin. Returns the clip as it was, in
// screen pixels, for fly_canvas_set_clip to put back.
fly_area fly_canvas_clip(fly_canvas *canvas, fly_rect rect);
void fly_canvas_set_clip(fly_canvas *canvas, fly_area screen);

// The clip, relative to the origin; and whether any of a rectangle lies inside it.
fly_rect fly_canvas_view(const fly_canvas *canvas);
bool fly_canvas_visible(const fly_canvas *canvas, fly_rect rect);

// Starts the top layer: resets the origin and the clip, and opens the part of the display list that
// is kept back so that a crowded world cannot push out the score or a menu.
void fly_canvas_begin_top(fly_canvas *canvas);

// Fills the clip, or a rectangle. A colour's alpha blends it. A frame starts out black.
void fly_clear(fly_canvas *canvas, fly_color color);
void fly_fill_rect(fly_canvas *canvas, fly_rect rect, fly_color color);

// How what is drawn meets what is there already. Transparency weakens each of them.
typedef enum fly_blend {
    FLY_BLEND_NORMAL,   // covers it
    FLY_BLEND_ADD,      // brightens it, as fire and glows do; black changes nothing
    FLY_BLEND_MULTIPLY, // darkens it, as shadows and stained glass do; white changes nothing
} fly_blend;

// Fills a rectangle by any blend.
void fly_blend_rect(fly_canvas *canvas, fly_rect rect, fly_color color, fly_blend blend);

// Images

// Colours are compared at RGB565, and alpha is ignored.
typedef struct fly_color_swap {
    fly_color from, to;
} fly_color_swap;

// The flips come first and then the turns, all about the pivot. Colours are swapped, then tinted,
// then flashed.
typedef struct fly_image_style {
    int32_t frame;
    bool flip_x, flip_y;
    int8_t quarter_turns; // clockwise
    bool from_corner;     // places the top left corner of what is drawn, instead of the pivot
    uint8_t transparency; // from 0, opaque, to 255, unseen
    fly_color tint;       // multiplies the colours, and the opacity by its alpha
    fly_color flash;      // replaces the colours, as strongly as its alpha says
    struct {
        const fly_color_swap *items;
        size_t count; // each takes 4 bytes of the display list
    } swaps;
    fly_blend blend;
} fly_image_style;

// Draws an image with its pivot at a point. `style` may be null. Here and below, an id, frame or
// layer that does not exist draws nothing; that is counted, and logged the first time.
void fly_draw_image(fly_canvas *canvas, fly_asset image, fly_vec2 at, const fly_image_style *style);

// Maps

typedef struct fly_layer_style {
    fly_vec2 offset;      // moves the map's top left corner from the origin
    fly_tile_edits edits; // not copied: they must stay as they are until the frame ends
    fly_color tint;       // on top of the layer's own
    uint8_t transparency;
    bool wrap_x, wrap_y; // repeats the layer without end
    bool no_parallax;
    fly_blend blend;
} fly_layer_style;

// Draws a tile or image layer, even one that is hidden in the editor. An object layer draws
// nothing. As in Tiled, parallax goes by the point at the centre of the screen. `style` may be
// null.
void fly_draw_layer(fly_canvas *canvas, fly_asset map, int32_t layer, const fly_layer_style *style);

// Draws the visible tile and image layers of a map, but not its background colour.
void fly_draw_map(fly_canvas *canvas, fly_asset map, const fly_layer_style *style);

// Bitmaps: images in a game's own memory

// Rows follow each other from the top, each starting on a byte.
typedef struct fly_bitmap {
    // At a depth of 16, uint16_t RGB565 values. Otherwise palette indices, with a byte's leftmost
    // pixel in its lowest bits.
    void *pixels;
    int32_t width, height; // at most 16,383
    int32_t depth;         // bits a pixel: 1, 2, 4, 8 or 16
    struct {
        const fly_color *items; // alpha is ignored
        size_t count;           // an index beyond them is black
    } palette;
    bool keyed; // whether pixels whose value is `key` are left out
    uint16_t key;
} fly_bitmap;

// The size of a bitmap's pixels.
#define FLY_BITMAP_BYTES(width, height, depth) (((size_t)(width) * (depth) + 7) / 8 * (height))

// A pixel's value, which is 0 outside the bitmap; and the setting of an area's, clipped.
uint16_t fly_bitmap_get(const fly_bitmap *bitmap, int32_t x, int32_t y);
void fly_bitmap_fill(const fly_bitmap *bitmap, fly_area area, uint16_t value);

// A colour as the value of a 16-bit pixel.
static inline uint16_t fly_rgb565(fly_color color) {
    return (uint16_t)((color >> 8 & 0xF800) | (color >> 5 & 0x07E0) | (color >> 3 & 0x001F));
}

// Draws a bitmap, whose pivot is its top left corner. The palette is copied. The pixels are not:
// what shows is what they hold when the frame ends. Changes to them are found without being told.
void fly_draw_bitmap(fly_canvas *canvas, const fly_bitmap *bitmap, fly_vec2 at,
                     const fly_image_style *style);

// Private. Where the compiler can see that there is no style, fewer painters are linked.
void fly_draw_any_bitmap_(fly_canvas *canvas, const fly_bitmap *bitmap, fly_vec2 at,
                          const fly_image_style *style);
void fly_draw_styled_bitmap_(fly_canvas *canvas, const fly_bitmap *bitmap, fly_vec2 at,
                             const fly_image_style *style);

#if defined(__GNUC__) && !defined(__clang__)
extern inline __attribute__((gnu_inline, always_inline, artificial)) void
fly_draw_bitmap(fly_canvas *canvas, const fly_bitmap *bitmap, fly_vec2 at,
                const fly_image_style *style) {
    if (__builtin_constant_p(!style) && !style) {
        fly_draw_any_bitmap_(canvas, bitmap, at, style);
    } else {
        fly_draw_styled_bitmap_(canvas, bitmap, at, style);
    }
}
#endif

// Calls `draw` with a canvas of the bitmap's size, and paints what it draws over the pixels before
// returning. The bitmap's depth must be 16. It borrows the free part of the display list, and gives
// FLY_ERROR_FULL if that ran out.
fly_result fly_paint_bitmap(fly_canvas *canvas, const fly_bitmap *bitmap,
                            void (*draw)(fly_canvas *canvas, const void *user), const void *user);

// Effects

// Changes `count` RGB565 pixels of row `y`, from column `x` of the screen on. It is called only
// where the screen is redrawn, so each new pixel must follow from the old one, its place and `data`
// alone: pass the time in `data` to animate.
typedef void fly_effect(uint16_t *pixels, int32_t x, int32_t y, int32_t count, const void *data);

// Runs an effect over what has been drawn in a rectangle. `size` bytes of `data` are copied, to an
// address aligned for a pointer, and compared with the last frame's.
void fly_draw_effect(fly_canvas *canvas, fly_rect rect, fly_effect *effect, const void *data,
                     size_t size);

FLY_END_DECLS

#endif
