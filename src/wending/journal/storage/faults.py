"""What can go wrong with a campaign's file, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import DecodeError

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Make some room, and try again",
    sqlite3.SQLITE_IOERR: "the disk is full, unplugged or failing. See to it, and try again",
    sqlite3.SQLITE_READONLY: "it is read-only. Allow changes to it and its folder, and start Wending again",
    sqlite3.SQLITE_READONLY_DBMOVED: "it was moved or deleted while open. Put it back, or restore a backup",
    sqlite3.SQLITE_CANTOPEN: "Wending may not use it or its folder, or the disk is full",
    sqlite3.SQLITE_BUSY: "another program is using it. Try again",
}
"""What to tell the user, by SQLite's result code, of which the low byte is the general kind."""


class BadFile(Exception):
    """A campaign that cannot be opened or written. The message names the file and the cause."""


class Unreadable(BadFile):
    """A file that holds no whole campaign, so that trying again will not help."""


class Damaged(Unreadable):
    """A campaign of which some part is not as it was saved. `cause` says so without the advice."""

    def __init__(self, path: Path, how: str) -> None:
        self.cause = f"{path.name} is damaged: {how}."
        super().__init__(f"{self.cause} Recover it, or restore a backup, on the Campaigns screen.")


class Displaced(BadFile):
    """An open campaign whose file is `gone`, or is no longer the one that Wending left."""

    def __init__(self, path: Path, *, gone: bool) -> None:
        what = f"{path.name} has been {'moved or deleted' if gone else 'replaced or changed by another program'}"
        self.cause = f"{what}."
        super().__init__(f"{what}, so nothing was changed. The GM can recover it on their screen.")


@contextmanager
def file_errors(path: Path, doing: str) -> Iterator[None]:
    """Turn the block's errors into `BadFile`, which says that the file could not be `doing`, such as "read".

    Players may read the message, so it leaves out the file's folder.
    """
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_NOTADB:
            raise Unreadable(f"{path.name} is not a Wending campaign.") from None
        if code & 0xFF == sqlite3.SQLITE_CORRUPT:
            raise Damaged(path, "part of the file is missing or garbled") from None
        cause = _CAUSES.get(code) or _CAUSES.get(code & 0xFF) or error
        raise BadFile(f"{path.name} could not be {doing}: {cause}.") from None
    except OSError as error:
        raise BadFile(f"{path.name} could not be {doing}: {error.strerror or error}.") from None
    except (DecodeError, UnicodeDecodeError) as error:
        raise Damaged(path, "part of it cannot be read") from error
