"""What is particular to snake."""

import unittest

from playthrough import SCRIPT, TICKS, ExampleTest, presses
from support import BLACK, WHITE, read_png

TITLE, PLAY, PAUSE, GAME_OVER, DEMO = range(5)
START = presses((10, "start"))


class Snake(ExampleTest):
    def picture(self, script, ticks, *arguments):
        self.outcome(script, ticks, "--fast-forward", "--screenshot", "screen.png", *arguments)
        return read_png("screen.png")

    def test_every_screen_is_pure_black_and_white(self):
        for ticks in (10, 68, 2000, TICKS):  # the title, the wipe, play and the end
            colors = {pixel for row in self.picture(SCRIPT, ticks) for pixel in row}
            self.assertEqual(colors, {BLACK, WHITE})

    def test_a_swipe_steers_as_a_button_does(self):
        swiped = self.picture(START + "97 touch 60 20\n99 touch 60 40\n100 lift\n", 130)
        self.assertEqual(swiped, self.picture(START + presses((100, "down")), 130))
        self.assertNotEqual(swiped, self.picture(START, 130))

    def test_the_snake_cannot_turn_back_into_itself(self):
        self.assertEqual(self.picture(START + presses((100, "left")), 130), self.picture(START, 130))

    def test_two_turns_between_moves_both_count(self):
        # It meets the left wall. The bottom one would come sooner, and the right one later.
        script = START + presses((131, "down"), (134, "left"))
        self.assertEqual(self.scene_after(script, 230), PLAY)
        self.assertEqual(self.scene_after(script, 280), GAME_OVER)

    def test_the_high_score_survives_a_restart_and_the_demo_sets_none(self):
        saves = ("--save-dir", "saves")
        at_first = self.picture("", 10)
        self.assertEqual(self.scene_after("", 900), DEMO)
        self.outcome("", 10000, "--fast-forward", *saves)
        self.assertEqual(self.picture("", 10, *saves), at_first)
        self.outcome(SCRIPT, TICKS, "--fast-forward", *saves)
        self.assertNotEqual(self.picture("", 10, *saves), at_first)


if __name__ == "__main__":
    unittest.main()
