#include "desk.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands/prefix.h"
#include "commands/template.h"
#include "support/files.h"

#define CONFIG "share/cmake/flywheel/flywheel-config.cmake"

static const char *get_text(const char *path) {
    return (const char *)get_file(path).bytes;
}

static void a_project_is_the_template_with_its_blanks_filled(void **state) {
    assert_int_equal(flywheel("new", "games/Zoë's cave/"), 0);
    assert_holds(printed(), " run 'games/Zoë'\\''s cave/'\n");
    assert_holds(get_text("games/Zoë's cave/CMakeLists.txt"), "OUTPUT_NAME \"Zoë's cave\"");
    assert_holds(get_text("games/Zoë's cave/src/game.c"), ".title = \"Zoë's cave\"");
    for (const source *file = template_files; file < template_files + template_file_count; file++) {
        source made = get_file(text_of_format("games/Zoë's cave/%s", file->path));
        assert_null(strstr((const char *)made.bytes, "@NAME@"));
        assert_null(strstr((const char *)made.bytes, "@PREFIX@"));
        if (strcmp(path_extension(file->path), "png") == 0) {
            assert_int_equal(made.size, file->size);
            assert_memory_equal(made.bytes, file->bytes, file->size);
        }
    }
    assert_non_null(packed("games/Zoë's cave/assets"));
    assert_string_equal(reported(), "");
}

static void a_fresh_repository_keeps_its_files_and_gives_its_name(void **state) {
    put_text("cave/.git/HEAD", "ref");
    put_text("cave/.gitignore", "mine");
    assert_int_equal(flywheel("new", "cave/.git/../."), 0);
    assert_holds(reported(), ".gitignore");
    assert_string_equal(get_text("cave/.gitignore"), "mine");
    assert_holds(get_text("cave/CMakeLists.txt"), "OUTPUT_NAME \"cave\"");
}

static void what_is_there_already_is_left_alone(void **state) {
    put_text("cave/notes.txt", "mine");
    assert_int_equal(flywheel("new", "cave"), 1);
    assert_holds(reported(), "not empty: it holds notes.txt");
    assert_false(is_file("cave/CMakeLists.txt"));

    assert_int_equal(flywheel("new", "cave/notes.txt"), 1);
    assert_holds(reported(), "cannot use this as a folder");
    assert_int_equal(flywheel("new", "cave/notes.txt/game"), 1);
    assert_string_equal(get_text("cave/notes.txt"), "mine");

    // The folder is found only once "missing" has been made, and then that is taken back.
    put_text("other/README.md", "mine");
    assert_int_equal(flywheel("new", "missing/../other"), 1);
    assert_string_equal(get_text("other/README.md"), "mine");
    assert_false(is_folder("missing"));
    assert_false(is_file("other/CMakeLists.txt"));
}

static void a_name_that_cannot_be_built_is_refused(void **state) {
    const char *names[] = {"a;b", "a\"b", "a#b", "a\nb", "$HOME",    "50%",
                           "-x",  ".x",   "x ",  "all",  "makefile", text_of_format("%0101d", 7)};
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        assert_int_equal(flywheel("new", "--", names[i]), 1);
        assert_holds(reported(), "name");
        assert_false(is_folder(names[i]));
    }
    assert_int_equal(flywheel("new"), 2);
    assert_int_equal(flywheel("new", ""), 2);
    assert_int_equal(flywheel("new", "a", "b"), 2);
}

static void a_project_is_told_where_the_engine_is(void **state) {
    assert_int_equal(flywheel("new", "lost"), 0);
    assert_holds(reported(), "-DCMAKE_PREFIX_PATH");

    put_text("$pre fix/bin/flywheel", "program");
    put_text("$pre fix/" CONFIG, "config");
    assert_int_equal(symlink("$pre fix/bin", "bin"), 0);
    assert_int_equal(flywheel("new", "found"), 0);
    assert_string_equal(reported(), "");
    assert_holds(get_text("found/CMakeLists.txt"), "/\\$pre fix\"");
}

static void the_program_is_looked_for_as_a_shell_would(void **state) {
    const char *path = text_of_format("%s", getenv("PATH"));
    put_text("plain/bin/fly", "not executable");
    put_text("plain/" CONFIG, "config");
    put_text("real/bin/fly", "program");
    put_text("real/" CONFIG, "config");
    assert_int_equal(chmod("real/bin/fly", 0755), 0);

    region memory = {0};
    setenv("PATH", "none::plain/bin:real/bin", 1);
    const char *found = find_prefix(&memory, "fly");
    const char *missing = find_prefix(&memory, "wheel");
    setenv("PATH", path, 1);
    assert_string_equal(path_name(found), "real");
    assert_null(missing);
    region_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_project_is_the_template_with_its_blanks_filled),
        DESK_TEST(a_fresh_repository_keeps_its_files_and_gives_its_name),
        DESK_TEST(what_is_there_already_is_left_alone),
        DESK_TEST(a_name_that_cannot_be_built_is_refused),
        DESK_TEST(a_project_is_told_where_the_engine_is),
        DESK_TEST(the_program_is_looked_for_as_a_shell_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
