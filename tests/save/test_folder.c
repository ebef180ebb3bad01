// Saves in a folder that several copies of a game share.
#include "support/test.h"
#include "value.h"

#include "desktop/saves.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[32];
static fly_storage storage;

static const char *path_to(const char *format, long process) {
    static char path[96];
    size_t length = fly_format(path, sizeof path, "%s/", folder);
    fly_format(path + length, sizeof path - length, format, process);
    return path;
}

static int start(void **state) {
    strcpy(folder, "saves-XXXXXX");
    return !mkdtemp(folder) || !flyi_storage_in_folder(&storage, folder);
}

// This fails if a test has left anything else behind.
static int finish(void **state) {
    return fly_save_remove(&storage, "game", NULL) != FLY_OK || rmdir(folder) != 0;
}

static void a_pass_sees_one_version_though_the_file_is_replaced(void **state) {
    uint8_t bytes[FLY_SAVE_HEADER_SIZE + 300];
    size_t total = 0;
    assert_int_equal(value_put(&storage, "other", 2, 500), FLY_OK);
    assert_int_equal(value_put(&storage, "game", 1, 300), FLY_OK);
    assert_int_equal(storage.read(storage.user, "game", 0, bytes, 30, &total), FLY_OK);
    char other[96];
    fly_format(other, sizeof other, "%s/other.sav", folder);
    assert_int_equal(rename(other, path_to("game.sav", 0)), 0);
    assert_int_equal(storage.read(storage.user, "game", 30, bytes + 30, 999, &total), FLY_OK);
    assert_int_equal(total, sizeof bytes);
    assert_int_equal(fly_save_inspect(bytes, total, NULL), FLY_OK);
    assert_int_equal(value_get(&storage, "game"), 2);
}

static void a_killed_copy_harms_nothing_and_its_draft_is_cleared(void **state) {
    assert_int_equal(value_put(&storage, "game", 0, 9000), FLY_OK);
    pid_t parent = getpid();
    pid_t copy = fork();
    assert_true(copy >= 0);
    if (copy == 0) {
        int value = 0;
        while (getppid() == parent && value_put(&storage, "game", value, 9000) == FLY_OK) {
            value = !value;
        }
        _exit(1);
    }
    for (int changes = 0, last = 0, turn = 0; changes < 20 && turn < 2000; turn++) {
        int value = value_get(&storage, "game");
        changes += value != last;
        last = value;
        assert_true(flyi_storage_in_folder(&storage, folder)); // which must spare a live draft
    }
    int status = 0;
    kill(copy, SIGKILL);
    assert_true(waitpid(copy, &status, 0) == copy && WIFSIGNALED(status));
    fclose(fopen(path_to("game.%ld.new", copy), "w"));
    assert_true(flyi_storage_in_folder(&storage, folder));
    assert_int_not_equal(access(path_to("game.%ld.new", copy), F_OK), 0);
    assert_in_range(value_get(&storage, "game"), 0, 1);
}

static void only_the_drafts_of_dead_games_are_cleared(void **state) {
    static const char *const kept[] = {"game.%ld.new",
                                       "game.new",
                                       "game.4000000000.newer",
                                       "game.4000000000.new.txt",
                                       "My notes.4000000000.new",
                                       "game.4000000000"};
    for (size_t i = 0; i < FLY_COUNT(kept); i++) {
        fclose(fopen(path_to(kept[i], getppid()), "w"));
    }
    fclose(fopen(path_to("game.4000000000.new", 0), "w"));
    fclose(fopen(path_to("same-number.%ld.new", getpid()), "w"));
    assert_true(flyi_storage_in_folder(&storage, folder));
    for (size_t i = 0; i < FLY_COUNT(kept); i++) {
        assert_int_equal(remove(path_to(kept[i], getppid())), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_pass_sees_one_version_though_the_file_is_replaced, start,
                                        finish),
        cmocka_unit_test_setup_teardown(a_killed_copy_harms_nothing_and_its_draft_is_cleared, start,
                                        finish),
        cmocka_unit_test_setup_teardown(only_the_drafts_of_dead_games_are_cleared, start, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
