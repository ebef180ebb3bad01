"""Typing into a text field, from scripts and from a real keyboard."""

import re
import unittest
from pathlib import Path

from network import free_address
from support import PATIENCE, GameTest, stats
from window import WindowTest

OPEN = "1 press a\n2 release a\n"


def outcomes(log):
    return re.findall(r"(?:named|cancelled) \[.*\]", log)


class Scripts(GameTest):
    def test_typing_keeps_its_case_and_is_recorded_and_sync_tested(self):
        script = OPEN + '5 TYPE "Ann-Lee #7x" # a "comment\n5 key backspace\n6 key Enter\n'
        played = self.play(script, "--record", "run.flyrec", "--sync-test")
        self.assertEqual(outcomes(played.stderr), ["named [Ann-Lee 7]"])
        replayed = self.run_game("--headless", "--stats", "--replay", "run.flyrec")
        self.assertEqual(outcomes(replayed.stderr), ["named [Ann-Lee 7]"])
        self.assertEqual(stats(replayed.stdout)["state_hash"], stats(played.stdout)["state_hash"])

    def test_escape_goes_back(self):
        played = self.play(OPEN + '5 type "Al"\n9 key escape\n')
        self.assertEqual(outcomes(played.stderr), ["cancelled [Al]"])

    def test_a_match_leaves_typing_out_and_the_keys_on_the_screen_work(self):
        presses = "".join(f"{tick} press {button}\n{tick + 2} release {button}\n"
                          for tick, button in ((10, "a"), (30, "a"), (40, "start")))
        Path("host.txt").write_text(presses + '20 type "Zed"\n')
        address = free_address()
        self.start("--headless", "--ticks", 60, "--host", address, "--input", "host.txt")
        guest = self.play('20 type "Bob"\n', "--join", address)
        self.assertEqual(outcomes(guest.stderr), ["named [A]"])
        host = stats(self.game.communicate(timeout=PATIENCE)[0])
        self.assertEqual((host["state_hash"], host["desyncs"]), (stats(guest.stdout)["state_hash"], 0))

    def test_a_bad_line_names_its_cause(self):
        for line, words in {"5 type Ada": "straight quotes", '5 type "Ada': "straight quotes",
                            "5 type": "straight quotes", "5 key tab": "backspace, enter or escape",
                            b'5 type "Zo\xe9"': "not UTF-8", '5 p2 type "A"': "after a player"}.items():
            self.assertRegex(self.play(line, status=1).stderr, f"script.txt:1: .*{words}")


class Keyboard(WindowTest):
    def test_keys_type_only_while_the_field_is_there(self):
        self.open("--record", "run.flyrec", scale=2)
        self.xdotool("key", "z")
        self.wait_for_log("asking")
        self.xdotool("type", "Zx wasd-Pq")
        self.xdotool("key", "BackSpace", "Return")
        self.wait_for_log("waiting", 2)
        self.xdotool("key", "z")
        self.wait_for_log("asking", 2)
        self.xdotool("key", "Escape")
        self.wait_for_log("cancelled")
        self.stop()
        expected = ["named [Zx wasd-P]", "cancelled []"]
        self.assertEqual(outcomes(self.log()), expected)
        replayed = self.run_game("--headless", "--replay", Path("run.flyrec"))
        self.assertEqual(outcomes(replayed.stderr), expected)


if __name__ == "__main__":
    unittest.main()
