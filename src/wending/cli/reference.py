"""Commands that need no campaign."""

from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import Annotated

import typer
from msgspec import json
from msgspec.structs import asdict, replace

from wending.analysis.calculator import calculate, fresh_rules
from wending.app.books import installed_books
from wending.cli.program import Faces, Json, Pairs, cited, emit, faces, named_values
from wending.content.procedure.keeper import kept_procedure
from wending.engine.knowledge.state import State
from wending.engine.rules.rulebook import presets_of
from wending.engine.rules.scene import Scene
from wending.views.books import BookView, RuleTableView, book_view
from wending.views.procedure.printing import RULING, PrintedChapter, printed


def calc(
    book: Annotated[str, typer.Argument(metavar="BOOK")],
    question: Annotated[str, typer.Argument(metavar="QUESTION")],
    pairs: Pairs = None,
    dice: Faces = None,
    as_json: Json = False,
) -> None:
    """Answer a question of the rules, under their default settings."""
    answer = calculate(installed_books(), book, question, named_values(pairs), faces(dice))
    data: dict[str, object] = {"result": answer.result, "why": answer.why}
    if answer.odds is not None:
        data["odds"] = answer.odds
    lines = [f"{name}: {value}" for name, value in answer.result.items()]
    lines += [f"chance of {outcome}: {chance}" for outcome, chance in (answer.odds or {}).items()]
    emit(as_json, data, [*lines, *map(cited, answer.why)])


def rules(book: Annotated[str | None, typer.Argument(metavar="[BOOK]")] = None, as_json: Json = False) -> None:
    """List the books and presets, or show one's rules, settings, tables, actions and calculators."""
    books = installed_books()
    if book is None:
        listed = [{"id": each.id, "title": each.text.title, "plays": each.text.plays} for each in books.values()]
        presets = [{"id": each.id, "title": each.title, "plays": each.plays} for each in presets_of(books).values()]
        lines = [*map(_entry, listed), "\nPresets", *map(_entry, presets)]
        emit(as_json, {"books": listed, "presets": presets}, lines)
    else:
        rulebook, world = fresh_rules(books, book)
        scene = Scene(books, State(world))
        view = book_view(scene, rulebook)
        if book not in books and (procedure := kept_procedure(scene)):
            view = replace(view, id=book, title=procedure.name, plays=procedure.plays, credit=procedure.credit)
            chapters = printed(procedure)
            emit(as_json, asdict(view) | {"procedure": chapters}, _described(view, chapters))
        else:
            emit(as_json, view, _described(view))


def _entry(listed: dict[str, str]) -> str:
    return f"{listed['id']}: {listed['title']}\n{_paragraph(listed['plays'])}"


def _paragraph(text: str) -> str:
    return fill(text, 100, initial_indent="  ", subsequent_indent="  ")


def _in_columns(table: RuleTableView) -> Iterator[str]:
    """A table of settings in aligned columns. Rows and columns go by the names that `set` takes."""
    keys = [[cell.name.split(".")[-2:] for cell in cells] for _, cells in table.rows]
    lines = [["", *(column for _, column in keys[0])]]
    for row, (_, cells) in zip(keys, table.rows, strict=True):
        lines.append([row[0][0], *(json.encode(cell.change.fields[0].value).decode() for cell in cells)])
    yield f"    {table.name}.ROW.COLUMN  ({table.title}: {', '.join(table.headings[1:])})"
    yield from _aligned(lines)


def _aligned(lines: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    yield from (f"      {'  '.join(map(str.ljust, line, widths))}".rstrip() for line in lines)


def _in_sentences(chapter: PrintedChapter) -> Iterator[str]:
    for passage in chapter.passages:
        lead = [f"{passage.title}:"] if passage.title else []
        if text := " ".join([*lead, *passage.sentences]):
            yield _paragraph(text)
        yield from _aligned(passage.table)


def _described(book: BookView, chapters: Sequence[PrintedChapter] = ()) -> Iterator[str]:
    yield from (book.title, _paragraph(book.plays), _paragraph(book.credit))
    if chapters:
        yield _paragraph(f"{RULING} marks our ruling, where the game is silent.")
    for rule in book.rules:
        yield f"\n{rule.id}: {rule.title}"
        if rule.text:
            yield _paragraph(f"From the rules: {rule.text}")
        if rule.ruling:
            yield _paragraph(f"Our ruling: {rule.ruling}")
        yield from (line for each in chapters if rule.id.endswith(f".{each.key}") for line in _in_sentences(each))
        for setting in book.settings:
            if setting.rule == rule.id:
                yield f"    {setting.name} = {setting.change.fields[0].value}  ({setting.change.title})"
        yield from (line for table in book.tables if table.rule == rule.id for line in _in_columns(table))
    yield "\nActions"
    for action in book.actions:
        words = [action.name, *(f"{name}=" for name in action.arguments)]
        if action.gm_only:
            words.append("(GM only)")
        yield _paragraph(" ".join(words))
    if book.calculators:
        yield "\nCalculators"
    for calculator in book.calculators:
        yield _paragraph(
            " ".join([calculator.name, *(f"{field.name}=" for field in calculator.fields), f"({calculator.title})"])
        )
