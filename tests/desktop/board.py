"""--board, headless and in a window."""

import re
import unittest
from pathlib import Path

from support import BLACK, GameTest, events, read_png, stats
from window import WindowTest

LEDGE = Path(__file__).resolve().parents[1] / "games/ledge.script"
FULL_FRAME = 240 * 240 * 2


def crop(picture, left, top, side=240):
    return [row[left:left + side] for row in picture[top:top + side]]


class Pictures(GameTest):
    """Of ledge, which is 240 pixels each way."""

    def shot(self, *arguments, ticks=200):
        result = self.play(LEDGE.read_text(), "--screenshot", "shot.png", *arguments, ticks=ticks)
        return read_png("shot.png"), stats(result.stdout)

    def test_every_preset_plays(self):
        told = self.run_game("--board", "gameboy", status=2).stderr
        names = re.search("the presets are (.*)", told)[1].split(", ")
        self.assertIn("picocalc", names)
        for name in names:
            with self.subTest(name):
                result = self.play("1 lift", "--board", name, "--screenshot", "shot.png", ticks=2)
                self.assertNotIn("check", result.stderr, "a chip did not answer")
                picture = read_png("shot.png")
                self.assertIn(f": {len(picture[0])}x{len(picture)} at ", result.stderr)
                self.assertGreater(len(set(picture[len(picture) // 2])), 2)

    def test_the_panel_shows_the_desktops_picture_and_the_pad(self):
        plain, expected = self.shot()
        self.assertNotIn("late_frames", expected)
        for name, left, top in ("picosystem", 0, 0), ("picocalc", 40, 40), ("cyd_ili9341", 80, 0):
            with self.subTest(name):
                picture, played = self.shot("--board", name)
                self.assertTrue(crop(picture, left, top) == plain)
                self.assertEqual(played["state_hash"], expected["state_hash"])
        self.assertNotEqual(picture[180][40], BLACK)

    def test_a_small_panel_scales_and_a_round_one_has_no_corners(self):
        small, _ = self.shot("--board", "t_display", ticks=2)
        lit = [x for x, pixel in enumerate(small[60]) if pixel != BLACK]
        self.assertEqual((len(small), len(lit)), (135, 135))
        round_, _ = self.shot("--board", "cyd_round", ticks=2)
        self.assertEqual(round_[20][20], BLACK)
        self.assertNotEqual(round_[20][120], BLACK)

    def test_frames_are_late_if_the_wire_cannot_carry_them(self):
        for name, fps, late in ("cyd_ili9341", 60, 10), ("cyd_ili9341", 30, 0), ("picosystem", 60, 0):
            _, played = self.shot("--board", name, "--full-redraw", "--fps", fps, ticks=10)
            self.assertEqual(played["late_frames"], late)
            self.assertGreater(played["worst_frame_bytes"], FULL_FRAME)

    def test_a_recording_from_a_board_plays_anywhere(self):
        made = self.run_game("--headless", "--stats", "--board", "cyd_ili9341", "--ticks", 200,
                             "--random-input", 3, "--record", "run.flyrec")
        self.assertNotIn("warning", made.stderr)
        for board in [], ["--board", "t_display"]:
            played = self.run_game("--headless", "--stats", "--replay", "run.flyrec", *board)
            self.assertEqual(stats(played.stdout)["state_hash"], stats(made.stdout)["state_hash"])


class Controls(GameTest):
    SCRIPT = "2 press a\n3 press left\n4 touch 10 20\n6 release left\n8 press left\n"

    def test_what_the_board_lacks_does_nothing_and_is_named_once(self):
        log = self.play(self.SCRIPT, "--board", "t_display").stderr
        self.assertEqual(events(log), ["2 press a"])
        self.assertEqual(log.count("t_display has no left button"), 1)
        self.assertEqual(log.count("t_display has no touch screen"), 1)

    def test_a_board_with_every_control_gets_them_all(self):
        log = self.play(self.SCRIPT, "--board", "t_deck").stderr
        self.assertEqual(events(log), events(self.play(self.SCRIPT).stderr))
        self.assertNotIn("warning", log)

    def test_options_that_contradict_it_are_refused(self):
        for other in ["--size", "100x60"], ["--fast-forward"]:
            told = self.run_game("--board", "t_deck", *other, status=2).stderr
            self.assertIn(f"--board cannot go with {other[0]}", told)


class InAWindow(WindowTest):
    """With haunt."""

    def test_the_window_is_the_panel_and_the_mouse_works_the_pad(self):
        self.open("--board", "cyd_ili9341", "--save-dir", "saves", scale=2)
        self.assertIn("640x480", self.xdotool("getwindowgeometry", self.window))
        self.xdotool("key", "Return")
        self.wait_for(lambda: self.capture(1, 1, 2 * 66, 2 * 170) != [[BLACK]])
        idle = self.capture(160, 160, 0, 290)
        self.xdotool("mousemove", 2 * 68, 2 * 183, "mousedown", 1)
        self.wait_for(lambda: self.capture(160, 160, 0, 290) != idle)
        self.assertEqual(self.stop()["held"], ["right"])


unittest.main()
