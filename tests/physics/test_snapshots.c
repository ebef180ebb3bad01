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

// Of every tick's state, and of its contacts in the order in which they were told.
static uint32_t hash_of_run(uint32_t seed, uint32_t bodies, uint32_t contacts) {
    chaos world;
    chaos_start_with(&world, seed, true,
                     (fly_physics_desc){.max_bodies = bodies, .max_contacts = contacts});
    uint32_t hash = 0;
    for (int tick = 0; tick < 100; tick++) {
        chaos_stir(&world);
        step(1);
        hash = flyi_physics_hash(physics, hash);
        for (const fly_contact *event = on.events; event < on.events + on.event_count; event++) {
            hash = flyi_mix(hash, event->body);
            hash = flyi_mix(hash, event->other);
            hash = flyi_mix(hash, event->phase);
        }
    }
    assert_int_equal(fly_physics_get_stats(physics).dropped_contacts, 0);
    return hash;
}

static void a_run_and_its_hash_are_the_same_at_any_capacity(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(6); seed++) {
        uint32_t hash = hash_of_run(seed, CHAOS_BODIES, 400);
        assert_int_equal(hash_of_run(seed, 200, 401), hash);
        assert_int_equal(hash_of_run(seed, 1025, 3000), hash);
    }
}

static void assert_every_byte_is_hashed(void *item, size_t size) {
    uint32_t hash = flyi_physics_hash(physics, 0);
    for (uint8_t *byte = item; size--; byte++) {
        *byte ^= 0x10;
        assert_int_not_equal(flyi_physics_hash(physics, 0), hash);
        *byte ^= 0x10;
    }
}

static void the_hash_covers_live_values_and_no_statistics(void **state) {
    begin(900);
    add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
    add_box(FLY_BODY_STATIC, 0, 8, 8, 8);
    step(1);
    assert_every_byte_is_hashed(physics->bodies, 2 * sizeof(flyi_body));
    assert_every_byte_is_hashed(physics->contacts, sizeof(flyi_contact));
    assert_every_byte_is_hashed(&physics->state->gravity, sizeof(fly_vec2));
    uint32_t hash = flyi_physics_hash(physics, 0);
    fly_body_destroy(physics, add_box(FLY_BODY_SENSOR, 100, 0, 8, 8));
    assert_int_equal(fly_body_create(physics, NULL), 0);
    assert_int_equal(flyi_physics_hash(physics, 0), hash);
}

static void a_damaged_state_is_refused_or_safe_to_step(void **state) {
    static host copy;
    uint32_t refused = 0;
    uint32_t tried = 0;
    for (uint32_t seed = 0; seed < chaos_seeds(4); seed++) {
        chaos world;
        chaos_start(&world, seed, true);
        fly_physics *sound = physics;
        for (int tick = 0; tick < 100; tick++, tried++) {
            chaos_stir(&world);
            step(1);
            move_to(&copy, 32);
            assert_true(flyi_physics_valid(physics, sound));
            uint8_t *parts[] = {(uint8_t *)physics->state, (uint8_t *)physics->bodies,
                                (uint8_t *)physics->contacts};
            const int32_t sizes[] = {200, CHAOS_BODIES * 64, 200};
            uint8_t *byte = parts[tick % 3] + chaos_draw(&world, 0, sizes[tick % 3] - 1);
            *byte = (uint8_t)chaos_draw(&world, 0, 255);
            if (flyi_physics_valid(physics, sound)) {
                flyi_physics_restored(physics);
                step(2);
            } else {
                refused++;
            }
            physics = sound;
        }
    }
    assert_in_range(refused, tried / 10, tried - tried / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_snapshot_continues_bit_for_bit),
        cmocka_unit_test(frozen_bodies_are_unseen_and_thaw_exactly_as_they_were),
        cmocka_unit_test(a_run_and_its_hash_are_the_same_at_any_capacity),
        cmocka_unit_test(the_hash_covers_live_values_and_no_statistics),
        cmocka_unit_test(a_damaged_state_is_refused_or_safe_to_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
