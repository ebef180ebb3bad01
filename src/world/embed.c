// The engine's view of a world.
#include "world/world.h"

void flyi_world_set_host(fly_engine *fly, flyi_host *host) {
    fly->host = host;
}

flyi_host *flyi_host_of(const fly_engine *fly) {
    return fly->host;
}

void flyi_world_seed(fly_engine *fly, uint32_t seed) {
    fly_random_seed(&fly->core->random, seed);
}

void flyi_world_set_mixer(fly_engine *fly, fly_audio *mixer) {
    fly->audio = mixer;
}

void flyi_world_set_filter(fly_engine *fly, flyi_effect_filter *filter) {
    fly->filter = filter;
}

bool flyi_first_time(const fly_engine *fly, flyi_effect effect, uint32_t which) {
    return !fly->filter || fly->filter(fly, effect, which);
}

const flyi_progress *flyi_world_progress(const fly_engine *fly) {
    return &fly->core->progress;
}

const fly_game *flyi_world_game(const fly_engine *fly) {
    return fly->game;
}

const fly_scene_type *flyi_world_scene(const fly_engine *fly) {
    static const fly_scene_type none;
    return fly->scene ? flyi_scene_type(fly) : &none;
}

const fly_audio_state *flyi_world_music(const fly_engine *fly) {
    return &fly->core->audio;
}

const fly_physics *flyi_world_physics(const fly_engine *fly) {
    return fly->physics;
}

void flyi_world_count_refusal(const fly_engine *fly) {
    fly->cosmetics->refusals++;
}

uint32_t flyi_world_refusals(const fly_engine *fly) {
    return fly->cosmetics->refusals;
}

void *flyi_state_bytes(const fly_engine *fly) {
    return fly->core;
}

size_t flyi_state_size(const fly_engine *fly) {
    return fly->part_ends[FLYI_FEATURE_COUNT - 1];
}
