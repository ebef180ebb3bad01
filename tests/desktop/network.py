"""Several players: in scripts, and as real processes that talk over UDP on loopback."""

import os
import re
import signal
import socket
import subprocess
import time
import unittest
from pathlib import Path

from support import GAME, PATIENCE, GameTest, stats


def free_address():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


def busy_script(name, period):
    """Input that changes on every tick, so that no guess about it is right."""
    lines = [f"{tick} stick left {0.1 + tick % period / 40:.3f} 0.2" for tick in range(400)]
    Path(name).write_text("\n".join(lines + [f"{30 + period} press a"]))
    return name


class Players(GameTest):
    def test_an_event_makes_its_player_present_on_its_tick(self):
        log = self.play("7 p3 press l\n3 P2 stick left -1 0\n9 p1 press mouse_right").stderr
        self.assertEqual(re.findall(r"\d+ p[23] .*|\d+ p1 press .*", log), [
            "3 p2 joins", "3 p2 press left", "7 p3 joins", "7 p3 press l", "9 p1 press mouse_right"])

    def test_sticks_are_analogue(self):
        hashes = {stats(self.play(f"0 stick {line}").stdout)["state_hash"]
                  for line in ("left 0.5 0", "left 0.6 0", "right 0.5 0", "right .5e0 -0")}
        self.assertEqual(len(hashes), 3)

    def test_wrong_lines_are_named(self):
        for line, words in {"0 p4 press a": "there is no p4", "0 stick up 0 0": "left or right",
                            "0 stick left 1.5 0": "X, from -1 to 1", "0 stick left 0 nan": "Y, from",
                            "0 stick left 0,5 0": "such as 0.5", "0 p2 lift": "after a player"}.items():
            self.assertRegex(self.play(line, status=1).stderr, f"script.txt:1: .*{words}")

    def test_random_input_drives_everyone_and_replays(self):
        run = self.run_game("--headless", "--random-input", 3, "--ticks", 600, "--stats", "--record", "r")
        for player in "123":
            self.assertIn(f"p{player} press", run.stderr)
        again = self.run_game("--headless", "--replay", "r", "--stats")
        self.assertEqual(stats(again.stdout)["state_hash"], stats(run.stdout)["state_hash"])
        self.assertNotIn("rollbacks", run.stdout)

    def test_network_options_are_checked(self):
        for options, words in {"--host 127.0.0.1": "an address and a port", "--watch": "needs --join",
                               "--join ::1:5": "an address and a port", "--room ABCD": "needs --host",
                               "--join 127.0.0.1:5 --random-input 1": "cannot go with",
                               "--join 127.0.0.1:5 --room a-b-c": "letters and digits"}.items():
            self.assertIn(words, self.run_game("--headless", *options.split(), status=2).stderr)
        result = self.run_game("--headless", "--host", free_address(), "--players", 4, status=1)
        self.assertIn("the game has 3", result.stderr)


class Matches(GameTest):
    def setUp(self):
        super().setUp()
        self.address = free_address()

    def peer(self, role, *arguments, game=GAME):
        process = subprocess.Popen([game, "--headless", "--stats", role, self.address, *map(str, arguments)],
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=self.env)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def result(self, process, status=0):
        output, log = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status, log)
        self.assertNotRegex(log, "Sanitizer|runtime error")
        return {**stats(output), "log": log}

    def test_two_peers_agree_with_each_other_and_with_a_replay(self):
        common = ["--ticks", 90, "--input-delay", 0]
        started = time.monotonic()
        peers = [self.peer("--host", *common, "--input", busy_script("a", 7), "--record", "host"),
                 self.peer("--join", *common, "--input", busy_script("b", 5), "--record", "guest")]
        host, guest = map(self.result, peers)
        self.assertGreater(time.monotonic() - started, 1.4)
        self.assertEqual((host["ticks"], host["desyncs"], guest["desyncs"]), (90, 0, 0))
        self.assertGreater(host["rollbacks"] + guest["rollbacks"], 10)
        self.assertEqual(Path("host").read_bytes(), Path("guest").read_bytes())

        second = re.sub(r"(?m)^\d+", r"\g<0> p2", Path("b").read_text())
        replay = self.run_game("--headless", "--replay", "guest", "--stats")
        self.assertEqual({host["state_hash"], guest["state_hash"]}, {stats(replay.stdout)["state_hash"]})
        offline = self.play(Path("a").read_text() + "\n" + second, ticks=90)
        self.assertEqual(stats(offline.stdout)["frame_hash"], stats(replay.stdout)["frame_hash"])
        alone = self.play(Path("a").read_text(), ticks=90)
        self.assertNotEqual(stats(alone.stdout)["frame_hash"], stats(replay.stdout)["frame_hash"])
        for line in "37 p1 press a", "35 p2 press a":
            self.assertIn(line, replay.stderr)

    def test_a_watcher_sees_the_same_match(self):
        peers = [self.peer("--host", "--ticks", 90, "--players", 1, "--input", busy_script("a", 7)),
                 self.peer("--join", "--ticks", 90, "--watch")]
        host, watcher = map(self.result, peers)
        self.assertEqual(host["state_hash"], watcher["state_hash"])
        self.assertNotIn("p2 joins", host["log"])

    def test_a_desync_fails_and_leaves_a_recording(self):
        Path("break").write_text("10 press l\n10 press y")
        for peer in [self.peer("--host", "--input", "break"), self.peer("--join")]:
            result = self.result(peer, status=1)
            self.assertEqual(result["desyncs"], 1)
            self.assertRegex(result["log"], r"differs at tick \d+")
            recording = re.search(r"recorded in (\S+)", result["log"])[1]
            self.assertIn("tick 11", self.run_game("--headless", "--replay", recording, status=1).stderr)

    def test_another_game_is_refused_by_name_and_the_port_stays_taken(self):
        host = self.peer("--host")
        self.assertIn("Tag", self.result(self.peer("--join", game=os.environ["OTHER"]), status=1)["log"])
        second = self.run_game("--headless", "--host", self.address, status=1)
        self.assertIn(f"cannot listen on {self.address}", second.stderr)
        host.send_signal(signal.SIGTERM)
        self.assertEqual(self.result(host)["ticks"], 0)

    def test_a_host_that_leaves_early_fails_the_guest(self):
        host, guest = self.peer("--host", "--ticks", 10), self.peer("--join", "--ticks", 600)
        self.assertIn("ended early", self.result(guest, status=1)["log"])
        self.assertEqual(self.result(host)["ticks"], 10)


if __name__ == "__main__":
    unittest.main()
