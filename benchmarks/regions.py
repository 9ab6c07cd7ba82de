"""Making and storing a region: against 100 moves, with ten times the hexes, and while others play."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.move import phones_at
from benchmarks.support.country import NAMES, NEXT_DOOR, campaign_at
from benchmarks.support.measure import timed, within
from wending.app.campaign import Campaign
from wending.app.files import command
from wending.app.viewpoints import gm_viewpoint
from wending.content.generated.requests import LONGEST_SIDE
from wending.maps.hex.grid import label_of
from wending.views.now import now

USUAL, TEN_TIMES = (20, 15), (60, 50)
MOVES = 100
SEEDS = ("1", "2", "3")
ROUNDS = 3
_BETWEEN_TAPS = 0.2
_runs = count()


def region_seconds(folder: str, size: tuple[int, int], seed: str) -> float:
    """The CPU time to generate a region with its dungeons on squares, and to commit it."""
    columns, rows = size
    with campaign_at(Path(folder, str(next(_runs))), "bx", hexes=100) as campaign:
        return timed(
            partial(campaign.act, command("generate-region", {"seed": seed, "columns": columns, "rows": rows}))
        )


def move_seconds(campaign: Campaign) -> float:
    """The CPU time to commit one step and to work out the GM's view of it. The step is then undone."""
    step = command("travel", {"to": label_of(NEXT_DOOR)})

    def move() -> None:
        campaign.act(step)
        now(gm_viewpoint(campaign, None))

    seconds = timed(move)
    campaign.undo(step.key, None)
    return seconds


def previews_meanwhile(folder: str) -> tuple[list[float], list[float]]:
    """The seconds that a player's preview of a move takes on an idle server, and while the largest region is made."""
    with phones_at(Path(folder, "served"), hexes=300, known=300, entries=0) as phones, ThreadPoolExecutor() as pool:
        served = phones.served

        def seconds() -> float:
            sleep(_BETWEEN_TAPS)
            began = perf_counter()
            served.post("preview", phones.leader, action="travel", args={"to": label_of(NEXT_DOOR)})
            return perf_counter() - began

        idle, meanwhile = [seconds() for _ in range(20)], []
        largest = {"seed": "1", "columns": LONGEST_SIDE, "rows": LONGEST_SIDE}
        making = pool.submit(served.post, "act", served.key("gm"), action="generate-region", args=largest, key="region")
        while not making.done():
            meanwhile.append(seconds())
        making.result()
        return idle, meanwhile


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
        idle, meanwhile = previews_meanwhile(folder)
    moves, usual, larger = map(min, zip(*rounds, strict=True))
    held = [
        within(f"A region of 20 by 15, against {MOVES} moves", usual, moves, 1),
        within("With 10 times the hexes", larger, usual, 12),
    ]
    print(
        f"A player's preview while the largest is made: {median(meanwhile) * 1e3:,.0f} ms as a rule "
        f"and {max(meanwhile) * 1e3:,.0f} ms at worst, to {median(idle) * 1e3:,.0f} ms when idle"
    )
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
