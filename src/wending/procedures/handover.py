"""What a book hands over when a campaign leaves it for another game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from wending.engine.model.character import Character
from wending.engine.model.feature import Feature, Numbers
from wending.engine.model.world import AnyMap
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.maps.zone.map import Link

SheetNumber = Mark[int, Character]


@dataclass(frozen=True, kw_only=True)
class Handover(BasePart):
    """A part that gives a book's state in no game's terms. Without one, only what every book shares carries over.

    - `speed`: the mark of a character's speed, whose default is the book's usual one.
    - `modifiers`: the marks of what is added to a d20, by the usual name of each ability, save or skill.
    - `others`: marks that mean the same in any game, by the name of the sheet value that would take each.
    - `numbers`: gives the numbers of a feature on a map that the book runs.
    - `link_numbers`: gives those links of such a map that have numbers, each with its own.
    - `wind_up`: ends whatever only this book could go on with, and moves its prep to where any book finds it.
    - `left_behind`: gives a sentence for each sort of prep or progress that will be lost.
    """

    speed: SheetNumber | None = None
    modifiers: Mapping[str, SheetNumber] = field(default_factory=dict)
    others: Mapping[str, SheetNumber] = field(default_factory=dict)
    numbers: Callable[[Scene, Feature], Numbers] = lambda *_: Numbers()
    link_numbers: Callable[[Scene, AnyMap], Iterable[tuple[Link, Numbers]]] = lambda *_: ()
    wind_up: Callable[[Table], None] = lambda _: None
    left_behind: Callable[[Scene], Iterable[str]] = lambda _: ()
