"""The play-through of the example that GAME names: an input script for seed 1, which starts

    # ticks N     how long it lasts
    # scene N     the scene that it must end in
"""

import re
import wave
from array import array
from pathlib import Path

from support import GAME, GameTest, stats

SCRIPT = (Path(__file__).parent / f"{Path(GAME).stem}.script").read_text()
TICKS, LAST_SCENE = map(int, re.match(r"# ticks (\d+)\n# scene (\d+)", SCRIPT).groups())


def presses(*timed_buttons):
    """A script of short presses, from (tick, button) pairs."""
    return "".join(f"{tick} press {button}\n{tick + 2} release {button}\n"
                   for tick, button in timed_buttons)


class ExampleTest(GameTest):
    def outcome(self, script, ticks, *arguments):
        """The stats of a run, which must have had room for everything and logged nothing."""
        result = (self.play(script, *arguments, ticks=ticks) if script else
                  self.run_game("--headless", "--stats", "--ticks", ticks, *arguments))
        self.assertEqual(result.stderr, "")
        self.assertEqual(stats(result.stdout)["refused"], 0)
        return stats(result.stdout)

    def scene_after(self, script, ticks, *arguments):
        return self.outcome(script, ticks, "--fast-forward", *arguments)["scene"]

    def loudest_sample(self, script, ticks, *arguments):
        self.outcome(script, ticks, "--wav", "sound.wav", *arguments)
        with wave.open("sound.wav") as sound:
            return max(map(abs, array("h", sound.readframes(sound.getnframes()))))
