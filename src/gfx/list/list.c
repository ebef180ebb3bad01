#include "base/hot.h"

#include "gfx/list/list.h"

void flyi_sweep_begin(flyi_sweep *sweep, const fly_canvas *canvas, const flyi_box *box,
                      int32_t rows, uint16_t *starts) {
    const flyi_box area = *box;
    uint8_t *list = canvas->list;
    *sweep = (flyi_sweep){.list = list, .starts = starts};
    starts[0] = 0;
    for (int32_t step = 1; step * rows < area.bottom - area.top; step++) {
        starts[step] = 0;
    }
    // Going from the newest to the oldest leaves each step's commands in order.
    flyi_command *command;
    for (uint32_t link = canvas->last; link; link = command->previous) {
        command = flyi_linked(list, link);
        if (command->top >= area.bottom || command->bottom <= area.top ||
            command->left >= area.right || command->right <= area.left) {
            continue;
        }
        if (command->kind == &flyi_opaque_fill && flyi_box_holds(flyi_bounds(command), area)) {
            sweep->covered = true;
            sweep->backdrop = ((const flyi_fill *)command)->pixel;
            return;
        }
        int32_t down = command->top - area.top;
        uint16_t *start = down < rows ? starts : &starts[down / rows];
        command->next = *start;
        *start = (uint16_t)link;
    }
}

uint32_t flyi_sweep_step(flyi_sweep *sweep, int32_t top) {
    uint8_t *list = sweep->list;
    uint32_t old = sweep->active, fresh = *sweep->starts++;
    uint16_t *tail = &sweep->active;
    while (old) {
        flyi_command *command = flyi_linked(list, old);
        uint32_t link = old;
        old = command->next;
        if (command->bottom <= top) {
            continue;
        }
        // A link of 0 wraps round to the largest, and so is never the earlier.
        while (fresh - 1 < link) {
            *tail = (uint16_t)fresh;
            tail = &flyi_linked(list, fresh)->next;
            fresh = *tail;
        }
        *tail = (uint16_t)link;
        tail = &command->next;
    }
    *tail = (uint16_t)fresh;
    return sweep->active;
}

void flyi_paint_commands(uint8_t *list, uint32_t link, const flyi_target *target) {
    while (link) {
        const flyi_command *command = flyi_linked(list, link);
        link = command->next;
        command->kind->paint(command, target);
    }
}

void flyi_sweep_paint(flyi_sweep *sweep, const flyi_target *target) {
    uint32_t link = flyi_sweep_step(sweep, target->box.top);
    const flyi_command *first = flyi_linked(sweep->list, link);
    if (link && first->kind->paint_over && flyi_box_holds(flyi_bounds(first), target->box)) {
        first->kind->paint_over(first, target, sweep->backdrop);
        link = first->next;
    } else {
        flyi_fill_span(target->pixels, target->stride * (target->box.bottom - target->box.top),
                       sweep->backdrop);
    }
    flyi_paint_commands(sweep->list, link, target);
}
