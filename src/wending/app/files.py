"""Making and opening campaign files."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Any

from filelock import FileLock, Timeout
from msgspec import json

from wending.app.campaign import Campaign
from wending.app.demos import demo_among, set_up
from wending.engine.command import Command, Denied
from wending.engine.rulebook import Books
from wending.journal.store import BadFile, Store

SUFFIX = ".wending"
PATIENCE = 2
"""Seconds to wait for another writer: long enough for a script's last command to finish."""


class InUse(BadFile):
    """Another Wending is writing to it."""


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
    staged = demo_among(books, rules) if demo else None
    rules = rules or [book.id for book in books.values() if book.stands_in]
    joined, prep = (staged.books, staged.script) if staged else ((), ())
    script = [("set", {"name": key, "value": value}) for key, value in settings.items()]
    commands = [command(*step) for step in (("begin", {"name": name, "books": [*rules, *joined]}), *script, *prep)]
    if not path.parent.is_dir():
        raise BadFile(f"{path} could not be made: there is no folder {path.parent}.")
    store = Store.create(path)
    try:
        with closing(store):
            if staged:
                store.commit(set_up(books, staged.demo, commands), {})
            else:
                Campaign(store, books).begin(*commands)
            if demo and staged is None:
                raise Denied(f"There is no demo for {', '.join(rules)}.")
    except BaseException:
        path.unlink()
        raise


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """The system drops the lock when its process ends, however that happens."""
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
    """There is one writer at a time. Anyone can read meanwhile."""
    if path.is_dir():
        raise BadFile(f"{path} is a folder, not a campaign.")
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(path)))
        if writing:
            stack.enter_context(sole_writer(path))
        campaign = Campaign(store, books)
        if not campaign.state.world.groups:
            raise BadFile(f"{path} was never finished, and holds no campaign. Delete it and make it again.")
        yield campaign
