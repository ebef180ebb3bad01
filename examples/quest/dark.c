// The darkness of a cave, and the lights in it. Only the cells that a moving light touches are
// painted and sent again.
#include "quest.h"

enum { MOST_LIGHTS = 8 };

#define WARMTH FLY_RGBA(255, 195, 57, 20)

// A light that stands still: on a crystal, say.
const fly_entity_type glow_type = {.name = "Glow", .sprite = ANIM_DECOR_SPARKLE};

static fly_light light_at(const fly_canvas *canvas, fly_entity entity, int32_t height,
                          int32_t radius) {
    return (fly_light){
        .center = fly_vec2_add(fly_screen_position(canvas, entity), fly_xy(0, -height)),
        .radius = fly_fix_from_int(radius),
        .inner_radius = fly_fix_from_int(radius / 2),
    };
}

void draw_darkness(fly_canvas *canvas) {
    const fly_engine *fly = fly_view(canvas);
    if (!fly_property_bool(fly_map_get(fly_pack_of(fly), fly_current_map(fly)).properties, "dark",
                           false)) {
        return;
    }
    fly_light lights[MOST_LIGHTS] = {light_at(canvas, the_hero(fly), 8, 64)};
    size_t count = 1;
    FLY_EACH (fly, FLY_ANY_TYPE, each) {
        if (count < MOST_LIGHTS && fly_type_of(fly, each) == GLOW) {
            lights[count++] = light_at(canvas, each, 0, 34);
        } else if (count < MOST_LIGHTS && fly_type_of(fly, each) == MOTH) {
            lights[count++] = light_at(canvas, each, 26, 48);
        }
    }
    fly_fill_circle(canvas, lights[0].center, FLY_FIX(40), WARMTH);
    fly_fill_circle(canvas, lights[0].center, FLY_FIX(26), WARMTH);
    fly_draw_darkness(canvas, FLY_RGBA(8, 4, 24, 224), lights, count);
}
