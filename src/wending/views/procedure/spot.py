"""A place in a procedure, and the blanks and lines that can be made there."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from wending.content.procedure.paths import Path, value_at, with_value
from wending.content.procedure.references import Sort, names_of
from wending.content.procedure.renaming import NewName
from wending.content.procedure.shape import Procedure
from wending.content.procedure.values import exact
from wending.views.procedure.shapes import Blank, BlankEdit, BlankOption, Clause, FormLine

T = TypeVar("T")

Writer = Callable[[BlankEdit], Procedure]
"""Gives the procedure with an edit in it, as it was typed and not yet checked. Raises `Mistyped`."""


class Mistyped(ValueError):
    """What was typed cannot go into the procedure, for the reason in the message."""


@dataclass
class Form:
    """A procedure, and what is noted about its blanks and lines, by their ids, as its page is made.

    - `names`: for a blank that holds a thing's name, the renaming that typing in it would be, but for the new name.
    """

    procedure: Procedure
    preset_names: Mapping[str, str]
    paths: dict[str, Path] = field(default_factory=dict)
    blanks: dict[str, Blank] = field(default_factory=dict)
    writers: dict[str, Writer] = field(default_factory=dict)
    names: dict[str, NewName] = field(default_factory=dict)


def joined(words: Sequence[str], last: str = "and") -> str:
    """Such as "a road, a path or a river"."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)


def clause(wording: str, *blanks: Blank | str, folded: bool) -> Clause:
    """Part of a sentence, with a blank or some words for each "{}" in its `wording`."""
    return Clause(_filled(wording, blanks), folded)


def _filled(wording: str, blanks: Sequence[T]) -> list[str | T]:
    first, *others = wording.split("{}")
    parts: list[str | T] = [first]
    for blank, words in zip(blanks, others, strict=True):
        parts += (blank, words)
    return parts


def options_of(labels: Mapping[str, str]) -> tuple[BlankOption, ...]:
    return tuple(BlankOption(value, label) for value, label in labels.items())


@dataclass(frozen=True)
class Spot:
    """The place at a path. `spot / "dice"` is a place within it."""

    form: Form
    path: Path = ()

    def __truediv__(self, step: str | int) -> "Spot":
        return Spot(self.form, (*self.path, step))

    @property
    def procedure(self) -> Procedure:
        return self.form.procedure

    @property
    def value(self) -> object:
        return value_at(self.procedure, self.path)

    @property
    def id(self) -> str:
        return "/".join(map(str, self.path))

    def holding(self, value: object) -> Procedure:
        """The procedure with another value here."""
        return with_value(self.procedure, self.path, value)

    def placed(self, blank: Blank, write: Writer) -> Blank:
        """Note that a blank is here, and how it is written."""
        self.form.paths[blank.id], self.form.blanks[blank.id], self.form.writers[blank.id] = self.path, blank, write
        return blank

    def units(self, number: float | str) -> str:
        """The unit of travel, as it reads after a number."""
        return self.procedure.travel.unit_for(abs(exact(number)))

    # Blanks

    def number(self, label: str, *, empty: str = "", when_empty: object = None) -> Blank:
        """A blank for a number. If `empty` gives words for having none, it may be left so, and holds `when_empty`."""
        text = "" if empty and self.value == when_empty else str(self.value)

        def write(edit: BlankEdit) -> Procedure:
            return self.holding(when_empty if empty and not edit.value.strip() else edit.value)

        return self.placed(Blank(self.id, "number", label, text, text.replace("-", "−") or empty), write)

    def word(self, label: str, *, empty: str = "") -> Blank:
        """A blank for dice, or a word or two."""
        text = str(self.value or "")
        blank = Blank(self.id, "word", label, text, text or empty)
        return self.placed(blank, lambda edit: self.holding(" ".join(edit.value.split())))

    def text(self, label: str, *, empty: str = "") -> Blank:
        """A blank for a sentence or two."""
        blank = self.word(label, empty=empty)
        blank.kind = "text"
        return blank

    def name(self, sort: Sort, switch: str = "") -> Blank:
        """The blank for the name of the thing that is here. Whatever refers to it is renamed with it."""
        blank = (self / "name").word(f"Name of the {sort}")
        self.form.names[blank.id] = NewName(sort, blank.value, "", switch)
        return blank

    def choice(
        self, label: str, labels: Mapping[str, str], value: str | None = None, write: Writer | None = None
    ) -> Blank:
        """A blank for one of some values. One that is no field as it stands gives its own `value` and `write`."""
        now = str(self.value or "") if value is None else value
        now = next((each for each in labels if each.casefold() == now.casefold()), now)
        offered = labels if now in labels else {**labels, now: now or "…"}
        id = self.id if write is None else f"{self.id}#{label}"
        blank = Blank(id, "choice", label, now, offered[now], options=options_of(offered))
        return self.placed(blank, write or (lambda edit: self.holding(edit.value)))

    def either(self, label: str, no: str, yes: str) -> Blank:
        """A blank for true or false, as a choice of two phrases."""
        blank = self.choice(label, {"no": no, "yes": yes}, "yes" if self.value else "no")
        return self.placed(blank, lambda edit: self.holding(edit.value == "yes"))

    def one_of(self, label: str, sort: Sort, *, none: str = "", switch: str = "") -> Blank:
        """A blank for the name of one of the procedure's things. With words for `none`, it may be left empty."""
        names = {name: name for name in names_of(self.procedure, sort, switch)}
        return self.choice(label, {"": none} | names if none else names)

    def many(self, label: str, labels: Mapping[str, str], *, none: str, last: str = "and") -> Blank:
        """A blank for any number of some values."""
        spelling = {each.casefold(): each for each in labels}
        given = map(str, self._entries)
        chosen = tuple(dict.fromkeys(spelling.get(each.casefold(), each) for each in given))
        offered = {**labels, **{each: each for each in chosen if each not in labels}}
        words = joined([offered[each] for each in chosen], last) or none
        blank = Blank(self.id, "many", label, "", words, chosen, options_of(offered))
        return self.placed(blank, lambda edit: self.holding(edit.chosen))

    # Buttons

    def menu(self, label: str, options: Iterable[BlankOption], write: Writer) -> Blank:
        """A button that adds something here, which is one of the `options` if it has any."""
        return self.placed(Blank(f"{self.id}#{label}", "add", label, options=tuple(options)), write)

    def adder(self, label: str, entry: object) -> Blank:
        """A button that adds an entry to the list that is here."""
        return self.menu(label, (), lambda _: self.with_entry(entry))

    def with_entry(self, entry: object) -> Procedure:
        """The procedure with one more entry in the list that is here."""
        return self.holding((*self._entries, entry))

    def remover(self, label: str) -> Blank:
        """A button that removes the entry that is here from its list."""
        whole = Spot(self.form, self.path[:-1])
        others = tuple(each for index, each in enumerate(whole._entries) if index != self.path[-1])
        return self.placed(Blank(f"{self.id}#remove", "remove", label), lambda _: whole.holding(others))

    @property
    def _entries(self) -> tuple[object, ...]:
        return self.value if isinstance(self.value, tuple) else ()

    # Lines

    def say(self, wording: str, *blanks: Blank | Clause | str, folded: bool = False) -> FormLine:
        """A sentence, with a blank or some words for each "{}" in its `wording`."""
        self.form.paths[f"@{self.id}"] = self.path
        return FormLine(f"@{self.id}", "sentence", _filled(wording, blanks), folded=folded)

    def listing(self, lead: FormLine, entries: Iterable[FormLine], *buttons: Blank) -> FormLine:
        """The list that is here, after a `lead` sentence. It is folded if that is, unless it has entries."""
        under = list(entries)
        return FormLine(lead.id, "list", lead.parts, under, list(buttons), lead.folded and not under)

    def table(
        self, headings: Sequence[str], rows: Iterable[FormLine], adder: Blank, *, folded: bool = False
    ) -> FormLine:
        """The list that is here, as a table."""
        under = list(rows)
        return FormLine(self.say("").id, "table", [*headings], under, [adder], folded and not under)

    def row(self, label: str, *cells: Blank) -> FormLine:
        """The entry that is here, as a row of a table."""
        return FormLine(self.say("").id, "row", [*cells], buttons=[self.remover(f"Remove {label}")])

    def box(self, name: Blank, lines: Iterable[FormLine]) -> FormLine:
        """The named thing that is here, with its sentences."""
        return FormLine(self.say("").id, "box", [name], list(lines), [self.remover(f"Remove {name.value}")])

    def chapter(self, title: str, note: str, lines: Iterable[FormLine], *buttons: Blank) -> FormLine:
        """The part of the procedure that is here, with a `note` on what it is for."""
        under = [FormLine(f"@{self.id}#note", "note", [note]), *lines] if note else list(lines)
        return FormLine(self.say("").id, "chapter", [title], under, list(buttons))
