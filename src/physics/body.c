// Making, changing and reading bodies.
#include "physics/contacts.h"
#include "physics/crossing.h"
#include "physics/embed.h"

// The one copy of each, for builds that favour size over inlining.
extern inline bool flyi_is_movable(const flyi_body *body);
extern inline bool flyi_layers_meet(const flyi_body *a, const flyi_body *b);
extern inline bool flyi_blocks(const flyi_body *other, const flyi_body *body);

#define DEFAULT_SNAP 2

const flyi_body flyi_no_body = {0};

void flyi_disturb(fly_physics *physics, const flyi_aabb *box, const flyi_body *source,
                  uint32_t flags) {
    if (source->kind == FLY_BODY_SENSOR) {
        return; // it holds nothing up
    }
    flyi_aabb near = flyi_grown(box, FLYI_TOUCH);
    uint32_t count = flyi_grid_search(&physics->grid, &near, source);
    for (uint32_t i = 0; i < count; i++) {
        flyi_body *body = &physics->bodies[physics->grid.found[i]];
        if (flyi_blocks(source, body) && (flags || !(body->flags & FLYI_AWAKE))) {
            flyi_wake(body);
            body->flags |= (uint16_t)flags;
        }
    }
}

// A wall that comes or goes may trap or free what is there.
static void disturb_place(fly_physics *physics, const flyi_body *body) {
    flyi_disturb(physics, &body->shape.box, body,
                 body->kind == FLY_BODY_STATIC ? FLYI_UNCHECKED : 0);
}

static void leave_place(fly_physics *physics, flyi_body *body) {
    physics->platforms -= body->kind == FLY_BODY_PLATFORM;
    if (!(body->flags & FLYI_FROZEN)) {
        disturb_place(physics, body);
        flyi_grid_remove(&physics->grid, body);
    }
}

static void take_place(fly_physics *physics, flyi_body *body, fly_vec2 position) {
    flyi_aabb *box = &body->shape.box;
    flyi_translate(box, flyi_minus(position, flyi_center(box)));
    flyi_wake(body);
    body->flags = (uint16_t)((body->flags & ~FLYI_STUCK) | FLYI_UNCHECKED);
    physics->platforms += body->kind == FLY_BODY_PLATFORM;
    if (!(body->flags & FLYI_FROZEN)) {
        flyi_grid_add(&physics->grid, body);
        disturb_place(physics, body);
    }
}

static bool refuse(fly_physics *physics, const char *reason) {
    flyi_report(physics, FLYI_BAD_ARGUMENT, reason);
    return false;
}

static bool check_position(fly_physics *physics, fly_vec2 position) {
    return (fly_abs(position.x) <= FLY_WORLD_LIMIT && fly_abs(position.y) <= FLY_WORLD_LIMIT) ||
           refuse(physics, "a body's position must be within 16383 px of the origin");
}

static bool check(fly_physics *physics, const fly_body_desc *desc) {
    if (!desc || desc->kind < FLY_BODY_STATIC || desc->kind > FLY_BODY_PLATFORM) {
        return refuse(physics, "a body needs a kind");
    }
    if (!flyi_has_parts(desc->kind, desc->solid)) {
        return refuse(physics, "that kind of body is not linked: add FLY_LINK_ALL");
    }
    fly_fix least = desc->radius ? desc->radius : fly_min(desc->size.x, desc->size.y);
    fly_fix most = desc->radius ? desc->radius : fly_max(desc->size.x, desc->size.y);
    if (least <= 0 || most > (desc->radius ? FLYI_MAX_SIZE / 2 : FLYI_MAX_SIZE)) {
        return refuse(physics, "a body's size must be above 0 and up to 8192 px");
    }
    return check_position(physics, desc->position);
}

// A setting with `shift` fewer fractional bits. Rounding up keeps a small one from vanishing.
static uint16_t narrow(fly_fix value, int32_t most, int shift) {
    return (uint16_t)((fly_clamp(value, 0, most * FLY_ONE) + (1 << shift) - 1) >> shift);
}

static int8_t pixels(fly_fix value) {
    return (int8_t)(value < 0 ? -1 : narrow(value, INT8_MAX, 16));
}

static void apply(fly_physics *physics, flyi_body *body, const fly_body_desc *desc) {
    bool rigid = desc->kind == FLY_BODY_RIGID;
    bool wall = desc->kind == FLY_BODY_STATIC;
    fly_vec2 size = desc->radius ? fly_vec2_of(2 * desc->radius, 2 * desc->radius) : desc->size;
    fly_fix gravity = desc->gravity_scale || !rigid ? desc->gravity_scale : FLY_ONE;
    body->kind = (uint8_t)desc->kind;
    body->shape = (flyi_shape){{0, 0, size.x, size.y}, desc->radius};
    body->velocity = flyi_limited(desc->velocity, wall ? 0 : FLY_SPEED_LIMIT);
    body->user = desc->user;
    body->layer = desc->layer ? desc->layer : 1;
    body->mask = desc->mask ? desc->mask : UINT16_MAX;
    body->mass = (uint16_t)(desc->mass ? fly_clamp(desc->mass >> 8, 1, UINT16_MAX) : rigid * 256);
    body->restitution = narrow(desc->restitution, 1, 1);
    body->friction = narrow(desc->friction, 8, 4);
    body->drag = narrow(desc->drag, 127, 8);
    body->gravity_scale =
        (int16_t)(desc->weightless || wall ? 0 : fly_clamp(gravity / 256, -INT16_MAX, INT16_MAX));
    body->max_speed = narrow(desc->max_speed, FLY_SPEED_LIMIT / FLY_ONE, 16);
    body->step_height = pixels(desc->step_height);
    body->snap_distance = desc->snap_distance ? pixels(desc->snap_distance) : DEFAULT_SNAP;
    body->corner_correction = pixels(desc->corner_correction);
    bool one_way = desc->one_way && (wall || desc->kind == FLY_BODY_PLATFORM);
    body->flags =
        (uint16_t)((body->flags & FLYI_FROZEN) | one_way * FLYI_ONE_WAY | desc->solid * FLYI_SOLID |
                   desc->top_down * FLYI_TOP_DOWN | desc->ignores_tiles * FLYI_IGNORES_TILES |
                   desc->never_sleeps * FLYI_NEVER_SLEEPS);
    flyi_note_size(physics, body);
    flyi_note_speed(physics, body);
    take_place(physics, body, desc->position);
}

fly_body flyi_body_create(fly_physics *physics, const fly_body_desc *desc) {
    if (!check(physics, desc)) {
        return 0;
    }
    fly_body handle = fly_pool_add(physics->pool, &physics->logger, "max_bodies (capacity.bodies)");
    flyi_body *body = flyi_body_of(physics, handle);
    if (body) {
        body->depth = (uint8_t)physics->state->depth;
        apply(physics, body, desc);
    }
    return handle;
}

fly_result fly_body_destroy(fly_physics *physics, fly_body body) {
    flyi_body *self = flyi_body_of(physics, body);
    if (self) {
        leave_place(physics, self);
        flyi_forget_contacts(physics, flyi_index_of(physics, self));
    }
    return fly_pool_remove(physics->pool, body);
}

bool fly_body_exists(const fly_physics *physics, fly_body body) {
    return flyi_body_of(physics, body) != NULL;
}

fly_result fly_body_describe(const fly_physics *physics, fly_body body, fly_body_desc *desc) {
    const flyi_body *self = flyi_body_of(physics, body);
    if (!self) {
        *desc = (fly_body_desc){0};
        return FLY_ERROR_STALE;
    }
    const flyi_aabb *box = &self->shape.box;
    *desc = (fly_body_desc){
        .kind = (fly_body_kind)self->kind,
        .size = {box->right - box->left, box->bottom - box->top},
        .radius = self->shape.radius,
        .position = flyi_center(box),
        .velocity = self->velocity,
        .user = self->user,
        .layer = self->layer,
        .mask = self->mask,
        .mass = (fly_fix)self->mass * 256,
        .restitution = self->restitution * 2,
        .friction = self->friction * 16,
        .drag = self->drag * 256,
        .gravity_scale = self->gravity_scale * 256,
        .max_speed = self->max_speed * FLY_ONE,
        .step_height = self->step_height * FLY_ONE,
        .snap_distance = self->snap_distance * FLY_ONE,
        .corner_correction = self->corner_correction * FLY_ONE,
        .one_way = (self->flags & FLYI_ONE_WAY) != 0,
        .solid = (self->flags & FLYI_SOLID) != 0,
        .top_down = (self->flags & FLYI_TOP_DOWN) != 0,
        .weightless = self->kind == FLY_BODY_RIGID && !self->gravity_scale,
        .ignores_tiles = (self->flags & FLYI_IGNORES_TILES) != 0,
        .never_sleeps = (self->flags & FLYI_NEVER_SLEEPS) != 0,
    };
    return FLY_OK;
}

fly_result flyi_body_configure(fly_physics *physics, fly_body body, const fly_body_desc *desc) {
    flyi_body *self = flyi_body_of(physics, body);
    if (!self) {
        return FLY_ERROR_STALE;
    }
    if (!check(physics, desc)) {
        return FLY_ERROR_ARGUMENT;
    }
    leave_place(physics, self);
    apply(physics, self, desc);
    return FLY_OK;
}

static const flyi_body *read(const fly_physics *physics, fly_body body) {
    const flyi_body *self = flyi_body_of(physics, body);
    return self ? self : &flyi_no_body;
}

fly_vec2 fly_body_position(const fly_physics *physics, fly_body body) {
    return flyi_center(&read(physics, body)->shape.box);
}

fly_rect fly_body_bounds(const fly_physics *physics, fly_body body) {
    const flyi_aabb *box = &read(physics, body)->shape.box;
    return (fly_rect){box->left, box->top, box->right - box->left, box->bottom - box->top};
}

fly_vec2 fly_body_velocity(const fly_physics *physics, fly_body body) {
    return read(physics, body)->velocity;
}

uint32_t fly_body_user(const fly_physics *physics, fly_body body) {
    return read(physics, body)->user;
}

uint32_t fly_body_status(const fly_physics *physics, fly_body body) {
    const flyi_body *self = read(physics, body);
    return self->status | (self->flags & FLYI_STUCK ? FLY_STUCK : 0U) |
           (self->kind && !(self->flags & FLYI_AWAKE) ? FLY_ASLEEP : 0U);
}

fly_body fly_body_floor(const fly_physics *physics, fly_body body) {
    fly_body floor = read(physics, body)->floor;
    return fly_body_exists(physics, floor) ? floor : 0;
}

fly_result fly_body_set_position(fly_physics *physics, fly_body body, fly_vec2 position) {
    flyi_body *self = flyi_body_of(physics, body);
    if (!self) {
        return FLY_ERROR_STALE;
    }
    if (!check_position(physics, position)) {
        return FLY_ERROR_ARGUMENT;
    }
    leave_place(physics, self);
    self->status = 0;
    self->braced = 0;
    self->floor = 0;
    take_place(physics, self, position);
    return FLY_OK;
}

fly_result flyi_body_set_velocity(fly_physics *physics, fly_body body, fly_vec2 velocity) {
    flyi_body *self = flyi_body_of(physics, body);
    if (!self) {
        return FLY_ERROR_STALE;
    }
    if (self->kind != FLY_BODY_STATIC) {
        self->velocity = flyi_limited(velocity, FLY_SPEED_LIMIT);
        flyi_note_speed(physics, self);
        if (!flyi_is_zero(velocity)) {
            flyi_wake(self);
        }
    }
    return FLY_OK;
}
