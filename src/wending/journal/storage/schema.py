"""The tables of a campaign's file, as the steps that lead from one format to the next.

A step that has been released is never changed. A new one also needs its campaigns in `tests/saves`.
"""

import sqlite3
from collections.abc import Callable
from zlib import crc32

APPLICATION = int.from_bytes(b"Wend")


def checksum(key: int | str, content: bytes) -> int:
    """A row's checksum. It covers the key too, so that a row in the wrong place is found out."""
    return crc32(content, crc32(str(key).encode()))


def _make_tables(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION}")
    db.execute("CREATE TABLE journal (position INTEGER PRIMARY KEY, record BLOB NOT NULL)")
    db.execute("CREATE TABLE beside (name TEXT PRIMARY KEY, value BLOB NOT NULL)")
    db.execute("CREATE TABLE pictures (hash TEXT PRIMARY KEY, content BLOB NOT NULL)")


def _add_checksums(db: sqlite3.Connection) -> None:
    db.create_function("checksum", 2, checksum, deterministic=True)
    for table, row in (("journal", "position, record"), ("beside", "name, value"), ("pictures", "hash, content")):
        db.execute(f"ALTER TABLE {table} ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0")
        db.execute(f"UPDATE {table} SET checksum = checksum({row})")


def _allow_acts_from_home(_: sqlite3.Connection) -> None:
    """Change no table. An undo now passes over acts from home, so an older Wending would take back the wrong act."""


STEPS: list[Callable[[sqlite3.Connection], None]] = [_make_tables, _add_checksums, _allow_acts_from_home]
"""The migrations. Each takes a file from the format that is its index to the next. An empty file is in format 0."""

FORMAT = len(STEPS)


def format_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection) -> None:
    """Bring a file up to today's format.

    Each step is one transaction with its new number, so whatever stops it leaves a whole file in the format before.
    """
    for version in range(format_of(db), len(STEPS)):
        with db:
            db.execute("BEGIN IMMEDIATE")
            STEPS[version](db)
            db.execute(f"PRAGMA user_version = {version + 1}")
