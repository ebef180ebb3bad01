// Drawing the arena. The view stands still, so that only what moves is sent to the screen.
#include "duel.h"

#define SHADOW FLY_RGBA(16, 12, 33, 90)

enum { SHOT_FRAME, ROCKET_FRAME, FLASH_FRAME };

fly_image_style in_colors_of(int32_t seat, int32_t frame) {
    return (fly_image_style){.frame = frame, .swaps = FLY_LIST(team_of(seat)->swaps)};
}

static int32_t frame_for(fly_angle angle, uint32_t frames) {
    return (int32_t)(((uint32_t)angle * frames + FLY_ONE / 2) / FLY_ONE % frames);
}

static void draw_frame(fly_canvas *canvas, fly_asset image, fly_vec2 at, uint32_t frame) {
    fly_draw_image(canvas, image, at, &(fly_image_style){.frame = (int32_t)frame});
}

static void draw_ground(fly_canvas *canvas, const arena *self) {
    fly_draw_layer(canvas, self->map, 0, NULL);
    for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
        if (self->cells[cell] >= BARREL) {
            draw_frame(canvas, IMAGE_PROPS, fly_vec2_sub(middle_of(cell), fly_xy(8, 8)),
                       self->cells[cell] - (uint32_t)BARREL);
        }
    }
}

static void draw_gift(fly_canvas *canvas, const gift *own) {
    if (own->life > 120 || own->life % 16 > 5) { // it blinks before it goes
        fly_vec2 bob = fly_xy(0, -1 - own->life / 20 % 2);
        draw_frame(canvas, IMAGE_GIFTS, fly_vec2_add(own->at, bob), own->kind - (uint32_t)SPREAD);
    }
}

static void draw_wreck(fly_canvas *canvas, const tank *own, int32_t seat) {
    fly_image_style style = in_colors_of(seat, frame_for(own->facing, 16));
    style.flash = FLY_RGBA(33, 28, 57, 190);
    fly_draw_image(canvas, IMAGE_HULL, own->at, &style);
}

// Beneath a person's tank: the shells that are left, while some are missing.
static void draw_clip(fly_canvas *canvas, const tank *own, fly_vec2 at) {
    if (own->human && own->weapon == CANNON && own->shells < FULL_CLIP) {
        int32_t x = fly_fix_round(at.x) - 6, y = fly_fix_round(at.y) + 11;
        fly_fill_rect(canvas, fly_xywh(x, y, 13, 4), INK);
        for (int32_t i = 0; i < FULL_CLIP; i++) {
            fly_fill_rect(canvas, fly_xywh(x + 1 + 3 * i, y + 1, 2, 2),
                          i < own->shells ? WHITE : SLATE);
        }
    }
}

static void draw_tank(fly_canvas *canvas, const arena *self, int32_t seat, fly_fix fraction) {
    const tank *own = &self->tanks[seat];
    fly_vec2 at = fly_vec2_lerp(own->before, own->at, fraction);
    int32_t tread = 16 * (int32_t)(own->mileage / 4 % 2);
    fly_image_style style = in_colors_of(seat, frame_for(own->facing, 16) + tread);
    if (dashing(own)) {
        fly_image_style blur = {.frame = style.frame, .flash = WHITE, .transparency = 140};
        fly_draw_image(canvas, IMAGE_HULL,
                       fly_vec2_sub(at, fly_vec2_scale(own->velocity, FLY_FIX(2))), &blur);
    }
    style.flash = own->hurting % 8 > 4 ? FLY_RGBA(255, 251, 239, 180) : 0;
    fly_fill_circle(canvas, fly_vec2_add(at, fly_xy(1, 2)), FLY_FIX(9), SHADOW);
    fly_draw_image(canvas, IMAGE_HULL, at, &style);
    style.frame = frame_for(own->aim, 32);
    fly_draw_image(canvas, IMAGE_TURRET, at, &style);
    if (own->shielded) {
        draw_frame(canvas, IMAGE_BUBBLE, at, self->clock / 6 % 4);
    }
    draw_clip(canvas, own, at);
}

static void draw_shot(fly_canvas *canvas, const shot *own, fly_fix fraction) {
    fly_vec2 at = fly_vec2_sub(own->at, fly_vec2_scale(own->velocity, FLY_ONE - fraction));
    at.y -= FLY_FIX(2); // the height of the gun
    fly_image_style style = in_colors_of(own->owner, own->rocket ? ROCKET_FRAME : SHOT_FRAME);
    if (own->life > SHOT_LIFE - 3) {
        style.frame = FLASH_FRAME;
        at = fly_vec2_add(at, own->velocity); // clear of the turret
    } else {
        fly_fill_circle(canvas, fly_vec2_sub(at, fly_vec2_scale(own->velocity, FLY_FIX(2))),
                        FLY_FIX(2), own->rocket ? ORANGE : team_of(own->owner)->color);
    }
    fly_draw_image(canvas, IMAGE_SHOT, at, &style);
}

static void draw_blast(fly_canvas *canvas, const blast *own) {
    if (own->time > BLAST_TICKS && own->marked) {
        draw_frame(canvas, IMAGE_MARK, own->at, own->time / 6U % 2);
    } else if (own->time && own->time <= BLAST_TICKS) {
        draw_frame(canvas, IMAGE_BLAST, own->at, (uint32_t)(BLAST_TICKS - own->time) / 4);
    }
}

void draw_arena(fly_canvas *canvas, const void *state) {
    const arena *self = state;
    fly_fix fraction = fly_fraction(fly_view(canvas));
    draw_ground(canvas, self);
    for (int32_t seat = 0; seat < SEATS; seat++) {
        if (self->tanks[seat].entered && !self->tanks[seat].health) {
            draw_wreck(canvas, &self->tanks[seat], seat);
        }
    }
    for (const gift *each = self->gifts; each < self->gifts + MAX_GIFTS; each++) {
        draw_gift(canvas, each);
    }
    for (int32_t seat = 0; seat < SEATS; seat++) {
        if (self->tanks[seat].health) {
            draw_tank(canvas, self, seat, fraction);
        }
    }
    for (const shot *each = self->shots; each < self->shots + MAX_SHOTS; each++) {
        if (each->life) {
            draw_shot(canvas, each, fraction);
        }
    }
    for (const blast *each = self->blasts; each < self->blasts + MAX_BLASTS; each++) {
        draw_blast(canvas, each);
    }
}
