#include "journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "desktop/report.h"

uint8_t *flyi_append(fly_buffer *to, const void *bytes, size_t size) {
    if (to->size + size >= to->capacity) {
        to->capacity = 2 * (to->size + size) + 64;
        to->bytes = flyi_resize(to->bytes, to->capacity);
    }
    uint8_t *end = (uint8_t *)to->bytes + to->size;
    to->size += size;
    return bytes ? memcpy(end, bytes, size) : memset(end, 0, size);
}

void flyi_journal_begin(flyi_journal *journal, const fly_engine *fly) {
    const fly_game *game = flyi_world_game(fly);
    flyi_journal_free(journal);
    journal->seed = flyi_host_of(fly)->port.seed;
    journal->save_count = (uint32_t)game->saves.count;
    for (size_t i = 0; i < game->saves.count; i++) {
        const fly_save_type *type = &game->saves.items[i];
        const flyi_save *save = flyi_save_at(fly, (int32_t)i);
        uint32_t size = flyi_save_room(type);
        while (size && !((const uint8_t *)(save + 1))[size - 1]) {
            size--; // so that it still fits if the game's next build has a smaller one
        }
        uint8_t *head = flyi_append(&journal->saves, NULL, FLYI_SAVE_HEAD_BYTES);
        fly_format((char *)head, FLYI_AT_RESULT, "%s", type->name);
        flyi_put32(head + FLYI_AT_RESULT, save->result);
        flyi_put32(head + FLYI_AT_VERSION, save->version);
        flyi_put32(head + FLYI_AT_SIZE, size);
        flyi_append(&journal->saves, save + 1, size);
    }
}

uint32_t flyi_journal_steps(const flyi_journal *journal) {
    return journal->count ? journal->stretches[journal->count - 1].end : 0;
}

void flyi_journal_add(flyi_journal *journal, const uint8_t step[FLYI_STEP_BYTES]) {
    uint32_t end = flyi_journal_steps(journal) + 1;
    size_t count = journal->count;
    if (!count || memcmp(journal->stretches[count - 1].step, step, FLYI_STEP_BYTES) != 0) {
        if (count == journal->capacity) {
            journal->capacity = 2 * count + 64;
            journal->stretches =
                flyi_resize(journal->stretches, journal->capacity * sizeof(flyi_stretch));
        }
        memcpy(journal->stretches[journal->count++].step, step, FLYI_STEP_BYTES);
    }
    journal->stretches[journal->count - 1].end = end;
}

void flyi_journal_cut(flyi_journal *journal, uint32_t steps) {
    while (flyi_journal_steps(journal) > steps) {
        flyi_stretch *last = &journal->stretches[journal->count - 1];
        if ((journal->count > 1 ? last[-1].end : 0) >= steps) {
            journal->count--;
        } else {
            last->end = steps;
        }
    }
}

void flyi_checkpoint_free(flyi_checkpoint *checkpoint) {
    free(checkpoint->state.bytes);
    free(checkpoint->layout);
    *checkpoint = (flyi_checkpoint){0};
}

void flyi_journal_free(flyi_journal *journal) {
    flyi_checkpoint_free(&journal->checkpoint);
    free(journal->saves.bytes);
    free(journal->stretches);
    memset(journal, 0, sizeof *journal);
}
