"""A move, from the leader's request until 8 players have it: against a bare server, and as a campaign grows."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from secrets import token_hex
from statistics import mean
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil

from benchmarks.support.country import NAMES, NEXT_DOOR, campaign_at, lengthen, there_and_back
from benchmarks.support.measure import within
from benchmarks.support.serving import TIMEOUT, Served, started, wending
from wending.app.campaign import Campaign
from wending.app.files import command
from wending.engine.rules.command import derived_id
from wending.maps.hex.grid import label_of

ROUNDS = 60
USUAL = 10_000


class Phones:
    """Eight connected phones, of which the first is the leader's."""

    def __init__(self, served: Served, keys: list[str]) -> None:
        self.served, self.leader = served, keys[0]
        self.connections = [served.watch(key) for key in keys]
        self._server = psutil.Process(served.pid)
        self.cpu_seconds: list[float] = []
        """The server's CPU time for each move, which a busy machine does not swell as it does the wait."""

    def push(self, key: str) -> tuple[float, list[str | bytes]]:
        """Send a move, and give the seconds until everyone had an update, with the updates."""
        worked, began = sum(self._server.cpu_times()[:2]), perf_counter()
        self.served.post("act", self.leader, action="travel", args={"to": label_of(NEXT_DOOR)}, key=key)
        updates = [connection.recv(TIMEOUT) for connection in self.connections]
        seconds = perf_counter() - began
        self.cpu_seconds.append(sum(self._server.cpu_times()[:2]) - worked)
        return seconds, updates

    def move(self) -> float:
        """The seconds that a move took. It is then undone, so that every move is the same."""
        key = token_hex(8)
        seconds, updates = self.push(key)
        views = [json.loads(update)["now"] for update in updates]
        if any(view["group"]["place"] != label_of(NEXT_DOOR) for view in views):
            raise RuntimeError("The move was not made")
        self.served.post("undo", self.served.key("gm"), id=derived_id(views[0]["me"], key))
        for connection in self.connections:
            connection.recv(TIMEOUT)
        return seconds


def _part_and_rejoin(campaign: Campaign) -> None:
    """Have each but the leader go off alone and come back, so that no two have been told the same."""
    for name in NAMES[1:]:
        campaign.act(command("split-group", {"who": [name]}), command("rejoin", {"who": name}))


@contextmanager
def phones_at(
    path: Path,
    hexes: int = USUAL,
    known: int = USUAL,
    entries: int = USUAL,
    *,
    book: str = "zones",
    apart: bool = False,
) -> Iterator[Phones]:
    with campaign_at(path, book, hexes=hexes, known=known, players=len(NAMES)) as campaign:
        campaign.act(command("lead", {"who": NAMES[0]}))
        if apart:
            _part_and_rejoin(campaign)
        if book == "zones":
            lengthen(campaign, entries)
        else:
            there_and_back(campaign)  # The day's dice are then thrown, and the next step waits for none.
    del campaign
    with wending(path) as served:
        yield Phones(served, served.seats())


def main() -> int:
    larger: dict[str, dict[str, Any]] = {
        "the map": {"hexes": 10 * USUAL},
        "the map and the known hexes": {"hexes": 10 * USUAL, "known": 10 * USUAL},
        "the history": {"entries": 10 * USUAL},
    }
    with TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        server = stack.enter_context(started("-m", "benchmarks.support.bare_server", str(folder / "bare"), home=folder))
        setups = [
            stack.enter_context(phones_at(folder / what, **sizes)) for what, sizes in {"usual": {}, **larger}.items()
        ]
        setups.append(stack.enter_context(phones_at(folder / "preset", book="5e")))
        setups.append(stack.enter_context(phones_at(folder / "apart", book="5e", apart=True)))
        bare = Phones(server, [""] * len(NAMES))
        times = [[bare.push("")[0], *(phones.move() for phones in setups)] for _ in range(ROUNDS)]
    baseline, usual, *grown, preset, apart = map(min, zip(*times, strict=True))
    held = [within("A move to 8 players", usual, baseline, 5)]
    held += [within(f"With 10 times {what}", each, usual, 1.25) for what, each in zip(larger, grown, strict=True)]
    held.append(within("Under the fifth edition's preset", preset, baseline, 5))
    print(f"The same, when no two players have been told the same: {apart / baseline:.3g} times as long (no target)")
    cpu_seconds = ", ".join(f"{mean(phones.cpu_seconds) * 1e3:.1f}" for phones in (bare, *setups))
    print(f"The server's mean CPU time in ms, for the bare one and then in that order: {cpu_seconds}")
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
