// Shots and blasts. When an array is full, the one that is nearest to its end gives way.
#include "duel.h"

#define SHOT_SPEED FLY_FIX(2.7)
#define HIT_RADIUS FLY_FIX(9)
#define PARRY_RADIUS FLY_FIX(14)

static const fly_burst sparks = {
    .count = 3, .life_ms = 160, .speed = FLY_FIX(70), .colors = {WHITE, GOLD}};

void fire_shot(arena *self, int32_t seat, fly_angle angle) {
    shot *place = self->shots;
    for (shot *each = place; place->life && each < self->shots + MAX_SHOTS; each++) {
        place = each->life < place->life ? each : place;
    }
    const tank *own = &self->tanks[seat];
    fly_vec2 way = fly_vec2_from_angle(angle);
    *place = (shot){.at = fly_vec2_add(own->at, fly_vec2_scale(way, FLY_FIX(6))), // short of a wall
                    .velocity = fly_vec2_scale(way, SHOT_SPEED),
                    .life = SHOT_LIFE,
                    .owner = (uint8_t)seat,
                    .rocket = own->weapon == ROCKETS};
}

void start_blast(arena *self, blast wanted) {
    blast *place = self->blasts;
    for (blast *each = place; each < self->blasts + MAX_BLASTS; each++) {
        place = each->time < place->time ? each : place;
    }
    *place = wanted;
}

static void end_shot(arena *self, shot *own) {
    own->life = 0;
    if (own->rocket) {
        start_blast(self, (blast){.at = own->at, .time = BLAST_TICKS + 1});
    }
}

// Moves a shot along one axis. It bounces off its first wall, and ends at anything else.
static void fly_along(fly_engine *fly, arena *self, shot *own, fly_fix *place, fly_fix *speed) {
    *place += *speed;
    uint32_t cell = cell_at(own->at);
    if (!stops_shots(self->cells[cell])) {
        return;
    }
    *place -= *speed;
    fly_emit(fly, &sparks, own->at);
    if (self->cells[cell] == FLY_TILE_SOLID && !own->bounced && !own->rocket) {
        *speed = -*speed;
        own->bounced = true;
        fly_play_sound(fly, SOUND_BOUNCE, NULL);
    } else {
        strike_cell(fly, self, cell, false);
        end_shot(self, own);
    }
}

// A tank that is dashing sends a shot back as its own.
static void meet_tank(fly_engine *fly, arena *self, shot *own, int32_t seat) {
    const tank *target = &self->tanks[seat];
    if (dashing(target)) {
        own->velocity = fly_vec2_of(-own->velocity.x, -own->velocity.y);
        own->owner = (uint8_t)seat;
        own->life = SHOT_LIFE;
        fly_emit(fly, &sparks, own->at);
        fly_play_sound(fly, SOUND_PARRY, NULL);
    } else if (within(own->at, target->at, HIT_RADIUS)) {
        if (!own->rocket) {
            hurt_tank(fly, self, seat, 1, fly_vec2_scale(own->velocity, FLY_FIX(0.6)));
        }
        end_shot(self, own);
    }
}

static void move_shot(fly_engine *fly, arena *self, shot *own) {
    fly_along(fly, self, own, &own->at.x, &own->velocity.x);
    if (own->life) {
        fly_along(fly, self, own, &own->at.y, &own->velocity.y);
    }
    for (int32_t seat = 0; seat < SEATS && own->life; seat++) {
        const tank *target = &self->tanks[seat];
        if (seat != own->owner && target->health && within(own->at, target->at, PARRY_RADIUS)) {
            meet_tank(fly, self, own, seat);
        }
    }
}

void move_shots(fly_engine *fly, arena *self) {
    for (shot *each = self->shots; each < self->shots + MAX_SHOTS; each++) {
        if (each->life && --each->life) {
            move_shot(fly, self, each);
        }
    }
}

static void do_damage(fly_engine *fly, arena *self, fly_vec2 at) {
    for (int32_t seat = 0; seat < SEATS; seat++) {
        const tank *target = &self->tanks[seat];
        if (target->health && !dashing(target) && within(at, target->at, BLAST_RADIUS)) {
            fly_vec2 away = fly_vec2_normalize(offset_to(at, target->at));
            hurt_tank(fly, self, seat, 2, fly_vec2_scale(away, FLY_FIX(3.5)));
        }
    }
    for (fly_fix y = -CELL; y <= CELL; y += CELL) {
        for (fly_fix x = -CELL; x <= CELL; x += CELL) {
            strike_cell(fly, self, cell_at(fly_vec2_of(at.x + x, at.y + y)), true);
        }
    }
}

void run_blasts(fly_engine *fly, arena *self) {
    static const fly_burst embers = {.count = 7,
                                     .life_ms = 450,
                                     .speed = FLY_FIX(150),
                                     .drag = FLY_FIX(3),
                                     .colors = {WHITE, GOLD, ORANGE}};
    for (blast *each = self->blasts; each < self->blasts + MAX_BLASTS; each++) {
        if (each->time && --each->time == BLAST_TICKS) {
            fly_emit(fly, &embers, each->at);
            fly_play_sound(fly, SOUND_BOOM, &(fly_sound_style){.priority = 1});
            if (!each->harmless) {
                do_damage(fly, self, each->at);
            }
        }
    }
}
