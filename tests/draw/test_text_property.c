// Random text in every look and kind of font, changed a little each frame, against the reference.
#include "reference_text.h"
#include "screen.h"

#include <flywheel/shapes.h>
#include <utf8proc.h>

enum { WIDTH = 150, HEIGHT = 44, ROUNDS = 60, FRAMES = 40, MOST_PAIRS = 80 };

// A font has a random share of these, which rise. Text has them all, and more.
static const uint32_t letters[] = {' ',   '!',    '-',    'A',    'B',    'a',    'e',   0xE9,
                                   0x301, 0x3002, 0x300C, 0x304B, 0x304C, 0x3099, 0x4E2D};
static const uint32_t others[] = {' ', ' ', '\n', '\r', '\t', '%', 0xAD, 0x200B, 0x2060, 0x20AC};

static drawn_glyph any_glyph(region *memory, uint32_t character, bool smooth) {
    drawn_glyph glyph = {.character = character};
    glyph.width = character == ' ' ? 0 : roll(1, one_in(8) ? 70 : 8);
    glyph.height = roll(1, one_in(8) ? 30 : 10);
    glyph.left = one_in(10) ? roll(-60, 20) : roll(-2, 2);
    glyph.rise = roll(-2, 12);
    glyph.advance = roll(0, one_in(10) ? 40 : 5);
    uint8_t *ink = region_alloc(memory, glyph.width, glyph.height);
    for (int at = 0; at < glyph.width * glyph.height; at++) {
        ink[at] = one_in(2) ? 0 : smooth ? roll(1, FULL_INK) : FULL_INK;
    }
    glyph.ink = ink;
    return glyph;
}

static drawn_font any_font(region *memory, bool smooth) {
    drawn_glyph *glyphs = region_alloc(memory, 100 + FLY_COUNT(letters), sizeof *glyphs);
    kerning_pair *pairs = region_alloc(memory, MOST_PAIRS, sizeof *pairs);
    drawn_font font = {roll(5, 14), 8, glyphs, 0, pairs, one_in(3) ? 0 : MOST_PAIRS};
    glyphs[font.glyph_count++] = any_glyph(memory, 0xFFFD, smooth);
    const uint32_t whole_to = one_in(2) ? '~' : ' '; // a run of ASCII has a quicker path
    for (uint32_t character = ' '; character <= whole_to; character++) {
        glyphs[font.glyph_count++] = any_glyph(memory, character, smooth);
    }
    for (size_t i = 0; i < FLY_COUNT(letters); i++) {
        if (letters[i] > whole_to && (letters[i] == 0x304B || !one_in(5))) {
            glyphs[font.glyph_count++] = any_glyph(memory, letters[i], smooth);
        }
    }
    for (int i = 0; i < MOST_PAIRS; i++) {
        pairs[i].first = letters[roll(0, FLY_COUNT(letters) - 1)];
        pairs[i].second = letters[roll(0, FLY_COUNT(letters) - 1)];
        pairs[i].amount = roll(-6, 3);
    }
    return font;
}

static uint32_t any_character(bool ascii) {
    return ascii       ? (uint32_t) "  -AaeB"[roll(0, 6)]
           : one_in(4) ? others[roll(0, FLY_COUNT(others) - 1)]
                       : letters[roll(2, FLY_COUNT(letters) - 1)];
}

static fly_color any_ink(void) {
    return one_in(2) ? 0 : one_in(2) ? any_opaque_color() : fly_random_bits(&dice);
}

typedef struct caption {
    fly_text_style style;
    fly_vec2 at;
    fly_area clip;
    uint32_t characters[MAX_REFERENCE_TEXT + 1];
} caption;

static caption any_caption(fly_asset font) {
    caption self = {.style.font = font, .clip = {0, 0, WIDTH, HEIGHT}};
    self.style.scale = one_in(4) ? roll(2, 5) : 1;
    self.style.align = one_in(2) ? roll(0, 2) : 0;
    self.style.partial = one_in(4);
    self.style.shown = roll(0, 60);
    self.style.wrap_width = one_in(3) ? 0 : roll(1, WIDTH);
    self.style.color = any_ink();
    self.style.shadow = any_ink();
    self.style.outline = any_ink();
    self.at.x = roll(-40, 20 + self.style.align * WIDTH / 2) * FLY_ONE;
    self.at.y = roll(-12, 20) * FLY_ONE;
    if (one_in(3)) {
        self.clip.x = roll(0, 40);
        self.clip.y = roll(0, 12);
        self.clip.width = roll(1, WIDTH - 40);
        self.clip.height = roll(1, HEIGHT - 12);
    }
    const bool ascii = one_in(3);
    for (int i = roll(1, MAX_REFERENCE_TEXT); i > 0; i--) {
        self.characters[i - 1] = any_character(ascii);
    }
    return self;
}

static void check_frame(const caption *self, const drawn_font *font) {
    static uint16_t expected[WIDTH * HEIGHT];
    static const scene size = {.width = WIDTH, .height = HEIGHT};
    const fly_color ground = FLY_RGB(90, 140, 200);
    char text[4 * MAX_REFERENCE_TEXT + 1] = "";
    for (int i = 0, length = 0; self->characters[i]; i++) {
        length += utf8proc_encode_char(self->characters[i], (uint8_t *)text + length);
    }
    fly_canvas *canvas = next_frame();
    fly_clear(canvas, ground);
    fly_canvas_set_clip(canvas, self->clip);
    fly_draw_text(canvas, self->at, &self->style, "%s", text);
    assert_int_equal(show()->dropped_commands, 0);

    const fly_area clip = self->clip;
    reference plain = {.in = &size,
                       .pixels = expected,
                       .left = clip.x,
                       .top = clip.y,
                       .right = clip.x + clip.width,
                       .bottom = clip.y + clip.height};
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        expected[at] = to565(ground);
    }
    paint_characters(&plain, self->at, font, &self->style, self->characters);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        if (screen.pixels[at] != expected[at]) {
            fail_msg("at %d,%d in font %d, scale %d, wrapped at %d: \"%s\"", at % WIDTH, at / WIDTH,
                     self->style.font, self->style.scale, self->style.wrap_width, text);
        }
    }
}

static void text_equals_the_reference_in_every_font_and_look(void **state) {
    samples *built_in = make_samples(1);
    for (int round = 0; round < ROUNDS; round++) {
        region memory = {0};
        fly_random_seed(&dice, round);
        pack_writer *writer = writer_create();
        drawn_font font = any_font(&memory, round % 3 == 2);
        fly_asset id =
            writer_asset(writer, FLY_ASSET_FONT, "any", "", encode_font(writer, "", &font));
        open_screen(WIDTH, HEIGHT, writer_finish(writer, "fonts"));
        caption shown;
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % 4 == 0) {
                shown = any_caption(round % 3 ? id : 0);
            } else {
                uint32_t *changed = &shown.characters[roll(0, 10)];
                *changed = *changed ? any_character(one_in(2)) : 0;
            }
            check_frame(&shown, round % 3 ? &font : &built_in->fonts[0].drawn);
        }
        writer_destroy(writer);
        region_free(&memory);
    }
    free_samples(built_in);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_equals_the_reference_in_every_font_and_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
