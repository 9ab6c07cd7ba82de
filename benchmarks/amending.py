"""Previewing an amendment 300 entries back: on hexes against playing them, and on squares against the old commit."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.support.country import HOME, NEXT_DOOR, campaign_at
from benchmarks.support.measure import best_of, least_of, timed, within
from benchmarks.support.old_commit import COMMIT, at_old_commit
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


def played(campaign: Campaign, commands: Callable[[Campaign], Iterator[Command]]) -> Amendment:
    """Play 300 entries, and give an amendment that slips a fact in before them all."""
    history, first = campaign.history, campaign.history.entries + 1
    for command in commands(campaign):
        if history.entries >= first + ENTRIES:
            break
        campaign.act(command, roller=QUIET)
    wet = Forgotten("condition", {"who": next(iter(campaign.state.world.characters)), "name": "Wet"})
    return Amendment("amendment", first, before=wet)


def preview(campaign: Campaign, amendment: Amendment) -> None:
    preview_amendment(campaign, Replay(campaign.books, campaign.history, amendment, fair_die), amendment.key)


def on_hexes(folder: Path, book: str) -> bool:
    with campaign_at(folder / book, book, hexes=10_000, known=1_000) as campaign:
        start, amendment = campaign.state, played(campaign, journeys)
        entries = [entry for act in campaign.history.acts for entry in act.entries if entry.number >= amendment.entry]

        def play() -> None:
            state = start
            for entry in entries:
                done = run(campaign.books, state, entry.command, PlayAnswers("", entry.answers, QUIET))
                state = done.state if isinstance(done, Done) else state

        baseline, ours = best_of(3, play, partial(preview, campaign, amendment))
    return within(f"On hexes under {book}, against playing them", ours, baseline, 2)


def on_squares(folder: Path) -> bool:
    books = installed_books()
    files.create(folder / "grid", books, "Benchmark", ["grid"], demo=True)
    with files.opened(folder / "grid", books, writing=True) as campaign, at_old_commit("amending") as old:
        ours, baseline = least_of(3, partial(timed, partial(preview, campaign, played(campaign, wanderings))), old)
    return within(f"On squares, against commit {COMMIT}", ours, baseline, 1 / 3)


def main() -> int:
    with TemporaryDirectory() as folder:
        held = [*(on_hexes(Path(folder), book) for book in ("zones", "sythian", "mastery")), on_squares(Path(folder))]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
