"""What is particular to haunt."""

import unittest

from playthrough import SCRIPT, TICKS, ExampleTest, presses
from support import read_png

TITLE, CASTLE, PAUSE, SETTINGS, GAME_OVER, VICTORY, DEMO = range(7)
START = presses((10, "start"))
SAVES = ("--save-dir", "saves")


class Haunt(ExampleTest):
    def best_score_on_title(self, script, ticks, *arguments):
        """The rows of pixels that show it."""
        self.assertEqual(self.scene_after(script, ticks, "--screenshot", "title.png", *arguments),
                         TITLE)
        return read_png("title.png")[182:191]

    def test_the_high_score_survives_a_restart(self):
        at_first = self.best_score_on_title("", 10, *SAVES)
        won = self.best_score_on_title(SCRIPT + presses((TICKS, "b")), TICKS + 100, *SAVES)
        self.assertNotEqual(won, at_first)
        self.assertEqual(self.best_score_on_title("", 10, *SAVES), won)

    def test_the_demo_plays_and_ends_and_sets_no_high_score(self):
        self.assertEqual(self.scene_after("", 290), TITLE)
        self.assertEqual(self.scene_after("", 900), DEMO)
        self.assertEqual(self.scene_after(presses((900, "start")), 1000), CASTLE)
        self.outcome("", 4000, "--fast-forward", *SAVES)
        self.assertEqual(self.best_score_on_title("", 10, *SAVES), self.best_score_on_title("", 10))

    def test_the_wind_blows_on_the_title_until_the_settings_turn_it_off_for_good(self):
        self.assertGreater(self.loudest_sample("", 120, *SAVES), 500)
        buttons = ["right", "a", "down", "down", *["left"] * 10, "b"]
        script = presses(*((10 + 5 * i, button) for i, button in enumerate(buttons)))
        self.assertEqual(self.scene_after(script, 120, *SAVES), TITLE)
        self.assertEqual(self.loudest_sample("", 120, *SAVES), 0)

    def test_start_pauses_and_resumes(self):
        self.assertEqual(self.scene_after(START + presses((100, "start")), 200), PAUSE)
        self.assertEqual(self.scene_after(START + presses((100, "start"), (150, "start")), 200),
                         CASTLE)

    def test_standing_in_the_first_room_is_safe_and_redraws_little(self):
        sent = [self.outcome(START, ticks)["bytes_sent"] for ticks in (300, 900)]
        self.assertLess((sent[1] - sent[0]) / 600, 240 * 240 * 2 / 50)
        self.assertEqual(self.scene_after(START, 20000), CASTLE)

    def test_standing_in_the_cellar_loses_the_game(self):
        walk = "60 press up\n95 release up\n95 press left\n300 release left\n"
        self.assertEqual(self.scene_after(START + walk, 6000), GAME_OVER)


if __name__ == "__main__":
    unittest.main()
