"""A recap as Markdown."""

import re
from collections.abc import Iterator

from wending.views.recap.shapes import FOR_THE_GM, NOTHING_YET, Recap, RecapDay, RecapLine

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def markdown(recap: Recap) -> str:
    return "\n\n".join(_blocks(recap)) + "\n"


def _plain(text: str) -> str:
    """The text on one line, with nothing that a renderer would take for markup."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def _blocks(recap: Recap) -> Iterator[str]:
    yield f"# {_plain(recap.campaign)}: {recap.title.lower()}"
    if recap.for_gm:
        yield f"*{FOR_THE_GM}*"
    if not recap.tales:
        yield NOTHING_YET
    for tale in recap.tales:
        yield f"## {_plain(tale.name)}, {tale.span.lower()}"
        for day in tale.days:
            yield from _day(day)


def _day(day: RecapDay) -> Iterator[str]:
    yield f"### {_plain(day.title)}" + (f" ({_plain(day.aside)})" if day.aside else "")
    yield from map(_plain, day.ways)
    for section in day.sections:
        yield f"**{section.title}**"
        yield "\n".join(map(_line, section.lines))


def _line(line: RecapLine) -> str:
    text = _plain(line.text)
    if line.secret:
        text = f"(GM only) {text}"
    if aloud := _plain(line.aloud):
        text += f": *{aloud}*"
    return f"- {text}"
