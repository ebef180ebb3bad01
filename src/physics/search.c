// Searching the grid, which every move does.
#include "base/hot.h"

#include "physics/state.h"

static inline bool is_sought(const flyi_body *body, const flyi_aabb *box, const flyi_body *seeker) {
    return body != seeker && flyi_boxes_overlap(box, &body->shape.box) &&
           flyi_layers_meet(body, seeker);
}

// Adds to a list that ends at `end`, and returns its new end.
static inline uint16_t *search_list(const flyi_grid *grid, const flyi_bucket *bucket,
                                    const flyi_aabb *box, const flyi_body *seeker, uint16_t *end) {
    uint32_t index = bucket->first;
    do {
        if (is_sought(&grid->bodies[index], box, seeker)) {
            *end++ = (uint16_t)index;
        }
        index = grid->next[index];
    } while (index != FLYI_NONE);
    return end;
}

// For a box of more cells than there are bodies.
static uint32_t search_all(const flyi_grid *grid, const flyi_aabb *box, const flyi_body *seeker) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < grid->slots; index++) {
        const flyi_body *body = &grid->bodies[index];
        if (is_sought(body, box, seeker) && !(body->flags & FLYI_FROZEN)) {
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

uint32_t flyi_grid_search(const flyi_grid *grid, const flyi_aabb *box, const flyi_body *seeker) {
    uint32_t mask = seeker->mask;
    uint16_t *end = grid->found;
    if (grid->large.layers & mask) {
        end = search_list(grid, &grid->large, box, seeker, end);
    }
    const flyi_grid_level *level = grid->coarse.reach.x ? &grid->coarse : &grid->fine;
    for (;; level = &grid->fine) {
        int32_t left = (box->left - level->reach.x) >> level->shift;
        int32_t top = (box->top - level->reach.y) >> level->shift;
        uint32_t more_columns = (uint32_t)((box->right >> level->shift) - left);
        uint32_t more_rows = (uint32_t)((box->bottom >> level->shift) - top);
        if ((more_columns | more_rows) >= 4 &&
            (more_columns >= level->side || more_rows >= level->side ||
             more_columns * more_rows > grid->slots)) {
            return search_all(grid, box, seeker);
        }
        uint32_t first = (uint32_t)left + (uint32_t)top * level->stride;
        do {
            uint32_t cell = first;
            do {
                const flyi_bucket *bucket = &level->buckets[cell & level->mask];
                if (bucket->layers & mask) {
                    end = search_list(grid, bucket, box, seeker, end);
                }
            } while (cell++ != first + more_columns);
            first += level->stride;
        } while (more_rows--);
        if (level == &grid->fine) {
            break;
        }
    }
    uint32_t count = (uint32_t)(end - grid->found);
    if (count > 1) {
        flyi_sort_indices(grid->found, count);
    }
    return count;
}
