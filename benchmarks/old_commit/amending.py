"""The preview of an amendment 300 entries back on squares, as the old commit makes it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.amending import ENTRIES, QUIET, wanderings
from wending.app import files
from wending.app.amending.amendment import Amendment, Forgotten
from wending.app.amending.rework import Rework
from wending.app.amending.weighing import weighed
from wending.app.books import installed_books
from wending.app.hands import fair_die


@contextmanager
def prepared(folder: Path) -> Iterator[Callable[[], object]]:
    books = installed_books()
    files.create(folder / "grid", books, "Benchmark", ["grid"], demo=True)
    with files.opened(folder / "grid", books, writing=True) as campaign:
        history, first = campaign.history, campaign.history.entries + 1
        for command in wanderings(campaign):
            if history.entries >= first + ENTRIES:
                break
            campaign.act(command, hand=QUIET)
        wet = Forgotten("condition", {"who": next(iter(campaign.state.world.characters)), "name": "Wet"})
        amendment = Amendment("amendment", first, before=wet)
        yield lambda: weighed(campaign, Rework(books, history, amendment, fair_die), amendment.key)
