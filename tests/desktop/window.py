"""Games in a real window, under Xvfb, with real key and mouse events. Nothing here is timed."""

import os
import re
import subprocess
import tempfile
import unittest
import wave
from pathlib import Path

from support import BLACK, BLUE, RED, WHITE, GameTest, events, read_png, stats

WIDTH, HEIGHT = 800, 600


def enlarge(picture, scale):
    return [[pixel for pixel in row for _ in range(scale)] for row in picture for _ in range(scale)]


class WindowTest(GameTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.framebuffer = Path(folder.name, "Xvfb_screen0")
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-fbdir", folder.name, "-nolisten",
                                   "tcp", "-noreset", "-nocursor", "-screen", "0",
                                   f"{WIDTH}x{HEIGHT}x24"],
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        cls.display = ":" + server.stdout.readline().strip()

    def setUp(self):
        super().setUp()
        # X, D-Bus and Mesa leak, and are unloaded before they could be told from the game. The
        # tests of test_devices.c look for the port's own leaks.
        self.env.update(DISPLAY=self.display, SDL_AUDIODRIVER="dummy", ASAN_OPTIONS="detect_leaks=0")

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, text=True,
                              capture_output=True, check=False).stdout.strip()

    def open(self, *arguments, scale=3):
        """Starts the game, with its window focused and in the top left corner."""
        self.start("--scale", scale, *arguments)
        self.window = self.wait_for(
            lambda: self.xdotool("search", "--onlyvisible", "--pid", self.game.pid))
        self.wait_for(lambda: set(self.capture(WIDTH, 1, 0, HEIGHT // 2)[0]) != {BLACK})
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def capture(self, width, height, left=0, top=0):
        data = self.framebuffer.read_bytes()
        start = len(data) - 4 * WIDTH * HEIGHT + 4 * left
        return [[data[at:at + 3][::-1] for at in range(row, row + 4 * width, 4)]
                for row in range(start + 4 * WIDTH * top, start + 4 * WIDTH * (top + height), 4 * WIDTH)]

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def tick_when(self, state):
        return int(self.wait_for(lambda: re.search(rf"{state} at tick (\d+)", self.title()))[1])

    def screenshot(self):
        """The game's own picture, by F12."""
        count = self.log().count(".png\n")
        self.xdotool("key", "F12")
        self.wait_for_log(".png\n", count + 1)
        return read_png(re.findall(r"saved (.*\.png)", self.log())[-1])

    def seen(self, count):
        """The probe's events, without their ticks, once there are so many."""
        self.wait_for(lambda: len(events(self.log())) >= count)
        return [event.split(" ", 1)[1] for event in events(self.log())]


class Window(WindowTest):
    def test_the_default_keys(self):
        keys = dict(Up="up", w="up", Down="down", s="down", Left="left", a="left", Right="right",
                    d="right", z="a", space="a", x="b", c="x", v="y", Return="start", Tab="select")
        self.open("--software")
        self.xdotool("key", "alt+Tab", "q")
        for count, key in enumerate(keys, 1):
            self.xdotool("key", key)
            self.seen(2 * count)
        self.assertEqual(self.seen(0), [f"{edge} {button}" for button in keys.values()
                                        for edge in ("press", "release")])
        self.stop()
        self.assertEqual(os.listdir("data/flywheel"), ["---probe"])

    def test_saves_and_keys_are_found_in_the_data_folder(self):
        folder = Path("data/flywheel/---probe")
        folder.mkdir(parents=True)
        (folder / "keys.txt").write_text("a key Left Shift\n")
        self.open("--software")
        self.xdotool("key", "z", "Shift_L")
        self.assertEqual(self.seen(2), ["press a", "release a"])
        self.stop()
        self.assertIn("loaded 1", self.run_game("--ticks", 1, "--software").stderr)

    def test_losing_focus_releases_keys_and_cancels_the_mouse(self):
        self.open("--software")
        self.addCleanup(self.xdotool, "keyup", "x", "mouseup", 1)
        self.xdotool("keydown", "x", "mousemove", 31, 62, "mousedown", 1)
        self.seen(2)
        self.xdotool("windowunmap", self.window)
        self.xdotool("windowmap", "--sync", self.window, "keyup", "x")
        self.assertCountEqual(self.seen(4), ["press b", "touch 10 20", "release b", "cancel 10 20"])
        self.assertEqual(self.stop()["held"], [])

    def check_picture_and_mouse(self):
        self.xdotool("keydown", "Right", "sleep", 0.1, "keyup", "Right")
        self.seen(2)
        picture = self.screenshot()
        self.assertNotEqual(picture[8][8], WHITE)
        self.wait_for(lambda: self.capture(300, 180) == enlarge(picture, 3))

        self.xdotool("windowsize", self.window, 250, 200)
        framed = [[BLACK] * 250] * 40
        framed += [[BLACK] * 25 + row + [BLACK] * 25 for row in enlarge(picture, 2)] + framed
        self.wait_for(lambda: self.capture(250, 200) == framed)
        self.xdotool("mousemove", 5, 5, "click", 1, "mousemove", 45, 81, "click", 3,
                     "mousedown", 1, "mousemove", 245, 100, "mouseup", 1)
        self.assertEqual(self.seen(4)[2:], ["touch 10 20", "lift 99 30"])
        self.stop()

    def test_pixels_are_crisp_and_the_mouse_is_a_finger_in_software(self):
        self.open()
        self.check_picture_and_mouse()

    def test_pixels_are_crisp_and_the_mouse_is_a_finger_through_opengl(self):
        self.env["SDL_RENDER_DRIVER"] = "opengl"
        self.open()
        self.check_picture_and_mouse()

    def test_a_changed_pack_shows_at_once(self):
        self.pack(mood="red")
        self.open("--software", "--pack", "game.flypack")
        for mood, color in ("blue", BLUE), ("red", RED), ("blue", BLUE):
            self.pack(mood=mood)
            self.wait_for(lambda color=color: self.capture(1, 1, 299, 179) == [[color]])
        self.stop()

    def test_the_pack_that_the_build_made_is_watched(self):
        self.open("--software")
        self.assertNotIn("reloaded", self.log())
        os.utime(os.environ["PACK"])
        self.wait_for_log("reloaded " + os.environ["PACK"])
        self.stop()

    def test_a_script_ends_as_it_does_headless(self):
        headless = self.play("0 press right\n3 touch 4 5\n", ticks=12)
        shown = self.run_game("--input", "script.txt", "--ticks", 12, "--seed", 1, "--stats",
                              "--software", "--fps", 30)
        for key in "state_hash", "frame_hash", "held":
            self.assertEqual(stats(shown.stdout)[key], stats(headless.stdout)[key])

    def test_sound_is_saved_with_a_device_and_without_which_is_said_once(self):
        Path("script.txt").write_text("0 press a")
        for driver, complaints in ("dummy", 0), ("none", 1):
            self.env["SDL_AUDIODRIVER"] = driver
            self.start("--software", "--input", "script.txt", "--wav", f"{driver}.wav")
            self.wait_for_log("press a")
            self.wait_for(lambda driver=driver: any(Path(f"{driver}.wav").read_bytes()[44:]))
            self.stop()
            self.assertEqual(self.log().count("no sound device"), complaints)
            with wave.open(f"{driver}.wav") as sound:
                self.assertEqual(44 + 2 * sound.getnframes(), os.path.getsize(f"{driver}.wav"))

    def test_the_default_sound_device_is_opened_though_none_is_listed(self):
        self.env.update(SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH=os.path.abspath("alsa.conf"))
        Path("alsa.conf").write_text('pcm.default { type file file "heard.raw" slave.pcm { type null } }')
        self.assertNotIn("no sound", self.run_game("--software", "--ticks", 2).stderr)
        self.assertTrue(Path("heard.raw").exists())
        Path("alsa.conf").write_text("")
        log = self.run_game("--software", "--ticks", 2).stderr
        self.assertEqual((log.count("no sound device"), log.count("ALSA lib")), (1, 0), log)

    def test_the_compositor_is_left_on(self):
        self.open("--software")
        properties = subprocess.run(["xprop", "-id", self.window], env=self.env, text=True,
                                    capture_output=True, check=True).stdout
        self.assertIn("_NET_WM_PID", properties)
        self.assertNotIn("BYPASS_COMPOSITOR", properties)

    def test_without_a_display_it_suggests_headless(self):
        self.env["SDL_VIDEODRIVER"] = "none"
        self.assertIn("--headless", self.run_game("--record", "a.rec", status=1).stderr)
        self.assertFalse(Path("a.rec").exists())


class DebugKeys(WindowTest):
    def test_pause_step_and_rewind(self):
        self.open("--software")
        self.xdotool("key", "Left")
        self.seen(2)
        self.xdotool("key", "F5")
        tick = self.tick_when("paused")
        for key, step in ("F6", 1), ("F6", 2), ("F7", 1):
            self.xdotool("key", key)
            self.wait_for(lambda step=step: self.tick_when("paused") == tick + step)
        self.xdotool("key", "F5", "keydown", "F7")
        self.addCleanup(self.xdotool, "keyup", "F7")
        self.wait_for(lambda: self.tick_when("rewinding") <= 1)
        self.xdotool("keyup", "F7")
        self.wait_for(lambda: self.title() == "../Probe")
        self.assertEqual(self.screenshot()[8][7:13], [RED] + [WHITE] * 4 + [RED])
        self.stop()

    def nudge(self, key):
        """Taps a key for one of two ticks, while paused. Gives the tick and the picture after."""
        tick = self.tick_when("paused") + 2
        self.xdotool("key", key, "F6", "F6")
        self.wait_for(lambda: self.tick_when("paused") == tick)
        return tick, self.screenshot()

    def test_a_quick_save_is_loaded_in_this_run_and_the_next(self):
        self.open("--software", "--save-dir", "saves")
        self.xdotool("key", "F10")
        self.wait_for_log("no quick save yet")
        self.xdotool("key", "F5")
        tick, picture = self.nudge("Right")
        self.xdotool("key", "F9")
        self.wait_for_log(f"saved tick {tick} ")
        self.assertTrue(self.nudge("Down")[1] != picture)
        self.xdotool("key", "F10", "F2")
        self.wait_for_log(f"loaded the quick save at tick {tick}\n")
        self.wait_for_log(f"played the input again, arriving at tick {tick}\n")
        self.assertTrue(self.screenshot() == picture)
        saved = self.stop()["state_hash"]

        replayed = self.run_game("--headless", "--stats", "--replay", "saves/quick.flyrec")
        self.assertEqual(stats(replayed.stdout)["state_hash"], saved)
        self.open("--software", "--save-dir", "saves")
        self.xdotool("key", "F5", "F10")
        self.wait_for_log("loaded the quick save")
        self.assertEqual(self.stop()["state_hash"], saved)

    def test_a_damaged_quick_save_is_refused_and_the_game_goes_on(self):
        Path("saves").mkdir()
        Path("saves/quick.flyrec").write_text("not a recording" * 20)
        self.open("--software", "--save-dir", "saves")
        self.xdotool("key", "F10", "Left")
        self.assertEqual(self.seen(2), ["press left", "release left"])
        self.assertIn("quick.flyrec: ", self.log())
        self.stop()

    def test_the_overlay_key_goes_through_the_overlays_and_back(self):
        self.open("--software")
        plain = self.screenshot()
        self.xdotool("key", "F3")
        self.wait_for(lambda: self.screenshot() != plain)
        self.xdotool("key", "F3", "F3", "F3", "F3")
        self.wait_for(lambda: self.screenshot() == plain)
        self.stop()


class Haunt(WindowTest):
    KEYS = {"start": "Return", "right": "Right", "up": "w", "a": "z"}
    PAUSE_MENU = 2

    def hold(self, button, ticks):
        """Keys change while F5 has stopped the game, so that the tick of each is known."""
        for action, event, least in ("keydown", "press", ticks), ("keyup", "release", 2):
            self.xdotool(action, self.KEYS[button])
            self.script.append(f"{self.tick} {event} {button}")
            goal = self.tick + least
            while self.tick < goal:
                self.xdotool("key", "F5", "sleep", (goal - self.tick) / 60)
                self.wait_for(lambda: "paused" not in self.title())
                self.xdotool("key", "F5")
                self.tick = self.tick_when("paused")

    def pause_at_the_start(self):
        """The title has run while the window was found. After five seconds it fades to the demo,
        and ignores Start meanwhile."""
        self.xdotool("keydown", "F7")
        self.wait_for(lambda: self.tick_when("rewinding") == 0)
        self.xdotool("key", "F5", "keyup", "F7")
        return self.tick_when("paused")

    def test_it_is_played_with_the_keyboard(self):
        self.open("--seed", 1, "--save-dir", "saves", scale=2)
        self.script, self.tick = [], self.pause_at_the_start()
        for button, ticks in ("start", 70), ("right", 20), ("up", 15), ("a", 5), ("start", 20):
            self.hold(button, ticks)
        picture = self.screenshot()
        self.wait_for(lambda: self.capture(480, 480) == enlarge(picture, 2))
        played = self.stop()
        self.assertEqual((played["scene"], played["ticks"]), (self.PAUSE_MENU, self.tick))

        def headless(lines):
            return stats(self.play("\n".join(lines), ticks=self.tick).stdout)

        self.assertEqual(played["state_hash"], headless(self.script)["state_hash"])
        standing = [line for line in self.script if line.endswith(("start", " a"))]
        self.assertNotEqual(headless(self.script)["frame_hash"], headless(standing)["frame_hash"])


if __name__ == "__main__":
    unittest.main()
