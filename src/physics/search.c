// Searching the grid, which every move does.
#include "base/hot.h"

#include "physics/state.h"

static inline bool is_sought(const flyi_body *body, flyi_aabb box, const flyi_body *seeker) {
    return body != seeker && flyi_boxes_overlap(&box, &body->shape.box) &&
           flyi_layers_meet(body, seeker);
}

// Adds to a list that ends at `end`, and returns its new end.
static inline uint16_t *search_list(const flyi_grid *grid, size_t link, flyi_aabb box,
                                    const flyi_body *seeker, uint16_t *end) {
    do {
        if (is_sought(&grid->bodies[link - 1], box, seeker)) {
            *end++ = (uint16_t)(link - 1);
        }
        link = grid->next[link];
    } while (link);
    return end;
}

// Likewise, but null if the box has more cells than the level tells apart, or than there are
// bodies.
static FLYI_WITHIN uint16_t *search_level(const flyi_grid *grid, const flyi_grid_level *level,
                                          flyi_aabb box, const flyi_body *seeker, uint16_t *end) {
    int32_t left = (box.left - level->reach.x) >> level->shift;
    int32_t top = (box.top - level->reach.y) >> level->shift;
    uint32_t more_columns = (uint32_t)((box.right >> level->shift) - left);
    uint32_t more_rows = (uint32_t)((box.bottom >> level->shift) - top);
    if ((more_columns | more_rows) >= 4 &&
        (more_columns >= level->side || more_rows >= level->side ||
         more_columns * more_rows > grid->slots)) {
        return NULL;
    }
    uint32_t mask = seeker->mask;
    uint32_t cell = (uint32_t)left + (uint32_t)top * level->stride;
    for (uint32_t last = cell + more_columns;;) {
        const flyi_bucket *bucket = &level->buckets[cell & level->mask];
        if (bucket->layers & mask) {
            end = search_list(grid, bucket->first, box, seeker, end);
        }
        if (cell++ == last) {
            if (!more_rows--) {
                return end;
            }
            last += level->stride;
            cell = last - more_columns;
        }
    }
}

static uint32_t search_all(const flyi_grid *grid, const flyi_aabb *box, const flyi_body *seeker) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < grid->slots; index++) {
        const flyi_body *body = &grid->bodies[index];
        if (is_sought(body, *box, seeker) && !(body->flags & FLYI_FROZEN)) {
            // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a null end is not a null list
            grid->found[count++] = (uint16_t)index;
        }
    }
    return count;
}

// Shell's sort: most lists have a few items, but a wide query's may have thousands.
void flyi_sort_indices(uint16_t *items, uint32_t count) {
    for (uint32_t gap = count; gap > 1;) {
        gap = gap / 4 | 1;
        for (uint32_t i = gap; i < count; i++) {
            uint16_t item = items[i];
            uint32_t at = i;
            for (; at >= gap && items[at - gap] > item; at -= gap) {
                items[at] = items[at - gap];
            }
            items[at] = item;
        }
    }
}

// Ends a search that has found something, or has more places to look.
FLYI_APART static uint32_t finish_search(const flyi_grid *grid, const flyi_aabb *box,
                                         const flyi_body *seeker, uint16_t *end) {
    if (end && grid->large.layers & seeker->mask && !flyi_holds(&grid->clearing, box)) {
        end = search_list(grid, grid->large.first, *box, seeker, end);
    }
    if (end && grid->coarse.reach.x) {
        end = search_level(grid, &grid->coarse, *box, seeker, end);
    }
    if (!end) {
        return search_all(grid, box, seeker);
    }
    uint32_t count = (uint32_t)(end - grid->found);
    if (count > 2 || (count == 2 && grid->found[0] > grid->found[1])) {
        flyi_sort_indices(grid->found, count);
    }
    return count;
}

uint32_t flyi_grid_search(const flyi_grid *grid, const flyi_aabb *box, const flyi_body *seeker) {
    uint16_t *end = search_level(grid, &grid->fine, *box, seeker, grid->found);
    if (end == grid->found && !grid->coarse.reach.x && flyi_holds(&grid->clearing, box)) {
        return 0;
    }
    return finish_search(grid, box, seeker, end);
}
