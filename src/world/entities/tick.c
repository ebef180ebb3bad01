// What happens to every entity in every tick.
#include "base/hot.h"

#include "world/entities/actor.h"

void flyi_remember_places(fly_engine *fly) {
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(&tour);) {
        // `position` too, so that an entity stays where it is if the game destroys its body.
        tour.actor->position = tour.actor->previous = flyi_actor_position(fly, tour.actor);
    }
}

void flyi_update_entities(fly_engine *fly) {
    flyi_tour tour = flyi_tour_start(fly);
    tour.order_count = fly->updated_orders - tour.first_order;
    while (flyi_tour_next(&tour)) {
        flyi_actor *actor = tour.actor;
        const fly_entity_type *type = flyi_actor_type(fly, actor);
        void *state = flyi_actor_state(fly, actor);
        if (type->update && !flyi_inherits(fly, actor, FLYI_DISABLED)) {
            type->update(fly, flyi_tour_entity(&tour), state);
        }
        if (type->modes.count && type->modes.items[actor->mode].update &&
            actor->flags & FLYI_ALIVE && !flyi_inherits(fly, actor, FLYI_DISABLED)) {
            type->modes.items[actor->mode].update(fly, flyi_tour_entity(&tour), state);
        }
    }
}

void flyi_move_entities(fly_engine *fly) {
    fly->any_children = false;
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(&tour);) {
        flyi_actor *actor = tour.actor;
        if (actor->parent) {
            fly->any_children = true;
        } else if (!(actor->flags & FLYI_DISABLED) && (actor->motion.x || actor->motion.y)) {
            fly_vec2 to = fly_vec2_add(actor->position, flyi_tick_travel(fly, actor->motion));
            if (flyi_in_world(to) || flyi_check_place(fly, to)) {
                actor->position = to;
            }
        }
    }
}

void flyi_age_entities(fly_engine *fly) {
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(&tour);) {
        flyi_actor *actor = tour.actor;
        if (!flyi_inherits(fly, actor, FLYI_DISABLED)) {
            actor->mode_ticks = (uint16_t)(actor->mode_ticks + (actor->mode_ticks < UINT16_MAX));
            if (actor->flags & FLYI_ANIMATED) {
                flyi_animate(fly, flyi_tour_entity(&tour), actor);
            }
        }
    }
}
