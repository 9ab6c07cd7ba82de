"""Previewing an amendment 300 entries back, against running those same commands once."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.support.country import HOME, NEXT_DOOR, campaign_at
from benchmarks.support.measure import best_of, within
from wending.app import files
from wending.app.amending.amendment import Amendment, Forgotten
from wending.app.amending.preview import preview_amendment
from wending.app.amending.replay import Replay
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.app.dice_roller import DiceRoller, PlayAnswers, fair_die
from wending.app.viewpoints import gm_viewpoint, player_viewpoint
from wending.engine.rules.command import Command
from wending.engine.rules.run import Done, run
from wending.maps.hex.grid import label_of
from wending.views.panel import look

ENTRIES = 300
QUIET = DiceRoller(lambda _, sides: sides if isinstance(sides, int) else max(sides), unattended=True)


def journeys(_: Campaign) -> Iterator[Command]:
    """Endless commands that go to the next hex and back, and then camp."""
    while True:
        yield from (files.command("travel", {"to": label_of(cell)}) for cell in (NEXT_DOOR, HOME))
        yield files.command("camp", {})


def wanderings(campaign: Campaign) -> Iterator[Command]:
    """Players with torches move their own tokens, each to any square within one move."""
    random, players = Random(1), [each.id for each in gm_viewpoint(campaign).scene.members]
    for who in players:
        yield files.command("edit-character", {"who": who, "max_hp": 9999, "hp": 9999, "torches": 9})
        yield files.command("light", {}, who)
    while True:
        who = random.choice(players)
        if (reach := look(player_viewpoint(campaign, who), "status").reach) and reach.costs:
            yield files.command("move", {"to": random.choice(sorted(reach.costs))}, who)


def measure(title: str, campaign: Campaign, commands: Callable[[Campaign], Iterator[Command]]) -> bool:
    history, start, first = campaign.history, campaign.state, campaign.history.entries + 1
    for command in commands(campaign):
        if history.entries >= first + ENTRIES:
            break
        campaign.act(command, roller=QUIET)
    played = [entry for act in history.acts for entry in act.entries if entry.number >= first]
    wet = Forgotten("condition", {"who": next(iter(start.world.characters)), "name": "Wet"})

    def play() -> None:
        state = start
        for entry in played:
            done = run(campaign.books, state, entry.command, PlayAnswers("", entry.answers, QUIET))
            state = done.state if isinstance(done, Done) else state

    def preview() -> None:
        amendment = Amendment("amendment", first, before=wet)
        preview_amendment(campaign, Replay(campaign.books, history, amendment, fair_die), amendment.key)

    baseline, ours = best_of(3, play, preview)
    return within(f"{len(played)} entries {title}", ours, baseline, 2)


def main() -> int:
    held, books = [], installed_books()
    with TemporaryDirectory() as folder:
        for book in ("zones", "sythian", "mastery"):
            with campaign_at(Path(folder, book), book, hexes=10_000, known=1_000) as campaign:
                held.append(measure(f"on hexes, under {book}", campaign, journeys))
        path = Path(folder, "grid")
        files.create(path, books, "Benchmark", ["grid"], demo=True)
        with files.opened(path, books, writing=True) as campaign:
            held.append(measure("on squares", campaign, wanderings))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
