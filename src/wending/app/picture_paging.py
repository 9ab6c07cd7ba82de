"""Decoding a huge picture into a file, which the system pages in and out, since Pillow can only decode it whole."""

import mmap
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from shutil import disk_usage
from tempfile import TemporaryFile
from threading import Event, Thread

from PIL import Image

from wending.app.home import home

MOST_IN_MEMORY = 32_000_000
"""The most pixels that are decoded in memory, at four bytes each."""

_MAPPED_AS = {"RGB": "RGBX", "RGBA": "RGBA"}
"""For each mode that takes four bytes a pixel, the mode with the same layout that Pillow can lay over a file."""

_RELEASE_SECONDS = 0.02


@contextmanager
def decoded(source: Image.Image) -> Iterator[Image.Image]:
    """The pixels of a picture that has just been opened, for as long as the block lasts.

    They are in a temporary file if it is a huge PNG or JPEG in full colour, and the disk has room to spare.
    """
    size = 4 * source.width * source.height
    if size <= 4 * MOST_IN_MEMORY or not _can_be_mapped(source) or not _has_room_for(2 * size):
        yield source
        return
    # Not in the system's folder for temporary files, which is often in memory.
    with TemporaryFile(dir=home()) as file:
        file.truncate(size)
        pages, mode = mmap.mmap(file.fileno(), size), _MAPPED_AS[source.mode]
        mapped = Image.frombuffer(mode, source.size, memoryview(pages), "raw", mode, 0, 1)  # type: ignore[arg-type]
        with _releasing(pages):
            source.im = mapped.im  # Pillow decodes into the pixels that an image already has.
            source.load()
            mapped.getexif().update(source.getexif())
            yield mapped


def _can_be_mapped(source: Image.Image) -> bool:
    return source.format in ("PNG", "JPEG") and source.mode in _MAPPED_AS and "transparency" not in source.info


def _has_room_for(size: int) -> bool:
    return home().is_dir() and disk_usage(home()).free > size


@contextmanager
def _releasing(pages: mmap.mmap) -> Iterator[None]:
    """Keep handing a file's pages back to the system, which would otherwise take them only when it ran short."""
    ended = Event()

    def release() -> None:
        if sys.platform != "win32":
            while not ended.wait(_RELEASE_SECONDS):
                pages.madvise(mmap.MADV_DONTNEED)

    releaser = Thread(target=release, daemon=True)
    releaser.start()
    try:
        yield
    finally:
        ended.set()
        releaser.join()
