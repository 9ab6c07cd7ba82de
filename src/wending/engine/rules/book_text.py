"""A book's words and numbers, read from the `rules.toml` in its package."""

import re
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Struct, toml

from wending.engine.model.citation import Rule
from wending.engine.rules.arguments import LONGEST_LINE, about, as_label
from wending.engine.rules.setting import Per, Setting

T = TypeVar("T")


_Value = bool | int | float | str


class _Limits(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a setting, or a column of a table, can hold. Its type is that of the book's own value."""

    label: str
    least: int | None = None
    most: int | None = None
    choices: tuple[str, ...] = ()
    pattern: str | None = None
    dice: bool = False
    hint: str = ""

    def kind(self, default: _Value) -> Any:
        plain: Any = Literal.__getitem__(self.choices) if self.choices else type(default)
        longest = LONGEST_LINE if plain is str else None
        described = about(self.label, self.hint, ge=self.least, le=self.most, pattern=self.pattern, max_length=longest)
        return Annotated[plain, described]


class _Setting(_Limits, frozen=True, kw_only=True):
    default: _Value
    origin: Literal["rules", "ruling"]
    per: Per = None
    same_as: str = ""


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table as it is written in `rules.toml`.

    `heading` stands over the rows' names. Each row has a value for each column, in their order.
    """

    title: str
    heading: str
    origin: Literal["rules", "ruling"]
    columns: dict[str, _Limits]
    rows: dict[str, tuple[_Value, ...]]
    secret: bool = False

    def cells(self, name: str, rule: str) -> dict[str, dict[str, Setting[Any]]]:
        first = next(iter(self.rows.values()))
        kinds = [column.kind(value) for column, value in zip(self.columns.values(), first, strict=True)]
        return {
            row: {
                key: Setting(
                    f"{name}.{re.sub('[^a-z0-9]+', '_', row.lower())}.{key}",
                    kind,
                    value,
                    rule,
                    self.origin,
                    within=f"{self.title}, {as_label(row)}",
                    secret=self.secret,
                    dice=column.dice,
                )
                for (key, column), kind, value in zip(self.columns.items(), kinds, values, strict=True)
            }
            for row, values in self.rows.items()
        }


class _Rule(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str = ""
    ruling: str = ""
    settings: dict[str, _Setting] = {}
    tables: dict[str, _Table] = {}


@dataclass(frozen=True)
class RuleTable:
    """A table of a rule. Its `cells` are by row and then by column, and each is a setting: `book.table.row.column`."""

    name: str
    rule: str
    title: str
    heading: str
    cells: dict[str, dict[str, Setting[Any]]]


class BookText(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A book's `rules.toml`: its rules in words, with their settings and tables.

    - `version`: raised whenever a rule's results change.
    - `plays`: a sentence or two on what play is like, for a GM who is choosing a book.
    - `credit`: whose game it is.
    """

    id: str
    version: int
    title: str
    plays: str
    credit: str
    rules: dict[str, _Rule]

    @classmethod
    def of(cls, package: str) -> "BookText":
        """Read the `rules.toml` of the package with this name."""
        return toml.decode(files(package).joinpath("rules.toml").read_bytes(), type=cls)

    def rule(self, name: str) -> Rule:
        """One of the book's rules, by its key in the file."""
        rule = self.rules[name]
        return Rule(f"{self.id}.{name}", rule.title, rule.text.strip(), rule.ruling.strip())

    @cached_property
    def settings(self) -> dict[str, Setting[Any]]:
        """The settings that stand outside any table, by their keys in the file."""
        return {
            name: Setting(
                f"{self.id}.{name}",
                each.kind(each.default),
                each.default,
                f"{self.id}.{key}",
                each.origin,
                each.per,
                dice=each.dice,
                same_as=each.same_as,
            )
            for key, rule in self.rules.items()
            for name, each in rule.settings.items()
        }

    @cached_property
    def tables(self) -> dict[str, RuleTable]:
        """The tables of all the rules, by their keys in the file."""
        tables = {}
        for key, rule in self.rules.items():
            for name, table in rule.tables.items():
                table_id, rule_id = f"{self.id}.{name}", f"{self.id}.{key}"
                tables[name] = RuleTable(table_id, rule_id, table.title, table.heading, table.cells(table_id, rule_id))
        return tables

    def setting(self, name: str, kind: type[T]) -> Setting[T]:
        """One of the book's settings, by its key in the file. Raises `TypeError` unless it holds a `kind`."""
        return _checked_as(self.settings[name], kind)

    def column(self, table: str, name: str, kind: type[T]) -> dict[str, Setting[T]]:
        """One column of a table, by row."""
        return {row: _checked_as(cells[name], kind) for row, cells in self.tables[table].cells.items()}


def _checked_as(setting: Setting[Any], kind: type[T]) -> Setting[T]:
    if type(setting.default) is not kind:
        raise TypeError(f"{setting.name} is not a {kind.__name__}")
    return setting
