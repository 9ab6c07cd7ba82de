"""Telling a sentence that only reached another audience from one for something that happened again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wending.engine.knowledge.state import Notice


def without_echoes(notices: Iterable[Notice]) -> Iterator[Notice]:
    """One entry's notices, with the text left out of each that only repeats a sentence for another audience.

    A sentence is kept as often as any one audience was told it, since that is how often it happened.
    """
    told: dict[tuple[str, tuple[str, ...]], int] = defaultdict(int)
    kept: dict[tuple[str, bool], int] = defaultdict(int)
    for notice in notices:
        telling, sentence = (notice.text, notice.audience), (notice.text, bool(notice.audience))
        told[telling] += 1
        if told[telling] > kept[sentence]:
            kept[sentence] += 1
            yield notice
        else:
            yield replace(notice, text="")


def sentences_of(notices: Iterable[Notice]) -> list[str]:
    """The sentences of one entry's notices, each as often as it happened."""
    return [notice.text for notice in without_echoes(notices) if notice.text]
