// Recordings: the page keeps one of every run, and plays those that it is given.
#include "engine/host.h"
#include "web.h"

// No bytes mean that a new recording starts, as when a match begins.
IMPORT(record) void host_record(const void *bytes, size_t size);

EXPORT(load) void web_load(void *bytes, size_t size);
EXPORT(replay) fly_result web_replay(void);
EXPORT(replayTicks) uint32_t web_replay_ticks(void);
EXPORT(replayComplete) bool web_replay_complete(void);
EXPORT(replayChecked) bool web_replay_checked(void);
EXPORT(startRecording) void web_start_recording(void);
EXPORT(writeEnding) void web_write_ending(void);

static fly_buffer loaded;
static fly_recording_info info;

// A recording comes before the start, since it may have been made at another size.
void web_load(void *bytes, size_t size) {
    loaded = (fly_buffer){bytes, size, size};
    (void)fly_recording_inspect(fly_buffer_source(&loaded), &info, NULL); // the replay explains
}

fly_game flyi_web_sized_game(void) {
    return fly_game_resized(&fly_main_game, info.width, info.height);
}

fly_result web_replay(void) {
    fly_loop_set_quality(fly_engine_loop(flyi_web_engine), FLY_QUALITY_MAX);
    return fly_replay_start(flyi_web_engine, fly_buffer_source(&loaded));
}

uint32_t web_replay_ticks(void) {
    return info.ticks;
}

bool web_replay_complete(void) {
    return info.complete;
}

bool web_replay_checked(void) {
    return info.simulation_version == FLYI_SIMULATION_VERSION &&
           info.game_version == fly_main_game.version;
}

static fly_result record(void *user, const void *bytes, size_t size) {
    (void)user;
    host_record(bytes, size);
    return FLY_OK;
}

const fly_sink flyi_web_tape = {.write = record};

// With a hash for every tick, what the page holds after a trap plays the tick that trapped.
void web_start_recording(void) {
    (void)fly_record_start(flyi_web_engine, flyi_web_tape, 1); // a failure is logged
}

void web_write_ending(void) {
    flyi_write_ending(flyi_host_of(flyi_web_engine), flyi_web_tape);
}
