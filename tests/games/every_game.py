"""What must hold for every example game."""

import unittest

from playthrough import LAST_SCENE, SCRIPT, TICKS, ExampleTest, presses

TITLE = 0


class EveryGame(ExampleTest):
    def test_the_play_through_reaches_its_ending_and_keeps_its_state_in_the_block(self):
        self.assertEqual(self.scene_after(SCRIPT, TICKS, "--sync-test"), LAST_SCENE)

    def test_the_frame_rate_does_not_change_the_game(self):
        hashes = {fps: self.outcome(SCRIPT, 3600, "--fps", fps)["state_hash"]
                  for fps in (20, 30, 60, 144, 240)}
        self.assertEqual(len(set(hashes.values())), 1, hashes)

    def test_random_input_stays_in_sync_and_within_every_capacity(self):
        self.outcome("", 10000, "--fast-forward", "--sync-test", "--random-input", 1)

    def test_start_or_a_tap_leaves_the_title(self):
        self.assertEqual(self.scene_after("", 120), TITLE)
        self.assertNotEqual(self.scene_after(presses((10, "start")), 120), TITLE)
        self.assertNotEqual(self.scene_after("10 touch 60 40\n13 lift\n", 120), TITLE)

    def test_it_makes_sound(self):
        self.assertGreater(self.loudest_sample(SCRIPT, 600), 1000)


if __name__ == "__main__":
    unittest.main()
