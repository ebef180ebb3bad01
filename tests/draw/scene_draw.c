// Makes a scene's calls. What a call must copy is overwritten as soon as it returns.
#include "scene.h"
#include "support/test.h"

void scramble(uint16_t *pixels, int32_t x, int32_t y, int32_t count, const void *data) {
    for (int32_t i = 0; i < count; i++) {
        pixels[i] =
            (uint16_t)(pixels[i] * 3U + (x + i) * 77U + y * 1001U + *(const fly_color *)data);
    }
}

fly_warp_row bent_row(int32_t y, const void *data) {
    const bend *self = data;
    const fly_fix rows = fly_fix_from_int(y);
    return (fly_warp_row){
        fly_vec2_add(self->first.middle, fly_vec2_scale(self->change.middle, rows)),
        fly_vec2_add(self->first.step, fly_vec2_scale(self->change.step, rows))};
}

static void draw_darkness(fly_canvas *canvas, const call *self) {
    static fly_light lights[MAX_LIGHTS];
    memcpy(lights, self->lights, sizeof lights);
    fly_draw_darkness(canvas, self->color, lights, self->light_count);
    memset(lights, 1, sizeof lights);
}

static void draw_warp(const scene *in, fly_canvas *canvas, const call *self) {
    static bend data;
    data = self->bend;
    const fly_warp warp = {bent_row, &data, sizeof data, self->wrap};
    fly_image_style image = self->image;
    fly_layer_style layer = self->layers;
    image.swaps.items = self->swaps;
    layer.edits.items = self->edits;
    if (self->kind == CALL_WARPED_IMAGE) {
        fly_draw_warped_image(canvas, image_of(in, self)->id, rect_of(self), &warp,
                              self->plain ? NULL : &image);
    } else {
        fly_draw_warped_layer(canvas, map_of(in, self)->id, self->layer, rect_of(self), &warp,
                              self->plain ? NULL : &layer);
    }
    memset(&data, 1, sizeof data);
}

static void draw_shape(fly_canvas *canvas, const call *self) {
    switch (self->kind) {
    case CALL_CLEAR:
        fly_clear(canvas, self->color);
        break;
    case CALL_FILL_RECT:
    case CALL_DRAW_RECT:
        (self->kind == CALL_FILL_RECT ? fly_fill_rect : fly_draw_rect)(canvas, rect_of(self),
                                                                       self->color);
        break;
    case CALL_PIXEL:
        fly_draw_pixel(canvas, self->at, self->color);
        break;
    case CALL_LINE:
        fly_draw_line(canvas, self->at, self->to, self->color);
        break;
    case CALL_FILL_ROUNDED:
    case CALL_DRAW_ROUNDED:
        (self->kind == CALL_FILL_ROUNDED ? fly_fill_rounded_rect : fly_draw_rounded_rect)(
            canvas, rect_of(self), self->radius, self->color);
        break;
    case CALL_FILL_CIRCLE:
    case CALL_DRAW_CIRCLE:
        (self->kind == CALL_FILL_CIRCLE ? fly_fill_circle : fly_draw_circle)(
            canvas, self->at, self->radius, self->color);
        break;
    case CALL_FILL_TRIANGLE:
    case CALL_DRAW_TRIANGLE:
        (self->kind == CALL_FILL_TRIANGLE ? fly_fill_triangle : fly_draw_triangle)(
            canvas, self->at, self->to, self->third, self->color);
        break;
    default:
        fly_draw_transition(canvas, transition_of(self), self->progress, self->color,
                            self->plain ? NULL : &self->at);
    }
}

static void draw_picture(const scene *in, fly_canvas *canvas, const call *self) {
    static struct {
        fly_image_style style;
        fly_color_swap swaps[3];
        fly_color palette[256];
        fly_bitmap bitmap;
    } copy;
    memcpy(copy.swaps, self->swaps, sizeof copy.swaps);
    copy.style = self->image;
    copy.style.swaps.items = copy.swaps;
    const fly_image_style *style = self->plain ? NULL : &copy.style;
    fly_asset image = image_of(in, self)->id;
    if (self->kind == CALL_IMAGE) {
        fly_draw_image(canvas, image, self->at, style);
    } else if (self->kind == CALL_TRANSFORMED) {
        fly_draw_image_transformed(canvas, image, self->at, self->angle, self->scale, style);
    } else if (self->kind == CALL_NINE_SLICE) {
        fly_draw_nine_slice(canvas, image, rect_of(self), self->plain ? NULL : &self->slice, style);
    } else {
        const scene_bitmap *chosen = &in->bitmaps[self->choice % SCENE_BITMAPS];
        memcpy(copy.palette, chosen->palette, sizeof copy.palette);
        copy.bitmap = chosen->bitmap;
        copy.bitmap.palette.items = copy.palette;
        copy.style.frame = 0;
        fly_draw_bitmap(canvas, &copy.bitmap, self->at, style);
    }
    memset(&copy, 1, sizeof copy);
}

static void draw_tiles(const scene *in, fly_canvas *canvas, const call *self) {
    fly_layer_style style = self->layers;
    style.offset = fly_vec2_sub(self->at, fly_xy(in->width, in->height));
    style.edits.items = self->edits;
    if (self->kind == CALL_MAP) {
        fly_draw_map(canvas, map_of(in, self)->id, self->plain ? NULL : &style);
    } else {
        fly_draw_layer(canvas, map_of(in, self)->id, self->layer, self->plain ? NULL : &style);
    }
}

static void draw_words(const scene *in, fly_canvas *canvas, const call *self) {
    static char text[4 * MAX_WORDS + 1];
    size_t length = 0;
    for (const word *const *each = self->words; *each; each++) {
        length += snprintf(text + length, sizeof text - length, "%s", (*each)->bytes);
    }
    fly_text_style style = self->text;
    style.font = font_of(in, self)->id;
    if (self->plain) {
        fly_draw_text(canvas, self->at, NULL, "%s%s", text, "");
    } else {
        fly_draw_text(canvas, self->at, &style, "%s", text);
    }
    memset(text, 0, sizeof text);
}

void draw_scene(const scene *self, fly_canvas *canvas) {
    for (const call *each = self->calls; each < self->calls + self->count; each++) {
        if (each->kind <= CALL_TRANSITION) {
            draw_shape(canvas, each);
        } else if (each->kind <= CALL_BITMAP) {
            draw_picture(self, canvas, each);
        } else if (each->kind <= CALL_MAP) {
            draw_tiles(self, canvas, each);
        } else if (each->kind == CALL_TEXT) {
            draw_words(self, canvas, each);
        } else if (each->kind == CALL_PARTICLES) {
            fly_draw_particles(canvas, self->particles);
        } else if (each->kind == CALL_EFFECT) {
            fly_draw_effect(canvas, rect_of(each), scramble, &each->color, sizeof each->color);
        } else if (each->kind == CALL_BLEND_RECT) {
            fly_blend_rect(canvas, rect_of(each), each->color, each->image.blend);
        } else if (each->kind == CALL_DARKNESS) {
            draw_darkness(canvas, each);
        } else if (each->kind <= CALL_WARPED_LAYER) {
            draw_warp(self, canvas, each);
        } else if (each->kind == CALL_TRANSLATE) {
            fly_canvas_translate(canvas, fly_vec2_scale(each->at, FLY_FIX(-0.5)));
        } else if (each->kind == CALL_CLIP) {
            fly_canvas_clip(canvas, rect_of(each));
        } else {
            fly_canvas_begin_top(canvas);
        }
    }
}
