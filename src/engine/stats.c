// What the engine can say of a run: hashes, pools, and the line of JSON.
#include "base/hash.h"
#include "base/text.h"
#include "engine/host.h"

uint32_t fly_engine_state_hash(const fly_engine *fly) {
    return flyi_state_hash(fly);
}

uint32_t fly_engine_frame_hash(fly_engine *fly) {
    const int32_t width = flyi_game_width(flyi_world_game(fly));
    const int32_t height = flyi_game_height(flyi_world_game(fly));
    uint16_t pixels[64];
    uint32_t hash = FLYI_FNV_START;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x += (int32_t)FLY_COUNT(pixels)) {
            fly_area run = {x, y, fly_min(width - x, FLY_COUNT(pixels)), 1};
            fly_renderer_read(flyi_host_of(fly)->renderer, run, pixels);
            for (int32_t i = 0; i < run.width; i++) {
                uint8_t bytes[] = {(uint8_t)(pixels[i] >> 8), (uint8_t)pixels[i]};
                hash = flyi_fnv(hash, bytes, sizeof bytes);
            }
        }
    }
    return hash;
}

fly_usage fly_engine_usage(const fly_engine *fly, int32_t index) {
    if (index != FLYI_WORLD_POOLS) {
        return (uint32_t)index < FLYI_WORLD_POOLS ? flyi_world_usage(fly, index) : (fly_usage){0};
    }
    const fly_renderer_stats *list = fly_renderer_get_stats(flyi_host_of(fly)->renderer);
    return (fly_usage){"draw_list_bytes", list->list_bytes, list->list_high_water,
                       list->list_capacity, list->dropped_commands};
}

typedef struct json_line {
    char *text;
    size_t size, length;
} json_line;

static void add(json_line *json, const char *format, ...) FLY_PRINTF(2, 3);

static void add(json_line *json, const char *format, ...) {
    bool room = json->length < json->size;
    va_list arguments;
    va_start(arguments, format);
    json->length += flyi_vformat(room ? json->text + json->length : NULL,
                                 room ? json->size - json->length : 0, format, arguments);
    va_end(arguments);
}

static void add_count(json_line *json, const char *name, uint64_t count) {
    unsigned long billions = (unsigned long)(count / 1000000000);
    unsigned long rest = (unsigned long)(count % 1000000000);
    if (billions) {
        add(json, "\"%s\":%lu%09lu,", name, billions, rest);
    } else {
        add(json, "\"%s\":%lu,", name, rest);
    }
}

size_t fly_engine_format_stats(fly_engine *fly, char *text, size_t size) {
    const flyi_host *host = flyi_host_of(fly);
    fly_loop_stats loop = fly_loop_get_stats(host->loop);
    uint64_t refused = flyi_world_refusals(fly);
    for (int32_t i = 0; fly_engine_usage(fly, i).name; i++) {
        refused += fly_engine_usage(fly, i).refused;
    }
    json_line json = {text, size, 0};
    add(&json, "{");
    add_count(&json, "ticks", fly_engine_ticks(fly));
    add_count(&json, "frames", loop.frames);
    add_count(&json, "dropped_ticks", loop.dropped_ticks);
    add(&json, "\"state_hash\":\"%08lx\",\"frame_hash\":\"%08lx\",",
        (unsigned long)fly_engine_state_hash(fly), (unsigned long)fly_engine_frame_hash(fly));
    add_count(&json, "bytes_sent", fly_renderer_get_stats(host->renderer)->total_bytes_sent);
    add_count(&json, "ram_bytes", host->ram_bytes);
    add_count(&json, "refused", refused);
    add(&json, "\"scene\":%d,\"held\":[", (int)fly_current_scene(fly));
    const char *comma = "";
    for (fly_buttons button = 1; button & FLY_BUTTON_ANY; button = (fly_buttons)(button << 1)) {
        if (fly_input_of(fly)->down & button) {
            add(&json, "%s\"%s\"", comma, fly_button_name(button));
            comma = ",";
        }
    }
    add(&json, "]}");
    return json.length;
}
