// Runs a trial in physics by itself, and as a game whose bodies belong to entities.
#include "trial.h"

#include <stdlib.h>

void trial_set_velocity(trial_run *run, int body, fly_vec2 velocity) {
    if (run->fly) {
        fly_set_velocity(run->fly, run->entities[body], velocity);
    } else {
        fly_body_set_velocity(run->physics, run->bodies[body], velocity);
    }
}

fly_vec2 trial_velocity(const trial_run *run, int body) {
    return run->fly ? fly_velocity(run->fly, run->entities[body])
                    : fly_body_velocity(run->physics, run->bodies[body]);
}

void trial_teleport(trial_run *run, int body, fly_vec2 position) {
    if (run->fly) {
        fly_teleport(run->fly, run->entities[body], position);
    } else {
        fly_body_set_position(run->physics, run->bodies[body], position);
    }
}

void trial_remove(trial_run *run, int body) {
    if (run->fly) {
        fly_remove(run->fly, run->entities[body]);
    } else {
        fly_body_destroy(run->physics, run->bodies[body]);
    }
}

static size_t body_count(const trial *self) {
    size_t count = 0;
    while (count < TRIAL_BODIES && self->bodies[count].kind != FLY_BODY_NONE) {
        count++;
    }
    return count;
}

// ---- By itself ----

static void on_contact(void *user, const fly_contact *contact) {
    trial_note_contact(user, contact);
}

void trial_run_alone(const trial *self, const fly_pack *pack, report *out) {
    trial_run run = {.trial = self, .report = out};
    fly_physics_desc desc = {.gravity = self->gravity, .on_contact = on_contact, .user = &run};
    void *memory = malloc(fly_physics_size(&desc));
    if (fly_physics_init(&run.physics, &desc, memory, fly_physics_size(&desc)) == FLY_OK) {
        fly_terrain terrain =
            fly_map_terrain(pack, fly_asset_find(pack, FLY_ASSET_MAP, self->course));
        fly_physics_set_terrain(run.physics, &terrain);
        for (size_t i = 0; i < body_count(self); i++) {
            run.bodies[i] = fly_body_create(run.physics, &self->bodies[i]);
        }
        while (run.tick < self->ticks) {
            if (self->act) {
                self->act(&run);
            }
            fly_physics_step(run.physics);
            trial_note_step(&run);
        }
    }
    free(memory);
}

// ---- In a game ----

static trial_run *playing;

static void start_scene(fly_engine *fly, void *state) {
    playing->physics = fly_physics_of(fly);
    for (size_t i = 0; i < body_count(playing->trial); i++) {
        playing->entities[i] = fly_spawn(fly, (int32_t)i, playing->trial->bodies[i].position);
        playing->bodies[i] = fly_body_of(fly, playing->entities[i]);
    }
}

static void update_scene(fly_engine *fly, void *state) {
    if (playing->trial->act) {
        playing->trial->act(playing);
    }
}

static void on_entity_contact(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                              const fly_contact *contact) {
    trial_note_contact(playing, contact);
}

static void draw_entity(fly_canvas *canvas, fly_entity self, const void *state) {
    int32_t type = fly_type_of(fly_view(canvas), self);
    const fly_body_desc *body = &playing->trial->bodies[type];
    fly_color color = FLY_RGB(255 - 40 * type, 80 + 30 * type, 200);
    if (body->radius) {
        fly_fill_circle(canvas, fly_xy(0, 0), body->radius, color);
    } else {
        fly_rect box = {-body->size.x / 2, -body->size.y / 2, body->size.x, body->size.y};
        fly_fill_rect(canvas, box, color);
    }
}

static void after_update(void *user, fly_engine *fly) {
    if (fly_engine_ticks(fly) > playing->tick) {
        trial_note_step(playing);
    }
}

// Many ticks to a frame, since only the last picture counts.
static void play(const fly_game *game, trial_run *run) {
    fly_port port = {.after_update = after_update};
    size_t size = fly_engine_size(game, &port);
    void *memory = malloc(size);
    if (fly_engine_init(&run->fly, game, &port, memory, size) == FLY_OK) {
        playing = run;
        fly_engine_stop_at(run->fly, run->trial->ticks);
        for (uint64_t now_us = 0; fly_engine_frame(run->fly, now_us); now_us += 200000) {
        }
        report_add(run->report, "  picture %08x\n", (unsigned)fly_engine_frame_hash(run->fly));
        playing = NULL;
    }
    free(memory);
}

void trial_run_in_game(const trial *self, const fly_pack *pack, report *out) {
    fly_entity_type types[TRIAL_BODIES];
    for (size_t i = 0; i < TRIAL_BODIES; i++) {
        types[i] = (fly_entity_type){.body = self->bodies[i],
                                     .contact_enter = on_entity_contact,
                                     .contact_stay = on_entity_contact,
                                     .contact_exit = on_entity_contact,
                                     .draw = draw_entity};
    }
    fly_scene_type scene = {.map = fly_asset_find(pack, FLY_ASSET_MAP, self->course),
                            .gravity = self->gravity,
                            .init = start_scene,
                            .update = update_scene};
    fly_game game = {.width = 256,
                     .height = 128,
                     .pack = pack,
                     .scenes = {&scene, 1},
                     .entities = {types, body_count(self)},
                     .max_ticks = 16};
    play(&game, &(trial_run){.trial = self, .report = out});
}
