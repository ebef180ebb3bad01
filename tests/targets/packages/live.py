"""Edits the project PROJECT while `flywheel run`, which GAME names, plays it under Xvfb.

It is one session, since the first build takes most of the time. Nothing here is timed.
"""

import os
import re
import shlex
import shutil
import signal
import subprocess
import unittest
import zlib
from pathlib import Path

from support import GAME, PATIENCE, stats
from window import WindowTest

PROJECT = Path(os.environ["PROJECT"])
SOURCE, ASSETS = PROJECT / "src/game.c", PROJECT / "assets"
SIZE, SCORE_ROWS, GREEN, PLAY = 240, 16, b"\0\xff\0", 1
FAST, SLOW = "heading, FLY_FIX(80)", "heading, FLY_FIX(20)"
JUDGE = "static void judge(fly_engine *fly, void *state) {"


class Live(WindowTest):
    def launch(self, *options):
        """On a terminal, where it waits for a fault to be mended."""
        self.terminal, theirs = os.openpty()
        self.addCleanup(os.close, self.terminal)
        os.set_blocking(self.terminal, False)
        self.said = b""
        self.game = subprocess.Popen([GAME, "run", PROJECT, "--", "--stats", *map(str, options)],
                                     stderr=theirs, stdout=subprocess.PIPE, text=True, env=self.env)
        self.addCleanup(os.close, theirs)
        self.addCleanup(self.game.communicate)
        self.addCleanup(self.game.terminate)

    def log(self):
        try:
            while True:
                self.said += os.read(self.terminal, 65536)
        except BlockingIOError:
            return self.said.decode(errors="replace").replace("\r", "")

    def find_window(self):
        self.window = self.wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", "s game"))
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def after(self, action, answer):
        """Does something, and gives the match of the answer in what is said from then on."""
        before = len(self.log())
        action()
        return self.wait_for(lambda: re.search(answer, self.log()[before:]))

    def edit(self, answer, *changes):
        """Saves as editors do, by renaming a draft."""
        text = SOURCE.read_text()
        for old, new in changes:
            self.assertIn(old, text)
            text = text.replace(old, new)
        draft = SOURCE.with_name(".draft")
        draft.write_text(text)
        return self.after(lambda: draft.replace(SOURCE), answer)

    def press(self, key, answer):
        return self.after(lambda: self.xdotool("key", key), answer)

    def step(self, ticks):
        for _ in range(ticks):
            self.tick += 1
            self.xdotool("key", "F6")
            self.wait_for(lambda: self.tick_when("paused") == self.tick)

    def field(self):
        """A checksum of the game's picture, below the score."""
        return zlib.crc32(b"".join(b"".join(row) for row in self.screenshot()[SCORE_ROWS:]))

    def kept(self):
        return rf"updated at tick {self.tick}\b"

    def fly_and_pause(self):
        """The drones wait, so that the ship lives however slowly the machine gets here."""
        SOURCE.write_text(SOURCE.read_text().replace("FLY_VEC2(34, 26)", "FLY_VEC2(0, 0)"))
        self.launch("--software", "--scale", 1, "--scene", "play", "--save-dir", "saves")
        self.find_window()
        self.wait_for(lambda: len(set(self.capture(SIZE, 1, 0, SIZE // 2)[0])) > 1)
        self.xdotool("key", "F5")
        self.tick = self.tick_when("paused")
        self.step(2)
        start = self.field()
        self.xdotool("keydown", "Left")
        self.step(6)
        self.xdotool("keyup", "Left")
        self.step(2)
        self.flown = self.field()
        self.assertNotEqual(self.flown, start)
        self.assertFalse((PROJECT / "build/.flywheel/run/flywheel-engine").exists())

    def new_code_shows_with_the_state_kept(self):
        """Had the input been played again, the slower ship would be elsewhere."""
        def green():
            return any(GREEN in row for row in self.capture(SIZE, SCORE_ROWS))

        self.assertFalse(green())
        self.edit(self.kept(), (FAST, SLOW), ("{.outline = INK}", "{.color = FLY_RGB(0, 255, 0)}"))
        self.wait_for(green)
        self.assertEqual(self.field(), self.flown)

    def assets_are_added_and_repainted(self):
        """The new one's name comes first, so it would take the id of another."""
        self.after(lambda: shutil.copy(ASSETS / "gem.png", ASSETS / "a_new.png"), self.kept())
        self.assertEqual(self.field(), self.flown)
        drawing = "fly_draw_image(canvas, IMAGE_A_NEW, fly_xy(100, 100), NULL); int gems ="
        self.edit(self.kept(), ("int gems =", drawing))
        drawn = self.field()
        self.assertNotEqual(drawn, self.flown)
        self.after(lambda: shutil.copy(ASSETS / "drone.png", ASSETS / "a_new.png"), self.kept())
        self.assertNotIn(self.field(), (drawn, self.flown))
        self.edit(self.kept(), (drawing, "int gems ="))

    def an_error_is_shown_and_the_game_plays_on(self):
        self.edit(r"(?s)game\.c:\d+:\d+: error: .*oops.*plays on", (JUDGE, JUDGE + " oops;"))
        self.step(1)
        self.edit("builds again", (" oops;", ""))

    def a_new_layout_plays_the_input_again(self):
        kept = self.field()
        replayed = rf"has changed, so the input was played again up to tick {self.tick}\b"
        self.edit(replayed, ("fly_angle pointer;", "int32_t fuel; fly_angle pointer;"))
        self.assertNotEqual(self.field(), kept)
        self.edit("ship_state in game.c " + replayed, (SLOW, FAST),
                  ("int32_t fuel; fly_angle pointer;", "fly_angle pointer; int32_t fuel;"))
        self.assertEqual(self.field(), kept)

    def a_crash_leaves_a_recording_and_goes_on_once_mended(self):
        fault = " if (fly_pressed(fly, FLY_BUTTON_B)) { *(volatile int *)state = 1; }"
        self.edit(self.kept(), (JUDGE, JUDGE + fault))
        self.xdotool("key", "x")
        advice = self.press("F6", r"(?s)crashed: Segmentation.*gdb -ex run --args ([^\n]*).*save a change")
        command = shlex.split(advice[1])

        def replay(*options):
            return subprocess.run([*command, *options], capture_output=True, timeout=PATIENCE,
                                  check=False).returncode

        self.assertEqual(replay(), -signal.SIGSEGV)
        self.assertEqual(replay("--ticks", str(self.tick)), 0)
        self.edit(rf"resumed at tick {self.tick + 1}\b", (fault, ""))

    def an_endless_loop_is_left_once_mended(self):
        fault = ' fly_log(fly, "stuck"); for (;;) {}'
        self.edit("stuck", (JUDGE, JUDGE + fault))
        self.edit("(?s)does not answer.*resumed at tick", (fault, ""))

    def test_a_session(self):
        self.fly_and_pause()
        self.new_code_shows_with_the_state_kept()
        self.assets_are_added_and_repainted()
        self.an_error_is_shown_and_the_game_plays_on()
        self.a_new_layout_plays_the_input_again()
        self.a_crash_leaves_a_recording_and_goes_on_once_mended()
        self.an_endless_loop_is_left_once_mended()
        self.assertEqual(self.stop()["scene"], PLAY)
        self.assertEqual(list(PROJECT.glob("build/.flywheel/run/live-*")), [])
        self.a_script_is_not_kept_waiting()

    def a_script_is_not_kept_waiting(self):
        command = "run", PROJECT, "--", "--headless", "--ticks", 3, "--stats"
        self.assertEqual(stats(self.run_game(*command).stdout)["ticks"], 3)
        self.assertIn("--help", self.run_game(*command, "--no-such", status=2).stderr)
        SOURCE.write_text("oops")
        self.assertIn("could not be built", self.run_game(*command, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
