"""Writing a file so that a kill or a power cut leaves either all of it or none."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from zlib import crc32

from wending.journal.storage.faults import BadFile, file_errors

if sys.platform == "darwin":
    import fcntl


@contextmanager
def drafted(out: Path) -> Iterator[Path]:
    """An empty file to fill, which takes the free name `out` only once all of it is on disk. Raises `BadFile`."""
    with file_errors(out, "written"):
        _make_way(out)
        with _draft_of(out) as draft:
            yield draft
            _make_way(out)  # Again, as filling it may have taken a while.


def overwrite(out: Path, content: bytes) -> None:
    """Write one of Wending's own small files. If that raises `OSError`, the file is as it was."""
    with _draft_of(out) as draft:
        draft.write_bytes(content)


@contextmanager
def _draft_of(out: Path) -> Iterator[Path]:
    """An empty file that replaces `out` once it is filled.

    It has the same name, for the sake of messages, in a hidden folder that a retry clears after a kill.
    """
    prefix = f".{crc32(os.fsencode(out.name)):08x}"
    remove_drafts(out.parent, prefix)
    folder = out.parent / f"{prefix}.{token_hex(4)}.draft"
    folder.mkdir()
    try:
        draft = folder / out.name
        draft.touch()
        yield draft
        with draft.open("rb+") as stream:
            _flush(stream.fileno())
        rename(draft, out)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def remove_drafts(folder: Path, prefix: str = ".") -> None:
    """Delete the unfinished drafts in a folder."""
    for draft in folder.glob(f"{prefix}*.draft"):
        shutil.rmtree(draft, ignore_errors=True)


def _make_way(out: Path) -> None:
    if os.path.lexists(out):
        raise BadFile(f"{out} already exists, and Wending never overwrites a file.")
    # SQLite would play the crash journal of a deleted namesake into the new file.
    Path(f"{out}-journal").unlink(missing_ok=True)


def rename(old: Path, new: Path) -> None:
    """Give a file another name, which is on disk when this returns."""
    old.replace(new)
    _flush_folder(new.parent)


def make_folder(folder: Path) -> None:
    """Make a folder that only its owner can read, and any above it that are missing, all of them on disk."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for each in missing:
        _flush_folder(each.parent)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and some network drives cannot flush one.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's own cache. A network drive has no fuller flush.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
