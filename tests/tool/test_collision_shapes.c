// Drawn collision as bodies meet it.
#include "desk.h"

#include <flywheel/physics.h>
#include <flywheel/random.h>

#include <math.h>

#define COLUMNS 8
#define ROWS 4
#define SIDE 16

static uint64_t memory[4096];
static fly_terrain terrain;
static int contacts_ended;

static void count_ends(void *user, const fly_contact *contact) {
    contacts_ended += contact->phase == FLY_CONTACT_EXIT;
}

static fly_physics *world_of(const char *tiles, const char *body) {
    put_png("tiles.png", 64, 32, patterned);
    put_text("map.tmx",
             "<map width='%d' height='%d' tilewidth='16' tileheight='16'>"
             "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/>%s"
             "</tileset>%s</map>",
             COLUMNS, ROWS, tiles, body);
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    terrain = fly_map_terrain(pack, map);
    fly_physics *physics;
    fly_physics_desc desc = {
        .max_bodies = 4, .max_contacts = 32, .gravity = fly_xy(0, 600), .on_contact = count_ends};
    assert_int_equal(fly_physics_init(&physics, &desc, memory, sizeof memory), FLY_OK);
    assert_int_equal(fly_physics_set_terrain(physics, &terrain), FLY_OK);
    return physics;
}

static fly_physics *world_of_objects(const char *objects) {
    return world_of("", text_of_format("<objectgroup class='solid'>%s</objectgroup>", objects));
}

// A layer with one tile, in the cell whose corner is (32, 32).
static const char *layer_with(uint32_t gid) {
    const char *cells = "";
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        cells = text_of_format("%s%u,", cells, i == 2 * COLUMNS + 2 ? gid : 0);
    }
    return text_of_format("<layer><data encoding='csv'>%s</data></layer>", cells);
}

// Where the centre of a box 2 pixels a side stops.
static void assert_stops(fly_physics *physics, fly_vec2 from, fly_vec2 motion, fly_vec2 end) {
    fly_body_desc desc = {.kind = FLY_BODY_KINEMATIC, .size = fly_xy(2, 2), .position = from};
    fly_body body = fly_body_create(physics, &desc);
    fly_body_move_and_collide(physics, body, motion, NULL);
    assert_int_equal(fly_body_position(physics, body).x, end.x);
    assert_int_equal(fly_body_position(physics, body).y, end.y);
    fly_body_destroy(physics, body);
}

static bool is_blocked(const fly_physics *physics, double x, double y) {
    fly_vec2 point = {(fly_fix)(x * FLY_ONE), (fly_fix)(y * FLY_ONE)};
    return fly_query_point(physics, point, NULL, (fly_hit[1]){0}, 1) > 0;
}

#define CORNER_TILE "<tile id='0'><objectgroup><object width='12' height='4'/></objectgroup></tile>"

static void a_body_stops_at_a_half_tile_and_passes_its_empty_half(void **state) {
    fly_physics *physics = world_of("<tile id='0'><objectgroup><object x='0.2' y='7.9' "
                                    "width='16.5' height='8'/></objectgroup></tile>",
                                    layer_with(1));
    assert_stops(physics, fly_xy(40, 10), fly_xy(0, 50), fly_xy(40, 39));
    assert_stops(physics, fly_xy(10, 44), fly_xy(50, 0), fly_xy(31, 44));
    assert_stops(physics, fly_xy(10, 36), fly_xy(50, 0), fly_xy(60, 36));
}

static void a_tiles_shape_flips_with_it_in_a_layer_and_on_an_object(void **state) {
    for (uint32_t i = 0; i < 16; i++) {
        uint32_t gid = i << 29 | 1;
        fly_physics *physics = world_of(
            CORNER_TILE,
            i < 8 ? layer_with(gid)
                  : text_of_format("<objectgroup><object gid='%u' x='32' y='48'/></objectgroup>",
                                   gid));
        for (int at = 0; at < SIDE * SIDE; at++) {
            int x = i & 4 ? SIDE - 1 - at % SIDE : at % SIDE;
            int y = i & 2 ? SIDE - 1 - at / SIDE : at / SIDE;
            int row = 32 + at / SIDE;
            assert_int_equal(is_blocked(physics, 32.5 + at % SIDE, row + 0.5),
                             i & 1 ? y < 12 && x < 4 : x < 12 && y < 4);
        }
    }
}

static void a_shape_may_reach_beyond_its_cell(void **state) {
    fly_physics *physics = world_of("<tile id='0'><objectgroup><object x='6' y='-20' width='4' "
                                    "height='36'/></objectgroup></tile>",
                                    layer_with(1));
    assert_stops(physics, fly_xy(40, 2), fly_xy(0, 50), fly_xy(40, 11));
    assert_stops(physics, fly_xy(10, 20), fly_xy(50, 0), fly_xy(37, 20));
}

static void a_floor_and_a_wall_off_the_grid_leave_their_corner_free(void **state) {
    fly_physics *physics = world_of_objects("<object y='43' width='100' height='3'/>"
                                            "<object x='77' width='2' height='46'/>");
    assert_stops(physics, fly_xy(10, 42), fly_xy(100, 0), fly_xy(76, 42));
    assert_stops(physics, fly_xy(76, 10), fly_xy(0, 50), fly_xy(76, 42));
}

// Walks from one side of the map to the other, and must keep its pace and its footing.
static void assert_walks_across(fly_physics *physics, int direction, int floor_y) {
    int start = direction > 0 ? 6 : 122;
    fly_body_desc desc = {.kind = FLY_BODY_KINEMATIC,
                          .size = fly_xy(6, 10),
                          .gravity_scale = FLY_ONE,
                          .position = fly_xy(start, floor_y - 5)};
    fly_body walker = fly_body_create(physics, &desc);
    for (int tick = 1; tick <= 116; tick++) {
        fly_body_set_velocity(physics, walker, fly_xy(60 * direction, 0));
        fly_physics_step(physics);
        assert_int_equal(fly_fix_round(fly_body_position(physics, walker).x),
                         start + direction * tick);
        assert_true(fly_body_status(physics, walker) & FLY_ON_FLOOR);
    }
    fly_body_destroy(physics, walker);
}

static void a_body_walks_over_hills_of_any_grade(void **state) {
    for (int height = 1; height <= 37; height += 4) {
        const char *tops = text_of_format("0,0 13,0 50,-%d 61,-%d 103,0 128,0", height, height);
        const char *hills[] = {
            text_of_format("<object y='57'><polygon points='%s 128,7 0,7'/></object>", tops),
            text_of_format("<object y='57'><polyline points='%s'/></object>", tops),
        };
        for (size_t i = 0; i < FLY_COUNT(hills); i++) {
            fly_physics *physics = world_of_objects(hills[i]);
            assert_walks_across(physics, 1, 57);
            assert_walks_across(physics, -1, 57);
        }
    }
}

static void a_one_way_object_holds_a_body_up_and_lets_it_rise(void **state) {
    fly_physics *physics =
        world_of_objects("<object type='one_way' x='20' y='29' width='30' height='8'/>");
    assert_stops(physics, fly_xy(30, 10), fly_xy(0, 50), fly_xy(30, 28));
    assert_stops(physics, fly_xy(30, 60), fly_xy(0, -50), fly_xy(30, 10));
    assert_stops(physics, fly_xy(30, 30), fly_xy(0, 20), fly_xy(30, 50));
}

static void a_resting_body_keeps_its_contact_with_a_part(void **state) {
    fly_physics *physics = world_of_objects("<object y='43' width='16' height='3'/>"
                                            "<object y='33' width='2' height='2'/>");
    fly_body_desc desc = {.kind = FLY_BODY_RIGID, .size = fly_xy(4, 4), .position = fly_xy(8, 20)};
    fly_body crate = fly_body_create(physics, &desc);
    contacts_ended = 0;
    for (int tick = 0; tick < 120; tick++) {
        fly_physics_step(physics);
    }
    assert_int_equal(fly_body_position(physics, crate).y, FLY_FIX(41));
    assert_int_equal(contacts_ended, 0);
}

// How far a point is inside a box or an ellipse about the origin; roughly, for the ellipse.
static double depth_in(bool round, double width, double height, double x, double y) {
    return round ? (1 - hypot(2 * x / width, 2 * y / height)) * fmin(width, height) / 2
                 : fmin(width / 2 - fabs(x), height / 2 - fabs(y));
}

static void turned_boxes_and_ellipses_block_within_two_pixels_of_their_outlines(void **state) {
    fly_random random = {0};
    for (int i = 0; i < 24; i++) {
        int width = fly_random_range(&random, 4, 70);
        int height = fly_random_range(&random, 4, 40);
        int degrees = fly_random_range(&random, 0, 359);
        fly_physics *physics = world_of_objects(
            text_of_format("<object x='61' y='30' width='%d' height='%d' rotation='%d'>%s</object>",
                           width, height, degrees, i % 2 ? "<ellipse/>" : ""));
        double sine = sin(degrees * acos(-1) / 180);
        double cosine = cos(degrees * acos(-1) / 180);
        for (int row = 0; row < ROWS * SIDE; row++) {
            for (int column = 0; column < COLUMNS * SIDE; column++) {
                double x = column + 0.47 - 61;
                double y = row + 0.47 - 30;
                double depth = depth_in(i % 2, width, height, x * cosine + y * sine - width / 2.0,
                                        y * cosine - x * sine - height / 2.0);
                if (fabs(depth) > 2) {
                    assert_int_equal(is_blocked(physics, 61 + x, 30 + y), depth > 0);
                }
            }
        }
    }
}

static void a_hollow_of_a_polygon_stays_free(void **state) {
    fly_physics *physics = world_of_objects("<object x='20' y='5'><polygon points='0,0 50,0 50,9 "
                                            "9,9 9,41 50,41 50,50 0,50'/></object>");
    assert_stops(physics, fly_xy(100, 30), fly_xy(-99, 0), fly_xy(30, 30));
    assert_stops(physics, fly_xy(50, 30), fly_xy(0, -25), fly_xy(50, 15));
    assert_stops(physics, fly_xy(50, 30), fly_xy(0, 25), fly_xy(50, 45));
}

static void an_edit_that_changes_a_cells_kind_makes_it_whole(void **state) {
    fly_physics *physics = world_of(CORNER_TILE, layer_with(1));
    fly_tile_edit edit = {.column = 2, .row = 2, .kind = FLY_TILE_SOLID};
    terrain.edits = (fly_tile_edits){&edit, 1};
    fly_physics_set_terrain(physics, &terrain);
    assert_stops(physics, fly_xy(46, 10), fly_xy(0, 50), fly_xy(46, 60));
    edit.kind = FLY_TILE_ONE_WAY;
    fly_physics_set_terrain(physics, &terrain);
    assert_stops(physics, fly_xy(46, 10), fly_xy(0, 50), fly_xy(46, 31));
}

static void a_cell_with_too_many_parts_blocks_whole_and_says_so(void **state) {
    const char *dots = "";
    for (int i = 0; i < 70; i++) {
        int y = i / 8;
        dots = text_of_format("%s<object x='%d' y='%d' width='1' height='1'/>", dots,
                              i % 8 * 2 + y % 2, y);
    }
    assert_true(is_blocked(world_of_objects(dots), 15, 15));
    assert_holds(reported(), "cell (0, 0) are over the limit of 64 parts");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_body_stops_at_a_half_tile_and_passes_its_empty_half),
        DESK_TEST(a_tiles_shape_flips_with_it_in_a_layer_and_on_an_object),
        DESK_TEST(a_shape_may_reach_beyond_its_cell),
        DESK_TEST(a_floor_and_a_wall_off_the_grid_leave_their_corner_free),
        DESK_TEST(a_body_walks_over_hills_of_any_grade),
        DESK_TEST(a_one_way_object_holds_a_body_up_and_lets_it_rise),
        DESK_TEST(a_resting_body_keeps_its_contact_with_a_part),
        DESK_TEST(turned_boxes_and_ellipses_block_within_two_pixels_of_their_outlines),
        DESK_TEST(a_hollow_of_a_polygon_stays_free),
        DESK_TEST(an_edit_that_changes_a_cells_kind_makes_it_whole),
        DESK_TEST(a_cell_with_too_many_parts_blocks_whole_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
