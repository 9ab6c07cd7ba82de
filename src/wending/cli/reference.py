"""Commands that need no campaign."""

from collections.abc import Iterator
from textwrap import fill
from typing import Annotated

import typer
from msgspec import json

from wending.analysis.calculator import calculate, fresh_rules
from wending.app.books import installed_books
from wending.cli.program import Faces, Json, Pairs, cited, emit, faces, named_values
from wending.engine.knowledge.state import State
from wending.engine.rules.scene import Scene
from wending.views.books import BookView, RuleTableView, book_view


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
    """List the books, or show one's rules, settings, tables, actions and calculators."""
    books = installed_books()
    if book is None:
        listed = [{"id": each.id, "title": each.text.title, "plays": each.text.plays} for each in books.values()]
        emit(
            as_json,
            {"books": listed},
            (f"{each['id']}: {each['title']}\n{_paragraph(each['plays'])}" for each in listed),
        )
    else:
        rulebook, world = fresh_rules(books, book)
        view = book_view(Scene(books, State(world)), rulebook)
        emit(as_json, view, _described(view))


def _paragraph(text: str) -> str:
    return fill(text, 100, initial_indent="  ", subsequent_indent="  ")


def _in_columns(table: RuleTableView) -> Iterator[str]:
    """A table of settings in aligned columns. Rows and columns go by the names that `set` takes."""
    keys = [[cell.name.split(".")[-2:] for cell in cells] for _, cells in table.rows]
    lines = [["", *(column for _, column in keys[0])]]
    for row, (_, cells) in zip(keys, table.rows, strict=True):
        lines.append([row[0][0], *(json.encode(cell.change.fields[0].value).decode() for cell in cells)])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    yield f"    {table.name}.ROW.COLUMN  ({table.title}: {', '.join(table.headings[1:])})"
    yield from (f"      {'  '.join(map(str.ljust, line, widths))}".rstrip() for line in lines)


def _described(book: BookView) -> Iterator[str]:
    yield from (book.title, _paragraph(book.plays), _paragraph(book.credit))
    for rule in book.rules:
        yield f"\n{rule.id}: {rule.title}"
        if rule.text:
            yield _paragraph(f"From the rules: {rule.text}")
        if rule.ruling:
            yield _paragraph(f"Our ruling: {rule.ruling}")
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
