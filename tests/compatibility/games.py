"""What release 1 stored of the example that GAME names opens, and shows what it showed then."""

import shutil
import unittest
from pathlib import Path

from stored import STORED, pictures_of, without_state_hashes
from support import GAME, GameTest, stats

NAME = Path(GAME).stem


class Release1(GameTest):
    def picture(self, *arguments):
        return stats(self.run_game("--headless", "--stats", *arguments).stdout)["frame_hash"]

    def test_its_winning_recording_ends_on_the_same_picture(self):
        Path("win.flyrec").write_bytes(without_state_hashes(STORED / NAME / "win.flyrec"))
        self.assertEqual(self.picture("--replay", "win.flyrec", "--fast-forward"),
                         pictures_of(NAME).fast_forward)

    def test_its_save_shows_the_same_high_score(self):
        shutil.copytree(STORED / NAME, "saves")
        self.assertEqual(self.picture("--ticks", 10, "--save-dir", "saves"), pictures_of(NAME).title)
        self.assertNotEqual(self.picture("--ticks", 10), pictures_of(NAME).title)


if __name__ == "__main__":
    unittest.main()
