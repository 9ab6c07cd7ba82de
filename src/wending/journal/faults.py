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
    sqlite3.SQLITE_CONSTRAINT: "another program has changed it. Start Wending again",
}
"""By SQLite's result code, of which the low byte is the general kind."""


class BadFile(Exception):
    """A campaign that cannot be opened or written. The message names the file and the cause."""


class Damaged(BadFile):
    def __init__(self, path: Path, how: str) -> None:
        super().__init__(f"{path.name} is damaged: {how}. Restore a backup on the Campaigns screen.")


@contextmanager
def plainly(path: Path, doing: str) -> Iterator[None]:
    """Turns errors into `BadFile`. Players may read the message, so it leaves out the file's folder."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_NOTADB:
            raise BadFile(f"{path.name} is not a Wending campaign.") from None
        if code & 0xFF == sqlite3.SQLITE_CORRUPT:
            raise Damaged(path, "part of the file is missing or garbled") from None
        cause = _CAUSES.get(code) or _CAUSES.get(code & 0xFF) or error
        raise BadFile(f"{path.name} could not be {doing}: {cause}.") from None
    except OSError as error:
        raise BadFile(f"{path.name} could not be {doing}: {error.strerror or error}.") from None
    except (DecodeError, UnicodeDecodeError) as error:
        raise Damaged(path, "part of it cannot be read") from error
