"""What is particular to ledge."""

import unittest

from playthrough import SCRIPT, TICKS, ExampleTest, presses
from support import read_png

TITLE, LEVEL, PAUSE, GAME_OVER, VICTORY, DEMO = range(6)
START = presses((10, "start"))
RUN = START + "70 press right\n"
# Over the first wall and into the first ladybird, again and again.
RECKLESS = RUN + "".join(f"{tick} press a\n{tick + 20} release a\n" for tick in (170, 500, 900))


class Ledge(ExampleTest):
    def picture(self, script, ticks, *arguments):
        self.outcome(script, ticks, "--fast-forward", "--screenshot", "screen.png", *arguments)
        return read_png("screen.png")

    def test_losing_every_life_ends_the_game_and_it_can_be_played_again(self):
        self.assertEqual(self.scene_after(RECKLESS, 800), LEVEL)
        self.assertEqual(self.scene_after(RECKLESS, 1400), GAME_OVER)
        self.assertEqual(self.scene_after(RECKLESS + presses((1400, "a")), 1500), LEVEL)

    def test_the_edge_of_the_map_is_a_wall(self):
        self.assertEqual(self.scene_after(START + "70 press left\n", 1400), LEVEL)

    def test_a_direction_held_through_a_pause_still_counts(self):
        paused = RUN + presses((90, "start"), (120, "start"))
        self.assertEqual(self.scene_after(paused, 110), PAUSE)
        self.assertEqual(self.picture(paused, 230), self.picture(RUN, 200))

    def test_the_demo_keeps_the_view_moving_and_then_returns_to_the_title(self):
        self.assertEqual(self.scene_after("", 290), TITLE)
        self.assertEqual(self.scene_after("", 1800), DEMO)
        ground = {tuple(self.picture("", ticks)[220]) for ticks in range(400, 1700, 200)}
        self.assertEqual(len(ground), 7)
        self.assertEqual(self.scene_after("", 2100), TITLE)

    def test_the_best_score_survives_a_restart_and_the_demo_sets_none(self):
        saves = ("--save-dir", "saves")
        at_first = self.picture("", 10)
        self.outcome("", 2100, "--fast-forward", *saves)
        self.assertEqual(self.picture("", 10, *saves), at_first)
        self.outcome(SCRIPT, TICKS, "--fast-forward", *saves)
        self.assertNotEqual(self.picture("", 10, *saves), at_first)


if __name__ == "__main__":
    unittest.main()
