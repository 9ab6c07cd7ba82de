"""A folder of notes, such as an Obsidian vault, which always arrives here as a zip."""

import io
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile

from wending.formats.imported import Unreadable
from wending.formats.left_out import listed
from wending.formats.pages import page_of, spreadsheet
from wending.formats.pages.blocks import Page
from wending.formats.source import Source

MOST_NOTES = 5000
MOST_BYTES = 16 * 2**20
"""Of all the notes together."""

NOTE_ENDINGS = (".md", ".markdown", ".txt", ".csv", ".tsv", ".html", ".htm", ".xlsx", ".ods")

TOO_MUCH = f"a folder has at most {MOST_NOTES:,} notes, of {MOST_BYTES // 2**20} MB in all"


class Note(NamedTuple):
    path: str
    source: Source
    page: Page


class Folder(NamedTuple):
    """A folder's notes, and report lines on its other files and on any encoding that was assumed."""

    notes: tuple[Note, ...]
    skipped: tuple[str, ...]


def is_one(source: Source) -> bool:
    return source.is_zip and not spreadsheet.is_one(source)


def is_hidden(path: str) -> bool:
    """Whether a file is one that programs keep for themselves, as in `.obsidian` or `.trash`."""
    return any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(path).parts if part != "..")


def is_note(path: str) -> bool:
    return path.casefold().endswith(NOTE_ENDINGS) and not is_hidden(path)


def packed(name: str, files: Iterable[tuple[str, bytes]], encoding: str = "") -> Source:
    """The files of a folder, each after its path, as a zip."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for path, each in dict(files).items():
            archive.writestr(path or "Untitled", each)
    return Source(content.getvalue(), f"{name}.zip", encoding)


@lru_cache(maxsize=1)
def opened(source: Source) -> Folder:
    """The folder in a zip. Raises `Unreadable` if any note cannot be read, so that nothing comes in by halves."""
    try:
        with ZipFile(io.BytesIO(source.content)) as archive:
            files = {each.filename.replace("\\", "/"): each for each in archive.infolist() if not each.is_dir()}
            paths = sorted(filter(is_note, files), key=_in_counting_order)
            if len(paths) > MOST_NOTES or sum(files[path].file_size for path in paths) > MOST_BYTES:
                raise source.refusal(TOO_MUCH)
            contents = {path: archive.read(files[path]) for path in paths}
    except Unreadable:
        raise
    except spreadsheet.ZIP_ERRORS:
        raise source.refusal("it is a zip or a spreadsheet that is damaged, or has a password") from None
    sources = {path: Source(each, PurePosixPath(path).name, source.encoding) for path, each in contents.items()}
    notes = tuple(Note(path, each, page_of(each)) for path, each in sources.items() if each.content.strip())
    if not notes:
        raise source.refusal("it has no notes in it: no Markdown, text, CSV or spreadsheet")
    others = [path for path in files if not (is_note(path) or is_hidden(path))]
    doubts = [f"{note.path}: {doubt}" for note in notes for doubt in note.source.doubts]
    return Folder(notes, (*listed("Files that are not notes", others), *doubts))


def doubts_of(source: Source) -> tuple[str, ...]:
    """The report lines that a file or a folder gets, whatever it is imported as."""
    return opened(source).skipped if is_one(source) else source.doubts


def encoding_of(source: Source) -> str:
    """The encoding of a file, or of the first of a folder's notes, that is not Unicode. Otherwise ""."""
    sources = [note.source for note in opened(source).notes] if is_one(source) else [source]
    return next((each.encoding_used for each in sources if each.encoding_used), "")


def _in_counting_order(path: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(6), path.casefold())
