"""Making and storing a region: against 100 moves, and with ten times the hexes."""

import sys
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support.country import NAMES, NEXT_DOOR, campaign_at
from benchmarks.support.measure import timed, within
from wending.app.campaign import Campaign
from wending.app.files import command
from wending.app.viewpoints import gm_viewpoint
from wending.maps.hex.grid import label_of
from wending.views.now import now

USUAL, TEN_TIMES = (20, 15), (60, 50)
MOVES = 100
SEEDS = ("1", "2", "3")
ROUNDS = 3
_runs = count()


def region_seconds(folder: str, size: tuple[int, int], seed: str) -> float:
    """The CPU time to generate a region with its dungeons on squares, and to commit it."""
    columns, rows = size
    with campaign_at(Path(folder, str(next(_runs))), "bx", hexes=100) as campaign:
        return timed(partial(campaign.act, command("generate-region", {"seed": seed, "columns": columns, "rows": rows})))


def move_seconds(campaign: Campaign) -> float:
    """The CPU time to commit one step and to work out the GM's view of it. The step is then undone."""
    step = command("travel", {"to": label_of(NEXT_DOOR)})

    def move() -> None:
        campaign.act(step)
        now(gm_viewpoint(campaign, None))

    seconds = timed(move)
    campaign.undo(step.key, None)
    return seconds


def main() -> int:
    with (
        TemporaryDirectory() as folder,
        campaign_at(Path(folder, "moves"), "zones", hexes=300, known=300, players=len(NAMES)) as campaign,
    ):
        rounds = [
            (
                sum(move_seconds(campaign) for _ in range(MOVES)),
                sum(region_seconds(folder, USUAL, seed) for seed in SEEDS) / len(SEEDS),
                sum(region_seconds(folder, TEN_TIMES, seed) for seed in SEEDS) / len(SEEDS),
            )
            for _ in range(ROUNDS)
        ]
    moves, usual, larger = map(min, zip(*rounds, strict=True))
    held = [
        within(f"A region of 20 by 15, against {MOVES} moves", usual, moves, 1),
        within("With 10 times the hexes", larger, usual, 12),
    ]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
