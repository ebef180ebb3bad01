// Drawn collision in a running game.
#include "desk.h"

#include <flywheel/flywheel.h>
#include <flywheel/port.h>

static uint64_t memory[32768];
static fly_entity walker;

static void start(fly_engine *fly, fly_entity self, void *state, const fly_object *object) {
    walker = self;
}

static void walk(fly_engine *fly, fly_entity self, void *state) {
    fly_set_velocity(fly, self, fly_xy(60, 60));
}

// It takes the tile out of the wall's cell, which must leave the wall.
static void take_coin(fly_engine *fly, void *state) {
    assert_int_equal(fly_set_tile(fly, 0, 6, 1, 0), FLY_OK);
}

static void a_walker_climbs_a_drawn_ramp_and_stops_at_a_drawn_wall(void **state) {
    static const fly_entity_type types[] = {
        {.name = "walker", .body = {.kind = FLY_BODY_KINEMATIC}, .init = start, .update = walk}};
    static const fly_scene_type scenes[] = {{.map = 1, .init = take_coin}};
    put_text("assets.ini", "collision = Walls");
    put_map(8, 3, "",
            TILES
            "<layer><data encoding='csv'>0,0,0,0,0,0,0,0, 0,0,0,0,0,0,1,0, "
            "0,0,0,0,0,0,0,0</data></layer>"
            "<objectgroup name='Walls'><object><polygon points='0,11 7,11 18,7 32,7 32,12 "
            "0,12'/></object>"
            "<object x='27' y='4' width='1' height='3'/></objectgroup>"
            "<objectgroup><object type='walker' x='1' y='7' width='2' height='2'/></objectgroup>");
    fly_game game = {.title = "Ramp",
                     .width = 32,
                     .height = 12,
                     .pack = packed("map.tmx"),
                     .scenes = FLY_LIST(scenes),
                     .entities = FLY_LIST(types)};
    fly_engine *fly;
    assert_int_equal(fly_engine_init(&fly, &game, &(fly_port){0}, memory, sizeof memory), FLY_OK);
    for (uint64_t frame = 0; frame < 60; frame++) {
        fly_engine_frame(fly, frame * 1000000 / 60);
    }
    assert_int_equal(fly_position(fly, walker).x, FLY_FIX(26));
    assert_int_equal(fly_position(fly, walker).y, FLY_FIX(6));

    // The overlay hatches where x + y is a multiple of 4: in the wall, but not the rest of its
    // cell.
    uint16_t pixels[12][32];
    fly_set_overlay(fly, FLY_OVERLAY_SHAPES);
    fly_engine_frame(fly, 1000000);
    assert_int_equal(fly_renderer_read(fly_engine_renderer(fly), (fly_area){0, 0, 32, 12}, *pixels),
                     FLY_OK);
    assert_int_not_equal(pixels[5][27], 0);
    assert_int_equal(pixels[4][24], 0);
    assert_int_equal(pixels[10][14], pixels[5][27]);
    assert_int_equal(pixels[8][8], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_walker_climbs_a_drawn_ramp_and_stops_at_a_drawn_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
