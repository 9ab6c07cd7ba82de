"""The books, as the Rules screen and `wending rules` show them."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wending.content.calculator import Calculator
from wending.content.house_rules import in_words
from wending.content.procedure.keeper import Keeper
from wending.engine.model.citation import Rule
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import arguments, as_label
from wending.engine.rules.book_text import RuleTable
from wending.engine.rules.rulebook import Rulebook
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Setting
from wending.engine.widgets.vocabulary import Field, Offer


class SettingView(Struct, frozen=True):
    """One setting, with the offers that change it.

    `change` is a `value` offer. `reset` is there once the campaign departs from the book.
    """

    name: str
    rule: str
    change: Offer
    reset: Offer | None


class RuleTableView(Struct, frozen=True):
    """A book's table of settings.

    The first of the `headings` is over the rows' names. Each row has a setting under each of the others.
    """

    name: str
    rule: str
    title: str
    headings: list[str]
    rows: list[tuple[str, list[SettingView]]]


class CalculatorView(Struct, frozen=True):
    """A calculator, with the fields that it asks for and whether it `rolls` dice."""

    name: str
    title: str
    fields: tuple[Field, ...]
    rolls: bool


class ActionView(Struct, frozen=True):
    """An action, with the names of its arguments."""

    name: str
    title: str
    arguments: list[str]
    gm_only: bool


class BookView(Struct, frozen=True):
    """One rulebook, with its rules, settings, calculators and actions.

    `plays` says what a game under this book is like. `add` is offered if the campaign does not list the book. It
    `has_form` if the campaign lists it and its rules are a procedure, which is edited in a form.
    """

    id: str
    title: str
    plays: str
    credit: str
    rules: list[Rule]
    settings: list[SettingView]
    tables: list[RuleTableView]
    calculators: list[CalculatorView]
    actions: list[ActionView]
    add: Offer | None
    has_form: bool


def book_view(scene: Scene, book: Rulebook) -> BookView:
    listed = book in scene.listed
    settings = []
    if listed:
        loose = (each for each in book.settings if not each.within)
        settings = [_setting(scene, each, of) for each in loose for of in each.those_in(scene.world)]
    calculators = [
        CalculatorView(
            each.name, each.title, tuple(argument.field for argument in arguments(each.args).values()), each.rolls
        )
        for each in book.each(Calculator)
    ]
    actions = [
        ActionView(
            each.name, each.title, [name for name in arguments(each.args) if name != "more"], each.access == "gm"
        )
        for each in book.each(Action)
        if each.access != "follow-up"
    ]
    return BookView(
        book.id,
        book.text.title,
        book.text.plays,
        book.text.credit,
        list(book.rules),
        settings,
        [_table(scene, each) for each in book.text.tables.values()],
        calculators,
        actions,
        None if listed else Offer("add-book", "Add to this campaign", "add", {"book": book.id}),
        listed and bool(book.each(Keeper)),
    )


def _table(scene: Scene, table: RuleTable) -> RuleTableView:
    columns = [cell.argument.field.label for cell in next(iter(table.cells.values())).values()]
    rows = [(as_label(row), [_setting(scene, cell) for cell in cells.values()]) for row, cells in table.cells.items()]
    return RuleTableView(table.name, table.rule, table.title, [table.heading, *columns], rows)


def _setting(scene: Scene, setting: Setting[Any], of: str = "") -> SettingView:
    key, usual = setting.key(of), scene.setting(setting).value if of else setting.default
    field = replace(setting.argument.field, value=scene.setting(setting, of).value, label=setting.label(of))
    reset = Offer("set", f"Back to {in_words(usual)}" if usual != "" else "Clear", "remove", {"name": key})
    change = Offer("set", field.label, "edit", {"name": key}, (field,), style="value")
    changed = key in scene.world.settings if of else scene.setting(setting).origin == "house"
    return SettingView(key, setting.rule, change, reset if changed else None)
