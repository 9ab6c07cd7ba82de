"""Reading the file or the folder that is to be imported."""

from pathlib import Path

from wending.cli.program import typed
from wending.engine.rules.command import Denied
from wending.formats.pages import folder
from wending.formats.source import MOST_BYTES, Source, encoding_called

_MOST_FILES = 50_000


def read_source(path: Path, encoding: str = "") -> Source:
    """The file at a path. A folder is read as a zip of its notes. Raises `Denied`."""
    try:
        if path.is_dir():
            return _folder(path, encoding_called(encoding))
        with path.open("rb") as stream:
            return Source(stream.read(MOST_BYTES + 1), typed(path.name), encoding_called(encoding))
    except OSError as error:
        raise Denied(f"{error.filename or path} could not be read: {error.strerror}.") from None


def _folder(root: Path, encoding: str) -> Source:
    """A folder as a zip. Files that are not notes are named in it, for the report, but are not read."""
    files: list[tuple[str, bytes]] = []
    size = 0
    for count, path in enumerate(root.rglob("*")):
        name = typed(path.relative_to(root).as_posix())
        wanted = folder.is_note(name) and path.is_file()
        size += path.stat().st_size if wanted else 0
        if size > folder.MOST_BYTES or count > _MOST_FILES:
            raise Denied(f"Cannot import {root}: {folder.TOO_MUCH}, among {_MOST_FILES:,} files at most.")
        if path.is_file() and not folder.is_hidden(name):
            files.append((name, path.read_bytes() if wanted else b""))
    return folder.packed(typed(root.resolve().name), files, encoding)
