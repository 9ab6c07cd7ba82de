"""A test in words: its dice, what is added to them, and what they must show."""

from msgspec.structs import replace

from wending.content.procedure.references import names_of
from wending.content.procedure.rolls import Roll, Row, Test
from wending.content.procedure.shape import Procedure
from wending.views.procedure.by_terrain import spread, terrain_cells
from wending.views.procedure.chapters.effects import UNDERGROUND
from wending.views.procedure.shapes import Blank, BlankEdit, Clause, FormLine
from wending.views.procedure.spot import Spot, clause, joined

_READINGS = {
    "at_least": "needing at least",
    "at_most": "needing at most",
    "under_stat": "needing no more than the stat",
    "rows": "and look it up",
}
_NO_DICE = "none"


def dice_lines(at: Spot, test: Test, *, lead: str = "", certain: str, with_stats: bool = True) -> list[FormLine]:
    """The sentence for the test that is here, and its table by terrain if it has one.

    - `lead`: words to go before it.
    - `certain`: the words for having no dice.
    """
    reading = _reading(test)
    offered = {key: words for key, words in _READINGS.items() if key != "rows" or isinstance(test, Roll)}
    how = at.choice("What it needs", offered | {_NO_DICE: certain}, reading, lambda edit: _read_as(at, test, edit))
    if reading == _NO_DICE:
        return [(at / "dice").say(f"{lead}{{}}.", how)]
    wording = f"{lead}roll {{}}" if lead else "Roll {}"
    blanks: list[Blank | Clause] = [(at / "dice").word("Dice", empty="dice")]
    has_modifiers = any(stat.kind != "score" for stat in at.procedure.sheet.stats)
    takes_a_stat = test.stats or test.under_stat or (with_stats and has_modifiers)
    wording += "{}, {}"
    blanks += (clause(" {}", _stats(at / "stats", test), folded=not takes_a_stat), how)
    if reading not in ("at_least", "at_most"):
        return [(at / "dice").say(f"{wording}.", *blanks)]
    target, label = at / reading, "DC" if reading == "at_least" else "Chance"
    if cells := terrain_cells(target, label):
        return [(at / "dice").say(f"{wording} this, {{}}:", *blanks, spread(target, label, 1)), *cells]
    blanks.append(target.number(label))
    is_overland = isinstance(test, Roll) and not UNDERGROUND.issuperset(test.when)
    where = clause(" {}", spread(target, label, 1), folded=not is_overland)
    return [(at / "dice").say(f"{wording} {{}}{{}}.", *blanks, where)]


def _stats(at: Spot, test: Test) -> Blank:
    blank = at.many("Stats", {name: name for name in names_of(at.procedure, "stat")}, none="with no stat")
    if blank.chosen:
        best = "the best of " if blank.chosen[1:] else ""
        blank.words = f"{'against' if test.under_stat else 'plus'} {best}{joined(blank.chosen)}"
    return blank


def _reading(test: Test) -> str:
    """How a test's dice are read. It is blank if that is unclear, which is a contradiction."""
    has = {
        "at_least": test.at_least is not None,
        "at_most": test.at_most is not None,
        "under_stat": test.under_stat,
        "rows": isinstance(test, Roll) and bool(test.rows),
    }
    readings = [key for key in has if has[key]]
    if len(readings) == 1:
        return readings[0]
    return "" if readings or test.dice else _NO_DICE


def _read_as(at: Spot, test: Test, edit: BlankEdit) -> Procedure:
    """The procedure with a test read in another way. What comes of it is kept where it can be."""
    new = replace(test, dice=test.dice or "1d6", at_least=None, at_most=None, under_stat=False)
    if isinstance(new, Roll):
        new = _with_rows(new) if edit.value == "rows" else _without_rows(new)
    match edit.value:
        case "at_least":
            new = replace(new, at_least=test.at_least or test.at_most or 4)
        case "at_most":
            new = replace(new, at_most=test.at_most or 1)
        case "under_stat":
            new = replace(new, under_stat=True)
        case "none":
            new = replace(new, dice="", stats=())
    return at.holding(new)


def _with_rows(roll: Roll) -> Roll:
    rows = roll.rows or (Row(low=1, effects=roll.then), Row(low=2, effects=roll.otherwise))
    return replace(roll, rows=rows, then=(), otherwise=())


def _without_rows(roll: Roll) -> Roll:
    if roll.rows and not roll.then:
        return replace(roll, rows=(), then=roll.rows[0].effects)
    return replace(roll, rows=())
