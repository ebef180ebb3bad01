#include "gfx/list/budget.h"

#define GRAIN 32U // of the top layer's share, and of advice

void flyi_budget_take(flyi_budget *budget, fly_canvas *canvas, const fly_renderer_desc *desc,
                      flyi_arena *arena) {
    *budget = (flyi_budget){(uint32_t)desc->draw_list_bytes, (uint32_t)desc->top_layer_bytes,
                            (uint32_t)desc->extra_top_bytes, 0};
    canvas->capacity = (budget->list_bytes + budget->extra_bytes) & ~3U;
    const size_t memory = canvas->capacity + (sizeof(void *) > 4 ? canvas->capacity / 2 : 0);
    canvas->list = flyi_arena_take(arena, memory / FLYI_LIST_UNIT + 1, FLYI_LIST_UNIT);
}

// The room under the top layer, with some value of draw_list_bytes.
static uint32_t room_below(const flyi_budget *budget, uint32_t list_bytes) {
    return (list_bytes & ~3U) -
           (budget->top_bytes ? budget->top_bytes : list_bytes / 8) / GRAIN * GRAIN;
}

void flyi_budget_renew(const flyi_budget *budget, fly_canvas *canvas) {
    canvas->used = FLYI_LIST_UNIT;
    canvas->last = canvas->missing = canvas->most_wanted = 0;
    canvas->room = (int32_t)room_below(budget, budget->list_bytes);
    canvas->kept_for_top = (int32_t)canvas->capacity - canvas->room;
}

void flyi_budget_advise(flyi_budget *budget, const fly_canvas *canvas) {
    const uint32_t most = FLY_DRAW_LIST_MAX - budget->extra_bytes;
    const uint32_t all = flyi_list_wanted(canvas);
    const uint32_t below = canvas->kept_for_top < 0 ? canvas->wanted_below : all;
    const uint32_t peak = all > canvas->most_wanted ? all : canvas->most_wanted;
    uint32_t enough =
        budget->advised ? budget->advised : budget->list_bytes / GRAIN * GRAIN + GRAIN;
    while (enough <= most &&
           (room_below(budget, enough) < below || enough + budget->extra_bytes < peak)) {
        enough += GRAIN;
    }
    if (enough <= budget->advised) {
        return;
    }
    // A scene that has grown once may go on growing, and must not bring a warning in each frame.
    budget->advised = budget->advised && enough + enough / 4 <= most
                          ? (enough + enough / 4) / GRAIN * GRAIN
                          : enough;
    if (enough > most) {
        fly_log_to(&canvas->logger, FLY_LOG_WARNING,
                   "some drawing is left out: no draw_list_bytes is enough for this frame");
    } else {
        fly_log_to(&canvas->logger, FLY_LOG_WARNING,
                   "the display list is full, so some drawing is left out: raise draw_list_bytes "
                   "from %u to %u",
                   (unsigned)budget->list_bytes, (unsigned)budget->advised);
    }
}
