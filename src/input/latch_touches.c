// A touch is queued whole when the finger lands, so its end can never find the queue full. It gets
// the lowest index that no finger is on: quick taps then follow one another on one index, and do
// not turn into several fingers at once.
#include "input/latch.h"
#include "input/points.h"

static flyi_touch_contact *find_finger(fly_latch *latch, uint32_t id) {
    for (size_t i = 0; i < latch->contact_count; i++) {
        flyi_touch_contact *contact = &latch->contacts[i];
        if (!contact->ended && latch->finger_ids[contact->index] == id) {
            return contact;
        }
    }
    return NULL;
}

static uint8_t free_index(const fly_latch *latch) {
    unsigned used = 0;
    for (size_t i = 0; i < latch->contact_count; i++) {
        used |= latch->contacts[i].ended ? 0 : 1U << latch->contacts[i].index;
    }
    uint8_t index = 0;
    while (used >> index & 1) {
        index++;
    }
    return index;
}

void fly_latch_touch(fly_latch *latch, uint32_t id, int32_t x, int32_t y) {
    if (!FLY_WITH_TOUCH) {
        return;
    }
    fly_point at = flyi_point_of(x, y);
    flyi_touch_contact *contact = find_finger(latch, id);
    if (contact) {
        contact->last = at;
        return;
    }
    uint8_t index = free_index(latch);
    if (index >= FLY_MAX_TOUCHES || latch->contact_count == FLYI_MAX_CONTACTS) {
        flyi_latch_refuse(latch, "touches");
        return;
    }
    latch->finger_ids[index] = id;
    latch->contacts[latch->contact_count++] =
        (flyi_touch_contact){.first = at, .last = at, .index = index};
}

void fly_latch_lift(fly_latch *latch, uint32_t id) {
    flyi_touch_contact *contact = FLY_WITH_TOUCH ? find_finger(latch, id) : NULL;
    if (contact) {
        contact->ended = true;
    }
}

void flyi_latch_cancel_touches(fly_latch *latch) {
    for (size_t i = 0; i < latch->contact_count; i++) {
        flyi_touch_contact *contact = &latch->contacts[i];
        if (!contact->ended) {
            contact->ended = contact->cancelled = true;
        }
    }
}

// Puts a contact in a frame. False if that was the last of it.
static bool show(flyi_touch_contact *contact, fly_input_frame *frame) {
    uint8_t bit = (uint8_t)(1U << contact->index);
    frame->points[contact->index] = contact->shown ? contact->last : contact->first;
    if (contact->shown && contact->ended) {
        frame->cancelled |= contact->cancelled ? bit : 0;
        return false;
    }
    contact->shown = true;
    frame->touching |= bit;
    return true;
}

void flyi_latch_next_touches(fly_latch *latch, fly_input_frame *frame) {
    unsigned served = 0;
    uint8_t kept = 0;
    for (size_t i = 0; i < latch->contact_count; i++) {
        flyi_touch_contact contact = latch->contacts[i];
        bool waiting = served >> contact.index & 1;
        served |= 1U << contact.index;
        if (waiting || show(&contact, frame)) {
            latch->contacts[kept++] = contact;
        }
    }
    latch->contact_count = kept;
}
