"""A masked tile against Pillow's default PNG: `python -m benchmarks.tiles [BATTLE_MAP]`.

Ours is the whole job: reading stored blocks, masking, scaling and compressing. The PNG is only saved, from the finished
pixels. Tiles are timed from the store at level 0, and at every level after a step has changed one square. The first
look at a coarser tile opens all of its blocks, and is shown but has no target.
"""

import sys
from collections.abc import Callable
from functools import partial
from io import BytesIO
from math import ceil
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np
from PIL import Image

from wending.formats.imported import Picture
from wending.formats.source import Source
from wending.importing.maps.reading import read_map
from wending.importing.pictures.squares import cut_up
from wending.maps.hex.grid import Cell
from wending.maps.layer import Layer
from wending.maps.square.map import Square, covered
from wending.views.maps.tiles import BLOCK, TOP_LEVEL, Tiles

MOST_RATIO = 0.5
MOST_BYTES = 25_000
SQUARES, PITCH = 64, 70


def flagstones() -> Picture:
    """Mottled stone, from blotches down to grain, with dark joints."""
    random, side = np.random.default_rng(1), SQUARES * PITCH
    shade = np.full((side, side), 120, np.float32)
    for size, depth in ((PITCH, 22), (14, 12), (5, 8), (2, 5)):
        noise = Image.fromarray(random.normal(0, depth, (side // size, side // size)).astype(np.float32))
        shade += np.asarray(noise.resize((side, side), Image.Resampling.BICUBIC))
    joints = np.arange(side) % (PITCH // 2) < 2
    shade[joints] *= 0.4
    shade[:, joints] *= 0.4
    colours = np.stack([shade * tint for tint in (1, 0.92, 0.8)], axis=2)
    content = BytesIO()
    Image.fromarray(colours.clip(0, 255).astype(np.uint8)).save(content, "PNG", compress_level=1)
    return Picture.of(content.getvalue(), SQUARES, SQUARES)


def cut(cell: Cell) -> Square:
    x, y = cell
    return Square(shape=((x, y), (x + 1, y), (x, y + 1)))


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def measure(picture: Picture) -> bool:
    stored, cells = dict(cut_up(picture)), covered((0, 0), int(picture.width), int(picture.height))
    known = Layer[Square]().put((cell, cut(cell) if sum(cell) % 8 == 3 else Square()) for cell in cells)
    held = True
    for level in range(TOP_LEVEL + 1):
        span, first, stepped, png, sizes = BLOCK * 2**level, [], [], [], []
        for x, y in covered((0, 0), ceil(picture.width / span), ceil(picture.height / span))[:100]:
            tiles, corner = Tiles(stored.__getitem__), (x * span, y * span)
            first.append(seconds(partial(tiles.webp, picture.hash, known.put([(corner, None)]), level, x, y)))
            stepped.append(seconds(partial(tiles.webp, picture.hash, known, level, x, y)))
            png.append(seconds(partial(tiles.pixels(picture.hash, known, level, x, y).save, BytesIO(), "PNG")))
            sizes.append(len(tiles.webp(picture.hash, known, level, x, y)))
        ratio = median(stepped) / median(png)
        held &= ratio <= MOST_RATIO and max(sizes) < MOST_BYTES
        print(
            f"level {level}: {ratio:.2f} of PNG's time after a step, {median(first) / median(png):.2f} at first look; "
            f"at most {max(sizes) / 1000:.1f} kB"
        )
    return held


def main() -> None:
    if len(sys.argv) > 1:
        picture = read_map(Source(Path(sys.argv[1]).read_bytes(), sys.argv[1])).picture
    else:
        picture = flagstones()
    if picture is None:
        sys.exit("That map has no picture.")
    if not measure(picture):
        sys.exit(f"Missed: a tile should take at most {MOST_RATIO} of PNG's time, and under {MOST_BYTES:,} bytes.")


if __name__ == "__main__":
    main()
