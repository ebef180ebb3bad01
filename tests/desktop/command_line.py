"""Every game's options, with no window."""

import json
import os
import re
import resource
import signal
import unittest
import wave
from pathlib import Path

from support import RED, WHITE, GameTest, events, read_png, stats

WALK = "0 press right\n20 release right\n30 press down\n35 release down\n"
SAVE = "5 press a\n"


def limit_files_to(size):
    """To the game, this is a disk that fills."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


class Options(GameTest):
    def test_wrong_usage_exits_2_and_names_the_cause(self):
        for arguments, cause in {
            "--tick 5": 'unknown option "--tick"',
            "level.txt": 'unknown option "level.txt"',
            "--ticks": "--ticks needs a value",
            "--input --stats": "--input needs a value",
            "--wav=": "--wav needs a value",
            "--stats=1": "--stats takes no value",
            "--ticks -1": 'from 0 to 4294967295, not "-1"',
            "--ticks 5x": 'not "5x"',
            "--seed 4294967296": "--seed needs a whole number",
            "--seed 99999999999999999999": "--seed needs a whole number",
            "--fps 0": "--fps needs a whole number from 1",
            "--fps 59.94": 'not "59.94"',
            "--record a --hash-every 256": "from 1 to 255",
            "--hash-every 1": "needs --record",
            "--replay a --input b": "cannot go with --input",
            "--replay a --random-input 1": "cannot go with --random-input",
            "--fast-forward --fps 30": "cannot go with --fps",
            "--fast-forward --wav a": "cannot go with --wav",
            "--input a --record a": "--record would overwrite a, which --input uses",
        }.items():
            with self.subTest(arguments):
                result = self.run_game("--headless", *arguments.split(), status=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual((result.stdout, os.listdir()), ("", []))

    def test_help_and_the_manual_list_the_same_options(self):
        manual = (Path(__file__).parents[2] / "docs/desktop.md").read_text()
        listed = re.findall(r"^  (--[a-z-]+)", self.run_game("--help").stdout, re.M)
        self.assertCountEqual(listed, re.findall(r"^\| `(--[a-z-]+)", manual, re.M))
        self.assertIn("--sync-test", listed)
        self.assertRegex(self.run_game("--version").stdout, r"Flywheel \d+\.\d+\.\d+")

    def test_every_frame_rate_gives_the_same_state_and_picture(self):
        usual = stats(self.play(WALK, ticks=601).stdout)
        self.assertEqual((usual["ticks"], usual["frames"]), (601, 601))
        for rate in 20, 23, 30, 59, 61, 144, 240:
            result = stats(self.play(WALK, f"--fps={rate}", ticks=601).stdout)
            self.assertAlmostEqual(result["frames"], 10 * rate + 1, delta=1)
            for key in "ticks", "dropped_ticks", "state_hash", "frame_hash":
                self.assertEqual(result[key], usual[key], rate)
        self.assertGreater(stats(self.play(WALK, "--fps", 5).stdout)["dropped_ticks"], 0)

    def test_no_ticks_draws_the_first_state(self):
        result = stats(self.play(WALK, ticks=0).stdout)
        self.assertEqual((result["ticks"], result["frames"], result["held"]), (0, 1, []))

    def test_the_seed_is_1_unless_given(self):
        usual, one, two = (self.play("", *seed).stdout for seed in ([], ["--seed", 1], ["--seed", 2]))
        self.assertEqual(usual, one)
        self.assertNotEqual(one, two)

    def test_full_redraw_sends_more_and_the_overlay_changes_only_the_picture(self):
        usual, full, overlay = (stats(self.play(WALK, *option).stdout)
                                for option in ([], ["--full-redraw"], ["--overlay"]))
        self.assertGreaterEqual(full["bytes_sent"], 60 * 100 * 60 * 2)
        self.assertLess(usual["bytes_sent"], full["bytes_sent"] / 10)
        self.assertEqual(usual["frame_hash"], full["frame_hash"])
        self.assertNotEqual(usual["frame_hash"], overlay["frame_hash"])
        self.assertEqual(usual["state_hash"], overlay["state_hash"])

    def test_random_input_follows_its_seed_and_uses_every_control(self):
        first, fast, other = (self.play("0 lift", "--random-input", *more, ticks=4000)
                              for more in ([7], [7, "--fast-forward"], [8]))
        self.assertEqual(stats(first.stdout)["state_hash"], stats(fast.stdout)["state_hash"])
        self.assertEqual(stats(fast.stdout)["frames"], 68)
        self.assertNotEqual(events(first.stderr), events(other.stderr))
        self.assertEqual(len(set(re.findall(r"press \w+|touch|lift", first.stderr))), 12)
        self.assertNotIn("warning", first.stderr)

    def test_pools_come_before_the_stats(self):
        output = self.play("", "--pools").stdout
        self.assertRegex(output, r"timers +0 +0 +16 +0\n")
        self.assertEqual(stats(output)["ticks"], 60)

    def test_headless_leaves_sdl_and_the_data_folder_alone(self):
        self.env.update(SDL_VIDEODRIVER="none", SDL_AUDIODRIVER="none")
        self.assertEqual(len(self.play(SAVE).stderr.splitlines()), 4)
        self.assertEqual(os.listdir(), ["script.txt"])


class WithoutSdl(GameTest):
    def test_it_plays_headless_and_explains_that_it_has_no_window(self):
        self.assertEqual(stats(self.play(SAVE).stdout)["held"], ["a"])
        self.assertIn("pass --headless", self.run_game(status=2).stderr)


class Advice(GameTest):
    def test_each_slip_in_a_description_gets_one_warning(self):
        log = self.run_game("--headless", "--ticks", 1).stderr
        slips = [
            "entities[0]: body.velocity is in 65,536ths; write FLY_VEC2(0, -300)",
            "entities[0]: body.radius is 4/65536; write FLY_FIX(4)",
            "entities[0]: body.restitution is 1/65536",
            "entities[1] has no body",
            "entities[2] has no body",
            "entities[2] has a sprite, but the game has no pack",
            "scenes[0]: gravity",
            "scenes[0]: background has no alpha",
        ]
        self.assertEqual(len(log.splitlines()), len(slips), log)
        for slip, line in zip(slips, log.splitlines()):
            self.assertIn(slip, line)


class Scripts(GameTest):
    SCRIPT = "0 press a\n7 touch 10 20\n8 touch 12 25\n9 release a\n9 lift\n59 press select\n"
    SEEN = ["0 press a", "7 touch 10 20", "9 release a", "9 lift 12 25", "59 press select"]

    def test_an_event_reaches_exactly_its_tick_at_any_frame_rate(self):
        for rate in 5, 20, 60, 240:
            result = self.play(self.SCRIPT + "60 press b\n", "--fps", rate)
            self.assertEqual(events(result.stderr), self.SEEN)
            self.assertEqual(stats(result.stdout)["held"], ["select"])

    def test_it_reads_what_editors_and_people_write(self):
        script = self.SCRIPT
        for variant in (
            script.replace("\n", "\r\n"), script.replace("\n", "\r"), script.strip(),
            script.replace(" ", " \t "), script.replace(" ", "\xa0"), script.upper(),
            "# é\n\n" + script.replace("\n", "  # why\n "), script.encode("utf-8-sig"),
            script.encode("utf-16"), ("\ufeff" + script).encode("utf-16-be"),
            "# é\n".encode("latin-1") + script.encode(), f"#{'-' * 100000}\n{script}",
            "\n".join(reversed(script.splitlines())), script.replace("7 ", "007 "),
        ):
            with self.subTest(variant[:40]):
                self.assertEqual(events(self.play(variant).stderr), self.SEEN)

    def test_a_press_within_one_tick_is_not_lost(self):
        self.assertEqual(events(self.play("3 press b\n3 release b").stderr),
                         ["3 press b", "4 release b"])

    def test_an_empty_script_gets_a_warning(self):
        self.assertIn("script.txt: warning: the script has no events", self.play("# 1 lift").stderr)

    def test_several_fingers(self):
        self.assertEqual(events(self.play("1 touch 1 2\n2 touch5 3 4\n3 lift5\n4 lift1").stderr),
                         ["1 touch 1 2", "2 touch 3 4", "3 lift 3 4", "4 lift 1 2"])

    def test_a_wrong_line_is_named_and_nothing_is_written(self):
        for line, cause in {
            "press a": 'a tick, from 0 to 4294967295, but found "press"',
            "-1 press a": "a tick", "1.5 press a": "a tick", "4294967296 lift": "a tick",
            "5": "press, release, stick, touch, lift, mouse, wheel, type or key, but the line ends",
            "5 hold a": 'found "hold"', "5 touch6 1 1": 'found "touch6"', "5 lift0": '"lift0"',
            "5 lift22": '"lift22"', "5 press": "a button", "5 press fire": 'found "fire"',
            "5 press a b": 'the end of the line, but found "b"', "5 lift 1 1": "the end of the line",
            "5 touch 1": "expected Y", "5 touch 1,2": "expected X", "5 touch 40000 1": "expected X",
            "5 press \x1b[2J": 'found "?[2j"', "5 lift\0": "not text",
        }.items():
            with self.subTest(line):
                result = self.play(f"# fine\r\n0 lift\r\n{line}\n", "--wav", "a.wav", status=1)
                self.assertRegex(result.stderr, rf"script\.txt:3: .*{re.escape(cause)}")
                self.assertEqual((result.stdout, os.listdir()), ("", ["script.txt"]))

    def test_an_unreadable_file_is_named(self):
        for option in "--input", "--replay", "--pack":
            for path, cause in ("missing", "No such file"), (".", "Is a directory"):
                result = self.run_game("--headless", option, path, status=1)
                self.assertIn(f"{path}: cannot read it: {cause}", result.stderr)


class Outputs(GameTest):
    def test_the_screenshot_is_the_last_frame(self):
        result = self.play(WALK, "--screenshot", "a.png")
        self.assertEqual(read_png("a.png"), [[WHITE if 28 <= x < 32 and 13 <= y < 17 else RED
                                              for x in range(100)] for y in range(60)])
        frame_hash = 2166136261
        for pixel in sum(read_png("a.png"), []):
            for byte in b"\xff\xff" if pixel == WHITE else b"\xf8\0":
                frame_hash = (frame_hash ^ byte) * 16777619 % 2**32
        self.assertEqual(stats(result.stdout)["frame_hash"], f"{frame_hash:08x}")

    def test_the_sound_is_as_long_as_the_run_and_starts_on_its_tick(self):
        self.play("30 press a", "--wav", "a.wav")
        with wave.open("a.wav") as sound:
            self.assertEqual(sound.getparams()[:4], (1, 2, 44100, 44100))
            self.assertFalse(any(sound.readframes(22050)))
            self.assertTrue(any(sound.readframes(735)))
        self.assertEqual(os.path.getsize("a.wav"), 44 + 2 * 44100)

    def test_the_trace_has_each_frames_phases_in_order(self):
        self.play("", "--trace", "a.json", "--fps", 30, ticks=3)
        spans = [event for event in json.loads(Path("a.json").read_text())["traceEvents"]
                 if event["ph"] == "X"]
        self.assertEqual(" ".join(span["name"] for span in spans),
                         "input update physics draw present pace frame "
                         "input update physics update physics draw present pace frame")
        frame = spans[6]
        for span, following in zip(spans[:5], spans[1:]):
            self.assertLessEqual(frame["ts"], span["ts"])
            self.assertLessEqual(span["ts"] + span["dur"], following["ts"] + 0.001)
        self.assertAlmostEqual(spans[5]["ts"] + spans[5]["dur"], frame["ts"] + frame["dur"], 2)

    def test_one_that_cannot_be_created_fails_before_the_game_starts(self):
        Path("file").touch()
        for option in "--screenshot", "--wav", "--trace", "--record", "--save-dir":
            result = self.play(WALK, option, "file/out", status=1)
            self.assertRegex(result.stderr, r"^\w+: file/out: cannot .*: Not a directory\n$")

    def test_a_disk_that_fills_ends_the_run(self):
        for option, more in {"--screenshot": ["--ticks", 1], "--wav": [], "--trace": [],
                             "--record": []}.items():
            result = self.run_game("--headless", option, "out", *more, status=1,
                                   **limit_files_to(100))
            self.assertEqual(result.stderr.count("out: cannot write it"), 1)


class Recordings(GameTest):
    def test_a_replay_ends_as_the_run_did_and_leaves_saves_alone(self):
        self.play(SAVE, "--save-dir", "saves")
        played = self.play(WALK + SAVE, "--record", "a.rec", "--seed", 9, "--save-dir", "saves")
        replayed = self.run_game("--headless", "--replay", "a.rec", "--stats", "--save-dir", "other")
        self.assertEqual((replayed.stdout, replayed.stderr), (played.stdout, played.stderr))
        self.assertEqual(os.listdir("other"), [])

    def test_play_is_taken_over_where_a_replay_ends(self):
        more = "70 press left\n"
        self.play(WALK, "--record", "a.rec")
        whole = stats(self.play(WALK + more, ticks=90).stdout)
        taken = stats(self.play(more, "--replay", "a.rec", "--take-over", ticks=90).stdout)
        self.assertEqual((taken["ticks"], taken["state_hash"]), (90, whole["state_hash"]))
        self.assertIn("needs --replay", self.run_game("--take-over", status=2).stderr)

    def test_a_scene_that_is_not_there_is_refused(self):
        for scene in "cave", 1:
            self.assertIn(f'no scene "{scene}"', self.play("", "--scene", scene, status=1).stderr)

    def test_divergence_names_the_tick(self):
        self.play(WALK, "--record", "a.rec", "--hash-every", 1)
        self.env["PROBE_DRIFTS"] = "1"
        result = self.run_game("--headless", "--replay", "a.rec", "--stats", status=1)
        self.assertRegex(result.stderr, r"tick 4[01]\b")
        self.assertLess(stats(result.stdout)["ticks"], 43)

    def test_what_is_not_a_recording_is_named(self):
        Path("a.rec").write_text(WALK * 9)
        self.assertIn(": a.rec: ", self.run_game("--headless", "--replay", "a.rec", status=1).stderr)

    def test_the_sync_test_catches_state_outside_the_block(self):
        self.play(WALK + SAVE, "--sync-test")
        self.assertIn("tick 12", self.play("12 press y", "--sync-test", status=1).stderr)


class Saves(GameTest):
    FILE = Path("deep/down/count.sav")

    def save(self, script=SAVE, **settings):
        return self.play(script, "--save-dir", "deep/down", **settings).stderr

    def test_a_save_survives_a_restart_and_can_be_erased(self):
        self.assertIn("loaded 0", self.save())
        self.assertIn("loaded 1", self.save())
        self.assertEqual(os.listdir(self.FILE.parent), ["count.sav"])
        self.assertIn("loaded 2", self.save("5 press x\n6 release x\n9 press x"))
        self.assertEqual(os.listdir(self.FILE.parent), [])

    def test_a_full_disk_is_reported_and_keeps_the_old_save(self):
        self.save()
        for size in 0, 10, self.FILE.stat().st_size - 1:
            log = self.save(**limit_files_to(size))
            self.assertIn("count.sav: cannot write it", log)
            self.assertRegex(log, "stored: .*(room|full)")
            self.assertEqual(os.listdir(self.FILE.parent), ["count.sav"])
        self.assertIn("loaded 1", self.save())

    def test_a_damaged_save_is_reported_and_left_in_place(self):
        self.save()
        good = self.FILE.read_bytes()
        for damaged in b"", good[:7], good[:-1], good + b"\0", good[:-1] + b"\x55":
            self.FILE.write_bytes(damaged)
            self.assertRegex(self.save(), r"(?s)loaded 0: [^\n]*damaged.*stored: [^\n]*damaged")
            self.assertEqual(self.FILE.read_bytes(), damaged)

    def test_a_folder_in_the_way_is_reported(self):
        self.FILE.mkdir(parents=True)
        log = self.save(SAVE + "9 press x")
        self.assertIn("count.sav: cannot read it", log)
        self.assertIn("count.sav: cannot remove it", log)


class Signals(GameTest):
    def test_a_signal_completes_every_output(self):
        for number in signal.SIGINT, signal.SIGTERM:
            self.start("--headless", "--record", "a.rec", "--screenshot", "a.png", "--fps", 100000)
            self.wait_for_log("mood red")
            stopped = self.stop(number)
            replayed = stats(self.run_game("--fast-forward", "--replay", "a.rec", "--stats").stdout)
            self.assertEqual(stopped["state_hash"], replayed["state_hash"])
            self.assertEqual(read_png("a.png")[0][0], RED)

    def test_the_recording_of_a_killed_game_plays(self):
        Path("script.txt").write_text("100 press b")
        self.start("--headless", "--record", "a.rec", "--input", "script.txt", "--fps", 100000)
        self.wait_for_log("press b")
        self.game.kill()
        self.game.wait()
        self.assertIn("100 press b", self.run_game("--fast-forward", "--replay", "a.rec").stderr)


class Reloading(GameTest):
    def test_a_changed_pack_is_taken_and_a_bad_one_refused(self):
        self.pack(mood="blue")
        self.start("--headless", "--pack", "game.flypack")
        self.wait_for_log("mood blue")
        self.pack(mood="green")
        self.wait_for_log("mood green")
        self.pack(mood="pink", extra="1")
        self.wait_for_log("build the game again")
        Path("cut").write_bytes(Path("game.flypack").read_bytes()[:-4])
        os.replace("cut", "game.flypack")
        self.wait_for_log("game.flypack: ", 2)
        os.remove("game.flypack")
        self.pack(mood="yellow")
        self.wait_for_log("mood yellow")
        self.stop()
        self.assertEqual(re.findall(r"mood (\w+)", self.log()), ["blue", "green", "yellow"])

    def test_a_pack_with_other_assets_is_refused_at_the_start(self):
        self.pack(other="1")
        self.assertIn("game.flypack: ", self.play("", "--pack", "game.flypack", status=1).stderr)


unittest.main()
