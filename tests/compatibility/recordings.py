"""A recording of format 2 of the example that GAME names plays to its end, and to the same picture."""

import unittest
from pathlib import Path

from support import GAME, GameTest, stats

STORED = Path(__file__).parent / "version_2"
PICTURES = dict(line.split() for line in (STORED / "pictures.txt").read_text().splitlines())
NAME = Path(GAME).stem


class Format2(GameTest):
    def test_it_ends_on_the_same_picture(self):
        played = self.run_game("--headless", "--stats", "--replay", STORED / f"{NAME}.flyrec")
        self.assertEqual(stats(played.stdout)["frame_hash"], PICTURES[NAME])


if __name__ == "__main__":
    unittest.main()
