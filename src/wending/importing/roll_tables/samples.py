"""Rolling tables a few times, so that the GM can see that they were read rightly."""

from collections.abc import Callable, Iterable, Iterator

from wending.app.dice_roller import DiceRoller, PlayAnswers
from wending.content.roll_tables.draw import TableDraw, by_name
from wending.dice.notation import Dice
from wending.dice.throw import Throw, throw
from wending.engine.model.roll_table import RollTable, When

SAMPLE_SIZE = 10


def sampled(tables: Iterable[RollTable], among: Iterable[RollTable]) -> list[list[str]]:
    """Ten results from each table, with day and night rows taking turns. `among` are the tables that rows may roll."""
    called = by_name(among)
    return [list(_results(table, called)) for table in tables]


def _results(table: RollTable, called: Callable[[str], RollTable | None]) -> Iterator[str]:
    by_hour = table.when == "always" and any(row.when != "always" for row in table.rows)
    for turn in range(SAMPLE_SIZE):
        hour: When = "night" if table.when == "night" or (by_hour and turn % 2) else "day"
        draw = TableDraw(_fair_throw, called, hour)
        words = " | ".join([draw.on(table), *draw.notes])
        yield f"{hour}: {words}" if by_hour else words


def _fair_throw(_number: int, _title: str, dice: Dice) -> int:
    thrown = throw(dice, PlayAnswers("", (), DiceRoller()).throw_the_rest("", dice))
    assert isinstance(thrown, Throw)
    return thrown.total
