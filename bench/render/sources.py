"""Writes the kinds of file that the benchmarks' art comes in: PNG pictures and Tiled maps."""

import struct
import zlib
from collections.abc import Callable
from pathlib import Path

COLUMNS = 64


def generator(seed: int) -> Callable[[int], int]:
    """The scenes' random numbers: a function from n to a number below n."""

    def below(n: int) -> int:
        nonlocal seed
        seed = (seed * 1664525 + 1013904223) % 2**32
        return (seed >> 16) % n

    return below


def write_rgba(path: Path, width: int, pixels: list[bytes]) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = [b"\0" + b"".join(pixels[at:at + width]) for at in range(0, len(pixels), width)]
    header = struct.pack(">IIBBBBB", width, len(rows), 8, 6, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(rows))) + chunk(b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


def write_map(path: Path, side: int, sheet: str, count: int, layers: list[tuple[list[int], float]]) -> None:
    """Each layer is its cells and its parallax. The sheet has its tiles in one column."""
    size = f'width="{COLUMNS}" height="{len(layers[0][0]) // COLUMNS}"'
    text = f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" {size} tilewidth="{side}"
     tileheight="{side}" parallaxoriginx="120" parallaxoriginy="120">
 <tileset firstgid="1" name="tiles" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="1">
  <image source="{sheet}" width="{side}" height="{side * count}"/>
 </tileset>
"""
    for number, (cells, parallax) in enumerate(layers, 1):
        text += f""" <layer id="{number}" name="{number}" {size}
        parallaxx="{parallax}" parallaxy="{parallax}">
  <data encoding="csv">{",".join(map(str, cells))}</data>
 </layer>
"""
    path.write_text(text + "</map>\n")
