"""What one server holds: a single campaign, or the shelf of them in the user's folder."""

from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path

from wending.app import files
from wending.app.forecaster import Forecaster
from wending.app.safekeeping.backups import Backup
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import Books, Preset
from wending.server.access_keys import Door
from wending.server.messages import NewCampaign
from wending.server.room import Guest, Role, Room, role_at, same
from wending.server.shelf import campaign_files, free_path, starters, stem_for


class Hall:
    """`door` holds the server's own port and invitation. A campaign is opened when its key is first shown."""

    def __init__(self, books: Books, path: Path, *, shelf: bool) -> None:
        self.books, self.folder = books, path if shelf else None
        self._rooms: dict[Path, Room] = {}
        self._closers: dict[Path, ExitStack] = {}
        self._open = ExitStack()
        self.forecaster = self._open.enter_context(closing(Forecaster()))
        self.door = Door.to(path)
        self.doors = {each: Door.to(each) for each in self._files()}
        if self.folder is None:
            self.door = self.room(path).door

    def close(self) -> None:
        self._open.close()

    def _files(self) -> list[Path]:
        return campaign_files(self.folder) if self.folder else []

    def room(self, path: Path) -> Room:
        """The campaign at this path, which is opened if need be. Raises `BadFile`."""
        if path not in self._rooms:
            with ExitStack() as closer:
                keeper = closer.enter_context(files.served(path, self.books))
                door = self.doors[path] = self._door_to(path, keeper.campaign.history.acts[0].id)
                self._rooms[path] = Room(keeper, door)
                self._closers[path] = self._open.enter_context(closer.pop_all())
        return self._rooms[path]

    def _door_to(self, path: Path, identity: str) -> Door:
        door = self.door if self.door.path == str(path.resolve()) else Door.to(path)
        if door.campaign != identity:
            door = Door(door.path, port=door.port)
            with door.changing():
                door.campaign = identity
        door.port, door.nearby = self.door.port, self.door.nearby
        with suppress(OSError):  # The keys are saved already, and a full disk should not keep the GM out.
            door.save()
        return door

    def open_chosen(self, path: Path, copied: float | None = None) -> Door:
        """Open a file that the GM has just had made. They are warned only of play that was in no backup yet."""
        room = self.room(path)
        if not room.keeper.rescued:
            room.keeper.keep_file()
        if copied:
            with room.door.changing():
                room.door.copied = copied
        return room.door

    def shut(self, path: Path) -> None:
        """Close a campaign, if it is open. Its screens then connect again."""
        if room := self._rooms.pop(path, None):
            room.is_shut = True
            room.campaign.publish()
            self._closers.pop(path).close()

    @property
    def changes(self) -> int:
        """A number that grows as any open campaign is played."""
        return sum(room.campaign.store.length for room in self._rooms.values())

    def announce_trouble(self) -> None:
        """Bring each GM's screen up to date with what has been found wrong with their file."""
        for room in self._rooms.values():
            room.announce_trouble()

    def roles(self, key: str) -> set[Role]:
        """All that a key's holder is. No campaign is opened to find out."""
        for door in self.doors.values():
            if found := role_at(door, key):
                return {"gm", "owner"} if same(door.gm, key) else {found[0]}
        return {"host"} if self.folder and same(self.door.gm, key) else set()

    def path_for(self, key: str) -> Path | None:
        """The campaign that a key is for, which is not opened."""
        return next((path for path, door in self.doors.items() if role_at(door, key)), None)

    def guest(self, key: str) -> Guest | None:
        path = self.path_for(key)
        if path is None:
            return None
        room = self.room(path)
        found = role_at(room.door, key)  # Opening it may have shown the file to be another campaign, with new keys.
        return Guest(room, *found) if found else None

    def path_of(self, id: str) -> Path:
        """The campaign on the shelf that has this id."""
        path = next((path for path in self._files() if path.name == id), None)
        if path is None:
            raise Denied("That campaign is no longer in the folder.")
        return path

    def make(self, wish: NewCampaign) -> Room:
        starter = next((each for each in starters(self.books) if each.id == wish.starter), None)
        if starter is None or self.folder is None:
            raise Denied("Choose one of the games on offer.")
        name = wish.name.strip() or (starter.demo if wish.demo else None)
        if not name:
            raise Denied("Give the campaign a name.")
        path = self.free_path(self.folder, stem_for(name))
        preset = next(
            (each for book in self.books.values() for each in book.each(Preset) if each.id == starter.id), None
        )
        rules = [id for id in preset.books if id in self.books] if preset else [starter.id]
        files.create(path, self.books, name, rules, preset.settings if preset else {}, demo=wish.demo)
        return self.room(path)

    def path_to_restore(self, backup: Backup) -> Path:
        """On the shelf, or else beside the campaign. It has the campaign's own name only if that is gone."""
        source = Path(backup.source)
        folder, stem = self.folder or source.parent, stem_for(source.stem)
        own = self.free_path(folder, stem)
        if own.stem == stem and not source.exists():
            return own
        return self.free_path(folder, f"{stem} (as of {datetime.fromtimestamp(backup.taken):%Y-%m-%d %H.%M})")

    def free_path(self, folder: Path, stem: str) -> Path:
        """A path for a new campaign. One that was deleted while open keeps its name until the server stops."""
        return free_path(folder, stem, {path.resolve() for path in self._rooms})
