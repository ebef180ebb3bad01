"""The files that release 1 wrote of its games, and the pictures that it showed."""

import zlib
from pathlib import Path
from typing import NamedTuple

STORED = Path(__file__).resolve().parent / "version_1"


class Pictures(NamedTuple):
    every_tick: str
    fast_forward: str
    title: str


def pictures_of(game: str) -> Pictures:
    rows = map(str.split, (STORED / "pictures.txt").read_text().splitlines())
    return next(Pictures(*row[1:]) for row in rows if row[0] == game)


def without_state_hashes(recording: Path) -> bytes:
    """A recording, marked as of a simulation version that no engine has. Its input then plays
    with its hashes unchecked, so that only the picture can pass or fail it."""
    data = bytearray(recording.read_bytes())
    data[12:16] = bytes(4)
    at = int.from_bytes(data[8:12], "little")
    checksum = zlib.crc32(data[:at])
    data[at:at + 4] = checksum.to_bytes(4, "little")
    at += 4
    while at < len(data):
        end = at + 2 + data[at]
        checksum = zlib.crc32(data[at + 2:end], checksum)
        data[end:end + 2] = (checksum & 0xFFFF).to_bytes(2, "little")
        at = end + 2
    return bytes(data)
