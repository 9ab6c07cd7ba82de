"""The record of how long a member has gone short of each supply, and of the levels that came of it."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct

from wending.content.procedure.upkeep import Shortfall, Supply
from wending.engine.model.character import Character
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import rules_of


class Lack(Struct, frozen=True):
    """A run of days on which a member went short of one supply.

    - `days`: the days running on which they had so little. Having none is having under half, and under all, too.
    - `chosen`: whether the last was a fast.
    - `held`: the levels that no rest removes while the run lasts, by their conditions' names in lower case.
    """

    days: dict[Shortfall, int] = {}
    chosen: bool = False
    held: dict[str, int] = {}


LACKS = Mark("game.lacks", dict[str, Lack], {}, on=Character, seen_by="group")
"""The supplies of which a member went short on the last day, by their names in lower case."""


def shortfalls(share: Fraction) -> Iterator[Shortfall]:
    """Each way in which this share of a day's use is too little."""
    if share == 0:
        yield "none"
    if share < Fraction(1, 2):
        yield "under_half"
    if share < 1:
        yield "under_all"


def lack_of(scene: Scene, member: Character, supply: Supply) -> Lack | None:
    return scene.mark(LACKS, member).get(supply.name.casefold())


def set_lack(table: Table, member: Character, supply: Supply, lack: Lack | None) -> None:
    key = supply.name.casefold()
    lacks = {name: each for name, each in table.mark(LACKS, member).items() if name != key}
    if lack:
        lacks[key] = lack
    table.set_mark(LACKS, member, lacks)


def lacks_of(scene: Scene, member: Character) -> list[tuple[Supply, Lack]]:
    """The procedure's supplies of which a member went short on the last day."""
    supplies = rules_of(scene).procedure.supplies
    return [(supply, lack) for supply in supplies if (lack := lack_of(scene, member, supply))]


def levels_held(scene: Scene, member: Character, condition: str) -> int:
    """How many of a member's levels of a condition stay for as long as they go short."""
    return sum(lack.held.get(condition.casefold(), 0) for _, lack in lacks_of(scene, member))


PARTS = (LACKS,)
