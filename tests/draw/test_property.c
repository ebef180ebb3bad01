// Random sequences of frames, on random displays, against the reference renderer.
//
// To run more, or to repeat one that failed: draw_property FIRST_SEED COUNT
#include "gfx/renderer.h"
#include "glass.h"
#include "reference.h"
#include "support/test.h"

#define SEQUENCES_A_PACK 50
#define FRAMES 8
#define SCROLLING_FRAMES 20

static uint32_t first_seed = 0;
static uint32_t seed_count = 2500;

typedef struct run {
    uint32_t seed;
    int frame;
    int speed; // of the camera
    scene scene;
    glass display;
    uint16_t *expected;
} run;

// What the runs met, so that the test cannot pass by drawing nothing or resending everything.
static struct {
    int frames, partly_sent, not_black, sifted;
    int sifted_by_load[3];
    int scrolled[4][2]; // by quarter turns, and sideways or not
    int kinds[CALL_KINDS];
} seen;

// Only on a `large` one can so many cells change that just the flat ones are sifted.
static fly_renderer_desc invent_display(bool large) {
    fly_renderer_desc desc = {.draw_list_bytes = 16384};
    desc.width = one_in(40) ? roll(257, 300) : roll(1, 64);
    desc.height = desc.width > 64 ? roll(1, 20) : roll(1, 44);
    if (large) {
        desc.width = roll(96, 128);
        desc.height = roll(80, 96);
    }
    fly_display *display = &desc.display;
    display->format = (fly_pixel_format)(one_in(2) ? FLY_RGB565_BE : roll(0, 3));
    display->window_cost = one_in(2) ? 0 : roll(1, 600);
    desc.quarter_turns = one_in(4) ? roll(0, 3) : 0;
    desc.scaling = one_in(2) ? FLY_SCALE_WHOLE : FLY_SCALE_FIT;
    display->width = desc.quarter_turns % 2 ? desc.height : desc.width;
    display->height = desc.quarter_turns % 2 ? desc.width : desc.height;
    if (one_in(4)) {
        display->width = roll(1, 2 * display->width + 9);
        display->height = roll(1, 2 * display->height + 9);
    }
    display->width += display->format == FLY_RGB444 && display->width == 1;
    display->height += display->format == FLY_MONO_PAGES ? -display->height & 7 : 0;
    desc.strip_rows = one_in(4) ? 0 : roll(1, display->height + 1);
    return desc;
}

// Mostly one that can scroll: in colour, and at a whole scale, with or without borders.
static fly_renderer_desc invent_scrolling_display(void) {
    fly_renderer_desc desc = invent_display(false);
    fly_display *display = &desc.display;
    display->scrolling = &fly_hardware_scrolling;
    display->scrolls_sideways = one_in(2);
    if (one_in(8)) {
        return desc;
    }
    desc.width = fly_max(desc.width, roll(16, 64));
    desc.height = roll(16, desc.width > 64 ? 24 : 56);
    desc.quarter_turns = one_in(3) ? 0 : roll(0, 3);
    desc.scaling = FLY_SCALE_WHOLE;
    const int scale = one_in(4) ? roll(2, 3) : 1;
    display->format = one_in(2) ? FLY_RGB565_BE : (fly_pixel_format)roll(1, 2);
    display->width = scale * (desc.quarter_turns % 2 ? desc.height : desc.width);
    display->height = scale * (desc.quarter_turns % 2 ? desc.width : desc.height);
    display->width += one_in(3) ? roll(0, 9) : 0;
    display->height += one_in(3) ? roll(0, 9) : 0;
    return desc;
}

// Puts a layer near the bottom of a scene, as in a game that scrolls.
static void add_scenery(scene *self) {
    call *scenery = &self->calls[self->count > 1 && self->calls[0].kind == CALL_CLEAR];
    scenery->kind = one_in(2) ? CALL_LAYER : CALL_MAP;
    scenery->plain = false;
    scenery->layers.wrap_x = !one_in(4);
    scenery->layers.wrap_y = !one_in(4);
}

// Moves every layer, and some of the rest, as a camera would. Now and then it cuts to a new scene.
static void pan(run *self) {
    scene *in = &self->scene;
    if (one_in(5)) {
        const int reach = one_in(6) ? 20 : 3;
        self->speed = one_in(6) ? 0 : roll(-reach, reach);
    }
    const fly_renderer_desc *desc = &self->display.desc;
    const bool vertical =
        desc->display.scrolling && desc->display.scrolls_sideways == desc->quarter_turns % 2;
    const int drift = one_in(10) ? roll(-2, 2) : 0;
    const fly_vec2 step = vertical ? fly_xy(drift, self->speed) : fly_xy(self->speed, drift);
    for (int i = 0; i < in->count; i++) {
        call *each = &in->calls[i];
        if (each->kind == CALL_LAYER || each->kind == CALL_MAP || (self->seed + i) % 3 == 0) {
            each->at = fly_vec2_add(each->at, step);
        }
    }
    if (one_in(25)) {
        invent_scene(in);
        add_scenery(in);
    } else if (one_in(3)) {
        change_scene(in);
    }
}

static void report(const run *self, const char *what, int x, int y, int got, int expected) {
    const fly_renderer_desc *desc = &self->display.desc;
    print_error("%dx%d on %dx%d, format %d, %d turns, strips of %d rows; calls:", desc->width,
                desc->height, desc->display.width, desc->display.height, desc->display.format,
                desc->quarter_turns, desc->strip_rows);
    for (int i = 0; i < self->scene.count; i++) {
        print_error(" %d", self->scene.calls[i].kind);
    }
    fail_msg("seed %u, frame %d: %s has %04X at (%d, %d), and the reference %04X", self->seed,
             self->frame, what, got, x, y, expected);
}

// Reading paints afresh, so a difference here is in a painter, and one only on the display is in
// damage tracking or output.
static void check_read(const run *self) {
    const scene *in = &self->scene;
    fly_area area = {0, 0, in->width, in->height};
    if (one_in(2)) {
        area.x = roll(0, in->width - 1);
        area.y = roll(0, in->height - 1);
        area.width = roll(1, in->width - area.x);
        area.height = roll(1, in->height - area.y);
    }
    uint16_t *pixels = malloc(sizeof *pixels * area.width * area.height);
    assert_int_equal(fly_renderer_read(self->display.renderer, area, pixels), FLY_OK);
    for (int y = area.y, at = 0; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++, at++) {
            if (pixels[at] != self->expected[y * in->width + x]) {
                report(self, "a fresh painting", x, y, pixels[at],
                       self->expected[y * in->width + x]);
            }
        }
    }
    free(pixels);
}

static void check_display(const run *self) {
    const fly_display *display = &self->display.desc.display;
    int lit = 0;
    for (int y = 0; y < display->height; y++) {
        for (int x = 0; x < display->width; x++) {
            int got = glass_seen(&self->display, x, y);
            int expected = glass_expected(&self->display, self->expected, x, y);
            if (got != expected) {
                report(self, "the display", x, y, got, expected);
            }
            lit |= got;
        }
    }
    const fly_renderer_stats *stats = fly_renderer_get_stats(self->display.renderer);
    uint32_t cells = (self->scene.width + 7) / 8 * ((self->scene.height + 7) / 8);
    assert_int_equal(stats->dropped_commands, 0);
    seen.frames++;
    const flyi_sieve *sieve = &self->display.renderer->sieve;
    seen.sifted += sieve->patience > 3; // it has dropped cells of late
    seen.sifted_by_load[sieve->load] += sieve->patience > 3;
    seen.not_black += lit != 0;
    seen.partly_sent += stats->dirty_cells > 0 && stats->dirty_cells < cells;
}

// A command that does not say what it counts for would count for more on the desktop.
static void check_kinds(const fly_canvas *canvas) {
    for (uint32_t link = canvas->last; link; link = flyi_linked(canvas->list, link)->previous) {
        assert_true(sizeof(void *) == 4 || flyi_linked(canvas->list, link)->kind->excess != 0);
    }
}

static void draw_into_bitmap(fly_canvas *canvas, const void *user) {
    draw_scene(user, canvas);
}

// The same calls, painted into a bitmap in the middle of a frame, which must not disturb it.
static void check_offscreen(const run *self, fly_canvas *canvas) {
    const scene *in = &self->scene;
    uint16_t *pixels = calloc((size_t)in->width * in->height, sizeof *pixels);
    fly_bitmap bitmap = {.pixels = pixels, .width = in->width, .height = in->height, .depth = 16};
    assert_int_equal(fly_paint_bitmap(canvas, &bitmap, draw_into_bitmap, in), FLY_OK);
    for (int at = 0; at < in->width * in->height; at++) {
        if (pixels[at] != self->expected[at]) {
            report(self, "a bitmap", at % in->width, at / in->width, pixels[at],
                   self->expected[at]);
        }
    }
    free(pixels);
}

static void run_sequence(const samples *assets, uint32_t seed) {
    static run self;
    fly_random_seed(&dice, ~seed);
    const bool scrolls = seed % 5 == 0, pans = seed % 5 < 2;
    fly_renderer_desc desc = scrolls ? invent_scrolling_display() : invent_display(seed % 15 == 1);
    desc.pack = assets->pack;
    self = (run){.seed = seed, .scene = {.assets = assets, desc.width, desc.height}};
    self.expected = malloc(sizeof *self.expected * desc.width * desc.height);
    glass_open(&self.display, desc, one_in(2));
    invent_scene(&self.scene);
    if (pans) {
        add_scenery(&self.scene);
        self.speed = roll(-3, 3);
    }
    for (int i = 0; i < self.scene.count; i++) {
        seen.kinds[self.scene.calls[i].kind]++;
    }
    for (; self.frame < (scrolls ? SCROLLING_FRAMES : FRAMES); self.frame++) {
        self.display.fail_next = one_in(40);
        paint_reference(&self.scene, self.expected);
        fly_canvas *canvas = fly_renderer_begin(self.display.renderer, self.scene.time_ms);
        // As a glide between maps does, which leaves gaps among the slots and goes round their end.
        canvas->next_slot = seed % 3 ? 0 : (seed / 3 + self.frame / 7) % FLYI_LAYER_SLOTS;
        draw_scene(&self.scene, canvas);
        check_kinds(canvas);
        if (one_in(10)) {
            check_offscreen(&self, canvas);
        }
        if (glass_present(&self.display) == FLY_OK) {
            check_read(&self);
            check_display(&self);
        }
        if (pans) {
            pan(&self);
        } else {
            change_scene(&self.scene);
        }
    }
    seen.scrolled[desc.quarter_turns][desc.display.scrolls_sideways] += self.display.scrolls;
    glass_close(&self.display);
    free(self.expected);
}

static void the_display_always_equals_the_reference(void **state) {
    for (uint32_t seed = first_seed, end = first_seed + seed_count; seed < end;) {
        samples *assets = make_samples(seed / SEQUENCES_A_PACK);
        do {
            run_sequence(assets, seed++);
        } while (seed < end && seed % SEQUENCES_A_PACK);
        free_samples(assets);
    }
    if (seed_count >= 1000) {
        assert_true(seen.not_black > seen.frames / 2);
        assert_true(seen.partly_sent > seen.frames / 10);
        assert_true(seen.sifted > seen.frames / 20);
        assert_true(seen.sifted_by_load[FLYI_SIEVE_MANY] &&
                    seen.sifted_by_load[FLYI_SIEVE_CROWDED]);
        for (int way = 0; way < 8; way++) {
            assert_true(seen.scrolled[way / 2][way % 2] > 30);
        }
        for (int kind = 0; kind < CALL_KINDS; kind++) {
            assert_true(seen.kinds[kind] > 50);
        }
    }
}

int main(int count, char **arguments) {
    if (count == 3) {
        first_seed = strtoul(arguments[1], NULL, 10);
        seed_count = strtoul(arguments[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_display_always_equals_the_reference)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
