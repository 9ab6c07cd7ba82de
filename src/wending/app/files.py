"""Making and opening campaign files."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Any

from filelock import FileLock, Timeout
from msgspec import json

from wending.app.at_home import pool_earlier_maps
from wending.app.campaign import Campaign
from wending.app.demos import demo_among, set_up
from wending.app.safekeeping import snapshots
from wending.app.safekeeping.backup_schedule import BackupSchedule
from wending.app.safekeeping.backups import BackupSource
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.rulebook import Books
from wending.journal.history import History
from wending.journal.snapshot import Snapshot
from wending.journal.storage.database import lay_out, upgrade
from wending.journal.storage.disk import drafted
from wending.journal.storage.faults import BadFile, Damaged, Unreadable
from wending.journal.storage.schema import FORMAT
from wending.journal.storage.store import Store

SUFFIX = ".wending"
PATIENCE = 2
"""Seconds to wait for another writer: long enough for a script's last command to finish."""


class InUse(BadFile):
    """A campaign that another Wending is writing to."""


def command(action: str, args: Mapping[str, Any], by: str | None = None, group: str | None = None) -> Command:
    """A command with a fresh key, and its arguments as plain data."""
    return Command(token_hex(8), action, json.decode(json.encode(args)), by, group)


def create(
    path: Path,
    books: Books,
    name: str,
    rules: Sequence[str] = (),
    settings: Mapping[str, Any] = {},
    *,
    demo: bool = False,
) -> None:
    """Make a campaign: by default, under the books that stand in. A demo is that of the first listed book with one."""
    plan = demo_among(books, rules) if demo else None
    rules = rules or [book.id for book in books.values() if book.stands_in]
    joined, prep = (plan.books, plan.script) if plan else ((), ())
    script = [("set", {"name": key, "value": value}) for key, value in settings.items()]
    commands = [command(*step) for step in (("begin", {"name": name, "books": [*rules, *joined]}), *script, *prep)]
    if not path.parent.is_dir():
        raise BadFile(f"{path} could not be made: there is no folder {path.parent}.")
    with drafted(path) as draft:
        lay_out(draft)
        with closing(Store(draft).stop_syncing()) as store:
            if plan:
                store.commit(set_up(books, History(store), plan.demo, commands), {})
            else:
                Campaign(store, books).begin(*commands)
        if demo and plan is None:
            raise Denied(f"There is no demo for {', '.join(rules)}.")


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Lock a campaign against other writers, or raise `InUse`.

    The system drops the lock when its process ends, however that happens.
    """
    lock = FileLock(f"{path.resolve()}.lock", timeout=PATIENCE, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise InUse(f"{path} is being served. Act in the browser, or stop the server first.") from None
    except OSError as error:
        raise BadFile(f"{path} cannot be changed where it is: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def opened(path: Path, books: Books, *, writing: bool) -> Iterator[Campaign]:
    """Open a campaign for the length of the block.

    There is one writer at a time, who starts with a backup if one is due. Anyone can read meanwhile.
    """
    if not writing:
        with _reading(path, books) as campaign:
            yield campaign
        return
    with _writing(path, books) as campaign:
        backup_schedule = BackupSchedule(campaign)
        if trouble := backup_schedule.trouble:
            logging.getLogger("wending").warning("%s Serve it to see what can be done.", trouble.text)
        backup_schedule.back_up_if_due()
        yield campaign


@contextmanager
def refolded(path: Path, books: Books) -> Iterator[Campaign]:
    """Open a campaign to read with no snapshot, so that every record is checked, decoded and folded."""
    with closing(_store(path)) as store:
        yield _campaign(store, books)


@contextmanager
def served(path: Path, books: Books) -> Iterator[BackupSchedule]:
    """Open a campaign for writing, and keep it backed up for as long as it is open."""
    with _writing(path, books) as campaign, BackupSchedule(campaign).watching() as backup_schedule:
        yield backup_schedule


@contextmanager
def _writing(path: Path, books: Books) -> Iterator[Campaign]:
    _store(path).close()  # What is no campaign of ours does not get a lock file put beside it.
    with sole_writer(path):
        with closing(_store(path)) as store:
            if store.format == FORMAT:
                with _resumed(store, books) as campaign:
                    pool_earlier_maps(campaign)
                    yield campaign
                return
            BackupSource.of(_campaign(store, books)).back_up_outdated()
        upgrade(path)
        with _reading(path, books) as campaign:
            pool_earlier_maps(campaign)
            yield campaign


@contextmanager
def _reading(path: Path, books: Books) -> Iterator[Campaign]:
    with closing(_store(path)) as store, _resumed(store, books) as campaign:
        yield campaign


def _resumed(store: Store, books: Books) -> AbstractContextManager[Campaign]:
    return snapshots.taking(_campaign(store, books, snapshots.latest(store.path)))


def _store(path: Path) -> Store:
    if path.is_dir():
        raise BadFile(f"{path} is a folder, not a campaign.")
    return Store(path)


def _campaign(store: Store, books: Books, snapshot: Snapshot | None = None) -> Campaign:
    try:
        campaign = Campaign(store, books, snapshot=snapshot)
    except (LookupError, StopIteration, TypeError, ValueError) as error:
        raise Damaged(store.path, "its history does not hang together") from error
    if not campaign.state.world.groups:
        raise Unreadable(f"{store.path.name} was never finished, and holds no campaign. Delete it and make it again.")
    return campaign
