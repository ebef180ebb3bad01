// Driving, aiming, firing and being hit. A tank does not know who gives its orders.
#include "duel.h"

#define SPEED FLY_FIX(1.2)
#define DASH_SPEED FLY_FIX(3.2)
#define MAX_SPEED FLY_FIX(4) // less than the radius, so no push takes a tank's middle into a wall
#define TURN_RATE FLY_DEGREES(14)
#define RELOAD_TICKS 36
#define HURT_TICKS 24

static void count_down(uint8_t *ticks) {
    *ticks = (uint8_t)fly_max(*ticks - 1, 0);
}

static fly_angle turned_towards(fly_angle from, fly_vec2 way) {
    int16_t turn = (int16_t)(fly_atan2(way.y, way.x) - from); // the shorter way round
    return (from + fly_clamp(turn, -TURN_RATE, TURN_RATE)) & (FLY_ONE - 1);
}

static void start_dash(fly_engine *fly, tank *own, fly_vec2 way) {
    static const fly_burst dust = {.count = 5,
                                   .life_ms = 300,
                                   .speed = FLY_FIX(30),
                                   .size = 4,
                                   .end_size = 1,
                                   .colors = {WHITE, MIST}};
    own->facing = way.x || way.y ? fly_atan2(way.y, way.x) : own->facing;
    own->velocity = fly_vec2_scale(fly_vec2_from_angle(own->facing), DASH_SPEED);
    own->resting = DASH_REST;
    fly_emit(fly, &dust, own->at);
    fly_play_sound(fly, SOUND_DASH, NULL);
}

static void steer(const arena *self, tank *own, fly_vec2 way) {
    int32_t slip = self->cells[cell_at(own->at)] == ICE ? 22 : 4;
    own->velocity.x += (fly_fix_mul(way.x, SPEED) - own->velocity.x) / slip;
    own->velocity.y += (fly_fix_mul(way.y, SPEED) - own->velocity.y) / slip;
    if (way.x || way.y) {
        own->facing = turned_towards(own->facing, way);
        own->mileage++;
    }
}

static void shove_others(arena *self, tank *own) {
    for (tank *other = self->tanks; other < self->tanks + SEATS; other++) {
        if (other != own && other->health && within(own->at, other->at, 2 * TANK_RADIUS)) {
            fly_vec2 away = fly_vec2_normalize(offset_to(own->at, other->at));
            other->velocity = fly_vec2_add(other->velocity, fly_vec2_scale(away, FLY_FIX(0.4)));
            own->velocity = fly_vec2_sub(own->velocity, fly_vec2_scale(away, FLY_FIX(0.4)));
        }
    }
}

static bool blocked(const arena *self, fly_fix x, fly_fix y) {
    return stops_tanks(self->cells[cell_at(fly_vec2_of(x, y))]);
}

// Only the three cells around the nearest corner of the grid can touch a tank.
static void keep_off_walls(const arena *self, tank *own) {
    fly_vec2 *at = &own->at;
    fly_vec2 corner = {(at->x + CELL / 2) & -CELL, (at->y + CELL / 2) & -CELL};
    fly_vec2 reach = {at->x < corner.x ? TANK_RADIUS : -TANK_RADIUS,
                      at->y < corner.y ? TANK_RADIUS : -TANK_RADIUS};
    if (blocked(self, at->x + reach.x, at->y)) {
        at->x = corner.x - reach.x;
        own->velocity.x = 0;
    }
    if (blocked(self, at->x, at->y + reach.y)) {
        at->y = corner.y - reach.y;
        own->velocity.y = 0;
    }
    if (within(*at, corner, TANK_RADIUS) && blocked(self, corner.x + reach.x, corner.y + reach.y)) {
        fly_vec2 away = fly_vec2_normalize(offset_to(corner, *at));
        *at = fly_vec2_add(corner, fly_vec2_scale(away, TANK_RADIUS));
    }
}

static void roll(arena *self, tank *own) {
    own->velocity.x = fly_clamp(own->velocity.x, -MAX_SPEED, MAX_SPEED);
    own->velocity.y = fly_clamp(own->velocity.y, -MAX_SPEED, MAX_SPEED);
    own->before = own->at;
    own->at = fly_vec2_add(own->at, own->velocity);
    keep_off_walls(self, own);
}

// Buttons give only eight directions, so the gun finds the nearest rival within 26° of the hull's.
static fly_angle assisted_aim(const arena *self, const tank *own) {
    fly_vec2 ahead = fly_vec2_from_angle(own->facing), best = ahead;
    fly_fix nearest = FLY_FIX_MAX;
    for (const tank *other = self->tanks; other < self->tanks + SEATS; other++) {
        fly_vec2 to = offset_to(own->at, other->at);
        fly_fix along = other->health ? fly_vec2_dot(to, ahead) : 0;
        if (along > 0 && along < nearest &&
            2 * fly_abs(fly_vec2_dot(to, fly_vec2_of(-ahead.y, ahead.x))) < along) {
            nearest = along;
            best = to;
        }
    }
    return turned_towards(own->aim, best);
}

static void fire(fly_engine *fly, arena *self, int32_t seat) {
    tank *own = &self->tanks[seat];
    fire_shot(self, seat, own->aim);
    if (own->weapon == SPREAD) {
        fire_shot(self, seat, own->aim - FLY_DEGREES(14));
        fire_shot(self, seat, own->aim + FLY_DEGREES(14));
    }
    int32_t cents = own->weapon == ROCKETS ? -1200 : own->weapon == RAPID ? 500 : 100 * seat;
    fly_play_sound(fly, SOUND_FIRE, &(fly_sound_style){.cents = cents});
    fly_rumble(fly, seat, FLY_FIX(0.15), FLY_FIX(0.05));
    own->recoiling = own->weapon == RAPID ? 6 : own->weapon == CANNON ? 13 : 26;
    if (own->weapon == CANNON) {
        own->shells--;
        own->reloading = RELOAD_TICKS;
    } else if (!--own->charges) {
        own->weapon = CANNON;
    }
}

static void work_gun(fly_engine *fly, arena *self, int32_t seat, const orders *wish) {
    tank *own = &self->tanks[seat];
    own->aim =
        wish->aim.x || wish->aim.y ? fly_atan2(wish->aim.y, wish->aim.x) : assisted_aim(self, own);
    count_down(&own->recoiling);
    count_down(&own->reloading);
    if (!own->reloading && own->shells < FULL_CLIP) {
        own->shells++;
        own->reloading = RELOAD_TICKS / 2;
    }
    if (wish->fire && !own->recoiling && (own->shells || own->weapon != CANNON)) {
        fire(fly, self, seat);
    }
}

void drive_tank(fly_engine *fly, arena *self, int32_t seat, const orders *wish) {
    static const fly_burst smoke = {.count = 1,
                                    .life_ms = 600,
                                    .speed = FLY_FIX(8),
                                    .gravity = FLY_FIX(-50),
                                    .size = 5,
                                    .end_size = 2,
                                    .colors = {ORANGE, SLATE, DUSK}};
    tank *own = &self->tanks[seat];
    count_down(&own->hurting);
    count_down(&own->resting);
    if (wish->dash && !own->resting) {
        start_dash(fly, own, wish->move);
    }
    if (!dashing(own)) {
        steer(self, own, wish->move);
    }
    shove_others(self, own);
    roll(self, own);
    work_gun(fly, self, seat, wish);
    if (own->health == 1 && self->clock % 12 == 0) {
        fly_emit(fly, &smoke, own->at);
    }
}

void hurt_tank(fly_engine *fly, arena *self, int32_t seat, int32_t damage, fly_vec2 push) {
    tank *own = &self->tanks[seat];
    own->velocity = fly_vec2_add(own->velocity, push);
    if (own->hurting || self->phase != FIGHT) {
        return;
    }
    own->hurting = HURT_TICKS;
    own->health = (uint8_t)fly_max(own->health - (own->shielded ? 0 : damage), 0);
    fly_play_sound(fly, own->shielded ? SOUND_PARRY : SOUND_HIT, NULL);
    own->shielded = false;

    const team *colors = team_of(seat);
    fly_burst scrap = {.count = own->health ? 5 : 18,
                       .life_ms = own->health ? 300 : 800,
                       .speed = FLY_FIX(110),
                       .drag = FLY_FIX(4),
                       .size = 3,
                       .end_size = 1,
                       .colors = {colors->light, colors->color, colors->dark}};
    fly_emit(fly, &scrap, own->at);
    fly_rumble(fly, seat, own->health ? FLY_FIX(0.6) : FLY_ONE,
               own->health ? FLY_FIX(0.15) : FLY_FIX(0.5));
    if (!own->health) {
        own->before = own->at;
        start_blast(self, (blast){.at = own->at, .time = BLAST_TICKS + 1, .harmless = true});
    }
}
