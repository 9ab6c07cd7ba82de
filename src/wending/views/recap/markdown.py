"""A recap as Markdown."""

from collections.abc import Iterator

from wending.views.notes.writing import as_markdown, escaped, quoted
from wending.views.recap.shapes import FOR_THE_GM, NOTHING_YET, Passage, Recap, RecapDay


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
            yield f"### {_plain(day.title)}" + (f" ({_plain(day.aside)})" if day.aside else "")
            for passage in day.story:
                yield from _passage(passage)
        yield "### Ledger"
        yield "\n".join(map(_ledger_line, tale.days))


def _passage(passage: Passage) -> Iterator[str]:
    text = _plain(" ".join(passage.sentences))
    yield f"(GM only) {text}" if passage.secret else text
    if passage.aloud:
        yield quoted(as_markdown(passage.aloud))


def _ledger_line(day: RecapDay) -> str:
    entries = [*(f"{way}." for way in day.ways), *(line for section in day.sections for line in section.lines)]
    return f"- {_plain(day.title)}: {_plain(' '.join(entries))}"
