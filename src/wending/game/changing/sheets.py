"""Carrying characters' sheets over to a procedure."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wending.content.procedure.shape import Procedure
from wending.content.sheet_value import sheet_values
from wending.engine.model.character import Character
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import Rulebook
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.changing.report import MOST_NAMED, leave_behind
from wending.game.kept import called, rules_of
from wending.game.sheet.counterparts import counterparts, matching_speed, plain_name
from wending.game.sheet.stats import SPEED, STATS
from wending.game.upkeep.conditions import put_at_level
from wending.naming import first_few
from wending.procedures.handover import Handover


@dataclass
class OldSheet:
    """What was filled in on a character's sheet under the rules that are being left.

    - `speed`: their own, and the one that was usual.
    - `modifiers`, `scores`, `others`: numbers by their plain names, as a `Handover` gives them.
    - `rest`: the labels of values that only those rules have.
    """

    speed: tuple[int, int] | None = None
    modifiers: dict[str, int] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    others: dict[str, int] = field(default_factory=dict)
    rest: list[str] = field(default_factory=list)


def old_sheets(scene: Scene, books: Sequence[Rulebook], procedure: Procedure | None) -> dict[str, OldSheet]:
    """Everyone's sheet under these books and this procedure, by id. The procedure wins, and then the first book."""
    sheets = {who: OldSheet() for who in sorted(scene.world.characters)}
    for who, sheet in sheets.items():
        for book in reversed(books):
            _read_book(scene, scene.world.characters[who], book, sheet)
        if procedure:
            _read_procedure(scene, scene.world.characters[who], procedure, sheet)
    return sheets


def _read_book(scene: Scene, member: Character, book: Rulebook, sheet: OldSheet) -> None:
    handover = next(iter(book.each(Handover)), Handover())
    filled = {mark.name: mark for mark in book.each(Mark) if mark.sheet and mark.is_set(scene.world, member)}
    if handover.speed and filled.pop(handover.speed.name, None):
        sheet.speed = scene.mark(handover.speed, member), handover.speed.default
    for name, mark in handover.modifiers.items():
        if filled.pop(mark.name, None):
            sheet.modifiers[plain_name(name)] = scene.mark(mark, member)
    for name, mark in handover.others.items():
        if filled.pop(mark.name, None) and scene.mark(mark, member):
            sheet.others[name] = scene.mark(mark, member)
    labels = (mark.argument.field.label for mark in filled.values() if scene.mark(mark, member) != mark.default)
    sheet.rest += (label.partition(",")[0] for label in labels)  # What follows a comma is a unit or a hint.


def _read_procedure(scene: Scene, member: Character, procedure: Procedure, sheet: OldSheet) -> None:
    if (speed := scene.mark(SPEED, member)) is not None:
        sheet.speed = speed, procedure.sheet.speed
    # One that has just been renamed is only in the campaign's new procedure.
    stats = (*procedure.sheet.stats, *rules_of(scene).procedure.sheet.stats)
    for name, value in scene.mark(STATS, member).items():
        if stat := called(stats, name):
            numbers = sheet.scores if stat.kind == "score" else sheet.modifiers
            numbers[plain_name(name)] = value


def carry_sheets(table: Table, sheets: dict[str, OldSheet]) -> None:
    """Fill in the campaign's sheets from the old ones, which are by the characters' ids."""
    kept, dropped = set[str](), set[str]()
    for who, sheet in sheets.items():
        taken = set(_fill_in(table, table.world.characters[who], sheet))
        kept |= taken
        dropped |= {*sheet.modifiers, *sheet.scores, *sheet.others, *sheet.rest} - taken
    if kept:
        table.tell_gm(f"The sheets keep {_in_words(kept)}.")
    if dropped:
        leave_behind(table, f"From the sheets: {_in_words(dropped)}.")
    _report_conditions(table)


def _in_words(names: Iterable[str]) -> str:
    return first_few(sorted({name[0].upper() + name[1:] for name in names}), 3 * MOST_NAMED)


def _fill_in(table: Table, member: Character, old: OldSheet) -> Iterator[str]:
    """Fill in one character's sheet, and give the names of the old values that were taken."""
    sheet = rules_of(table).procedure.sheet
    found = counterparts(sheet, old.modifiers, old.scores)
    table.set_mark(STATS, member, {name: value for name, (_, value) in found.items()})
    yield from (source for source, _ in found.values())
    if old.speed:
        speed = matching_speed(sheet, *old.speed)
        table.set_mark(SPEED, member, None if speed == sheet.speed else speed)
        yield "speed (in proportion to the usual)"
    values = {each.short_name: each for each in sheet_values(table)}
    for name, number in old.others.items():
        if condition := called(rules_of(table).procedure.conditions, name):
            survivable = condition.most - 1 if condition.fatal else condition.most
            put_at_level(table, member, condition, min(number, survivable))
            yield name
        elif name in values:
            values[name].write(table, member, number)
            yield name


def _report_conditions(table: Table) -> None:
    """Name the conditions that characters have, and that the procedure knows nothing of."""
    known = rules_of(table).procedure.conditions
    living = (each for each in table.world.characters.values() if each.fate != "dead")
    if strange := {name for each in living for name in each.conditions if called(known, name) is None}:
        leave_behind(table, f"The rules for {_in_words(strange)}. Whoever has one keeps it until you remove it.")
