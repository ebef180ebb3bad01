#include "scene.h"

#include "support/test.h"

// Each broken piece stands for one replacement, whatever follows it here.
static const word vocabulary[] = {
    {" ", ' '},     {" ", ' '},     {"\t", '\t'},     {"\n", '\n'},         {"\r", '\r'},
    {"-", '-'},     {"0", '0'},     {"1", '1'},       {"A", 'A'},           {"B", 'B'},
    {"a", 'a'},     {"g", 'g'},     {"%", '%'},       {"é", 0xE9},          {"€", 0x20AC},
    {"中", 0x4E2D}, {"😀", 0x1F600}, {"\xFF", 0xFFFD}, {"\xE2\x82", 0xFFFD}, {"\x01", 1},
};

// Mostly on or near the screen, sometimes far away, and sometimes as far as a number goes.
static fly_fix any_coordinate(int side) {
    static const fly_fix extremes[] = {INT32_MIN,       FLY_FIX_MIN,      FLY_FIX_MAX,
                                       FLY_WORLD_LIMIT, -FLY_WORLD_LIMIT, FLY_FIX(32767)};
    switch (roll(0, 39)) {
    case 0:
        return extremes[roll(0, FLY_COUNT(extremes) - 1)];
    case 1:
        return (fly_fix)fly_random_bits(&dice);
    case 2:
        return roll(-500 * FLY_ONE, 500 * FLY_ONE);
    default:
        return one_in(2) ? roll(-12, 2 * side + 4) * (FLY_ONE / 2)
                         : roll(-6 * FLY_ONE, (side + 2) * FLY_ONE);
    }
}

static fly_vec2 any_point(const scene *in) {
    fly_fix x = any_coordinate(in->width);
    return fly_vec2_of(x, any_coordinate(in->height));
}

static fly_color any_color(void) {
    return one_in(3) ? fly_random_bits(&dice) : one_in(8) ? FLY_BLACK : any_opaque_color();
}

static fly_color maybe_color(int odds) {
    return one_in(odds) ? any_color() : 0;
}

static fly_fix any_scale(void) {
    return one_in(12)  ? (fly_fix)fly_random_bits(&dice) >> roll(0, 24)
           : one_in(2) ? roll(-4, 6) * (FLY_ONE / 2)
                       : roll(-FLY_ONE, 3 * FLY_ONE);
}

static fly_area any_area(int low, int high) {
    int32_t fields[4];
    for (int i = 0; i < 4; i++) {
        fields[i] =
            one_in(40) ? (int32_t)fly_random_bits(&dice) : roll(i < 2 ? -1 : low, i < 2 ? 6 : high);
    }
    return (fly_area){fields[0], fields[1], fields[2], fields[3]};
}

static fly_blend any_blend(int odds) {
    return one_in(odds) ? (fly_blend)roll(FLY_BLEND_ADD, FLY_BLEND_MULTIPLY) : FLY_BLEND_NORMAL;
}

static fly_vec2 any_pair(fly_fix most) {
    if (one_in(30)) {
        fly_fix x = (fly_fix)fly_random_bits(&dice) >> roll(0, 12);
        return fly_vec2_of(x, one_in(2) ? INT32_MIN : (fly_fix)fly_random_bits(&dice));
    }
    fly_fix x = one_in(6) ? roll(-1, 1) * FLY_ONE : roll(-most, most);
    return fly_vec2_of(x, one_in(4) ? 0 : roll(-most, most));
}

static void invent_warp(call *self) {
    self->bend.first.middle = fly_vec2_add(any_pair(30 * FLY_ONE), fly_xy(16, 12));
    self->bend.first.step = any_pair(one_in(6) ? 20 * FLY_ONE : FLY_ONE);
    self->bend.change.middle = any_pair(FLY_ONE);
    self->bend.change.step = any_pair(FLY_ONE / 16);
    self->wrap = one_in(2);
}

static void invent_light(const scene *in, fly_light *light) {
    light->center = any_point(in);
    light->radius = any_coordinate(in->width);
    light->inner_radius = one_in(2) ? 0 : any_coordinate(in->height);
    light->dimness = one_in(2) ? 0 : roll(0, 255);
}

// All of them at first, and later sometimes only one.
static void invent_lights(const scene *in, call *self) {
    if (self->light_count && !one_in(4)) {
        invent_light(in, &self->lights[roll(0, (int)self->light_count - 1)]);
        return;
    }
    self->light_count = roll(0, MAX_LIGHTS);
    for (size_t i = 0; i < self->light_count; i++) {
        invent_light(in, &self->lights[i]);
    }
}

static void invent_image_style(const scene *in, call *self) {
    fly_image_style *style = &self->image;
    style->frame = one_in(2) ? 0 : one_in(10) ? roll(-1, 3) : roll(0, 1);
    style->flip_x = one_in(3);
    style->flip_y = one_in(4);
    style->quarter_turns = one_in(3) ? roll(-128, 127) : 0;
    style->from_corner = one_in(3);
    style->transparency = one_in(6) ? roll(0, 255) : 0;
    style->tint = maybe_color(6);
    style->flash = maybe_color(6);
    style->blend = any_blend(self->kind == CALL_BLEND_RECT ? 1 : 5);
    style->swaps.count = one_in(4) ? roll(1, FLY_COUNT(self->swaps)) : 0;
    for (size_t i = 0; i < FLY_COUNT(self->swaps); i++) {
        self->swaps[i].from = in->assets->colors[roll(0, 3)];
        self->swaps[i].to = one_in(2) ? in->assets->colors[roll(0, 3)] : any_color();
    }
    self->slice.bounds = any_area(8, 30);
    self->slice.center = any_area(0, 8);
}

static void invent_layer_style(call *self) {
    fly_layer_style *style = &self->layers;
    style->tint = maybe_color(10);
    style->transparency = one_in(10) ? roll(0, 255) : 0;
    style->wrap_x = one_in(2);
    style->wrap_y = one_in(2);
    style->blend = any_blend(10);
    style->no_parallax = one_in(4);
    style->edits.count = one_in(2) ? roll(1, MAX_EDITS) : 0;
    int place = -1; // row, column and layer in one number, so that the edits come in order
    for (int i = 0; i < MAX_EDITS; i++) {
        place += roll(1, one_in(2) ? 3 : 20);
        fly_tile tile = roll(0, SAMPLE_TILES);
        tile |= one_in(3) ? roll(0, 7) << 13 : 0;
        self->edits[i] = (fly_tile_edit){place / 3 % 6, place / 18, tile, place % 3, 0};
    }
}

static const word *any_word(void) {
    return &vocabulary[roll(0, FLY_COUNT(vocabulary) - 1)];
}

static void invent_text_style(const scene *in, call *self) {
    fly_text_style *style = &self->text;
    style->scale = one_in(3) ? roll(0, one_in(10) ? 255 : 3) : 1;
    style->align = roll(0, 2);
    style->vertical_align = roll(0, 2);
    style->line_spacing = one_in(3) ? roll(-16, 4) : 0;
    style->partial = one_in(4);
    style->shown = roll(0, MAX_WORDS);
    style->wrap_width = one_in(2) ? roll(-1, in->width) : 0;
    style->color = maybe_color(2);
    style->shadow = maybe_color(3);
    style->outline = maybe_color(3);
}

// The fields fall into groups, so that a change can be to one group alone.
#define GROUPS 15

static void invent_group(const scene *in, call *self, int group) {
    fly_vec2 *points[] = {&self->at, &self->to, &self->third, &self->size};
    if (group < 4) {
        *points[group] = any_point(in);
    } else if (group == 4) {
        self->radius = any_coordinate(in->height / 2);
        self->progress = one_in(8) ? roll(-1, 2) * FLY_ONE : roll(0, FLY_ONE);
    } else if (group == 5) {
        self->color = one_in(30) ? 0 : any_color();
    } else if (group == 6) {
        self->choice = roll(0, 1000);
        self->layer = one_in(20) ? roll(-1, SAMPLE_LAYERS) : roll(0, SAMPLE_LAYERS - 1);
        self->plain = one_in(4);
    } else if (group == 7) {
        self->angle = one_in(3) ? roll(-4, 4) * (FLY_ONE / 4) : (fly_angle)fly_random_bits(&dice);
        self->scale.x = any_scale();
        self->scale.y = one_in(2) ? self->scale.x : any_scale();
    } else if (group == 8) {
        invent_image_style(in, self);
    } else if (group == 9) {
        invent_layer_style(self);
    } else if (group == 10) {
        invent_text_style(in, self);
    } else if (group == 11) {
        invent_warp(self);
    } else if (group == 12) {
        invent_lights(in, self);
    } else if (group == 13) {
        memset(self->words, 0, sizeof self->words);
        for (int i = roll(1, MAX_WORDS); i > 0; i--) {
            self->words[i - 1] = any_word();
        }
    } else {
        self->words[roll(0, MAX_WORDS - 1)] = any_word();
    }
}

static void invent_call(const scene *in, call *self) {
    static const call_kind common[] = {CALL_IMAGE, CALL_IMAGE, CALL_LAYER, CALL_TEXT, CALL_MAP};
    *self = (call){.kind = one_in(3) ? common[roll(0, 4)] : (call_kind)roll(0, CALL_KINDS - 1)};
    for (int group = 0; group < GROUPS; group++) {
        invent_group(in, self, group);
    }
    if (self->kind == CALL_FILL_CIRCLE && one_in(4)) {
        // A huge circle whose edge crosses the screen.
        self->radius = roll(100, 30000) * FLY_ONE;
        fly_vec2 away = fly_vec2_scale(fly_vec2_from_angle(self->angle), self->radius);
        self->at = fly_vec2_add(self->at, away);
    } else if (self->kind >= CALL_WARPED_IMAGE && self->kind <= CALL_WARPED_LAYER && one_in(2)) {
        self->at = fly_xy(roll(-9, 3), -1);
        self->size = fly_xy(in->width + 9, in->height);
    } else if (self->kind != CALL_TRANSLATE && one_in(8)) {
        // A long line that crosses the screen.
        self->to.x = (fly_fix)fly_random_bits(&dice);
        self->to.y = (fly_fix)fly_random_bits(&dice) >> roll(0, 8);
        self->at = one_in(2) ? fly_vec2_sub(self->at, self->to) : self->at;
    }
}

static void invent_bitmap(const scene *in, scene_bitmap *self) {
    fly_bitmap *bitmap = &self->bitmap;
    *bitmap = (fly_bitmap){.pixels = self->pixels, .palette.items = self->palette};
    bitmap->width = roll(1, BITMAP_SIDE);
    bitmap->height = roll(1, BITMAP_SIDE);
    bitmap->depth = 1 << roll(0, 4);
    bitmap->palette.count = bitmap->depth == 16 ? 0 : roll(1, 1 << bitmap->depth);
    bitmap->keyed = one_in(2);
    bitmap->key = roll(0, 1);
    for (size_t i = 0; i < FLY_COUNT(self->palette); i++) {
        self->palette[i] = i < 4 ? in->assets->colors[i] : fly_random_bits(&dice);
    }
    for (size_t i = 0; i < FLY_COUNT(self->pixels); i++) {
        self->pixels[i] = one_in(4) ? roll(0, 1) : roll(0, UINT16_MAX);
    }
}

static void emit_particles(scene *self) {
    fly_burst burst = one_in(2) ? fly_burst_explosion : fly_burst_confetti;
    burst.count = roll(1, 8);
    burst.size = one_in(10) ? roll(0, 255) : burst.size;
    fly_particles_emit(self->particles, &burst, any_point(self));
    fly_particles_advance(self->particles, roll(0, 60000));
}

void invent_scene(scene *self) {
    self->time_ms = fly_random_bits(&dice);
    self->count = roll(1, one_in(5) ? MAX_CALLS : 3);
    for (int i = 0; i < self->count; i++) {
        invent_call(self, &self->calls[i]);
    }
    // As in a game, which the renderer's shortcuts are made for.
    if (one_in(3)) {
        self->calls[0].kind = CALL_CLEAR;
    }
    if (one_in(3)) {
        self->calls[self->count > 1 && one_in(2)].kind = one_in(2) ? CALL_LAYER : CALL_MAP;
    }
    for (int i = 0; i < SCENE_BITMAPS; i++) {
        invent_bitmap(self, &self->bitmaps[i]);
    }
    fly_particles_desc desc = {.max_particles = 16, .seed = self->time_ms};
    assert_int_equal(fly_particles_init(&self->particles, &desc, self->particle_memory,
                                        sizeof self->particle_memory),
                     FLY_OK);
    emit_particles(self);
}

static void change_order(scene *self, int index) {
    call *chosen = &self->calls[index];
    call copy = *chosen;
    if (one_in(3) && self->count < MAX_CALLS) {
        call *added = &self->calls[self->count++];
        *added = copy;
        if (one_in(2)) {
            invent_call(self, chosen);
        }
    } else if (one_in(2) && self->count > 1) {
        memmove(chosen, chosen + 1, (--self->count - index) * sizeof *chosen);
    } else {
        call *other = &self->calls[roll(0, self->count - 1)];
        *chosen = *other;
        *other = copy;
    }
}

// Changes pixels and palettes in place, behind the renderer's back.
static void change_bitmap(const scene *in, scene_bitmap *self) {
    const fly_bitmap *bitmap = &self->bitmap;
    int size = (int)FLY_BITMAP_BYTES(bitmap->width, bitmap->height, bitmap->depth);
    if (one_in(2)) {
        int at = roll(0, size - 1);
        ((uint8_t *)self->pixels)[at] ^= 1 << roll(0, 7);
    } else if (one_in(4)) {
        invent_bitmap(in, self);
    } else {
        int at = roll(0, 3);
        self->palette[at] = any_color();
    }
}

static void change_call(scene *self, call *chosen) {
    if (one_in(2)) {
        fly_fix length = roll(-3 * FLY_ONE, 3 * FLY_ONE);
        int axes = roll(1, 3);
        fly_vec2 step = {axes & 1 ? length : 0, axes & 2 ? length : 0};
        chosen->at = fly_vec2_add(chosen->at, step);
        chosen->progress += length / 32;
    } else if (one_in(4)) {
        chosen->edits[0].tile = roll(0, SAMPLE_TILES);
        fly_color *colors[] = {&chosen->swaps[0].to,  &chosen->image.tint, &chosen->image.flash,
                               &chosen->layers.tint,  &chosen->text.color, &chosen->text.shadow,
                               &chosen->text.outline, &chosen->color};
        fly_color *changed = colors[roll(0, FLY_COUNT(colors) - 1)];
        *changed = any_color();
        invent_group(self, chosen, GROUPS - 1);
    } else {
        invent_group(self, chosen, roll(0, GROUPS - 1));
    }
}

void change_scene(scene *self) {
    for (int changes = one_in(2) ? 1 : roll(0, 3); changes > 0; changes--) {
        int index = roll(0, self->count - 1);
        int what = roll(0, 9);
        if (what == 0) {
            self->time_ms += roll(1, 100);
            emit_particles(self);
        } else if (what == 1) {
            change_order(self, index);
        } else if (what == 2) {
            change_bitmap(self, &self->bitmaps[index % SCENE_BITMAPS]);
        } else {
            change_call(self, &self->calls[index]);
        }
    }
}
