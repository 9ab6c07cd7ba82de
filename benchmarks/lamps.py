"""A walk on a dark map among 400 lamps and among 5,000, against one among 36.

What the walker sees is alike on each map. Each walk is over new ground, with its commit and new views.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import count
from math import isqrt
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.support.measure import timed, within
from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.app.viewpoints import gm_viewpoint, player_viewpoint
from wending.content.maps.draft import FeatureDraft, SquareMapDraft
from wending.engine.model.feature import Glow
from wending.maps.square.map import Square, Wall, covered, square_label
from wending.views.feed import Feed

BAY = 7
"""The side of a bay, which has one lamp. The largest map that is allowed has room for 5,000."""
WALK = 19
WALKS = 5


def cellars(lamps: int) -> SquareMapDraft:
    """Rows of bays, each open to the west and to an aisle on the south. An aisle is walled off after six bays."""
    bays = isqrt(lamps - 1) + 1
    corners = [(x * BAY, y * BAY) for x, y in covered((0, 0), bays, bays)]
    walls = [wall for x, y in corners for wall in (Wall(x, y, x + 6, y), Wall(x + 6, y, x + 6, y + 5))]
    walls += [Wall(x * BAY, 0, x * BAY, bays * BAY) for x in range(6, bays + 1, 6)]
    lights = (
        FeatureDraft(square_label((x + 2, y + 2)), "Lamp", "lamp", kind="light", glow=Glow(15, 15))
        for x, y in corners[:lamps]
    )
    squares = tuple((cell, Square()) for cell in covered((0, 0), bays * BAY, bays * BAY))
    return SquareMapDraft("Cellars", squares, tuple(walls), tuple(lights), dark=True)


def walks(campaign: Campaign, lamps: int) -> Iterator[float]:
    """The CPU time of a walk along each aisle in turn."""
    campaign.act(files.command("add-map", {"draft": cellars(lamps), "start": "0,5"}))
    campaign.act(files.command("add-character", {"name": "Ash", "more": {"speed": 30}}))
    (who,) = campaign.state.world.characters
    gm, player = Feed(), Feed()

    def play(action: str, to: str) -> None:
        campaign.act(files.command(action, {"who": who, "to": to}))
        gm.update(gm_viewpoint(campaign))
        player.update(player_viewpoint(campaign, who))
        place = campaign.state.world.characters[who].place
        if place is None or place.label != to:
            raise RuntimeError(f"The walker did not get to {to}")

    for row in count(5, BAY):
        play("put", square_label((1, row)))
        yield timed(partial(play, "move", square_label((1 + WALK, row))))


def main() -> int:
    books, walkers = installed_books(), []
    with TemporaryDirectory() as folder, ExitStack() as stack:
        # The largest goes first, so that it gains nothing from the shapes of walls that another has worked out.
        for lamps in (5000, 400, 36):
            path = Path(folder, str(lamps))
            files.create(path, books, "Benchmark", ["grid"])
            walkers.append(walks(stack.enter_context(files.opened(path, books, writing=True)), lamps))
        rounds = [[next(each) for each in walkers] for _ in range(WALKS)]
    most, many, few = map(median, zip(*rounds, strict=True))
    held = [within("Among 400 lamps", many, few, 1.5), within("Among 5,000 lamps", most, few, 3)]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
