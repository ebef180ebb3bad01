// Timers, which count their own scene's ticks.
#include "world/entities/actor.h"

static uint32_t place_on_stack(const fly_engine *fly) {
    return (uint32_t)(fly->scene - fly->scenes);
}

static fly_handle add_timer(fly_engine *fly, fly_entity owner, fly_fix seconds, int32_t event,
                            bool repeats) {
    const flyi_actor *actor = flyi_actor_of(fly, owner);
    if (!flyi_need_scene(fly, "a timer") || (owner && !actor)) {
        return 0;
    }
    if (seconds > 0 && seconds < FLY_ONE / 1024) {
        flyi_complain(fly, FLYI_BAD_SECONDS, FLY_ERROR_ARGUMENT,
                      "a timer of %d/65536 s lasts one tick: for seconds, write FLY_FIX(%d)",
                      (int)seconds, (int)seconds);
    }
    uint32_t scene = place_on_stack(fly);
    while (actor && actor->order < fly->scenes[scene].first_order) {
        scene--;
    }
    fly_handle handle = fly_pool_add(fly->timers, &fly->logger, "capacity.timers");
    flyi_timer *timer = fly_pool_get(fly->timers, handle);
    if (timer) {
        uint32_t ticks = (uint32_t)fly_max((int32_t)fly_to_ticks(fly, seconds), 1);
        *timer = (flyi_timer){owner, fly->scenes[scene].ticks + ticks, repeats ? ticks : 0, event,
                              scene};
    }
    return handle;
}

fly_handle fly_after(fly_engine *fly, fly_entity owner, fly_fix seconds, int32_t event) {
    return add_timer(fly, owner, seconds, event, false);
}

fly_handle fly_every(fly_engine *fly, fly_entity owner, fly_fix seconds, int32_t event) {
    return add_timer(fly, owner, seconds, event, true);
}

fly_result fly_cancel_timer(fly_engine *fly, fly_handle timer) {
    return fly_pool_remove(fly->timers, timer);
}

static void fire(fly_engine *fly, fly_handle handle, flyi_timer *timer, flyi_actor *actor) {
    flyi_timer fired = *timer;
    if (timer->period) {
        timer->due += timer->period;
    } else {
        fly_pool_remove(fly->timers, handle);
    }
    if (actor && flyi_actor_type(fly, actor)->timer) {
        flyi_actor_type(fly, actor)
            ->timer(fly, fired.owner, flyi_actor_state(fly, actor), fired.event);
    } else if (!actor && flyi_scene_type(fly)->timer) {
        flyi_scene_type(fly)->timer(fly, fly_scene_state(fly), fired.event);
    } else {
        flyi_complain(fly, FLYI_NO_LISTENER, FLY_ERROR_ARGUMENT,
                      "a timer ran out, but %s type %d has no `timer`", actor ? "entity" : "scene",
                      actor ? actor->type : fly->scene->type);
    }
}

static void run_timers(fly_engine *fly) {
    for (fly_handle handle = 0; (handle = fly_pool_next(fly->timers, handle));) {
        flyi_timer *timer = fly_pool_get(fly->timers, handle);
        flyi_actor *actor = flyi_actor_of(fly, timer->owner);
        if (timer->scene != place_on_stack(fly) || (timer->owner && !actor)) {
            continue;
        }
        if (actor && flyi_inherits(fly, actor, FLYI_DISABLED)) {
            timer->due++;
        } else if (timer->due == fly->scene->ticks) {
            fire(fly, handle, timer, actor);
        }
    }
}

// Frees those whose owner or scene is gone.
static void sweep_timers(fly_engine *fly) {
    for (fly_handle handle = 0; (handle = fly_pool_next(fly->timers, handle));) {
        const flyi_timer *timer = fly_pool_get(fly->timers, handle);
        if (timer->scene >= fly->core->progress.depth ||
            (timer->owner && !fly_exists(fly, timer->owner))) {
            fly_pool_remove(fly->timers, handle);
        }
    }
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    fly->timers =
        flyi_pool_take(state, flyi_capacity(fly->game->capacity.timers, 16), sizeof(flyi_timer));
}

static uint32_t hash(const fly_engine *fly) {
    return flyi_pool_hash(fly->timers, sizeof(flyi_timer));
}

const flyi_feature flyi_timers_feature = {
    .name = "the timers",
    .take = take,
    .hash = hash,
    .on =
        {
            [FLYI_BEFORE_MOVE] = run_timers,
            [FLYI_ON_SWEEP] = sweep_timers,
            [FLYI_AFTER_SCENE_END] = sweep_timers,
        },
};
