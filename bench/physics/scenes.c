#include "scenes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SMALL 60, 8, 240, 240

static const scene scenes[] = {
    {"P1", SMALL, .sleeps = true},
    {"P1-callback", SMALL, .sleeps = true, .listens = true},
    {"P1-room-100", SMALL, .sleeps = true, .capacity = 100},
    {"P1-room-200", SMALL, .sleeps = true, .capacity = 200},
    {"P1-room-1000", SMALL, .sleeps = true, .capacity = 1000},
    {"P1-room-10000", SMALL, .sleeps = true, .capacity = 10000},
    {"P1-fast", SMALL, .sleeps = true, .haste = 20},
    {"P2", SMALL, .piles = true},
    {"P2-callback", SMALL, .piles = true, .listens = true},
    {"P2-asleep", SMALL, .piles = true, .sleeps = true},
    {"P1-1000", 1000, 32, 980, 980, .sleeps = true},
    {"P1-10000", 10000, 100, 3098, 3098, .sleeps = true},
    {"P1-fast-100", 100, 10, 300, 300, .sleeps = true, .haste = 20},
    {"P1-fast-1000", 1000, 32, 960, 960, .sleeps = true, .haste = 20},
    {"P2-1000", 1000, 134, 4020, 240, .piles = true},
};

const scene *scene_named(const char *name) {
    for (size_t i = 0; i < FLY_COUNT(scenes); i++) {
        if (strcmp(scenes[i].name, name) == 0) {
            return &scenes[i];
        }
    }
    return NULL;
}

int scene_warm_up(const scene *self) {
    return self->piles ? 600 : self->haste ? 10 : 60;
}

static int draw(uint32_t *seed, uint32_t count) {
    *seed = *seed * 1664525 + 1013904223;
    return (int)((*seed >> 16) % count);
}

placing scene_place(const scene *self, int index, uint32_t *seed) {
    placing box;
    box.x = 30 * (index % self->columns) + 2 + draw(seed, 19);
    box.y = 30 * (index / self->columns) + 2 + draw(seed, 19);
    int haste = self->piles ? 0 : fly_max(self->haste, 1);
    box.speed_x = (draw(seed, 121) - 60) * haste;
    box.speed_y = (draw(seed, 121) - 60) * haste;
    return box;
}

fly_area scene_wall(const scene *self, int side) {
    if (side < 2) {
        return (fly_area){-WALL_SIZE, side ? self->height : -WALL_SIZE, self->width + 2 * WALL_SIZE,
                          WALL_SIZE};
    }
    return (fly_area){side == 2 ? -WALL_SIZE : self->width, 0, WALL_SIZE, self->height};
}

static void *must(void *memory) {
    if (!memory) {
        puts("out of memory");
        exit(1);
    }
    return memory;
}

static fly_body add_box(fly_physics *physics, fly_body_desc desc, fly_area area) {
    desc.size = fly_xy(area.width, area.height);
    desc.position = fly_vec2_add(fly_xy(area.x, area.y), fly_vec2_scale(desc.size, FLY_ONE / 2));
    return fly_body_create(physics, &desc);
}

static void count_contact(void *user, const fly_contact *contact) {
    (void)user;
    static volatile uint32_t entered;
    entered += contact->phase == FLY_CONTACT_ENTER;
}

static void fail_on_log(void *user, fly_log_level level, const char *line) {
    (void)user;
    (void)level;
    puts(line);
    exit(1);
}

simulation simulation_start(const scene *self) {
    fly_physics_desc desc = {.max_bodies = (uint32_t)fly_max(self->capacity, self->bodies + 4),
                             .max_contacts = self->haste ? 8 * (uint32_t)self->bodies : 0,
                             .gravity = fly_xy(0, self->piles ? 200 : 0),
                             .on_contact = self->listens ? count_contact : NULL,
                             .logger = {fail_on_log, NULL}};
    size_t size = fly_physics_size(&desc);
    simulation made = {self, must(malloc(size)), NULL,
                       must(calloc((size_t)self->bodies, sizeof(fly_body)))};
    fly_physics_init(&made.physics, &desc, made.memory, size);
    for (int side = 0; side < 4; side++) {
        add_box(made.physics, (fly_body_desc){.kind = FLY_BODY_STATIC}, scene_wall(self, side));
    }
    uint32_t seed = SCENE_SEED;
    for (int i = 0; i < self->bodies; i++) {
        placing box = scene_place(self, i, &seed);
        fly_body_desc body = {.kind = FLY_BODY_RIGID,
                              .velocity = fly_xy(box.speed_x, box.speed_y),
                              .restitution = self->piles ? 0 : FLY_ONE,
                              .never_sleeps = !self->sleeps};
        made.boxes[i] = add_box(made.physics, body, (fly_area){box.x, box.y, BOX_SIZE, BOX_SIZE});
    }
    for (int i = 0; i < scene_warm_up(self); i++) {
        fly_physics_step(made.physics);
    }
    return made;
}

void simulation_free(simulation *self) {
    free(self->memory);
    free(self->boxes);
}

static int by_x(const void *a, const void *b) {
    return fly_sign(((const fly_vec2 *)a)->x - ((const fly_vec2 *)b)->x);
}

// How far a box's centre is from being wholly inside the walls.
static fly_fix beyond_walls(const scene *self, fly_vec2 center) {
    fly_fix x = fly_max(-center.x, center.x - self->width * FLY_ONE);
    fly_fix y = fly_max(-center.y, center.y - self->height * FLY_ONE);
    return fly_max(x, y) + BOX_SIZE * FLY_ONE / 2;
}

fly_fix simulation_penetration(const simulation *self) {
    const fly_fix size = BOX_SIZE * FLY_ONE;
    size_t count = (size_t)self->scene->bodies;
    fly_vec2 *at = must(calloc(count, sizeof *at));
    for (size_t i = 0; i < count; i++) {
        at[i] = fly_body_position(self->physics, self->boxes[i]);
    }
    qsort(at, count, sizeof *at, by_x);
    fly_fix deepest = 0;
    for (size_t i = 0; i < count; i++) {
        deepest = fly_max(deepest, beyond_walls(self->scene, at[i]));
        for (size_t j = i + 1; j < count && at[j].x - at[i].x < size; j++) {
            fly_fix apart = fly_max(at[j].x - at[i].x, fly_abs(at[j].y - at[i].y));
            deepest = fly_max(deepest, size - apart);
        }
    }
    free(at);
    return deepest;
}

int simulation_escaped(const simulation *self) {
    int escaped = 0;
    for (int i = 0; i < self->scene->bodies; i++) {
        fly_vec2 center = fly_body_position(self->physics, self->boxes[i]);
        escaped += beyond_walls(self->scene, center) > BOX_SIZE * FLY_ONE / 2;
    }
    return escaped;
}

double simulation_energy(const simulation *self) {
    double energy = 0;
    for (int i = 0; i < self->scene->bodies; i++) {
        fly_vec2 velocity = fly_body_velocity(self->physics, self->boxes[i]);
        energy += (double)velocity.x * velocity.x + (double)velocity.y * velocity.y;
    }
    return energy / 2 / FLY_ONE / FLY_ONE;
}
