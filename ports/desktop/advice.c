#include "advice.h"

#include <stdio.h>

#include "report.h"
#include "world/embed.h"

// Below these, a value is surely a plain integer: it would be under 1/64 pixel, or 1/2,048.
enum { LEAST_LENGTH = 1024, LEAST_FACTOR = 32 };

static void check_number(const char *owner, const char *field, fly_fix value, fly_fix least) {
    if (value > 0 ? value < least : value < 0 && value > -least) {
        flyi_tell("warning: %s: %s is %d/65536; write FLY_FIX(%d)", owner, field, value, value);
    }
}

static void check_vector(const char *owner, const char *field, fly_vec2 v) {
    fly_fix larger = fly_max(fly_abs(v.x), fly_abs(v.y));
    if (larger > 0 && larger < LEAST_LENGTH) {
        flyi_tell("warning: %s: %s is in 65,536ths; write FLY_VEC2(%d, %d)", owner, field, v.x,
                  v.y);
    }
}

static void check_asset(const char *owner, const char *field, fly_asset id, const fly_game *game) {
    if (id && !game->pack) {
        flyi_tell("warning: %s has a %s, but the game has no pack; set .pack = assets_pack", owner,
                  field);
    }
}

static void check_entity_type(const char *owner, const fly_entity_type *type,
                              const fly_game *game) {
    const fly_body_desc *body = &type->body;
    bool shaped = body->radius || body->size.x || body->size.y;
    bool listens = type->contact_enter || type->contact_stay || type->contact_exit;
    if (body->kind == FLY_BODY_NONE && (shaped || listens)) {
        flyi_tell("warning: %s has no body, so it will meet nothing; set .body.kind", owner);
    }
    check_asset(owner, "sprite", type->sprite, game);
    check_vector(owner, "body.size", body->size);
    check_vector(owner, "body.velocity", body->velocity);
    check_number(owner, "body.radius", body->radius, LEAST_LENGTH);
    check_number(owner, "body.max_speed", body->max_speed, LEAST_LENGTH);
    check_number(owner, "body.mass", body->mass, LEAST_FACTOR);
    check_number(owner, "body.restitution", body->restitution, LEAST_FACTOR);
    check_number(owner, "body.friction", body->friction, LEAST_FACTOR);
    check_number(owner, "body.drag", body->drag, LEAST_FACTOR);
    check_number(owner, "body.gravity_scale", body->gravity_scale, LEAST_FACTOR);
    check_vector(owner, "body_offset", type->body_offset);
    check_number(owner, "draw_radius", type->draw_radius, LEAST_LENGTH);
}

static void check_scene_type(const char *owner, const fly_scene_type *type, const fly_game *game) {
    check_asset(owner, "map", type->map, game);
    check_vector(owner, "gravity", type->gravity);
    if (type->background && type->background >> 24 == 0) {
        flyi_tell("warning: %s: background has no alpha; write it with FLY_RGB", owner);
    }
}

void flyi_advise(const fly_game *game) {
    char owner[32];
    for (size_t i = 0; i < game->entities.count; i++) {
        snprintf(owner, sizeof owner, "entities[%d]", (int)i);
        check_entity_type(owner, flyi_entity_type_at(game, i), game);
    }
    for (size_t i = 0; i < game->scenes.count; i++) {
        snprintf(owner, sizeof owner, "scenes[%d]", (int)i);
        check_scene_type(owner, flyi_scene_type_at(game, i), game);
    }
}
