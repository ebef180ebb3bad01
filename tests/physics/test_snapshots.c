// The state block alone decides the future.
#include "chaos.h"

#include "base/hash.h"
#include "physics/embed.h"
#include "physics/state.h"

#define BLOCK_SIZE 16384

typedef struct host {
    uint64_t state[BLOCK_SIZE / 8], scratch[BLOCK_SIZE / 8];
    size_t state_size;
} host;

static uint32_t events_hash;

static void hash_event(void *user, const fly_contact *contact) {
    uint32_t fields[] = {contact->phase,    contact->body,  contact->other,  contact->column,
                         contact->normal.x, contact->depth, contact->crushed};
    events_hash = flyi_fnv(events_hash, fields, sizeof fields);
}

// Carries the simulation over to a host, by a copy of its state alone.
static void move_to(host *to, uint32_t cell_size) {
    flyi_arena state = {(uint8_t *)to->state, 0};
    flyi_arena scratch = {(uint8_t *)to->scratch, 0};
    const void *snapshot = physics->state;
    fly_physics_desc desc = {.max_contacts = 400, .cell_size = cell_size, .on_contact = hash_event};
    physics = flyi_physics_take(&state, &scratch, &desc);
    to->state_size = state.used;
    // Whatever an earlier future left in the scratch tables must not matter.
    uint8_t *tables = (uint8_t *)(physics + 1);
    memset(tables, 0xA5, scratch.used - sizeof *physics);
    memcpy(to->state, snapshot, state.used);
    flyi_physics_restored(physics);
    flyi_physics_attach_terrain(physics, &on.terrain);
}

static uint32_t run(uint32_t seed, bool restoring) {
    static host hosts[2];
    chaos world;
    chaos_start(&world, seed, true);
    events_hash = FLYI_FNV_START;
    int moves = 0;
    for (int tick = 0; tick < 200; tick++) {
        chaos_stir(&world);
        if (restoring || !tick) {
            move_to(&hosts[moves++ % 2], 1U << tick % 9);
        }
        step(1);
    }
    return flyi_fnv(events_hash, physics->state, hosts[0].state_size);
}

static void a_restored_snapshot_continues_bit_for_bit(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(20); seed++) {
        assert_int_equal(run(seed, true), run(seed, false));
    }
}

static void frozen_bodies_are_unseen_and_thaw_exactly_as_they_were(void **state) {
    uint32_t hashes[2];
    for (int paused = 0; paused < 2; paused++) {
        chaos world;
        chaos_start(&world, 5, true);
        for (int tick = 0; tick < 60; tick++) {
            chaos_stir(&world);
            step(1);
        }
        if (paused) {
            flyi_physics_push(physics);
            flyi_body_outline outline;
            assert_int_equal(flyi_physics_next(physics, 0, &outline), 0);
            step(1);
            assert_int_equal(on.event_count, 0);
            assert_int_equal(fly_query_box(physics, fly_xywh(0, 0, 300, 300),
                                           &(fly_filter){.no_tiles = true}, NULL, 0),
                             0);
            fly_body cursor = add_box(FLY_BODY_SENSOR, 0, 0, 300, 300);
            add_box(FLY_BODY_SENSOR, 0, 0, 300, 300);
            step(30);
            assert_int_equal(on.event_count, 2);
            assert_int_equal(flyi_physics_next(physics, 0, &outline), cursor);
            assert_int_equal(outline.bounds.width, PX(300));
            flyi_physics_pop(physics);
            assert_false(fly_body_exists(physics, cursor));
        }
        events_hash = 0;
        for (int tick = 0; tick < 60; tick++) {
            step(1);
            for (int i = 0; i < on.event_count; i++) {
                hash_event(NULL, &on.events[i]);
            }
        }
        hashes[paused] = flyi_fnv(events_hash, physics->bodies, 64 * sizeof(flyi_body));
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_snapshot_continues_bit_for_bit),
        cmocka_unit_test(frozen_bodies_are_unseen_and_thaw_exactly_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
