"""What is particular to duel."""

import unittest

from playthrough import SCRIPT, ExampleTest, presses
from support import read_png

TITLE, ARENA, PAUSE, VICTORY, LOBBY = range(5)
START = presses((10, "start"))
TWO_TANKS = presses((4, "down"), (8, "a"), (12, "up"), (16, "a"))
TWO_PEOPLE = TWO_TANKS + "1 p2 stick left 0 0\n"
FIGHT = 150  # a tick by which the first round is under way
SCORES = slice(0, 16)


class Duel(ExampleTest):
    def picture(self, script, ticks, *arguments):
        self.outcome(script, ticks, "--fast-forward", "--screenshot", "screen.png", *arguments)
        return read_png("screen.png")

    def test_the_computer_beats_a_player_who_does_nothing(self):
        self.assertEqual(self.scene_after(TWO_TANKS, 1000), ARENA)
        self.assertEqual(self.scene_after(TWO_TANKS, 5000), VICTORY)

    def test_the_computer_leaves_a_taken_seat_alone(self):
        self.assertEqual(self.picture(TWO_PEOPLE, 1200)[SCORES],
                         self.picture(TWO_PEOPLE, FIGHT)[SCORES])
        self.assertNotEqual(self.picture(TWO_TANKS, 1200)[SCORES],
                            self.picture(TWO_TANKS, FIGHT)[SCORES])

    def test_shelling_ends_a_contest_in_which_nobody_fights(self):
        self.assertEqual(self.scene_after(TWO_PEOPLE, 14000), VICTORY)

    def test_someone_can_take_over_a_tank_in_the_middle_of_a_round(self):
        late = TWO_TANKS + f"{FIGHT + 20} p2 stick left 0 0\n"
        self.assertEqual(self.picture(late, 1200)[SCORES], self.picture(TWO_PEOPLE, 1200)[SCORES])

    def test_buttons_drive_as_the_stick_does(self):
        pictures = [self.picture(f"{TWO_PEOPLE}{FIGHT} {action}\n", FIGHT + 40)
                    for action in ("press right", "stick left 1 0", "stick left 0.5 0")]
        self.assertEqual(pictures[0], pictures[1])
        self.assertNotEqual(pictures[0], pictures[2])

    def test_the_right_stick_fires_only_when_it_is_pushed_far(self):
        def crate_after(tilt):
            picture = self.picture(f"{TWO_PEOPLE}{FIGHT} stick right {tilt} -0.1\n", FIGHT + 100)
            return [row[80:96] for row in picture[24:40]]
        self.assertEqual(crate_after(0.4), crate_after(0))
        self.assertNotEqual(crate_after(1), crate_after(0))

    def test_a_round_has_enough_voices(self):
        self.assertGreater(self.loudest_sample(SCRIPT, 1600), 1000)  # a shortage would be logged

    def test_start_pauses(self):
        self.assertEqual(self.scene_after(START + presses((200, "start")), 400), PAUSE)

    def test_the_number_of_tanks_survives_a_restart(self):
        saves = ("--save-dir", "saves")
        at_first = self.picture("", 10)
        self.outcome(TWO_TANKS, 30, *saves)
        self.assertNotEqual(self.picture("", 10, *saves), at_first)

    def test_the_title_starts_a_demo_which_a_press_ends(self):
        self.assertEqual(self.scene_after("", 400), ARENA)
        self.assertEqual(self.scene_after(presses((400, "x")), 500), TITLE)

    def test_the_title_leads_to_the_lobby_and_back(self):
        lobby = presses((4, "up"), (8, "a"))
        self.assertEqual(self.scene_after(lobby, 600), LOBBY)
        self.assertEqual(self.scene_after(lobby + presses((20, "b")), 60), TITLE)


if __name__ == "__main__":
    unittest.main()
