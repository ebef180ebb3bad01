#include "engine/service.h"

FLYI_OPTIONAL extern const flyi_service flyi_store_service, flyi_pad_service, flyi_players_service,
    flyi_match_service, flyi_replay_service, flyi_recorder_service, flyi_sync_test_service,
    flyi_rewind_service, flyi_overlay_service;

// In the order in which they run. One that is not linked is null.
static const flyi_service *const services[] = {
    &flyi_store_service, // it calibrates touches, which the pad then reads
    &flyi_pad_service,      &flyi_players_service,   &flyi_match_service,
    &flyi_replay_service, // its input replaces theirs
    &flyi_recorder_service, &flyi_sync_test_service, &flyi_rewind_service,
    &flyi_overlay_service, // drawn last
};

void flyi_take_services(flyi_host *host, flyi_arena *memory) {
    for (size_t i = 0; i < FLY_COUNT(services); i++) {
        if (services[i] && services[i]->take) {
            services[i]->take(host, memory);
        }
    }
}

void flyi_run_services(flyi_host *host, flyi_occasion occasion) {
    for (size_t i = 0; i < FLY_COUNT(services); i++) {
        if (services[i] && services[i]->on[occasion]) {
            services[i]->on[occasion](host);
        }
    }
}
