"""Writes a page of the manual for each book and each preset of Your game, from what the Rules screen shows.

python scripts/rule_pages.py
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path

from wending.app.books import installed_books
from wending.content.procedure.keeper import keeping_book
from wending.content.procedure.shape import Procedure
from wending.engine.knowledge.state import State
from wending.engine.model.citation import Rule
from wending.engine.model.world import World
from wending.engine.rules.rulebook import Rulebook
from wending.engine.rules.scene import Scene
from wending.views.books import BookView, SettingView, book_view
from wending.views.procedure.printing import RULING, printed

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules"
COMMAND = "python scripts/rule_pages.py"


def pages() -> dict[str, str]:
    """The text of each of Wending's own books' and presets' pages, by its file's name."""
    books = installed_books()
    own = distribution("wending").entry_points.select(group="wending.rulebooks").names
    views = (book_view(Scene(books, State(World(books=(id,)))), books[id]) for id in own)
    written = {view.id: _page(books[view.id], view) for view in views}
    written |= {id: _preset_page(id, preset) for id, preset in keeping_book(books)[1].presets.items()}
    return {f"{id}.md": "\n\n".join(page) + "\n" for id, page in written.items()}


def _preset_page(id: str, preset: Procedure) -> Iterator[str]:
    yield f"<!-- Made from the preset's {id}.toml by `{COMMAND}`. Change it there. -->"
    yield f"# {_plain(preset.name)}"
    yield from (_plain(preset.plays), _plain(preset.credit))
    yield (
        f"This is the preset `{id}`. Change any of it in [Your game](../your-game.md). A sentence with {RULING} "
        "after it has our ruling in it, where the game is silent. See also [what all presets share](game.md)."
    )
    for chapter in printed(preset):
        yield f"## {_plain(chapter.title)}"
        for passage in chapter.passages:
            lead = [f"**{_plain(passage.title)}.**"] if passage.title else []
            if lead or passage.sentences:
                yield " ".join([*lead, *map(_plain, passage.sentences)])
            if passage.table:
                headings, *rows = ([_plain(cell) for cell in row] for row in passage.table)
                yield _table(headings, rows)


def _page(book: Rulebook, view: BookView) -> Iterator[str]:
    yield f"<!-- Made from the book's rules.toml by `{COMMAND}`. Change it there. -->"
    yield f"# {_plain(view.title)}"
    yield from (_plain(view.plays), _plain(view.credit))
    yield (
        "Any setting or table can be changed by a [house rule](../house-rules.md). See also the other "
        "[rulebooks](../rulebooks.md)."
    )
    for rule in view.rules:
        yield from _rule(book, view, rule)


def _rule(book: Rulebook, view: BookView, rule: Rule) -> Iterator[str]:
    yield f"## {_plain(rule.title)}"
    for origin, text in (("From the rules", rule.text), ("Our ruling", rule.ruling)):
        if text:
            yield f"**{origin}.** {_plain(text)}"
    if settings := [each for each in view.settings if each.rule == rule.id and each.name in book.settings_by_name]:
        yield _table(("Setting", "Value", "Key"), (_setting(book, each) for each in settings))
    for table in view.tables:
        if table.rule == rule.id:
            yield f"### {_plain(table.title)}"
            yield _table(map(_plain, table.headings), ([_plain(row), *map(_value, cells)] for row, cells in table.rows))
            yield f"Each cell has a key, such as `{table.rows[0][1][0].name}`."


def _setting(book: Rulebook, setting: SettingView) -> Sequence[str]:
    per = book.settings_by_name[setting.name].per
    label = setting.change.title + (f", which can differ by {per}" if per else "")
    return _plain(label), _value(setting), f"`{setting.name}`"


def _value(setting: SettingView) -> str:
    [field] = setting.change.fields
    if isinstance(field.value, bool):
        return "Yes" if field.value else "No"
    chosen = next((option.label for option in field.options if option.value == field.value), field.value)
    return _plain(f"{chosen:g}" if isinstance(chosen, float) else str(chosen))


def _table(headings: Iterable[str], rows: Iterable[Sequence[str]]) -> str:
    top = list(headings)
    return "\n".join(f"| {' | '.join(row)} |" for row in (top, ["---"] * len(top), *rows))


def _plain(text: str) -> str:
    """The text on one line, with nothing that Markdown would obey."""
    return re.sub(r"[\\`*_\[\]<>|~$]", r"\\\g<0>", " ".join(text.split()))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.md"):
        old.unlink()
    for name, page in pages().items():
        (FOLDER / name).write_text(page, encoding="utf-8", newline="\n")
