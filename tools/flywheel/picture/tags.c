#include "picture/tags.h"

typedef struct tag_player {
    const repeated_tags *inner;
    buffer *order;
    long long steps_left;
} tag_player;

repeated_tags find_repeated_tags(region *memory, const sheet *frames) {
    if (!frames->nests_tags) {
        return (repeated_tags){0};
    }
    size_t count = (size_t)frames->frame_count;
    repeated_tags found = {
        region_alloc(memory, count, sizeof(sheet_tag *)),
        region_alloc(memory, count, sizeof(sheet_tag *)),
        frames->tags,
        region_alloc(memory, frames->tag_count, sizeof(sheet_tag *)),
        region_alloc(memory, frames->tag_count, sizeof(sheet_tag *)),
    };
    for (size_t i = frames->tag_count; i-- > 0;) {
        const sheet_tag *tag = &frames->tags[i];
        bool plain = tag->repeat == 1 && tag->direction == SHEET_FORWARD;
        if (tag->repeat > 0 && !plain && tag->first >= 0 && tag->first <= tag->last &&
            tag->last < frames->frame_count) {
            found.next_starting[i] = found.starting_at[tag->first];
            found.next_ending[i] = found.ending_at[tag->last];
            found.starting_at[tag->first] = found.ending_at[tag->last] = tag;
        }
    }
    return found;
}

// The longest repeated tag that is entered at a frame, and is shorter than `outer` and inside it.
static const sheet_tag *entered_at(tag_player *player, const sheet_tag *outer, int frame,
                                   bool backwards) {
    const repeated_tags *all = player->inner;
    const sheet_tag *best = NULL;
    const sheet_tag *tag =
        all->tags ? (backwards ? all->ending_at : all->starting_at)[frame] : NULL;
    for (; tag; tag = (backwards ? all->next_ending : all->next_starting)[tag - all->tags]) {
        int span = tag->last - tag->first;
        player->steps_left--;
        if (tag->first >= outer->first && tag->last <= outer->last &&
            span < outer->last - outer->first && (!best || span > best->last - best->first)) {
            best = tag;
        }
    }
    return best;
}

static void play_passes(tag_player *player, const sheet_tag *tag, int passes, bool mirrored,
                        int depth);

// Plays from one end of a tag to the other. A ping-pong does not show a frame twice where it turns.
static void play_pass(tag_player *player, const sheet_tag *tag, bool backwards, bool turned,
                      int depth) {
    int step = backwards ? -1 : 1;
    for (int frame = backwards ? tag->last : tag->first;
         frame >= tag->first && frame <= tag->last && player->steps_left >= 0;
         frame += step, turned = false) {
        const sheet_tag *inner =
            depth < MAX_NESTING ? entered_at(player, tag, frame, backwards) : NULL;
        if (inner && !turned) {
            play_passes(player, inner, inner->repeat, backwards, depth + 1);
        } else if (!turned) {
            player->steps_left--;
            buffer_add16(player->order, (uint32_t)frame);
        }
        frame = !inner ? frame : backwards ? inner->first : inner->last;
    }
}

static void play_passes(tag_player *player, const sheet_tag *tag, int passes, bool mirrored,
                        int depth) {
    bool reversed = tag->direction == SHEET_REVERSE || tag->direction == SHEET_PING_PONG_REVERSE;
    for (int pass = 0; pass < passes && player->steps_left >= 0; pass++) {
        bool turned = bounces(tag) && pass > 0;
        play_pass(player, tag, reversed ^ mirrored ^ (turned && pass % 2), turned, depth);
    }
}

bool play_tag(const sheet_tag *tag, const repeated_tags *inner, buffer *order,
              long long *steps_left) {
    tag_player player = {inner, order, *steps_left};
    bool endless_bounce = bounces(tag) && !tag->repeat;
    play_passes(&player, tag, endless_bounce ? 2 : bounces(tag) ? tag->repeat : 1, false, 0);
    if (endless_bounce && order->size > sizeof(uint16_t)) {
        order->size -= sizeof(uint16_t); // the next round starts with that frame
    }
    *steps_left = player.steps_left;
    return player.steps_left >= 0;
}
