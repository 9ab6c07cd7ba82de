"""Previewing an amendment 300 entries back, against running those same commands once."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.country import HOME, NEXT_DOOR, campaign_at
from benchmarks.measure import best_of, within
from wending.app import files
from wending.app.amending.amendment import Amendment
from wending.app.amending.rework import Rework
from wending.app.amending.weighing import weighed
from wending.app.hands import Hand, InPlay, fair_die
from wending.engine.run import Done, run
from wending.maps.grid import label_of

ENTRIES = 300


def measure(folder: str, book: str) -> bool:
    with campaign_at(Path(folder, book), book, hexes=10_000, known=1_000) as campaign:
        history, start, first = campaign.history, campaign.state, campaign.history.entries + 1
        hand = Hand(lambda _, sides: sides if isinstance(sides, int) else max(sides), unattended=True)
        while history.entries < first + ENTRIES:
            walks = (files.command("travel", {"to": label_of(cell)}) for cell in (NEXT_DOOR, HOME))
            campaign.act(*walks, files.command("camp", {}), hand=hand)
        played = [entry for act in history.acts for entry in act.entries if entry.number >= first]

        def play() -> None:
            state = start
            for entry in played:
                done = run(campaign.books, state, entry.command, InPlay("", entry.answers, hand))
                state = done.state if isinstance(done, Done) else state

        def preview() -> None:
            amendment = Amendment("amendment", first, {"to": label_of((HOME[0], HOME[1] - 1))})
            weighed(campaign, Rework(campaign.books, history, amendment, fair_die), amendment.key)

        baseline, ours = best_of(3, play, preview)
    return within(f"{len(played)} entries of {book}", ours, baseline, 2)


def main() -> int:
    with TemporaryDirectory() as folder:
        return int(not all([measure(folder, book) for book in ("zones", "sythian", "mastery")]))  # noqa: C419


if __name__ == "__main__":
    sys.exit(main())
