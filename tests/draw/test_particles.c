#include "gfx/effects/particles.h"
#include "screen.h"

static test_log log_lines;

static fly_particles *make(uint16_t capacity) {
    static uint64_t memory[1024];
    log_lines = (test_log){0};
    fly_particles_desc desc = {capacity, 7, test_logger(&log_lines)};
    fly_particles *particles = NULL;
    assert_int_equal(fly_particles_init(&particles, &desc, memory, sizeof memory), FLY_OK);
    return particles;
}

static uint32_t alive(const fly_particles *particles) {
    return fly_particles_get_stats(particles).count;
}

static void too_little_memory_gives_a_system_that_shows_nothing(void **state) {
    uint64_t memory[8];
    fly_particles *particles = make(1);
    assert_int_equal(sizeof(flyi_particle), 32);
    assert_int_equal(fly_particles_init(&particles, NULL, memory, sizeof memory), FLY_ERROR_MEMORY);
    assert_null(particles);
    fly_particles_emit(particles, NULL, fly_xy(4, 4));
    fly_particles_advance(particles, 1000);
    fly_particles_set_quality(particles, 0);
    fly_particles_clear(particles);
    fly_draw_particles(open_screen(8, 8, NULL), particles);
    assert_int_equal(show()->commands, 0);
    assert_int_equal(alive(particles), 0);
}

static void a_full_system_counts_and_logs_once(void **state) {
    fly_particles *particles = make(20);
    for (int i = 0; i < 3; i++) {
        fly_particles_emit(particles, NULL, fly_xy(0, 0));
    }
    fly_particles_clear(particles);
    fly_particles_stats stats = fly_particles_get_stats(particles);
    assert_true(stats.count == 0 && stats.high_water == 20 && stats.refused == 28);
    assert_int_equal(log_lines.lines, 1);
    assert_logged(&log_lines, "raise max_particles");
}

static void quality_thins_bursts_and_trails_without_complaint(void **state) {
    fly_particles *particles = make(100);
    fly_particles_set_quality(particles, FLY_FIX(0.25));
    fly_particles_emit(particles, &(fly_burst){.count = 40}, fly_xy(0, 0));
    assert_int_equal(alive(particles), 10);
    for (int i = 1; i <= 200; i++) {
        fly_particles_emit(particles, &(fly_burst){.count = 1}, fly_xy(0, 0));
        assert_int_equal(alive(particles), fly_min(10 + i / 4, 25));
    }
    assert_int_equal(log_lines.lines, 0);
}

// Where one particle is after a second, in frames of some length.
static fly_vec2 flight(fly_burst burst, uint32_t frames) {
    fly_particles *particles = make(1);
    burst.count = 1;
    burst.life_ms = 5000;
    fly_particles_emit(particles, &burst, fly_xy(0, 0));
    for (uint32_t i = 0; i < frames; i++) {
        fly_particles_advance(particles, 1000000 * (i + 1) / frames - 1000000 * i / frames);
    }
    return particles->items[0].position;
}

static void paths_follow_physics_at_any_frame_rate(void **state) {
    fly_burst thrown = {.speed = FLY_FIX(400), .spread = 1, .gravity = FLY_FIX(300)};
    fly_burst slowed = {.speed = FLY_FIX(400), .spread = 1, .drag = FLY_FIX(3)};
    fly_fix speed = flight(thrown, 60).x;
    assert_in_range(speed, FLY_FIX(100), FLY_FIX(400));
    const uint32_t rates[] = {1, 24, 60, 144, 2000};
    for (size_t i = 0; i < FLY_COUNT(rates); i++) {
        assert_near(flight(thrown, rates[i]).x, speed, FLY_ONE / 8);
        assert_near(flight(thrown, rates[i]).y, FLY_FIX(150), FLY_ONE / 2);
        // (1 - e^-3) / 3
        assert_near(flight(slowed, rates[i]).x, fly_fix_mul(speed, FLY_FIX(0.3167)), FLY_ONE);
    }
}

static void a_particle_passes_through_its_colours_and_sizes(void **state) {
    fly_particles *particles = make(1);
    fly_burst burst = {.count = 1, .life_ms = 2000, .size = 3, .end_size = 1};
    burst.colors[0] = FLY_RGB(255, 0, 0);
    burst.colors[1] = FLY_RGB(0, 0, 255);
    fly_particles_emit(particles, &burst, fly_xy(1, 1));
    fly_draw_particles(open_screen(8, 8, NULL), particles);
    assert_picture(".r.", "rrr", ".r.");
    fly_particles_advance(particles, particles->items[0].life_ms * 1000 - 1);
    fly_draw_particles(next_frame(), particles);
    assert_picture("...", ".b.");
    fly_particles_advance(particles, 1);
    assert_int_equal(alive(particles), 0);
}

static void presets_are_one_command_with_tight_damage_and_end(void **state) {
    const fly_burst *presets[] = {&fly_burst_explosion, &fly_burst_sparks, &fly_burst_dust,
                                  &fly_burst_smoke,     &fly_burst_splash, &fly_burst_confetti};
    for (size_t i = 0; i < FLY_COUNT(presets); i++) {
        fly_particles *particles = make(0);
        fly_particles_emit(particles, presets[i], fly_xy(20, 20));
        fly_particles_emit(particles, presets[i], fly_xy(220, 220));
        open_screen(240, 240, NULL);
        for (int frame = 0; frame < 6; frame++) {
            fly_particles_advance(particles, 16667);
            fly_draw_particles(next_frame(), particles);
            const fly_renderer_stats *stats = show();
            assert_int_equal(stats->commands, 1);
            assert_true(stats->dirty_cells < 40 || frame == 0);
        }
        assert_true(lit_area().width > 200);
        fly_particles_advance(particles, UINT32_MAX);
        assert_int_equal(alive(particles), 0);
        assert_int_equal(log_lines.lines, 0);
    }
}

static void any_burst_is_safe(void **state) {
    fly_particles *particles = make(8);
    fly_random random = {{0}};
    open_screen(16, 16, NULL);
    for (int i = 0; i < 2000; i++) {
        fly_burst burst = {.count = 2, .life_ms = i % 2 ? UINT16_MAX : 1, .size = i};
        fly_vec2 at;
        fly_fix *fields[] = {&burst.speed,  &burst.direction, &burst.spread, &burst.area.x, &at.x,
                             &burst.area.y, &burst.gravity,   &burst.drag,   &at.y};
        for (size_t j = 0; j < FLY_COUNT(fields); j++) {
            const fly_fix values[] = {INT32_MIN, INT32_MAX, 0, (fly_fix)fly_random_bits(&random)};
            *fields[j] = values[fly_random_range(&random, 0, 3)];
        }
        fly_particles_emit(particles, &burst, at);
        fly_particles_advance(particles, fly_random_range(&random, 0, 9000000));
        fly_draw_particles(next_frame(), particles);
        assert_true(show()->commands <= 1 && alive(particles) <= 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_little_memory_gives_a_system_that_shows_nothing),
        cmocka_unit_test(a_full_system_counts_and_logs_once),
        cmocka_unit_test(quality_thins_bursts_and_trails_without_complaint),
        cmocka_unit_test(paths_follow_physics_at_any_frame_rate),
        cmocka_unit_test(a_particle_passes_through_its_colours_and_sizes),
        cmocka_unit_test(presets_are_one_command_with_tight_damage_and_end),
        cmocka_unit_test(any_burst_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
