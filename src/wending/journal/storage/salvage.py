"""Picking the sound rows out of damaged files and backups."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from wending.journal.storage.database import Row, write
from wending.journal.storage.faults import BadFile
from wending.journal.storage.ledger import Ledger
from wending.journal.storage.reader import Reader
from wending.journal.storage.schema import checksum


class Gaps(NamedTuple):
    """What no source had whole: records by position, and pictures by name."""

    records: set[int]
    pictures: set[str]


def readers(paths: Iterable[Path]) -> Iterator[Reader]:
    """Each of these files that can be opened. One is closed when the next is asked for."""
    for path in paths:
        with suppress(BadFile), closing(Reader(path)) as reader:
            yield reader


def sound_records(source: Reader, positions: Iterable[int]) -> Iterator[Row]:
    """Those of these records that the source has whole."""
    for position in positions:
        with suppress(BadFile):
            yield from source.rows("journal", "position = ?", position)


def gather(ledger: Ledger, sources: Iterable[Reader], db: sqlite3.Connection) -> Gaps:
    """Fill a new file with the campaign that a ledger describes, taking each row from the first source that has it."""
    write(db, "beside", ledger.beside.items())
    write(db, "journal", ledger.records.items())
    write(db, "pictures", ledger.pictures.items())
    gaps = Gaps(set(range(1, len(ledger.checksums) + 1)) - ledger.records.keys(), set())
    pictures = set(ledger.pictures)
    for source in sources:
        if any(not ledger.has(1, checksum(*first)) for first in sound_records(source, [1])):
            continue  # It is another campaign.
        for position, content in sound_records(source, sorted(gaps.records)):
            if ledger.has(position, checksum(position, content)):
                write(db, "journal", [(position, content)])
                gaps.records.remove(position)
        for name in _picture_names(source):
            if name not in pictures:
                gaps.pictures.add(name)
                with suppress(BadFile):
                    write(db, "pictures", [(name, source.picture(name))])
                    pictures.add(name)
    return Gaps(gaps.records, gaps.pictures - pictures)


def _picture_names(source: Reader) -> Sequence[str]:
    try:
        return source.picture_names()
    except BadFile:
        return []


def agrees(ledger: Ledger, source: Reader) -> bool:
    """Whether every whole record that a source shares with a ledger is the same. If not, it took another course."""
    shared = sound_records(source, range(1, len(ledger.checksums) + 1))
    return all(ledger.has(position, checksum(position, content)) for position, content in shared)


def extend(ledger: Ledger, source: Reader) -> bool:
    """Add to a ledger the whole records with which a source carries on from it. True if it then ends as that does."""
    while rows := [*sound_records(source, [len(ledger.checksums) + 1])]:
        ledger.count(rows)
        ledger.beside = {}  # What waited then may have been done since.
    with suppress(BadFile):
        if (moment := source.moment()).records == len(ledger.checksums):
            ledger.beside = dict(moment.beside)
            return True
    return False
