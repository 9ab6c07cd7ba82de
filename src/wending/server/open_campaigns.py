"""What one server holds: a single campaign, or all of those in the user's folder."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path

from wending.app import files
from wending.app.forecaster import Forecaster
from wending.app.safekeeping.backups import Backup
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import Books
from wending.journal.gc_pause import gc_frozen
from wending.journal.storage.faults import BadFile
from wending.server.access_keys import AccessKeys, Role, role_of, same_secret
from wending.server.caller import Caller
from wending.server.campaign_folder import NewCampaign, campaign_files, free_path, stem_for
from wending.server.codes import rejoin_codes
from wending.server.served_campaign import ServedCampaign
from wending.server.service.log import LOG
from wending.server.starters import starters


class OpenCampaigns:
    """The campaigns that one server serves, each of which is opened when its key is first shown.

    `access` holds the server's own port and invitation, and `access_by_path` each campaign's keys. `folder` is None if
    only one file is served.
    """

    def __init__(self, books: Books, path: Path, *, is_folder: bool) -> None:
        self.books, self.folder = books, path if is_folder else None
        self._served: dict[Path, ServedCampaign] = {}
        self._closers: dict[Path, ExitStack] = {}
        self._exit_stack = ExitStack()
        self.forecaster = self._exit_stack.enter_context(closing(Forecaster()))
        self.access = AccessKeys.load(path)
        self.access_by_path = {each: AccessKeys.load(each) for each in self._files()}
        if self.folder is None:
            self.access = self.open(path).access

    def close(self) -> None:
        self._exit_stack.close()

    def _files(self) -> list[Path]:
        return campaign_files(self.folder) if self.folder else []

    def open(self, path: Path) -> ServedCampaign:
        """The campaign at this path, which is opened if need be. Raises `BadFile`."""
        if path not in self._served:
            with ExitStack() as closer:
                backup_schedule = closer.enter_context(files.served(path, self.books))
                closer.enter_context(gc_frozen())
                access = self.access_by_path[path] = self._access_for(path, backup_schedule.campaign.history.acts[0].id)
                self._served[path] = ServedCampaign(backup_schedule, access)
                self._closers[path] = self._exit_stack.enter_context(closer.pop_all())
        return self._served[path]

    def _access_for(self, path: Path, identity: str) -> AccessKeys:
        """A campaign's access keys, which are new if the file at this path is now another campaign."""
        access = self.access if self.access.path == str(path.resolve()) else AccessKeys.load(path)
        if access.campaign != identity:
            access = AccessKeys(access.path, port=access.port)
            with access.changing():
                access.campaign = identity
        access.port, access.nearby = self.access.port, self.access.nearby
        with suppress(OSError):  # The keys are saved already, and a full disk should not keep the GM out.
            access.save()
        return access

    def open_chosen(self, path: Path, copied: float | None = None) -> AccessKeys:
        """Open a file that the GM has just had made. They are warned only of play that was in no backup yet."""
        served = self.open(path)
        if not served.backup_schedule.rescued:
            served.backup_schedule.keep_file()
        if copied:
            with served.access.changing():
                served.access.copied = copied
        return served.access

    def shut(self, path: Path) -> None:
        """Close a campaign, if it is open. Its screens then connect again."""
        if served := self._served.pop(path, None):
            served.is_shut = True
            served.campaign.publish()
            self._closers.pop(path).close()

    @property
    def served(self) -> list[ServedCampaign]:
        """The campaigns that are open."""
        return [*self._served.values()]

    def secrets(self) -> Iterator[str]:
        """Every key and code that now lets anyone in, and every webhook's token. Any thread may ask."""
        for access in (self.access, *self.access_by_path.values()):
            yield from (access.gm, access.join, access.screen, *(each.key for each in access.second_gms))
            if access.webhook:
                yield access.webhook.token
            for seat in access.seats:
                yield from (seat.key, *rejoin_codes(seat))

    @property
    def changes(self) -> int:
        """A number that grows as any open campaign is played."""
        return sum(served.campaign.store.length for served in self._served.values())

    def announce_trouble(self) -> None:
        """Bring each GM's screen up to date with what has been found wrong with their file."""
        for served in self._served.values():
            served.announce_trouble()

    def open_those_that_post(self) -> None:
        """Open each campaign that has a webhook, since its reminders fall due whether or not anyone visits."""
        for path in [path for path, access in self.access_by_path.items() if access.webhook]:
            try:
                self.open(path)
            except BadFile as error:
                LOG.warning("A campaign that posts to Discord did not open. %s", error)

    def roles(self, key: str) -> set[Role]:
        """Every role that a key's holder has. No campaign is opened to find out."""
        for access in self.access_by_path.values():
            if found := role_of(access, key):
                return {"gm", "owner"} if same_secret(access.gm, key) else {found[0]}
        return {"host"} if self.folder and same_secret(self.access.gm, key) else set()

    def path_for(self, key: str) -> Path | None:
        """The campaign that a key is for, which is not opened."""
        return next((path for path, access in self.access_by_path.items() if role_of(access, key)), None)

    def caller(self, key: str) -> Caller | None:
        """The holder of a campaign's key, or None if it is no such key. The campaign is opened if need be."""
        path = self.path_for(key)
        if path is None:
            return None
        served = self.open(path)
        found = role_of(served.access, key)  # Opening it may have shown the file to be another campaign, with new keys.
        return Caller(served, *found) if found else None

    def path_of(self, id: str) -> Path:
        """The campaign in the folder that has this id."""
        path = next((path for path in self._files() if path.name == id), None)
        if path is None:
            raise Denied("That campaign is no longer in the folder.")
        return path

    def make(self, request: NewCampaign) -> ServedCampaign:
        """Make a new campaign in the folder, and open it."""
        starter = next((each for each in starters(self.books) if each.id == request.starter), None)
        if starter is None or self.folder is None:
            raise Denied("Choose one of the games on offer.")
        name = request.name.strip() or (starter.demo if request.demo else None)
        if not name:
            raise Denied("Give the campaign a name.")
        path = self.free_path(self.folder, stem_for(name))
        files.create(path, self.books, name, [starter.id], demo=request.demo)
        return self.open(path)

    def path_to_restore(self, backup: Backup) -> Path:
        """A path to restore a backup to: in the folder, or else beside the campaign.

        It has the campaign's own name only if that is gone.
        """
        source = Path(backup.source)
        folder, stem = self.folder or source.parent, stem_for(source.stem)
        own = self.free_path(folder, stem)
        if own.stem == stem and not source.exists():
            return own
        return self.free_path(folder, f"{stem} (as of {datetime.fromtimestamp(backup.taken):%Y-%m-%d %H.%M})")

    def free_path(self, folder: Path, stem: str) -> Path:
        """A path for a new campaign. One that was deleted while open keeps its name until the server stops."""
        return free_path(folder, stem, {path.resolve() for path in self._served})
