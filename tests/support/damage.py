"""Damaging a campaign's file, and opening it afterwards."""

import sqlite3
from contextlib import closing

import pytest

from wending.app import files


def tamper(path, statement):
    """Run an SQL statement on a campaign's file."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def state_in(path):
    with files.opened(path, {}, writing=False) as campaign:
        return campaign.state


def on_disk(game):
    with files.opened(game.path, game.books, writing=False) as campaign:
        return campaign.state


def in_place(path, other):
    path.write_bytes(other.read_bytes())


def by_rename(path, other):
    other.replace(path)


def emptied(path, other):
    path.write_bytes(b"")


def deleted(path, other):
    path.unlink()


def moved(path, other):
    path.rename(path.with_name("elsewhere.wending"))


MISHAPS = [in_place, by_rename, emptied, deleted, moved]


def befall(mishap, path, other):
    """Let one of the `MISHAPS` happen to a file, or skip the test where the system forbids it."""
    try:
        mishap(path, other)
    except PermissionError:
        pytest.skip("Windows lets nobody rename or delete a file that is open.")
