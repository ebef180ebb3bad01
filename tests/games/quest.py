"""What is particular to quest."""

import csv
import struct
import unittest
import zlib
from collections import namedtuple
from pathlib import Path

from playthrough import SCRIPT, TICKS, ExampleTest
from support import read_png, stats

TITLE, SLOTS, NAMING, LEVEL, TALK, BAG, ENDING = range(7)
SWORD, LANTERN, KEY, TONIC = range(1, 5)
MOTH_HAS_LANTERN = 2
SAVES = ("--save-dir", "saves")
ASSETS = Path(__file__).resolve().parents[2] / "examples/quest/assets"
LAYOUT = "<12s24s2i3IH2B8sI"  # of the struct `progress`
Progress = namedtuple("Progress",
                      "name level x y opened visited ticks coins hearts story items slot")


def read_save(file):
    name, level, *rest = struct.unpack_from(LAYOUT, file.read_bytes(), 20)
    return Progress(*(text.split(b"\0")[0].decode() for text in (name, level)), *rest)


def saved(slot):
    return read_save(Path(f"saves/slot{slot + 1}.sav"))


def write_save(level, x, y, story=0):
    """Fills the first slot with a hero who has one of everything, and one heart left."""
    data = struct.pack(LAYOUT, b"W" * 11, f"world/{level}".encode(), x << 16, y << 16, 0, 0, 0, 0,
                       1, story, b"\0" + b"\1" * 7, 0)
    head = b"FLYS" + struct.pack("<3I", 1, 1, len(data))
    Path("saves").mkdir(exist_ok=True)
    Path("saves/slot1.sav").write_bytes(head + struct.pack("<I", zlib.crc32(head + data)) + data)


class Play:
    """A script that is written step by step, from the title screen on."""

    def __init__(self):
        self.script, self.ticks = "", 10

    def then(self, event, wait):
        self.script += f"{self.ticks} {event}\n"
        self.ticks += wait
        return self

    def hold(self, button, ticks):
        return self.then(f"press {button}", ticks).then(f"release {button}", 12)

    def press(self, *buttons):
        for button in buttons:
            self.hold(button, 2)
        return self

    def tap(self, x, y):
        return self.then(f"touch {x} {y}", 3).then("lift", 12)

    def wait(self, ticks):
        self.ticks += ticks
        return self

    def choose(self, slot):
        return self.press("start", *["down"] * slot, "a")

    def read(self, lines):
        """One press shows all of a line, and the next gives its first answer."""
        return self.press(*["a", "a"] * lines)

    def begin(self, slot, name):
        return self.choose(slot).then(f'type "{name}"', 30).then("key enter", 45).read(3)

    def load(self, slot):
        return self.choose(slot).read(1).wait(45)

    def go_to_chest(self):
        return self.hold("down", 14).hold("right", 86).hold("up", 30)

    def go_outside(self):
        return self.hold("down", 50).hold("right", 48).hold("down", 40).wait(40).hold("down", 20)

    def save(self, items=0):
        return self.press("start", *["down"] * items, "right", "a", "b")


class Quest(ExampleTest):
    def picture(self, play, scene):
        self.assertEqual(self.scene_after(play.script, play.ticks, "--screenshot", "end.png",
                                          *SAVES), scene)
        return read_png("end.png")

    def chest_after(self, play):
        return [row[208:224] for row in self.picture(play, LEVEL)[78:84]]

    def test_the_play_through_saves_what_it_has_done(self):
        self.assertEqual(self.scene_after(SCRIPT, TICKS, *SAVES), ENDING)
        game = saved(0)
        self.assertEqual((game.name, game.level), ("Ada", "world/Market"))
        self.assertEqual(list(game.items[SWORD:KEY + 1]), [1, 1, 1])
        self.assertEqual(game.opened, 0b10011111)

    def test_three_slots_keep_three_games(self):
        self.picture(Play().begin(0, "Ann").save(), LEVEL)
        self.picture(Play().begin(1, "Bo").go_outside().save(), LEVEL)
        self.picture(Play().begin(2, "Cy").go_outside().hold("left", 100).wait(40).save(), LEVEL)
        games = [saved(slot) for slot in range(3)]
        self.assertEqual([(game.name, game.level) for game in games],
                         [("Ann", "world/Home"), ("Bo", "world/Village"), ("Cy", "world/Point")])

        for slot, before in enumerate(games):
            self.picture(Play().load(slot).save(), LEVEL)
            after = saved(slot)
            self.assertGreater(after.ticks, before.ticks)
            self.assertEqual(after._replace(ticks=0), before._replace(ticks=0))

    def test_erasing_asks_first_and_leaves_the_other_slots(self):
        for slot in range(2):
            self.picture(Play().begin(slot, "Ann").save(), LEVEL)
        for answer, left in ([], ["slot1", "slot2"]), (["down"], ["slot1"]):
            self.picture(Play().choose(1).press("a", "down", "a", "a", *answer, "a"), SLOTS)
            self.assertEqual(sorted(file.stem for file in Path("saves").glob("*.sav")), left)
        self.picture(Play().choose(1), NAMING)

    def test_a_damaged_slot_is_kept_until_the_player_erases_it(self):
        self.picture(Play().begin(0, "Ann").save(), LEVEL)
        file = Path("saves/slot1.sav")
        file.write_bytes(file.read_bytes()[:-1])
        for answer, kept in ([], True), (["down"], False):
            play = Play().choose(0).press("a", *answer, "a")
            self.assertIn("slot1", self.play(play.script, *SAVES, ticks=play.ticks).stderr)
            self.assertEqual(file.exists(), kept)

    def test_a_chest_stays_open_after_loading_and_gives_nothing_more(self):
        shut = self.chest_after(Play().begin(0, "Ann").save())
        opened = self.chest_after(
            Play().begin(1, "Bo").go_to_chest().press("a").read(1).hold("down", 40).save(items=1))
        self.assertNotEqual(opened, shut)
        self.assertEqual(self.chest_after(Play().load(0)), shut)
        self.assertEqual(self.chest_after(Play().load(1)), opened)

        self.picture(Play().load(1).go_to_chest().press("a"), TALK)
        self.picture(Play().load(1).go_to_chest().press("a").read(1).save(items=1), LEVEL)
        self.assertEqual(saved(1).items[SWORD], 1)

    def test_a_full_bag_fits_in_both_languages_and_its_tonic_heals(self):
        for _ in "en", "fr":
            write_save("Home", 168, 160)
            play = Play().load(0).press("start", "right", "down", "a", "down", "down", "left", "a")
            self.picture(play, BAG)
            self.assertEqual((saved(0).hearts, saved(0).items[TONIC]), (5, 0))
            self.picture(Play().choose(3), SLOTS)

    def test_a_hero_who_falls_wakes_at_home_with_everything(self):
        write_save("Wood", 104, 140)
        before = saved(0)
        self.picture(Play().load(0).wait(600).read(1).press("start", "up", "right", "a"), BAG)
        self.assertEqual((saved(0).level, saved(0).hearts), ("world/Home", 5))
        self.assertEqual(saved(0).items, before.items)

    def test_the_moths_come_to_the_ending_only_if_they_have_the_lantern(self):
        pictures = []
        for story in 0, MOTH_HAS_LANTERN:
            write_save("Tower", 168, 150, story)
            play = Play().load(0).hold("up", 20).press("a").read(1).wait(140)
            pictures.append(self.picture(play, ENDING))
        self.assertNotEqual(*pictures)

    def test_the_language_changes_the_title_and_the_dialogue_and_is_remembered(self):
        def words():
            waking = Play().choose(0).press("start").wait(200)
            return self.picture(Play().press("b"), TITLE), self.picture(waking, TALK)[180:]

        english = words()
        self.picture(Play().choose(3), SLOTS)
        french = words()
        self.assertNotEqual(french[0], english[0])
        self.assertNotEqual(french[1], english[1])
        self.assertEqual(self.scene_after(SCRIPT, TICKS, *SAVES), ENDING)

        Path("saves/slot1.sav").unlink()
        self.picture(Play().choose(3), SLOTS)
        self.assertEqual(words(), english)

    def test_every_string_is_in_both_languages_and_fits_the_talk_with_any_name(self):
        with open(ASSETS / "strings.csv", encoding="utf-8", newline="") as table:
            for row in csv.DictReader(table):
                for language in "en", "fr":
                    self.assertIn(len(row[language].replace("%s", "W" * 11).encode()),
                                  range(1, 200), row["key"])

    def test_a_finger_alone_starts_walks_and_saves_on_a_board_with_no_buttons(self):
        play = Play().tap(60, 40).tap(218, 150).tap(272, 217).wait(45)
        for place in [(160, 215)] * 3 + [(250, 137)] + [(160, 215)] * 2:
            play.tap(*place)
        for place, ticks in ("50 228", 50), ("88 190", 48), ("50 228", 40):
            play.then(f"touch {place}", ticks).then("lift", 12)
        play.wait(40).tap(284, 18).tap(160, 140)
        result = self.play(play.script, "--board", "cyd_ili9341", *SAVES, ticks=play.ticks)
        self.assertNotIn("warning", result.stderr)
        self.assertEqual(stats(result.stdout)["scene"], BAG)
        self.assertEqual([read_save(file).level for file in Path("saves").glob("*.sav")],
                         ["world/Village"])


if __name__ == "__main__":
    unittest.main()
