"""The brackets in the text of a table's row.

`[name]` rolls the table of that name, `[2d6]` rolls dice, `[red|green]` picks one, and `[]` is nothing.
As in Hex Describe, `[same name]` repeats what that table gave, `[name as other]` remembers it under another name,
`[save name as other]` does so without showing it, `[store words as other]` remembers plain words, and
`[capitalize name]` gives a capital letter.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from wending.engine.model.roll_table import TableRow

NESTED = re.compile(r"\[([^\[\]]{1,200})\]")
"""A pair of brackets with no others inside."""

COMMENT = re.compile(r"(?:(%%)|<!--)(?P<words>.*?)(?(1)%%|(?:-->|\Z))", re.DOTALL)
"""A comment, Obsidian's or HTML's. One of HTML's that is never closed runs to the end."""

DIE = r"\d{0,3}d(?:\d{1,4}|%|f)"
"""The pattern of plain dice, such as `d6`, `2d10`, `d%` or `4df`."""

_TERM = rf"{DIE}!?(?:k[hl]?\d{{1,3}})?(?:\s?[x×*]\s?\d{{1,6}})?"
DICE = re.compile(rf"(?<!\w)(?!df\b){_TERM}(?:(?:[+-]| \+ )(?:{_TERM}|\d{{1,6}}))*(?!\w)", re.IGNORECASE)

SUM = re.compile(r"-?[0-9]+(?:[-+*][0-9]+)*")

_VERBS = ("same", "save", "store", "capitalize")


class Reference(NamedTuple):
    """What a pair of brackets asks for. `subject` is a table's name, dice, or the words to store."""

    verb: str
    subject: str
    alias: str


def reference_in(inside: str) -> Reference:
    verb, _, rest = inside.strip().partition(" ")
    if verb not in _VERBS or not rest:
        verb, rest = "", inside.strip()
    subject, _, alias = rest.rpartition(" as ") if " as " in rest else (rest, "", "")
    return Reference(verb, subject.strip(), alias.strip())


def bracketed(text: str) -> list[tuple[int, int]]:
    """The start and end of each outermost pair of brackets. A bracket without a partner is only a character."""
    opened: list[int] = []
    pairs: list[tuple[int, int]] = []
    for found in re.finditer(r"[\[\]]", text):
        if found[0] == "[":
            opened.append(found.start())
        elif opened:
            start = opened.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, found.end()))
    return pairs


def split_at_bars(text: str) -> list[str]:
    """The parts between those bars that are outside brackets."""
    parts, position = [""], 0
    for start, end in [*bracketed(text), (len(text), len(text))]:
        first, *others = text[position:start].split("|")
        parts[-1] += first
        parts += others
        parts[-1] += text[start:end]
        position = end
    return parts


def missing_tables(rows: Iterable[TableRow], exists: Callable[[str], object]) -> list[str]:
    """The names of the tables that these rows roll and that do not exist, sorted."""
    return sorted({name for row in rows for name in tables_rolled(row.text, exists) if not exists(name)})


def tables_rolled(text: str, exists: Callable[[str], object]) -> Iterator[str]:
    """The name of each table that this text rolls. A table may be called "Same again", so `exists` is asked first."""
    for inside in NESTED.findall(text):
        verb, subject, _ = reference_in(inside)
        if exists(inside.strip()):
            yield inside.strip()
        elif verb == "same":
            if exists(subject):
                yield subject
        elif subject and verb != "store" and not ("|" in inside or DICE.fullmatch(subject) or SUM.fullmatch(subject)):
            yield subject


def with_tables_renamed(rows: Iterable[TableRow], new_names: Mapping[str, str]) -> tuple[TableRow, ...]:
    """The rows, with the tables that they roll called by their `new_names`, whose keys are the old ones casefolded."""

    def renamed(found: re.Match[str]) -> str:
        if name := new_names.get(found[1].strip().casefold()):
            return f"[{name}]"
        verb, subject, alias = reference_in(found[1])
        if verb != "store" and (name := new_names.get(subject.casefold())):
            return "[" + f"{verb} {name}".strip() + (f" as {alias}]" if alias else "]")
        return found[0]

    return tuple(replace(row, text=NESTED.sub(renamed, row.text)) for row in rows)
