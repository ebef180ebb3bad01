#include "chaos.h"

#include "physics/embed.h"

uint32_t chaos_seeds(uint32_t usual) {
    const char *asked = getenv("PHYSICS_SEEDS");
    return asked ? (uint32_t)strtoul(asked, NULL, 10) : usual;
}

int32_t chaos_draw(chaos *self, int32_t low, int32_t high) {
    return fly_random_range(&self->random, low, high);
}

static bool one_in(chaos *self, int32_t count) {
    return chaos_draw(self, 1, count) == 1;
}

static fly_vec2 draw_vector(chaos *self, fly_fix limit) {
    fly_fix x = chaos_draw(self, -limit, limit);
    fly_fix y = chaos_draw(self, -limit, limit);
    return fly_vec2_of(one_in(self, 6) ? 0 : x, y);
}

static fly_body_desc draw_body(chaos *self, fly_body_kind kind) {
    fly_body_desc desc = {.kind = kind};
    // Whole sizes line up with tiles, which makes the ties that fractions never do.
    fly_fix grain = one_in(self, 2) ? ~0xFFFF : ~0;
    desc.size.x = chaos_draw(self, PX(1), PX(20)) & grain;
    desc.size.y = chaos_draw(self, PX(1), PX(20)) & grain;
    desc.radius = one_in(self, 3) ? desc.size.x / 2 : 0;
    desc.position.x = chaos_draw(self, PX(20), PX(on.terrain.tile_width * ROOM_CELLS - 20)) & grain;
    desc.position.y =
        chaos_draw(self, PX(20), PX(on.terrain.tile_height * ROOM_CELLS - 20)) & grain;
    desc.mass = one_in(self, 2) ? 0 : chaos_draw(self, 1, PX(100));
    desc.restitution = one_in(self, 2) ? 0 : chaos_draw(self, 0, FLY_ONE);
    desc.friction = one_in(self, 2) ? 0 : chaos_draw(self, 0, FLY_ONE);
    desc.gravity_scale = kind <= FLY_BODY_RIGID && one_in(self, 2) ? FLY_ONE : 0;
    desc.step_height = chaos_draw(self, 0, PX(6));
    desc.corner_correction = chaos_draw(self, 0, PX(6));
    desc.solid = one_in(self, 2);
    desc.top_down = one_in(self, 4);
    desc.one_way = one_in(self, 4);
    return desc;
}

static fly_body spawn(chaos *self) {
    static const fly_body_kind kinds[] = {FLY_BODY_STATIC,    FLY_BODY_SENSOR,  FLY_BODY_KINEMATIC,
                                          FLY_BODY_KINEMATIC, FLY_BODY_RIGID,   FLY_BODY_RIGID,
                                          FLY_BODY_RIGID,     FLY_BODY_PLATFORM};
    for (;;) {
        fly_body_desc desc = draw_body(self, kinds[chaos_draw(self, 0, 6 + self->platforms)]);
        fly_vec2 size = desc.radius ? fly_vec2_of(desc.size.x, desc.size.x) : desc.size;
        fly_rect box = {desc.position.x - size.x / 2, desc.position.y - size.y / 2, size.x, size.y};
        if (!fly_query_box(physics, box, NULL, NULL, 0)) {
            return add(desc);
        }
    }
}

void chaos_start(chaos *self, uint32_t seed, bool platforms) {
    chaos_start_with(self, seed, platforms, (fly_physics_desc){.max_contacts = 400});
}

void chaos_start_with(chaos *self, uint32_t seed, bool platforms, fly_physics_desc desc) {
    fly_random_seed(&self->random, seed);
    self->platforms = platforms;
    desc.gravity = fly_xy(0, seed % 4 ? 900 : 0);
    begin_with(desc);
    for (int row = 0; row < ROOM_CELLS; row++) {
        for (int column = 0; column < ROOM_CELLS; column++) {
            bool edge = row % (ROOM_CELLS - 1) == 0 || column % (ROOM_CELLS - 1) == 0;
            int kind = one_in(self, 5) ? chaos_draw(self, FLY_TILE_SOLID, FLY_TILE_HAZARD) : 0;
            on.kinds[row * ROOM_CELLS + column] = edge ? FLY_TILE_SOLID : kind;
        }
    }
    on.terrain =
        (fly_terrain){on.kinds, ROOM_CELLS, ROOM_CELLS, seed % 7 ? 16 : 13, 16, .edits = {0}};
    fly_physics_set_terrain(physics, &on.terrain);
    for (int i = 0; i < CHAOS_BODIES; i++) {
        self->bodies[i] = spawn(self);
    }
}

void chaos_stir(chaos *self) {
    for (int i = 0; i < 3; i++) {
        fly_body *body = &self->bodies[chaos_draw(self, 0, CHAOS_BODIES - 1)];
        fly_body_desc desc;
        fly_body_describe(physics, *body, &desc);
        bool movable = desc.kind == FLY_BODY_KINEMATIC || desc.kind == FLY_BODY_RIGID;
        int action = chaos_draw(self, 0, 19);
        if (action == 0) {
            fly_body_destroy(physics, *body);
            *body = spawn(self);
        } else if (action == 1 && movable) {
            fly_body_move_and_slide(physics, *body, draw_vector(self, PX(300)));
        } else if (action == 2 && movable) {
            fly_body_move_and_collide(physics, *body, draw_vector(self, PX(30)), NULL);
        } else if (action == 3 && movable) {
            fly_body_drop_through(physics, *body);
        } else if (action < 12) {
            fly_vec2 velocity = draw_vector(self, action == 4 && movable ? PX(12000) : PX(200));
            if (!movable) { // back towards the middle
                velocity = fly_vec2_add(velocity, fly_vec2_sub(fly_xy(112, 112), desc.position));
            }
            flyi_body_set_velocity(physics, *body, velocity); // which may be tiny by chance
        }
    }
}
