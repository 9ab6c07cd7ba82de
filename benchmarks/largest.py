"""On the largest hex map, the slowest move that coincides with each request of another player's."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from secrets import token_hex
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

from benchmarks.move import Phones
from benchmarks.support.country import HOME, NAMES, campaign_at
from benchmarks.support.measure import within
from benchmarks.support.serving import TIMEOUT, Served, wending
from wending.app.campaign import Campaign
from wending.app.files import command
from wending.engine.rules.command import derived_id
from wending.maps.hex.grid import label_of

HEXES, KNOWN = 250_000, 240_000
FAR_KNOWN, FAR_UNKNOWN = label_of((100, 100)), label_of((5, 492))
PAUSE = 0.05

Request = Callable[[], object]


def _split(campaign: Campaign) -> None:
    """Leave the eight at the table, with a scout in a group of their own and a friend at home."""
    table = next(iter(campaign.state.world.groups))
    campaign.act(command("lead", {"who": NAMES[0]}))
    campaign.act(command("new-place", {"name": "Hythe", "at": label_of(HOME), "settlement": True}))
    campaign.act(command("home", {"feature": "Hythe"}))
    for name, last in (("Friend", "disband"), ("Scout", "lead")):
        campaign.act(command("add-character", {"name": name}, None, table))
        campaign.act(command("split-group", {"who": [name]}, None, table))
        group = next(each.id for each in campaign.state.world.groups.values() if each.id != table)
        campaign.act(command(last, {"who": name} if last == "lead" else {}, None, group))


def _readings(served: Served, key: str) -> Iterator[tuple[str, Request]]:
    """The requests of one seat that change nothing, and whose work can grow with the map."""

    def asking(route: str, **body: Any) -> Request:
        return partial(served.fetch, route, key, **body)

    yield "a first connection", lambda: served.watch(key).close()
    for what, goal in (("known", FAR_KNOWN), ("unknown", FAR_UNKNOWN)):
        yield f"a preview of a far {what} hex", partial(served.post, "preview", key, action="travel", args={"to": goal})
    yield "a forecast", asking("forecast", action="travel", args={"to": label_of((20, 20))})
    yield "the reach", asking("look", slot="reach")
    yield "a recap's page", asking("recap/file", form="page", evening=0)
    yield "the story", asking("story")
    yield "a search", asking("search", text="plains")
    yield "a goal's map", asking("board/goals")


def slowest(probe: Callable[[], float], request: Request) -> float:
    """The most seconds that a probe took, of those made one after another for as long as the request was under way."""
    with ThreadPoolExecutor(1) as thread:
        under_way, times = thread.submit(request), [probe()]
        while not under_way.done():
            sleep(PAUSE)
            times.append(probe())
        under_way.result()
    return max(times)


def main() -> int:
    with TemporaryDirectory() as folder:
        with campaign_at(path := Path(folder, "largest"), "zones", hexes=HEXES, known=KNOWN, players=8) as campaign:
            _split(campaign)
            ids = {each.name: each.id for each in campaign.state.world.characters.values()}
        del campaign
        with wending(path) as served:
            seats = {name: served.seat(id) for name, id in ids.items()}
            phones, scout, friend = Phones(served, [seats[name] for name in NAMES]), seats["Scout"], seats["Friend"]
            usual = median(phones.move() for _ in range(15))
            held = [
                within(f"Amid {what}{where}", slowest(phones.move, request), usual, 2)
                for where, key in (("", scout), (", from home", friend))
                for what, request in _readings(served, key)
            ]

            def held_up_move() -> float:
                """How long a move would take now. None is made, since that would change what Undo takes back."""
                began = perf_counter()
                phones.connections[0].send("ping")
                while phones.connections[0].recv(TIMEOUT) != "pong":
                    pass
                return usual + perf_counter() - began

            def journey(to: str) -> Request:
                return partial(served.post, "act", scout, action="travel", args={"to": to}, key=token_hex(8))

            pin = token_hex(8)
            served.post("act", friend, action="pin", args={"at": label_of(HOME), "text": "Here"}, key=pin)
            undo = partial(served.post, "undo", friend, id=derived_id(ids["Friend"], pin))
            changes: dict[str, Request] = {
                "a journey to a far unknown hex, which the map's edge stops": journey(FAR_UNKNOWN),
                "a long journey in known land": journey(FAR_KNOWN),
                "an Undo at home from before those": undo,
            }
            held += [within(f"Amid {what}", slowest(held_up_move, each), usual, 2) for what, each in changes.items()]
            if not served.post("log", scout, page=5)["lines"]:
                raise RuntimeError("The long journey was cut short")
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
