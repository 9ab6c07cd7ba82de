"""Making an open campaign whole again, once its file has been damaged, replaced or deleted."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from msgspec import json

from wending.app.campaign import Campaign
from wending.app.safekeeping import backups
from wending.engine.knowledge.state import State
from wending.journal.archive import Archive, IndexedAct
from wending.journal.records import Entry
from wending.journal.restating import restated
from wending.journal.storage.database import Row, filling, write
from wending.journal.storage.disk import drafted
from wending.journal.storage.faults import BadFile
from wending.journal.storage.manifest import Manifest
from wending.journal.storage.salvage import gather, readers
from wending.journal.storage.store import Store


class Losses(NamedTuple):
    """What a recovery left out: some `lines` of the log, perhaps some `acts`, or parts of `pictures`."""

    lines: bool = False
    acts: bool = False
    pictures: bool = False


@dataclass(frozen=True)
class InMemoryCampaign:
    """An open campaign as it stands in memory, from which any thread can write it again."""

    store: Store
    manifest: Manifest
    state: State
    acts: Sequence[IndexedAct]
    series: str

    @classmethod
    def of(cls, campaign: Campaign) -> "InMemoryCampaign":
        store, acts = campaign.store, campaign.history.timeline.acts.copy()
        return cls(store, store.manifest(), campaign.state, acts, backups.series_of(campaign))

    def write(self, out: Path) -> Losses:
        """Make a new file with every act, from memory, from what is sound in the old file, and from the backups.

        If some record is in none of them, the game still stands as it does now, and only that record's words are lost.
        """
        others = readers([self.store.path, *(each.file for each in backups.listed(self.series))])
        with drafted(out) as draft:
            with filling(draft) as db:
                # The store may still have the old file open, though it was deleted.
                gaps = gather(self.manifest, chain([self.store], others), db)
                write(db, "pictures", blanks(gaps.pictures))
            if gaps.records:
                restate(draft, self.state, self.acts)
        return Losses(lines=bool(gaps.records), pictures=bool(gaps.pictures))


def restate(draft: Path, state: State, acts: Sequence[IndexedAct]) -> None:
    """Rewrite a draft that lacks some records of these acts, so that it leads to this state."""
    with closing(Store(draft)) as gathered:
        entries = list(_readable(Archive(gathered), acts))
    with filling(draft) as db:
        db.execute("DELETE FROM journal")
        write(db, "journal", enumerate(map(json.encode, restated(state, acts[0].id, entries)), 1))


def _readable(archive: Archive, acts: Iterable[IndexedAct]) -> Iterator[Entry]:
    for ref in (ref for act in acts for ref in act.refs):
        with suppress(BadFile):
            yield archive.entry(ref)


def blanks(names: Iterable[str]) -> Iterator[Row]:
    """Blank paper, in place of these parts of pictures."""
    # Commands that never draw should not wait for Pillow to load.
    from PIL import Image

    from wending.views.maps.patches import PAPER
    from wending.views.maps.tiles import SIDE

    paper = BytesIO()
    Image.new("RGB", (SIDE, SIDE), PAPER).save(paper, "WEBP", lossless=True)
    return ((name, paper.getvalue()) for name in names)
