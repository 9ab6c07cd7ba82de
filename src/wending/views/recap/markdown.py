"""A recap as Markdown."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from wending.engine.widgets.notes import Block, Paragraph, Span
from wending.views.notes.parsing import lines_of
from wending.views.notes.writing import as_markdown, escaped, quoted
from wending.views.recap.shapes import FOR_THE_GM, NOTHING_YET, Recap, RecapDay, RecapLine


def markdown(recap: Recap) -> str:
    return "\n\n".join(_blocks(recap)) + "\n"


def _plain(text: str) -> str:
    """The text on one line, with nothing that a renderer would take for markup."""
    return escaped(" ".join(text.split()))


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
    if words := _unstyled(line.aloud):
        text += f": *{_plain(words)}*"
    elif line.aloud:
        text += "\n" + indent(quoted(as_markdown(line.aloud)), "  ")
    return f"- {text}"


def _unstyled(blocks: Sequence[Block]) -> str:
    """A note's words if it is only plain paragraphs, and otherwise nothing."""
    lines = list(lines_of(blocks))
    has_style = any(span != Span(span.text, mention=span.mention) for line in lines for span in line)
    if has_style or not all(isinstance(block, Paragraph) for block in blocks):
        return ""
    return " ".join("".join(span.text for span in line) for line in lines)
