// Prints, for each pack that it is given, how many assets of each kind open, and a hash of what
// they hold and show. Sounds and music count if they can be heard.
#include <flywheel/flywheel.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static fly_asset shown;
static int32_t shown_frame;

static uint32_t mix(uint32_t hash, uint32_t value) {
    return (hash ^ value) * 16777619u;
}

static uint32_t mix_bytes(uint32_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = mix(hash, ((const uint8_t *)bytes)[i]);
    }
    return hash;
}

static void draw(fly_canvas *canvas, const void *state) {
    fly_asset_kind kind = fly_asset_kind_of(fly_canvas_pack(canvas), shown);
    if (kind == FLY_ASSET_IMAGE) {
        fly_image_style style = {.frame = shown_frame, .from_corner = true};
        fly_draw_image(canvas, shown, fly_xy(0, 0), &style);
    } else if (kind == FLY_ASSET_MAP) {
        fly_draw_map(canvas, shown, NULL);
    } else {
        fly_draw_text(canvas, fly_xy(0, 0), &(fly_text_style){.font = shown}, "WIN 0123456789");
    }
}

static uint32_t picture(const fly_pack *pack, fly_asset asset, int32_t frame, fly_area size) {
    static const fly_scene_type scenes[] = {{.draw = draw, .background = FLY_RGB(0, 90, 90)}};
    fly_game game = {.width = size.width < 320 ? size.width : 320,
                     .height = size.height < 240 ? size.height : 240,
                     .pack = pack,
                     .scenes = FLY_LIST(scenes)};
    fly_port port = {0};
    fly_engine *fly;
    uint32_t hash = 0;
    void *memory = malloc(fly_engine_size(&game, &port));
    shown = asset;
    shown_frame = frame;
    if (fly_engine_init(&fly, &game, &port, memory, fly_engine_size(&game, &port)) == FLY_OK) {
        fly_engine_stop_at(fly, 0);
        fly_engine_frame(fly, 0);
        hash = fly_engine_frame_hash(fly);
    }
    free(memory);
    return hash;
}

static uint32_t hash_image(const fly_pack *pack, fly_asset image) {
    fly_image_info info = fly_image_get(pack, image);
    uint32_t hash = mix((uint32_t)info.pivot_x, (uint32_t)info.pivot_y);
    for (int32_t frame = 0; frame < info.frame_count; frame++) {
        hash = mix(hash, picture(pack, image, frame, (fly_area){0, 0, info.width, info.height}));
    }
    return hash;
}

static uint32_t hash_animation(const fly_pack *pack, fly_asset animation) {
    fly_animation_info info = fly_animation_get(pack, animation);
    uint32_t hash = mix(info.image, (uint32_t)info.repeat);
    for (uint32_t time_ms = 0; time_ms < info.duration_ms; time_ms += 10) {
        hash = mix(hash, (uint32_t)fly_animation_frame(pack, animation, time_ms));
    }
    return hash;
}

static uint32_t hash_map(const fly_pack *pack, fly_asset map) {
    fly_map_info info = fly_map_get(pack, map);
    fly_terrain terrain = fly_map_terrain(pack, map);
    uint32_t hash = picture(pack, map, 0, (fly_area){0, 0, info.width, info.height});
    for (int32_t cell = 0; cell < info.columns * info.rows; cell++) {
        int32_t column = cell % info.columns;
        int32_t row = cell / info.columns;
        hash = mix(hash, fly_terrain_kind(&terrain, column, row));
        for (int32_t layer = 0; layer < info.layer_count; layer++) {
            hash = mix(hash, fly_map_tile(pack, map, layer, column, row));
        }
    }
    for (int32_t i = 0; i < info.object_count; i++) {
        fly_object object = fly_map_object(pack, map, i);
        hash = mix(mix(hash, (uint32_t)object.center.x), (uint32_t)object.center.y);
        hash = mix_bytes(hash, object.class_name, strlen(object.class_name));
    }
    return hash;
}

static bool audible(const fly_pack *pack, fly_asset asset) {
    fly_audio_desc desc = {.pack = pack};
    void *memory = malloc(fly_audio_size(&desc));
    fly_audio *mixer;
    fly_audio_state state = {0};
    bool heard = false;
    fly_audio_init(&mixer, &desc, memory, fly_audio_size(&desc));
    if (fly_asset_kind_of(pack, asset) == FLY_ASSET_MUSIC) {
        fly_audio_set_music(&state, asset, NULL);
        fly_audio_follow(mixer, &state);
    } else {
        fly_audio_play(mixer, asset, NULL);
    }
    for (int block = 0; block < 100 && !heard; block++) {
        int16_t samples[256];
        fly_audio_mix(mixer, samples, FLY_COUNT(samples));
        for (size_t i = 0; i < FLY_COUNT(samples); i++) {
            heard |= abs(samples[i]) > 100;
        }
    }
    free(memory);
    return heard;
}

static uint32_t hash_asset(const fly_pack *pack, fly_asset asset) {
    size_t size = 0;
    const void *data;
    switch (fly_asset_kind_of(pack, asset)) {
    case FLY_ASSET_IMAGE:
        return hash_image(pack, asset);
    case FLY_ASSET_ANIMATION:
        return hash_animation(pack, asset);
    case FLY_ASSET_MAP:
        return hash_map(pack, asset);
    case FLY_ASSET_FONT:
        return picture(pack, asset, 0, (fly_area){0, 0, 240, 32});
    case FLY_ASSET_DATA:
        data = fly_asset_data(pack, asset, &size);
        return mix_bytes(0, data, size);
    default:
        return audible(pack, asset);
    }
}

static void print_kinds(const fly_pack *pack) {
    static const char *const kinds[] = {"",      "images", "animations", "maps",
                                        "fonts", "sounds", "music",      "data"};
    for (fly_asset_kind kind = FLY_ASSET_IMAGE; kind <= FLY_ASSET_DATA; kind++) {
        uint32_t hash = 0;
        int count = 0;
        for (fly_asset asset = 1; fly_asset_kind_of(pack, asset) != FLY_ASSET_NONE; asset++) {
            if (fly_asset_kind_of(pack, asset) == kind) {
                const char *name = fly_asset_name(pack, asset);
                uint32_t held = hash_asset(pack, asset);
                hash = mix(mix_bytes(hash, name, strlen(name)), held);
                count += held != 0;
            }
        }
        printf("  %s: %d, %08x\n", kinds[kind], count, (unsigned)hash);
    }
}

int main(int count, char **paths) {
    static _Alignas(8) uint8_t bytes[256 * 1024];
    const fly_pack *pack = (const void *)bytes;
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        size_t size = 0;
        if (file) {
            size = fread(bytes, 1, sizeof bytes, file);
            fclose(file);
        }
        if (fly_pack_check(pack, size, NULL) != FLY_OK) {
            fprintf(stderr, "%s does not open\n", paths[i]);
            return 1;
        }
        printf("%s\n", paths[i]);
        print_kinds(pack);
    }
    return 0;
}
