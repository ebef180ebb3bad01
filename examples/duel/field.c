// The arena's ground: its crates and barrels, and the gifts that turn up on it.
#include "duel.h"

#define GIFT_LIFE (12 * 60)
#define GIFT_EVERY (8 * 60)

// Crates come and go, so the round has its own copy of the map's kinds.
void lay_field(fly_engine *fly, arena *self, int32_t round) {
    static const fly_asset maps[] = {MAP_GARDEN, MAP_FOUNDRY, MAP_GLACIER};
    self->map = maps[(size_t)round % FLY_COUNT(maps)];
    fly_terrain terrain = fly_map_terrain(fly_pack_of(fly), self->map);
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        self->cells[cell] = fly_terrain_kind(&terrain, cell % SIDE, cell / SIDE);
    }
}

// It replaces one that lies there already, or else the oldest.
static void drop_gift(fly_engine *fly, arena *self, uint32_t cell) {
    gift *place = self->gifts;
    for (gift *each = place; each < self->gifts + MAX_GIFTS; each++) {
        if (cell_at(each->at) == cell) {
            place = each;
            break;
        }
        place = each->life < place->life ? each : place;
    }
    *place = (gift){middle_of(cell), (uint16_t)fly_roll(fly, SPREAD, REPAIR), GIFT_LIFE};
}

void strike_cell(fly_engine *fly, arena *self, uint32_t cell, bool hard) {
    static const fly_burst splinters = {.count = 5,
                                        .life_ms = 400,
                                        .speed = FLY_FIX(80),
                                        .drag = FLY_FIX(4),
                                        .size = 3,
                                        .end_size = 1,
                                        .mixed = true,
                                        .colors = {SAND, WOOD}};
    uint8_t *kind = &self->cells[cell];
    if (*kind == BARREL) {
        *kind = RUBBLE;
        start_blast(self, (blast){.at = middle_of(cell), .time = BLAST_TICKS + 2});
    } else if (*kind == CRATE || *kind == CRACKED_CRATE) {
        *kind = *kind == CRATE && !hard ? CRACKED_CRATE : RUBBLE;
        fly_emit(fly, &splinters, middle_of(cell));
        fly_play_sound(fly, SOUND_CRACK, NULL);
        if (*kind == RUBBLE && fly_chance(fly, FLY_FIX(0.6))) {
            drop_gift(fly, self, cell);
        }
    }
}

static void take_gift(fly_engine *fly, gift *own, tank *taker) {
    static const fly_burst glitter = {
        .count = 6, .life_ms = 300, .speed = FLY_FIX(60), .colors = {WHITE, GOLD}};
    own->life = 0;
    if (own->kind == REPAIR) {
        taker->health = (uint8_t)fly_min(taker->health + 2, FULL_HEALTH);
    } else if (own->kind == SHIELD) {
        taker->shielded = true;
    } else {
        taker->weapon = (uint8_t)own->kind;
        taker->charges = own->kind == RAPID ? 24 : own->kind == SPREAD ? 8 : 4;
    }
    fly_emit(fly, &glitter, own->at);
    fly_play_sound(fly, SOUND_GIFT, NULL);
}

void run_gifts(fly_engine *fly, arena *self) {
    if (self->phase == FIGHT && self->clock % GIFT_EVERY == 60) {
        for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
            if (self->cells[cell] == PAD) {
                drop_gift(fly, self, cell);
            }
        }
    }
    for (gift *each = self->gifts; each < self->gifts + MAX_GIFTS; each++) {
        each->life = (uint16_t)fly_max(each->life - 1, 0);
        for (tank *taker = self->tanks; each->life && taker < self->tanks + SEATS; taker++) {
            if (taker->health && within(each->at, taker->at, FLY_FIX(13))) {
                take_gift(fly, each, taker);
            }
        }
    }
}
