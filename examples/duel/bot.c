// The computer's player. It goes for gifts, circles a rival that it can see, and seeks one that it
// cannot. It looks only now and then, and its aim wanders, so it can be beaten.
#include "duel.h"

#define WANDER FLY_DEGREES(11)

static fly_fix rough_distance(fly_vec2 a, fly_vec2 b) {
    fly_fix x = fly_abs(a.x - b.x), y = fly_abs(a.y - b.y);
    return fly_max(x, y) + fly_min(x, y) / 2;
}

static const tank *nearest_rival(const arena *self, const tank *own) {
    const tank *best = NULL;
    for (const tank *each = self->tanks; each < self->tanks + SEATS; each++) {
        if (each != own && each->health &&
            (!best || rough_distance(own->at, each->at) < rough_distance(own->at, best->at))) {
            best = each;
        }
    }
    return best;
}

// The kind of the first cell that would stop a shot, or FLY_TILE_EMPTY.
static uint8_t first_in_the_way(const arena *self, fly_vec2 from, fly_vec2 to) {
    int32_t steps = 1 + rough_distance(from, to) / FLY_FIX(6);
    fly_vec2 step = {(to.x - from.x) / steps, (to.y - from.y) / steps};
    for (; steps; steps--) {
        from = fly_vec2_of(from.x + step.x, from.y + step.y);
        if (stops_shots(self->cells[cell_at(from)])) {
            return self->cells[cell_at(from)];
        }
    }
    return FLY_TILE_EMPTY;
}

// A set of cells, with a word for each row and a bit for each column.
typedef struct region {
    uint16_t rows[SIDE];
} region;

static bool holds(const region *cells, uint32_t cell) {
    return cell < SIDE * SIDE && cells->rows[cell / SIDE] >> cell % SIDE & 1;
}

static region open_ground(const arena *self) {
    region open = {{0}};
    for (int32_t row = 1; row < SIDE - 1; row++) {
        for (int32_t column = 1; column < SIDE - 1; column++) {
            open.rows[row] |= (uint16_t)(!stops_tanks(self->cells[row * SIDE + column]) << column);
        }
    }
    return open;
}

// Adds every open neighbour, a whole row at a time. Returns whether there were any.
static bool spread(region *cells, const region *open) {
    uint32_t above = 0, added = 0;
    for (int32_t row = 1; row < SIDE - 1; row++) {
        uint32_t here = cells->rows[row];
        uint32_t next = (here << 1 | here >> 1 | above | cells->rows[row + 1]) & open->rows[row];
        cells->rows[row] = (uint16_t)(here | next);
        added |= next & ~here;
        above = here;
    }
    return added;
}

// Floods the ground from the goal, and heads for the neighbour that the flood reaches first.
static fly_vec2 way_to(const arena *self, fly_vec2 from, fly_vec2 goal) {
    region open = open_ground(self), flood = {{0}};
    uint32_t start = cell_at(from), end = cell_at(goal);
    const uint32_t neighbors[] = {start - 1, start + 1, start - SIDE, start + SIDE};
    flood.rows[end / SIDE] = (uint16_t)(1U << end % SIDE);
    for (bool growing = start != end; growing; growing = spread(&flood, &open)) {
        for (size_t i = 0; i < FLY_COUNT(neighbors); i++) {
            if (holds(&flood, neighbors[i])) {
                return offset_to(from, middle_of(neighbors[i]));
            }
        }
    }
    return offset_to(from, goal);
}

static fly_vec2 circle(brain *mind, const arena *self, const tank *own, fly_vec2 to) {
    bool stuck = within(own->at, own->before, FLY_FIX(0.3));
    if (!mind->circling || stuck || fly_random_chance(&mind->random, FLY_FIX(0.12))) {
        mind->circling = mind->circling > 0 ? -1 : 1;
    }
    int32_t back = within(to, fly_xy(0, 0), FLY_FIX(45)) && self->phase == FIGHT;
    return fly_vec2_of(to.y * mind->circling - back * to.x, -to.x * mind->circling - back * to.y);
}

static fly_vec2 choose_way(brain *mind, const arena *self, const tank *own, const tank *rival,
                           bool in_sight) {
    for (const blast *each = self->blasts; each < self->blasts + MAX_BLASTS; each++) {
        if (each->time > BLAST_TICKS && within(each->at, own->at, BLAST_RADIUS + FLY_FIX(5))) {
            return offset_to(each->at, own->at);
        }
    }
    for (const gift *each = self->gifts; each < self->gifts + MAX_GIFTS; each++) {
        if (each->life && within(each->at, own->at, FLY_FIX(70))) {
            return way_to(self, own->at, each->at);
        }
    }
    return in_sight && within(own->at, rival->at, FLY_FIX(75))
               ? circle(mind, self, own, offset_to(own->at, rival->at))
               : way_to(self, own->at, rival->at);
}

static bool under_fire(const arena *self, int32_t seat) {
    for (const shot *each = self->shots; each < self->shots + MAX_SHOTS; each++) {
        fly_vec2 soon = {each->at.x + 8 * each->velocity.x, each->at.y + 8 * each->velocity.y};
        if (each->life && each->owner != seat && within(soon, self->tanks[seat].at, FLY_FIX(10))) {
            return true;
        }
    }
    return false;
}

void think(brain *mind, const arena *self, int32_t seat) {
    const tank *own = &self->tanks[seat], *rival = nearest_rival(self, own);
    orders *plan = &mind->plan;
    *plan = (orders){0};
    if (!rival || self->phase != FIGHT) {
        return;
    }
    uint8_t cover = first_in_the_way(self, own->at, rival->at);
    plan->move = fly_vec2_normalize(choose_way(mind, self, own, rival, cover == FLY_TILE_EMPTY));
    plan->move = fly_vec2_scale(plan->move, FLY_FIX(0.85));
    plan->dash = under_fire(self, seat) && fly_random_chance(&mind->random, FLY_FIX(0.25));
    if (cover != FLY_TILE_SOLID) {
        fly_angle error = fly_random_range(&mind->random, -WANDER, WANDER);
        plan->aim = fly_vec2_rotate(offset_to(own->at, rival->at), error);
        plan->fire = fly_random_chance(&mind->random, FLY_FIX(0.4));
    }
}
