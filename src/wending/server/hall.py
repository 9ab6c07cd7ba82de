"""What one server holds: a single campaign, or the shelf of them in the user's folder."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

from wending.app import files
from wending.app.backups import Backup
from wending.app.forecaster import Forecaster
from wending.app.keeper import Keeper
from wending.engine.command import Denied
from wending.engine.naming import numbered
from wending.engine.rulebook import Books, Preset
from wending.server.door import Door
from wending.server.messages import CampaignEntry, NewCampaign, Shelf, Starter
from wending.server.room import Guest, Room, role_at, same

_UNSAFE_IN_A_FILENAME = re.compile(
    r'[<>:"/\\|?*\x00-\x1f]|^[. ]+|[. ]+$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE
)
_LONGEST_STEM = 100
"""In bytes, well inside what file systems allow."""


def _stem(name: str) -> str:
    return _UNSAFE_IN_A_FILENAME.sub("_", name.encode()[:_LONGEST_STEM].decode(errors="ignore"))


class Hall:
    """`door` holds the server's own port and invitation. A campaign is opened when its key is first shown."""

    def __init__(self, books: Books, path: Path, *, shelf: bool) -> None:
        self.books, self.folder = books, path if shelf else None
        self._rooms: dict[Path, Room] = {}
        self.keepers: dict[Room, Keeper] = {}
        self._open = ExitStack()
        self.forecaster = self._open.enter_context(closing(Forecaster()))
        self.door = Door.to(path)
        self._doors = {each: Door.to(each) for each in self._files()}
        if self.folder is None:
            self.door = self.room(path).door

    def close(self) -> None:
        self._open.close()

    def _files(self) -> list[Path]:
        found = self.folder.glob(f"*{files.SUFFIX}") if self.folder else ()
        # macOS leaves a hidden `._NAME` beside each file that it copies to another kind of disk.
        return sorted(path for path in found if path.is_file() and not path.name.startswith("."))

    def room(self, path: Path) -> Room:
        if path not in self._rooms:
            keeper = self._open.enter_context(files.served(path, self.books))
            campaign = keeper.campaign
            door, identity = Door.to(path), campaign.history.acts[0].id
            if door.campaign != identity:
                door = Door(door.path, identity, port=door.port)
            door.port, door.nearby = self.door.port, self.door.nearby
            door.save()
            self._rooms[path], self._doors[path] = Room(campaign, door), door
            self.keepers[self._rooms[path]] = keeper
        return self._rooms[path]

    def is_host(self, key: str) -> bool:
        return self.folder is not None and same(self.door.gm, key)

    def guest(self, key: str) -> Guest | None:
        path = next((path for path, door in self._doors.items() if role_at(door, key)), None)
        if path is None:
            return None
        room = self.room(path)
        found = role_at(room.door, key)  # Opening it may have shown the file to be another campaign, with new keys.
        return Guest(room, *found) if found else None

    def shelf(self) -> Shelf:
        campaigns = [CampaignEntry(path.name, path.stem, path.stat().st_mtime) for path in self._files()]
        return Shelf(str(self.folder), sorted(campaigns, key=lambda each: -each.changed), list(self._starters()))

    def _starters(self) -> Iterator[Starter]:
        for book in self.books.values():
            yield from (Starter(each.id, each.title, each.plays, None) for each in book.each(Preset))
        for book in sorted(
            self.books.values(), key=lambda book: (not book.stands_in, bool(book.demo and book.demo.adds_to))
        ):
            if not book.always:
                yield Starter(book.id, book.text.title, book.text.plays, book.demo.title if book.demo else None)

    def open(self, id: str) -> Room:
        path = next((path for path in self._files() if path.name == id), None)
        if path is None:
            raise Denied("That campaign is no longer in the folder.")
        return self.room(path)

    def make(self, wish: NewCampaign) -> Room:
        starter = next((each for each in self._starters() if each.id == wish.starter), None)
        if starter is None or self.folder is None:
            raise Denied("Choose one of the games on offer.")
        name = wish.name.strip() or (starter.demo if wish.demo else None)
        if not name:
            raise Denied("Give the campaign a name.")
        path = self._free_path(self.folder, _stem(name))
        preset = next(
            (each for book in self.books.values() for each in book.each(Preset) if each.id == starter.id), None
        )
        rules = [id for id in preset.books if id in self.books] if preset else [starter.id]
        files.create(path, self.books, name, rules, preset.settings if preset else {}, demo=wish.demo)
        return self.room(path)

    def path_to_restore(self, backup: Backup) -> Path:
        """On the shelf, or else beside the campaign. It has the campaign's own name only if that is gone."""
        source = Path(backup.source)
        folder, stem = self.folder or source.parent, _stem(source.stem)
        own = self._free_path(folder, stem)
        if own.stem == stem and not source.exists():
            return own
        return self._free_path(folder, f"{stem} (as of {datetime.fromtimestamp(backup.taken):%Y-%m-%d %H.%M})")

    def _free_path(self, folder: Path, stem: str) -> Path:
        paths = (folder / f"{name}{files.SUFFIX}" for name in numbered(stem))
        # A campaign that was deleted while open keeps its name until the server stops.
        taken = {path.resolve() for path in self._rooms}
        return next(path for path in paths if not (path.exists() or path.resolve() in taken))
