"""Picking the sound rows out of damaged files and backups."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from wending.journal.storage.club_rows import CLUB, parted, revision_of
from wending.journal.storage.database import Row, write
from wending.journal.storage.faults import BadFile
from wending.journal.storage.manifest import Manifest
from wending.journal.storage.reader import Reader
from wending.journal.storage.schema import checksum


class Gaps(NamedTuple):
    """The rows that no source had whole: records by position, and pictures by name."""

    records: set[int]
    pictures: set[str]


def readers(paths: Iterable[Path]) -> Iterator[Reader]:
    """Open each of these files in turn, passing over any that will not open.

    One is closed when the next is asked for.
    """
    for path in paths:
        with suppress(BadFile), closing(Reader(path)) as reader:
            yield reader


def sound_records(source: Reader, positions: Iterable[int]) -> Iterator[Row]:
    """The records at these positions that the source has whole."""
    for position in positions:
        with suppress(BadFile):
            yield from source.rows("journal", "position = ?", position)


def gather(manifest: Manifest, sources: Iterable[Reader], db: sqlite3.Connection) -> Gaps:
    """Fill a new file with the campaign that a manifest lists, taking each row from the first source that has it."""
    write(db, "beside", manifest.rows_beside())
    write(db, "journal", manifest.records.items())
    write(db, "pictures", manifest.pictures.items())
    gaps = Gaps(set(range(1, len(manifest.checksums) + 1)) - manifest.records.keys(), set())
    pictures = set(manifest.pictures)
    for source in sources:
        if any(not manifest.has(1, checksum(*first)) for first in sound_records(source, [1])):
            continue  # It is another campaign.
        for position, content in sound_records(source, sorted(gaps.records)):
            if manifest.has(position, checksum(position, content)):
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


def _sound_club_rows(source: Reader) -> dict[str, bytes]:
    rows: dict[str, bytes] = {}
    with suppress(BadFile):
        for name in source.names_beside():
            if name.startswith(CLUB):
                with suppress(BadFile):
                    rows.update(source.rows("beside", "name = ?", name))
    return rows


def agrees(manifest: Manifest, source: Reader) -> bool:
    """Whether every whole record that a source shares with a manifest is the same, so that they are of one history."""
    shared = sound_records(source, range(1, len(manifest.checksums) + 1))
    return all(manifest.has(position, checksum(position, content)) for position, content in shared)


def extend(manifest: Manifest, source: Reader) -> bool:
    """Add to a manifest the whole records with which a source carries on from it, and any later rows of the club.

    Gives True if the manifest then ends where the source does.
    """
    club = _sound_club_rows(source)
    if revision_of(club).number >= manifest.club_revision.number:
        manifest.club = {**manifest.club, **club}
    while rows := [*sound_records(source, [len(manifest.checksums) + 1])]:
        manifest.count(rows)
        manifest.beside = {}  # What waited then may have been done since.
    with suppress(BadFile):
        checkpoint = source.checkpoint()
        if checkpoint.records == len(manifest.checksums):
            manifest.beside, _ = parted(dict(checkpoint.beside))
            return True
    return False
