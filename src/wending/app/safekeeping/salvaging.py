"""Making a campaign again when its file is too damaged to open, and so nothing of it is in memory."""

from contextlib import suppress
from pathlib import Path

from msgspec import json

from wending.app import files
from wending.app.safekeeping import backups
from wending.app.safekeeping.recovery import Losses, blanks, restate
from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import FIRST_MORNING
from wending.engine.model.world import World
from wending.engine.rules.command import Command
from wending.journal.records import Entry, Record, Undone
from wending.journal.restating import RESTATE
from wending.journal.storage.database import Row, filling, write
from wending.journal.storage.disk import drafted
from wending.journal.storage.faults import BadFile, Unreadable
from wending.journal.storage.manifest import Manifest
from wending.journal.storage.reader import Reader
from wending.journal.storage.salvage import agrees, extend, gather, readers, sound_records

_LOST = Notice(text="Something that happened here was lost when the campaign's file was damaged.")


def salvage(path: Path, series: str, out: Path) -> Losses:
    """Make a new file from a campaign's newest backup, the records kept since, and what is whole in its own file."""
    manifest, kept = Manifest(), [each.file for each in backups.listed(series)]
    for backup in readers(kept):
        if agrees(manifest, backup) and extend(manifest, backup):
            break
    for incremental in readers([backups.incremental_file(series)]):
        if agrees(manifest, incremental):
            extend(manifest, incremental)
    is_whole, later = False, list[Row]()
    for damaged in readers([path]):
        if agrees(manifest, damaged):
            is_whole = extend(manifest, damaged)
            later = _bridged(damaged, len(manifest.checksums) + 1)
    if not manifest.checksums:
        raise Unreadable(f"{path.name} cannot be recovered: its beginning is damaged, and it has no backup.")
    with drafted(out) as draft:
        with filling(draft) as db:
            gaps = gather(manifest, readers([path, *kept, backups.incremental_file(series)]), db)
            write(db, "pictures", blanks(gaps.pictures))
        if later:
            _carry_on(draft, later)
    return Losses(acts=not is_whole, pictures=bool(gaps.pictures))


def _bridged(source: Reader, start: int) -> list[Row]:
    """The whole records from a position on, with an entry that says so in place of each damaged one among them."""
    sound: dict[int, bytes] = {}
    with suppress(BadFile):
        sound = dict(sound_records(source, range(start, source.checkpoint().records + 1)))
    positions = range(start, max(sound, default=0) + 1)
    return [(at, sound.get(at) or json.encode(_stand_in(at, sound.get(at + 1)))) for at in positions]


def _stand_in(position: int, following: bytes | None) -> Entry:
    """An entry for a lost record. If the next one undoes an act, the lost one was the end of that act."""
    record: Record | None = json.decode(following or b"null", type=Record | None)
    act = record.act if isinstance(record, Undone) else f"lost {position}"
    clock = record.clock if isinstance(record, Entry) else FIRST_MORNING
    return Entry(0, act, Command(act, RESTATE), (), (), (_LOST,), None, None, clock, {})


def _carry_on(draft: Path, later: list[Row]) -> None:
    """Add the records from beyond a gap, unless they rest on what was lost in it."""
    with filling(draft) as db:
        write(db, "journal", later)
    with suppress(Unreadable):
        with files.refolded(draft, {}) as campaign:
            state, acts = campaign.state, campaign.history.timeline.acts
        if _hangs_together(state.world):
            restate(draft, state, acts)
            return
    with filling(draft) as db:
        db.execute("DELETE FROM journal WHERE position >= ?", (later[0][0],))


def _hangs_together(world: World) -> bool:
    """Whether every member and map that a group refers to exists."""
    members = {member for group in world.groups.values() for member in group.members}
    maps = {each.place.map for each in world.groups.values() if each.place}
    return members <= world.characters.keys() and maps <= world.maps.keys()
