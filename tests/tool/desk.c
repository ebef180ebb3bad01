#include "desk.h"

#include <dirent.h>
#include <png.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands/cli.h"
#include "support/files.h"

static region memory;
static char *folder, *last_printed, *last_reported;
static char home[4096];

int open_desk(void **state) {
    assert_non_null(getcwd(home, sizeof home));
    folder = region_format(&memory, "%s/desk-%ld", home, (long)getpid());
    assert_int_equal(mkdir(folder, 0777), 0);
    return chdir(folder);
}

static void remove_tree(const char *path) {
    if (remove(path) == 0) {
        return;
    }
    DIR *listing = opendir(path);
    assert_non_null(listing);
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            remove_tree(path_join(&memory, path, entry->d_name));
        }
    }
    closedir(listing);
    assert_int_equal(remove(path), 0);
}

int close_desk(void **state) {
    int status = chdir(home);
    remove_tree(folder);
    region_free(&memory);
    return status;
}

void put_bytes(const char *path, const void *bytes, size_t size) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        mkdir(region_copy(&memory, path, (size_t)(slash - path)), 0777);
    }
    assert_true(write_files(&(source){path, bytes, size}, 1));
}

void put_text(const char *path, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    put_bytes(path, text.bytes, text.size);
    buffer_free(&text);
}

void put_json(const char *path, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < text.size; i++) {
        text.bytes[i] = text.bytes[i] == '\'' ? '"' : text.bytes[i];
    }
    put_bytes(path, text.bytes, text.size);
    buffer_free(&text);
}

void assert_cell_kinds(const fly_pack *pack, fly_asset map, const char *expected) {
    fly_terrain terrain = fly_map_terrain(pack, map);
    buffer found = {0};
    for (int32_t i = 0; i < terrain.columns * terrain.rows; i++) {
        buffer_format(&found, "%s%c", i && i % terrain.columns == 0 ? " " : "",
                      '0' + fly_terrain_kind(&terrain, i % terrain.columns, i / terrain.columns));
    }
    assert_string_equal(buffer_keep(&found, &memory), expected);
}

char *text_of_format(const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    return buffer_keep(&text, &memory);
}

void put_png(const char *path, int width, int height, rgba (*pixel)(int x, int y)) {
    rgba *pixels = region_alloc(&memory, (size_t)width * (size_t)height, sizeof *pixels);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = pixel(i % width, i / width);
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = region_alloc(&memory, size, 1);
    assert_true(png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, NULL));
    put_bytes(path, bytes, size);
}

rgba patterned(int x, int y) {
    return (rgba){(uint8_t)(x * 8), (uint8_t)(y * 8), (uint8_t)(248 - (x / 32 + y / 32 * 5) * 8),
                  255};
}

source get_file(const char *path) {
    source file;
    assert_true(read_file(&memory, at_file(path), path, &file));
    return file;
}

picture get_png(const char *path) {
    picture decoded;
    assert_true(decode_png(&memory, get_file(path), &decoded));
    return decoded;
}

static char *drain(FILE *stream) {
    size_t size = (size_t)ftell(stream);
    char *text = region_alloc(&memory, size + 1, 1);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_int_equal(fread(text, 1, size, stream), size);
    fclose(stream);
    return text;
}

int run_tool(const char *const *words) {
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    FILE *out = tmpfile();
    FILE *errors = tmpfile();
    report_to(errors);
    int status = run_command_line("bin/flywheel", words, count, out);
    report_to(NULL);
    last_printed = drain(out);
    last_reported = drain(errors);
    return status;
}

const char *printed(void) {
    return last_printed;
}

const char *reported(void) {
    return last_reported;
}

const fly_pack *packed(const char *path) {
    if (flywheel("pack", path, "-o", "out") != 0) {
        fail_msg("%s", reported());
    }
    source file = get_file("out.flypack");
    assert_int_equal(fly_pack_check((const fly_pack *)file.bytes, file.size, NULL), FLY_OK);
    return (const fly_pack *)file.bytes;
}

picture render_file(const char *const *words) {
    if (run_tool(words) != 0) {
        fail_msg("%s", reported());
    }
    return get_png("out.png");
}

void assert_refused(const char *path, const char *words) {
    int status = flywheel("pack", path, "-o", "refused");
    assert_holds(reported(), words);
    assert_int_equal(status, 1);
    for (char **name = list_folder(&memory, "."); *name; name++) {
        assert_null(strstr(*name, "refused"));
    }
}

void assert_same_pack(const fly_pack *a, const fly_pack *b) {
    assert_int_equal(fly_pack_size(a), fly_pack_size(b));
    assert_true(memcmp(a, b, fly_pack_size(a)) == 0);
}

void assert_pixel(picture shown, int x, int y, rgba expected) {
    assert_in_range(x, 0, shown.width - 1);
    assert_in_range(y, 0, shown.height - 1);
    rgba got = shown.pixels[y * shown.width + x];
    if (got.r >> 3 != expected.r >> 3 || got.g >> 2 != expected.g >> 2 ||
        got.b >> 3 != expected.b >> 3) {
        fail_msg("pixel (%d, %d) is %02x%02x%02x, expected %02x%02x%02x", x, y, got.r, got.g, got.b,
                 expected.r, expected.g, expected.b);
    }
}

void put_map(int columns, int rows, const char *attributes, const char *body) {
    put_png("tiles.png", 16, 8, patterned);
    put_text("map.tmx", "<map width='%d' height='%d' tilewidth='4' tileheight='4' %s>\n%s\n</map>",
             columns, rows, attributes, body);
}

fly_asset packed_map(const fly_pack **pack) {
    *pack = packed("map.tmx");
    return fly_asset_find(*pack, FLY_ASSET_MAP, "map");
}
