"""Running the game that GAME names as a user would, each test in a folder of its own."""

import json
import os
import re
import struct
import subprocess
import tempfile
import time
import unittest
import zlib
from pathlib import Path

GAME = os.environ["GAME"]
PATIENCE = 60  # seconds; only a failing test waits so long
RED, BLUE, WHITE, BLACK = b"\xff\0\0", b"\0\0\xff", b"\xff\xff\xff", b"\0\0\0"


def read_png(path):
    """The rows of an unfiltered RGB file, as lists of pixels. Checks every checksum."""
    data = Path(path).read_bytes()
    assert data[:8] == b"\x89PNG\r\n\x1a\n"
    chunks, at = {}, 8
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at:at + 4], "big")
        assert zlib.crc32(data[at + 4:end]) == int.from_bytes(data[end:end + 4], "big")
        chunks[data[at + 4:at + 8]] = data[at + 8:end]
        at = end + 4
    assert list(chunks) == [b"IHDR", b"IDAT", b"IEND"]
    width, height = struct.unpack(">II", chunks[b"IHDR"][:8])
    raw, stride = zlib.decompress(chunks[b"IDAT"]), 1 + 3 * width
    assert len(raw) == height * stride and not any(raw[::stride])
    return [[raw[x:x + 3] for x in range(y + 1, y + stride, 3)] for y in range(0, len(raw), stride)]


def events(log):
    """The input that the probe logged, as the lines of a script."""
    return re.findall(r": (\d+ (?:press|release|touch|lift|cancel) .*)", log)


def stats(output):
    return json.loads(output.splitlines()[-1])


class GameTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("SDL_", "DISPLAY", "WAYLAND_"))}
        # SDL finds the user's data folder by the first on Linux, and by the second elsewhere.
        self.env.update(XDG_DATA_HOME=f"{folder.name}/data", HOME=folder.name)

    def run_game(self, *arguments, status=0, **settings):
        result = subprocess.run([GAME, *map(str, arguments)], capture_output=True, text=True,
                                errors="replace", env=self.env, timeout=PATIENCE, check=False,
                                **settings)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error")
        return result

    def play(self, script, *arguments, ticks=60, **settings):
        """Runs a script headless."""
        Path("script.txt").write_bytes(script.encode() if isinstance(script, str) else script)
        return self.run_game("--headless", "--stats", "--ticks", ticks, "--input", "script.txt",
                             *arguments, **settings)

    def start(self, *arguments):
        """Starts the game, to be watched through log() and ended by stop()."""
        with open("log", "wb") as log:
            self.game = subprocess.Popen([GAME, "--stats", *map(str, arguments)], stderr=log,
                                         stdout=subprocess.PIPE, text=True, env=self.env)
        self.addCleanup(self.game.communicate)
        self.addCleanup(self.game.kill)

    def log(self):
        return Path("log").read_text()

    def wait_for(self, condition):
        """Gives the condition's first true result."""
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            self.assertIsNone(self.game.poll(), self.log())
            self.assertLess(time.monotonic(), deadline, self.log())
            time.sleep(0.01)
        return result

    def wait_for_log(self, words, times=1):
        self.wait_for(lambda: self.log().count(words) >= times)

    def stop(self, signal=15):
        self.game.send_signal(signal)
        self.assertEqual(self.game.wait(PATIENCE), 0, self.log())
        return stats(self.game.stdout.read())

    def pack(self, **files):
        """Packs data assets into game.flypack."""
        for name, text in files.items():
            Path(f"{name}.dat").write_text(text)
        subprocess.run([os.environ["TOOL"], "pack", *(f"{name}.dat" for name in files), "-o", "game"],
                       check=True, capture_output=True)
