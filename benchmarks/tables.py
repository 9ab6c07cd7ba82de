"""Importing 5,000 tables that roll each other, against eight times the time for 625, and then finding one in Prep."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support.country import campaign_at
from benchmarks.support.measure import timed, within
from wending.app.viewpoints import gm_viewpoint
from wending.formats.roll_tables import MOST_TABLES
from wending.formats.source import Source
from wending.importing.roll_tables.plan import plan_tables
from wending.importing.roll_tables.reading import read_tables
from wending.views.panel import look

FEW = MOST_TABLES // 8
ROUNDS = 3
_runs = count()


def hex_describe(number: int) -> str:
    rows = "".join(f"{face},[1d6] [grey|brown] beasts of kind {face}\n" for face in range(1, 6))
    return f";table {number}\n{rows}1,[table {number // 2}]\n\n"


def obsidian(number: int) -> str:
    rows = "".join(f"| {face} | 1d6 beasts of kind {face} |\n" for face in range(1, 6))
    link = f"| 6 | `dice: [[#^table-{number // 2}]]` |\n"
    return f"## Table {number}\n\n| dice: 1d6 | Result |\n|---|---|\n{rows}{link}^table-{number}\n\n"


def seconds(folder: str, written: Callable[[int], str], how_many: int) -> tuple[float, float]:
    """The CPU time to read the tables and commit them, and the time to search Prep afterwards."""
    run = next(_runs)  # In the file's name too, so that nothing is remembered from an earlier round.
    source = Source("".join(map(written, range(how_many))).encode(), f"tables {run}.md")
    with campaign_at(Path(folder, str(run)), "zones", hexes=100) as campaign:
        scene = gm_viewpoint(campaign, None).scene
        importing = timed(lambda: campaign.act(plan_tables(scene, read_tables(scene, source)).command))
        if len(campaign.state.world.tables) != how_many:
            raise RuntimeError("Some tables did not come in.")
        return importing, timed(partial(look, gm_viewpoint(campaign, None), "prep", "table 12"))


def main() -> int:
    held = []
    with TemporaryDirectory() as folder:
        for name, written in (("Hex Describe", hex_describe), ("Obsidian", obsidian)):
            rounds = [(seconds(folder, written, FEW), seconds(folder, written, MOST_TABLES)) for _ in range(ROUNDS)]
            (few, _), (many, searching) = map(min, zip(*rounds, strict=True))
            held.append(within(f"{MOST_TABLES:,} tables from {name}, against 8 times {FEW}", many, 8 * few, 1.5))
            print(f"Searching them in Prep: {searching * 1e3:,.0f} ms")
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
