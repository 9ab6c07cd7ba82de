"""A procedure's sentences with their blanks filled in, as the manual and the command line print them."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from wending.content.procedure.paths import spelt_out
from wending.content.procedure.shape import Procedure
from wending.views.procedure.chapters import chapters
from wending.views.procedure.shapes import Blank, Clause, FormLine
from wending.views.procedure.spot import Form

RULING = "†"
"""What follows a sentence or a number that is our ruling, and not from the game's book."""


class Passage(Struct, frozen=True):
    """Some sentences, and then any table, whose first row has its headings. One about a named thing has a `title`."""

    title: str
    sentences: list[str]
    table: list[list[str]]


class PrintedChapter(Struct, frozen=True):
    """One part of a procedure, under the `key` that a file has for it."""

    key: str
    title: str
    passages: list[Passage]


def printed(procedure: Procedure) -> list[PrintedChapter]:
    """Each part of a procedure that has anything to say. Whatever the form would fold away is left out."""
    form = Form(procedure, {})
    parts = [(str(form.paths[each.id][0]), each) for each in chapters(form)]
    rulings = [f"{each}." for each in procedure.rulings]
    ours = {id for id, path in form.paths.items() if f"{spelt_out(procedure, path)}.".startswith(tuple(rulings))}
    read = (PrintedChapter(key, _words(each.parts), [*_passages(each.under, ours)]) for key, each in parts)
    return [chapter for chapter in read if chapter.passages and chapter.key in procedure.__struct_fields__]


def _passages(lines: Iterable[FormLine], ours: set[str], title: str = "") -> Iterator[Passage]:
    sentences: list[str] = []
    for line in lines:
        if line.folded:
            continue
        if line.layout == "box":
            if sentences:
                yield Passage(title, sentences, [])
            sentences = []
            yield from _passages(line.under, ours, _words(line.parts))
        elif table := _table(line, ours):
            yield Passage(title, sentences, table)
            title, sentences = "", []
        elif sentence := _sentence(line):
            stop = "" if sentence.endswith((".", "!", "?", ":")) else "."
            sentences.append(sentence + stop + (RULING if _has_a_ruling(line, ours) else ""))
    if sentences:
        yield Passage(title, sentences, [])


def _has_a_ruling(line: FormLine, ours: set[str]) -> bool:
    """Whether any of what a line says is a ruling, the lines that run on from it included."""
    if line.id in ours or any(each.id in ours for each in line.blanks):
        return True
    return any(_has_a_ruling(each, ours) for each in line.under if _sentence(each))


def _table(line: FormLine, ours: set[str]) -> list[list[str]]:
    if line.layout == "cells":
        filled = [each for each in line.blanks if each.value]
        return [
            [each.label for each in filled],
            [each.words + (RULING if each.id in ours and line.id not in ours else "") for each in filled],
        ]
    if line.layout == "table" and line.under:
        return [[*map(str, line.parts)], *([each.words for each in row.blanks] for row in line.under)]
    return []


def _sentence(line: FormLine) -> str:
    if line.folded or line.layout not in ("sentence", "list"):
        return ""
    lead, under = _words(line.parts), [text for text in map(_sentence, line.under) if text]
    if line.layout == "list" and not under and lead.endswith(":"):
        return ""
    return f"{lead} {'; '.join(under)}".strip()


def _words(parts: Iterable[str | Blank | Clause]) -> str:
    return "".join(map(_word, parts)).strip()


def _word(part: str | Blank | Clause) -> str:
    if isinstance(part, Clause):
        return "" if part.folded else "".join(map(_word, part.parts))
    if isinstance(part, Blank):
        return part.words if part.value or part.kind != "text" else ""
    return part
