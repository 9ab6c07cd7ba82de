"""One step on a large battle map, against one on ten times its area. Run with `python -m benchmarks.step`.

A step is a player's whole `move`: its trial, its run, what four members with torches then see, and its commit.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.sight import SIDE, WALLS, battle_map
from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.content.maps.draft import SquareMapDraft
from wending.maps.square.map import Wall, square_label

TIMES_THE_AREA = 10
MOST_RATIO = 1.5
STEPS = 60
PARTY = ("Ash", "Birch", "Cedar", "Damson")
LEFT, ROW = 50, 100


def drafts() -> Iterator[SquareMapDraft]:
    """A small map and a large one. The large has the small in its corner, so that both walks see the same things."""
    side = round(SIDE * TIMES_THE_AREA**0.5)
    small, large = battle_map(SIDE, WALLS, Random(1)), battle_map(side, WALLS * TIMES_THE_AREA, Random(2))
    walls = tuple(wall for wall in small.walls if not in_the_way(wall))
    beyond = tuple(wall for wall in large.walls if max(wall.x1, wall.y1) >= SIDE)
    yield SquareMapDraft("Small", tuple(small.squares.items()), walls)
    yield SquareMapDraft("Large", tuple(large.squares.items()), walls + beyond)


def in_the_way(wall: Wall) -> bool:
    (left, right), (top, bottom) = sorted((wall.x1, wall.x2)), sorted((wall.y1, wall.y2))
    return top <= ROW + 1 and bottom >= ROW and left <= LEFT + STEPS + 2 and right >= LEFT - len(PARTY)


def prepare(campaign: Campaign, draft: SquareMapDraft) -> str:
    """Line the party up, and give the id of the one in front."""
    campaign.act(files.command("add-map", {"draft": draft, "start": square_label((LEFT, ROW))}))
    for rank, name in enumerate(PARTY):
        campaign.act(files.command("add-character", {"name": name, "more": {"speed": 30}}))
        campaign.act(files.command("light", {"who": name}))
        if rank:
            campaign.act(files.command("put", {"who": name, "to": square_label((LEFT - rank, ROW))}))
    return next(iter(campaign.state.world.characters))


def step(campaign: Campaign, walker: str, to: str) -> float:
    move = files.command("move", {"to": to}, by=walker)
    began = perf_counter()
    campaign.act(move)
    seconds = perf_counter() - began
    place = campaign.state.world.characters[walker].place
    if place is None or place.label != to:
        raise RuntimeError(f"The step to {to} was not taken")
    return seconds


def main() -> int:
    books, walks = installed_books(), []
    with TemporaryDirectory() as folder, ExitStack() as stack:
        for draft in drafts():
            path = Path(folder, draft.name)
            files.create(path, books, draft.name, ["grid"])
            campaign = stack.enter_context(files.opened(path, books, writing=True))
            walks.append((campaign, prepare(campaign, draft)))
            print(f"{draft.name}: {len(draft.squares):,} squares, {len(draft.walls):,} walls")
        # Turn about, so that a busy moment slows both alike. No square is stood on twice.
        squares = [square_label((LEFT + number, ROW)) for number in range(1, STEPS + 1)]
        times = [[step(campaign, walker, to) for campaign, walker in walks] for to in squares]
    small, large = map(median, zip(*times, strict=True))
    print(
        f"A step at {TIMES_THE_AREA} times the area: {large / small:.2f} times as long (at most {MOST_RATIO}), "
        f"{large * 1e3:.1f} ms to {small * 1e3:.1f} ms"
    )
    return int(large > MOST_RATIO * small)


if __name__ == "__main__":
    sys.exit(main())
