"""Making sure that a campaign's file is whole, and copying one that is."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from msgspec import DecodeError, json
from PIL import Image

from wending.app import files
from wending.app.campaign import Campaign
from wending.engine.model.events import Event, HexesSet, PictureSet, SquareMapSet
from wending.journal.records import Amended, Entry, Record
from wending.journal.storage.copying import copy
from wending.journal.storage.faults import Damaged
from wending.journal.storage.store import Store
from wending.maps.square.map import covered
from wending.views.maps.tiles import PictureLayout, block_name


def verify(campaign: Campaign) -> None:
    """Raises `Damaged` unless every page of the file is sound, and every picture that it names is there and whole.

    `files.refolded` has already seen to its records.
    """
    store = campaign.store
    store.verify()
    for start in range(store.checkpoint().pictures):
        store.rows("pictures", "rowid = ?", start + 1)
    records = map(store.record, range(1, store.length + 1))
    names = {name for event in _events(records) for name in _named(store, event)}
    names |= {each.handout.picture for each in campaign.shown_handouts if each.handout.picture}
    for name in names:
        # A checksum cannot show damage that came before it, in a file of the first format.
        try:
            Image.open(BytesIO(store.picture(name)), formats=("WEBP",)).load()
        except (OSError, ValueError, EOFError, Image.DecompressionBombError):
            raise Damaged(store.path, "a picture cannot be read") from None


def copy_of(path: Path, out: Path) -> None:
    """A whole copy of a campaign, even one that is being played. A damaged one is refused, and `out` must be new."""
    with files.refolded(path, {}) as campaign:
        verify(campaign)
        copy(campaign.store, campaign.store.checkpoint(), out)


def _events(records: Iterable[Record | int]) -> Iterator[Event]:
    for record in records:
        if isinstance(record, Amended):
            yield from _events(record.entries)
        elif isinstance(record, Entry):
            yield from record.events
            yield from (event for notice in record.notices for event in notice.events)


def _named(store: Store, event: Event) -> list[str]:
    """The names of the stored pictures that an event refers to."""
    if isinstance(event, HexesSet):
        return [each.patch for _, each in event.hexes if each and each.patch]
    if not (isinstance(event, SquareMapSet | PictureSet) and event.picture):
        return []
    try:
        layout = json.decode(store.picture(event.picture), type=PictureLayout)
    except DecodeError:
        raise Damaged(store.path, "a picture cannot be read") from None
    return [block_name(event.picture, block) for block in covered((0, 0), layout.across, layout.down)]
