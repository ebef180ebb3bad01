#include "world/feature.h"

extern const flyi_feature flyi_core_feature;
FLYI_OPTIONAL extern const flyi_feature flyi_saves_feature, flyi_players_feature,
    flyi_entities_feature, flyi_children_feature, flyi_timers_feature, flyi_physics_feature,
    flyi_map_feature, flyi_camera_feature, flyi_drag_feature, flyi_sound_feature,
    flyi_shake_feature, flyi_particles_feature, flyi_transition_feature, flyi_parcels_feature,
    flyi_origins_feature, flyi_glide_feature;

const flyi_feature *const flyi_features[] = {
    &flyi_core_feature,     &flyi_parcels_feature,   &flyi_saves_feature,
    &flyi_players_feature,  &flyi_entities_feature,  &flyi_origins_feature,
    &flyi_children_feature, // after their parents have moved, and before their bodies collide
    &flyi_timers_feature,   &flyi_physics_feature,
    &flyi_glide_feature, // it draws beneath the map
    &flyi_map_feature,   // after physics, since it spawns bodies as a scene starts
    &flyi_camera_feature,   &flyi_drag_feature,      &flyi_sound_feature,
    &flyi_shake_feature,    &flyi_particles_feature, &flyi_transition_feature,
};

void flyi_run_features(fly_engine *fly, flyi_moment moment) {
    for (size_t i = 0; i < FLYI_FEATURE_COUNT; i++) {
        if (flyi_features[i] && flyi_features[i]->on[moment]) {
            flyi_features[i]->on[moment](fly);
        }
    }
}
