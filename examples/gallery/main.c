// Everything that Flywheel draws, a page at a time. Left, right, start or a tap turns the page.
#include "gallery.h"

#define PAGE(title, function)                                                                      \
    {                                                                                              \
        .name = (title), .background = NIGHT, .update = turn_page, .draw = (function),             \
        .draw_ui = draw_bar                                                                        \
    }

static const fly_scene_type pages[] = {
    PAGE("Shapes", draw_shapes),
    PAGE("Text", draw_text),
    PAGE("Images", draw_images),
    PAGE("Transforms", draw_transforms),
    PAGE("Tiles", draw_tiles),
    {.name = "Camera",
     .map = MAP_MEADOW,
     .init = start_camera,
     .update = update_camera,
     .draw_ui = draw_camera},
    {.name = "Particles",
     .background = NIGHT,
     .update = update_particles,
     .draw = draw_particles,
     .draw_ui = draw_bar},
    PAGE("Transitions", draw_transitions),
    PAGE("Pixels", draw_pixels),
    PAGE("Blends", draw_blends),
    PAGE("Lights", draw_lights),
    PAGE("Warps", draw_warps),
};

#define PAGE_COUNT ((int32_t)FLY_COUNT(pages))

static const fly_entity_type entities[] = {
    [BEE] = {.sprite = ANIM_FLYER_FLY, .update = roam},
};

void caption(fly_canvas *canvas, int32_t x, int32_t y, const char *text) {
    fly_text_style style = {.color = MIST, .align = FLY_ALIGN_CENTER};
    fly_draw_text(canvas, fly_xy(x, y), &style, "%s", text);
}

fly_angle spin(const fly_canvas *canvas, uint32_t period_ms) {
    return fly_fix_ratio((int32_t)(fly_canvas_time_ms(canvas) % period_ms), (int32_t)period_ms);
}

void turn_page(fly_engine *fly, void *state) {
    (void)state;
    int32_t page = fly_current_scene(fly);
    if (fly_pressed(fly, FLY_BUTTON_LEFT)) {
        fly_switch_scene(fly, (page + PAGE_COUNT - 1) % PAGE_COUNT, FLY_TRANSITION_WIPE_RIGHT);
    } else if (fly_pressed(fly, FLY_BUTTON_RIGHT)) {
        fly_switch_scene(fly, (page + 1) % PAGE_COUNT, FLY_TRANSITION_WIPE_LEFT);
    } else if (fly_pressed(fly, FLY_BUTTON_START) || fly_touched(fly, FLY_TOUCH_TAP, NULL)) {
        fly_switch_scene(fly, (page + 1) % PAGE_COUNT, FLY_TRANSITION_IRIS);
    }
}

void draw_bar(fly_canvas *canvas, const void *state) {
    (void)state;
    int32_t page = fly_current_scene(fly_view(canvas));
    fly_fill_rect(canvas, fly_xywh(0, 0, SIDE, BAR), INK);
    fly_text_style title = {.font = FONT_BANNER, .color = GOLD};
    fly_draw_text(canvas, fly_xy(8, 4), &title, "%s", pages[page].name);
    fly_text_style number = {.color = STONE, .align = FLY_ALIGN_END};
    fly_draw_text(canvas, fly_xy(SIDE - 7, 6), &number, "« %d/%d »", (int)page + 1,
                  (int)PAGE_COUNT);
}

FLY_GAME(.title = "Gallery", .pack = assets_pack, .scenes = FLY_LIST(pages),
         .entities = FLY_LIST(entities), .cosmetic_size = sizeof(scratch), .transition_color = INK,
         .capacity = {.entities = 1, .particles = 128})
